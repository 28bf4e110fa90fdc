"""Checks of what is off until it is asked for: sound, and the board for phones and TVs."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.base.errors import CompanionError
from companion.store.board_keys import PORT, is_on
from companion.store.tables.settings import Settings, Sounds
from hw.sound.outputs import is_playing, output_for
from hw.sound.speaker import SoundOutput
from hw.sound.voice import Voice
from hw.system.programs import Failed
from ui.cli.checks import Finding, Machine, absent, failed, ok
from ui.cli.checks.access import join
from ui.services.board import UNIT_VARIABLE, SystemdUnit

_GET_A_VOICE = "Run `companion voice`, or install espeak-ng"


def check_output(machine: Machine, settings: Settings, *, app_running: bool) -> Finding:
    if settings.sounds == Sounds.OFF:
        return absent("Off in Settings > Sound")
    output = output_for(settings.speaker)
    name = output.label if output else "The system's own output"
    try:
        SoundOutput(output).close()
    except Failed:
        outputs = machine.find("dev/snd/pcm*p")
    else:
        return ok(f"{name} opens. Settings > Sound plays a call on it")
    if not outputs:
        return failed("There is no sound output", "Plug in a USB speaker, or an HDMI display")
    if not any(map(machine.may_use, outputs)):
        return failed("No permission to use the sound output", join("audio"))
    if app_running and is_playing():
        return absent(f"{name} is in use by the app. Settings > Sound plays a call on it")
    cure = "Plug in a USB speaker, or choose another in Settings > Sound"
    return failed(f"{name} will not open", cure)


def check_voice(settings: Settings) -> Finding:
    with closing(Voice()) as voice, TemporaryDirectory() as scratch:
        if not settings.calls_aloud:
            return absent(f"Calls are off. The voice would be {voice.name or 'missing'}")
        if not voice.name:
            return failed("There is no voice", _GET_A_VOICE)
        try:
            name = voice.render("Fifteen two", Path(scratch, "trial.wav"))
        except Failed as failure:
            return failed(f"{voice.name} does not speak. {failure.complaint}".strip(), _GET_A_VOICE)
        if voice.trouble:
            return failed(f"Piper does not speak, so {name} is used", "Run `companion voice`")
        return ok(name)


def check_board(folder: Path) -> Finding:
    try:
        if not is_on(folder):
            return absent("Turned off")
        if not (unit := os.environ.get(UNIT_VARIABLE)):
            return absent("The app runs it, and Settings > Phones and TV says how it stands")
        status = SystemdUnit(unit).status()
    except (CompanionError, OSError) as error:
        return absent(f"Not known: {error}")
    if status.trouble:
        return failed(status.trouble, f"Read why in `sudo journalctl -u {unit}`")
    return ok(f"Running, on port {PORT}" if status.is_running else "Starting")
