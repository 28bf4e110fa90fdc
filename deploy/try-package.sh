#!/bin/bash
# Check that the package works outside the checkout, and that its pins exist for a Pi.
# It tries the last commit. Needs git and a network. PYTHON names the interpreter.
set -euo pipefail

SOURCE=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
python=$(command -v "${PYTHON:-python3}")
[[ $python == /* ]] || python=$PWD/$python

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH
export COMPANION_DATA=$work/data COMPANION_CONFIG=$work/config.toml KIVY_HOME=$work/kivy

git clone --quiet "$SOURCE" clone
readonly PINS=clone/deploy/requirements.txt
readonly DRAW_A_HAND='
from PIL import Image
from companion.base.cards import parse_cards
from hw.sim.drawing.table import Pose, photo_of
poses = [Pose(x, 360, 240) for x in (130, 320, 510, 700, 1130)]
Image.fromarray(photo_of([*zip(parse_cards("5H 5S 5D JC 5C"), poses)])).save("hand.jpg")'

installs_and_runs() {
    local venv=$1 package=$2 site file
    "$python" -m venv "$venv"
    "$venv/bin/pip" install --quiet --constraint "$PINS" "$package"
    "$venv/bin/companion" demo euchre --fast | grep "Won by"
    "$venv/bin/companion" count 5H 5S 5D JC 5C | grep -w 29
    "$venv/bin/python" -c "$DRAW_A_HAND"
    "$venv/bin/companion" count --photo hand.jpg | grep -w 29
    site=$("$venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    git -C clone ls-files companion hw ui | while read -r file; do
        [[ -e $site/$file ]] || { echo "$file was left out of the package" >&2 && exit 1; }
    done
    echo "ok: installed from $venv, with every file"
}

resolves_for_a_pi() {
    local version=$1 glibc platforms=(--platform manylinux2014_aarch64)
    for glibc in {17..36}; do # Bookworm has glibc 2.36.
        platforms+=(--platform "manylinux_2_${glibc}_aarch64")
    done
    builder/bin/pip download --quiet --only-binary :all: "${platforms[@]}" \
        --python-version "$version" --dest "pi-$version" --requirement "$PINS"
    # The installer installs only the pinned packages, so every dependency must be pinned too.
    local wheels=("pi-$version"/*.whl)
    if ((${#wheels[@]} != $(grep -v win32 "$PINS" | grep -c '^[^#;]*=='))); then
        echo "Something is needed that is not pinned, among: ${wheels[*]##*/}" >&2
        exit 1
    fi
    echo "ok: ${#wheels[@]} pins have wheels for aarch64 and Python $version"
}

"$python" -m venv builder
builder/bin/pip wheel --quiet --no-deps --wheel-dir dist ./clone
installs_and_runs wheel dist/*.whl
installs_and_runs git "git+file://${SOURCE// /%20}"
resolves_for_a_pi 3.11
resolves_for_a_pi 3.13
