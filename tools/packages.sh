# shellcheck shell=bash
# The Debian packages that the other scripts need, and a function that installs the missing ones.
# shellcheck disable=SC2034 # The scripts that source this file use the lists.

build_packages=(g++ cmake make ninja-build libsfml-dev nlohmann-json3-dev libcli11-dev libfmt-dev libpugixml-dev zlib1g-dev
    libzstd-dev libzip-dev libpng-dev libssl-dev libgl-dev libx11-dev libxrandr-dev fonts-inter fonts-league-spartan)
play_packages=(libgl1-mesa-dri)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xauth xdotool x11-xkb-utils x11-xserver-utils
    python3-jsonschema fonts-dejavu-core)
lint_packages=(git clang-19 clang-format-19 clang-tidy-19 clang-tools-19 libc++-19-dev libc++abi-19-dev
    shellcheck mypy flake8 python3-numpy python3-pil python3-typeshed gettext)
web_packages=(dpkg-dev webp gettext python3)
platform_packages=(g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64)

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. If the build fails, install your system's: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Debian's Emscripten is too old for C++20's ranges, so this takes conda-forge's, unless there is one already.
need_emscripten() {
    command -v em++ >/dev/null && return
    local prefix=$PWD/build/emscripten
    if [[ ! -d $prefix ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "Emscripten 4 is missing. Put its em++ on the PATH, or install micromamba, which fetches it." >&2
            return 1
        fi
        echo "Installing Emscripten from conda-forge in $prefix (2 GB)" >&2
        micromamba create -y -q -p "$prefix" -c conda-forge emscripten=4.0.9 >&2
    fi
    PATH+=:$prefix/bin
    export CONDA_PREFIX=$prefix
}
