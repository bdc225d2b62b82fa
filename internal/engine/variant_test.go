package engine

import "testing"

// A packed move has four bits for each place, and the columns, waste, foundations and stock use all sixteen values.
func TestEveryVariantsPlacesFitAPackedMove(t *testing.T) {
	if Waste != 10 || StockPile != 15 {
		t.Errorf("the waste is place %d and the stock %d, but stored games have them at 10 and 15", Waste, StockPile)
	}
	for _, v := range Variants() {
		if v.Columns > MaxColumns {
			t.Errorf("%s has %d columns, but a stored move can name only %d", v.ID, v.Columns, MaxColumns)
		}
	}
}
