# shellcheck shell=bash disable=SC2154 # Part of ./run, which sets the variables.
# The game under Weston, which runs in a window of an X server so that xdotool can press its keys.

to_test_wayland=(qt6-wayland weston wl-clipboard)
on_a_desktop=$root/tests/packages/on_a_desktop.sh

test_wayland() {
    need "${to_play[@]}" "${to_test[@]}" "${to_test_wayland[@]}"
    build_programs
    local scale
    for scale in 1 2; do
        "$on_a_desktop" "$root/tests/packages/wayland_test.sh" "$build/bin" "$scale"
        echo "Passed under Weston at scale $scale."
    done
}
