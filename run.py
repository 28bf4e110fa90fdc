"""Set Table Companion up in .venv, at the pinned versions, and open it. This needs no `make`.

python run.py                  open the app
python run.py test             run the tests
python run.py count 5H 5S ...  run any other `companion` command
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / ("python.exe" if sys.platform == "win32" else "python")

# With no wheel, pip would try to compile Kivy, and bury the reason under the compiler's errors.
PINNED = ("--only-binary", ":all:", "--requirement")
PYTEST = ("-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal")
FAILED = 2


def main(arguments: list[str]) -> int:
    # A Mac's own Python is 3.9, so nothing newer than that may be written in this file.
    if not (3, 11) <= sys.version_info < (3, 15):
        found = sys.version.split()[0]
        return fail(f"Python 3.11 to 3.14 is needed, and this is {found}. See python.org/downloads")
    is_a_test = arguments[:1] == ["test"]
    try:
        set_up(for_tests=is_a_test)
    except subprocess.CalledProcessError:
        return fail("It could not be set up, for the reason above. README.md says what it needs")
    # Ctrl-C reaches the app too, which decides how to end.
    signal.signal(signal.SIGINT, lambda *_: None)
    if is_a_test:
        # In Windows' own code page, pytest's workers cannot start in a folder such as Łukasz's.
        in_utf_8 = os.environ | {"PYTHONUTF8": "1"}
        return subprocess.call([PYTHON, *PYTEST, *arguments[1:]], cwd=ROOT, env=in_utf_8)
    return subprocess.call([BIN / "companion", *arguments])


def set_up(*, for_tests: bool) -> None:
    """Each step leaves the same mark as the Makefile's, and is done again if its files change."""
    run, dev = VENV / "run", VENV / "dev"
    if is_stale(run, ROOT / "pyproject.toml", ROOT / "deploy/requirements.txt"):
        print("Setting up. This takes a few minutes, the first time", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        install(*PINNED, "deploy/requirements.txt")
        install("--no-deps", "--editable", ".")
        run.touch()
    if for_tests and is_stale(dev, run, ROOT / "requirements-dev.txt"):
        install(*PINNED, "requirements-dev.txt")
        dev.touch()


def is_stale(mark: Path, *sources: Path) -> bool:
    return not mark.exists() or any(s.stat().st_mtime > mark.stat().st_mtime for s in sources)


def install(*what: str) -> None:
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *what], cwd=ROOT, check=True)


def fail(reason: str) -> int:
    print(reason, file=sys.stderr)
    return FAILED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
