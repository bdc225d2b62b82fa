package main

import "testing"

func TestPath(t *testing.T) {
	same := func(p path) path { return p }
	tests := []struct {
		name, data string
		change     func(path) path
		want       string
	}{
		{"all but moves become relative", "M1 2 L4 6 H0 V1.5 Q1 1 2 2", same, "M1 2l3 4h-4v-4.5q1-.5 2 .5"},
		{"closing returns the pen", "M1 1 h5 z m1 1 L0 0", same, "M1 1h5zM2 2l-2-2"},
		{"placing changes only moves", "M1 1 h5 M2 2 v5", func(p path) path { return p.at(point{10, 20}) }, "M11 21h5M12 22v5"},
		{"a reflected arc sweeps the other way", "M1 0 a2 3 0 1 1 4 0", func(p path) path { return p.scale(-2, 1) }, "M-2 0a4 3 0 1 0-8 0"},
		{"a half turn keeps the sweep", "M1 0 a2 3 0 1 1 4 0", func(p path) path { return p.scale(-1, -1) }, "M-1 0a2 3 0 1 1-4 0"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			p, err := parsePath(tt.data)
			if err != nil {
				t.Fatal(err)
			}
			if got := tt.change(p).String(); got != tt.want {
				t.Errorf("got %s, want %s", got, tt.want)
			}
		})
	}
}
