// Package static holds the embedded styles, scripts and pictures, and serves them.
//
// The sources are kept readable and have no build step: each is minified and
// compressed once, when it is first asked for. A folder of stylesheets, such as
// css/table, is served as the one file css/table.css, joined in name order.
package static

// Prefix starts the path of every file.
const Prefix = "/static/"

// Path returns the fingerprinted path of a file such as "css/base.css", below the site's base path.
func Path(name string) string { return Prefix + Fingerprint() + "/" + name }
