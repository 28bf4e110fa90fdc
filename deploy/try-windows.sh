#!/bin/bash
# Follow the README's Windows steps under Wine, on a 1920x1080 screen at 150%. Needs x86-64,
# Wine, micromamba to fetch Windows' Python, and a network.
#
# Usage: deploy/try-windows.sh [PYTEST'S ARGUMENTS]     (`make try-windows` runs this)
# Everything is kept in build/windows, with pictures of the app.
set -euo pipefail

SOURCE=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
readonly WORK=$SOURCE/build/windows
readonly PYTHON=$WORK/python
# Wine's shortcuts keep only the letters of Windows-1252.
export WINE_CHECKOUT="$WORK/Zoë's 100% cards"

# Without a cache, each of hundreds of commands would compile the app again.
unset PYTHONDONTWRITEBYTECODE
export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEPATH="Z:$PYTHON;Z:$PYTHON/Library/bin" LC_ALL=C.UTF-8
# Wine must not ask for Mono or Gecko, wait in its debugger, or add to this computer's own menu.
# NumPy needs Microsoft's C library, which comes with this Python.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b"

need() { command -v "$1" >/dev/null || { echo "$1 is needed. $2" >&2 && exit 1; }; }

install_python() {
    need micromamba "See mamba.readthedocs.io"
    rm -rf "$PYTHON" "$PYTHON.new"
    micromamba create --quiet --yes --root-prefix "$WORK/mamba" --prefix "$PYTHON.new" \
        --platform win-64 --override-channels --channel conda-forge python=3.12
    # The first clashes with Lib. Wine 8 lacks a function for the second, and CopyFile2.
    rm -rf "$PYTHON.new/lib" "$PYTHON.new/DLLs/_wmi.pyd"
    sed -i 's/hasattr(_winapi, "CopyFile2")/False/' "$PYTHON.new/Lib/shutil.py"
    mv "$PYTHON.new" "$PYTHON"
}

start_a_screen() {
    coproc Xvfb -displayfd 1 -screen 0 1920x1080x24 2>/dev/null
    screen=$!
    trap 'wineserver --kill || true; kill "$screen"' EXIT
    read -r -u "${COPROC[0]}" number
    export DISPLAY=:$number
}

copy_the_checkout() {
    mkdir -p "$WINE_CHECKOUT"
    find "$WINE_CHECKOUT" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
    git -C "$SOURCE" ls-files -z --cached --others --exclude-standard |
        tar -C "$SOURCE" --null --ignore-failed-read -T - -c | tar -C "$WINE_CHECKOUT" -x
}

# Wine's Python cannot start unless its streams are a pipe or a device.
in_windows() { (cd "$WINE_CHECKOUT" && wine "$@" </dev/null 2>&1 | cat); }

need wine "make try-windows installs it on Debian"
[[ -d $PYTHON ]] || install_python
copy_the_checkout
start_a_screen
in_windows winecfg -v win10
in_windows reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f
wineserver --wait # The scale is read as Wine starts.
# Wine's own services start with its first program, and would hold that one's pipe open.
wineserver --persistent
wine wineboot </dev/null &>/dev/null

in_windows python run.py --version
(cd "$SOURCE" && "${VENV:-.venv}/bin/pytest" -v tests/under_wine.py)
in_windows python run.py test -q -rsfE "$@"
echo "ok: the commands, the launcher, the window, the inbox and the tests. Pictures are in $WORK"
