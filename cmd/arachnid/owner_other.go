//go:build !unix

package main

// On Windows a new file inherits its folder's permissions.
func matchFolderOwner(string) error { return nil }
