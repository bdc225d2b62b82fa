package web

import (
	"encoding/json"
	"net/http"

	"arachnid/internal/prefs"
)

// manifest lets the site be added to a home screen. Browsers ask for it without
// cookies, so it does not use the session.
func (s *server) manifest(w http.ResponseWriter, r *http.Request) {
	req := s.newRequest(w, r)
	req.usePrefs(prefs.Prefs{})
	p := req.page

	var icons []map[string]string
	for _, size := range []string{"192", "512"} {
		icons = append(icons, map[string]string{
			"src": p.Asset("art/icon-" + size + ".png"), "sizes": size + "x" + size, "type": "image/png", "purpose": "any maskable",
		})
	}
	w.Header().Set("Content-Type", "application/manifest+json")
	w.Header().Set("Cache-Control", "public, max-age=604800")
	w.Header().Set("Vary", "Accept-Language")
	_ = json.NewEncoder(w).Encode(map[string]any{
		"name": p.T("site.name"), "description": p.T("nav.description"), "lang": p.Code(),
		"start_url": p.URL("/"), "scope": p.URL("/"), "display": "standalone", "categories": []string{"games"},
		"theme_color": p.ThemeColour(), "background_color": p.ThemeColour(), "icons": icons,
	})
}
