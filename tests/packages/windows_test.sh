#!/usr/bin/env bash
# windows_test.sh LINUX_PROGRAMS PACKAGE. PACKAGE.zip and PACKAGE-setup.exe, under Wine.
# shellcheck source=tests/app/shell/desktop.sh
source "$(dirname "$0")/../app/shell/desktop.sh"
package=$2
has_fonts=$(cd "$(dirname "$0")" && pwd)/has_fonts.sh
samples=$(cd "$(dirname "$0")/../data" && pwd)
user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/Serpentine
kept=$user/AppData/Roaming/serpentine
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Serpentine.lnk"
unset QT_QPA_PLATFORM
cd "$data"

# Windows has no C locale, in which numbers would be written without separators.
on_linux() { "$programs/serpentine-cli" --language en "$@"; }
on_windows() { wine 'ação 1'/*/serpentine-cli.exe "$@"; }
registered() { wine reg query "HKCU\\Software\\$1" "${@:2}" 2>/dev/null; }
is_gone() { [[ ! -e $1 ]]; }
is_hinted() { xdotool key h Return && data=$kept is_saved gems.board hint; }
# A busy machine may pause the game, and Enter then goes on with it.
has_crashed() {
    [[ $(on_windows scores list --json) == *'"mode":"walled"'* ]] || { xdotool key Return && false; }
}

# The zip file: a program with a window and no console, and one that verifies every stored replay.
unzip -q "$package.zip" -d 'ação 1'
[[ $(file 'ação 1'/*/serpentine.exe) == *'(GUI)'* ]]
[[ $(strings -el 'ação 1'/*/serpentine.exe) == *ProductVersion$'\n'"$(on_linux --version | cut -d ' ' -f 2)"* ]]
"$has_fonts" 'ação 1'/*/{fonts,licences}
cp -r "$samples"/{replays,release-1/folder} .
on_windows verify {replays,folder/unfinished}/*.replay >/dev/null
[[ $(on_windows verify --json replays/*.replay) == "$(on_linux verify --json replays/*.replay)" ]]

# Any script goes through a pipe, and to a console.
name='Ação Привет 漢字'
on_linux generate --moves 2 --seed 1 "$name.gems" >/dev/null
[[ $(on_windows check "$name.gems") == "$name.gems"* ]]
for file in "$name.gems" "$name.missing"; do
    [[ $(script -qc "wine 'ação 1'/*/serpentine-cli.exe check '$file'" /dev/null) == *Ação*Привет*漢字* ]]
done

# A folder from Linux opens, and backups go both ways.
games=$(on_windows scores list --json --data-dir folder)
[[ $games == *Zoë* && $games == "$(on_linux scores list --json --data-dir folder)" ]]
on_linux scores backup there.sqlite --data-dir folder >/dev/null
on_windows scores restore there.sqlite --data-dir there >/dev/null
on_windows scores backup back.sqlite --data-dir there >/dev/null
on_linux scores restore back.sqlite --data-dir back >/dev/null
for copy in there back; do
    [[ $(on_linux scores list --json --data-dir "$copy") == "$games" ]]
    diff -r folder/boards "$copy/boards"
done

# Each system hosts each game once, and the other joins it.
for pair in 'on_linux on_windows' 'on_windows on_linux'; do
    read -r host guest <<<"$pair"
    for match in 'gems' 'snake --rounds 1 --speed fast'; do
        rm -f {host,guest}.{json,replay}
        # shellcheck disable=SC2086 # Several words.
        "$host" host --bind 127.0.0.1 --port 0 --players 2 --matches 1 --json --record host.replay \
            --game $match >host.json &
        hosting=$!
        eventually grep -q invite host.json
        invite=$(grep -o 'join1[a-z0-9]*' host.json)
        "$host" join "$invite" --bot easy >/dev/null &
        "$guest" join "$invite" --bot easy --json --record guest.replay >guest.json
        wait "$hosting" $!
        grep -q '"finished":true.*"mended":0' guest.json
        cmp host.replay guest.replay
    done
done

# The installer, twice. Another program has .replay, and keeps it.
wine reg add 'HKCU\Software\Classes\.replay' /ve /d Other /f >/dev/null
wine "$package-setup.exe" /S
wine "$package-setup.exe" /S
"$has_fonts" "$installed"/{fonts,licences}
[[ -f $shortcut && $(registered 'Classes\.replay' /ve) == *Other* ]]
[[ $(registered 'Classes\.gems' /ve) == *Serpentine.gems* ]]
registered 'Microsoft\Windows\CurrentVersion\Uninstall\Serpentine' >/dev/null

# The key in the place of W steers into a wall, and the game is stored.
wine "$installed/serpentine.exe" --game snake --mode walled &
game=$!
eventually is_active
xdotool key 25
eventually has_crashed
[[ -f $kept/scores.sqlite ]]
# A second launch hands over its file.
wine "$installed/serpentine.exe" --edit "$name.gems"
eventually is_titled "$name.gems"
quit

# A board opens by its type. Windows would see the user's types among the machine's; Wine does not.
for key in .gems Serpentine.gems; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
done
mv "$name.gems" board.gems
wine start /wait board.gems &
game=$!
eventually is_titled Serpentine
eventually is_hinted
quit

touch "$installed/mine.gems"
wine "$installed/uninstall.exe" /S
eventually is_gone "$installed/serpentine.exe"
eventually is_gone "$installed/plugins"
eventually test "$(ls "$installed")" = mine.gems
is_gone "$shortcut"
[[ $(registered 'Classes\Serpentine.gems') != *HKEY* ]]
[[ $(registered 'Classes\.replay' /ve) == *Other* ]]
has_crashed
