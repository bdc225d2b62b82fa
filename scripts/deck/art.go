package main

import (
	"embed"
	"encoding/xml"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

//go:embed art
var artFiles embed.FS

// art is every hand-made drawing, by the id of its group in the art folder.
type art map[string]drawing

// A drawing is a stack of layers, the lowest first.
type drawing []layer

type layer struct {
	shape path
	paint string // Presentation attributes, each after a space.
}

// An element is a path in a drawing, or a use of another drawing. Its colours are names from the palette.
type element struct {
	Href    string `xml:"href,attr"`
	Data    string `xml:"d,attr"`
	Fill    string `xml:"fill,attr"`
	Stroke  string `xml:"stroke,attr"`
	Width   string `xml:"stroke-width,attr"`
	Dashes  string `xml:"stroke-dasharray,attr"`
	Opacity string `xml:"opacity,attr"`
	// Mirrored is more path data, drawn as given and again reflected in x = 0.
	Mirrored string `xml:"data-mirrored,attr"`
}

func loadArt() (art, error) {
	names, err := fs.Glob(artFiles, "art/*.svg")
	if err != nil {
		return nil, err
	}
	all := art{}
	for _, name := range names {
		source, err := artFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if err := all.read(source); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return all, nil
}

// read adds a file's groups. A group may use those read before it, and the files are read in order of name.
func (a art) read(source []byte) error {
	var file struct {
		Groups []struct {
			ID       string    `xml:"id,attr"`
			Elements []element `xml:",any"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(source, &file); err != nil {
		return err
	}
	for _, group := range file.Groups {
		for _, e := range group.Elements {
			layers, err := a.layers(e)
			if err != nil {
				return fmt.Errorf("%s: %w", group.ID, err)
			}
			a[group.ID] = append(a[group.ID], layers...)
		}
	}
	return nil
}

// layers draws an element. A use is copied in, because a browser pays for every reference on every card.
func (a art) layers(e element) (drawing, error) {
	own, err := e.layer()
	if err != nil || e.Href == "" {
		return drawing{own}, err
	}
	used := slices.Clone(a[strings.TrimPrefix(e.Href, "#")])
	if used == nil {
		return nil, fmt.Errorf("%s is used before it is drawn", e.Href)
	}
	for i := range used {
		used[i].paint = own.paint + used[i].paint
	}
	return used, nil
}

func (e element) layer() (layer, error) {
	shape, err := parsePath(e.Data)
	if err != nil {
		return layer{}, err
	}
	half, err := parsePath(e.Mirrored)
	if err != nil {
		return layer{}, err
	}
	for _, colour := range []*string{&e.Fill, &e.Stroke} {
		if *colour == "" {
			continue
		}
		if *colour, err = paint(*colour); err != nil {
			return layer{}, err
		}
	}
	return layer{
		shape: slices.Concat(shape, half, half.scale(-1, 1)),
		paint: attribute("fill", e.Fill) + attribute("stroke", e.Stroke) + attribute("stroke-width", e.Width) +
			attribute("stroke-dasharray", e.Dashes) + attribute("opacity", e.Opacity),
	}, nil
}

func attribute(name, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf(" %s=%q", name, value)
}

// outline is the shape of a drawing with one layer, such as a suit or a letter.
func (a art) outline(id string) path { return a[id][0].shape }

func (l layer) String() string { return fmt.Sprintf(`<path%s d="%s"/>`, l.paint, l.shape) }

func (d drawing) String() string {
	var out strings.Builder
	for _, l := range d {
		out.WriteString(l.String())
	}
	return out.String()
}
