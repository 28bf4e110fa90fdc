"""Words into a WAV file: by Piper where it is installed, and otherwise by the system's speech."""

import re
import shutil
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple

from hw.sound.piper import Piper, voice_folder
from hw.system.programs import Failed, run

# PowerShell would run its arguments as code, so the file's name is the first line of its input.
_WINDOWS = (
    "$ErrorActionPreference = 'Stop';"
    " [Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech;"
    " $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    " $voice.SetOutputToWaveFile([Console]::In.ReadLine());"
    " $voice.Speak([Console]::In.ReadLine()); $voice.Dispose()"
)
_WORDS_A_MINUTE = "155"  # espeak-ng is hard to follow at its usual 175.

NO_VOICE = "There is no voice. Run “companion voice”, or install espeak-ng"
_PUNCTUATION = frozenset(".,:?!'-")
_PIPER_TRIES = 3  # After it has failed this often, it is not started again.


class SystemVoice(NamedTuple):
    name: str  # This is its program.

    @staticmethod
    def installed() -> "SystemVoice | None":
        program = {"darwin": "say", "win32": "powershell"}.get(sys.platform, "espeak-ng")
        return SystemVoice(program) if shutil.which(program) else None

    def render(self, text: str, file: Path) -> None:
        path = str(file.absolute())
        match self.name:
            case "say":
                options = ["--data-format=LEI16@22050", "--file-format=WAVE", "-o", path, "-f", "-"]
            case "powershell":
                options, text = ["-NoProfile", "-Command", _WINDOWS], f"{path}\n{text}"
            case _:
                options = ["-v", "en-gb", "-s", _WORDS_A_MINUTE, "-b", "1", "-z", "-w", path]
        file.unlink(missing_ok=True)
        run(self.name, *options, wish="speak", text=f"{text}\n")
        # A voice may fail, and still end with the status 0.
        if not file.exists() or not file.stat().st_size:
            raise Failed("The system's voice said nothing. Run “companion voice” for another")


def only_words(text: str) -> str:
    """Keep letters, figures and plain punctuation, on one line.

    The voices read `[[ ]]`, `< >` and control characters as orders. The text is empty if nothing in
    it could be said.
    """
    kept = (c if c in _PUNCTUATION or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    words = " ".join("".join(kept).split())
    return words if re.search(r"\w", words) else ""


class Voice:
    def __init__(self) -> None:
        self._piper = Piper.installed_in(voice_folder())
        self._system = SystemVoice.installed()
        self._failures = 0
        self._is_silenced = False
        self.trouble = ""  # If Piper is installed and has failed, this says how.

    @property
    def name(self) -> str:
        """The voice that would be used next. It is empty if there is none."""
        voice = self._working_piper or self._system
        return voice.name if voice else ""

    @property
    def _working_piper(self) -> Piper | None:
        return self._piper if self._failures < _PIPER_TRIES else None

    def get_ready(self) -> None:
        """Start loading the voice, so that the first call does not wait for it."""
        try:
            if piper := self._working_piper:
                piper.get_ready()
        except Failed as failure:
            self._note(failure)

    def render(self, text: str, file: Path) -> str:
        """Write the speech to a file, and return the name of the voice that spoke."""
        words = only_words(text)
        if not words:
            raise Failed("There are no words in that to say")
        # A voice lets its pitch fall only at a full stop.
        if words[-1].isalnum():
            words += "."
        if piper := self._working_piper:
            try:
                piper.render(words, file)
                self.trouble = ""
                return piper.name
            except Failed as failure:
                self._note(failure)
        if self._system is None or self._is_silenced:
            raise Failed(self.trouble or NO_VOICE)
        self._system.render(words, file)
        return self._system.name

    def _note(self, failure: Failed) -> None:
        self._failures += 1
        self.trouble = f"{failure.reason}. Run “companion voice” to mend it"

    def silence(self) -> None:
        """Any thread may call this, to end a rendering and make every later one fail at once."""
        self._is_silenced = True
        if self._piper:
            self._piper.silence()

    def close(self) -> None:
        if self._piper:
            self._piper.close()
