#!/bin/sh
# Builds a Debian package in target/debian. Needs `cargo install cargo-deb`, libudev-dev, pkg-config,
# and what notices.sh needs.
set -eu
cd "$(dirname "$0")/../.."

cargo build --profile dist --locked --features gamepad

# The game writes its own man page and completions, so they cannot fall behind it.
release=${CARGO_TARGET_DIR:-target}/dist
mkdir -p "$release/share"
"$release/iced-snake" man >"$release/share/iced-snake.6"
gzip -9nf "$release/share/iced-snake.6"
"$release/iced-snake" completions bash >"$release/share/iced-snake"
"$release/iced-snake" completions zsh >"$release/share/_iced-snake"
"$release/iced-snake" completions fish >"$release/share/iced-snake.fish"

resources/packaging/notices.sh "$release/share/NOTICES.txt" "$(rustc --print host-tuple)"

# Debian requires a changelog. The project has no address to sign it with.
version=$("$release/iced-snake" --version | cut -d ' ' -f 2)
date=$(date --utc --rfc-email --date "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
gzip -9n >"$release/share/changelog.Debian.gz" <<END
iced-snake ($version-1) unstable; urgency=medium

  * Version $version of the game.

 -- The iced-snake contributors <>  $date
END

cargo deb --no-build --profile dist --locked "$@"
