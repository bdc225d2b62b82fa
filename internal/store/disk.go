package store

import (
	"errors"
	"fmt"
	"math"
	"syscall"

	"github.com/dustin/go-humanize"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrDiskFull is the error for a write that was refused to keep some of the disk free.
var ErrDiskFull = errors.New("the disk is too full")

// IsDiskFull reports whether an error is ErrDiskFull, or says that a file could not grow.
func IsDiskFull(err error) bool {
	e, fromSQLite := errors.AsType[*sqlite.Error](err)
	return errors.Is(err, ErrDiskFull) || errors.Is(err, syscall.ENOSPC) ||
		fromSQLite && (e.Code() == sqlite3.SQLITE_FULL || e.Code() == sqlite3.SQLITE_IOERR_SHMSIZE)
}

// A disk is the size and free space of a file system, in bytes.
type disk struct {
	id         string // the same for every folder of one file system
	size, free int64
}

// diskOf measures the file system of a folder. One that reports no size, as some
// network drives do, counts as unlimited: a write that does not fit still fails safely.
func diskOf(dir string) disk {
	d, err := measureDisk(dir)
	if err != nil || d.size <= 0 {
		return disk{size: math.MaxInt64, free: math.MaxInt64}
	}
	return d
}

// check returns ErrDiskFull unless the disk can take that many more bytes and still have keepFree.
func (d disk) check(bytes, keepFree int64) error {
	if d.free-bytes >= keepFree {
		return nil
	}
	size := func(n int64) string { return humanize.IBytes(uint64(n)) }
	if bytes == 0 {
		return fmt.Errorf("%w (%s free, and %s must stay free)", ErrDiskFull, size(d.free), size(keepFree))
	}
	return fmt.Errorf("%w (%s needed, %s free, and %s must stay free)", ErrDiskFull, size(bytes), size(d.free), size(keepFree))
}
