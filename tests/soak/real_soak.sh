#!/usr/bin/env bash
# Usage: real_soak.sh PROGRAM_FOLDER MINUTES
#
# The real half of scripts/soak. Eight processes of eight bots play. Every 5 s one of them is replaced, after SIGTERM
# and SIGKILL in turn. The map changes every 20 s, so each minute plays the same three, and minutes can be compared.
set -euo pipefail
source "$(dirname "$0")/../../scripts/common.sh"

programs=$1 minutes=$2
group_count=8 group_size=8 turns_per_minute=12 turn_seconds=5 turns_per_match=4
places=96 # Killed bots keep their places until they time out.
allowed_growth_kb=1024
behaviours=(wander swim fight)

work=$(mktemp -d)
export XDG_CACHE_HOME=$work/cache XDG_DATA_HOME=$work/data
unset BREAKWATER_PASSWORD BREAKWATER_RCON_PASSWORD AGONES_SDK_HTTP_PORT NOTIFY_SOCKET
clean_up() {
    local code=$?
    jobs -pr | xargs -r kill -KILL
    wait 2>/dev/null
    if ((code == 0)); then rm -rf "$work"; else say "The logs are in $work"; fi
}
trap clean_up EXIT

# wait_until WHAT COMMAND...
wait_until() {
    local deadline=$((SECONDS + 30))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail 1 "waited in vain for $1"
        sleep 0.2
    done
}

start_server() {
    mkfifo "$work/console"
    exec {console}<>"$work/console"
    "$programs/breakwater-server" --bind 127.0.0.1 --port 0 --max-players $places --stats "$work/stats.json" \
        <"$work/console" >"$work/replies" 2>"$work/server.log" &
    server=$!
    wait_until "the server to listen" grep -qs 'listening on' "$work/server.log"
    address=$(sed -n 's/.*listening on //p' "$work/server.log")
}

count_replies() {
    grep -c ' players, ' "$work/replies" || true
}

has_more_replies_than() {
    (($(count_replies) > $1))
}

player_count() {
    local before
    before=$(count_replies)
    echo status >&"$console"
    wait_until "the server to answer" has_more_replies_than "$before"
    grep ' players, ' "$work/replies" | tail -1 | cut -d' ' -f1
}

has_players() {
    [[ $(player_count) == "$1" ]]
}

server_figure() {
    awk -v key="$1:" '$1 == key { print $2 }' "/proc/$server/status"
}

# start_group PLACE NUMBER
start_group() {
    "$programs/breakwater-bots" --connect "$address" --count $group_size --name "group$2" --seed "$2" \
        --behaviour "${behaviours[$2 % ${#behaviours[@]}]}" >/dev/null 2>>"$work/bots.log" &
    groups[$1]=$!
}

# end_group PLACE SIGNAL
end_group() {
    local code=0
    kill "-$2" "${groups[$1]}" || fail 1 "a group of bots ended by itself"
    wait "${groups[$1]}" 2>/dev/null || code=$?
    [[ $2 == KILL || $code == 0 ]] || fail 1 "a bot was refused or dropped"
}

change_map() {
    case $(($1 % 3)) in
        0) echo "map pier brawl" ;;
        1)
            # No bot has this map, so each downloads it.
            { cat "$root/assets/maps/harbour.map" && echo "// $1"; } >"$work/edited.map"
            echo "map \"$work/edited.map\" race"
            ;;
        2) echo "map harbour sandbox" ;;
    esac >&"$console"
}

play_minute() {
    local turn place signals=(TERM KILL) lowest=$((1 << 40)) highest=0 resident descriptors
    for ((turn = ($1 - 1) * turns_per_minute; turn < $1 * turns_per_minute; ++turn)); do
        ((turn % turns_per_match != 0)) || change_map $((turn / turns_per_match))
        sleep $turn_seconds
        resident=$(server_figure VmRSS)
        lowest=$((resident < lowest ? resident : lowest)) highest=$((resident > highest ? resident : highest))
        # The first group stays from start to end.
        place=$((1 + turn % (group_count - 1)))
        end_group $place "${signals[turn % 2]}"
        start_group $place $((group_count + turn))
    done
    peaks[$1]=$highest
    descriptors=("/proc/$server/fd"/*)
    printf '%6d %12d %12d %11d %7d %7d %6d %18d\n' "$1" "$lowest" "$highest" ${#descriptors[@]} \
        "$(server_figure Threads)" "$(player_count)" "$(grep -c ' joined from ' "$work/server.log")" \
        "$(awk '$1 == "VmRSS:" { print $2 }' "/proc/${groups[0]}/status")"
}

fill_and_empty() {
    "$programs/breakwater-bots" --connect "$address" --count $places --no-predict >/dev/null 2>>"$work/bots.log" &
    groups[0]=$!
    wait_until "all $places places to be taken" has_players $places
    "$programs/breakwater-bots" --connect "$address" --duration 1 2>"$work/one_more.log" || true
    grep -q 'the server is full' "$work/one_more.log" || fail 1 "one more than $places was not told that it is full"
    end_group 0 TERM
    wait_until "the server to empty again" has_players 0
}

# highest_peak FIRST_MINUTE LAST_MINUTE
highest_peak() {
    printf '%s\n' "${peaks[@]:$1:$2-$1+1}" | sort -n | tail -1
}

groups=() peaks=()
start_server
for ((group = 0; group < group_count; ++group)); do
    start_group $group $group
done
wait_until "the bots to join" has_players $((group_count * group_size))
echo "minute lowest RSS kB highest RSS kB descriptors threads players joins first group's RSS kB"
for ((minute = 1; minute <= minutes; ++minute)); do
    play_minute $minute
done

sleep $turn_seconds
for ((group = 0; group < group_count; ++group)); do
    end_group $group TERM
done
wait_until "the server to empty" has_players 0
fill_and_empty
echo "The server emptied, took $places players, refused one more, and emptied again."
! grep '^error' "$work/replies" || fail 1 "a command failed"
! grep -v ' joined ' "$work/bots.log" || fail 1 "a bot complained"
echo quit >&"$console"
wait "$server" || fail 1 "the server did not stop cleanly"

half=$(((minutes + 1) / 2))
growth=$(($(highest_peak 1 "$minutes") - $(highest_peak 1 $half)))
echo "After minute $half, the server's highest RSS grew by $growth kB."
((growth <= allowed_growth_kb)) || fail 1 "that is over $allowed_growth_kb kB"
