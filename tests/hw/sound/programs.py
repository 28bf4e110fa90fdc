"""Stand-ins for espeak-ng and Piper. The "speech" that they write is the text they were given."""

import os
import sys

import pytest

from hw.sound.piper import python_in, voice_folder

# It does not finish a phrase with "slow" in it until the file `go` exists.
_ESPEAK = """#!/bin/sh
echo "$*" >> "$0.arguments"
for last; do :; done
cat > "$last"
grep -q slow "$last" && until [ -e "$0.go" ]; do sleep 0.01; done
! grep -q fail "$last"
"""
_PIPER = """#!/bin/sh
echo "$*" >> "$0.arguments"
for last; do :; done
echo "a warning of no account"
while read -r line; do
    case $line in *crash*) exit 1 ;; *hang*) exec sleep 600 ;; esac
    printf 'piper: %s' "$line" > "$last/1.wav"
    echo "INFO:__main__:Wrote $last/1.wav" >&2
done
"""


class Programs:
    def __init__(self, folder, monkeypatch):
        if sys.platform != "linux":
            pytest.skip("the stand-ins imitate Linux's voices")
        self.espeak = _program(folder / "bin/espeak-ng", _ESPEAK)
        monkeypatch.setenv("PATH", f"{self.espeak.parent}{os.pathsep}{os.environ['PATH']}")

    def install_piper(self, folder=None):
        folder = folder or voice_folder()
        self.piper = _program(python_in(folder), _PIPER)
        for name in ("en_US-ljspeech-medium.onnx", "en_US-ljspeech-medium.onnx.json"):
            (folder / name).touch()

    def runs_of(self, program):
        file = program.with_suffix(".arguments")
        return file.read_text().splitlines() if file.exists() else []

    def finish_slow_phrase(self):
        self.espeak.with_suffix(".go").touch()


def _program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script)
    path.chmod(0o755)
    return path
