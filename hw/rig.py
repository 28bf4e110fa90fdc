"""All the hardware behind one object, for one thread to poll. No part of it can stop a game."""

import time
from collections import deque
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Self

from hw.config import Config
from hw.events import ButtonId, Clock, Event, Part, StatusChanged, Unread
from hw.gpio.buttons import Buttons, Lights
from hw.gpio.buzzer import Buzzer, Tone
from hw.keyboard.keys import Keyboard
from hw.readers import CAMERA, PROTOCOLS, ReaderConfig
from hw.readers.link import Link

if TYPE_CHECKING:
    from gpiozero import Factory

    from hw.camera.live.link import Answering, CameraLink
    from hw.camera.live.messages import Wish


UNREAD_KEPT = 3
CAMERA_OFF = Part("Camera", True, "off until a game or a count needs it")


class Rig:
    """The configured buttons, lights, buzzer and reader.

    If `pins` is None, there is only the reader. Pass `no_pins_reason` to have that shown as a fault
    in the status. If `threaded` is false, `poll` runs the reader instead of a thread, which lets
    tests and demos use a virtual `clock`. A camera has a process of its own, unless `lookout` is
    given to make one that `poll` runs.
    """

    def __init__(
        self,
        config: Config,
        *,
        pins: "Factory | None",
        clock: Clock = time.monotonic,
        threaded: bool = True,
        no_pins_reason: str = "",
        lookout: "Callable[[], Answering] | None" = None,
    ) -> None:
        self._clock = clock
        self._threaded = threaded
        self._no_pins_reason = no_pins_reason if pins is None else ""
        # The reader's thread also appends here. A deque's appends and pops are thread-safe.
        self._events: deque[Event] = deque()
        # This is called, on any thread, as soon as there is something for `poll` to find.
        self.on_input: Callable[[], object] = lambda: None
        # This is told of each tune that the buzzer is given.
        self.on_tone: Callable[[Tone], object] = lambda tone: None
        self.keyboard = Keyboard(config.keys, self._events.append)
        self._unread: tuple[Unread, ...] = ()
        self._muted = False
        self._buttons: Buttons | None = None
        self._lights: Lights | None = None
        self._buzzer: Buzzer | None = None
        if pins is not None:
            emit = self._events.append
            if config.buttons.pins:
                self._buttons = Buttons(config.buttons, pins, clock, emit, lambda: self.on_input())
            if config.lights.seats:
                self._lights = Lights(config.lights, pins, emit)
            if config.buzzer.pin is not None:
                self._buzzer = Buzzer(config.buzzer.pin, pins, emit)
        self._reader = config.reader
        self._link = self._connect(config.reader)
        self._lookout = lookout
        self.camera: CameraLink | None = None  # There is one only while a camera is on.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.use_camera(None)
        for part in (self._buttons, self._lights, self._buzzer, self._link):
            if part:
                part.close()
        self._buttons = self._lights = self._buzzer = self._link = None

    def poll(self) -> list[Event]:
        """Return the events since the last call. Call this every frame, as it never waits."""
        now = self._clock()
        self.keyboard.tick(now)
        if self._buttons:
            self._buttons.tick(now)
        if self._buzzer:
            self._buzzer.tick(now)
        if self._link and not self._threaded:
            self._link.catch_up()
        if self.camera:
            self.camera.tend()
        return [self._events.popleft() for _ in range(len(self._events))]

    def light(self, buttons: Collection[int]) -> None:
        """Light these seat buttons, and turn off the rest."""
        if self._lights:
            self._lights.show(buttons)

    def sound(self, tone: Tone) -> None:
        if self._buzzer and not self._muted:
            self._buzzer.play(tone, self._clock())
            self.on_tone(tone)

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted and self._buzzer:
            self._buzzer.hush()

    @property
    def reader(self) -> ReaderConfig:
        return self._reader

    @property
    def unread(self) -> tuple[Unread, ...]:
        """The latest few lines from the reader that named no card, oldest first."""
        return self._unread

    def forget_unread(self) -> None:
        self._unread = ()

    def use_reader(self, reader: ReaderConfig) -> None:
        """Change to another reader, or to none."""
        if reader == self._reader:
            return
        if self._link:
            self._link.close()
        self._reader = reader
        self.forget_unread()
        self._link = self._connect(reader)
        self._events.append(StatusChanged())

    def use_camera(self, wish: "Wish | None") -> None:
        """Turn a camera on, change what it is on for, or turn it off."""
        if self.camera and wish and wish.camera == self.camera.wish.camera:
            self.camera.wish = wish
            return
        if self.camera:
            self.camera.close()
            self.camera = None
        if wish:
            from hw.camera.live.link import CameraLink  # A table with no camera starts sooner.

            self.camera = CameraLink(wish, self._clock, self._from_the_reader, self._lookout)

    @property
    def status(self) -> tuple[Part, ...]:
        """The status of each part that is configured."""
        lines = [part.status for part in (self._buttons, self._lights, self._buzzer) if part]
        if self._no_pins_reason:
            lines.insert(0, Part(Buttons.name, False, self._no_pins_reason))
        return (*lines, *filter(None, [self.reader_status]))

    @property
    def reader_status(self) -> Part | None:
        """The status of the reader, or None if no reader has been chosen."""
        if self._link:
            return self._link.status
        if self._reader.protocol == CAMERA:
            return self.camera.status if self.camera else CAMERA_OFF
        if self._reader.protocol not in (None, *PROTOCOLS):
            return Part(Link.name, False, "Not a kind that is known")
        return self.keyboard.reader_status

    @property
    def down(self) -> frozenset[ButtonId]:
        """The buttons that were down at the last poll."""
        return self.keyboard.down | (self._buttons.down if self._buttons else frozenset())

    @property
    def seat_buttons(self) -> int:
        """How many seat buttons have a working pin. A stuck one counts, as it may come free."""
        return self._buttons.seats if self._buttons else 0

    def _from_the_reader(self, event: Event) -> None:
        if isinstance(event, Unread):
            # These are kept out of the queue. A sketch sends several with every card, and each
            # event would redraw the game.
            others = (line for line in self._unread if line != event)
            self._unread = (*others, event)[-UNREAD_KEPT:]
            return
        self._events.append(event)
        self.on_input()

    def _connect(self, reader: ReaderConfig) -> Link | None:
        if reader.protocol not in PROTOCOLS:
            return None
        link = Link(reader, self._clock, self._from_the_reader, blocking=self._threaded)
        if self._threaded:
            link.start()
        return link
