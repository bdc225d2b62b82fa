// Command module builds the offline module into the folder that it is given. "go generate" runs it.
package main

import (
	"context"
	"log"
	"os"

	"arachnid/internal/module"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: module FOLDER")
	}
	if err := module.Build(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
