package store

import (
	"context"

	"arachnid/internal/game"
)

const noteSignedOut = `INSERT OR REPLACE INTO signed_out (device, browser, at)
	SELECT ` + deviceID + `, browser, ?1 FROM sessions WHERE player_id = ?2 AND `

// SignOut deletes one of a player's devices and records that it was signed out, or returns ErrNotFound.
func (tx *Tx) SignOut(player int64, device string, now game.Moment) error {
	if _, err := tx.exec(`DELETE FROM signed_out WHERE at < ?`, game.MomentOf(now.Time().Add(-keepWithSettings))); err != nil {
		return err
	}
	if _, err := tx.exec(noteSignedOut+deviceID+` = ?3`, now, player, device); err != nil {
		return err
	}
	return tx.DeleteDevice(player, device)
}

// NoteOthersSignedOut records that every device of a player is about to be signed out, except that of one session.
func (tx *Tx) NoteOthersSignedOut(player int64, session string, now game.Moment) error {
	_, err := tx.exec(noteSignedOut+`id_hash != ?3`, now, player, hashID(session))
	return err
}

// DeviceWasSignedOut reports whether the device, or the profile, with that id was signed out.
func (r Reader) DeviceWasSignedOut(ctx context.Context, device string) (was bool, err error) {
	err = r.queryRow(ctx, `SELECT EXISTS (SELECT 1 FROM signed_out WHERE device = ?)`, device).Scan(&was)
	return was, err
}

// BrowserWasSignedOut reports whether any profile of the browser with that cookie id was signed out.
func (r Reader) BrowserWasSignedOut(ctx context.Context, browser string) (was bool, err error) {
	err = r.queryRow(context.WithoutCancel(ctx), `SELECT EXISTS (SELECT 1 FROM signed_out WHERE browser = ?)`, hashID(browser)).Scan(&was)
	return was, err
}
