package static

// The offline module writes links to the files, but does not hold or serve them.

var fingerprint string

// Fingerprint returns what UseFingerprint was given.
func Fingerprint() string { return fingerprint }

// UseFingerprint sets the hash of the server's files.
func UseFingerprint(hash string) { fingerprint = hash }

// Modules returns nothing, since the page that the module draws into has its scripts already.
func Modules(string) []string { return nil }
