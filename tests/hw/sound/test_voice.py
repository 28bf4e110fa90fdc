"""Which program speaks, what it is given, and what is kept of it."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from hw.sound import fetching, piper
from hw.sound.dialogue import Dialogue
from hw.sound.piper import voice_folder
from hw.sound.recordings import Recordings
from hw.sound.voice import Voice
from hw.system.programs import Failed, run

HOSTILE = "--help -w /x [[h@'loU]] <break/> $(id) `id` \x01200S\nSiobhán"


@pytest.fixture
def spoken(tmp_path):
    def spoken(voice, text):
        voice.render(text, tmp_path / "out.wav")
        return (tmp_path / "out.wav").read_text().strip()

    return spoken


@pytest.mark.parametrize("with_piper", [False, True])
def test_a_name_is_never_an_option_or_markup(programs, spoken, with_piper):
    if with_piper:
        programs.install_piper()
    with closing(Voice()) as voice:
        heard = spoken(voice, HOSTILE)
    speaker = "piper: " if with_piper else ""
    assert heard == speaker + "--help -w x h 'loU break id id 200S Siobhán."
    (arguments,) = programs.runs_of(programs.piper if with_piper else programs.espeak)
    assert "help" not in arguments


def test_piper_is_started_once_and_the_system_voice_stands_in_when_it_fails(programs, spoken):
    programs.install_piper()
    with closing(Voice()) as voice:
        assert [spoken(voice, "One"), spoken(voice, "Two")] == ["piper: One.", "piper: Two."]
        assert (len(programs.runs_of(programs.piper)), voice.trouble) == (1, "")
        assert (spoken(voice, "crash"), "Piper has stopped" in voice.trouble) == ("crash.", True)
        assert (spoken(voice, "Three"), voice.trouble) == ("piper: Three.", "")
        heard = [spoken(voice, text) for text in ("crash", "crash", "Four")]
        assert (heard[-1], voice.name) == ("Four.", "espeak-ng")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the idle scheduler")
def test_a_program_that_gives_way_shares_the_session_of_the_app_but_not_its_ctrl_c():
    script = "import os; input(); print('is', os.sched_getscheduler(0), os.getsid(0), os.getpgrp())"
    with closing(Dialogue("Piper", (sys.executable, "-c", script))) as program:
        program.give_way()
        answer = program.ask("", answer_follows="is", patience=60)
    policy, session, group = map(int, answer.split())
    assert (policy, session) == (os.SCHED_IDLE, os.getsid(0))
    assert group != os.getpgrp()


def test_a_piper_that_hangs_is_ended(programs, spoken, monkeypatch):
    programs.install_piper()
    monkeypatch.setattr(piper, "_PATIENCE", 0.1 - len("hang."))
    with closing(Voice()) as voice:
        assert spoken(voice, "hang") == "hang."


def test_with_no_voice_the_cure_is_named(spoken, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Failed, match="install espeak-ng"):
        spoken(Voice(), "One")


def test_the_calls_least_lately_said_are_dropped_from_a_full_cache(programs, cache):
    recordings = Recordings(Voice(), cache, most_bytes=3 * len("One.\n"))
    for age, text in enumerate(("One", "Two", "Six")):
        os.utime(recordings.record(text), (age, age))
    assert recordings.record("One").read_text() == "One.\n"
    recordings.record("Ten")
    kept = sorted(file.read_text() for file in cache.iterdir())
    assert (kept, len(programs.runs_of(programs.espeak))) == (["One.\n", "Six.\n", "Ten.\n"], 4)


def test_a_new_voice_does_not_use_the_recordings_of_the_old(programs, cache):
    Recordings(Voice(), cache).record("One")
    programs.install_piper()
    with closing(Voice()) as voice:
        assert Recordings(voice, cache).record("One").read_text() == "piper: One."


def test_a_program_that_ends_in_a_traceback_is_logged_by_its_last_line(caplog):
    command = sys.executable, "-c", "1 / 0"
    with pytest.raises(Failed):
        run(*command, wish="fetch the voice")
    with closing(Dialogue("Piper", command)) as program, pytest.raises(Failed):
        program.ask("Go", answer_follows="Wrote ", patience=60)
    assert (caplog.text.count("division by zero"), "Traceback" in caplog.text) == (2, False)


def test_a_fetch_that_fails_changes_nothing_and_one_that_works_speaks(programs, monkeypatch):
    def offline(*command, **_):
        raise Failed("It failed", "Retrying\nERROR: No matching distribution")

    def online(*command, **_):
        if "--download-dir" in command:
            programs.install_piper(Path(command[-2]))

    folder = voice_folder()
    folder.mkdir()
    (folder / "notes.txt").touch()
    monkeypatch.setattr(fetching, "run", offline)
    with pytest.raises(Failed, match=r"nothing was changed\. ERROR: No matching distribution"):
        fetching.fetch(folder, print)
    assert ([f.name for f in folder.iterdir()], fetching.speaks(folder)) == (["notes.txt"], False)
    monkeypatch.setattr(fetching, "run", online)
    fetching.fetch(folder, print)
    assert (len([*folder.iterdir()]), fetching.speaks(folder)) == (4, True)
