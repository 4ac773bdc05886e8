#!/bin/sh
# Fuzzes each reader named (by default, all) for FUZZ_SECONDS (by default, 180).
# Needs `cargo install cargo-fuzz`, and Python. What it finds is left under artifacts/.
set -eu
cd "$(dirname "$0")"
[ $# -gt 0 ] || set -- code maze puzzle replay save scores script settings

for reader; do
    mkdir -p "corpus/$reader"

    case $reader in
    code)
        cp ../compat/*/codes/* corpus/code
        # What is inside a code too, since no fuzzer could guess its checksum.
        for file in ../compat/*/codes/*; do
            python3 -c 'import base64, sys, zlib
body = input().strip()[11:-1].upper()
sys.stdout.buffer.write(zlib.decompress(base64.b32decode(body + "=" * (-len(body) % 8))[4:], -15))' \
                <"$file" >"corpus/code/inside-${file##*/}"
        done
        ;;
    maze) cp ../../resources/levels/*.txt corpus/maze ;;
    puzzle) cp ../../resources/puzzles/*.txt corpus/puzzle ;;
    script) split -l 1 ../data/script-cases.jsonl corpus/script/ ;;
    settings) cp ../../resources/settings.toml corpus/settings ;;
    # A file of the wrong kind is refused at its envelope, and so drops out.
    *) find ../compat -type f -exec cp {} "corpus/$reader" \; ;;
    esac

    # The readers have no unsafe code for a sanitizer to watch, and without one stable Rust will do.
    cargo fuzz run --fuzz-dir . --sanitizer none --codegen-units 16 "$reader" -- \
        -max_total_time="${FUZZ_SECONDS:-180}" -timeout=20
done
