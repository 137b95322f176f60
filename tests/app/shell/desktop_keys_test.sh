#!/usr/bin/env bash
# shellcheck source=tests/app/shell/desktop.sh
source "$(dirname "$0")/desktop.sh"

# Without Latin letters, the place of H (43) asks for a hint, and Ctrl with that of Q quits.
for layout in ru gr; do
    setxkbmap "$layout"
    start --game gems --mode zen
    xdotool key 43
    xdotool key Return
    eventually is_saved gems.zen hint
    quit
    in_store 'DELETE FROM unfinished'
done

# Workman has H in the place of D (40), which steers. The layout changes while the game runs.
start --game gems --mode zen
setxkbmap us -variant workman
xdotool key 40
quit
[[ $(in_store 'SELECT count(*) FROM unfinished') == 0 ]]

# The pad's 2 (88) steers down, without Num Lock (77) and with it.
for _ in off on; do
    start --game snake --mode classic
    xdotool key 88 77
    eventually is_saved snake.classic down
    quit
    in_store 'DELETE FROM unfinished'
done

# The French key for 6 (15) types a minus. In the editor it picks the portal, and does not zoom out.
setxkbmap fr
printf '%s\n' 'serpentine: arena 1' board: .... .... .... .... >"$data/keys.arena"
start --edit "$data/keys.arena"
xdotool key 15 Left Return Right Return 37+39
eventually grep -qx '11\.\.' "$data/keys.arena"
setxkbmap us
quit
