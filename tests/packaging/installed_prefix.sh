#!/usr/bin/env bash
# Usage: installed_prefix.sh CMAKE BUILD_FOLDER
#
# Installs the server to a prefix, moves it, and runs it from another folder on the prefix's own data.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO"' ERR
export XDG_DATA_HOME=$scratch/data

DESTDIR=$scratch/root "$1" --install "$2" --prefix /prefix --component server >/dev/null
[[ $(ls -A "$scratch/root") == prefix ]]
prefix="$scratch/moved prefix"
mv "$scratch/root/prefix" "$prefix"
cd /

cp "$prefix/share/breakwater/maps/pier.map" "$prefix/share/breakwater/maps/only_here.map"
"$prefix/bin/breakwater-server" --config "$prefix/share/breakwater/server.toml" --map only_here --check-config >/dev/null
"$prefix/bin/breakwater-lab" map only_here >/dev/null
[[ -s $prefix/share/breakwater/catalogue.toml && -s $prefix/share/breakwater/pictures/maps/lido.jpg ]]
[[ $(ldd "$prefix"/bin/*) != *libSDL* ]]

# The page is installed if it was built, and a server without it says how to get it.
serve_page() {
    "$prefix/bin/breakwater-server" --bind 127.0.0.1 --port 0 --web-port 0 --duration 0.1 </dev/null 2>&1 || true
}
if [[ -d $2/share/breakwater-web ]]; then
    [[ $(serve_page) == *"web on http://127.0.0.1:"* && -s $prefix/share/breakwater-web/breakwater.wasm.gz ]]
    rm -r "$prefix/share/breakwater-web"
fi
[[ $(serve_page) == *"built without the page"*"scripts/build --web"* ]]

# A program that was copied without its data says where it looked.
rm -r "$prefix/share"
[[ $("$prefix/bin/breakwater-server" --check-config 2>&1 || true) == *"missing from $prefix/share/breakwater/"* ]]
