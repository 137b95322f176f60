#!/usr/bin/env bash
# The real program, on an X server with a window manager, played by real key presses.
set -euo pipefail

programs=$1
data=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$data"' EXIT
export QT_QPA_PLATFORM=xcb SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8 XDG_RUNTIME_DIR=$data

eventually() {
    for _ in $(seq 200); do
        "$@" && return
        sleep 0.2
    done
    echo "Never true: $*" >&2
    return 1
}

has_manager() { xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 'window id'; }
is_active() { [[ $(xdotool getactivewindow getwindowpid 2>/dev/null) == "$game" ]]; }
is_saved() { compgen -G "$data/unfinished/snake.classic.*.replay" >/dev/null; }
is_stored() { "$programs/serpentine-cli" scores list --json --data-dir "$data" | grep -q "$1"; }

start() {
    "$programs/serpentine" --data-dir "$data" "$@" &
    game=$!
    eventually is_active
}

openbox >/dev/null 2>&1 &
eventually has_manager

# The key in the place of W, with Caps Lock on, steers into a wall, and the game is stored.
start --game snake --mode walled
xdotool key Caps_Lock 25 Caps_Lock
eventually is_stored '"mode":"walled"'
xdotool key ctrl+q
wait "$game"

# A game that is killed leaves a recording that plays.
start --game snake --mode classic
xdotool key Right
eventually is_saved
kill -KILL "$game"
wait "$game" || true
"$programs/serpentine-cli" verify "$data"/unfinished/snake.classic.*.replay

# Help needs no display, and a wrong call is refused.
DISPLAY='' "$programs/serpentine" --help | grep -q -e --data-dir
status=0
"$programs/serpentine" --data-dir "$data" --mode chess || status=$?
((status == 2))
