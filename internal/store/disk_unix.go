//go:build linux || darwin || freebsd

package store

import (
	"errors"
	"fmt"

	"golang.org/x/sys/unix"
)

func measureDisk(dir string) (disk, error) {
	var fs unix.Statfs_t
	var folder unix.Stat_t
	err := errors.Join(unix.Statfs(dir, &fs), unix.Stat(dir, &folder))
	block := int64(fs.Bsize) //nolint:unconvert // its type differs between systems
	return disk{id: fmt.Sprint(folder.Dev), size: int64(fs.Blocks) * block, free: max(int64(fs.Bavail), 0) * block}, err
}
