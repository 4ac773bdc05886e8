#!/usr/bin/env bash
# Makes the README's pictures from the release build.
# Needs Xvfb, openbox, xdotool, ffmpeg and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

game=${GAME:-target/release/iced-snake}
[[ -n ${GAME:-} ]] || cargo build --release

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
mkdir -p docs/images
export LANGUAGE=en

mkfifo "$work/display"
Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x1024x24 3>"$work/display" 2>/dev/null &
DISPLAY=":$(head -n 1 "$work/display")"
export DISPLAY
unset WAYLAND_DISPLAY
openbox &>/dev/null &
sleep 1

# open THEME OPTION...
open() {
    export ICED_SNAKE_HOME="$work/$1"
    mkdir -p "$ICED_SNAKE_HOME"
    # A new player's look is the night theme in the Garden, and naming a theme would leave the Garden.
    echo 'volume = 0' >"$ICED_SNAKE_HOME/settings.toml"
    [[ $1 == night ]] || echo "theme = \"$1\"" >>"$ICED_SNAKE_HOME/settings.toml"

    "$game" "${@:2}" &
    pid=$!
    window=$(xdotool search --sync --onlyvisible --pid $pid)
    xdotool windowactivate --sync "$window"
}

close() {
    kill $pid
    wait $pid
}

# snap NAME
snap() {
    sleep 1
    import -window "$window" "$work/$1.png"
    close
}

open night --autopilot --seed 5
until xdotool getwindowname "$window" | grep -q 'Score 14'; do sleep 0.1; done
ffmpeg -loglevel error -f x11grab -draw_mouse 0 -framerate 25 -window_id "$window" -t 7 -i "$DISPLAY" \
    -c:v ffv1 "$work/play.mkv"
close
ffmpeg -loglevel error -y -i "$work/play.mkv" -filter_complex \
    'scale=400:-1:flags=lanczos,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none' \
    docs/images/play.gif

# still SECONDS THEME OPTION...
still() {
    open "${@:2}" --autopilot
    sleep "$1"
    import -window "$window" -crop 600x550+0+0 +repage "$work/$2.png"
    close
}

still 14 meadow --seed 3 --level orchard --apples 5 --with bonus,poison
still 9 candy --seed 4 --mode chase
still 14 lcd --seed 2 --apples 3 --with wrap
still 14 contrast --seed 3 --apples 5 --with portals,walls
montage "$work"/{meadow,candy,lcd,contrast}.png -tile 4x -geometry 300x+4+0 -background none \
    -strip -depth 8 docs/images/themes.png

# The coach, on a run that the autopilot loses in a trap.
ICED_SNAKE_HOME="$work" "$game" solve --with poison --seed 11 --record "$work" >/dev/null
open night watch "$work/11.replay"
sleep 2
xdotool key --delay 300 x Tab v
snap coach

# The map, with some medals won.
for stage in {1..16}; do
    ms=$((25000 + stage * 7 % 5 * 5000))
    stages+="${stages:+,}\"$stage\":{\"id\":\"$(printf %016x "$stage")\",\"score\":1,\"ms\":$ms,"
    stages+='"contacts":0,"won":true,"date":"2027-01-01T12:00:00Z"}'
done
echo "{\"format\":\"iced-snake scores\",\"version\":2,\"tables\":[],\"medals\":{\"stages\":{$stages},\"days\":{}}}" \
    >"$work/meadow/scores.json"
open meadow
xdotool key --delay 300 Escape Up space
snap journey

open night
xdotool key Escape
snap menu

montage "$work"/{menu,journey,coach}.png -tile 3x -geometry 400x+4+0 -background none \
    -strip -depth 8 docs/images/features.png

# Every stage, a few foods in.
GALLERY=$work SCENES=stages THEMES=night WIDTHS=600 cargo test --lib gallery -- --ignored
for stage in "$work"/*.pam; do
    convert "$stage" -crop "$(sed -n '2{s/# //p;q}' "$stage")" +repage "${stage%.pam}.png"
done
montage "$work"/600x*.png -tile 6x -geometry 240x210+2+2 -background '#131926' -strip -depth 8 docs/images/stages.png

# The twists.
rm "$work"/*.pam
GALLERY=$work SCENES=gallery THEMES=night WIDTHS=1920 cargo test --lib gallery -- --ignored
convert "$work"/*.pam -crop 1920x890+0+68 +repage -resize 1640x -strip -depth 8 +dither -colors 255 docs/images/twists.png
