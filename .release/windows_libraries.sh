#!/usr/bin/env bash
# Builds Qt, SQLite, SDL, giflib, ENet and libsodium for Windows from Debian's source packages,
# into build-windows/libraries. It is slow, so it is done again only when this file changes.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=${here%/*}/build-windows
prefix=$work/libraries
sources=$work/sources
stamp=$prefix/built-by.sh

# Debian lists no sources by default, so they get a list of their own: the system's stays as it is.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$sources/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch RELEASE PACKAGE...: each into $sources/PACKAGE, with Debian's patches applied. The release
# is the name of one, or "this".
fetch() {
    local package
    mkdir -p "$sources/apt/lists/partial"
    # shellcheck disable=SC2016 # The fields are apt's.
    if [[ $1 == this ]]; then
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Origin: Debian' 'Component: main'
    else
        apt-get indextargets --format 'deb-src $(REPO_URI) '"$1 main" 'Label: Debian'
    fi | sort -u >"$sources/apt/sources.list"
    shift
    apt_sources update
    for package in "$@"; do
        [[ ! -d $sources/$package ]] || continue
        rm -rf "$sources/download"
        mkdir "$sources/download"
        (cd "$sources/download" && apt_sources source --only-source "$package")
        mv "$sources/download/$package"-*/ "$sources/$package"
    done
    rm -rf "$sources/download"
}

# cross_build PACKAGE [CMAKE ARGS]
cross_build() {
    cmake -S "$sources/$1" -B "$work/$1" -G Ninja --log-level=WARNING -Wno-dev \
        --toolchain "$here/mingw.cmake" --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=Release "${@:2}"
    cmake --build "$work/$1"
    cmake --install "$work/$1" --strip >/dev/null
}

build_sqlite() (
    mkdir -p "$work/sqlite3" "$prefix"/{include,lib}
    cd "$work/sqlite3"
    # SQLite's generators run here, and join its sources into one portable file.
    "$sources/sqlite3/configure" --quiet --disable-tcl
    make --silent sqlite3.c >/dev/null
    x86_64-w64-mingw32-gcc-posix -O2 -DSQLITE_ENABLE_COLUMN_METADATA -c sqlite3.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp -p sqlite3.h "$prefix/include"
)

# Its Makefile knows only Unix.
build_giflib() (
    mkdir -p "$work/giflib" "$prefix"/{include,lib}
    cd "$work/giflib"
    x86_64-w64-mingw32-gcc-posix -O2 -c \
        "$sources"/giflib/{dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray,quantize}.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libgif.a" ./*.o
    cp -p "$sources/giflib/gif_lib.h" "$prefix/include"
)

# configure_and_make PACKAGE [CONFIGURE ARGS]: as a static library.
configure_and_make() (
    mkdir -p "$work/$1"
    cd "$work/$1"
    autoreconf --force --install "$sources/$1" 2>/dev/null
    "$sources/$1/configure" --quiet --host x86_64-w64-mingw32 --prefix "$prefix" --disable-shared \
        CC=x86_64-w64-mingw32-gcc-posix "${@:2}"
    make --silent --jobs "${CMAKE_BUILD_PARALLEL_LEVEL:-1}" install >/dev/null
)

build_sdl() {
    cross_build libsdl2 -DSDL_{DIRECTFB,OPENGL,OPENGLES,RENDER,STATIC,TEST,VULKAN}=OFF
}

build_qt() {
    # Pen tablets need a header that Debian removes; a pen still works as a mouse.
    # PCRE2's JIT keeps its stack in a thread_local, which MinGW frees before its destructor has run:
    # a thread that had matched a pattern would crash as it ended, and the program would hang at exit.
    cross_build qt6-base -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT -DINPUT_opengl=no \
        -DFEATURE_system_{sqlite,zlib}=ON \
        -DFEATURE_{dbus,openssl,pkg_config,printsupport,tabletevent,vulkan,xml}=OFF \
        -DFEATURE_{jpeg,pdf,sql_odbc,textmarkdownreader,textmarkdownwriter,textodfwriter}=OFF
}

# What needs no building: headers, translations, and the libraries that Debian has for MinGW-w64.
borrow() {
    local compiler=x86_64-w64-mingw32-g++-posix library
    for library in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
        x86_64-w64-mingw32-strip "$("$compiler" -print-file-name="$library.dll")" \
            -o "$prefix/bin/$library.dll"
    done
    mkdir -p "$prefix"/{boost/lib/cmake,translations}
    cp "$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qtbase_*.qm "$prefix/translations"
    # Boost's CMake files look for its headers three folders up.
    cp -r /usr/lib/*/cmake/{Boost,boost_headers}-* "$prefix/boost/lib/cmake"
    ln -sfn /usr/include/boost "$prefix/include/boost"
}

cmp -s "${BASH_SOURCE[0]}" "$stamp" && exit
fetch this giflib libsdl2 qt6-base sqlite3
fetch trixie enet libsodium
configure_and_make enet
configure_and_make libsodium --enable-minimal --disable-ssp
build_sqlite
build_qt
build_sdl
build_giflib
borrow
cp "${BASH_SOURCE[0]}" "$stamp"
