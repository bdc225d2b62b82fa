package locale

import "embed"

//go:embed */guides/*.md
var guides embed.FS

// Guide returns the Markdown of one file in the language's guides folder, such as "spider".
func (l *Locale) Guide(name string) ([]byte, error) {
	return guides.ReadFile(l.code + "/guides/" + name + ".md")
}
