#!/bin/sh
# Starts the program of this name with the libraries that came with it.
self=$(readlink -f "$0")
here=${self%/*}

# Qt and SQLite are always ours. Of the rest, the system's own suit its drivers and sound server.
system=/usr/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib
export LD_LIBRARY_PATH="$here/lib:${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$system:$here/lib/spare"
# Those of another Qt would not load.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH

[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$here/fonts/fonts.conf}"
# A Wayland desktop sends its keyboard's layout whole, but xkbcommon wants some folder of them.
[ -d /usr/share/X11/xkb ] || export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-$here}"

exec "$here/bin/${self##*/}" "$@"
