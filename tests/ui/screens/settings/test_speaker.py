"""Choosing a Pi's speaker."""

from tests.hw.sound.cards import HDMI, HEADPHONES, USB_SPEAKER, WEBCAM, plug_in
from tests.ui.drawn import key, texts_in
from tests.ui.harness import App
from ui.devices.sound import SAMPLE


def test_a_usb_speaker_is_used_until_another_is_chosen_which_plays_a_call(pi, data, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    plug_in(pi.root / "asound", HEADPHONES, HDMI, WEBCAM, USB_SPEAKER)
    with App(data, size=None, pi=pi) as app:
        app.tap("Settings", "Sound")
        assert texts_in(app, key(app, "Speaker")) == ["Speaker", "UACDemoV1.0 (USB)"]
        offered = ["Automatic", "Headphone socket", "HDMI 0", "UACDemoV1.0 (USB)"]
        assert app.tap("Speaker").keys[-4:] == offered
        assert (app.tap("HDMI 0").hears(), app.speaker.chosen_output) == ([SAMPLE], "vc4hdmi0")
        app.restart()
        assert texts_in(app.tap("Settings", "Sound"), key(app, "Speaker")) == ["Speaker", "HDMI 0"]


def test_a_desktop_chooses_its_own(pi, monkeypatch):
    monkeypatch.delenv("SDL_AUDIODRIVER", raising=False)
    plug_in(pi.root / "asound", HEADPHONES, USB_SPEAKER)
    with App(size=None) as app:
        assert "Speaker" not in app.tap("Settings", "Sound").keys
