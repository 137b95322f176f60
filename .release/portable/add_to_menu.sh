#!/bin/sh
# Adds this copy of Serpentine to your menu, with its icon and file types. --remove takes it out.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/serpentine.desktop

case ${1:-} in
'' | --remove) ;;
*) echo "Usage: $0 [--remove]" >&2 && exit 2 ;;
esac

for file in "$entry" icons/hicolor/scalable/apps/serpentine.svg mime/packages/serpentine.xml; do
    rm -f "$share/$file"
    [ $# -gt 0 ] || install -D -m 644 "$here/share/$file" "$share/$file"
done
if [ $# -eq 0 ]; then
    # Escaped for a quoted argument, for the desktop file, and for sed.
    program=$(printf '%s' "$here/serpentine" |
        sed -e 's/["`$\\]/\\&/g; s/%/%%/g' -e 's/\\/\\\\/g' -e 's/[\\&|]/\\&/g')
    # Through sh, because GNOME looks for the first word before it has undone those escapes.
    sed -i "s|^Exec=serpentine|Exec=sh \"$program\"|" "$share/$entry"
fi
# Without these tools the menu entry still works.
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
