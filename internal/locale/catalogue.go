package locale

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
)

// A message has a text for each plural form, or for plural.Other alone.
type message map[plural.Form]text

// A text is a message split at its placeholders.
type text []piece

// A piece is literal text, or the placeholder {name} or {name:form}.
type piece struct{ literal, name, form string }

var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two,
	"few": plural.Few, "many": plural.Many, "other": plural.Other,
}

// mustLoad panics on a broken catalogue, which the tests find first, since catalogues are embedded.
func mustLoad(code string) map[string]message {
	messages := map[string]message{}
	files, _ := fs.Glob(catalogues, code+"/*.toml")
	for _, file := range files {
		var tree map[string]any
		_, err := toml.DecodeFS(catalogues, file, &tree)
		if err == nil {
			err = flatten(messages, "", tree)
		}
		if err != nil {
			panic(fmt.Errorf("catalogue %s: %w", file, err))
		}
	}
	return messages
}

func flatten(messages map[string]message, prefix string, tree map[string]any) error {
	for name, value := range tree {
		key := prefix + name
		if _, taken := messages[key]; taken {
			return fmt.Errorf("%s is defined twice", key)
		}
		switch value := value.(type) {
		case string:
			messages[key] = message{plural.Other: parseText(value)}
		case map[string]any:
			if m, ok := asPlural(value); ok {
				messages[key] = m
			} else if err := flatten(messages, key+".", value); err != nil {
				return err
			}
		default:
			return fmt.Errorf("%s is neither text nor a table", key)
		}
	}
	return nil
}

func asPlural(table map[string]any) (message, bool) {
	m := message{}
	for name, value := range table {
		form, isForm := pluralForms[name]
		words, isText := value.(string)
		if !isForm || !isText {
			return nil, false
		}
		m[form] = parseText(words)
	}
	return m, true
}

func parseText(words string) text {
	var t text
	for {
		before, rest, opened := strings.Cut(words, "{")
		inside, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			break
		}
		if before != "" {
			t = append(t, piece{literal: before})
		}
		name, form, _ := strings.Cut(inside, ":")
		t, words = append(t, piece{name: name, form: form}), after
	}
	if words != "" {
		t = append(t, piece{literal: words})
	}
	return t
}
