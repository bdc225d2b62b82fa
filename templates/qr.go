//go:build !js

package templates

import (
	"fmt"
	"strings"

	qr "github.com/piglig/go-qr"
)

// Readers need this many light modules around the code.
const qrMargin = 4

// A qrCode is the attributes of an SVG picture.
type qrCode struct{ viewBox, path string }

// encodeQR draws each run of dark modules as one rectangle. It fails only on text of kilobytes.
func encodeQR(text string) (qrCode, bool) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return qrCode{}, false
	}
	var path strings.Builder
	for y := range code.Size() {
		for x := 0; x < code.Size(); x++ {
			from := x
			for x < code.Size() && code.Module(x, y) {
				x++
			}
			if x > from {
				fmt.Fprintf(&path, "M%d %dh%dv1h-%[3]dz", from+qrMargin, y+qrMargin, x-from)
			}
		}
	}
	return qrCode{fmt.Sprintf("0 0 %d %[1]d", code.Size()+2*qrMargin), path.String()}, true
}
