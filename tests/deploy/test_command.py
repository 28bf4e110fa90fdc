"""Who each command runs as on an installed table, with a fake sudo, setpriv and systemd."""

import subprocess
import sys
from pathlib import Path

import pytest

WRAPPER = Path(__file__).parents[2] / "deploy/system/companion"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the appliance is Linux")


@pytest.fixture
def companion(stand_in, tmp_path):
    """Run the command as ann, in her home folder, and give the lines that the fakes print."""
    text = WRAPPER.read_text()
    for real, fake in {
        "/opt/table-companion/current/bin/companion": "program",
        "/opt/table-companion/voice": "voice",
        "/usr/local/bin/companion": "companion",
        "/var/cache/table-companion": "cache",
        "/run/systemd/system": ".",
        "/var/lib/table-companion": "data",
    }.items():
        text = text.replace(real, str(tmp_path / fake))
    (tmp_path / "companion").write_text(text)
    (tmp_path / "companion").chmod(0o755)
    (tmp_path / "cache").mkdir()
    (tmp_path / "home").mkdir()

    stand_in("id", "echo $WHO")
    stand_in("sudo", 'shift; WHO=root exec "$@"')
    stand_in(
        "setpriv",
        'case "$*" in *dac_read_search*) echo "may read any file" ;; esac\n'
        'export WHO=$2; until [ -x "$1" ]; do shift; done; exec "$@"',
    )
    stand_in(
        "systemctl", "case $1 in show) echo $STATE ;; start | stop | try-restart) echo $1 ;; esac"
    )
    stand_in("program", 'echo "$WHO in ${PWD##*/}: $*"; exit $STATUS')

    def run(*arguments, state="active", status=0):
        settings = {"PATH": str(tmp_path), "WHO": "ann", "STATE": state, "STATUS": str(status)}
        command = [tmp_path / "companion", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path / "home", env=settings, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        return done.stdout.splitlines()

    return run


@pytest.mark.parametrize("command", ["backup", "export", "board", "say"])
def test_what_only_reads_the_games_runs_as_the_caller_beside_the_app(companion, command):
    assert companion(command, "my games") == [f"ann in home: {command} my games"]


@pytest.mark.parametrize("command", ["restore", "import"])
@pytest.mark.parametrize("state", ["active", "activating", "failed"])
@pytest.mark.parametrize("status", [0, 1])
def test_a_writer_reads_the_callers_file_while_the_app_is_closed(companion, command, state, status):
    assert companion(command, "my games", state=state, status=status) == [
        "stop",
        "may read any file",
        f"companion in home: {command} my games",
        "start",
    ]


@pytest.mark.parametrize(("grep", "stops"), [("exit 0", False), ("exit 1", True)])
def test_an_import_closes_the_app_only_if_its_inbox_is_not_open(
    companion, stand_in, tmp_path, grep, stops
):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/board-inbox").touch()
    stand_in("grep", grep)
    assert ("stop" in companion("import", "my games", state="running")) == stops


def test_an_app_that_was_stopped_is_not_started(companion):
    assert "start" not in companion("restore", "games", state="inactive")


def test_asking_for_help_closes_nothing(companion):
    assert companion("restore", "--help") == ["ann in home: restore --help"]


def test_root_fetches_the_voice_and_only_a_new_one_restarts_the_app(companion, stand_in):
    fetch = '[ -e "$COMPANION_VOICE" ] || : > "$COMPANION_VOICE"'
    stand_in("program", f'echo "$WHO $(umask)"; [ $STATUS = 0 ] || exit 1; {fetch}')
    assert companion("voice", status=1) == ["root 0022"]
    assert companion("voice") == ["root 0022", "try-restart"]
    assert companion("voice") == ["root 0022"]


def test_the_doctor_has_only_the_rights_of_the_app(companion):
    assert companion("doctor") == ["companion in cache: doctor"]
