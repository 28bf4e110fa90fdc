"""The program that plays sounds through SDL. `SoundOutput` starts it, and nothing imports it.

In the app's own process, opening the device, loading a file or working out a tune would hold up
the screen. SDL also tries the device only once, so a speaker that is plugged in late needs a fresh
process.

Each line of input is a channel, what to play and a volume, as JSON. The buzzer's channel is given
notes, and the other a file. That replaces whatever the channel is playing, and the answer is its
length in seconds: 0 if it cannot be played.
"""

import json
import os
import struct
import sys
import wave
from collections.abc import Iterable, Iterator
from functools import cache
from math import sin, tau
from pathlib import Path
from tempfile import TemporaryDirectory

_RATE = 22_050
_LOUDNESS = 6000  # Out of 32,767, so that a tone does not drown a call.
_FADE = 0.004  # A note that starts or stops in less than this many seconds clicks.


def write_tune(notes: Iterable[tuple[int, float]], file: Path) -> None:
    """Each note is its hertz and its seconds. A rest has 0 hertz."""
    samples = [sample for hertz, seconds in notes for sample in _note(hertz, seconds)]
    with wave.open(str(file), "wb") as wav:
        wav.setparams((1, 2, _RATE, 0, "NONE", ""))
        wav.writeframes(struct.pack(f"{len(samples)}h", *samples))


def _note(hertz: int, seconds: float) -> Iterator[int]:
    for step in range(round(seconds * _RATE)):
        at = step / _RATE
        yield round(_LOUDNESS * min(1, at / _FADE, (seconds - at) / _FADE) * sin(tau * hertz * at))


def main() -> None:
    os.environ.update(
        KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON"
    )
    os.environ.update(KIVY_AUDIO="sdl2", SDL_NO_SIGNAL_HANDLERS="1")
    from kivy.core.audio.audio_sdl2 import SoundSDL2

    @cache  # There are few tunes, and one is played at every tap.
    def tune(*notes: tuple[int, float]) -> SoundSDL2:
        with TemporaryDirectory() as scratch:
            write_tune(notes, file := Path(scratch, "tune.wav"))
            return SoundSDL2(source=str(file))

    channels: dict[str, SoundSDL2] = {}
    for line in sys.stdin:
        channel, what, volume = json.loads(line)
        if playing := channels.pop(channel, None):
            playing.stop()
            if channel != "buzzer":
                playing.unload()
        seconds = 0
        if what:
            sound = tune(*map(tuple, what)) if channel == "buzzer" else SoundSDL2(source=what)
            channels[channel] = sound
            sound.volume, seconds = volume, sound.length
            sound.play()
        print("seconds:", seconds, flush=True)


if __name__ == "__main__":
    main()
