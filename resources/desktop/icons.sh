#!/bin/sh
# Makes the other icons from the SVG. Needs Debian's librsvg2-bin, icoutils, imagemagick and pngquant.
set -eu
cd "$(dirname "$0")"

sizes=$(mktemp -d)
trap 'rm -r "$sizes"' EXIT

for size in 16 24 32 48 64 256 512; do
    rsvg-convert -w $size -h $size -o "$sizes/$size.png" io.github.iced_snake.IcedSnake.svg
done

# The window's, as raw pixels.
convert "$sizes/64.png" -depth 8 rgba:icon-64.rgba
# The exe's. Its largest picture stays a PNG, which is far smaller.
icotool --create --output icon.ico --raw "$sizes/256.png" \
    "$sizes/16.png" "$sizes/24.png" "$sizes/32.png" "$sizes/48.png" "$sizes/64.png"
# The .app's and the site's, where the download counts.
pngquant --force --strip --output icon-512.png 128 "$sizes/512.png"
