"""A phone's step in a game, which goes through the same rules and the same save as a tap."""

from collections.abc import Sequence
from typing import Protocol

from companion.base import limits
from companion.base.errors import Refused, Unreadable
from companion.engine.game import Game
from companion.engine.grammar import read_line
from companion.engine.log import LogStep, UndoRedo
from companion.engine.state import Setup
from companion.inbox.messages import Answer, Line, Outcome, PhoneRequest, Rematch, Tap
from companion.record.replay import report
from companion.store import Store
from companion.store.tables.rows import BAD_DATA, read_step
from companion.table.table import Table
from companion.table.timing import Doubles


class Stale(Refused):
    """The sender was looking at something that has since changed."""


class Forbidden(Refused):
    def __init__(self) -> None:
        super().__init__("This address cannot do that. Scan the code again")


class Front(Protocol):
    """Whatever keeps score with the open game: the app's screen, or a terminal."""

    doubles: Doubles

    def make_way(self) -> None:
        """Enter anything that is waiting, or refuse if someone there must not be cut across."""

    def take(self, step: LogStep, phone: str, *, may_ask: bool) -> None: ...

    def rematch(self) -> None: ...

    def hear(self, news: str, *, night_has_changed: bool = False) -> None:
        """Something other than the open game has changed. There may be no words for it."""


def state_of(game: Game | None, step: int) -> dict[str, object]:
    """What `state.json` holds."""
    return report(game) | {"id": game and game.setup.info.id, "step": step if game else None}


def moved_on(game: Game) -> Stale:
    done = game.log.done
    last = f"The last entry is “{done[-1].tell(game.setup.seating)}”" if done else "Look again"
    return Stale(f"Not entered, because the game had just changed. {last}")


def sent_step(edit: str, setup: Setup) -> LogStep:
    try:
        return read_step(edit, setup)
    except BAD_DATA:
        raise Unreadable("That is no entry of this game") from None


class Scoring:
    def __init__(self, store: Store, table: Table, front: Front) -> None:
        self._store, self._table, self._front = store, table, front

    def answer(self, request: PhoneRequest, phone: str) -> Answer:
        """The players' key reaches the open game, and nothing else."""
        if not isinstance(request, Line | Tap | Rematch):
            raise Forbidden
        game = self.open_game(request.id, request.step)
        night = self._store.card_nights.plan(event) if (event := game.setup.info.event) else None
        if night and (night.ended or night.round != game.setup.info.round or game.state.reported):
            raise Refused("This result is in the card night's book. Ask the host to change it")
        if isinstance(request, Line):
            self._take_all(_steps_of(request.line, game), phone)
        elif isinstance(request, Tap):
            self.tap(sent_step(request.edit, game.setup), phone)
        elif game.state.over:
            self._front.rematch()
        else:
            raise Refused("The game is not over yet")
        step = self._store.games.step_of(self._table.number)
        return Answer(Outcome.DONE, found=state_of(self._table.game, step))

    def is_open(self, id: str | None) -> bool:
        return self._table.has_game and self._table.game.setup.info.id == id

    def open_game(self, id: str | None, step: int) -> Game:
        self._front.make_way()
        if not self.is_open(id):
            raise Stale("The device does not have that game open. Start or continue one there")
        if step != self._store.games.step_of(self._table.number):
            raise moved_on(self._table.game)
        return self._table.game

    def tap(self, step: LogStep, phone: str) -> None:
        self._check_undo(step)
        self._front.doubles.check(self._table.game, step, phone)
        self._front.take(step, phone, may_ask=True)

    def _take_all(self, steps: Sequence[LogStep], phone: str) -> None:
        """If a line has several cards and the rules refuse one, none goes in."""
        game = self._table.game
        for step in steps:
            self._check_undo(step)
            game = game.after(step)
        for step in steps:
            self._front.take(step, phone, may_ask=False)

    def _check_undo(self, step: LogStep) -> None:
        if step is UndoRedo.UNDO and self._table.undo_restores_rules:
            raise Refused("The last change was to the house rules, so it is undone on the device")


def _steps_of(line: str, game: Game) -> list[LogStep]:
    if len(line) > limits.LINE_CHARACTERS or line.strip().splitlines()[1:]:
        raise Unreadable(f"Send one line, of at most {limits.LINE_CHARACTERS:,} characters")
    if not (steps := read_line(line.strip(), game.setup)):
        raise Unreadable("That line has no entry")
    return steps
