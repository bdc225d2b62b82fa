package web

import (
	"context"
	"net/http"
	"time"
)

// This is shorter than the image's health check waits, so that the check gets the cause.
const readyTimeout = 3 * time.Second

// health answers 200 while the database can be read.
func (s *server) health(w http.ResponseWriter, r *http.Request) {
	if err := s.app.Ping(r.Context()); err != nil {
		s.Log.Error("the database does not answer", "error", err)
		writeStatus(w, http.StatusServiceUnavailable, "the database does not answer")
		return
	}
	writeStatus(w, http.StatusOK, "ok")
}

// ready answers 200 while a move can be saved.
func (s *server) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	if err := s.app.Ready(ctx); err != nil {
		s.Log.Error("moves cannot be saved", "error", err)
		writeStatus(w, http.StatusServiceUnavailable, "moves cannot be saved: "+err.Error())
		return
	}
	writeStatus(w, http.StatusOK, "ok")
}

func writeStatus(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(text + "\n"))
}
