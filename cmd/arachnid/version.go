package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"arachnid/internal/store"
)

// version is set by the linker in a release. Other builds have what Go records of the checkout.
var version string

type versionCommand struct{}

func (versionCommand) Run(term terminal) error {
	_, err := fmt.Fprintf(term.out, "arachnid %s (%s, %s/%s, database format %d)\n",
		buildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH, store.Format())
	return err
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
