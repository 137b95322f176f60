#!/usr/bin/env bash
# sound_test.sh PROGRAMS. Zen's music reaches a real PulseAudio server.
# shellcheck source=tests/app/shell/desktop.sh
source "$(dirname "$0")/../app/shell/desktop.sh"

is_heard() { (($(tr -d '\0' <"$data/heard" | wc -c) > 20000)); }

unset SDL_AUDIODRIVER
export PULSE_SERVER=unix:$data/sound
pulseaudio -n --exit-idle-time=-1 --disable-shm --load=module-null-sink \
    --load="module-native-protocol-unix auth-anonymous=1 socket=$data/sound" 2>/dev/null &
eventually test -S "$data/sound"
parec --device=null.monitor >"$data/heard" &
start --game gems --mode zen
eventually is_heard
quit
