"""Fetching Piper and a voice. They take the place of earlier ones only after they have spoken."""

import shutil
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from hw.sound.piper import VENV, Piper, python_in
from hw.system.programs import Failed, run

PACKAGE = "piper-tts==1.8.0"
# Its recordings are in the public domain, and it is quick enough for a Pi.
VOICE = "en_US-ljspeech-medium"
_PATIENCE = 3600  # seconds


def speaks(folder: Path) -> bool:
    if (piper := Piper.installed_in(folder)) is None:
        return False
    with closing(piper), TemporaryDirectory() as scratch:
        try:
            piper.render("Fifteen two.", Path(scratch, "trial.wav"))
        except Failed:
            return False
    return True


def fetch(folder: Path, tell: Callable[[str], object]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".fetching-", dir=folder) as name:
        draft = Path(name)
        python = str(python_in(draft))
        tell("Fetching Piper")
        _run("make a Python for Piper", sys.executable, "-m", "venv", str(draft / VENV))
        install = ("install", "--no-cache-dir", "--only-binary", ":all:", PACKAGE)
        _run("fetch Piper", python, "-I", "-m", "pip", *install)
        tell(f"Fetching the voice {VOICE}")
        download = ("piper.download_voices", "--download-dir", name, VOICE)
        _run("fetch the voice", python, "-I", "-m", *download)
        if not speaks(draft):
            raise Failed("Piper was fetched, but does not run on this computer")
        shutil.rmtree(folder / VENV, ignore_errors=True)
        # The voice goes last, because it is the sign that Piper is installed.
        for part in (VENV, f"{VOICE}.onnx.json", f"{VOICE}.onnx"):
            (draft / part).replace(folder / part)


def _run(wish: str, *command: str) -> None:
    try:
        run(*command, wish=wish, patience=_PATIENCE)
    except Failed as failure:
        why = failure.complaint.splitlines()[-1:] or [failure.reason]
        raise Failed(f"Could not {wish}, and nothing was changed. {why[0]}") from None
