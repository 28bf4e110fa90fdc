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
from companion.slips import Slips
from companion.table import Table
from companion.view import Choice, Draft, Move, View, gold_key

PEGGING_PAUSE = 2.0  # seconds; presses add up until there is a pause this long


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
        self.scanning = False  # whether the last card came from the reader
        self._pressed = clock()
        self._view: tuple[Game, Draft, View] | None = None
        self.reset()

    def reset(self) -> None:
        """Forget what was half done. Called whenever the table turns to another game."""
        self.draft = Draft()
        self.choice: Choice | None = None
        self._past: tuple[Revisit, Game] | None = None
        self._slips = Slips(self._clock)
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
        return (self.draft.by_cards or self.scanning) and self._slips.sweeping

    @property
    def buttons(self) -> str:
        """What the buttons do now."""
        if self.choice:
            offer = gold_key(self.choice.keys)
            return f"Next: {offer.label} · Undo: close" if offer else "Undo: close"
        if self.game.state.over:
            return "Next: rematch"
        if self.sweeping:
            return "Gather the cards · Next: ready for the new deal"
        if self._slips.confirming:
            return "That trick is scored · A press now only confirms it, or takes it over"
        return self.view.buttons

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
        self.scanning = False
        with self._input():
            self._card(card)

    def scan(self, card: Card) -> None:
        self.scanning = True
        if self.game.state.over or self.sweeping:
            self._slips.swept()
        elif self.choice and not gold_key(self.choice.keys):
            # Taking this card would lose the one that raised the question.
            note = f"{card.face} was not entered. Answer this, and then show it again."
            self.choice = replace(self.choice, note=note)
            self._tell(Outcome.REFUSED)
        else:
            with self._input():
                self._card(card)

    def press(self, seats: Seats, *, held: bool = False, crowded: bool = False) -> None:
        """A seat's button. `crowded` says that another was already down."""
        with self._input():
            if self._slips.confirming and not self._past:
                if change := self.presenter.reassign(self.game, seats):
                    self._take(change)
                self._slips.trick_by_cards(confirmed=True)
                return
            if self.draft.seat not in seats:
                self._commit_pending()
            if self.game.state.over:
                raise Refused("The game is over. Next starts a rematch")
            move = self.presenter.press(self.game, self.draft, seats, held=held)
            if isinstance(move, Change) and (crowded or self._slips.is_rival(seats)):
                raise Refused("Two presses came together, and only one was counted")
            self._make(move)
            self._pressed = self._clock()
            if isinstance(move, Change) and (_is_bid(move) or self._took_trick):
                self._slips.trick_pressed(seats)

    def next(self) -> None:
        offer = gold_key(self.choice.keys) if self.choice else None
        with self._input():
            if offer and offer.move:
                self._make(offer.move)
            elif self.game.state.over:
                if not self._slips.deal_just_ended:
                    self._rematch()
            elif self.sweeping or self._slips.deal_just_ended:
                self._slips = Slips(self._clock)
            else:
                self._slips = Slips(self._clock)  # the table has moved on from the last trick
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
        elif not correcting and self._took_trick:
            self._slips.trick_by_cards()

    @property
    def _took_trick(self) -> bool:
        return self.presenter.took_trick(self.game) is not None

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
        self._slips = Slips(self._clock)
        dealt_again = after.state.untouched and not before.state.untouched
        if isinstance(step, Change) and (dealt_again or after.state.just_ended):
            self._slips.deal_ended()

    def _draft_for(self, game: Game, since: int | None = None) -> Draft:
        """The keys that the table was last using, going by the deal's entries."""
        entries = game.entries[game.deal_began() if since is None else since :]
        by_cards = any(isinstance(entry, Play | Turn) for entry in entries)
        return self.presenter.carry(game, game, Draft(by_cards=by_cards))


def _is_bid(change: Change) -> bool:
    return any(edit.entry and edit.entry.is_bid for edit in change.edits)
