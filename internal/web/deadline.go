package web

import (
	"io"
	"net/http"
	"time"
)

// The server's timeouts suit a move. A transfer, or work on a great many games,
// may take much longer, so there only a stall of this length ends the request.
// Deadlines are the network's, and follow the real clock.
const longestStall = time.Minute

// An upload that falls longestStall behind this pace has stalled, even if bytes still trickle in.
const slowestBytesPerSecond = 4 << 10

// allowReply gives the client its time to receive from now on.
func (req *request) allowReply() {
	// It fails only on a connection that is gone, or that has no deadlines.
	_ = http.NewResponseController(req.w).SetWriteDeadline(time.Now().Add(longestStall))
}

// A patientWriter writes a long reply.
type patientWriter struct{ *request }

func (p patientWriter) Write(data []byte) (int, error) {
	p.allowReply()
	return p.w.Write(data)
}

// A patientBody reads a long request, which must end by a given time.
type patientBody struct {
	io.ReadCloser
	control *http.ResponseController
	by      time.Time
	behind  time.Duration // how far the client lags the slowest pace
	err     error
}

func (b *patientBody) Read(p []byte) (n int, err error) {
	// After the body's end the server watches for a hang-up, and would take a deadline for one.
	if b.err == nil {
		began := time.Now()
		_ = b.control.SetReadDeadline(began.Add(min(longestStall-b.behind, time.Until(b.by))))
		n, b.err = b.ReadCloser.Read(p)
		b.behind = max(0, b.behind+time.Since(began)-time.Duration(n)*time.Second/slowestBytesPerSecond)
	}
	return n, b.err
}
