//go:build unix

package main

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"

	"arachnid/internal/store"
)

// matchFolderOwner gives the server's files to the data folder's owner after a
// command has run as root. The server could not open files that belong to root.
func matchFolderOwner(dir string) error {
	folder, err := os.Stat(dir)
	if err != nil || os.Geteuid() != 0 {
		return nil
	}
	owner := folder.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	for _, name := range []string{store.FileName, store.LockName, store.BackupFolder} {
		if err := os.Lchown(filepath.Join(dir, name), int(owner.Uid), int(owner.Gid)); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}
