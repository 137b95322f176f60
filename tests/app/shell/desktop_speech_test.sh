#!/usr/bin/env bash
# What Orca itself says, from its log.
if pgrep -u "$EUID" -x orca >/dev/null; then
    echo "Orca is running already, and only one can." >&2
    exit 77
fi
# shellcheck source=tests/app/shell/desktop.sh
source "$(dirname "$0")/desktop.sh"

# Orca gets a home of its own, and no voice or braille display.
export HOME=$data XDG_DATA_HOME=$data XDG_CONFIG_HOME=$data GSETTINGS_BACKEND=memory LANGUAGE=en \
    SPEECHD_ADDRESS=unix_socket:$data/none SPEECHD_CMD=/bin/false QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1
mkdir "$data/orca"
echo 'import orca.debug; orca.debug.debugFile.reconfigure(line_buffering=True)' \
    >"$data/orca/orca-customizations.py"

speech() { grep -as 'SPEECH OUTPUT' "$data/orca.log" | tail -n +$((heard + 1)); }
said() { [[ $(speech) =~ $1 ]]; }
hears() { eventually said "$1" || { speech >&2 && false; }; }
# on KEY PATTERN...
on() {
    heard=$((heard + $(speech | wc -l)))
    xdotool key "$1"
    for pattern in "${@:2}"; do hears "$pattern"; done
}
has_bus() { xprop -root AT_SPI_BUS | grep -q unix; }

heard=0
/usr/libexec/at-spi-bus-launcher --launch-immediately >/dev/null 2>&1 &
eventually has_bus
orca --disable braille --debug-file "$data/orca.log" >/dev/null 2>&1 &
orca=$!
# It puts off a polite request to stop until something happens.
trap 'kill -KILL $orca; kill $(jobs -p) 2>/dev/null; rm -rf "$data"' EXIT
hears 'Screen reader on'

printf 'serpentine: gems 1\nrefill: no\ngoal: clear\nboard:\n. . . .\n. . . .\nb b r .\nr r b .\n' \
    >"$data/two.gems"
start "$data/two.gems"
hears 'Make lines. Swap two neighbours'
on Down 'b3, blue gem'
on Right 'c3, red gem'
on F4 'Pieces left 6'
on space 'c3, red gem, selected'
on Down '6 pieces removed.*Pieces left: 0' 'Solved.*3 stars' 'Play Again push button'

on alt+Home 'Play Gems'
on ctrl+h 'My Shelf page tab list'
on shift+Tab 'Back push button'
on shift+Tab 'Latest games.*Won.*3 stars'
on alt+Home 'Play Gems'
on F1 'Gems page tab list'
on Tab 'Swap two neighbours to line up three or more'
on ctrl+comma 'Settings dialog'
on Tab 'Language: Same as the computer combo box'
on Tab 'Theme: Same as the computer combo box'
on Down 'notification Dark'
on Escape 'Make lines'

on ctrl+e 'The arrow keys move the cursor'
on Right 'b1, empty'
on 2 'Gem: yellow'
on space 'b1, yellow gem' 'There is no first move'
on ctrl+z 'b1, empty'
