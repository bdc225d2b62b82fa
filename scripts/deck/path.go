package main

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A path is SVG path data in which only the moves are absolute. Copies of a shape then differ in their moves
// alone, so ten pips can be one element and still compress as well as ten references would.
type path []step

type step struct {
	command string
	args    []float64
}

// axes says what each argument of a command measures: x, y, an arc's radii (w, h), its sweep (s), or nothing (-).
var axes = map[string]string{
	"m": "xy", "l": "xy", "h": "x", "v": "y", "c": "xyxyxy", "s": "xyxy", "q": "xyxy", "t": "xy", "a": "wh--sxy", "z": "",
}

var (
	commandPattern = regexp.MustCompile(`([A-Za-z])([^A-Za-z]*)`)
	numberPattern  = regexp.MustCompile(`-?(\d*\.\d+|\d+)`)
)

// parsePath reads path data in which every step names its command.
func parsePath(data string) (path, error) {
	var p path
	var pen, start point
	for _, match := range commandPattern.FindAllStringSubmatch(data, -1) {
		command := strings.ToLower(match[1])
		numbers := numberPattern.FindAllString(match[2], -1)
		if kinds, known := axes[command]; !known || len(numbers) != len(kinds) {
			return nil, fmt.Errorf("%q is not one path command with its arguments", match[0])
		}
		args := make([]float64, len(numbers))
		for i, text := range numbers {
			args[i], _ = strconv.ParseFloat(text, 64) // The pattern matches nothing but numbers.
		}
		next := step{command, args}
		if command != match[1] {
			next = next.shift(point{-pen.x, -pen.y})
		}
		pen = next.end(pen)
		switch command {
		case "m":
			start, next.args = pen, []float64{pen.x, pen.y}
		case "z":
			pen = start
		}
		p = append(p, next)
	}
	return p, nil
}

type point struct{ x, y float64 }

func (s step) shift(by point) step {
	args := slices.Clone(s.args)
	for i, axis := range axes[s.command] {
		switch axis {
		case 'x':
			args[i] += by.x
		case 'y':
			args[i] += by.y
		}
	}
	return step{s.command, args}
}

// end is where a relative step leaves the pen.
func (s step) end(pen point) point {
	moved := s.shift(pen).args
	if i := strings.LastIndex(axes[s.command], "x"); i >= 0 {
		pen.x = moved[i]
	}
	if i := strings.LastIndex(axes[s.command], "y"); i >= 0 {
		pen.y = moved[i]
	}
	return pen
}

// scale stretches the path about the origin. A negative factor reflects it.
func (p path) scale(x, y float64) path {
	factors := map[rune]float64{'x': x, 'y': y, 'w': math.Abs(x), 'h': math.Abs(y)}
	scaled := make(path, len(p))
	for n, s := range p {
		args := slices.Clone(s.args)
		for i, axis := range axes[s.command] {
			if factor, ok := factors[axis]; ok {
				args[i] *= factor
			} else if axis == 's' && x*y < 0 {
				args[i] = 1 - args[i]
			}
		}
		scaled[n] = step{s.command, args}
	}
	return scaled
}

// at moves the path's origin to a point.
func (p path) at(origin point) path {
	moved := slices.Clone(p)
	for i, s := range moved {
		if s.command == "m" {
			moved[i] = s.shift(origin)
		}
	}
	return moved
}

// String writes the path tersely, to a tenth of a unit.
func (p path) String() string {
	var out strings.Builder
	for _, s := range p {
		out.WriteString(strings.Replace(s.command, "m", "M", 1))
		for i, arg := range s.args {
			text := number(arg)
			if i > 0 && text[0] != '-' {
				out.WriteByte(' ')
			}
			out.WriteString(text)
		}
	}
	return out.String()
}

func number(value float64) string {
	// Rounding twice keeps the last bit, which differs between processors, from deciding a half.
	tenths := math.Round(math.Round(value*1e6) / 1e5)
	if tenths == 0 {
		return "0"
	}
	text := strconv.FormatFloat(tenths/10, 'f', -1, 64)
	if math.Abs(tenths) < 10 {
		return strings.Replace(text, "0.", ".", 1)
	}
	return text
}
