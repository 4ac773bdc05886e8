#!/bin/sh
# Builds the macOS download in target/downloads, on a Mac. Needs `cargo install cargo-packager`,
# `rustup target add aarch64-apple-darwin x86_64-apple-darwin`, and what notices.sh needs.
set -eu
cd "$(dirname "$0")/../.."

target=${CARGO_TARGET_DIR:-target}
universal=$target/universal-apple-darwin/dist

cargo build --profile dist --locked --target aarch64-apple-darwin --target x86_64-apple-darwin

mkdir -p "$universal" "$target/downloads"
lipo -create -output "$universal/iced-snake" \
    "$target/aarch64-apple-darwin/dist/iced-snake" "$target/x86_64-apple-darwin/dist/iced-snake"
cargo packager --profile dist --target universal-apple-darwin
resources/packaging/notices.sh "$universal/Iced Snake.app/Contents/Resources/NOTICES.txt" \
    aarch64-apple-darwin x86_64-apple-darwin

# This names no developer, but without it macOS calls a downloaded bundle damaged.
codesign --force --sign - "$universal/Iced Snake.app"
ditto -c -k --keepParent "$universal/Iced Snake.app" "$target/downloads/iced-snake-macos.zip"
