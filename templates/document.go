package templates

import (
	"cmp"
	"strings"

	"arachnid/static"
)

// Asset returns the link to a file of package static, such as "art/icon.svg".
func (p Page) Asset(name string) string { return p.URL(static.Path(name)) }

// deckArt returns the link to a symbol of the player's deck.
func (p Page) deckArt(id string) string {
	if p.Prefs.LargeIndex {
		return p.Asset("art/deck-large.svg#" + id)
	}
	return p.Asset("art/deck.svg#" + id)
}

// The felts at their edge, as css/base/tokens.css paints them.
var feltColours = map[string]string{"": "#0f4632", "blue": "#12355b", "wine": "#4a1425", "slate": "#262d36"}

// ThemeColour returns the colour for the browser's own bars.
func (p Page) ThemeColour() string { return feltColours[p.Prefs.Felt] }

func (p Page) fullTitle() string {
	if p.Title == "" {
		return p.T("site.name")
	}
	return p.Title + " · " + p.T("site.name")
}

func (p Page) description() string { return cmp.Or(p.Description, p.T("nav.description")) }

// rootClasses returns the root's classes, through which the settings reach the
// stylesheets and scripts. Each is named after its field on the settings page.
func (p Page) rootClasses() string {
	classes := []string{"theme-" + p.Prefs.Theme, "felt-" + p.Prefs.Felt, "card-back-" + p.Prefs.CardBack, "motion-" + p.Prefs.Motion}
	for _, s := range Switches {
		if *s.Of(&p.Prefs) {
			classes = append(classes, s.Name)
		}
	}
	return strings.Join(classes, " ")
}

// A section is a part of the site that the navigation leads to.
type section struct{ name, path, icon string }

var sections = []section{
	{"play", "/", "play"},
	{"daily", "/daily", "calendar"},
	{"records", "/records", "records"},
	{"history", "/history", "history"},
	{"rules", "/rules", "rules"},
	{"settings", "/settings", "settings"},
	{"devices", "/devices", "device"},
	{"data", "/data", "download"},
}

func (s section) holds(path string) bool {
	return path == s.path || strings.HasPrefix(path, s.path+"/")
}
