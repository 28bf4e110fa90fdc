"""Telling a reader that types from the people who share its keyboard.

Such a reader types a card in a burst, far faster than anyone can, and then Enter. So each key is
held back until it is plain whose it is, which for a person's key is sooner than it is released.

Keys arrive in batches, once a frame, and do not say when they were struck. So a gap is never
measured between two keys, where a slow frame would split a burst. It is measured up to a `tick`.
The caller passes in the time.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from hw.key_names import COMMANDS
from hw.readers.line_text import MAX_LINE, read_line

# These are in seconds.
GAP = 0.04  # A reader never pauses for this long within a card.
TOO_QUICK = 0.2  # A short line that is typed within this time was not piled up by a slow frame.

_ENDINGS = ("Enter", "Tab")
# A reader that ends its line with both CR and LF types one of these straight after its Enter.
_LINE_FEEDS = ("Enter", "Down")
_FEW_KEYS = 3  # One slow frame may hold this many of a person's keys before an Enter.
_SHORTEST_ID = 8
_MOST_STROKES = 4 * (MAX_LINE + 1)  # A capital takes four: Shift and its letter, down and up.


@dataclass(eq=False)
class Stroke:
    """A key going down or coming up, at some time from `earliest` to `latest`."""

    key: str
    down: bool
    earliest: float
    latest: float
    repeat: bool = False  # The key is being held, and the keyboard has sent it again.
    text: str = ""

    @property
    def character(self) -> str:
        """What the key would type on a US keyboard with Num Lock on, but for Shift."""
        return " " if self.key == "Space" else self.key * (len(self.key) == 1)

    @property
    def types(self) -> bool:
        return self.down and not self.repeat and bool(self.text or self.character)


class Bursts:
    """Passes each line that a reader typed to `on_line`, and every other key to `on_stroke`."""

    def __init__(
        self, on_stroke: Callable[[Stroke], None], on_line: Callable[[str], None], now: float
    ) -> None:
        self._on_stroke, self._on_line = on_stroke, on_line
        self._run: list[Stroke] = []  # These are being held back.
        self._repeating: str | None = None
        self._passed_down: set[str] = set()
        self._ticked = now
        self._last_struck = -inf
        self._line_just_ended = False

    def key(self, key: str, now: float, *, down: bool) -> None:
        # A keyboard repeats only the last key that went down.
        stroke = Stroke(key, down, self._ticked, now, repeat=down and key == self._repeating)
        if down or key == self._repeating:
            self._repeating = key if down else None
        if not down or stroke.repeat:
            self._hold_back(stroke)
        elif key not in COMMANDS:
            self._last_struck = now
            self._hold_back(stroke)
        elif key in _ENDINGS and self._take_line(ended_at=now):
            self._last_struck, self._line_just_ended = now, True
        elif not (self._line_just_ended and key in _LINE_FEEDS):
            self._pass([*self._run, stroke])

    def text(self, text: str, now: float) -> None:
        """What the last key typed. An accent or an input method may type with no key at all."""
        last = self._run[-1] if self._run else None
        if last and last.down and not last.text:
            last.text = text
        else:
            self._last_struck = now
            self._hold_back(Stroke("", True, self._ticked, now, text=text))

    def tick(self, now: float) -> None:
        """Call this once a frame, after that frame's keys."""
        # Keys were collected after the last tick, so silence is certain only as far as that one.
        if self._ticked - self._last_struck >= GAP:
            self._line_just_ended = False
            if self._run and not self._take_line(ended_at=None):
                self._pass(self._run)
        self._ticked = now

    def _hold_back(self, stroke: Stroke) -> None:
        if len(self._run) < _MOST_STROKES or (stroke.key in self._passed_down and not stroke.down):
            self._run.append(stroke)

    def _take_line(self, ended_at: float | None) -> bool:
        """If a reader typed what is being held back, pass it on as a line."""
        people = _held_throughout(self._run)
        typed = [stroke for stroke in self._run if stroke.types and stroke not in people]
        line = _line(typed)
        is_reader = _is_a_readers(line, typed, self._run, ended_at)
        if is_reader:
            self._pass([stroke for stroke in self._run if stroke in people or not stroke.down])
            self._on_line(line)
        return is_reader

    def _pass(self, strokes: list[Stroke]) -> None:
        """End the run. The release or repeat of a key is dropped if a reader struck that key."""
        self._run = []
        for stroke in strokes:
            if stroke.down and not stroke.repeat:
                self._passed_down.add(stroke.key)
            elif stroke.key not in self._passed_down:
                continue
            elif not stroke.down:
                self._passed_down.remove(stroke.key)
            self._on_stroke(stroke)


def _is_a_readers(
    line: str, typed: list[Stroke], run: list[Stroke], ended_at: float | None
) -> bool:
    if len(line) < 2 or _all_still_down(typed, run):
        return False
    too_quick = (ended_at or run[-1].latest) - typed[0].earliest < TOO_QUICK
    if ended_at is not None:
        return len(line) > _FEW_KEYS or too_quick or _is_readable(line)
    # Some readers are set to send no Enter, and a fast typist must not be taken for one of those.
    if len(line) >= _SHORTEST_ID:
        return any(map(str.isdigit, line))
    return too_quick and _one_at_a_time(run) and _is_readable(line)


def _line(typed: list[Stroke]) -> str:
    """A reader types as on a US keyboard, so under another layout only its keys make sense."""
    by_text = "".join(stroke.text or stroke.character for stroke in typed)
    by_keys = "".join(stroke.character or stroke.text for stroke in typed)
    return by_keys if _is_readable(by_keys) and not _is_readable(by_text) else by_text


def _is_readable(line: str) -> bool:
    return read_line(line.encode(errors="replace")) is not None


def _all_still_down(typed: list[Stroke], run: list[Stroke]) -> bool:
    """Whether these keys were pressed together. A reader lets go of each key as it goes on."""
    return not {stroke.key for stroke in typed} & {stroke.key for stroke in run if not stroke.down}


def _one_at_a_time(run: list[Stroke]) -> bool:
    """Whether each key came up before the next went down, which quick fingers do not manage."""
    downs = [stroke.down for stroke in run if stroke.character]
    return downs == [True, False] * (len(downs) // 2)


def _held_throughout(run: list[Stroke]) -> list[Stroke]:
    """The keys that are still down although a later one has come and gone, and so are people's."""
    held: list[Stroke] = []
    released: set[str] = set()
    overtaken = False
    for stroke in reversed(run):
        if not stroke.down:
            released.add(stroke.key)
        elif stroke.key in released:
            overtaken |= stroke.types
        elif overtaken and stroke.key:
            held.append(stroke)
    return held
