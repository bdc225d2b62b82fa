package hint

import (
	"maps"
	"testing"

	"arachnid/internal/engine"
)

func TestSuccessorsAreTheEnginesMoves(t *testing.T) {
	for _, variant := range engine.Variants() {
		for p := range wander(variant, 5) {
			v := p.View()
			var b board
			start := b.load(v)
			keyOf := func(m engine.Move) uint64 {
				after := *v
				if _, err := after.Apply(m); err != nil {
					t.Fatalf("%s, %s: %s: %v", variant.ID, p, m, err)
				}
				var other board
				loaded := other.load(&after)
				return columnsKey(&other, &loaded)
			}

			got, want := map[uint64]bool{columnsKey(&b, &start): true}, map[uint64]bool{columnsKey(&b, &start): true}
			for _, next := range b.appendSuccessors(nil, &start) {
				if got[keyOf(next.move)] = true; columnsKey(&b, &next.table) != keyOf(next.move) {
					t.Fatalf("%s, %s: %s leads elsewhere", variant.ID, p, next.move)
				}
			}
			for _, m := range p.Legal() {
				if !m.IsDeal() {
					want[keyOf(m)] = true
				}
			}
			if !maps.Equal(got, want) {
				t.Fatalf("%s, %s: %d successors, want %d", variant.ID, p, len(got), len(want))
			}
		}
	}
}

func columnsKey(b *board, t *table) uint64 { return b.key(&table{columns: t.columns}) }
