#!/bin/sh
# Builds the Windows download in target/downloads, on Linux. Needs MinGW, zip and Rust's
# x86_64-pc-windows-gnu target, all of which `.ci/cross run` provides, and what notices.sh needs.
set -eu
cd "$(dirname "$0")/../.."

target=${CARGO_TARGET_DIR:-target}
triple=x86_64-pc-windows-gnu

cargo build --profile dist --locked --target $triple --features windows-download

files=$(mktemp -d)
trap 'rm -r "$files"' EXIT

cp "$target/$triple/dist/iced-snake.exe" "$files"
cp "$target/$triple/dist/iced-snake-windowed.exe" "$files/Iced Snake.exe"
cp LICENSE "$files/LICENSE.txt"
resources/packaging/notices.sh "$files/NOTICES.txt" $triple

zip=$target/downloads/iced-snake-windows-x86_64.zip
mkdir -p "$target/downloads"
rm -f "$zip"
zip -9 --junk-paths "$zip" "$files"/*
