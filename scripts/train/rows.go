//go:build !avx2

package main

// sumRows adds the rows with those indexes to sum.
func sumRows(sum *row, rows []row, indexes []uint16) {
	for _, i := range indexes {
		for j, w := range &rows[i] {
			sum[j] += w
		}
	}
}

// addToRows adds r to each of the rows with those indexes.
func addToRows(rows []row, indexes []uint16, r *row) {
	for _, i := range indexes {
		for j, w := range r {
			rows[i][j] += w
		}
	}
}
