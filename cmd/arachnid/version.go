package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"arachnid/internal/store"
)

// version is set by the linker in a release. Other builds use the version that Go takes from git.
var version string

type versionCommand struct{}

func (versionCommand) Run(term terminal) error {
	_, err := fmt.Fprintln(term.out, versionLine())
	return err
}

func versionLine() string {
	return fmt.Sprintf("arachnid %s (%s, %s/%s, database format %d)",
		buildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH, store.Format())
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
