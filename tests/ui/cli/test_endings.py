"""However a command is cut short, it ends with at most one line and a fitting status."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from tests.commands import COMMAND, run
from tests.tables import SEEDS
from ui.cli.main import ending_plainly

on_linux = pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="It needs Linux")

COUNT = ("count", "5H 5S 5D JC 5C")
CALLS = ("replay", "--calls", SEEDS / "euchre" / "by-taps.txt")


def ending(*arguments, **how):
    done = subprocess.run([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True, **how)
    return done.returncode, done.stderr


@on_linux
def test_a_full_output():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        found = ending(*COUNT, stdout=full)
    assert found == (2, "Input or output failed: No space left on device\n")


@pytest.mark.parametrize("command", [COUNT, CALLS, ("--help",), ("stats",)], ids=lambda c: c[0])
def test_a_pipe_that_nobody_reads_ends_it_in_silence(command):
    if command == ("stats",):  # Rich prints its table, and Click all else.
        run("import", SEEDS / "euchre" / "by-taps.txt")
    reading, writing = os.pipe()
    os.close(reading)
    found = ending(*command, stdout=writing)
    os.close(writing)
    assert found == (2, "")


@pytest.mark.parametrize(("name", "said"), [(None, ""), ("a?", "'a?': Invalid argument\n")])
def test_windows_has_one_error_for_a_closed_pipe_and_a_bad_name(monkeypatch, capsys, name, said):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as leaving, ending_plainly():
        patch.setattr(sys, "platform", "win32")
        for stream in ("stdout", "stderr"):  # The command lets go of these, so they are put back.
            patch.setattr(sys, stream, getattr(sys, stream))
        raise OSError(errno.EINVAL, "Invalid argument", name)
    assert (leaving.value.code, capsys.readouterr().err) == (2, said)


def test_the_null_device_is_not_asked_whether_to_restore(tmp_path):
    run("play", text="game: 25\nplayers: Ann, Bo, Cy\ntrick Bo\n")
    run("backup", backup := tmp_path / "backup.sqlite3")
    run("play", text="trick Bo\n")
    assert ending("restore", backup, stdin=subprocess.DEVNULL) == (0, "")
    assert run("history", "--json").objects[0]["scores"]["Bo"] == 5


@on_linux
def test_a_closed_output():
    assert ending(*COUNT, preexec_fn=lambda: os.close(1)) == (2, "Standard output is closed\n")


@on_linux
def test_a_data_folder_that_cannot_be_looked_at(tmp_path):
    done = run("history", COMPANION_DATA=str(tmp_path / ("x" * 300)))
    assert (done.returncode, done.err.count("\n"), "too long" in done.err) == (2, 1, True)


@on_linux
def test_play_answers_each_line_and_ends_at_ctrl_c():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*COMMAND, "play"], text=True, preexec_fn=heed_ctrl_c, **pipes) as play:
        for typed, answer in (("game: 25\nplayers: A, B, C\n\n", "B 0"), ("trick B\n", "B 5")):
            print(typed, end="", file=play.stdin, flush=True)
            assert answer in play.stdout.readline()
        play.send_signal(signal.SIGINT)
        assert (play.wait(), play.stderr.read().strip()) == (130, "Interrupted")
