"""Telling a reader that types from the people who share its keyboard.

Such a reader types a card in a burst, far faster than anyone can, and then Enter. So each key is
held back until it is plain whose it is, which for a person's key is sooner than it is released.
A reader that has been slowed down is known by its prefix, or by how briefly it holds each key.

Keys arrive in batches, once a frame, and do not say when they were struck. So a gap is never
measured between two keys, where a slow frame would split a burst. It is measured up to a `tick`.
The caller passes in the time.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from hw.key_names import COMMANDS, SHIFTS
from hw.keyboard.strokes import Stroke, TypedLine
from hw.readers.line_text import MAX_LINE

# These are in seconds.
GAP = 0.04  # A reader seldom pauses for this long within a card.
_SLOW_GAP = 0.15  # Nor does one that has been slowed down pause for this long.
_FLICK = 0.035  # No finger lets go of every key within this time.
_INSTANT = 0.02  # Nobody types a word and its Enter with so little time for each key.
_BRIEF = 0.2  # A short line that is typed within this time was not piled up by a slow frame.
_FRAME = 1 / 60

_ENDINGS = ("Enter", "Tab")
# A reader that ends its line with both CR and LF types one of these straight after its Enter.
_LINE_FEEDS = ("Enter", "Down")
_FEW_KEYS = 3  # One slow frame may hold this many of a person's keys before an Enter.
_SHORTEST_ID = 8
_MOST_STROKES = 4 * (MAX_LINE + 1)  # A capital takes four: Shift and its letter, down and up.


class Bursts:
    """Passes each line that a reader typed to `on_line`, and every other key to `on_stroke`.

    `is_typing` says whether a person is in the middle of typing, as with a name. `is_asking` says
    whether they may begin to, because a number or a card is being asked for.
    """

    def __init__(
        self,
        on_stroke: Callable[[Stroke], None],
        on_line: Callable[[TypedLine], None],
        is_typing: Callable[[], bool],
        now: float,
        is_asking: Callable[[], bool],
    ) -> None:
        self._on_stroke, self._on_line, self._is_typing = on_stroke, on_line, is_typing
        self._is_asking = is_asking
        self._shifts: set[str] = set()
        self._run: list[Stroke] = []  # These are being held back.
        self._repeating: str | None = None
        self._passed_down: set[str] = set()
        self._ticked = now
        self._last_struck = -inf
        self._line_just_ended = False

    def key(
        self, key: str, now: float, *, down: bool, us_key: str = "", on_pad: bool = False
    ) -> None:
        if key in SHIFTS:
            (self._shifts.add if down else self._shifts.discard)(key)
        # A keyboard repeats only the last key that went down.
        repeat, shifted = down and key == self._repeating, bool(self._shifts)
        stroke = Stroke(
            key, down, self._ticked, now, repeat, us_key=us_key, shifted=shifted, on_pad=on_pad
        )
        if down or key == self._repeating:
            self._repeating = key if down else None
        if not down or stroke.repeat:
            self._hold_back(stroke)
        elif key not in COMMANDS:
            self._last_struck = now
            self._hold_back(stroke)
        elif key in _ENDINGS and self._take_line(ending=stroke):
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
        quiet = self._ticked - self._last_struck
        if quiet >= _SLOW_GAP or (quiet >= GAP and not self._may_be_a_slow_reader()):
            self._line_just_ended = False
            self.flush()
        self._ticked = now

    def flush(self) -> None:
        """Decide whose the keys are that have been held back, without waiting for more."""
        if self._run and not self._take_line(ending=None):
            self._pass(self._run)

    def _may_be_a_slow_reader(self) -> bool:
        typed = [stroke for stroke in self._run if stroke.types]
        if not typed:
            return self._line_just_ended  # Its line feed may be still to come.
        has_a_sign = TypedLine(typed, is_ended=False).has_a_prefix or _are_flicked(typed, self._run)
        return has_a_sign and not self._is_typing()

    def _hold_back(self, stroke: Stroke) -> None:
        if len(self._run) < _MOST_STROKES or (stroke.key in self._passed_down and not stroke.down):
            self._run.append(stroke)

    def _take_line(self, ending: Stroke | None) -> bool:
        """If a reader typed what is being held back, pass it on as a line."""
        people = _held_throughout(self._run)
        typed = [stroke for stroke in self._run if stroke.types and stroke not in people]
        if len(typed) < 2 or _all_still_down(typed, self._run):
            return False
        line, pace = TypedLine(typed, bool(ending)), _Pace.of(typed, ending or typed[-1])
        if self._is_typing():
            is_reader = _is_a_scan_in_a_name(line, pace)
        elif _is_a_slow_scan(line, self._run):
            is_reader = True
        else:
            # A quick 12 presses no button while a number is asked for, so it can be the person's.
            is_reader = _is_a_scan(line, pace, self._run) and (
                bool(line.scan()) or not self._is_asking()
            )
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


class _Pace(NamedTuple):
    """How a line was typed. Only the least and the most time that it can have taken are known."""

    is_quick: bool  # It may have been as fast as a slow reader.
    is_instant: bool  # It was certainly faster than fingers are.
    is_brief: bool  # It was certainly not piled up by a slow frame.

    @classmethod
    def of(cls, typed: list[Stroke], last: Stroke) -> "_Pace":
        gaps = len(typed) - 1 if last is typed[-1] else len(typed)
        least, most = last.earliest - typed[0].latest, last.latest - typed[0].earliest
        return cls(least <= gaps * GAP, most <= gaps * _INSTANT + _FRAME, most < _BRIEF)


def _is_a_slow_scan(line: TypedLine, run: list[Stroke]) -> bool:
    if not (line.is_ended and line.scan()):
        return False
    return line.has_a_prefix or (_are_flicked(line.strokes, run) and not line.has_small_letters)


def _is_a_scan_in_a_name(line: TypedLine, pace: _Pace) -> bool:
    """Benny, Th and JD all name cards. So any doubt goes to the person, who sees what is typed."""
    if not (scan := line.scan()):
        return False
    if line.has_a_prefix or _is_as_long_as_an_id(scan.tag or ""):
        return pace.is_quick
    return line.is_ended and pace.is_instant and not line.has_small_letters


def _is_a_scan(line: TypedLine, pace: _Pace, run: list[Stroke]) -> bool:
    """Digits are the seats' buttons, so even a line that names no card must be kept from them."""
    if _is_as_long_as_an_id("".join(stroke.character for stroke in line.strokes)):
        return line.is_ended or pace.is_quick
    if line.has_small_letters and not any(stroke.key.isdigit() for stroke in line.strokes):
        return line.is_ended and pace.is_instant  # It may be a word, such as "as" or "ah".
    is_steady = pace.is_quick and _one_at_a_time(run)
    if not line.is_ended:
        return is_steady and pace.is_brief and bool(line.scan()) and not line.has_small_letters
    may_be_piled_up_presses = len(line.strokes) <= _FEW_KEYS and not (pace.is_brief or line.scan())
    return pace.is_instant or (is_steady and not may_be_piled_up_presses)


def _is_as_long_as_an_id(text: str) -> bool:
    return len(text) >= _SHORTEST_ID and any(map(str.isdigit, text))


def _all_still_down(typed: list[Stroke], run: list[Stroke]) -> bool:
    """Whether these keys were pressed together. A reader lets go of each key as it goes on."""
    return not {stroke.key for stroke in typed} & {stroke.key for stroke in run if not stroke.down}


def _are_flicked(typed: list[Stroke], run: list[Stroke]) -> bool:
    """Whether each of these keys was certainly let go of sooner than a finger would."""
    down_since: dict[str, float] = {}
    flicks = 0
    for stroke in run:
        if stroke.types:
            down_since[stroke.key] = stroke.earliest
        elif not stroke.down and stroke.key in down_since:
            flicks += stroke.latest - down_since.pop(stroke.key) <= _FLICK
    return flicks >= len(typed)


def _one_at_a_time(run: list[Stroke]) -> bool:
    """Whether each key came up before the next went down, which quick fingers do not manage."""
    downs = [stroke.down for stroke in run if stroke.us_character]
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
