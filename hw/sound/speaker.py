"""Saying phrases one after another. Its methods only leave orders for a thread, and never wait."""

import json
import logging
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from companion.base.errors import CompanionError
from hw.events import Part
from hw.gpio.buzzer import REST, Tone
from hw.sound.dialogue import Dialogue
from hw.sound.outputs import Output, output_for
from hw.sound.recordings import Recordings, cache_folder
from hw.sound.voice import NO_VOICE, Voice
from hw.system.programs import Failed

NO_OUTPUT = "There is no sound output. Plug in a speaker"
# With -P, nothing is imported from whatever the working folder happens to be.
_PLAYER = (sys.executable, "-P", "-m", "hw.sound.player")
_PATIENCE = 20  # seconds

log = logging.getLogger(__name__)

BREATH = 0.12  # There are this many seconds between two phrases.
RETRY_AFTER = 30  # An output that has failed is not tried again for this many seconds.


class SoundOutput:
    """Making one opens the device, and raises `Failed` if there is none."""

    def __init__(self, output: Output | None = None) -> None:
        output = output or output_for("")
        device = {"AUDIODEV": output.device} if output else None
        self._player = Dialogue("The sound output", _PLAYER, device)
        try:
            if not self.play_tune([(REST, 0.01)], 0):
                raise Failed(f"{output.label} will not play" if output else NO_OUTPUT)
        except BaseException:
            self.close()
            raise

    def play(self, file: Path | None, volume: float) -> float:
        """Start speech in the place of any other, and return its seconds. None is silence."""
        return self._play("speech", file and str(file), volume)

    def play_tune(self, notes: Iterable[tuple[int, float]], volume: float) -> float:
        return self._play("buzzer", list(notes), volume)

    def _play(self, channel: str, what: object, volume: float) -> float:
        line = json.dumps([channel, what, volume])
        return float(self._player.ask(line, answer_follows="seconds:", patience=_PATIENCE))

    def close(self) -> None:
        self._player.close()


class Phrase(NamedTuple):
    text: str
    lasts: bool = False  # Later phrases may be told to wait for this one.


class _Waiting(NamedTuple):
    phrase: Phrase
    file: Future[Path]


class Speaker:
    def __init__(self, open_output: Callable[[Output | None], SoundOutput] = SoundOutput) -> None:
        self.volume = 1.0
        self.chosen_output = ""
        self.status = Part("Sound", True, "Starting")
        self._orders: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._is_closed = False
        self._voice = Voice()
        self._recordings = Recordings(self._voice, cache_folder())
        # Rendering has a thread to itself, so that a call that is kept never waits for a new one.
        self._renderer = ThreadPoolExecutor(1, "voice")
        # Only the speaker's thread touches the rest.
        self._open_output = open_output
        self._output: SoundOutput | None = None
        self._tried_at = -inf
        self._tried: Output | None = None
        self._waiting: deque[_Waiting] = deque()
        self._saying, self._ends = Phrase(""), 0.0
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def get_ready(self) -> None:
        """Load the voice before it is needed."""
        self._orders.put(lambda: self._renderer.submit(self._voice.get_ready))

    def say(self, phrases: Sequence[Phrase], *, after_what_lasts: bool = False) -> None:
        """Whatever is still to be said is stale, and is dropped, unless it lasts."""
        self._orders.put(partial(self._replace, phrases, after_what_lasts))

    def beep(self, tone: Tone) -> None:
        self._orders.put(partial(self._beep, tone))

    def close(self, *, wait: float = 0) -> None:
        self._is_closed = True
        # Python waits for the renderer as it exits, so that must not be left waiting for a voice.
        self._voice.silence()
        self._wake()
        self._thread.join(wait)

    def _wake(self) -> None:
        self._orders.put(lambda: None)

    def _run(self) -> None:
        order: Callable[[], object] = self._opened
        while not self._is_closed:
            self._guarded(order)
            # Orders that came together are all taken first, so that only the last call begins.
            if self._orders.empty():
                self._guarded(self._go_on)
            order = self._next_order()
        self._close_the_output()
        self._renderer.shutdown(cancel_futures=True)
        self._voice.close()

    def _next_order(self) -> Callable[[], object]:
        is_ready = self._waiting and self._waiting[0].file.done()
        try:
            wait = max(0, self._ends - time.monotonic()) if is_ready else None
            return self._orders.get(timeout=wait)
        except Empty:
            return self._go_on

    def _guarded(self, work: Callable[[], object]) -> None:
        """Whatever goes wrong with sound, it is only reported, and later calls are still tried."""
        try:
            work()
        except CompanionError as error:
            self._report(error.reason)
        except OSError as error:
            self._report(f"{error.filename or 'Sound failed'}: {error.strerror or error}")
        except Exception:
            log.exception("Sound failed")
            self._report("Something went wrong, and has been logged")

    def _report(self, trouble: str = "") -> None:
        trouble = trouble or self._voice.trouble
        if not trouble and not self._voice.name:
            trouble = NO_VOICE
        self.status = Part("Sound", not trouble, trouble or f"The voice is {self._voice.name}")

    def _opened(self) -> SoundOutput | None:
        if (wanted := output_for(self.chosen_output)) != self._tried:
            # Another has been chosen, or a speaker has come or gone.
            self._close_the_output()
            self._tried, self._tried_at = wanted, -inf
        if self._output is None and time.monotonic() - self._tried_at >= RETRY_AFTER:
            self._tried_at = time.monotonic()
            self._output = self._open_output(wanted)
            self._report()
        return self._output

    def _close_the_output(self) -> None:
        output, self._output = self._output, None
        if output:
            output.close()

    def _with_output(self, work: Callable[[SoundOutput], float]) -> float | None:
        output = self._opened()
        try:
            return work(output) if output else None
        except CompanionError:
            self._close_the_output()
            raise

    def _beep(self, tone: Tone) -> None:
        self._with_output(lambda output: output.play_tune(tone.value, self.volume))

    def _replace(self, phrases: Sequence[Phrase], after_what_lasts: bool) -> None:
        for stale in [w for w in self._waiting if not (after_what_lasts and w.phrase.lasts)]:
            self._waiting.remove(stale)
            stale.file.cancel()
        if time.monotonic() < self._ends and not (after_what_lasts and self._saying.lasts):
            self._ends = 0
            self._with_output(lambda output: output.play(None, 0))
        if self._opened():
            self._waiting += (_Waiting(phrase, self._file_for(phrase.text)) for phrase in phrases)

    def _file_for(self, text: str) -> Future[Path]:
        if kept := self._recordings.find(text):
            file: Future[Path] = Future()
            file.set_result(kept)
        else:
            file = self._renderer.submit(self._recordings.record, text)
            file.add_done_callback(lambda _: self._wake())
        return file

    def _go_on(self) -> None:
        """Begin the next phrase, if the last has ended and the next has been rendered."""
        if not (self._waiting and self._waiting[0].file.done()) or time.monotonic() < self._ends:
            return
        phrase, rendered = self._waiting.popleft()
        file = rendered.result()
        seconds = self._with_output(lambda output: output.play(file, self.volume))
        if seconds:
            self._saying, self._ends = phrase, time.monotonic() + seconds + BREATH
            self._report()
        elif seconds == 0:
            file.unlink(missing_ok=True)  # It is damaged, and will be rendered afresh next time.
