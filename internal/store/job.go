package store

import (
	"context"

	"arachnid/internal/game"
)

// A Job is a row of the table named chores, which is the stored name for jobs.
type Job struct {
	ID            int64
	Kind          JobKind
	Source, Owner int64
	Variant       string
	DueAt         game.Moment
}

// A JobKind says what becomes of the source's games.
type JobKind string

// The kinds of job. With all but Reset, the source player goes too.
const (
	Import  JobKind = "import"  // the owner gets them from an import's temporary player
	Merge   JobKind = "merge"   // the owner gets them from another player
	Reset   JobKind = "reset"   // those of one variant are deleted
	Discard JobKind = "discard" // they are deleted
)

// AddJob stores a job, and returns it with its id.
func (tx *Tx) AddJob(ctx context.Context, j Job) (Job, error) {
	err := tx.queryRow(ctx, `INSERT INTO chores (kind, source, owner, variant, due_at) VALUES (?, ?, ?, ?, ?) RETURNING id`,
		j.Kind, j.Source, j.Owner, j.Variant, j.DueAt).Scan(&j.ID)
	return j, err
}

// CommitImport turns the job that would discard a half-read import into one
// that hands its games over. It returns ErrNotFound if the discarding has begun.
func (tx *Tx) CommitImport(job, owner int64) error {
	return changedOne(tx.exec(`UPDATE chores SET kind = ?, owner = ?, due_at = 0 WHERE id = ? AND due_at > 0`, Import, owner, job))
}

// BeginJob makes a job due and returns its current row, or ErrNotFound if it is done.
func (tx *Tx) BeginJob(ctx context.Context, id int64) (Job, error) {
	return scanJob(tx.queryRow(ctx, `UPDATE chores SET due_at = 0 WHERE id = ? RETURNING `+jobColumns, id))
}

// EndJob removes a job that has no games left to move or delete.
func (tx *Tx) EndJob(j Job) error {
	tx.freedSpace = true
	if j.Kind == Merge {
		if _, err := tx.exec(`UPDATE players SET damaged_game_of = ? WHERE damaged_game_of = ?`, j.Owner, j.Source); err != nil {
			return err
		}
	}
	if j.Kind != Reset {
		if _, err := tx.exec(`DELETE FROM players WHERE id = ?`, j.Source); err != nil {
			return err
		}
	}
	_, err := tx.exec(`DELETE FROM chores WHERE id = ?`, j.ID)
	return err
}

const jobColumns = `id, kind, source, owner, variant, due_at`

func scanJob(s scanner) (j Job, err error) {
	err = s.Scan(&j.ID, &j.Kind, &j.Source, &j.Owner, &j.Variant, &j.DueAt)
	return j, err
}

// JobsOf returns the jobs that a player waits for, oldest first.
func (r Reader) JobsOf(ctx context.Context, owner int64) ([]Job, error) {
	return collect(context.WithoutCancel(ctx), r, scanJob, `SELECT `+jobColumns+` FROM chores WHERE owner = ? ORDER BY id`, owner)
}

// JobsDue returns every job that should be done by now, oldest first.
func (r Reader) JobsDue(ctx context.Context, now game.Moment) ([]Job, error) {
	return collect(context.WithoutCancel(ctx), r, scanJob, `SELECT `+jobColumns+` FROM chores WHERE due_at <= ? ORDER BY id`, now)
}
