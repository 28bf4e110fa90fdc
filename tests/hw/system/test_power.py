"""Every test here has only a stand-in on its PATH, so the real systemctl cannot be found."""

import subprocess
import sys

import pytest

from hw.system import programs

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")


@pytest.fixture(autouse=True)
def systemctl(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def stand_in(script):
        program = tmp_path / "systemctl"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    return stand_in


@pytest.mark.parametrize(
    ("wish", "verb"), [(programs.shut_down, "poweroff"), (programs.restart, "reboot")]
)
def test_systemd_is_asked_and_told_not_to_prompt(systemctl, tmp_path, wish, verb):
    systemctl(f'echo "$@" > "{tmp_path}/asked"')
    assert wish() is None
    assert (tmp_path / "asked").read_text() == f"--no-ask-password {verb}\n"


@pytest.mark.parametrize(
    "complaint",
    ["Call to PowerOff failed: Access denied", "Interactive authentication required."],
)
def test_a_missing_permission_is_named(systemctl, caplog, complaint):
    systemctl(f"echo '{complaint}' >&2; exit 1")
    assert programs.shut_down() == "Table Companion is not allowed to shut down"
    assert complaint in caplog.text


def test_any_other_failure_is_a_reason_whatever_bytes_it_prints(systemctl):
    systemctl(r"printf '\377' >&2; exit 1")
    assert programs.restart() == "The system would not restart"


def test_being_ended_by_the_shutdown_is_success(systemctl):
    systemctl("kill -TERM $$")
    assert programs.shut_down() is None


def test_a_computer_without_systemd_says_so():
    assert programs.restart() == "This computer cannot be told to restart from here"


def test_a_system_that_never_answers_is_given_up_on(monkeypatch):
    def hang(command, *, timeout, **_):
        raise subprocess.TimeoutExpired(command, timeout)

    monkeypatch.setattr(subprocess, "run", hang)
    assert programs.shut_down() == "The system did not answer when asked to shut down"
