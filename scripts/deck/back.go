package main

import "fmt"

// backs returns the card backs by name. Each is a picture of its own, clear where the page's colour shows through.
func backs(a art) map[string]string {
	anchors := []point{
		{0, -60}, {19, -60}, {40, -60}, {40, -27}, {40, 0}, {40, 27}, {40, 60}, {19, 60},
		{0, 60}, {-19, 60}, {-40, 60}, {-40, 27}, {-40, 0}, {-40, -27}, {-40, -60}, {-19, -60},
	}
	threads := layer{web(anchors, []float64{24, 32, 40, 48, 56}), a["silk"][0].paint}
	framed := func(design string) string {
		return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -70 100 140" fill="none" stroke-linecap="round">` +
			design + a["back-frame"].String() + "</svg>\n"
	}
	return map[string]string{
		"web":     framed(threads.String() + a["back-spider"].String()),
		"lattice": framed(tiled(a["lattice-tile"], 20, 30)),
		"waves":   framed(tiled(a["waves-tile"], 20, 20)),
	}
}

// tiled fills the inside of the frame with a drawing of that size.
func tiled(tile drawing, width, height int) string {
	return fmt.Sprintf(`<pattern id="t" width="%d" height="%d" patternUnits="userSpaceOnUse">%s</pattern><path fill="url(#t)" d="M-40-60h80V60h-80z"/>`,
		width, height, tile)
}
