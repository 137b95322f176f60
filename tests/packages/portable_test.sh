#!/usr/bin/env bash
# portable_test.sh ARCHIVE SYSTEM. The programs see SYSTEM as the root, with this machine's /tmp,
# where the sockets of the screen and the sound server are.
set -euo pipefail
tests=$(cd "$(dirname "$0")/.." && pwd)
system=$2
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
trap 'echo "Failed at $0:$LINENO: $BASH_COMMAND" >&2' ERR
cd "$folder"

[[ -z $(find "$system" -name 'libQt*' -o -name 'libSDL*' -o -name 'libX11*' -o -name '*.ttf') ]]
mkdir 'ação 1' bin
tar -xf "$1" -C 'ação 1' --strip-components=1
"$tests/packages/has_fonts.sh" 'ação 1'/{share/serpentine/fonts,licences}
cat >inside <<'END'
system=$1
shift
for folder in /dev /proc /tmp; do mount --rbind "$folder" "$system$folder"; done
exec unshare --root="$system" --wd="$PWD" "$@"
END
for program in serpentine serpentine-cli add-to-menu; do
    printf '#!/bin/bash\nexec unshare --map-root-user --mount sh -e %q %q %q "$@"\n' \
        "$folder/inside" "$system" "$folder/ação 1/$program" >"bin/$program"
    chmod +x "bin/$program"
done
export HOME=$folder LC_ALL=C.UTF-8
unset XDG_{CACHE,CONFIG,DATA}_HOME

# The first line is ours to translate, and the second Qt's.
help=$(bin/serpentine --language es --help)
[[ $help == *'Abre el editor.'* && $help == *Opciones:* ]]

# fonts_of LANGUAGE: the text fonts that the program has opened once it has drawn its buttons.
fonts_of() {
    QT_QPA_PLATFORM=offscreen bin/serpentine --language "$1" --data-dir "$folder/$1" &
    timeout 20 sh -c "until grep -q Manrope /proc/$!/maps; do sleep 0.1; done"
    sleep 1
    grep -oE 'Manrope|MTLmr3m|wqy-microhei' "/proc/$!/maps" | sort -u | xargs
    kill $!
}
[[ $(fonts_of ja) == 'MTLmr3m Manrope' ]]
[[ $(fonts_of zh_CN) == 'Manrope wqy-microhei' ]]
[[ $(fonts_of ru) == Manrope ]]

bin/add-to-menu
desktop-file-validate .local/share/applications/serpentine.desktop
grep -qF "Exec=sh \"$folder/ação 1/serpentine\" %f" .local/share/applications/serpentine.desktop
bin/add-to-menu --remove
[[ -z $(find .local -type f) ]]

"$tests/packages/on_a_desktop.sh" "$tests/packages/sound_test.sh" "$folder/bin"
"$tests/packages/on_a_desktop.sh" "$tests/packages/wayland_test.sh" "$folder/bin" 1
"$tests/packages/on_a_desktop.sh" "$tests/app/shell/desktop_smoke_test.sh" "$folder/bin"
