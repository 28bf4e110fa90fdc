"""A program that stays running, and answers each line that it is sent."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

from hw.system.programs import Failed

log = logging.getLogger(__name__)


class Dialogue:
    def __init__(
        self, name: str, command: Sequence[object], environment: Mapping[str, str] | None = None
    ) -> None:
        self._name, self._was_killed = name, False
        try:
            self._process = subprocess.Popen(
                [*map(str, command)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                env={**os.environ, "PYTHONUTF8": "1", **(environment or {})},
                # Ctrl-C is for the app. This program ends when the app closes its input, or dies.
                # A new session would undo `give_way`, since Linux shares time out by session.
                process_group=0,
            )
        except OSError as error:
            raise Failed(f"{name} cannot be started: {error.strerror}") from None

    def give_way(self) -> None:
        """Let the app have the processor first."""
        with suppress(OSError):
            if sys.platform == "linux":
                # A program that is only nice may finish its turn while a touch waits.
                os.sched_setscheduler(self._process.pid, os.SCHED_IDLE, os.sched_param(0))
            elif hasattr(os, "setpriority"):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, 10)

    def ask(self, line: str, *, answer_follows: str, patience: float) -> str:
        """Send a line. The answer is the rest of the first line back that has those words."""
        asking, answering = self._process.stdin, self._process.stdout
        assert asking and answering
        last_words = ""
        watchdog = threading.Timer(patience, self._process.kill)
        watchdog.start()
        try:
            # If it has ended, what it printed says why.
            with suppress(OSError):
                print(line, file=asking, flush=True)
            for said in answering:
                if answer_follows in said:
                    return said.partition(answer_follows)[2].strip()
                last_words = said.strip() or last_words
        finally:
            watchdog.cancel()
        if not self._was_killed:
            log.warning("%s ended: %s", self._name, last_words)
        raise Failed(f"{self._name} has stopped", last_words)

    def kill(self) -> None:
        """Any thread may call this, to end another's wait for an answer."""
        self._was_killed = True
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
        self._process.wait()
