"""Speech that has been rendered, kept on the disk so that a call is quick the next time."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from companion.base.files import draft_of
from hw.sound.voice import Voice

MOST_BYTES = 50_000_000  # This holds about 600 calls. Those least lately said are dropped.


def cache_folder() -> Path:
    return user_cache_path("table-companion", False) / "speech"


def forget_recordings() -> None:
    """Nothing says which of them name a player, so all of them go."""
    for file in cache_folder().glob("*.wav"):
        with suppress(OSError):  # Windows will not delete one that is being played.
            file.unlink()


class Recordings:
    def __init__(self, voice: Voice, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._voice, self._folder, self._most_bytes = voice, folder, most_bytes

    def find(self, text: str) -> Path | None:
        file = self._file(self._voice.name, text)
        try:
            os.utime(file)
        except OSError:
            return None
        return file

    def record(self, text: str) -> Path:
        if found := self.find(text):
            return found
        with TemporaryDirectory() as scratch:
            speech = Path(scratch, "speech.wav")
            file = self._file(self._voice.render(text, speech), text)
            self._make_room(speech.stat().st_size)
            # It is not synced, because a tap's own write would wait for that.
            with draft_of(file) as draft:
                shutil.copyfile(speech, draft)
        return file

    def _file(self, voice: str, text: str) -> Path:
        digest = hashlib.sha256(f"{voice}\n{text}".encode(errors="replace")).hexdigest()
        return self._folder / f"{digest[:32]}.wav"

    def _make_room(self, needed: int) -> None:
        self._folder.mkdir(0o700, parents=True, exist_ok=True)  # The calls name the players.
        # A second app may be making room in the same folder.
        with suppress(FileNotFoundError):
            kept = [(file.stat(), file) for file in self._folder.iterdir()]
            for status, file in sorted(kept, key=lambda each: -each[0].st_mtime_ns):
                needed += status.st_size
                if needed > self._most_bytes:
                    file.unlink()
