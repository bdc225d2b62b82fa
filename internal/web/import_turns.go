package web

import (
	"errors"
	"net/netip"
	"sync"
	"time"
)

const largeImports = 3

var errImportsQueue = errors.New("too many imports are running")

// importTurns bounds the large imports, each of which keeps a core busy. An
// address has one turn at a time, so that its slow uploads cannot hold them all.
type importTurns struct {
	running chan struct{}
	holders sync.Map // the addresses that have a turn, or wait for one
}

func newImportTurns() *importTurns {
	return &importTurns{running: make(chan struct{}, largeImports)}
}

// take waits a while for a turn.
func (t *importTurns) take(addr netip.Addr) (giveBack func(), err error) {
	if _, holds := t.holders.LoadOrStore(addr, nil); holds {
		return nil, errImportsQueue
	}
	select {
	case t.running <- struct{}{}:
		return func() {
			<-t.running
			t.holders.Delete(addr)
		}, nil
	case <-time.After(longestStall):
		t.holders.Delete(addr)
		return nil, errImportsQueue
	}
}
