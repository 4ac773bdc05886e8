#!/usr/bin/env bash
# Builds the game as a static site in target/web. With --serve, it then serves that on loopback.
# Any other arguments go to cargo.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

wasm=wasm32-unknown-unknown
target=${CARGO_TARGET_DIR:-target}
site=$target/web
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

serve=false
if [[ ${1-} == --serve ]]; then
    serve=true
    shift
fi

missing=()
if ! command -v cargo >/dev/null; then
    missing+=("Rust: see https://rustup.rs")
elif [[ ! -d $(rustc --print target-libdir --target $wasm) ]]; then
    missing+=("Rust's WebAssembly target: rustup target add $wasm")
fi
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen"* ]]; then
    missing+=("wasm-bindgen $bindgen: cargo install wasm-bindgen-cli --version $bindgen")
fi
if ! command -v hb-subset >/dev/null; then
    missing+=("hb-subset, which cuts the font: the package libharfbuzz-bin, or harfbuzz")
fi
if $serve && ! command -v python3 >/dev/null; then
    missing+=("python3, which serves the site")
fi
if ((${#missing[@]})); then
    printf 'Missing: %s\n' "${missing[@]}" >&2
    exit 1
fi

# Fira Sans keeps every character. It loses its hinting, and the variants that iced cannot ask for.
graphics=$(cargo metadata --locked --format-version 1 --filter-platform $wasm |
    sed -n 's/.*"manifest_path":"\([^"]*iced_graphics[^"]*\)Cargo.toml".*/\1/p')
mkdir -p "$target/$wasm"
font=$(cd "$target/$wasm" && pwd)/font.ttf
hb-subset "$graphics/fonts/FiraSans-Regular.ttf" --output-file="$font.new" \
    --unicodes='*' --name-IDs='*' --notdef-outline --no-hinting
# Cargo goes by the file's time.
cmp -s "$font.new" "$font" || cp "$font.new" "$font"

ICED_SNAKE_FONT=$font CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS='-C target-feature=+simd128' \
    cargo build --locked --profile browser --target $wasm --bin iced-snake "$@"

rm -rf "$site"
wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-dir "$site/new" --out-name game "$target/$wasm/browser/iced-snake.wasm"
cp resources/web/scripts/*.js "$site/new"
# No visitor reads the comments.
for script in "$site"/new/*.js; do
    grep -Ev '^ *(//|/\*\*|\*)' "$script" >"$site/script"
    mv "$site/script" "$script"
done
cp resources/desktop/*.svg "$site/new/icon.svg"
cp resources/desktop/icon-512.png resources/web/manifest.json "$site"

# The page's own words, as JSON: the `page-` messages of each language.
words=$target/web-words.json
for file in resources/languages/*.ftl; do
    echo "\"$(basename "$file" .ftl)\": {"
    sed -n 's/[\\"]/\\&/g; s/</\\u003c/g; s/^\(page-[a-z-]*\) *= *\(.*\)/"\1": "\2",/p' "$file"
    echo "},"
done | tr -d '\r\n' | sed 's/.*/{&}/; s/,}/}/g' >"$words"

version=v$(cat "$site"/new/* "$site"/*.* "$words" resources/web/{index.html,offline.js} | cksum | cut -d ' ' -f 1)
mv "$site/new" "$site/$version"
files=$(cd "$site" && echo ./*.* "$version"/* | sed 's|\./||g')
preloads=$(cd "$site" && printf '<link rel="modulepreload" href="%s">' "$version"/*.js)
bytes=$(($(wc -c <"$site/$version/game_bg.wasm")))

# A chat needs the whole address of a link's picture. No player downloads it.
address=${ICED_SNAKE_SITE:+${ICED_SNAKE_SITE%/}/}
cp resources/web/{offline.js,preview.png} "$site"
sed "s|@VERSION@|$version|g; s|@FILES@|$files|; s|@BYTES@|$bytes|; s|@PRELOADS@|$preloads|; s|@SITE@|$address|" \
    resources/web/index.html | sed -e "/@WORDS@/{r $words" -e 'd;}' >"$site/index.html"
echo "The site is in $site"

if $serve; then
    exec python3 -m http.server --bind 127.0.0.1 --directory "$site" "${PORT:-8000}"
fi
