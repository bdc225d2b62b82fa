//go:build !linux && !darwin && !freebsd && !windows

package store

import "errors"

func measureDisk(string) (disk, error) { return disk{}, errors.ErrUnsupported }
