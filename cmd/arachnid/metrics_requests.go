package main

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/go-chi/chi/v5/middleware"
)

// The upper bounds of the histogram's buckets, in seconds.
var durationBuckets = [...]float64{0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, math.Inf(1)}

// requestMetrics counts the site's requests by status and by duration.
type requestMetrics struct {
	byStatus   [1000]atomic.Int64 // net/http allows any three digits
	byDuration [len(durationBuckets)]atomic.Int64
	totalNanos atomic.Int64
}

func (m *requestMetrics) count(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, reply := time.Now(), middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		defer func() {
			took := time.Since(start)
			bucket, _ := slices.BinarySearch(durationBuckets[:], took.Seconds())
			m.byDuration[bucket].Add(1)
			m.totalNanos.Add(int64(took))
			m.byStatus[cmp.Or(reply.Status(), http.StatusOK)].Add(1)
		}()
		site.ServeHTTP(reply, r)
	})
}

func (m *requestMetrics) write(p *metricsPage) {
	p.describe("http_requests_total", "counter", "Requests to the site, by status code.")
	// These start at 0, so that Prometheus sees the first one as an increase.
	always := []int{http.StatusOK, http.StatusInternalServerError, http.StatusServiceUnavailable}
	for status := range m.byStatus {
		if n := m.byStatus[status].Load(); n > 0 || slices.Contains(always, status) {
			p.sample(fmt.Sprintf(`http_requests_total{code="%d"}`, status), float64(n))
		}
	}

	p.describe("http_request_duration_seconds", "histogram", "How long requests to the site took.")
	var total int64
	for i, bound := range durationBuckets {
		total += m.byDuration[i].Load()
		p.sample(fmt.Sprintf(`http_request_duration_seconds_bucket{le="%v"}`, bound), float64(total))
	}
	p.sample("http_request_duration_seconds_sum", time.Duration(m.totalNanos.Load()).Seconds())
	p.sample("http_request_duration_seconds_count", float64(total))
}
