#!/usr/bin/env bash
# Usage: man_pages.sh CMAKE BUILD_FOLDER
#
# Installs to a prefix, and checks that each program's man page has an entry for every option that its --help lists.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" --install "$2" --prefix "$scratch" >/dev/null

# check PROGRAM [COMMAND...]
check() {
    local entries options option
    entries=$(sed -n 's/\\&//; s/\\-/-/g; s/^\.B \([^ ]*\).*/\1,/p' "$scratch/share/man/man6/$1.6")
    options=$("$scratch/bin/$1" "${@:2}" --help | grep -o -E '^ +(-[a-z], *)?--[a-z-]+' | grep -o -e '--[a-z-]*')
    for option in $options; do
        grep -q -e "${option}[,{]" <<<"$entries" || { echo "$1(6) lacks $option" && exit 1; }
    done
}

for program in "$scratch"/bin/*; do
    check "${program##*/}"
done
for command in run sweep trace ripple map; do
    check breakwater-lab $command
done
grep -qF '.SS \&replay verify' "$scratch/share/man/man6/breakwater-lab.6"

# An example stays on one line, however long.
"$scratch/bin/breakwater-lab" sweep --help | grep -x '  breakwater-lab sweep .* --report sweep.html' >/dev/null
