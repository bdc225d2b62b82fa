version: "2"
run:
  build-tags: [pictures]
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    generated: lax
    presets: [std-error-handling, common-false-positives]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [arachnid]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
