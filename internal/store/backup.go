package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of a data folder's database, session key
// included, while a server may be writing to it. The copy is checked before it
// replaces any file of that name. On the database's own disk it leaves
// limits.MinFreeBytes free, or fails with ErrDiskFull.
func Backup(ctx context.Context, dir, to string, limits Limits) error {
	if isServerFile(dir, to) {
		return fmt.Errorf("%s is one of the server's own files", to)
	}
	staging, err := newStaging(filepath.Dir(to))
	if err != nil {
		return err
	}
	defer staging.remove()
	staged, err := filepath.Abs(filepath.Join(staging.dir, FileName))
	if err != nil {
		return err
	}
	if err := createPrivate(staged); err != nil {
		return err
	}

	if err := readDatabase(ctx, dir, func(db *sql.DB) error {
		if err := checkSpaceForBackup(ctx, db, dir, staging.dir, limits); err != nil {
			return err
		}
		_, err := db.ExecContext(ctx, `VACUUM INTO ?`, staged)
		return err
	}); err != nil {
		return err
	}
	copied, err := openFile(staged, readerSettings)
	if err != nil {
		return err
	}
	if err := errors.Join(checkPages(ctx, copied, quickCheck), copied.Close()); err != nil {
		return err
	}
	return renameDurably(staged, to)
}

func checkSpaceForBackup(ctx context.Context, db *sql.DB, dir, to string, limits Limits) error {
	var size int64
	if err := db.QueryRowContext(ctx, selectUsedBytes).Scan(&size); err != nil {
		return err
	}
	source, target := diskOf(dir), diskOf(to)
	if source.id != target.id {
		return target.check(size, 0)
	}
	return target.check(size, limits.minFree(target))
}

func isServerFile(dir, path string) bool {
	file, err := os.Stat(path)
	if err != nil {
		return false
	}
	for _, name := range []string{FileName, FileName + "-wal", FileName + "-shm", LockName} {
		if own, err := os.Stat(filepath.Join(dir, name)); err == nil && os.SameFile(file, own) {
			return true
		}
	}
	return false
}

// StreamBackup is Backup to a writer, and needs no disk space. It checks the
// database and copies its pages in one read transaction, so it sends what it checked.
func StreamBackup(ctx context.Context, dir string, to io.Writer) error {
	return readDatabase(ctx, dir, func(db *sql.DB) error {
		snapshot, err := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
		if err != nil {
			return err
		}
		defer func() { _ = snapshot.Rollback() }()
		if err := checkPages(ctx, snapshot, quickCheck); err != nil {
			return err
		}
		return Reader{newStatements(snapshot)}.each(ctx, func(row scanner) error {
			var number int
			var page []byte
			if err := row.Scan(&number, &page); err != nil {
				return err
			}
			if number == 1 {
				// These header bytes are 2 in WAL mode. With 1, the copy opens in a read-only folder.
				page[18], page[19] = 1, 1
			}
			_, err := to.Write(page)
			return err
		}, `SELECT pgno, data FROM sqlite_dbpage ORDER BY pgno`)
	})
}
