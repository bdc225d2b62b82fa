// Deck draws the playing cards as one SVG sprite. Run it from the repository's root:
//
//	go run ./scripts/deck
//
// It writes static/art/deck.svg from the drawings in scripts/deck/art and the layouts in this package.
//
// Every symbol fills a box of 100 by 140. A face has no paper, border or shadow, and its ink is currentColor.
// A page picks the compact face with "--full: none; --compact: inline", and Russian letters with
// "--latin: none; --cyrillic: inline". The other colours are the --art-* properties listed in palette.go.
//
// The sprite has no styles, which the content security policy forbids, and no gradients, masks or clip paths,
// which Safari drops from a symbol in another file.
//
// The files icons.svg and icon.svg beside the sprite are edited by hand. After a change to icon.svg, run
// scripts/deck/app-icons.sh to render the PNG icons again.
package main

import (
	"log"
	"os"
)

const spriteFile = "static/art/deck.svg"

func main() {
	art, err := loadArt()
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(spriteFile, []byte(sprite(art)), 0o600); err != nil {
		log.Fatalf("%v (run this from the repository's root)", err)
	}
}
