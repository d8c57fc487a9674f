#!/usr/bin/env bash
# Usage: joins_soak.sh PROGRAM_FOLDER [ROUNDS]
#
# Shows whether a real server's memory levels off over many joins, at little cost in CPU. In each round 64 bots that
# simulate nothing join, play for a moment and leave. The map changes every 10 rounds. Default: 640 rounds
set -euo pipefail
source "$(dirname "$0")/../../scripts/common.sh"

programs=$1 rounds=${2:-640}
bots=64 rounds_per_match=10 rounds_per_line=80
maps=(harbour pier)

work=$(mktemp -d)
unset BREAKWATER_PASSWORD BREAKWATER_RCON_PASSWORD AGONES_SDK_HTTP_PORT NOTIFY_SOCKET
mkfifo "$work/console"
exec {console}<>"$work/console"
"$programs/breakwater-server" --bind 127.0.0.1 --port 0 --max-players $((3 * bots)) --data-dir "$work" \
    <"$work/console" >/dev/null 2>"$work/log" &
server=$!
trap 'kill $server; wait; rm -rf "$work"' EXIT

until grep -qs 'listening on' "$work/log"; do
    ((SECONDS < 30)) || fail 1 "the server did not start"
    sleep 0.2
done
address=$(sed -n 's/.*listening on //p' "$work/log")

echo " joins  resident kB"
for ((round = 1; round <= rounds; round++)); do
    "$programs/breakwater-bots" --connect "$address" --count $bots --no-predict --behaviour load --duration 0.05 \
        >/dev/null 2>"$work/bots.log" || fail 1 "$(cat "$work/bots.log")"
    if ((round % rounds_per_line == 0)); then
        printf '%6d %12d\n' $((round * bots)) "$(awk '$1 == "VmRSS:" { print $2 }' "/proc/$server/status")"
    fi
    if ((round % rounds_per_match == 0)); then
        echo "map ${maps[round / rounds_per_match % ${#maps[@]}]}" >&"$console"
    fi
done
