package store

import (
	"context"
	"fmt"
	"io/fs"

	"arachnid/migrations"
)

// migrate runs the migrations that the database has not had, in one transaction.
func (w *writer) migrate(ctx context.Context) error {
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return err
	}
	var version int
	if err := w.conn.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	if version > len(names) {
		return fmt.Errorf("the database has format %d, and this release knows up to %d: run a newer release", version, len(names))
	}
	if version == len(names) {
		return nil
	}
	return w.write(func(*Tx) error {
		for _, name := range names[version:] {
			script, err := migrations.Files.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := w.conn.ExecContext(ctx, string(script)); err != nil {
				return fmt.Errorf("migration %s: %w", name, err)
			}
		}
		_, err := w.conn.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, len(names)))
		return err
	})
}
