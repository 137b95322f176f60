# shellcheck shell=bash disable=SC2154 # Part of ./run, which sets the variables.
# The zip file and the installer for Windows, cross-built with MinGW-w64 and tried under Wine.
source "$root/.release/languages.sh"
source "$root/.release/licences.sh"

windows=$root/build-windows
windows_package=$build/serpentine-$version-windows

configure_windows() {
    need "${to_build[@]}" autoconf automake dpkg-dev g++-mingw-w64-x86-64-posix libtool \
        libz-mingw-w64-dev make qt6-translations-l10n tcl
    CMAKE_BUILD_PARALLEL_LEVEL=$jobs "${huge_pages[@]}" "$root/.release/windows_libraries.sh" >&2
    configure "$windows/serpentine" --toolchain "$root/.release/mingw.cmake" -DSERPENTINE_WERROR=ON
}

# with_wine COMMAND...: in a Windows of its own, which leaves the user's home and menus alone.
with_wine() {
    need wine wine64
    local status=0
    local -x WINEPREFIX=$windows/wine HOME=$windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    local -x WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    rm -rf "$WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    DISPLAY='' wineboot --init >/dev/null 2>&1
    DISPLAY='' wine winecfg -v win10
    wineserver --wait
    wineserver --persistent
    "$@" || status=$?
    wineserver --kill
    return $status
}

test_windows() {
    configure_windows
    need fonts-dejavu-core
    compile "$windows/serpentine" all
    # The offscreen platform knows only the fonts of one folder.
    add_fonts "$windows/fonts"
    cp "$windows"/fonts/*/* /usr/share/fonts/truetype/dejavu/*.ttf "$windows/fonts"
    # Wine drops the variables of Qt, unless they come with its prefix.
    local -x WINEQT_QPA_PLATFORM=offscreen WINEQT_FORCE_STDERR_LOGGING=1 \
        WINEQT_QPA_FONTDIR=Z:$windows/fonts WINEPATH=Z:$windows/libraries/bin
    with_wine run_tests "$windows/serpentine" "$@"
}

package_windows() {
    configure_windows
    need imagemagick nsis zip
    compile "$windows/serpentine" serpentine serpentine-cli
    local source tree=$windows/package/serpentine-$version
    rm -rf "$windows/package" "$windows_package.zip"
    cmake --install "$windows/serpentine" --prefix "$windows/package" --strip >/dev/null
    mv "$windows/package/bin" "$tree"
    cp "$windows"/libraries/bin/{Qt6{Core,Gui,Network,Sql,Widgets},SDL2,lib*,zlib1}.dll "$tree"
    add_qt_translations "$windows/libraries/translations" "$tree/translations"
    (cd "$windows/libraries" &&
        cp --parents plugins/{platforms/qwindows,sqldrivers/qsqlite}.dll "$tree")
    add_fonts "$tree/fonts"
    # Before 6.5, Qt has to be asked to follow Windows into the dark.
    printf '%s\r\n' '[Paths]' 'Prefix = .' '[Platforms]' 'WindowsArguments = darkmode=2' \
        >"$tree/qt.conf"

    for source in "$windows"/sources/*/debian; do
        add_licence "$tree/licences" "$(dpkg-parsechangelog -l "$source/changelog" -S Source)" \
            "$(dpkg-parsechangelog -l "$source/changelog" -S Version)" "$source/copyright"
    done
    add_licences_of "$tree/licences" gcc-mingw-w64-base libz-mingw-w64 mingw-w64-common \
        qt6-translations-l10n "${font_packages[@]}"

    mkdir -p "$build"
    (cd "$windows/package" && zip -qr9 "$windows_package.zip" "${tree##*/}")
    # The uninstaller removes these and nothing else: someone may have saved a board among them.
    # shellcheck disable=SC2016 # The variable is NSIS's.
    find "$tree" -depth \( -type f -printf Delete -o -printf RMDir \) -printf ' "$INSTDIR/%P"\n' |
        sed 's|/|\\|g' >"$windows/package/files.nsh"
    convert -size 164x314 gradient:'#2a3252-#121626' "$root/resources/art/icon.png" \
        -gravity center -composite -alpha off "BMP3:$windows/package/side.bmp"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DTREE="$tree" \
        -DPARTS="$windows/package" -DTEXTS="$windows/serpentine/translations" \
        -DOUTPUT="$windows_package-setup.exe" "$root/.release/installer.nsi"
    echo "Made $windows_package.zip and $windows_package-setup.exe."
}

check_windows() {
    need "${to_test[@]}" binutils bsdutils file unzip
    build_programs
    with_wine "$on_a_desktop" "$root/tests/packages/windows_test.sh" "$build/bin" "$windows_package"
}
