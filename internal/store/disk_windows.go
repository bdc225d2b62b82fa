package store

import (
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

func measureDisk(dir string) (disk, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return disk{}, err
	}
	name, err := windows.UTF16PtrFromString(dir + `\`)
	if err != nil {
		return disk{}, err
	}
	var free, size uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, &size, nil)
	return disk{id: strings.ToUpper(filepath.VolumeName(dir)), size: int64(size), free: int64(free)}, err
}
