package web

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"

	"arachnid/internal/account"
)

// A browser whose last player was signed out gets a new cookie id with its next page. Until then its
// posts are refused. After that, the forms of its older pages name a profile that was signed out, and are refused too.
const afterSignOutPrefix = "after-sign-out:"

// loadAfterSignOuts returns the browser of a cookie id, or the one that has replaced it.
func (st *sessionStore) loadAfterSignOuts(ctx context.Context, id string) (browser, error) {
	for replaced := false; ; replaced = true {
		b, err := st.load(ctx, id)
		if b.replaced = replaced; err != nil || b.current().Player != 0 {
			return b, err
		}
		if was, err := st.rows.BrowserWasSignedOut(ctx, id); err != nil || !was {
			return b, err
		}
		// The new id is derived from the old, so that tabs which load together agree on it.
		sum := sha256.Sum256([]byte(afterSignOutPrefix + id))
		id = afterSignOutPrefix + hex.EncodeToString(sum[:16])
	}
}

// startsAfresh reports whether the browser was signed out, and has stored nothing since.
func (b browser) startsAfresh() bool {
	return b.current().Player == 0 && strings.HasPrefix(b.id, afterSignOutPrefix)
}

// actAsNamedPlayer is actAs for the player that the request names, with its own error for one who was signed out.
func (s *server) actAsNamedPlayer(req *request) error {
	err := s.actAs(req, req.namedPlayer())
	if errors.Is(err, errUnknownPlayer) && s.wasSignedOut(req, req.namedPlayer()) {
		return account.ErrSignedOut
	}
	return err
}

// wasSignedOut only chooses the words of a refusal, so a failure counts as no.
func (s *server) wasSignedOut(req *request, device string) bool {
	was, _ := s.app.Accounts.WasSignedOut(req.ctx(), device)
	return was
}
