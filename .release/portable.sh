# shellcheck shell=bash disable=SC2154 # Part of ./run, which sets the variables.
# An archive for any Linux: the programs with Debian's Qt, and all that it loads.
source "$root/.release/languages.sh"
source "$root/.release/licences.sh"

portable_plugins=(platforms/libq{offscreen,xcb,wayland-egl,wayland-generic}.so
    sqldrivers/libqsqlite.so
    platforminputcontexts/lib{compose,fcitx5,ibus}platforminputcontextplugin.so
    wayland-decoration-client/libbradient.so wayland-shell-integration/libxdg-shell.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so)
portable_archive=$build/serpentine-$version-linux.tar.gz

# libraries_of FILE...: all but those of the compiler and the C library, which every system has.
libraries_of() {
    ldd "$@" | awk '$2 == "=>" { print $3 }' | sort -u |
        grep -vE '/lib(c|m|dl|pthread|resolv|rt|gcc_s|stdc\+\+)\.so'
}

# newest_symbols PREFIX FILE...: the highest version that they ask for, such as 2.35 for GLIBC.
newest_symbols() {
    objdump --private-headers "${@:2}" | sed -n "s/.* $1_\([0-9.]*\)\$/\1/p" | sort -V | tail -n 1
}

package_portable() {
    need "${to_play[@]}" fcitx5-frontend-qt6 qt6-wayland
    build_programs
    local tree=$build/portable/serpentine-$version file plugins sdl copied packages
    local font=/usr/share/fonts/truetype/dejavu/DejaVuSans
    plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    sdl=$(pkgconf --variable=libdir sdl2)/libSDL2-2.0.so.0
    rm -rf "$build/portable"
    cmake --install "$build" --prefix "$tree" --strip >/dev/null
    mkdir -p "$tree"/{fonts,lib/spare,plugins}

    (cd "$plugins" && cp --parents "${portable_plugins[@]}" "$tree/plugins")
    mapfile -t copied < <(libraries_of "$tree"/bin/* "$tree"/plugins/*/* "$sdl")
    copied+=("$sdl")
    for file in "${copied[@]}"; do
        case ${file##*/} in
        # Not every system's giflib has the function that chooses colours.
        lib*Qt6* | libgif* | libsqlite3*) cp "$file" "$tree/lib" ;;
        *) cp "$file" "$tree/lib/spare" ;;
        esac
    done
    add_qt_translations "$(qmake6 -query QT_INSTALL_TRANSLATIONS)" "$tree/translations"
    cp "$font"{,-Bold}.ttf "$root/.release/portable/fonts.conf" "$tree/fonts"
    add_fonts "$tree/share/serpentine/fonts"
    printf '[Paths]\nPrefix = ..\n' >"$tree/bin/qt.conf"
    install "$root/.release/portable/launcher.sh" "$tree/serpentine"
    install "$root/.release/portable/launcher.sh" "$tree/serpentine-cli"
    install "$root/.release/portable/add_to_menu.sh" "$tree/add-to-menu"

    # dpkg knows some libraries under /lib and others under /usr/lib.
    mapfile -t packages < <(dpkg-query --search "${copied[@]/#*\/lib\//*/lib/}" | cut -d ' ' -f 1 |
        sed 's/:$//' | sort -u)
    add_licences_of "$tree/licences" "${packages[@]}" "${font_packages[@]}" fonts-dejavu-core \
        fcitx5-frontend-qt6 qt6-translations-l10n
    local always=("$tree"/bin/serpentine* "$tree"/lib/lib* "$tree"/plugins/*/*)
    sed -e "s/@GLIBC@/$(newest_symbols GLIBC "${always[@]}")/" \
        -e "s/@SPARE_GLIBC@/$(newest_symbols GLIBC "${always[@]}" "$tree"/lib/spare/*)/" \
        -e "s/@GLIBCXX@/$(newest_symbols GLIBCXX "${always[@]}" "$tree"/lib/spare/*)/" \
        "$root/.release/portable/README.txt.in" >"$tree/README.txt"
    tar --create --gzip --owner=0 --group=0 --mode=u=rwX,go=rX --file "$portable_archive" \
        -C "$build/portable" "serpentine-$version"
    echo "Made $portable_archive."
    grep glibc "$tree/README.txt"
}

check_portable() {
    need "${to_test[@]}" "${to_test_wayland[@]}" debootstrap pulseaudio pulseaudio-utils
    local suite system
    for suite in bookworm trixie; do
        system=$root/build-portable/$suite
        if [[ ! -d $system ]]; then
            mkdir -p "$system.part"
            as_root debootstrap --variant=minbase "$suite" "$system.part" >/dev/null
            # So that git clean can remove it.
            as_root chown -R "$(id -u):$(id -g)" "$system.part"
            mv "$system.part" "$system"
        fi
        echo "Checking the archive in a bare $suite"
        bash "$root/tests/packages/portable_test.sh" "$portable_archive" "$system"
    done
}
