# shellcheck shell=bash
# For tests of the real program, on an X server with a window manager, with real key presses.
set -euo pipefail

programs=$1
data=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$data"' EXIT
trap 'echo "Failed at $0:$LINENO: $BASH_COMMAND" >&2' ERR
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
has() { [[ $(xdotool "$1" getwindowpid 2>/dev/null) == "$game" ]]; }
# The manager may name a window as active before the server sends it keys.
is_active() { has getactivewindow && has getwindowfocus; }
is_titled() { [[ $(xdotool getactivewindow getwindowname 2>/dev/null) == "$1"* ]]; }
in_store() { sqlite3 -cmd '.timeout 5000' "file:$data/scores.sqlite?mode=rw" "$1" 2>/dev/null; }
# recording_of GAME.MODE: that of the unfinished game.
recording_of() { in_store "SELECT recording FROM unfinished WHERE game || '.' || mode = '$1'"; }
# is_saved GAME.MODE INPUT
is_saved() { [[ $(recording_of "$1")$'\n' == *" $2"$'\n'* ]]; }
launch() { "$programs/serpentine" --data-dir "$data" "$@"; }
start() {
    "$programs/serpentine" --data-dir "$data" "$@" &
    game=$!
    eventually is_active
}
# Keys go by their places here: 37 is Ctrl, and 24 is the Q of a US keyboard.
quit() {
    xdotool key 37+24
    wait "$game"
}

openbox >/dev/null 2>&1 &
eventually has_manager
