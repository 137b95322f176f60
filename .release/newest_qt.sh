# shellcheck shell=bash disable=SC2154 # Part of ./run, which sets the variables.
# The tests on the newest Qt 6 that conda-forge has, with Debian's compiler and other libraries.

test_newest_qt() {
    need "${to_build[@]}" "${to_play[@]}" "${to_test[@]}"
    local tree=$root/build-newest-qt action=create
    # Not in the checkout, which one test hides from the installed programs.
    local qt=${XDG_CACHE_HOME:-$HOME/.cache}/serpentine/newest-qt
    if ! command -v micromamba >/dev/null; then
        echo "This task needs micromamba, which Debian 12 does not have." >&2
        return 1
    fi
    [[ ! -d $qt ]] || action=update
    micromamba "$action" --quiet --yes --prefix "$qt" --override-channels -c conda-forge qt6-main
    # That Qt needs the newer libstdc++ that comes with it.
    configure "$tree" -DSERPENTINE_WERROR=ON -DQt6_DIR="$qt/lib/cmake/Qt6" \
        -DCMAKE_EXE_LINKER_FLAGS="-L$qt/lib -Wl,-rpath,$qt/lib"
    run_tests "$tree" "$@"
}
