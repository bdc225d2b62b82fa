package records

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestTheCleanWinRateCountsEachDealsFirstTry(t *testing.T) {
	for games, want := range map[string]CleanRate{
		"1 won; 2 left; 3 open": {1, 3},
		"1 won undo; 2 won hint; 3 won coached; 4 won deal-coached": {0, 4},
		"1 left; 1 won retry":              {0, 1},
		"1 won; 1 left retry; 1 won retry": {1, 1},
		"1 won; 2 unmoved; 3 won scorpion": {1, 1},
	} {
		if got := Summarise(spider, gamesOf(games)).CleanRate(); got != want {
			t.Errorf("%s: got %v, want %v", games, got, want)
		}
	}
}

func TestTheTrendGoesByWhenEachDealWasFirstTried(t *testing.T) {
	var entries []string
	for i, result := range strings.Fields("left left won left left won won left won won won") {
		entries = append(entries, strconv.Itoa(20-i)+" "+result)
	}
	games := gamesOf(strings.Join(entries, ";") + "; 20 won retry")
	first, last := games[0].StartedAt, games[10].StartedAt
	slices.Reverse(games)
	s := Summarise(spider, games)
	trend := s.CleanTrend(12)
	if len(trend) != 2 || trend[0].CleanRate != (CleanRate{1, 5}) || trend[1].CleanRate != (CleanRate{5, 6}) || trend[0].From != first || trend[1].To != last {
		t.Errorf("got %v", trend)
	}
	if all := s.CleanTrend(1); len(all) != 1 || all[0].CleanRate != s.CleanRate() {
		t.Errorf("one period is %v", all)
	}
}
