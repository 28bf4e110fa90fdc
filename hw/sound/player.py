"""The program that plays sounds through SDL. `Loudspeaker` starts it, and nothing imports it.

In the app's own process, opening the device, loading a file or working out a tune would hold up
the screen. SDL also tries the device only once, so a speaker that is plugged in late needs a fresh
process.

Each line of input is a channel, what to play and a volume, as JSON. The buzzer's channel is given
notes, and the other a file. That replaces whatever the channel is playing, and the answer is its
length in seconds: 0 if it cannot be played.
"""

import json
import os
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hw.sound.tones import write_tune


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
