"""Starting and ending the processes that handle pictures, away from the one that keeps score."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec

Child = subprocess.Popen[bytes]

_NICENESS = 10  # When the processor is busy, the game comes first.


def why_cards_cannot_be_read() -> str | None:
    if find_spec("onnxruntime"):
        return None
    return "Reading cards needs onnxruntime, which is not installed. A 32-bit system cannot have it"


def running(module: str) -> tuple[str, ...]:
    """With -P, nothing is imported from whatever the working folder happens to be."""
    return sys.executable, "-P", "-m", module


def start(program: Sequence[str], **environment: str) -> Child:
    child = subprocess.Popen(
        program,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # A library's complaint may quote the picture.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"} | environment,
        # Ctrl-C is for the parent. The child ends as soon as its input is closed.
        process_group=0,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        with suppress(OSError):  # The board's sandbox bars this, but has done it already.
            os.setpriority(os.PRIO_PROCESS, child.pid, _NICENESS)
    return child


def end(child: Child) -> None:
    with suppress(OSError), child:  # Leaving the block closes its pipes.
        child.kill()
    child.wait()
