#!/bin/sh
# Writes the notices of the crates and fonts that are in the game when it is built for the targets.
# Needs `cargo install --locked --features cli cargo-about`.
#
#   notices.sh FILE TARGET...
set -eu

if [ $# -lt 2 ]; then
    echo "usage: $0 FILE TARGET..." >&2
    exit 2
fi
file=$1
shift

licences=$(dirname "$0")/licences
manifest=$(dirname "$0")/../../Cargo.toml

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

{
    sed -n '/^allow = \[/,/^]/p' "$licences/deny.toml" | sed 's/^allow/accepted/'
    echo "targets = [$(printf '"%s", ' "$@")]"
    cat "$licences/about.toml"
} >"$work/about.toml"

# Offline, the notices depend on Cargo.lock alone.
cargo fetch --locked --manifest-path "$manifest"
cargo about generate --frozen --fail --features gamepad --manifest-path "$manifest" --config "$work/about.toml" \
    --output-file "$work/crates.txt" "$licences/notices.hbs"

# cargo-about misses the files of code that a crate has borrowed, and those that it cannot recognise.
missed_files() {
    grep '^@search ' "$work/crates.txt" | while read -r _ depth crate; do
        find "$(dirname "$crate")" -mindepth "$depth" -type f \
            \( -iname '*licen[cs]e*' -o -name 'COPYING*' \) ! -name '*.rs' |
            awk -v top="$(dirname "$crate")" \
                'substr($0, length(top) + 1) !~ /^\/(examples|fonts|scripts|tests)\//'
    done | LC_ALL=C sort -u
}

# Each text once, under the names of all the files that hold it.
mkdir "$work/missed"
missed_files | while read -r path; do
    text=$work/missed/$(cksum <"$path" | tr ' ' -)
    cp "$path" "$text.text"
    echo "${path#*/registry/src/*/}" >>"$text.names"
done

rule='================================================================================'
{
    grep -v '^@search ' "$work/crates.txt"
    for names in "$work"/missed/*.names; do
        printf '\n\n%s\nA licence file in the crates\n%s\n\n%s\n\n' "$rule" "$rule" "$(cat "$names")"
        cat "${names%.names}.text"
    done
    # No crate ships the licence of the fonts that it puts in the game.
    cat "$licences/fonts.txt"
} >"$file"
