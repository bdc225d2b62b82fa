package web

import (
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

// A pipeReply lets a handler set deadlines on one end of a pipe.
type pipeReply struct {
	http.ResponseWriter
	conn net.Conn
}

func (p pipeReply) SetReadDeadline(by time.Time) error { return p.conn.SetReadDeadline(by) }

func TestATrickleCountsAsAStall(t *testing.T) {
	for bytesPerSecond, want := range map[int]error{100: os.ErrDeadlineExceeded, slowestBytesPerSecond: nil} {
		synctest.Test(t, func(t *testing.T) {
			server, client := net.Pipe()
			go func() {
				defer client.Close()
				for range 10 * 60 {
					if _, err := client.Write(make([]byte, bytesPerSecond)); err != nil {
						return
					}
					time.Sleep(time.Second)
				}
			}()
			control := http.NewResponseController(pipeReply{conn: server})
			_, err := io.Copy(io.Discard, &deadlineReader{ReadCloser: server, control: control, deadline: time.Now().Add(time.Hour)})
			if !errors.Is(err, want) {
				t.Errorf("at %d bytes a second the upload ends with %v, want %v", bytesPerSecond, err, want)
			}
			server.Close()
			time.Sleep(time.Minute) // for the sender to notice
		})
	}
}
