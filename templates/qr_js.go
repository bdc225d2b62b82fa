package templates

type qrCode struct{ viewBox, path string }

// The offline module draws no page that has a QR code, so it leaves the encoder out.
func encodeQR(string) (qrCode, bool) { return qrCode{}, false }
