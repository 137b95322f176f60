# shellcheck shell=bash disable=SC2154 # Part of ./run, which sets the variables.
# The .deb. CPack makes it from .cmake/install.cmake.

package_debian() {
    need dpkg-dev file
    build_programs
    cpack --config "$build/CPackConfig.cmake" -B "$build"
}

check_debian() {
    need lintian
    # The project has no address to give.
    lintian --fail-on error,warning \
        --suppress-tags malformed-contact,bogus-mail-host-in-debian-changelog \
        "$build/serpentine_${version}_$(dpkg --print-architecture).deb"
}
