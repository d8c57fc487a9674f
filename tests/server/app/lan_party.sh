#!/usr/bin/env bash
# Usage: lan_party.sh FOLDER_OF_PROGRAMS
#
# Three machines on a switch, as network namespaces on a bridge. The bridge is in a namespace of its own, so no packet
# reaches a real network. Exits 77, a skip, where namespaces cannot be made.
set -euo pipefail
programs=$(cd "$1" && pwd)
PATH=$PATH:/usr/sbin:/sbin

if [[ ${2:-} != --isolated ]]; then
    isolate=(unshare --net)
    ((EUID == 0)) || isolate+=(--map-root-user)
    if ! "${isolate[@]}" ip link add switch type bridge; then
        echo "skipped: needs iproute2, and the right to make network namespaces"
        exit 77
    fi
    exec "${isolate[@]}" "$0" "$programs" --isolated
fi

scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch XDG_CACHE_HOME=$scratch XDG_CONFIG_HOME=$scratch BREAKWATER_PASSWORD=party
declare -A machines

fail() {
    echo "failed: $1"
    tail -n 20 "$scratch"/*.txt
    exit 1
}

# on MACHINE COMMAND...
on() {
    nsenter --net --target "${machines[$1]}" "${@:2}"
}

# add_machine NAME ADDRESS...
add_machine() {
    local address
    unshare --net sleep 120 &
    machines[$1]=$!
    while [[ $(readlink /proc/$!/ns/net) == "$(readlink /proc/$$/ns/net)" ]]; do sleep 0.01; done
    ip link add "$1" master switch up type veth peer name lan netns $!
    for address in "${@:2}"; do on "$1" ip address add "$address" dev lan; done
    on "$1" ip link set lan up
    on "$1" ip link set lo up
}

# serve NAME FLAG...
serve() {
    nsenter --net --target "${machines[host]}" "$programs/breakwater-server" --name "$1" --duration 100 "${@:2}" \
        </dev/null 2>"$scratch/$1.txt" &
    until grep -qs 'listening on' "$scratch/$1.txt"; do
        kill -0 $! || fail "the server $1 did not start"
        sleep 0.02
    done
}

# The laptop hears the host on two subnets, and its default route is through a second interface that leads nowhere.
ip link add switch up type bridge
add_machine host 192.0.2.1/24 198.51.100.1/24
add_machine laptop 192.0.2.2/24 198.51.100.2/24
add_machine friend 192.0.2.3/24
ip link add nowhere up type veth peer name wifi netns "${machines[laptop]}"
on laptop ip address add 203.0.113.2/24 dev wifi
on laptop ip link set wifi up
on laptop ip route add default dev wifi

{ echo "// A map that only the host has."; cat "$programs/../share/breakwater/maps/pier.map"; } >"$scratch/private.map"
serve Party --map "$scratch/private.map"
serve Annex --map pier --port 27020 --bind 192.0.2.1
grep -q -- '--connect 192.0.2.1:27015' "$scratch/Party.txt" || fail "the server did not show its address"

on laptop "$programs/breakwater" --list >"$scratch/list.txt"
[[ $(grep -c Party "$scratch/list.txt") == 1 && $(grep -c Annex "$scratch/list.txt") == 1 ]] ||
    fail "each server should be listed once"
found=$(grep Party "$scratch/list.txt" | grep -oE '[0-9.]+:27015')

on friend "$programs/breakwater-bots" --connect 192.0.2.1 --count 1 --duration 3 --json >"$scratch/friend.txt" &
friend=$!
on laptop "$programs/breakwater-bots" --connect "$found" --count 1 --duration 1 --json >"$scratch/laptop.txt" ||
    fail "the laptop could not play at $found"
on friend timeout 10 "$programs/breakwater-bots" --connect 192.0.2.1:27020 --count 64 --duration 0.1 --no-predict \
    >"$scratch/crowd.txt" || fail "64 players from one address did not join within 10 s"
wait $friend || fail "the friend could not play"
for player in laptop friend; do
    grep -q '"others_seen": *1' "$scratch/$player.txt" || fail "the $player did not see the other player"
done

grep -qrs 'only the host has' "$scratch/breakwater" || fail "the map was not downloaded"

if on friend "$programs/breakwater-bots" --connect nowhere.invalid 2>"$scratch/name.txt" ||
    ! grep -q nowhere.invalid "$scratch/name.txt"; then
    fail "a name that does not resolve should be an error that names it"
fi
echo passed
