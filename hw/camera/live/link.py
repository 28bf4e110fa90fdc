"""The app's end of a camera that is on. It asks for each frame's news, and finds it again."""

import logging
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Protocol

from hw.camera import child
from hw.camera.child import Child, why_cards_cannot_be_read
from hw.camera.live.messages import FRAMES_A_SECOND, Report, Request, Sight, State, Wish
from hw.events import Clock, Emit, Part, StatusChanged

log = logging.getLogger(__name__)

# These are in seconds.
BETWEEN_FRAMES = 1 / FRAMES_A_SECOND
RETRY_EVERY = 1.0
RESTART_EVERY = 3.0  # Loading the nets is too much work to repeat any faster.
LATE = 5.0  # A camera that has been silent for this long is said to have frozen.
PATIENCE = 30.0  # Its process is then ended. This allows for a busy Pi 3 that is starting it.

PROGRAM = child.running("hw.camera.live.process")
_ENVIRONMENT = {
    "OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT": "3",
    # With these transforms, Windows takes many seconds to open a webcam.
    "OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS": "0",
}


class Answering(Protocol):
    """A `Lookout`, in this process or another."""

    def answer(self, request: Request) -> Report: ...

    def close(self) -> None: ...


def lookout_here() -> Answering:
    """For tests and the fast demo, which have a virtual clock and no screen to keep waiting."""
    from hw.camera.live.lookout import Lookout
    from hw.camera.reading.reader import CardReader

    return Lookout(CardReader())


class CameraProcess:
    """It is started by the first request, and again by the first after it has ended."""

    def __init__(self) -> None:
        self._process: Child | None = None
        self._is_dismissed = False

    def answer(self, request: Request) -> Report:
        if self._process is None and why_cards_cannot_be_read():
            return Report(State.NO_READER)
        try:
            self._process = process = self._process or child.start(PROGRAM, **_ENVIRONMENT)
            assert process.stdin and process.stdout
            if self._is_dismissed:  # It had no process to kill, and no camera may open now.
                return Report(State.STOPPED)
            # If it has ended, it may have left a report that says why.
            with suppress(OSError):
                pickle.dump(request, process.stdin)
                process.stdin.flush()
            report: Report = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            report = Report(State.STOPPED, fault=repr(error))
        if report.fault:
            self.close()
        return report

    def kill(self) -> None:
        """Any thread may call this, to end another's wait for an answer."""
        if (process := self._process) and process.returncode is None:
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)  # This takes rpicam-vid with it.

    def dismiss(self) -> None:
        """Kill it for good. Any thread may call this too."""
        self._is_dismissed = True
        self.kill()

    def close(self) -> None:
        self.kill()
        process, self._process = self._process, None
        if process:
            child.end(process)


@dataclass
class _Purpose:
    """A picture goes with what it was wished for, so that no count can begin with an old one."""

    wish: Wish
    sight: Sight | None = None


class CameraLink:
    """The camera is on from when this is made until it is closed. Call `tend` every frame.

    A thread asks the camera's process for news. Given `here`, `tend` asks what that makes instead.
    """

    name = "Camera"

    def __init__(
        self, wish: Wish, clock: Clock, emit: Emit, here: Callable[[], Answering] | None = None
    ) -> None:
        self._purpose = _Purpose(wish)
        self.state = State.STARTING
        self._clock, self._emit = clock, emit
        self._due, self._asked_at = -inf, inf
        self._stop = threading.Event()
        self._lookout = here() if here else CameraProcess()
        if not here:
            threading.Thread(target=self._run, name="camera", daemon=True).start()

    @property
    def status(self) -> Part:
        return Part(self.name, self.state is State.ON, self.state.value)

    @property
    def sight(self) -> Sight | None:
        """The latest picture, if one is wished for and the camera works."""
        return self._purpose.sight if self.state is State.ON else None

    @property
    def wish(self) -> Wish:
        return self._purpose.wish

    @wish.setter
    def wish(self, wish: Wish) -> None:
        if (wish.picture, wish.shown) == (self.wish.picture, self.wish.shown):
            self._purpose.wish = wish
        else:
            self._purpose = _Purpose(wish)

    def tend(self) -> None:
        now = self._clock()
        if not isinstance(self._lookout, CameraProcess):
            if now >= self._due:
                self._step()
        elif (waited := now - self._asked_at) > PATIENCE:
            self._lookout.kill()
        elif waited > LATE and self.state is State.ON:
            self._become(State.FROZEN)

    def close(self) -> None:
        self._stop.set()
        if isinstance(self._lookout, CameraProcess):
            # The thread waits for the process to go, so that no tap has to.
            self._lookout.dismiss()
        else:
            self._lookout.close()

    def _run(self) -> None:
        try:
            while not self._stop.is_set():
                self._step()
                self._stop.wait(self._due - self._clock())
        finally:
            self._lookout.close()

    def _step(self) -> None:
        self._asked_at = now = self._clock()
        purpose = self._purpose
        report = self._lookout.answer(Request(purpose.wish, now, purpose.sight is not None))
        self._asked_at = inf
        if self._stop.is_set():
            return
        if report.fault:
            log.warning("The camera's process ended: %s", report.fault)
        purpose.sight = report.sight or purpose.sight
        self._become(report.state)
        for event in report.events:
            self._emit(event)
        if report.state in (State.ON, State.STARTING):
            # It keeps to the schedule if this step was a little late, but never catches up.
            self._due = max(self._due, now - BETWEEN_FRAMES / 2) + BETWEEN_FRAMES
        else:
            self._due = self._clock() + (RESTART_EVERY if report.fault else RETRY_EVERY)

    def _become(self, state: State) -> None:
        if state is not self.state:
            self.state = state
            self._emit(StatusChanged())
