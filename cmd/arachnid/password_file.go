package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxPasswordBytes = 4 << 10

// loadPassword sets Password from PasswordFile, if that is given. Any fault stops
// the start, since the site would otherwise be open to everyone.
func (s *settings) loadPassword() (err error) {
	if s.PasswordFile == "" {
		return nil
	}
	if s.Password != "" {
		return fmt.Errorf("give %s or %s, and not both", setting("password"), setting("password-file"))
	}
	if s.Password, err = readPassword(s.PasswordFile); err != nil {
		return fmt.Errorf("%s: %w", setting("password-file"), err)
	}
	return nil
}

func readPassword(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	// Windows tools add a byte-order mark, or write UTF-16.
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxPasswordBytes+1))
	password := strings.TrimSpace(string(text))
	switch {
	case err != nil:
		return "", err
	case password == "":
		return "", errors.New(path + " is empty")
	case len(text) > maxPasswordBytes || !utf8.ValidString(password) || strings.ContainsAny(password, "\r\n\x00"):
		return "", errors.New(path + " must hold one line of text, of at most 4 KiB")
	}
	return password, nil
}
