package engine

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
	"unicode"
)

// A Deal is a deal number from 1 to 10^20 - 1, in plain decimal digits. It is
// text because it does not fit in 64 bits.
type Deal string

const maxDealDigits = 20

// ErrBadDeal is the error for anything that is not a deal number.
var ErrBadDeal = errors.New("a deal number is a whole number from 1 to 99999999999999999999")

// ParseDeal reads a deal number as people type it: "14934", "#14,934" and
// "014 934" are the same deal.
func ParseDeal(text string) (Deal, error) {
	text = strings.TrimLeft(strings.TrimSpace(text), "#№")
	groups := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for i, group := range groups {
		// "1,5" is a fraction in much of the world, and "1 2" is two numbers.
		if strings.Trim(group, "0123456789") != "" || i > 0 && len(group) != 3 {
			return "", ErrBadDeal
		}
	}
	digits := strings.TrimLeft(strings.Join(groups, ""), "0")
	if digits == "" || len(digits) > maxDealDigits {
		return "", ErrBadDeal
	}
	return Deal(digits), nil
}

// DealOf returns the deal with number n, which must not be 0.
func DealOf(n uint64) Deal { return Deal(strconv.FormatUint(n, 10)) }

// Int returns the deal's number.
func (d Deal) Int() *big.Int {
	n, _ := new(big.Int).SetString(string(d), 10)
	return n
}
