#!/usr/bin/env bash
# has_fonts.sh FONTS LICENCES: fails unless the folders hold the display faces and their terms.
set -euo pipefail
trap 'echo "A font or its licence is missing: $BASH_COMMAND" >&2' ERR

faces_in() {
    fc-scan --format '%{postscriptname}\n' "$@" | sort | xargs
}

[[ $(faces_in "$1"/*.ttf) == 'Comfortaa-Bold Manrope-ExtraBold Manrope-SemiBold' ]]
[[ $(faces_in "$1/Jpan") == MotoyaLMaru-W3-90ms-RKSJ-H ]]
[[ $(faces_in "$1/Hans") == 'WenQuanYiMicroHei WenQuanYiMicroHeiMono' ]]
for family in motoya-l-maruberi wqy-microhei; do
    grep -q "^fonts-$family " "$2/README.txt"
    grep -q 'Apache-2' "$2/fonts-$family.txt"
done
for family in comfortaa manrope; do
    grep -q "^fonts-$family " "$2/README.txt"
    grep -q 'OFL-1.1' "$2/fonts-$family.txt"
done
