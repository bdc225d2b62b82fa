// Deck draws the playing cards as SVG. Run it from the repository's root:
//
//	go run ./scripts/deck
//
// It writes the sprites deck.svg and deck-large.svg, and the backs, into static/art, from the drawings in
// scripts/deck/art and the layouts in this package.
//
// Every symbol fills a box of 100 by 140. A face has no paper, border or shadow, and its ink is currentColor.
// A page picks the compact face with "--full: none; --compact: inline", and Russian letters with
// "--latin: none; --cyrillic: inline".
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

func main() {
	art, err := loadArt()
	if err != nil {
		log.Fatal(err)
	}
	for name, content := range files(art) {
		if err := os.WriteFile("static/art/"+name, []byte(content), 0o600); err != nil {
			log.Fatalf("%v (run this from the repository's root)", err)
		}
	}
}
