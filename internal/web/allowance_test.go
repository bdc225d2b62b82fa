package web

import (
	"net/netip"
	"testing"
	"time"
)

func TestAnAllowanceIsBoundedAndRemembersTheBusy(t *testing.T) {
	a, now := allowance{Rate: PerHour(1)}, time.Unix(1e9, 0)
	busy := netip.MustParseAddr("192.0.2.1")
	a.take(busy, now)
	other := netip.MustParseAddr("10.0.0.0")
	for i := range 3 * addressesPerGeneration {
		if other = other.Next(); a.take(other, now) != 0 {
			t.Fatalf("%s had to wait", other)
		}
		if i%1000 == 0 && a.take(busy, now) == 0 {
			t.Fatalf("the busy address was forgotten after %d others", i)
		}
	}
	if kept := len(a.newer) + len(a.older); kept > 2*addressesPerGeneration {
		t.Errorf("%d addresses are kept", kept)
	}
}
