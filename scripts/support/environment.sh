# shellcheck shell=bash
# Set-up shared by the scripts here. Source it; once all is in place it needs no network.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
environment=$project/.venv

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

# The newest Pythons get the speech packages last, so they are tried last.
find_python() {
    local python
    for python in python3.13 python3.12 python3.11 python3 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    fail "voicegame needs Python 3.11 or later. Install it, then run this again."
}

pip_install() {
    "$environment/bin/python" -m pip install --quiet --disable-pip-version-check --prefer-binary \
        --editable "$1"
}

# Takes the name of an extra, or nothing. A stamp is written last, so an interrupted run starts over.
make_environment() {
    local extra=${1:-} python wanted stamp=$environment/.ready-${1:-play}
    wanted="$project $(cksum <"$project/pyproject.toml")"
    if "$environment/bin/python" -c '' 2>/dev/null && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    if ! "$environment/bin/python" -c 'import pip' 2>/dev/null ||
        [ "$(cat "$environment/.made-in" 2>/dev/null)" != "$project" ]; then
        python=$(find_python) || exit
        "$python" -c 'import ensurepip' 2>/dev/null || install_packages python3-venv || exit
        "$python" -m venv --clear "$environment" || fail "Could not make $environment."
        echo "$project" >"$environment/.made-in"
    fi
    echo "Installing voicegame's Python packages. The first time takes a few minutes."
    pip_install "$project${extra:+[$extra]}" ||
        fail "The Python packages could not be installed. Check the internet connection, then run this again."
    pip_install "${project}[piper]" 2>/dev/null ||
        echo "Piper does not install here, so the host will use this computer's own voice."
    # pip does not compile an editable package, which would slow the first game's start.
    "$environment/bin/python" -m compileall -q "$project/voicegame"
    echo "$wanted" >"$stamp"
}
