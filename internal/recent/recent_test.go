package recent

import "testing"

func TestAMapIsBoundedAndKeepsWhatIsUsed(t *testing.T) {
	const size, busy = 10, -1
	m := NewMap[int, int](size)
	m.Put(busy, 7)
	for i := range 100 {
		m.Put(i, i)
		if got, _ := m.Get(busy); got != 7 {
			t.Fatalf("the busy key was forgotten after %d others", i)
		}
		if kept := len(m.newer) + len(m.older); kept > 2*size {
			t.Fatalf("%d entries are kept", kept)
		}
	}
	if _, ok := m.Get(0); ok {
		t.Error("the oldest key is still there")
	}
	m.Delete(busy)
	if _, ok := m.Get(busy); ok {
		t.Error("a deleted key came back from the older generation")
	}
}
