# shellcheck shell=bash disable=SC2154 # Part of ./run, which sets the variables.
# What a package without Debian's dependencies must carry to speak every language.

font_packages=(fonts-comfortaa fonts-manrope fonts-motoya-l-maruberi fonts-wqy-microhei)

# add_fonts FOLDER: the faces that resources/theme/faces.cpp asks for. One that only a certain
# script needs goes in a folder with that script's code.
add_fonts() {
    need "${font_packages[@]}"
    local fonts=/usr/share/fonts/truetype
    install -D -m 644 -t "$1" $fonts/comfortaa/Comfortaa-Bold.ttf \
        $fonts/manrope/Manrope-{Extra,Semi}Bold.ttf
    install -D -m 644 -t "$1/Jpan" $fonts/motoya-l-maruberi/MTLmr3m.ttf
    install -D -m 644 -t "$1/Hans" $fonts/wqy/wqy-microhei.ttc
}

# add_qt_translations FROM TO: Qt's own words, for those of our languages in which it has them.
add_qt_translations() {
    local file
    mkdir -p "$2"
    for file in "$root"/translations/serpentine_*.ts; do
        file=${file##*/serpentine_}
        file=$1/qtbase_${file%.ts}.qm
        [[ ! -e $file ]] || cp "$file" "$2"
    done
}
