#!/usr/bin/env bash
# shellcheck source=tests/app/shell/desktop.sh
source "$(dirname "$0")/desktop.sh"

is_stored() { "$programs/serpentine-cli" scores list --json --data-dir "$data" | grep -q "$1"; }
# A busy machine may pause the game, and Enter then goes on with it.
has_crashed() { is_stored '"mode":"walled"' || { sleep 1 && xdotool key Return && false; }; }
fits_the_screen() {
    local window left right top bottom width height
    read -r width height < <(xdotool getdisplaygeometry)
    window=$(xdotool getactivewindow)
    read -r left right top bottom < <(xprop -id "$window" _NET_FRAME_EXTENTS | tr -cd '0-9 \n')
    xwininfo -id "$window" | awk -v l="$left" -v r="$right" -v t="$top" -v b="$bottom" \
        -v W="$width" -v H="$height" '
        /Absolute.*X/ { x = $NF } /Absolute.*Y/ { y = $NF } /Width/ { w = $NF } /Height/ { h = $NF }
        END { exit !(t > 0 && x >= l && y >= t && x + w + r <= W && y + h + b <= H) }'
}

# The key in the place of W, with Caps Lock on, steers into a wall, and the game is stored.
printf '[General]\nlanguage=de\n' >"$data/settings.ini"
start --game snake --mode walled
eventually fits_the_screen
xdotool key Caps_Lock 25 Caps_Lock
eventually has_crashed
is_stored '"player":"Spieler"'

# A second launch hands its file to the first window, under whatever name it knows the folder.
"$programs/serpentine-cli" generate --moves 2 --seed 1 "$data/two.gems"
ln -s "$data" "$data/again"
(cd "$data" && "$programs/serpentine" --data-dir again --edit two.gems)
eventually is_titled two.gems
is_active
quit

# A game that is killed leaves a recording that plays, and holds up no later launch.
start --game snake --mode classic
xdotool key Down
eventually is_saved snake.classic down
kill -KILL "$game"
wait "$game" || true
recording_of snake.classic >"$data/killed.replay"
"$programs/serpentine-cli" verify "$data/killed.replay"
start
quit

# Help needs no display, and a wrong call is refused.
DISPLAY='' launch --help | grep -q -e --data-dir
status=0
launch --mode chess || status=$?
((status == 2))
