"""However a command is cut short, it ends with at most one line and a fitting status."""

import os
import signal
import subprocess

import pytest

from tests.commands import COMMAND, run
from tests.tables import SEEDS

pytestmark = pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="It needs Linux")

COUNT = ("count", "5H 5S 5D JC 5C")
CALLS = ("replay", "--calls", SEEDS / "euchre" / "by-taps.txt")


def ending(*arguments, **how):
    done = subprocess.run([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True, **how)
    return done.returncode, done.stderr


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


def test_a_closed_output():
    assert ending(*COUNT, preexec_fn=lambda: os.close(1)) == (2, "Standard output is closed\n")


def test_a_data_folder_that_cannot_be_looked_at(tmp_path):
    done = run("history", COMPANION_DATA=str(tmp_path / ("x" * 300)))
    assert (done.returncode, done.err.count("\n"), "too long" in done.err) == (2, 1, True)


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
