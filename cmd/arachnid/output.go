package main

import (
	"encoding/json"
	"fmt"
	"io"
)

// printJSON writes one object on one line, with ">" left as it is.
func printJSON(w io.Writer, object any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// percent rounds down, so that 9,999 of 10,000 is not shown as 100%.
func percent(part, total int) string { return fmt.Sprintf("%.1f%%", float64(1000*part/total)/10) }
