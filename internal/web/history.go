package web

import (
	"errors"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/records"
	"arachnid/templates"
)

var (
	errBadResult = &problem{status: http.StatusBadRequest, key: "bad_result"}
	errBadDate   = &problem{status: http.StatusBadRequest, key: "bad_date"}
)

func (s *server) historyRoutes(r chi.Router) {
	r.Get("/history", s.handle(s.showHistory))
}

func (s *server) showHistory(req *request) error {
	filter, err := s.historyFilter(req)
	if err != nil {
		return err
	}
	page, err := req.queryCount("page")
	if err != nil {
		return err
	}
	list, err := s.app.History.List(req.ctx(), req.Visitor, filter, page)
	if err != nil {
		return err
	}
	req.page.Title = req.page.T("nav.history")
	return req.render(http.StatusOK, templates.History(req.page, list, s.app.Zone))
}

func (s *server) historyFilter(req *request) (f records.Filter, err error) {
	f.Result = records.Result(strings.ToLower(req.query("result")))
	if f.Result != "" && !slices.Contains(records.Results(), f.Result) {
		return f, errBadResult
	}
	if id := req.query("variant"); id != "" {
		if f.Variant, err = variantNamed(id); err != nil {
			return f, err
		}
	}
	// The number may have been copied with its label, such as "No. 7".
	if number := req.query("deal"); number != "" {
		if f.Deal, err = dealNumbered(strings.TrimLeft(number, "Nno.№# \u00a0")); err != nil {
			return f, err
		}
	}
	if date := req.query("date"); date != "" {
		if f.Date, err = time.ParseInLocation(time.DateOnly, date, s.app.Zone); err != nil {
			return f, errBadDate
		}
	}
	return f, nil
}

// queryCount returns a parameter of the address that counts something, or 0 if it is missing.
func (req *request) queryCount(name string) (int, error) {
	text := req.query(name)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, &problem{status: http.StatusBadRequest, key: "bad_count", args: []any{"name", name}}
	}
	return int(min(n, math.MaxInt32)), nil
}
