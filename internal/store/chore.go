package store

import "context"

// A Chore is a row of the chores table, which its migration explains.
type Chore struct {
	ID            int64
	Kind          ChoreKind
	Source, Owner int64
	Variant       string
	DueAt         Moment
}

// A ChoreKind says what becomes of the source's games.
type ChoreKind string

// The kinds of chore. With all but Reset, the source player goes too.
const (
	Import  ChoreKind = "import"  // the owner gets them; of two copies of a game, one stands
	Merge   ChoreKind = "merge"   // the owner gets them; copies that have diverged are both kept
	Reset   ChoreKind = "reset"   // those of one variant are deleted
	Discard ChoreKind = "discard" // they are deleted
)

// AddChore stores a chore, and returns it with its id.
func (tx *Tx) AddChore(ctx context.Context, c Chore) (Chore, error) {
	err := tx.queryRow(ctx, `INSERT INTO chores (kind, source, owner, variant, due_at) VALUES (?, ?, ?, ?, ?) RETURNING id`,
		c.Kind, c.Source, c.Owner, c.Variant, c.DueAt).Scan(&c.ID)
	return c, err
}

// CommitImport turns the chore that would discard a half-read import into one
// that hands its games over. It returns ErrNotFound if the discarding has begun.
func (tx *Tx) CommitImport(chore, owner int64) error {
	return changedOne(tx.exec(`UPDATE chores SET kind = ?, owner = ?, due_at = 0 WHERE id = ? AND due_at > 0`, Import, owner, chore))
}

// BeginChore returns a chore as it now stands, or ErrNotFound if it is done.
func (tx *Tx) BeginChore(ctx context.Context, id int64) (Chore, error) {
	return scanChore(tx.queryRow(ctx, `UPDATE chores SET due_at = 0 WHERE id = ? RETURNING `+choreColumns, id))
}

// EndChore removes a chore that has no game left to do.
func (tx *Tx) EndChore(c Chore) error {
	if c.Kind != Reset {
		if _, err := tx.exec(`DELETE FROM players WHERE id = ?`, c.Source); err != nil {
			return err
		}
	}
	_, err := tx.exec(`DELETE FROM chores WHERE id = ?`, c.ID)
	return err
}

const choreColumns = `id, kind, source, owner, variant, due_at`

func scanChore(s scanner) (c Chore, err error) {
	err = s.Scan(&c.ID, &c.Kind, &c.Source, &c.Owner, &c.Variant, &c.DueAt)
	return c, err
}

// ChoresOf returns the chores that a player waits for, oldest first.
func (r Reader) ChoresOf(ctx context.Context, owner int64) ([]Chore, error) {
	return collect(context.WithoutCancel(ctx), r, scanChore, `SELECT `+choreColumns+` FROM chores WHERE owner = ? ORDER BY id`, owner)
}

// ChoresDue returns every chore that should be done by now, oldest first.
func (r Reader) ChoresDue(ctx context.Context, now Moment) ([]Chore, error) {
	return collect(context.WithoutCancel(ctx), r, scanChore, `SELECT `+choreColumns+` FROM chores WHERE due_at <= ? ORDER BY id`, now)
}
