package web

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
	"arachnid/internal/locale"
	"arachnid/internal/play"
	"arachnid/internal/prefs"
)

// reply returns what a script gets for a table.
func reply(t testing.TB, table *play.Table, settings prefs.Prefs, encoding string) *httptest.ResponseRecorder {
	t.Helper()
	w := httptest.NewRecorder()
	if err := new(server).renderTable(scriptVisit(w, settings, encoding), http.StatusOK, table, outcome{}); err != nil {
		t.Fatal(err)
	}
	return w
}

func scriptVisit(w http.ResponseWriter, settings prefs.Prefs, encoding string) *visit {
	v := &visit{w: w, r: httptest.NewRequest(http.MethodGet, "/", nil)}
	v.r.Header = http.Header{"Hx-Request": {"true"}, "Accept-Encoding": {encoding}}
	v.usePrefs(settings)
	return v
}

func hintedTable(p *engine.Position) *play.Table {
	table := &play.Table{Deal: "1", View: p.View(), Hint: new(play.Hint)}
	if hints := hint.Suggest(table.View); len(hints) > 0 {
		table.Hint = &play.Hint{Move: hints[0].Move, Reason: string(hints[0].Reason), Number: 1, Of: len(hints)}
	}
	return table
}

func TestShufflingTheHiddenCardsChangesNoMarkup(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range engine.Variants() {
		p := v.Start("7")
		for range 6 {
			hidden := p.View().Unseen()
			random.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
			shuffled := p.View().Guess(hidden)
			if shuffled.String() == p.String() {
				t.Fatalf("%s: the shuffle changed nothing", v.ID)
			}
			table, other := hintedTable(p), hintedTable(shuffled)
			for _, settings := range []prefs.Prefs{{}, {TextView: true}} {
				if reply(t, table, settings, "").Body.String() != reply(t, other, settings, "").Body.String() {
					t.Fatalf("%s: the markup tells these apart:\n%s\n%s", v.ID, p, shuffled)
				}
			}
			if _, err := p.Apply(table.Hint.Move); err != nil {
				break
			}
		}
	}
}

func TestTheStockStaysCoveredOnceItHasBeenSeen(t *testing.T) {
	p := engine.MustDiagram("klondike-1", "4H; stock: QS 9D")
	for _, settings := range []prefs.Prefs{{}, {TextView: true}} {
		body := reply(t, &play.Table{View: p.View()}, settings, "").Body.String()
		if strings.Contains(body, "#QS") || strings.Contains(body, "Queen") || !strings.Contains(body, "Stock: 2 cards") {
			t.Errorf("the stock shows in %s", body)
		}
	}
}

// fourSuits returns a four-suit table with the whole stock dealt, which is about the fullest that play reaches.
func fourSuits(t testing.TB) *play.Table {
	t.Helper()
	v, _ := engine.FindVariant("spider-4")
	p := v.Start("1")
	var last engine.Step
	for p.Stock().Len() > 0 {
		last, _ = p.Apply(engine.DealMove)
	}
	return &play.Table{
		Deal: "1", View: p.View(), Rev: "1a2b3c4d5e6f", Last: &last, Made: []engine.Step{last},
		Moves: 5, CanUndo: true, Clock: play.Clock{Started: true},
	}
}

func TestAMovesReplyIsSmall(t *testing.T) {
	const limit = 3000
	v, _ := engine.FindVariant("spider-4")
	random, largest := rand.New(rand.NewPCG(3, 4)), 0
	for deal := range uint64(4) {
		game := engine.NewGame(v, engine.DealOf(deal+1))
		for legal := game.Position().Legal(); len(legal) > 0 && game.Cursor() < 80; legal = game.Position().Legal() {
			_ = game.Play(legal[random.IntN(len(legal))])
			last := game.Step(game.Cursor() - 1)
			table := &play.Table{
				View: game.Position().View(), Rev: "1a2b3c4d5e6f", Last: &last, Made: []engine.Step{last},
				Moves: game.Cursor(), CanUndo: true, Clock: play.Clock{Started: true, Elapsed: 754321e6, RunsFor: 600e9},
			}
			for _, l := range locale.All() {
				largest = max(largest, reply(t, table, prefs.Prefs{Language: l.Code()}, "gzip").Body.Len())
			}
		}
	}
	t.Logf("the largest reply is %d bytes", largest)
	if largest >= limit {
		t.Errorf("want under %d", limit)
	}
}

func TestEveryCodeHasItsWords(t *testing.T) {
	keys := []string{"table." + string(play.NoMovesLeft), "table." + string(play.NoUsefulMove)}
	for _, r := range engine.Refusals() {
		keys = append(keys, "refusal."+r.Code())
	}
	for _, r := range refusals {
		keys = append(keys, "refusal."+r.key)
	}
	for _, reason := range play.HintReasons() {
		keys = append(keys, "hint.reason."+reason)
	}
	for verb := range verbIcons {
		keys = append(keys, "coach."+string(verb))
	}
	for _, says := range []play.CoachSays{
		play.Thinking, play.Busy, play.CanWin, play.CannotWin, play.CannotTell, play.TookBack, play.NeverCould, play.Shows,
	} {
		keys = append(keys, "coach."+string(says))
	}
	for _, key := range keys {
		if !locale.Default().Has(key) {
			t.Errorf("%s has no words", key)
		}
	}
}

func TestEachMoveIsToldInWords(t *testing.T) {
	for _, c := range []struct{ variant, table, move, want string }{
		{"spider-2", "kh 8S | 9H", "1>2:1", "Eight of spades onto the nine of hearts, column 2. Column 1 turns up the King of hearts."},
		{"spider-2", "8S | 4H", "1>3:1", "Eight of spades to empty column 3. Column 1 is empty."},
		{"scorpion", "2h KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | 5H AS", "2>1:1",
			"Ace of spades onto the two of spades, column 1. A run is finished: 1 of 4. Column 1 turns up the two of hearts."},
		{"scorpion", "4H | 5H; stock: 2c 7d ks", "deal", "Dealt: two of clubs, seven of diamonds, King of spades."},
		{"klondike-3", "4H; stock: 2c 7d ks", "deal", "The waste shows the King of spades."},
		{"klondike-3", "4H; waste: 2C", "deal", "The waste is turned over."},
		{"klondike-1", "4H; waste: 9D AS", "w>fS:1", "Ace of spades to its foundation. The waste shows the nine of diamonds."},
	} {
		p := engine.MustDiagram(c.variant, c.table)
		move, _ := engine.ParseMove(c.move)
		step, err := p.Apply(move)
		if err != nil {
			t.Fatalf("%s: %v", c.table, err)
		}
		table := &play.Table{View: p.View(), Last: &step, Made: []engine.Step{step}}
		if got := narrate(scriptVisit(nil, prefs.Prefs{}, "").page, table, outcome{}); got != c.want {
			t.Errorf("%s in %s:\n got %s\nwant %s", c.move, c.table, got, c.want)
		}
	}
}

// discard is a ResponseWriter that costs nothing.
type discard struct{ header http.Header }

func (d discard) Header() http.Header       { return d.header }
func (discard) Write(b []byte) (int, error) { return len(b), nil }
func (discard) WriteHeader(int)             {}

func BenchmarkFourSuitReply(b *testing.B) {
	for _, encoding := range []string{"identity", "gzip"} {
		b.Run(encoding, func(b *testing.B) {
			s, table, v := new(server), fourSuits(b), scriptVisit(discard{http.Header{}}, prefs.Prefs{}, encoding)
			b.ReportAllocs()
			for b.Loop() {
				if err := s.renderTable(v, http.StatusOK, table, outcome{}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(reply(b, table, prefs.Prefs{}, encoding).Body.Len()), "bytes")
		})
	}
}

func TestTheLosingMoveIsNotMarkedLikeAHint(t *testing.T) {
	p := engine.MustDiagram("spider-1", "9S | TS")
	table := hintedTable(p)
	if strings.Contains(reply(t, table, prefs.Prefs{}, "").Body.String(), " refused") {
		t.Error("a hint is marked as a move not to make")
	}
	step, err := p.Apply(engine.Move{From: 0, To: 1, Count: 1})
	if err != nil {
		t.Fatal(err)
	}
	table.Hint, table.Coach.Says, table.Coach.Losing = nil, play.TookBack, &step
	if !strings.Contains(reply(t, table, prefs.Prefs{}, "").Body.String(), " refused") {
		t.Error("the losing move is marked like a hint")
	}
}

func TestEachCardThatGoesUpByItselfIsNamed(t *testing.T) {
	p, table := engine.MustDiagram("klondike-1", "AH 9S | TD"), new(play.Table)
	for _, text := range []string{"1>2:1", "1>fH:1"} {
		move, err := engine.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		step, err := p.Apply(move)
		if err != nil {
			t.Fatal(err)
		}
		table.Made = append(table.Made, step)
	}
	table.View = p.View()
	said := narrate(scriptVisit(httptest.NewRecorder(), prefs.Prefs{}, "").page, table, outcome{})
	if want := "Nine of spades onto the ten of diamonds, column 2. Ace of hearts to its foundation. Column 1 is empty."; said != want {
		t.Errorf("said %q, want %q", said, want)
	}
}
