"""Turning the edges of bouncing contacts into presses and holds.

An edge is a contact closing or opening. The caller passes in each edge and the time, so this module
touches no pin and no clock.
"""

from dataclasses import dataclass

from hw.events import ButtonId, Control, Emit, Press, StatusChanged, Trouble, button_name

BOUNCE = 0.03
HOLD = 0.6
STUCK = 5.0


@dataclass
class _Stroke:
    """One push of a button, from its first edge until the contact has been open for a while."""

    began: float
    last_edge: float
    crowded: bool = False
    closed: bool = True
    spent: bool = False
    stuck: bool = False


class Presses:
    """Emits at most one `Press` for each push of a button, however much the contact bounces."""

    def __init__(self, emit: Emit, bounce: float = BOUNCE) -> None:
        self._emit, self._bounce = emit, bounce
        self._strokes: dict[ButtonId, _Stroke] = {}

    @property
    def down(self) -> frozenset[ButtonId]:
        return frozenset(button for button, stroke in self._strokes.items() if stroke.closed)

    @property
    def stuck(self) -> tuple[ButtonId, ...]:
        return tuple(button for button, stroke in self._strokes.items() if stroke.stuck)

    def found_down(self, button: ButtonId, now: float) -> None:
        """Treat a button that is already down at start-up as stuck, and not as pressed."""
        self._strokes[button] = _Stroke(now, now)
        self._jam(button)

    def edge(self, button: ButtonId, closed: bool, now: float) -> None:
        self.tick(now)
        stroke = self._strokes.get(button)
        if stroke is None:
            if closed:
                self._strokes[button] = _Stroke(now, now, crowded=self._crowded(button))
        elif closed != stroke.closed:
            steady = now - stroke.last_edge >= self._bounce
            stroke.closed, stroke.last_edge = closed, now
            # A contact that opens after being steadily closed has been released. One that opens
            # sooner may only be bouncing, so `tick` waits to see whether it stays open.
            if steady and not closed:
                self._count(button)

    def cancel(self, button: ButtonId) -> None:
        """If this button is down, its release is no press."""
        if stroke := self._strokes.get(button):
            stroke.spent = True

    def tick(self, now: float) -> None:
        for button, stroke in list(self._strokes.items()):
            if stroke.closed:
                if not stroke.stuck and now - stroke.began > STUCK:
                    self._jam(button)
            elif now - stroke.last_edge >= self._bounce:
                self._count(button)
                del self._strokes[button]
                if stroke.stuck:
                    self._emit(StatusChanged())

    def _crowded(self, button: ButtonId) -> bool:
        return not isinstance(button, Control) and any(
            not isinstance(other, Control) and not stroke.spent
            for other, stroke in self._strokes.items()
        )

    def _count(self, button: ButtonId) -> None:
        stroke = self._strokes[button]
        if not stroke.spent:
            stroke.spent = True
            # The time is rounded because, in floating point, 10.6 - 10.0 is just under 0.6.
            held = round(stroke.last_edge - stroke.began, 6) >= HOLD
            self._emit(Press(button, held, stroke.crowded))

    def _jam(self, button: ButtonId) -> None:
        stroke = self._strokes[button]
        stroke.stuck = stroke.spent = True
        self._emit(Trouble(f"The {button_name(button)} button is stuck down"))
        self._emit(StatusChanged())
