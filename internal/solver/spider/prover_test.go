package spider

import (
	"maps"
	"math/rand/v2"
	"testing"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// plainSearch tries the engine's every move, for a position that meets the goal.
func plainSearch(t *testing.T, start *engine.Position, limit int, goal func(*engine.Position) bool) search.Verdict {
	p, seen := *start, map[string]bool{}
	var key []byte
	var visit func() search.Verdict
	visit = func() search.Verdict {
		switch key = p.AppendKey(key[:0]); {
		case goal(&p):
			return search.Winnable
		case seen[string(key)]:
			return search.Unwinnable
		case len(seen) == limit:
			return search.Unknown
		}
		seen[string(key)] = true
		for _, m := range p.Legal() {
			step, err := p.Apply(m)
			if err != nil {
				t.Fatal(err)
			}
			if verdict := visit(); verdict != search.Unwinnable {
				return verdict
			}
			p.Undo(step)
		}
		return search.Unwinnable
	}
	return visit()
}

func TestProverAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	counts := map[search.Verdict]int{}
	check := func(p *engine.Position) {
		want := plainSearch(t, p, 500, (*engine.Position).Won)
		if counts[want]++; want == search.Unknown {
			return
		}
		var pr prover
		pr.begin(p)
		if got := pr.run(budget(0), 1_000_000); got != want {
			t.Fatalf("%v is %v, want %v", p, got, want)
		}
		if want == search.Winnable {
			mustWin(t, *p, pr.shortLine())
		}
	}
	for number := 1; number <= 300; number++ {
		p := deal(t, variantIDs[1+number%3], number)
		playBadly(t, p, random, number%2)
		check(p)
	}
	for number := 1; number <= 40; number++ {
		p := deal(t, "spider-1", number)
		_, line := Solve(budget(100_000), p)
		for _, m := range line[:len(line)-1-number%2] {
			apply(t, p, m)
		}
		check(p)
	}
	if counts[search.Winnable] < 5 || counts[search.Unwinnable] < 50 {
		t.Errorf("too few positions were compared: %v", counts)
	}
}

func TestProverReachesWhatTheEngineDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for number := 1; number <= 20; number++ {
		p := deal(t, variantIDs[number%4], number)
		var pr prover
		pr.begin(p)
		at := *pr.tree.at(0)
		after := func(moves []engine.Move) map[uint64]bool {
			hashes := map[uint64]bool{}
			for _, m := range moves {
				n := at
				pr.play(&n, m)
				hashes[pr.hash(&n)] = true
			}
			return hashes
		}
		// A winning line leads through gaps and finished runs, which random play seldom sees.
		_, line := Solve(budget(100_000), p)
		for i := 0; len(p.Legal()) > 0 && i < 200; i++ {
			moves := p.Legal()
			if ours := pr.legal(&at); !maps.Equal(after(ours), after(moves)) {
				t.Fatalf("%v: got %v, want %v", p, ours, moves)
			}
			m := moves[random.IntN(len(moves))]
			if i < len(line)-number {
				m = line[i]
			}
			apply(t, p, m)
			pr.play(&at, m)
		}
	}
}

func TestHopelessPositionsFinishNoRun(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	hopeless := 0
	for number := 1; number <= 400; number++ {
		p := deal(t, variantIDs[number%4], number)
		playBadly(t, p, random, number/4%2)
		var b board
		if b.begin(p, &weights{}); !b.hopeless(b.tree.at(0)) {
			continue
		}
		hopeless++
		runs := p.Runs()
		if plainSearch(t, p, 1000, func(p *engine.Position) bool { return p.Runs() > runs }) == search.Winnable {
			t.Fatalf("%v can finish a run", p)
		}
	}
	if hopeless < 80 {
		t.Errorf("only %d positions were hopeless", hopeless)
	}
}

// The digger's memory is shared along the way, as it is in a search, with wrong turns that fill it.
func TestNoPositionOnAWinningLineIsHopeless(t *testing.T) {
	wrongTurns := 0
	for number := 1; number <= 40; number++ {
		p := deal(t, variantIDs[2+number%2], number)
		_, line := Solve(budget(50_000), p)
		var pr prover
		pr.begin(p)
		at := *pr.tree.at(0)
		for _, m := range line {
			for _, other := range pr.legal(&at) {
				n := at
				if pr.play(&n, other); pr.hopeless(&n) {
					wrongTurns++
				}
			}
			apply(t, p, m)
			if pr.play(&at, m); pr.hopeless(&at) {
				t.Fatalf("%v is called hopeless", p)
			}
		}
	}
	if wrongTurns == 0 {
		t.Error("no wrong turn was hopeless")
	}
}
