#!/bin/sh
# Install the system packages that `make run` and `make test` need. If that would take a password,
# print the command for the user to run instead.
set -eu

window="libgl1 libegl1 libgl1-mesa-dri libmtdev1 libx11-6 libxext6 libxrender1"
case "$1" in
python)
    python=${PYTHON:-python3}
    if ! "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))'; then
        echo "Python 3.11 to 3.14 is needed. Name one: make run PYTHON=python3.12" >&2
        exit 1
    fi
    "$python" -c 'import ensurepip' 2>/dev/null && exit 0
    wanted="python3-venv"
    ;;
gpio)
    # Only Raspberry Pi OS packages lgpio, and the venv ($2) must be let see it there.
    command -v raspi-config >/dev/null || exit 0
    sed -i 's/^\(include-system-site-packages = \)false/\1true/' "$2/pyvenv.cfg"
    if [ "$(readlink -f "$2/bin/python")" != "$(readlink -f /usr/bin/python3)" ]; then
        echo "GPIO needs the system's own Python: make clean run PYTHON=/usr/bin/python3" >&2
    fi
    wanted="python3-lgpio"
    ;;
run) wanted=$window ;;
test) wanted="$window xvfb xdotool strace libnfc-bin shellcheck systemd g++ espeak-ng chromium" ;;
windows) wanted="$window xvfb xdotool wine wine64" ;;
esac

# Kivy's wheels for macOS and Windows bring all that they need.
[ "$(uname)" = Linux ] || exit 0

if ! command -v dpkg-query >/dev/null; then
    libraries=$(PATH="$PATH:/sbin" ldconfig -p 2>/dev/null || true)
    for library in libGL.so.1 libEGL.so.1 libmtdev.so.1; do
        case "$libraries" in *"$library"*) continue ;; esac
        echo "$library is missing. On Fedora: sudo dnf install mesa-libGL mesa-libEGL mtdev" >&2
        echo "On Arch: sudo pacman -S mesa mtdev" >&2
        break
    done
    exit 0
fi

missing=
for package in $wanted; do
    # Ubuntu and Debian add t64 to the names of some libraries.
    dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ]; then
    as_root=
elif sudo -n true 2>/dev/null; then
    as_root=sudo
else
    echo "Some system packages are missing. Run this, and then try again:" >&2
    echo "    sudo apt-get update && sudo apt-get install -y$missing" >&2
    exit 1
fi
echo "Installing$missing"
$as_root apt-get update -qq
# $missing is a list of packages, so it is left unquoted to be split into words.
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
