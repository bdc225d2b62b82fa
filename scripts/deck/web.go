package main

import "math"

// web spins an orb web about the origin: a spoke to each anchor, and a sagging thread around at each radius.
// Threads stop where the spokes do.
func web(anchors []point, radii []float64) path {
	const sag = 0.88
	var p path
	for _, anchor := range anchors {
		p = append(p, step{"m", []float64{0, 0}}, step{"l", []float64{anchor.x, anchor.y}})
	}
	for _, radius := range radii {
		joined := false
		for i, anchor := range anchors {
			from, reaches := along(anchor, radius)
			to, reachesNext := along(anchors[(i+1)%len(anchors)], radius)
			if !reaches || !reachesNext {
				joined = false
				continue
			}
			if !joined {
				p = append(p, step{"m", []float64{from.x, from.y}})
			}
			joined = true
			thread := step{"q", []float64{math.Round((from.x + to.x) / 2 * sag), math.Round((from.y + to.y) / 2 * sag), to.x, to.y}}
			p = append(p, thread.shift(point{-from.x, -from.y}))
		}
	}
	return p
}

// along is the point at a radius on the spoke to an anchor, and whether the spoke is that long.
// It falls on a half unit, which keeps the path short and its steps from drifting.
func along(anchor point, radius float64) (point, bool) {
	share := radius / math.Hypot(anchor.x, anchor.y)
	return point{math.Round(anchor.x*share*2) / 2, math.Round(anchor.y*share*2) / 2}, share <= 1
}

// emptyWeb marks a place that waits for a finished run.
func emptyWeb() layer {
	anchors := []point{{0, -42}, {27, -27}, {38, 0}, {27, 27}, {0, 42}, {-27, 27}, {-38, 0}, {-27, -27}}
	return layer{web(anchors, []float64{12, 22, 32}), ` stroke="currentColor" stroke-width="1.6"`}
}
