"""What lets an upgrade go on, and how it is undone. `make try-install` tests whole upgrades."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the appliance is Linux")


@pytest.fixture
def games(data):
    data.mkdir()
    return Path(shutil.copy(ROOT / "tests/fixtures/version-1.sqlite3", data / "games.sqlite3"))


def this_version_opens_the_games():
    script = """
        source deploy/lib/release.sh
        as_account() { "$0" -m ui.cli.main "${@:2}"; }
        opens_games release
    """
    done = subprocess.run(["bash", "-c", script, sys.executable], cwd=ROOT, capture_output=True)
    return done.returncode == 0, done.stderr.decode()


def test_games_of_the_first_release_do(games):
    assert this_version_opens_the_games() == (True, "")


def test_damaged_games_do(games):
    games.write_bytes(games.read_bytes()[:-4096])
    opens, complaint = this_version_opens_the_games()
    assert opens
    assert "damaged" in complaint


def test_games_of_a_later_release_do_not(games):
    with closing(sqlite3.connect(games)) as database:
        database.execute("PRAGMA user_version = 99")
    opens, complaint = this_version_opens_the_games()
    assert not opens
    assert "newer" in complaint


def test_going_back_to_a_version_without_the_board_takes_its_units_away(tmp_path):
    new, old = tmp_path / "new/system", tmp_path / "old/system"
    shutil.copytree(ROOT / "deploy/system", new)
    shutil.copytree(new, old, ignore=shutil.ignore_patterns("*-board.*", "*-wifi.*"))
    paths = (ROOT / "deploy/lib/common.sh").read_text()
    (tmp_path / "common.sh").write_text(re.sub(r"(?<=[=\[])/", f"{tmp_path}/", paths))
    script = """
        set -eu
        source "$0/common.sh"
        source deploy/lib/release.sh
        systemd_is_running() { false; }
        sync() { true; }
        for path in "$PREFIX" "${!SYSTEM_FILES[@]}"; do [[ $path == "$0"/* ]] || exit 1; done
        mkdir -p "$PREFIX"
        for version in new old; do
            activate "$0/$version"
            echo $(basename "$(readlink "$CURRENT")") $(ls "$UNITS")
        done
    """
    said = subprocess.check_output(["bash", "-c", script, tmp_path], cwd=ROOT, text=True)
    after_upgrade, after_going_back = (set(line.split()) for line in said.splitlines())
    assert after_upgrade == {"new", *(unit.name for unit in new.glob("table-companion*"))}
    assert after_going_back == {"old", "table-companion.service"}
