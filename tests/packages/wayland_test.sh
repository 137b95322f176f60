#!/usr/bin/env bash
# wayland_test.sh PROGRAMS SCALE. Weston's window has the X server's keyboard, and passes it on.
# shellcheck source=tests/app/shell/desktop.sh
source "$(dirname "$0")/../app/shell/desktop.sh"
scale=$2

# The latest line of the protocol that matches the first pattern also matches the second.
latest() { grep -E "$1" "$data/protocol" | tail -n 1 | grep -qF "$2"; }
has_keyboard() { latest 'wl_keyboard@[0-9]+\.(enter|leave)' enter; }
lacks_keyboard() { ! has_keyboard; }
start() {
    : >"$data/protocol"
    DISPLAY='' WAYLAND_DEBUG=1 "$programs/serpentine" --data-dir "$data" "$@" 2>"$data/protocol" &
    game=$!
    eventually has_keyboard
}
# A French keyboard has Q in the place of A.
quit() {
    xdotool key 37+38
    wait "$game"
}
look_away() {
    weston-flower &
    other=$!
    eventually lacks_keyboard
}
come_back() {
    kill "$other"
    eventually has_keyboard
}
stands_still() {
    local before
    before=$(recording_of snake.classic)
    sleep 2.5
    [[ $before == "$(recording_of snake.classic)" ]]
}
# A busy machine may pause the game, and Enter then goes on with it.
moves() { ! stands_still || { xdotool key Return && false; }; }
steers_up() { xdotool key 25 && sleep 1.5 && is_saved snake.classic up; }

setxkbmap fr
export WAYLAND_DISPLAY=weston QT_QPA_PLATFORM=wayland
printf '[shell]\nclose-animation=none\nstartup-animation=none\n' >"$data/weston.ini"
weston --backend=x11-backend.so --use-pixman --width=1200 --height=800 --scale="$scale" \
    --socket=weston --config="$data/weston.ini" >/dev/null 2>&1 &
eventually test -S "$data/weston"

# The desktop finds the icon by the id.
start --game snake --mode classic --seed 271828
latest set_title '("Serpentine")'
latest set_app_id '("serpentine")'
((scale == 1)) || latest set_buffer_scale "($scale)"

# Z, in the place of W, steers up.
eventually steers_up
eventually moves

look_away
eventually stands_still
come_back
stands_still
eventually moves

xdotool key F11
eventually latest set_window_geometry '(0, 0, 1200, 800)'
latest 'set_fullscreen' .set_fullscreen
xdotool key F11
eventually latest 'set_fullscreen' unset_fullscreen

xdotool key ctrl+c
eventually latest set_selection wl_data_source
# These tools borrow the focus for a moment, and Qt may miss a return as quick as that.
look_away
[[ $(wl-paste) == 271828 ]]
"$programs/serpentine-cli" generate --moves 2 --seed 1 "$data/two.gems" >/dev/null
sed 's/^title: .*/title: Pegado ñ/' "$data/two.gems" | wl-copy
come_back
xdotool key ctrl+e
eventually latest set_title Untitled
xdotool key ctrl+v
eventually latest set_title 'Pegado ñ* — Serpentine'
xdotool key ctrl+shift+s
eventually latest set_title 'Save Board'
# The dialog has its title before it takes the keyboard from the window.
eventually latest 'Save Board|wl_keyboard@[0-9]+\.enter' .enter
xdotool key Return
eventually test -e "$data/boards/Pegado ñ.gems"
eventually latest set_title 'Pegado ñ.gems — Serpentine'
eventually has_keyboard
quit
