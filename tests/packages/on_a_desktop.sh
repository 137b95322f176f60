#!/usr/bin/env bash
# on_a_desktop.sh SCRIPT [ARGUMENTS]: runs a test with a screen and a session bus of its own.
exec timeout 600 xvfb-run --auto-servernum --server-args='-screen 0 2560x1700x24 -noreset' \
    dbus-run-session --config-file="$(dirname "$0")/../support/bus.conf" bash "$@"
