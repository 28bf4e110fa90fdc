"""The real espeak-ng and the real SDL, from a press to the samples that a speaker would get."""

import sys
import wave
from array import array
from contextlib import closing

import pytest

from companion.store.tables.settings import Sounds
from hw.sound.speaker import SoundOutput, Speaker
from hw.sound.voice import Voice
from tests.commands import run
from tests.hw.sound.capture import RATE, audible, hertz, left_channel, to_disk
from tests.ui.harness import TWENTY_FIVE, App
from tests.waiting import wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="SDL locks the file of sound there")


@pytest.fixture
def capture(tmp_path, monkeypatch):
    """The file to which all sound goes."""
    for name, value in to_disk(file := tmp_path / "sound.raw").items():
        monkeypatch.setenv(name, value)
    return file


def seconds_and_peak(file):
    with wave.open(str(file)) as wav:
        samples = audible(array("h", wav.readframes(wav.getnframes())))
        return len(samples) / wav.getframerate(), max(samples)


def take(capture, since):
    """Wait for a sound that is followed by half a second of silence."""

    def has_ended():
        samples = left_channel(capture)[since:]
        return max(samples, default=0) > 0 and not any(samples[-RATE // 2 :])

    wait_until(has_ended)
    samples = left_channel(capture)
    return audible(samples[since:]), len(samples)


def test_a_press_is_heard_as_a_tone_and_as_a_call_at_the_chosen_volume(tmp_path, capture):
    Voice().render("Trick to Bo, that's ten", tmp_path / "call.wav")
    seconds, peak = seconds_and_peak(tmp_path / "call.wav")
    with App(size=None, buttons=True, new_speaker=Speaker) as app:
        app.set(sounds=Sounds.BUZZER, volume=100).load(TWENTY_FIVE).press(1, then=0.7)
        tone, end = take(capture, 0)
        assert (hertz(tone), len(tone) / RATE) == pytest.approx((1319, 0.06), rel=0.05)

        app.set(sounds=Sounds.EVERY_CALL, volume=60, muted=True).press(1)
        call, _ = take(capture, end)
        assert (len(call) / RATE, max(call)) == pytest.approx((seconds, 0.36 * peak), rel=0.15)


def test_a_tune_is_whole_each_time_and_as_loud_as_it_is_asked_for(capture):
    with closing(SoundOutput()) as output:
        output.play_tune([(880, 0.1)], 1)
        first, end = take(capture, 0)
        output.play_tune([(880, 0.1)], 0.5)
        again, _ = take(capture, end)
    assert (len(again), max(again)) == pytest.approx((len(first), max(first) / 2), rel=0.05)


def test_say_plays_the_whole_of_what_it_would_write(tmp_path):
    assert run("say", "--wav", tmp_path / "go.wav", "--", "-go [[h@'loU]]").returncode == 0
    assert run("say", "--", "-go", "h 'loU", **to_disk(tmp_path / "go.raw")).returncode == 0
    played = audible(left_channel(tmp_path / "go.raw"))
    expected = seconds_and_peak(tmp_path / "go.wav")
    assert (len(played) / RATE, max(played)) == pytest.approx(expected, rel=0.1)


def test_say_names_a_missing_output():
    done = run("say", "go", SDL_AUDIODRIVER="none")
    assert (done.returncode, done.err) == (2, "There is no sound output. Plug in a speaker\n")
