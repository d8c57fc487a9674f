#!/usr/bin/env bash
# Usage: on_lan.sh FOLDER_OF_PROGRAMS FILE.ts [ARGUMENT...]
#
# Runs a script of this folder on a guest's machine, which a cable joins to a host's. Both are network namespaces, so
# no packet reaches a real network, and the browser does not give the page the trust that it gives localhost. Exits 77,
# a skip, where namespaces cannot be made.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$PATH:/usr/sbin:/sbin

if [[ -z ${BREAKWATER_PROGRAMS:-} ]]; then
    isolate=(unshare --net)
    ((EUID == 0)) || isolate+=(--map-root-user)
    if ! "${isolate[@]}" ip link add lan type veth peer name host; then
        echo "skipped: needs iproute2, and the right to make network namespaces"
        exit 77
    fi
    BREAKWATER_PROGRAMS=$(realpath "$1") exec "${isolate[@]}" "$0" "$@"
fi

scratch=$(mktemp -d)
unshare --net sleep 1200 &
host=$!
trap 'kill $host; rm -rf "$scratch"' EXIT
while [[ $(readlink /proc/$host/ns/net) == "$(readlink /proc/$$/ns/net)" ]]; do sleep 0.01; done

# Chromium abandons a request when the network changes. So the link gets no IPv6 address, which would come a second or
# two late, and nothing starts until it is up.
ip link add lan type veth peer name lan netns $host
ip link set lan addrgenmode none
ip link set lan up
ip link set lo up
ip address add 192.0.2.2/24 dev lan
ip address add 192.0.2.3/24 dev lan
nsenter --net --target $host ip -batch - <<<$'address add 192.0.2.1/24 dev lan\nlink set lan up\nlink set lo up'
until [[ $(ip link show lan) == *"state UP"* ]]; do sleep 0.01; done

"$root/node_modules/.bin/esbuild" "$2" --bundle --platform=node --format=esm --packages=external --sourcemap=inline \
    --log-level=warning --outfile="$scratch/script.mjs"
ln -s "$root/node_modules" "$scratch"
export BREAKWATER_HOST_MACHINE=$host BREAKWATER_ROOT=$root BREAKWATER_SCRATCH=$scratch
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_CACHE_HOME=$scratch
node --enable-source-maps --test-reporter=spec "$scratch/script.mjs" "${@:3}"
