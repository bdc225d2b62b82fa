// Package archive writes and reads a player's data as a file. docs/data.md describes the format.
package archive

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/game"
	"arachnid/internal/prefs"
)

// Format is the newest format. It rises only when an older release would misread a file.
const Format = 1

// written is a game as a Writer gives it. Only the last two fields are left out when empty.
type written struct {
	ID          string      `json:"id"`
	Variant     string      `json:"variant"`
	Deal        engine.Deal `json:"deal"`
	Won         bool        `json:"won"`
	ElapsedMS   int64       `json:"elapsed_ms"`
	Undos       int         `json:"undos"`
	Hints       int         `json:"hints"`
	Coached     bool        `json:"coached"`
	Retry       bool        `json:"retry"`
	Paused      bool        `json:"paused"`
	UsedUp      bool        `json:"used_up"`
	Previous    string      `json:"previous"`
	CreatedAt   *string     `json:"created_at"`
	OpenedAt    *string     `json:"opened_at"`
	StartedAt   *string     `json:"started_at"`
	UpdatedAt   *string     `json:"updated_at"`
	WonAt       *string     `json:"won_at"`
	AbandonedAt *string     `json:"abandoned_at"`
	Moves       []string    `json:"moves"`
	Undone      []string    `json:"undone"`
	Automatic   []int       `json:"automatic"`

	UndoneAlong int      `json:"undone_automatic,omitempty"`
	Bookmark    []string `json:"bookmark,omitempty"`
}

// A Writer streams an export, one game to a line.
type Writer struct {
	out     io.Writer
	encoder *json.Encoder
	before  string // what goes before the next game
}

// NewWriter writes the start of an export.
func NewWriter(out io.Writer, settings prefs.Prefs, now time.Time) (*Writer, error) {
	w := &Writer{out: out, encoder: json.NewEncoder(out), before: " "}
	// Otherwise the ">" of every move is written as "\u003e".
	w.encoder.SetEscapeHTML(false)
	text, err := json.Marshal(settings)
	if err == nil {
		_, err = fmt.Fprintf(out, "{\"format\":%d,\"exported_at\":%q,\n\"settings\":%s,\n\"games\":[\n",
			Format, *stamp(game.MomentOf(now)), text)
	}
	return w, err
}

// Write adds a game.
func (w *Writer) Write(g *game.State) error {
	moves, automatic := make([]string, len(g.Line)/engine.PackedMoveSize), []int{}
	for i := range moves {
		m, along := engine.PackedMove(g.Line, i)
		if moves[i] = m.String(); along {
			automatic = append(automatic, i+1)
		}
	}
	bookmark := make([]string, len(g.Bookmark)/engine.PackedMoveSize)
	for i := range bookmark {
		m, _ := engine.PackedMove(g.Bookmark, i)
		bookmark[i] = m.String()
	}
	if _, err := io.WriteString(w.out, w.before); err != nil {
		return err
	}
	w.before = ","
	return w.encoder.Encode(written{
		ID: g.UID, Variant: g.Variant, Deal: g.Deal, Won: g.WonAt != 0, Previous: g.PreviousUID,
		ElapsedMS: g.ElapsedMS, Undos: g.Undos, Hints: g.Hints,
		Coached: g.Coached, Retry: g.Retry, Paused: g.Paused, UsedUp: g.UsedUp,
		CreatedAt: stamp(g.CreatedAt), OpenedAt: stamp(g.OpenedAt), StartedAt: stamp(g.StartedAt),
		UpdatedAt: stamp(g.UpdatedAt), WonAt: stamp(g.WonAt), AbandonedAt: stamp(g.AbandonedAt),
		Moves: moves[:g.Cursor], Undone: moves[g.Cursor:], Automatic: automatic,
		UndoneAlong: g.UndoneAlong, Bookmark: bookmark,
	})
}

// Close writes the end. A file without it is refused as cut off.
func (w *Writer) Close() error {
	_, err := io.WriteString(w.out, "]}\n")
	return err
}

func stamp(m game.Moment) *string {
	if m == 0 {
		return nil
	}
	return new(m.Time().UTC().Format("2006-01-02T15:04:05.000Z"))
}
