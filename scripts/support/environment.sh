# shellcheck shell=bash
# Set-up shared by the scripts here. Source it; once all is in place it needs no network.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
environment=$project/.venv
# shellcheck disable=SC2034
case $(uname) in
MINGW* | MSYS*) programs=$environment/Scripts ;; # Git Bash, on Windows
*) programs=$environment/bin ;;
esac

fail() {
    echo "$*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

has_library() {
    local libraries
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) && [[ $libraries == *"$1"* ]]
}

# Takes Debian's package names. Where it cannot install them, it prints the line that does.
install_packages() {
    [ $# -gt 0 ] || return 0
    local sudo=() names=$* line
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    if has apt-get; then
        line="sudo apt-get install $names"
        if [ "$(id -u)" = 0 ] || { has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; then
            echo "Installing $names"
            ${sudo[@]+"${sudo[@]}"} apt-get update -qq || true
            ${sudo[@]+"${sudo[@]}"} env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends "$@" >/dev/null && return
        fi
    else
        names=${names/libportaudio2/portaudio}
        if has brew; then
            line="brew install $names"
        elif has dnf; then
            line="sudo dnf install $names"
        elif has pacman; then
            line="sudo pacman -S $names"
        else
            line="your package manager, for $names"
        fi
    fi
    echo "Some system packages are missing. Run: $line" >&2
    return 1
}

# On macOS and Windows, sounddevice brings PortAudio along and the system has its own voice.
missing_sound_packages() {
    [ "$(uname)" = Linux ] || return 0
    has_library libportaudio.so || echo libportaudio2
    has espeak-ng || echo espeak-ng
}

# Any will do to run environment.py, which chooses the one to play with.
find_python() {
    local python
    for python in python3 python py python3.13 python3.12 python3.11 python3.14; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    fail "voicegame needs Python 3.11 to 3.14. Install 3.13, then run this again."
}

# Takes the name of an extra, or nothing.
make_environment() {
    local python
    python=$(find_python) || exit
    if [ ! -e "$environment/.made-in" ] && has apt-get; then
        "$python" -c 'import ensurepip' 2>/dev/null || install_packages python3-venv || exit
    fi
    "$python" "$project/scripts/support/environment.py" "${1:-}" || exit
}
