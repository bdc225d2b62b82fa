package web

import (
	"errors"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/records"
	"arachnid/templates"
)

var errBadResult = &problem{status: http.StatusBadRequest, key: "bad_result"}

func (s *server) historyRoutes(r chi.Router) {
	r.Get("/history", s.handle(s.showHistory))
}

func (s *server) showHistory(v *visit) (err error) {
	filter := records.Filter{Result: records.Result(strings.ToLower(v.query("result")))}
	if filter.Result != "" && !slices.Contains(records.Results(), filter.Result) {
		return errBadResult
	}
	if id := v.query("variant"); id != "" {
		if filter.Variant, err = variantNamed(id); err != nil {
			return err
		}
	}
	page, err := v.queryCount("page")
	if err != nil {
		return err
	}
	history, err := s.play.History(v.ctx(), v.Visitor, filter, page)
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("nav.history")
	return v.render(http.StatusOK, templates.History(v.page, history, s.play.Zone))
}

// queryCount returns a parameter of the address that counts something, or 0 if it is missing.
func (v *visit) queryCount(name string) (int, error) {
	text := v.query(name)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, &problem{status: http.StatusBadRequest, key: "bad_count", args: []any{"name", name}}
	}
	return int(min(n, math.MaxInt32)), nil
}
