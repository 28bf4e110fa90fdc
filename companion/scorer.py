"""The scorer sits between people and the table: it takes taps, presses and cards, and holds
what is half done. It is given the time, so that nothing in it waits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum, auto

from companion.cards import Card
from companion.correction import Revisit, before_dropping
from companion.entries import Play, Turn
from companion.errors import CompanionError, Refused
from companion.game import Game, NoLongerFits
from companion.log import Change, Step, Travel
from companion.presenter import Presenter, Seats
from companion.table import Table
from companion.view import Choice, Draft, Move, View

# In seconds.
PEGGING_PAUSE = 2.0  # presses add up until there is a pause this long
TOGETHER = 0.5  # two seats that press this close together mean the same trick
CONFIRMING = 6.0  # a press this soon after a trick by cards is about that trick
QUIET = 4.0  # after a deal, scans are cards being swept up until there is a pause this long
LONG_AGO = -float("inf")


class Outcome(Enum):
    ACCEPTED = auto()
    BID = auto()
    WON = auto()
    REFUSED = auto()


class Scorer:
    def __init__(self, table: Table, clock: Callable[[], float]) -> None:
        self.table = table
        self.listeners: list[Callable[[Outcome | None], None]] = []
        self.refusal: CompanionError | None = None  # of the last input
        self._clock = clock
        self._outcome = Outcome.ACCEPTED
        self._presser: Seats = ()
        self._view: tuple[Game, Draft, View] | None = None
        self.reset()

    def reset(self) -> None:
        """Forget what was half done. Called whenever the table turns to another game."""
        self.draft = Draft()
        self.choice: Choice | None = None
        self._past: tuple[Revisit, Game] | None = None
        self._pressed = self._trick_pressed = self._trick_by_cards = self._swept = LONG_AGO
        if self.table.has_game:
            self.draft = self._draft_for(self.game)

    @property
    def game(self) -> Game:
        """The game on show: an earlier moment of it, while an entry is being corrected."""
        return self._past[1] if self._past else self.table.game

    @property
    def revisit(self) -> Revisit | None:
        return self._past[0] if self._past else None

    @property
    def presenter(self) -> Presenter:
        return self.game.setup.kind.presenter

    @property
    def view(self) -> View:
        if not (self._view and self._view[0] is self.game and self._view[1] == self.draft):
            self._view = self.game, self.draft, self.presenter.view(self.game, self.draft)
        return self._view[2]

    @property
    def sweeping(self) -> bool:
        return self.draft.by_cards and self._clock() - self._swept < QUIET

    @property
    def undo_words(self) -> str:
        """What Undo would take back. Empty if it would do nothing."""
        if self.draft != self.draft.settled:
            return f"Clear {self.draft.points}" if self.draft.points else "Clear"
        if done := self.table.game.log.done:
            return done[-1].tell(self.game.setup.seating)
        return "The rematch" if self.table.undo_leaves_rematch else ""

    def make(self, move: Move) -> None:
        """A tap on a key."""
        with self._input():
            if not isinstance(move, Choice):
                self._commit_pending()
            self._make(move.settled if isinstance(move, Draft) else move)

    def pick(self, card: Card) -> None:
        """A tap on a card."""
        with self._input():
            self._card(card)

    def scan(self, card: Card) -> None:
        if self.game.state.over or self.sweeping:
            self._swept = self._clock()
            return
        with self._input():
            self._card(card)

    def press(self, seats: Seats, *, held: bool = False, crowded: bool = False) -> None:
        """A seat's button. `crowded` says that another was already down."""
        now = self._clock()
        with self._input():
            if now - self._trick_by_cards < CONFIRMING and not self._past:
                if change := self.presenter.reassign(self.game, seats):
                    self._take(change)
                    self._trick_by_cards = now
                return
            if self.draft.seat not in seats:
                self._commit_pending()
            if self.game.state.over:
                raise Refused("The game is over. Next starts a rematch")
            move = self.presenter.press(self.game, self.draft, seats, held=held)
            if isinstance(move, Change):
                rival = seats != self._presser and now - self._trick_pressed < TOGETHER
                if crowded or rival:
                    raise Refused("Two presses came together, and only one was counted")
                self._make(move)
                if self.presenter.took_trick(self.game) is not None or _is_bid(move):
                    self._trick_pressed, self._presser = now, seats
            else:
                self._make(move)
            self._pressed = now

    def next(self) -> None:
        offered = [key.move for key in self.choice.keys if key.gold] if self.choice else []
        with self._input():
            if offered and offered[0]:
                self._make(offered[0])
            elif self.game.state.over:
                self._rematch()
            elif self.sweeping:
                self._swept = LONG_AGO
            else:
                self._commit_pending()
                if not self.game.state.over:
                    self._make(self.presenter.next(self.game, self.draft))

    def rematch(self) -> None:
        with self._input():
            self._rematch()

    def undo(self) -> None:
        asking = self.choice is not None
        with self._input():
            if self._past:
                self.reset()
            elif self.draft != self.draft.settled:
                self.draft = self.draft.settled
            elif not asking:
                self._take(Travel.UNDO)

    def redo(self) -> None:
        with self._input():
            self._take(Travel.REDO)

    def go_back(self, revisit: Revisit) -> None:
        with self._input():
            self._commit_pending()
            game = self.table.game
            self._past = revisit, game.before(revisit.at)
            # As if the entry had just been undone, which brings back the keys that made it.
            after = game.before(revisit.at + 1)
            draft = self._draft_for(after, since=self.game.deal_began())
            self.draft = self.presenter.carry(after, self.game, draft)

    @property
    def is_due(self) -> bool:
        """Whether presses have stopped adding up, and it is time to `settle`."""
        return bool(self.draft.pending) and self._clock() - self._pressed >= PEGGING_PAUSE

    def settle(self) -> None:
        """Enter anything pending."""
        if self.draft.pending:
            with self._input():
                self._commit_pending()

    def refuse(self, error: CompanionError) -> None:
        self.refusal = error
        self._tell(Outcome.REFUSED)

    @contextmanager
    def _input(self) -> Iterator[None]:
        was_won = self.table.game.state.winner is not None
        self.choice, self.refusal, self._outcome = None, None, Outcome.ACCEPTED
        try:
            yield
        except NoLongerFits as trouble:
            self.choice = before_dropping(trouble, self.game)
            self._past = None
            self.draft = self._draft_for(self.game)
            self._tell(None)
        except CompanionError as error:
            self.refuse(error)
        else:
            won = self.table.game.state.winner is not None and not was_won
            self._tell(Outcome.WON if won else self._outcome)

    def _tell(self, outcome: Outcome | None) -> None:
        for listener in self.listeners:
            listener(outcome)

    def _rematch(self) -> None:
        by_cards = self.draft.by_cards
        self.table.rematch()
        self.reset()
        self.draft = replace(self.draft, by_cards=by_cards)

    def _card(self, card: Card) -> None:
        self._commit_pending()
        draft = replace(self.draft, by_cards=True)
        move = self.presenter.card(self.game, draft, card)
        self.draft, correcting = draft, self._past is not None
        self._make(move)
        if isinstance(move, Choice):
            self._outcome = Outcome.REFUSED
        elif not correcting and self.presenter.took_trick(self.game) is not None:
            self._trick_by_cards = self._clock()

    def _make(self, move: Move) -> None:
        if isinstance(move, Draft):
            self.draft = move
        elif isinstance(move, Choice):
            self.choice = move
        elif isinstance(move, Change):
            self._take(self.revisit.placed(move, self.table.game) if self.revisit else move)
            self._outcome = Outcome.BID if _is_bid(move) else Outcome.ACCEPTED

    def _commit_pending(self) -> None:
        if pending := self.draft.pending:
            self.draft = self.draft.settled  # whether or not it is saved, it is tried only once
            self._make(pending)

    def _take(self, step: Step) -> None:
        before, number = self.table.game, self.table.number
        self.table.take(step)
        if self._past or self.table.number != number:
            self.reset()
            return
        after = self.table.game
        self.draft = self.presenter.carry(before, after, self.draft)
        self._trick_pressed = self._trick_by_cards = self._swept = LONG_AGO
        dealt_again = after.state.untouched and not before.state.untouched
        if isinstance(step, Change) and (dealt_again or after.state.just_ended):
            self._swept = self._clock()

    def _draft_for(self, game: Game, since: int | None = None) -> Draft:
        """The keys that the table was last using, going by the deal's entries."""
        entries = game.entries[game.deal_began() if since is None else since :]
        by_cards = any(isinstance(entry, Play | Turn) for entry in entries)
        return self.presenter.carry(game, game, Draft(by_cards=by_cards))


def _is_bid(change: Change) -> bool:
    return any(edit.entry and edit.entry.is_bid for edit in change.edits)
