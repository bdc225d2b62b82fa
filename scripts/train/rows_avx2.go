//go:build avx2

package main

// These give the same results as those in rows.go, several times faster.

//go:noescape
func sumRows(sum *row, rows []row, indexes []uint16)

//go:noescape
func addToRows(rows []row, indexes []uint16, r *row)
