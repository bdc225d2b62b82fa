package store

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/game"
)

// A ProvenDeal is a deal that this server has proven winnable.
type ProvenDeal struct {
	Deal    engine.Deal
	Grade   uint8
	AddedAt game.Moment
}

// ProvenDeals returns a variant's proven deals.
func (r Reader) ProvenDeals(ctx context.Context, variant string) ([]ProvenDeal, error) {
	return collect(ctx, r, func(s scanner) (d ProvenDeal, err error) {
		err = s.Scan(&d.Deal, &d.Grade, &d.AddedAt)
		return d, err
	}, `SELECT deal, grade, added_at FROM proven_deals WHERE variant = ?`, variant)
}

// ProvenGrade returns the grade of a proven deal, or ErrNotFound.
func (r Reader) ProvenGrade(ctx context.Context, variant string, deal engine.Deal) (grade uint8, err error) {
	err = r.queryRow(ctx, `SELECT grade FROM proven_deals WHERE variant = ? AND deal = ?`, variant, deal).Scan(&grade)
	return grade, err
}

// AddProvenDeal stores a proven deal, unless it is there already.
func (tx *Tx) AddProvenDeal(variant string, d ProvenDeal) error {
	_, err := tx.exec(`INSERT OR IGNORE INTO proven_deals (variant, deal, grade, added_at) VALUES (?, ?, ?, ?)`,
		variant, d.Deal, d.Grade, d.AddedAt)
	return err
}
