"""The order in which phrases are said, and what is dropped."""

import threading

import pytest

from hw.sound import speaker as speaker_module
from hw.sound.speaker import Phrase, Speaker
from hw.system.programs import Failed
from tests.hw.sound.cards import HDMI, HEADPHONES, USB_SPEAKER, WEBCAM, plug_in
from tests.waiting import PATIENCE, wait_until


class Output:
    """A phrase with "long" in it goes on for an hour. A silence is noted as None."""

    def __init__(self):
        self.played, self.is_plugged_in = [], True
        self.devices = []

    def open(self, output):
        self.devices.append(output and output.device)
        return self.working()

    def working(self):
        if not self.is_plugged_in:
            raise Failed("There is no sound output")
        return self

    def play(self, file, volume):
        self.working().played.append(text := file and file.read_text().strip(".\n"))
        if not text:
            return 0.0
        return 3600 if "long" in text else 0.001

    def close(self):
        pass

    def comes_to(self, *played):
        wait_until(lambda: len(self.played) >= len(played))
        return self.played == list(played)


@pytest.fixture
def output():
    return Output()


@pytest.fixture
def speaker(programs, output, monkeypatch):
    monkeypatch.setattr(speaker_module, "BREATH", 0)
    yield (speaker := Speaker(output.open))
    programs.finish_slow_phrase()
    speaker.close(wait=10)


def phrases(*texts):
    return [Phrase(text.lstrip("*"), lasts=text.startswith("*")) for text in texts]


def test_a_new_call_cuts_short_and_drops_what_is_stale(speaker, output):
    speaker.say(phrases("one", "long", "*never"))
    assert output.comes_to("one", "long")
    speaker.say(phrases("two"))
    assert output.comes_to("one", "long", None, "two")


def test_a_score_that_still_stands_is_said_first(speaker, output):
    speaker.say(phrases("long", "never", "*score"))
    assert output.comes_to("long")
    speaker.say(phrases("two"), after_what_lasts=True)
    assert output.comes_to("long", None, "score", "two")


def test_a_call_that_is_kept_does_not_wait_for_a_stale_one_to_be_rendered(
    speaker, output, programs
):
    speaker.say(phrases("one", "slow"))
    wait_until(lambda: output.played and len(programs.runs_of(programs.espeak)) == 2)
    speaker.say(phrases("one"))
    wait_until(lambda: output.played.count("one") == 2)
    assert "slow" not in output.played


def test_a_phrase_that_fails_is_reported_and_the_next_is_said(speaker, output):
    speaker.say(phrases("fail"))
    wait_until(lambda: not speaker.status.ok)
    assert speaker.status.detail == "The system would not speak"
    speaker.say(phrases("fail", "two"))
    assert output.comes_to("two")
    wait_until(lambda: speaker.status.ok)


def test_an_output_that_has_failed_is_tried_again(speaker, output, monkeypatch):
    output.is_plugged_in = False
    speaker.say(phrases("never"))
    wait_until(lambda: not speaker.status.ok)
    assert speaker.status.detail == "There is no sound output"
    speaker.close(wait=10)
    monkeypatch.setattr(speaker_module, "RETRY_AFTER", 0)
    speaker = Speaker(output.open)
    wait_until(lambda: not speaker.status.ok)
    output.is_plugged_in = True
    speaker.say(phrases("one"))
    assert output.comes_to("one")
    speaker.close(wait=10)


def test_a_recording_that_a_power_cut_has_emptied_is_made_again(speaker, output, cache):
    speaker.say(phrases("one"))
    assert output.comes_to("one")
    (file,) = cache.iterdir()
    file.write_bytes(b"")
    speaker.say(phrases("one"))
    wait_until(lambda: not file.exists())
    speaker.say(phrases("one"))
    wait_until(lambda: output.played.count("one") == 2)
    assert file.read_text() == "one.\n"


def test_calls_go_to_a_usb_speaker_as_it_comes_and_goes_unless_another_is_chosen(
    programs, output, tmp_path, monkeypatch
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setattr("hw.sound.outputs.ALSA", alsa := tmp_path / "asound")
    plug_in(alsa, HEADPHONES, HDMI, WEBCAM)
    speaker, usb = Speaker(output.open), "sysdefault:CARD=UACDemoV10"
    wait_until(lambda: output.devices == [None])
    plugged_in_again = (*USB_SPEAKER[:3], "001/009")
    steps = [
        ("", (HEADPHONES, HDMI, WEBCAM, USB_SPEAKER), usb),
        ("", (HEADPHONES, plugged_in_again), usb),
        ("vc4hdmi0", (HDMI, USB_SPEAKER), "sysdefault:CARD=vc4hdmi0"),
        ("vc4hdmi0", (USB_SPEAKER,), usb),
        ("", (HEADPHONES,), None),
    ]
    for calls, (speaker.chosen_output, cards, _) in enumerate(steps, 1):
        plug_in(alsa, *cards)
        speaker.say(phrases("one"))
        wait_until(lambda calls=calls: output.played.count("one") == calls and speaker.status.ok)
    speaker.close(wait=10)
    assert output.devices[1:] == [device for *_, device in steps]


def test_closing_does_not_wait_for_a_voice_that_hangs(programs, output):
    programs.install_piper()
    threads = set(threading.enumerate())
    (speaker := Speaker(output.open)).say(phrases("hang", "hang again"))
    wait_until(lambda: programs.runs_of(programs.piper))
    speaker.close(wait=PATIENCE / 2)
    assert [
        t for t in set(threading.enumerate()) - threads if t.name[:5] in ("voice", "speak")
    ] == []
    assert (output.played, programs.runs_of(programs.espeak)) == ([], [])
