#!/bin/sh
# Renders the home-screen icons from static/art/icon.svg. Needs Chromium and ImageMagick.
# Run it from the repository's root; arguments are passed to Chromium.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The felt fills the square, and the spider stays inside the circle that a launcher's mask never cuts.
cp static/art/icon.svg "$work"
echo '<body style="margin:0;background:#14543c"><img src="icon.svg" width="768" style="margin:128px">' >"$work/icon.html"
chromium --headless --hide-scrollbars --user-data-dir="$work/profile" --window-size=1200,1200 \
	--screenshot="$work/icon.png" "$@" "file://$work/icon.html"

for size in 180 192 512; do
	convert "$work/icon.png" -crop 1024x1024+0+0 +repage -filter Box -resize "${size}x${size}" \
		+dither -colors 16 -strip -quality 90 "PNG8:static/art/icon-$size.png"
done
