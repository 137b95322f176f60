# shellcheck shell=bash
# The display faces that resources/theme/lettering.cpp asks for. A package without Debian's
# dependencies carries them, in the folder that app/platform/bundled_fonts.cpp names.

font_packages=(fonts-comfortaa fonts-manrope)

# add_fonts FOLDER
add_fonts() {
    need "${font_packages[@]}"
    install -D -m 644 -t "$1" /usr/share/fonts/truetype/comfortaa/Comfortaa-Bold.ttf \
        /usr/share/fonts/truetype/manrope/Manrope-{Extra,Semi}Bold.ttf
}
