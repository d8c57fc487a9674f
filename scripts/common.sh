# shellcheck shell=bash
# What the scripts share: the packages that each job needs, installing them, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    printf '==> %s\n' "$*" >&2
}

# fail CODE MESSAGE
fail() {
    printf '%s: %s\n' "${0##*/}" "$2" >&2
    exit "$1"
}

# check_choices NOUN CHOSEN KNOWN fails unless each name in the first comma-separated list is in the second.
check_choices() {
    local name
    for name in ${2//,/ }; do
        [[ ,$3, == *,$name,* ]] || fail 2 "there is no $1 '$name': choose from $3"
    done
}

# stage COMMAND... runs it, and says how long it took.
stage() {
    local started=$SECONDS
    say "Stage: $*"
    "$@"
    say "$1 took $((SECONDS - started)) s"
}

# Prints the comment at the top of the running script.
print_help() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

# Prints which clang-tidy to use: 22 if the system offers it, as it skips libraries' headers and is 3 times as quick.
clang_tidy() {
    if command -v clang-tidy-22 >/dev/null || apt-cache show clang-tidy-22 >/dev/null 2>&1; then
        echo clang-tidy-22
    else
        echo clang-tidy-19
    fi
}

# Prints the Debian packages of each named group.
packages_of() {
    local group
    for group in "$@"; do
        case $group in
            server)
                echo g++ cmake ninja-build pkgconf libenet-dev libflatbuffers-dev flatbuffers-compiler libspdlog-dev \
                    libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libhwy-dev libzstd-dev libxxhash-dev \
                    libsodium-dev libboost-dev prometheus-cpp-dev
                ;;
            client)
                echo libsdl2-dev libsdl2-mixer-dev libepoxy-dev libglm-dev libimgui-dev libstb-dev libgl1-mesa-dri \
                    libqrencode-dev fonts-dejavu-core
                ;;
            tests) echo ccache libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libcpp-httplib-dev ;;
            shaders) echo glslang-tools ;;
            test-tools) echo xvfb xdotool x11-xkb-utils iproute2 qstat rcon locales-all ;;
            packaging) echo dpkg-dev file patchelf ;;
            debootstrap) echo debootstrap debian-archive-keyring iproute2 ;;
            screen) echo xvfb xauth xdotool ;;
            archive) echo libsdl2-2.0-0 libgl1 ;;
            wayland) echo weston libegl1 libdecor-0-plugin-1-cairo ;;
            tables) echo jq ;;
            quake3) echo openarena-server iproute2 gcc libc6-dev python3 ;;
            clang) echo clang-19 libclang-rt-19-dev ;;
            lint) echo clang-format-19 "$(clang_tidy)" shellcheck ;;
            web) echo libglm-dev libfast-float-dev ccache ;;
            emscripten) echo emscripten ;;
            node) echo nodejs npm ;;
            browser) echo chromium iproute2 fonts-dejavu-core ;;
            proxy) echo nginx openssl ;;
            cross) echo g++-aarch64-linux-gnu qemu-user ;;
        esac
    done
}

# Installs what is missing of the named groups. It never prompts, apart from sudo's password on a terminal.
install_packages() {
    local package missing=() sudo=()
    if ! command -v apt-get >/dev/null; then
        say "There is no apt here. If the build fails, install your system's: $(packages_of "$@" | xargs)"
        return
    fi
    for package in $(packages_of "$@"); do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing ${missing[*]}"
    if ((EUID != 0)); then
        sudo=(sudo)
        [[ -t 0 ]] || sudo+=(-n)
        "${sudo[@]}" true || fail 1 "cannot become root. As root, run: apt-get install ${missing[*]}"
    fi
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=600
        -o Acquire::Retries=3)
    "${apt[@]}" update >&2 </dev/null || say "Some package lists are out of date"
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2 </dev/null ||
        fail 1 "could not install: ${missing[*]}"
}

# configure PRESET [CMAKE_OPTION...]. Only warnings and errors are shown.
configure() {
    cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null
}

# build PRESET [TARGET...]. One job for each core, or CMAKE_BUILD_PARALLEL_LEVEL.
build() {
    cmake --build "$root/build/$1" --parallel "$(job_count)" --target "${@:2}" >&2
}

job_count() {
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

# build_programs ON|OFF, with or without the windowed client.
build_programs() {
    local groups=(server)
    [[ $1 == OFF ]] || groups+=(client)
    install_packages "${groups[@]}"
    say "Building"
    configure release -DBREAKWATER_CLIENT="$1" -DBREAKWATER_TESTS=OFF
    build release programs
}

# run_tests PRESET [CTEST_OPTION...]. It ends with a count of passes, skips and failures.
run_tests() {
    local results=$root/build/$1/results.xml code=0 passed skipped failed
    rm -f "$results"
    ctest --test-dir "$root/build/$1" --parallel "$(job_count)" --output-on-failure --no-tests=error --progress \
        --output-junit "$results" "${@:2}" || code=1
    [[ -f $results ]] || return 1
    passed=$(grep -c '<testcase .*status="run"' "$results" || true)
    failed=$(grep -c '<testcase .*status="fail"' "$results" || true)
    skipped=$(($(grep -c '<testcase ' "$results" || true) - passed - failed))
    echo "$passed passed, $skipped skipped, $failed failed"
    return $code
}
