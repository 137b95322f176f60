#!/usr/bin/env bash
# has_fonts.sh FONTS LICENCES: fails unless the folders hold the display faces and their terms.
set -euo pipefail
trap 'echo "A font or its licence is missing: $BASH_COMMAND" >&2' ERR

faces=$(fc-scan --format '%{postscriptname}\n' "$1" | sort | xargs)
[[ $faces == 'Comfortaa-Bold Manrope-ExtraBold Manrope-SemiBold' ]]
for family in comfortaa manrope; do
    grep -q "^fonts-$family " "$2/README.txt"
    grep -q 'OFL-1.1' "$2/fonts-$family.txt"
done
