package store

import (
	"context"
	"errors"

	"arachnid/internal/game"
)

// A Receipt says how far a device's outbox has been carried out.
type Receipt struct {
	Outbox string
	Done   int64       // the number of the last action
	At     game.Moment // when that action was made
}

// A browser with no storage has a new outbox on each page, so only a player's latest receipts are kept.
const receiptsKept = 64

// Receipt returns the receipt of one of a player's outboxes, or ErrNotFound.
func (r Reader) Receipt(ctx context.Context, player int64, outbox string) (Receipt, error) {
	receipt := Receipt{Outbox: outbox}
	err := r.queryRow(ctx, `SELECT done, at FROM receipts WHERE player_id = ? AND outbox = ?`, player, outbox).Scan(&receipt.Done, &receipt.At)
	return receipt, err
}

// SaveReceipt stores a receipt in place of its outbox's last.
func (tx *Tx) SaveReceipt(player int64, r Receipt) error {
	args := []any{player, r.Outbox, r.Done, int64(r.At)}
	err := changedOne(tx.exec(`UPDATE receipts SET done = ?3, at = ?4 WHERE player_id = ?1 AND outbox = ?2`, args...))
	if !errors.Is(err, ErrNotFound) {
		return err
	}
	if _, err := tx.exec(`DELETE FROM receipts WHERE player_id = ?1 AND outbox IN
		(SELECT outbox FROM receipts WHERE player_id = ?1 ORDER BY at DESC LIMIT -1 OFFSET ?2)`, player, receiptsKept-1); err != nil {
		return err
	}
	_, err = tx.exec(`INSERT INTO receipts (player_id, outbox, done, at) VALUES (?, ?, ?, ?)`, args...)
	return err
}
