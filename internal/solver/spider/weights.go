package spider

// weights are the costs and credits that a position's score adds up, and the
// proportions of a beam. They were found by experiment, on deals numbered above a million.
type weights struct {
	// What a run costs, by what it lies on.
	floor, kingFloor     int32 // nothing
	floorRank            int32 // more for a higher card on nothing
	hiddenJoin           int32 // the next card of its suit, face down
	step                 int32 // the next rank in another suit
	stacked              int32 // more for each such step directly beneath
	lower, equal, higher int32 // a break, by the run's rank against the covered card's
	faceDown             int32 // more if the covered card is face down
	halfRun              int32 // more for a middling length, so that long runs grow first

	// Extra costs of a break.
	king         int32
	firstBreak   int32 // it is the column's first
	depth        int32 // each break beneath
	buriedStep   int32 // each step that it covers
	buriedParent int32 // the rank that it needs lies beneath it

	// Credits.
	anyGap, lateGap        int32 // a gap; each gap once the stock is gone
	ranks                  int32 // each rank that ends a column
	mobile                 int32 // each such rank that a run can move to
	awaitsRank, awaitsCard int32 // the next deal will land in order; in suit too
	dealtJoin              int32 // a dealt card has landed in suit

	// The cost of a move, which keeps lines short, and how it grows with the deals left.
	move, earlyMove int32

	patience  int32 // moves without progress that end a stage
	discount  int32 // per cent of the moves' cost that is left out when judging progress
	seeds     int32 // deals that start a stage, in per cent of the width
	lastWidth int32 // per cent of the width, once the stock is gone

	// Noise gives each family a cost of its own, by the salt, so that a repeated pass searches other positions.
	noise int32
	salt  uint64
}
