#!/bin/sh
# Prints the licences of everything in the program, which go with any copy of it.
set -eu
cd "$(dirname "$0")/.."

show() {
  printf '======== %s\n\n' "$1"
  cat "$2"
  echo
}

show Arachnid LICENSE
show htmx static/htmx/LICENSE
show Go "$(go env GOROOT)/LICENSE"

modules=$(for os in linux darwin windows; do
  GOOS=$os go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/arachnid
done)
echo "$modules" | sort -u | while read -r module folder; do
  for file in "$folder"/LICEN[CS]E* "$folder"/COPYING* "$folder"/NOTICE*; do
    if [ -f "$file" ]; then show "$module" "$file"; fi
  done
done
