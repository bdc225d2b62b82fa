package hint

import "arachnid/internal/engine"

// weights say what each trait of a table is worth in one kind of game.
type weights struct {
	Hidden, Deep, AnyHidden, Cover, Fresh, OnHidden      int32
	Clearable, Turnable, HiddenMess, MixedMess, KingMess int32
	LongRun, Base, BaseRank, Mixed, MixedRank            int32
	Loose, LooseRank, King, Blocks, Rising, Reversed     int32
	AceEnd, DeadEnd, Variety, Gap, FirstGap, Run         int32
	Up, Early, Talon, FirstPass                          int32
	Deal, Move, Detour, Regret, Idle, Stop               int32
}

var (
	spiderWeights = weights{
		Hidden: 200, AnyHidden: 50, Cover: 20, Fresh: 30, OnHidden: 150, Clearable: 150, Turnable: 50, HiddenMess: 100, MixedMess: 40, KingMess: 100,
		LongRun: 20, Base: 130, Mixed: 100, Loose: 180, LooseRank: 30, King: 20, Rising: 10, AceEnd: 20, Variety: 15, Gap: 300, FirstGap: 60, Run: 600,
		Deal: 200, Move: 3, Detour: 3, Regret: 15, Idle: 2,
	}
	scorpionWeights = weights{
		Hidden: 300, Cover: 20, OnHidden: 100, Base: 100, Loose: 100, King: 50, Blocks: 20, Reversed: 50, AceEnd: 150, DeadEnd: 100, Gap: 150, Run: 600,
		Deal: 300, Move: 3, Detour: 3, Regret: 15, Idle: 2,
	}
	yukonWeights = weights{
		Hidden: 300, Deep: 100, Cover: 20, OnHidden: 100, Base: 100, Loose: 100, King: 50, Blocks: 20, Reversed: 20, AceEnd: 50, Gap: 100, Variety: 10,
		Up: 40, Early: 50, Move: 3, Detour: 3, Regret: 15, Idle: 2,
	}
	klondikeWeights = weights{
		Hidden: 300, Deep: 100, OnHidden: 100, Base: 50, Gap: 20, Up: 40, Early: 40, Talon: 30, FirstPass: 30,
		Deal: 50, Move: 1, Detour: 3, Regret: 15, Idle: 6,
	}
)

func weightsFor(v *engine.Variant) *weights {
	switch {
	case v.HasWaste():
		return &klondikeWeights
	case v.HasFoundations():
		return &yukonWeights
	case v.Lift == engine.AnyOrder:
		return &scorpionWeights
	default:
		return &spiderWeights
	}
}
