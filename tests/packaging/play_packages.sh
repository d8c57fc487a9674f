#!/usr/bin/env bash
# Usage: play_packages.sh archive|wayland|installed FOLDER
#
# The last step of scripts/test-on, on a system with no compiler. FOLDER holds the archive.
#   archive     The archive's game hosts and plays under Xvfb.
#   wayland     It does so under weston, and the system's window decorations load.
#   installed   The game from the .deb files does so under Xvfb, and each build then joins the other's server.
set -euo pipefail
walk=$(realpath "$(dirname "$0")/walk.txt")
scratch=$(mktemp -d)

clean_up() {
    local job
    for job in $(jobs -p); do
        kill "$job" || true
    done
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'echo "failed at line $LINENO"; tail -n 20 "$scratch"/*.log' ERR
set -o errtrace
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch SDL_AUDIODRIVER=dummy

mkdir "$scratch/unpacked archive"
tar -C "$scratch/unpacked archive" --strip-components=1 -xf "$2"/breakwater-*.tar.gz
archive="$scratch/unpacked archive/bin"
cd "$scratch"

# await FILE PATTERN prints the first match, once there is one.
await() {
    for _ in {1..600}; do
        grep -s -o -m1 "$2" "$1" && return
        sleep 0.1
    done
    return 1
}

open_screen() {
    Xvfb -displayfd 1 -screen 0 800x500x24 -nolisten tcp -noreset >display 2>xvfb.log &
    DISPLAY=:$(await display '[0-9]\+')
    export DISPLAY
}

# play PROGRAMS OPTION...
play() {
    rm -f last.png
    timeout 300 "$1/breakwater" "${@:2}" --script "$walk" --screenshot last.png 2>game.log
    grep -q 'playing sandbox on harbour' game.log
    # A picture of one colour would be a few kB.
    (($(stat -c %s last.png) > 100000))
    echo "$1/breakwater played: ${*:2}"
}

# play_together SERVER_PROGRAMS CLIENT_PROGRAMS. The clients' build must repeat the server's match to the bit.
play_together() {
    local server address
    rm -f server.log match.replay
    "$1/breakwater-server" --bind 127.0.0.1 --port 0 --record match.replay </dev/null 2>server.log &
    server=$!
    address=$(await server.log 'listening on [0-9.:]*' | cut -d ' ' -f 3)
    timeout 300 "$2/breakwater-bots" --connect "$address" --count 4 --behaviour swim --duration 10
    play "$2" --connect "$address"
    kill $server
    wait $server
    "$2/breakwater-lab" replay verify match.replay
}

open_screen
case $1 in
    archive) play "$archive" --host --port 0 --bots 2 ;;
    wayland)
        weston --backend=x11-backend.so --use-pixman --no-config --socket=wayland --width=800 --height=500 \
            &>weston.log &
        await weston.log 'launching' >/dev/null
        SDL_VIDEODRIVER=wayland WAYLAND_DISPLAY=wayland play "$archive" --host --port 0
        # Check the log: the game exits with 0 even if libdecor cannot load its plugin, or weston hangs up.
        [[ $(<game.log) != *plugin* && $(<game.log) != *error* ]]
        ;;
    installed)
        play /usr/bin --host --port 0 --bots 2
        play_together "$archive" /usr/bin
        play_together /usr/bin "$archive"
        ;;
esac
