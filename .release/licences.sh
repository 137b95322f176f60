# shellcheck shell=bash
# The terms of the libraries that a package carries, as Debian records them.

# add_licence FOLDER NAME VERSION COPYRIGHT_FILE, with the common texts that the file refers to.
add_licence() {
    local common
    install -D -m 644 "$4" "$1/$2.txt"
    while read -r common; do
        [[ ! -f $common ]] || install -D -m 644 "$common" "$1/common-licenses/${common##*/}.txt"
    done < <(grep -o '/usr/share/common-licenses/[[:alnum:].-]*[[:alnum:]]' "$4")
    [[ -e $1/README.txt ]] || cat >"$1/README.txt" <<'END'
Serpentine comes with libraries and data from the Debian source packages below. Debian publishes
their sources, and their terms are in this folder. Qt is used under the LGPL, version 3: you may
replace its files with another build.

END
    grep -qxF "$2 $3" "$1/README.txt" || echo "$2 $3" >>"$1/README.txt"
}

# add_licences_of FOLDER INSTALLED_PACKAGE...
add_licences_of() {
    local package source source_version
    # shellcheck disable=SC2016 # The fields are dpkg's.
    while read -r package source source_version; do
        add_licence "$1" "$source" "$source_version" "/usr/share/doc/$package/copyright"
    done < <(dpkg-query -W -f '${Package} ${source:Package} ${source:Version}\n' "${@:2}")
}
