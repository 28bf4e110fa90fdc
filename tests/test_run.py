"""`python run.py`, with each program that it starts only written down."""

import os
import subprocess
import sys

import pytest

import run

RUN = [["-m", "venv"], ["--requirement", "deploy/requirements.txt"], ["--editable", "."]]
DEV = [["--requirement", "requirements-dev.txt"]]


class Checkout:
    def __init__(self, root, monkeypatch):
        self.root, self.steps, self.refuses = root, [], None
        (root / "deploy").mkdir()
        for name in ("pyproject.toml", "deploy/requirements.txt", "requirements-dev.txt"):
            (root / name).touch()
            os.utime(root / name, (0, 0))
        monkeypatch.setattr(run, "ROOT", root)
        monkeypatch.setattr(run, "VENV", root / ".venv")
        monkeypatch.setattr(run.signal, "signal", lambda *_: None)
        monkeypatch.setattr(subprocess, "run", self._step)
        monkeypatch.setattr(subprocess, "call", self._last)

    def _step(self, command, **_):
        run.VENV.mkdir(exist_ok=True)
        if self.refuses in command:
            raise subprocess.CalledProcessError(1, command)
        self.steps.append([word for word in command if isinstance(word, str)][-2:])

    def _last(self, command, **_):
        self.last = command
        return 1

    def steps_of(self, *arguments):
        self.steps = []
        self.status = run.main(list(arguments))
        return self.steps


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def test_it_installs_the_pins_once_and_hands_the_command_on(checkout):
    assert checkout.steps_of() == RUN
    assert checkout.steps_of("count", "5H 5S") == []
    assert (checkout.last, checkout.status) == ([run.BIN / "companion", "count", "5H 5S"], 1)
    assert checkout.steps_of("test", "-k", "euchre") == DEV
    assert checkout.last == [run.PYTHON, *run.PYTEST, "-k", "euchre"]


def test_a_changed_pin_is_installed(checkout):
    checkout.steps_of("test")
    for mark in ("run", "dev"):
        os.utime(run.VENV / mark, (1, 1))
    (checkout.root / "deploy/requirements.txt").touch()
    assert checkout.steps_of("test") == RUN + DEV


def test_an_install_that_failed_says_so_and_is_tried_again(checkout, capsys):
    checkout.refuses = "--editable"
    assert (checkout.steps_of(), checkout.status) == (RUN[:2], 2)
    assert "could not be set up" in capsys.readouterr().err
    checkout.refuses = None
    assert checkout.steps_of() == RUN


@pytest.mark.parametrize("version", [(3, 9, 6), (3, 15, 0)])
def test_another_python_is_told_which_is_needed(checkout, monkeypatch, capsys, version):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", version)
        assert (checkout.steps_of(), checkout.status) == ([], 2)
    assert "Python 3.11 to 3.14 is needed" in capsys.readouterr().err
