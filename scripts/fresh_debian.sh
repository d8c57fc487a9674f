# shellcheck shell=bash
# Makes a minimal Debian in a folder, and runs commands in it. All of this needs root.
#
# Each command gets mounts and processes of its own, which end with it. The caller never sees those mounts, so
# deleting a system cannot reach into a folder that was lent to it.

# Prints the mirror that this machine's apt uses for Debian itself.
debian_mirror() {
    # shellcheck disable=SC2016 # The field is apt's.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Prints the apt settings that reach the mirror as this machine does.
apt_network_settings() {
    apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until | grep -v ' "";$' || true
    [[ -z ${http_proxy:-} ]] || echo "Acquire::http::Proxy \"$http_proxy\";"
    [[ -z ${https_proxy:-} ]] || echo "Acquire::https::Proxy \"$https_proxy\";"
}

# bootstrap SYSTEM SUITE MIRROR DOWNLOADS installs Debian in the folder SYSTEM, with a user `player` who may sudo.
bootstrap() {
    local system=$1 proxy=${http_proxy:-} secure_proxy=${https_proxy:-}
    [[ -n $proxy ]] || eval "$(apt-config shell proxy Acquire::http::Proxy)"
    [[ -n $secure_proxy ]] || eval "$(apt-config shell secure_proxy Acquire::https::Proxy)"
    mkdir -p "$4"
    http_proxy=$proxy https_proxy=$secure_proxy unshare --mount --pid --fork --kill-child --mount-proc \
        debootstrap --variant=minbase --include=sudo,ccache --force-check-gpg --cache-dir="$4" "$2" "$system" "$3" \
        >"$system.log" 2>&1 || fail 1 "debootstrap failed: $(tail -n 5 "$system.log")"

    apt_network_settings >"$system/etc/apt/apt.conf.d/90network"
    # A proxy that opens HTTPS needs the certificates that this machine's owner has added.
    [[ ! -d /usr/local/share/ca-certificates ]] || cp -rL /usr/local/share/ca-certificates "$system/usr/local/share"
    echo "127.0.0.1 localhost $HOSTNAME" >"$system/etc/hosts"
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/throwaway"
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/player"
    # Exit code 101 from policy-rc.d keeps packages from starting services.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$system/usr/sbin/policy-rc.d"
    chroot "$system" useradd --create-home player
}

# enter SYSTEM USER [OPTION...] -- COMMAND...
#   --lend FOLDER PLACE   Show a folder of this machine's at that place.
#   --offline             Give it no network but a loopback of its own.
enter() {
    local namespaces=(--mount --pid --ipc)
    [[ " $* " != *" --offline "* ]] || namespaces+=(--net)
    unshare "${namespaces[@]}" --propagation private --fork --kill-child \
        bash -euc "$(declare -f become_system); become_system \"\$@\"" enter "$@" </dev/null
}

# The half of `enter` that runs inside the new namespaces.
become_system() {
    local system=$1 user=$2
    shift 2
    mount --bind "$system" "$system"
    mount -t proc proc "$system/proc"
    mount -t sysfs -o ro sysfs "$system/sys"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$system/dev/pts"
    mount -t tmpfs tmpfs "$system/dev/shm"
    while [[ $1 != -- ]]; do
        if [[ $1 == --offline ]]; then
            ip link set lo up
            shift
        else
            mkdir -p "$system$3"
            mount --bind "$2" "$system$3"
            shift 3
        fi
    done
    shift
    # Unlike chroot, pivot_root leaves programs free to make namespaces of their own, as some tests do.
    cd "$system" || exit
    pivot_root . mnt
    umount --lazy /mnt
    env --ignore-environment PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 runuser --user "$user" -- "$@"
}
