"""Buttons and readers that are keyboards. The window hears their keys, and hands them in here.

Nothing says that either is plugged in, so each counts as fitted from the first time it is used.
"""

from math import inf

from companion.base.errors import quoted
from hw.config import KeysConfig
from hw.events import ButtonId, Emit, Part, Scan, Trouble
from hw.keyboard.strokes import Stroke, TypedLine
from hw.presses import Presses

GONE_AFTER = 1.0  # A card that is typed again within this many seconds is resting on the reader.


class Keyboard:
    def __init__(self, config: KeysConfig, emit: Emit) -> None:
        self.buttons = config.buttons
        self.has_buttons = False
        self.seats = 0  # This many seat buttons are known to be there.
        self.reader_status: Part | None = None
        self._config, self._emit = config, emit
        # A keyboard has dealt with bounce already. Two quick presses in one slow frame are two.
        self._presses = Presses(emit, bounce=0)
        self._down_since: dict[str, float] = {}
        self._last_scan: tuple[Scan | None, float] = None, -inf

    @property
    def down(self) -> frozenset[ButtonId]:
        return self._presses.down

    def tick(self, now: float) -> None:
        self._presses.tick(now)

    def stroke(self, stroke: Stroke) -> None:
        """Work the button that this key is, if it is one."""
        button = self.buttons.get(stroke.key)
        if button is None or stroke.repeat:
            return
        if stroke.down:
            self.has_buttons = True
            if isinstance(button, int):
                self.seats = len(self._config.seats)
            self._down_since[stroke.key] = stroke.latest
            self._presses.edge(button, True, stroke.latest)
        elif (since := self._down_since.pop(stroke.key, None)) is not None:
            # The press is taken at its shortest, so that a slow frame cannot make it a hold.
            self._presses.edge(button, False, max(since, stroke.earliest))

    def cancel(self, key: str) -> None:
        """This key was typing after all, so letting go of it presses nothing."""
        if key in self.buttons:
            self._presses.cancel(self.buttons[key])

    def line(self, line: TypedLine, now: float, *, follows_layout: bool) -> None:
        """Take a line that a reader typed."""
        scan, typed = line.scan(follows_layout=follows_layout), quoted(line.text)
        if scan is None:
            self._emit(Trouble(f"The reader typed {typed}, which is not a card or a tag"))
            return
        if scan.card and not line.is_ended:
            self._emit(Trouble(f"{typed} was not entered. Set the reader to end a card with Enter"))
            return
        self.reader_status = Part("Reader", True, "A reader that types, connected")
        (last, seen), self._last_scan = self._last_scan, (scan, now)
        if scan != last or now - seen >= GONE_AFTER:
            self._emit(scan)
