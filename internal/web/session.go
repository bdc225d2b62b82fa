package web

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
)

const (
	cookieLife = 400 * 24 * time.Hour // the most that browsers allow
	// A session's row notes its use this often at most, to keep writes off the path of a move.
	noteUseEvery = time.Hour
)

// SessionRows is where sessions are kept.
type SessionRows interface {
	// Session returns player 0 for a session that is not stored.
	Session(ctx context.Context, id string) (player int64, seen time.Time, err error)
	// KeepSession stores the session, with a new player if it has none.
	KeepSession(ctx context.Context, id, agent string, now time.Time) (player int64, err error)
}

// A sessionStore is a gorilla session store whose cookie holds only a signed random id.
type sessionStore struct {
	rows  SessionRows
	codec *securecookie.SecureCookie
	name  string
	path  string
	now   func() time.Time
}

var _ sessions.Store = (*sessionStore)(nil)

// A sessionRow is the one value of a session.
type sessionRow struct {
	player int64
	seen   time.Time
}

type rowKey struct{}

func rowOf(session *sessions.Session) *sessionRow { return session.Values[rowKey{}].(*sessionRow) }

func newSessionStore(rows SessionRows, key []byte, base string, now func() time.Time) *sessionStore {
	// The codec has its own age limit, of 30 days. The browser's is the one that counts.
	codec := securecookie.New(key, nil).MaxAge(0).SetSerializer(securecookie.NopEncoder{})
	// Cookies do not tell ports apart. With the key in its name, another Arachnid
	// on the host, or this one started on the wrong folder, leaves the cookie alone.
	sum := sha256.Sum256(key)
	if base == "" {
		base = "/"
	}
	return &sessionStore{rows: rows, codec: codec, name: "arachnid_" + hex.EncodeToString(sum[:3]), path: base, now: now}
}

// Get returns the request's session, loading it once.
func (st *sessionStore) Get(r *http.Request, name string) (*sessions.Session, error) {
	return sessions.GetRegistry(r).Get(st, name)
}

// New loads the request's session. A missing or broken cookie gives a fresh one, with IsNew set.
func (st *sessionStore) New(r *http.Request, name string) (session *sessions.Session, err error) {
	session = sessions.NewSession(st, name)
	session.Options = &sessions.Options{
		Path: st.path, MaxAge: int(cookieLife.Seconds()), HttpOnly: true,
		// Under Strict, a link from another site would arrive without the cookie, and replace it.
		SameSite: http.SameSiteLaxMode,
	}
	row := new(sessionRow)
	session.Values[rowKey{}] = row

	for _, cookie := range r.CookiesNamed(name) {
		var id []byte
		if st.codec.Decode(name, cookie.Value, &id) == nil {
			session.ID = string(id)
			row.player, row.seen, err = st.rows.Session(r.Context(), session.ID)
			return session, err
		}
	}
	session.ID, session.IsNew = rand.Text(), true
	return session, nil
}

// Save sets the cookie, which renews it.
func (st *sessionStore) Save(_ *http.Request, w http.ResponseWriter, session *sessions.Session) error {
	value, err := st.codec.Encode(session.Name(), []byte(session.ID))
	if err == nil {
		http.SetCookie(w, sessions.NewCookie(session.Name(), value, session.Options))
	}
	return err
}

func (st *sessionStore) due(session *sessions.Session) bool {
	return st.now().Sub(rowOf(session).seen) >= noteUseEvery
}

// keep stores the session, and gives it a player if it has none.
func (st *sessionStore) keep(r *http.Request, session *sessions.Session) error {
	player, err := st.rows.KeepSession(r.Context(), session.ID, r.UserAgent(), st.now())
	if err == nil {
		*rowOf(session) = sessionRow{player: player, seen: st.now()}
	}
	return err
}
