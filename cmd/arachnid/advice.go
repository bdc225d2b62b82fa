package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"arachnid/internal/store"
)

// adviseOnData adds what the host can do about a data folder that cannot be used.
func adviseOnData(err error, dir string) error {
	elsewhere := "choose another folder with " + setting("data")
	var advice string
	switch {
	case errors.Is(err, store.ErrInUse):
		advice = "Stop that one first, or " + elsewhere
	case errors.Is(err, store.ErrNewer):
		advice = "It was left untouched. Run the newer release again, or go back to the copy from before the upgrade:\n" +
			restoreLine(dir, fmt.Sprintf("format-%d-DATE.db", store.Format()))
	case errors.Is(err, store.ErrDamaged):
		advice = "It was left untouched. Put the latest backup in its place, which keeps the damaged file too:\n" +
			restoreLine(dir, "daily-DATE.db")
	case errors.Is(err, store.ErrForeign):
		advice = "It was left untouched. Move it away, or " + elsewhere
	case errors.Is(err, syscall.ENOSPC) || store.OutOfRoom(err):
		advice = "The disk is full. Make room, or " + elsewhere
	case errors.Is(err, syscall.EROFS):
		advice = "Mount a writable volume at " + dir + ", or " + elsewhere
	case errors.Is(err, fs.ErrPermission) && os.Getuid() > 0:
		advice = fmt.Sprintf("Arachnid runs as user %d. Give that user the folder (for a bind mount, the folder on the host):\n"+
			"  sudo chown -R %[1]d:%d %s\nOr %s", os.Getuid(), os.Getgid(), dir, elsewhere)
	default:
		advice = "Put that right, or " + elsewhere
	}
	return fmt.Errorf("%w\n%s", err, advice)
}

// restoreLine is a command to copy. It names the folder, since the host's shell may lack the server's settings.
func restoreLine(dir, backup string) string {
	return fmt.Sprintf(`  arachnid restore --data "%s" "%s"`, dir, filepath.Join(dir, store.BackupFolder, backup))
}
