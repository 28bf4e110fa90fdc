"""The short movement that follows a change of score. It never delays an input, and it ends."""

from collections.abc import Callable
from typing import NamedTuple

from companion.engine.game import Game
from companion.games import plugin_of
from companion.store.tables.settings import SettingsStore
from companion.table.interpreter import Accepted, Happening

SECONDS = 0.4
_FRAME = 1 / 64


class Moving(NamedTuple):
    change: Accepted
    done: float  # This runs from 0 to 1, quickly at first and slowly at the end.


class Motion:
    """It listens to the interpreter. A new input takes over from any movement that is under way."""

    def __init__(self, settings: SettingsStore, clock: Callable[[], float]) -> None:
        self._settings, self._clock = settings, clock
        self._change: Accepted | None = None
        self._began = 0.0

    def hear(self, happening: Happening) -> None:
        if isinstance(happening, Accepted) and happening.steps:
            before, after = happening.before, happening.after
            took_trick = plugin_of(after.setup.kind).presenter.took_trick(after) is not None
            moves = before.state.scores != after.state.scores or (took_trick and happening.entries)
            is_shown = moves and happening.is_one_game and self._settings.now.motion
            self._change = happening if is_shown else None
            self._began = self._clock()

    def of(self, game: Game) -> Moving | None:
        """The movement that led to this game, while it lasts."""
        done = _done(self._clock() - self._began)
        if self._change is None or self._change.after is not game or done is None:
            return None
        return Moving(self._change, done)


class Flourish:
    """A movement that a screen begins for itself, away from any game."""

    def __init__(self, settings: SettingsStore, clock: Callable[[], float]) -> None:
        self._settings, self._clock = settings, clock
        self._began: float | None = None

    def begin(self) -> None:
        self._began = self._clock() if self._settings.now.motion else None

    @property
    def done(self) -> float | None:
        return None if self._began is None else _done(self._clock() - self._began)


def _done(seconds: float) -> float | None:
    """How far a movement has come, while it lasts."""
    # Time is rounded down to a whole frame, so that calls within one frame usually agree.
    share = seconds // _FRAME * _FRAME / SECONDS
    return 1 - (1 - share) ** 2 if share < 1 else None
