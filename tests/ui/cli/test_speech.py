"""`say`, `replay --calls`, and what the doctor makes of sound."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.store import Store
from companion.store.tables.settings import Settings, Sounds
from hw.sound.voice import SystemVoice
from hw.system.programs import Failed
from tests.hw.sound.cards import HEADPHONES, USB_SPEAKER, plug_in
from tests.hw.sound.programs import Programs
from ui.cli.checks import Machine, Verdict, extras
from ui.cli.main import companion


def invoke(*arguments):
    return CliRunner().invoke(companion, [*map(str, arguments)])


def test_replay_prints_the_calls_as_far_as_the_record_is_good(tmp_path):
    (file := tmp_path / "game.txt").write_text(
        "game: 25\nplayers: Ann, Bo, Cy\ntrick Bo\nplay 5H\n"
    )
    done = invoke("replay", "--calls", file)
    assert done.stdout == "A new game of Twenty-Five\nAnn deals\nTrick to Bo, that's five\n"
    assert (done.exit_code, "game.txt:4: Trumps are not known" in done.stderr) == (1, True)
    assert "cannot go with --json" in invoke("replay", "--calls", "--json", file).stderr


@pytest.mark.parametrize(("text", "reason"), [("?! []", "no words"), ("go " * 400, "longer than")])
def test_say_refuses_what_it_cannot_say(text, reason, tmp_path):
    assert reason in invoke("say", text, "--wav", tmp_path / "a.wav").exception.reason
    assert not (tmp_path / "a.wav").exists()


def test_the_doctor_leaves_sound_and_the_board_alone_while_they_are_off(pi):
    found = pi.findings()
    assert {found[name].verdict for name in ("Sound", "Voice", "Board")} == {Verdict.ABSENT}


def test_the_doctor_tries_the_usb_speaker_and_blames_the_app_only_if_it_is_playing(
    tmp_path, monkeypatch
):
    def will_not_open(output):
        raise Failed(output.device)

    def finding():
        return extras.check_output(Machine(tmp_path), Settings(sounds="scores"), app_running=True)

    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setattr("hw.sound.outputs.ALSA", alsa := tmp_path / "asound")
    monkeypatch.setattr(extras, "SoundOutput", will_not_open)
    plug_in(alsa, HEADPHONES, USB_SPEAKER)
    (tmp_path / "dev/snd").mkdir(parents=True)
    (tmp_path / "dev/snd/pcmC1D0p").touch()
    assert finding().verdict is Verdict.FAILED
    assert finding().detail == "UACDemoV1.0 (USB) will not open"
    (alsa / "card1/pcm0p/sub0/status").write_text("state: RUNNING")
    assert finding().verdict is Verdict.ABSENT


def test_the_doctor_on_sound_that_is_on(pi, tmp_path, monkeypatch):
    def no_output(output):
        raise Failed("There is no sound output")

    with Store.to_write(pi.data) as store:
        store.settings.change(sounds=Sounds.SCORES)
    programs = Programs(tmp_path, monkeypatch)
    monkeypatch.setattr(extras, "SoundOutput", no_output)
    assert pi.fails_only("Sound", "Plug in a USB speaker")
    pi.write("dev/snd/pcmC0D0p", "")
    assert pi.fails_only("Sound", "choose another in Settings > Sound")
    pi.forbidden = {"pcmC0D0p"}
    assert pi.fails_only("Sound", "usermod -aG audio companion")

    programs.install_piper()
    assert pi.findings()["Voice"].detail == "Piper's en_US-ljspeech-medium"
    programs.piper.unlink()
    assert "Piper does not speak, so espeak-ng is used" in pi.failures()["Voice"]
    monkeypatch.setenv("PATH", "")
    assert "install espeak-ng" in pi.failures()["Voice"]


@pytest.mark.parametrize("left", [None, b""])
def test_a_voice_that_ends_well_but_writes_nothing_is_a_fault(tmp_path, monkeypatch, left):
    def mute(*command, **_):
        if left is not None:
            Path(command[-1]).write_bytes(left)

    monkeypatch.setattr(SystemVoice, "installed", lambda: SystemVoice("espeak-ng"))
    monkeypatch.setattr("hw.sound.voice.run", mute)
    reason = invoke("say", "go", "--wav", tmp_path / "a.wav").exception.reason
    assert reason == "The system's voice said nothing. Run “companion voice” for another"
    assert not (tmp_path / "a.wav").exists()
