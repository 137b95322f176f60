# shellcheck shell=bash disable=SC2154 # Part of ./run, which sets the variables.
# The .deb. CPack makes it from .cmake/install.cmake.
source "$root/.release/languages.sh"

package_debian() {
    need dpkg-dev file
    build_programs
    cpack --config "$build/CPackConfig.cmake" -B "$build"
}

check_debian() {
    need lintian
    local font package
    package=$build/serpentine_${version}_$(dpkg --print-architecture).deb
    for font in "${font_packages[@]}"; do
        if [[ $(dpkg-deb --field "$package" Depends) != *"$font"* ]]; then
            echo "The package does not depend on $font." >&2
            return 1
        fi
    done
    # The project has no address to give.
    lintian --fail-on error,warning \
        --suppress-tags malformed-contact,bogus-mail-host-in-debian-changelog "$package"
}
