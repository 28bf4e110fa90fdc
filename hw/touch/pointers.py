"""Every panel and mouse behind one object, for one thread to poll. They may come and go."""

import logging
import select
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from hw.config import DisplayConfig
from hw.events import Clock, Part, StatusChanged
from hw.touch.fingers import Fingers, Spot, Touch
from hw.touch.source import Report, Source
from hw.touch.survey import Device, needs_a_panel, plugged_in

log = logging.getLogger(__name__)

LOOK_EVERY = 1.0  # A device that has just been plugged in is found within this many seconds.
WAIT = 0.25

NO_PANEL = "No panel. Check its cable, or use the buttons"
NO_PERMISSION = "No permission. Run companion doctor"


class Pointers:
    """Drive it with `start`, or else by calling `step` regularly."""

    name = "Touch"

    def __init__(
        self, display: DisplayConfig, root: Path = Path("/"), clock: Clock = time.monotonic
    ) -> None:
        # This is called, on any thread, as soon as there is something for `poll` to find.
        self.on_input: Callable[[], object] = lambda: None
        self.status: Part | None = None  # It is None if there is no panel, and none is needed.
        self._display, self._root, self._clock = display, root, clock
        self._events: deque[Touch | StatusChanged] = deque()
        self._fingers = Fingers(display.rotation, self._emit)
        self._sources: dict[Device, Source] = {}
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None
        self._look()

    @property
    def pointer(self) -> Spot | None:
        return self._fingers.pointer

    @property
    def down(self) -> list[Touch]:
        return self._fingers.down

    def poll(self) -> list[Touch | StatusChanged]:
        """Return the events since the last call. It never waits."""
        return [self._events.popleft() for _ in range(len(self._events))]

    def start(self) -> None:
        self._thread = threading.Thread(target=self._run, name="touch", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join()
        while self._sources:
            self._sources.popitem()[1].close()

    def step(self, wait: float = 0) -> None:
        """Take what the devices have sent, waiting this long at most for it."""
        reports: list[Report] = []
        failed = []
        for source in select.select(list(self._sources.values()), [], [], wait)[0]:
            try:
                reports += source.read()
            except OSError as error:
                log.debug("Closing %s: %s", source.device.name, error)
                failed.append(source.device)
        for report in sorted(reports, key=lambda report: report.time):
            self._fingers.follow(report)
        for device in failed:
            self._sources.pop(device).close()
            self._fingers.forget(device)
        if failed or self._clock() - self._looked >= LOOK_EVERY:
            self._look()

    def _run(self) -> None:
        while not self._stop.is_set():
            self.step(WAIT)

    def _look(self) -> None:
        """Open whatever has been plugged in since the last look."""
        self._looked = self._clock()
        forbidden = False
        for device in plugged_in(self._root):
            try:
                if device not in self._sources:
                    self._sources[device] = Source(device)
            except OSError as error:
                log.debug("Cannot open %s: %s", device.name, error)
                forbidden |= isinstance(error, PermissionError)
        if (status := self._status(forbidden)) != self.status:
            self.status = status
            self._emit(StatusChanged())

    def _status(self, forbidden: bool) -> Part | None:
        if panel := next((device for device in self._sources if device.is_panel), None):
            return Part(self.name, True, panel.name)
        if forbidden:
            return Part(self.name, False, NO_PERMISSION)
        needed = needs_a_panel(self._root, self._display, self._sources)
        return Part(self.name, False, NO_PANEL) if needed else None

    def _emit(self, event: Touch | StatusChanged) -> None:
        self._events.append(event)
        self.on_input()
