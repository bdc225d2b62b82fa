package main

import "fmt"

// palette holds the colours that a drawing may name, besides "ink".
var palette = map[string]string{
	"gold":   "#e9b23c",
	"bronze": "#b9791c",
	"ivory":  "#fffcf4",
	"steel":  "#a7b4c4",
	"blue":   "#3c6ca3",
	"wine":   "#a82540",
	"leaf":   "#3f8a62",
	"dark":   "#2a2230",
	"brown":  "#74401f",
	"copper": "#cc6428",
	"fair":   "#f8d5b4",
	"tan":    "#e0a577",
	"umber":  "#b57850",
	"blush":  "#ee9c88",
}

// paint turns a colour's name into the value of a fill or stroke attribute.
func paint(name string) (string, error) {
	if name == "ink" {
		return "currentColor", nil
	}
	colour, ok := palette[name]
	if !ok {
		return "", fmt.Errorf("the palette has no colour %q", name)
	}
	return colour, nil
}
