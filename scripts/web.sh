# shellcheck shell=bash disable=SC2154 # common.sh sets `root`.
# Finding Emscripten and Node, and building the browser client with them. Source it after common.sh.

oldest_emscripten=3.1.69
conda_emscripten=4.0.9
own_emscripten=${XDG_CACHE_HOME:-$HOME/.cache}/breakwater/emscripten-$conda_emscripten
page_folder=$root/build/release/share/breakwater-web

# is_at_least VERSION OLDEST
is_at_least() {
    [[ -n $1 && $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$2" ]]
}

# take_emcc PATH sets `emscripten` to its folder, if it is new enough.
take_emcc() {
    [[ -x $1 ]] && is_at_least "$("$1" -dumpversion 2>/dev/null)" $oldest_emscripten && emscripten=$(dirname "$1")
}

# conda-forge's emcc needs the Python and the configuration of its own folder. The rest of that folder is a whole
# toolchain, which must not hide the system's, so it goes last.
take_own_emcc() {
    [[ -x $own_emscripten/bin/emcc ]] && PATH=$PATH:$own_emscripten/bin && take_emcc "$own_emscripten/bin/emcc"
}

# Sets `emscripten`, without installing anything. It fails if there is none.
find_emscripten() {
    take_emcc "$(command -v emcc)" || take_own_emcc
}

apt_has_emscripten() {
    local offered
    offered=$(LC_ALL=C apt-cache policy emscripten 2>/dev/null | sed -n 's/^ *Candidate: \([0-9][0-9.]*\).*/\1/p')
    is_at_least "$offered" $oldest_emscripten
}

# Sets `emscripten`, and installs one if it must. It fails if there is no way to.
get_emscripten() {
    find_emscripten && return
    install_packages web
    if apt_has_emscripten; then
        install_packages emscripten
        take_emcc /usr/bin/emcc
    elif command -v micromamba >/dev/null; then
        say "Installing Emscripten $conda_emscripten in $own_emscripten"
        micromamba create --yes --quiet --prefix "$own_emscripten" --override-channels --channel conda-forge \
            emscripten=$conda_emscripten >&2 </dev/null && take_own_emcc
    else
        return 1
    fi
}

emscripten_advice() {
    echo "the browser client needs Emscripten $oldest_emscripten or newer. Debian 13 has it. Elsewhere, install" \
        "micromamba and run this again, or put emsdk's emcc on the PATH: see docs/browser.md"
}

require_emscripten() {
    get_emscripten || fail 1 "$(emscripten_advice)"
}

# Installs the npm packages of package-lock.json, unless they are there.
install_node_packages() {
    command -v npm >/dev/null || install_packages node
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        say "Installing the npm packages"
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2 </dev/null) ||
            fail 1 "could not install the npm packages"
    fi
}

# build_wasm TARGET... needs `emscripten`.
build_wasm() {
    install_packages server web
    # CMake cannot change a folder's compiler.
    local record=$root/build/wasm/emscripten.txt
    [[ $(cat "$record" 2>/dev/null) == "$emscripten" ]] || rm -rf "$root/build/wasm"
    mkdir -p "$root/build/wasm"
    "$emscripten/emcmake" cmake -S "$root" --log-level=WARNING --preset wasm &>"$root/build/wasm/configure.log" ||
        fail 1 "could not configure the browser client: $(cat "$root/build/wasm/configure.log")"
    echo "$emscripten" >"$record"
    build wasm "$@"
}

# Builds the page, and puts it where build/release/bin/breakwater-server looks for it. It needs `emscripten`.
build_page() {
    say "Building the browser client"
    install_node_packages
    build_wasm page
    rm -rf "$page_folder"
    mkdir -p "$(dirname "$page_folder")"
    cp -r "$root/build/wasm/web" "$page_folder"
}

# update_page true|false, for whether the user asked for it. One from an earlier build may have other rules than the
# server now has, so it is rebuilt, or else removed.
update_page() {
    if $1; then
        require_emscripten
        build_page
    elif [[ ! -d $page_folder ]]; then
        return 0
    elif find_emscripten; then
        build_page
    else
        say "Removing the browser client of an earlier build, as there is no Emscripten to rebuild it"
        rm -rf "$page_folder"
    fi
}
