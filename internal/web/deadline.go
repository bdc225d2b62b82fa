package web

import (
	"io"
	"net/http"
	"time"
)

// The server's timeouts suit a move. A transfer, or work on a great many games,
// may take much longer, so there only a stall of this length ends the request.
// Network deadlines use the real clock, not Config.Now.
const stallTimeout = time.Minute

// An upload that falls stallTimeout behind this pace has stalled, even if bytes still trickle in.
const slowestBytesPerSecond = 4 << 10

// extendWriteDeadline gives the client another stallTimeout to receive the reply.
func (req *request) extendWriteDeadline() {
	// It fails only on a connection that is gone, or that has no deadlines.
	_ = http.NewResponseController(req.w).SetWriteDeadline(time.Now().Add(stallTimeout))
}

// A deadlineWriter writes a long reply, and extends the deadline before each write.
type deadlineWriter struct{ *request }

func (p deadlineWriter) Write(data []byte) (int, error) {
	p.extendWriteDeadline()
	return p.w.Write(data)
}

// A deadlineReader reads a long request body, which must keep a minimum pace and end before the deadline.
type deadlineReader struct {
	io.ReadCloser
	control  *http.ResponseController
	deadline time.Time
	behind   time.Duration // how far the client lags the slowest pace
	err      error
}

func (b *deadlineReader) Read(p []byte) (n int, err error) {
	// After the body ends, net/http reads on to detect a disconnect, and would mistake a timeout for one.
	if b.err == nil {
		began := time.Now()
		_ = b.control.SetReadDeadline(began.Add(min(stallTimeout-b.behind, time.Until(b.deadline))))
		n, b.err = b.ReadCloser.Read(p)
		b.behind = max(0, b.behind+time.Since(began)-time.Duration(n)*time.Second/slowestBytesPerSecond)
	}
	return n, b.err
}
