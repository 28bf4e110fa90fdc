"""Tests of the real command when it is killed, the disk is full or the folder is read-only."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from random import Random

import pytest

from companion.store import Store
from companion.store.db.files import FILE_NAME
from companion.store.safety.checks import is_whole
from tests.tables import FULL

resource = pytest.importorskip("resource", reason="it sets POSIX limits and permissions")
pytestmark = pytest.mark.on_disk

COMMAND = [sys.executable, "-m", "ui.cli.main"]
PLAY = [*COMMAND, "play", "--json"]
HEADER = b"game: cribbage\nplayers: Ann, Bo\n\n"
# Root ignores file permissions, so a command is run without that capability.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
PEGS = b"peg Ann 1\n" * 110


def acknowledged(output):
    """Ann's score in the last whole line, or None if there is none."""
    lines = output.split(b"\n")[:-1]
    return json.loads(lines[-1])["scores"]["Ann"] if lines else None


def last_game(data):
    with Store.to_read(data) as store:
        summary = store.games.latest()
        game = summary and store.games.load(summary)
        assert not game or summary.scores == game.state.scores
        return summary


def test_no_kill_loses_an_acknowledged_entry(data):
    chance, in_mid_game = Random(1), 0
    kills = 1000 if FULL else 15
    for kill in range(kills):
        with subprocess.Popen(
            PLAY, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0
        ) as play:
            play.stdin.write(f"id: {kill}\n".encode() + HEADER + PEGS)
            # Some kills land while the store is being opened, and the rest among the writes.
            lines = chance.choice([0, *[chance.randrange(1, 100)] * 4])
            output = b"".join(play.stdout.readline() for _ in range(lines))
            time.sleep(chance.uniform(0, 0.004 if lines else 0.4))
            play.kill()
            output += play.stdout.read()
            assert play.stderr.read() == b""
        if (score := acknowledged(output)) is not None:
            stored = last_game(data)
            assert stored.setup.info.id == str(kill)
            assert stored.scores[0] in (score, score + 1)
            in_mid_game += score < 110
    assert in_mid_game > kills / 3
    assert is_whole(data / FILE_NAME)


@pytest.mark.skipif(not (os.environ.get("CI") or shutil.which("strace")), reason="needs strace")
def test_each_entry_is_synced_before_it_is_acknowledged(tmp_path):
    trace = tmp_path / "trace"
    tracing = ["strace", "-y", "-o", trace, "-e", "trace=fsync,fdatasync,write,pwrite64"]
    subprocess.run(
        [*tracing, *PLAY], input=HEADER + b"peg Ann 1\n" * 5, capture_output=True, check=True
    )
    kinds = {
        r"write\(\d+<.*/journal>": "j",
        r"f\w*sync\(\d+<.*/journal>": "J",
        r"pwrite64\(\d+<.*-wal>": "w",
        r"f\w*sync\(\d+<.*-wal>": "s",
        r'write\(1<.*>, "\{': "A",
    }
    calls = "".join(
        mark
        for line in trace.read_text().splitlines()
        for pattern, mark in kinds.items()
        if re.match(pattern, line)
    )
    # The journal is written and synced, then the log is, and only then is the entry acknowledged.
    assert calls.count("A") == len(re.findall("jJ(?:w+s)+A", calls)) == 6


def test_a_full_disk_is_said_and_nothing_acknowledged_is_lost(data):
    subprocess.run(PLAY, input=HEADER, capture_output=True, check=True)

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))

    done = subprocess.run(PLAY, input=PEGS, capture_output=True, preexec_fn=little_room)
    assert (done.returncode, b"Traceback" in done.stderr) == (2, False)
    assert b"Not saved: the disk is full" in done.stderr
    score = acknowledged(done.stdout)
    assert 0 < score == last_game(data).scores[0] < 110
    assert (
        acknowledged(subprocess.run(PLAY, input=b"peg Ann 1\n", capture_output=True).stdout)
        == score + 1
    )


def test_a_read_only_folder_is_said_and_can_still_be_read(data):
    subprocess.run(PLAY, input=HEADER + b"peg Ann 7\n", capture_output=True, check=True)
    for file in [*data.glob("*.*"), data]:
        file.chmod(0o555)
    try:
        done = subprocess.run([*UNPRIVILEGED, *PLAY], input=PEGS, capture_output=True)
        history = subprocess.run([*UNPRIVILEGED, *COMMAND, "history"], capture_output=True)
    finally:
        data.chmod(0o755)
    assert (done.returncode, done.stdout, b"Traceback" in done.stderr) == (2, b"", False)
    assert b"read-only" in done.stderr
    assert b"Ann 7" in history.stdout


@pytest.mark.parametrize("restart", [False, True])
def test_making_a_read_only_database_writable_again_is_enough(data, restart):
    subprocess.run(PLAY, input=HEADER, capture_output=True, check=True)
    (data / FILE_NAME).chmod(0o444)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    play = subprocess.Popen([*UNPRIVILEGED, *PLAY], bufsize=0, **pipes)
    play.stdin.write(b"peg Ann 1\n")
    assert b"read-only" in play.stderr.readline()
    if restart:
        play.communicate()
    (data / FILE_NAME).chmod(0o644)
    if restart:
        play = subprocess.Popen([*UNPRIVILEGED, *PLAY], **pipes)
    assert acknowledged(play.communicate(b"peg Ann 2\n")[0]) == 2
