"""Piper, the natural voice. It has its own licence and its own Python, and is never imported."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path

from hw.sound.dialogue import Dialogue
from hw.system.programs import Failed

VENV = "piper"
_PACE = ("--length-scale", "1.15")  # A call is a little slower than a book read aloud.
_PATIENCE = 60  # This many seconds allow for a Pi 3 loading the voice from its card.


def voice_folder() -> Path:
    chosen = os.environ.get("COMPANION_VOICE")
    usual = user_data_path("table-companion-voice", False)
    return Path(chosen).expanduser().absolute() if chosen else usual


def python_in(folder: Path) -> Path:
    return folder / VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


class Piper:
    """Loading a voice takes seconds, so the program is kept running between calls."""

    def __init__(self, python: Path, model: Path) -> None:
        self.name = f"Piper's {model.stem}"
        self._command = (python, "-I", "-X", "utf8", "-m", "piper", "--model", model, *_PACE)
        self._running: tuple[Dialogue, TemporaryDirectory[str]] | None = None
        self._is_silenced = False

    @staticmethod
    def installed_in(folder: Path) -> "Piper | None":
        """If there are several voices in the folder, the first by name is used."""
        models = sorted(folder.glob("*.onnx"))
        return Piper(python_in(folder), models[0]) if models else None

    def get_ready(self) -> Dialogue:
        if self._running is None:
            output = TemporaryDirectory(prefix="companion-piper-")
            program = Dialogue("Piper", (*self._command, "--output-dir", output.name))
            program.give_way()
            self._running = program, output
        # This comes after the start, since `silence` may have come during it.
        if self._is_silenced:
            self._running[0].kill()
        return self._running[0]

    def render(self, text: str, file: Path) -> None:
        patience = _PATIENCE + len(text)
        try:
            written = self.get_ready().ask(text, answer_follows="Wrote ", patience=patience)
        except Failed:
            self.close()
            raise
        shutil.move(written, file)

    def silence(self) -> None:
        self._is_silenced = True
        if running := self._running:
            running[0].kill()

    def close(self) -> None:
        if running := self._running:
            self._running = None
            running[0].close()
            running[1].cleanup()
