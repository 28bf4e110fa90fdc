"""A game's rules (`Kind`), the choices made before it (`Setup`), and where it stands (`State`).

The three share a module because each refers to the other two.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import filterfalse
from typing import Any, Generic, NamedTuple, TypeVar

from companion.base.cards import JOKER, Card, Suit
from companion.base.errors import Refused
from companion.base.seating import Seating, folded
from companion.engine.entries import (
    EVERY_GAME,
    Abandon,
    Adjust,
    ChangeDealer,
    Entry,
    Redeal,
    Result,
    Won,
)
from companion.engine.options import CALLED, TARGET, Option, V, Value
from companion.engine.ranking import Ranking, RuleSet
from companion.engine.shared_tuple import EMPTY, SharedTuple

D = TypeVar("D")

NAMED = ":"  # In a key, this comes before the name that a table gave to a game.


def changed(value: D, **changes: object) -> D:
    """Do what `dataclasses.replace` does, several times faster. Each entry needs a few of these."""
    new, old = object.__new__(type(value)), value.__dict__
    fields = old | changes
    if len(fields) != len(old):
        raise TypeError(f"{type(value).__name__} does not have all of {list(changes)}")
    object.__setattr__(new, "__dict__", fields)
    return new


def first_to_the_target(state: State[Any], side: int) -> State[Any]:
    """The usual ending: a side wins at the moment its score reaches the target."""
    return state.won_by(side) if state.scores[side] >= state.setup.target else state


def one_side_on_the_target(setup: Setup, scores: Sequence[int]) -> int | None:
    """The winner of a reported game whose scores stop at the target."""
    if max(scores) != setup.target or scores.count(setup.target) > 1:
        raise Refused(f"A game ends with one side on {setup.target}, and the rest below it")
    return scores.index(setup.target)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Kind:
    """The rules of one game. How the game is presented to players is in its `Plugin`."""

    # This is the name that records and the store use for the game.
    name: str
    title: str
    players: range
    options: tuple[Option[Value], ...]
    entries: tuple[type[Entry], ...]

    # This returns the number of sides, given the number of players and the options.
    sides: Callable[[int, Mapping[str, Value]], int]
    deck: Callable[[Setup], tuple[Card, ...]]  # Any joker comes last.
    new_deal: Callable[[], Any]
    # This returns the state after one of the game's entries, or raises `Refused` if it is illegal.
    apply: Callable[[State[Any], Entry], State[Any]]
    turn: Callable[[State[Any]], int | None]

    # A first game seats this many. With 0, it seats the fewest allowed.
    usual_players: int = 0
    # Given the number of players and the options, this raises `Unreadable` if they clash.
    check_options: Callable[[int, Mapping[str, Value]], None] = lambda players, chosen: None
    # This returns the state before the first entry, in a game that starts with more than a deal.
    begin: Callable[[State[Any]], State[Any]] = lambda state: state
    # This is called each time a side scores, to decide whether the game is over. A game whose deals
    # are always played out can return the state unchanged, and call `won_by` or
    # `ending_in_a_draw` from `apply`.
    ending: Callable[[State[Any], int], State[Any]] = first_to_the_target
    # Given each side's final score, this returns the winner, or None for a draw. It raises
    # `Refused` if no game could end so.
    reported_winner: Callable[[Setup, Sequence[int]], int | None] = one_side_on_the_target
    # Given the end of one game, this returns the seat that deals first in the next.
    next_first_dealer: Callable[[State[Any]], int] = lambda state: state.eldest
    stops_at_target: bool = True
    goes_below_zero: bool = False
    lowest_wins: Callable[[Setup], bool] = lambda setup: False
    takes_cards: bool = True  # Without this, the deck is only for drawing seats.
    # This returns the order of the cards under a trump suit. Only games of tricks have one.
    ranking: Callable[[Setup, Suit], Ranking] | None = None
    # This returns the scores that a loser must reach to escape a skunk (a heavy defeat) and a
    # double skunk, in that order.
    skunk_lines: Callable[[Setup], tuple[int, ...]] = lambda setup: ()
    # This says whether a skunk counts for more than a plain loss, in the match and in the pot.
    skunks_count: Callable[[Setup], bool] = lambda setup: False
    low_card_deals: bool = False
    # A match among single players goes on even if some of them change between its games.
    players_come_and_go: bool = False
    unnamed: Kind | None = None  # If the table has named this game, these are the rules it had.

    vocabulary: dict[str, type[Entry]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "usual_players", self.usual_players or self.players[0])
        # An entry that could not be read back would make a stored game impossible to open, so
        # every declaration is checked here, before any game is played.
        for entry in (*EVERY_GAME, *self.entries):
            entry.declared_fields()
            if entry.word in (*self.vocabulary, "undo", "redo"):
                raise TypeError(f"{self.title} has two meanings for the word '{entry.word}'")
            self.vocabulary[entry.word] = entry

    def __repr__(self) -> str:
        return self.title

    @property
    def key(self) -> str:
        """Games share their standings and matches if they share this. The store keeps it."""
        return f"{self.name}{NAMED}{folded(self.title)}" if self.unnamed else self.name

    @property
    def deal_word(self) -> str:
        """What its players call one deal."""
        return "deal" if self.takes_cards else "hand"

    def called(self, title: Value | None) -> Kind:
        """The same rules under the name that their `called` option has, if they have one."""
        rules = self.unnamed or self
        is_unnamed = not title or folded(str(title)) == folded(rules.title)
        return rules if is_unnamed else _named(rules, str(title))

    def with_options(self, options: Mapping[str, Value]) -> Kind:
        return self.called(options.get(CALLED))


@cache
def _named(rules: Kind, title: str) -> Kind:
    return replace(rules, title=title, unnamed=rules)


@dataclass(frozen=True)
class GameInfo:
    """When a game was played, in which match, and for what stake. None of it affects the score."""

    id: str | None = None
    date: str | None = None  # It is written 2026-12-25, or 2026-12-25 20:30.
    match: str | None = None
    first_to: int = 0  # This many games win the match. With 0, wins are only counted.
    stake: int = 0  # This counts chips or, with a currency, hundredths of it.
    # This maps each seat that a substitute took over to the player who sat there first.
    substitutes: Mapping[int, str] = field(default_factory=dict)
    currency: str = ""  # This is its sign, such as £. Chips have none.
    # A game of a card night has the night's name, and its round and table, counted from 1.
    event: str | None = None
    round: int = 0
    table: int = 0
    season: str | None = None  # This is the season that its card night belongs to.


@dataclass(frozen=True)
class Setup:
    """Everything that is chosen before the first deal. It is the header of a record."""

    kind: Kind
    seating: Seating
    dealer: int
    # This holds every option, even those left at the default, so that a release which changes a
    # default cannot change an old game.
    options: Mapping[str, Value]
    info: GameInfo = field(default_factory=GameInfo)

    def __getitem__(self, option: Option[V]) -> V:
        return self.options[option.name]  # type: ignore[return-value]

    @property
    def target(self) -> int:
        """The score that ends the game, or 0 if none does."""
        target = self.options[TARGET]
        return target if isinstance(target, int) else 0

    @property
    def lowest_wins(self) -> bool:
        return self.kind.lowest_wins(self)

    def merit(self, points: int) -> int:
        """A score, or a change in one, as a number that is higher for the better."""
        return -points if self.lowest_wins else points

    def best_first(self, scores: Sequence[int]) -> list[int]:
        """The sides in order of these scores. Those that are level stay in seat order."""
        return sorted(range(len(scores)), key=lambda side: -self.merit(scores[side]))

    def leaders(self, scores: Sequence[int]) -> list[int]:
        """The sides that have the best of these scores."""
        best = max(scores, key=self.merit)
        return [side for side, score in enumerate(scores) if score == best]

    @property
    def deck(self) -> tuple[Card, ...]:
        return self.kind.deck(self)

    @property
    def has_joker(self) -> bool:
        return self.deck[-1] == JOKER

    def skunks(self, scores: Sequence[int]) -> dict[int, int]:
        """Each side that these final scores skunk, with 1 for a skunk and 2 for a double skunk."""
        lines = self.kind.skunk_lines(self)
        missed = (sum(score < line for line in lines) for score in scores)
        return {side: times for side, times in enumerate(missed) if times}

    def ranking(self, trump: Suit) -> Ranking:
        """The order of the cards under this trump suit. Call this only in a game of tricks."""
        assert self.kind.ranking
        return self.kind.ranking(self, trump)

    @property
    def rule_set(self) -> RuleSet | None:
        """The order of cards in force, in a game that has more than one."""
        return self.ranking(Suit.CLUBS).rule_set if self.kind.ranking else None

    @property
    def ranking_name(self) -> str:
        return rule_set.name if (rule_set := self.rule_set) else ""


# In a game that is scored a hand at a time, each hand's marks begin with this one.
DEALT = "dealt"
ADJUSTED = "adjust"  # This marks a score that the table overruled.


class Mark(NamedTuple):
    """A line on the score sheet."""

    seat: int
    what: str
    points: int  # This is how far the score moved.
    # The standings count this value, which may differ from `points`. In Cribbage, a hand of 12 is
    # worth 12 even if the player needed only 3 to win.
    worth: int

    def is_like(self, other: Mark) -> bool:
        """Whether they are for the same player and cause, and both or neither moved a score."""
        same_cause = self.seat == other.seat and self.what == other.what
        return same_cause and bool(self.points) == bool(other.points)


class Flag(NamedTuple):
    """A notice that a later card has proved an earlier play illegal. Players decide what to do."""

    kind: str
    seat: int
    reason: str
    trick: int | None = None  # The play was in this trick of its deal, counted from 0.


class Opening(NamedTuple):
    """How things stood when the deal began. A misdeal goes back to this."""

    scores: tuple[int, ...]
    marks: SharedTuple[Mark] = EMPTY
    last_marks: tuple[Mark, ...] = ()
    flags: SharedTuple[Flag] = EMPTY


@dataclass(frozen=True)
class State(Generic[D]):
    setup: Setup
    scores: tuple[int, ...]  # There is one for each side.
    dealer: int
    deal: D  # Each game has a class of its own for the deal in progress.
    opening: Opening
    deal_number: int = 1
    marks: SharedTuple[Mark] = EMPTY
    # Of marks that are alike, this has only the last, and the latest of all comes first. Look here
    # for who last did something, because a search of `marks` may have to go through the whole game.
    last_marks: tuple[Mark, ...] = ()
    flags: SharedTuple[Flag] = EMPTY
    # These seats have left the game. Their scores stand, but they neither deal, play nor win.
    gone: frozenset[int] = frozenset()
    # Of those, these left before the first deal. They have not played, and have no stake in it.
    never_dealt: frozenset[int] = frozenset()
    winner: int | None = None  # This is a side, not a seat.
    drawn: bool = False
    abandoned: bool = False
    has_entries: bool = False
    reported: bool = False  # Only the result was entered.
    unscored: bool = False  # That result named the winner, and gave no scores.
    # This announces what the last entry did, in the words that a player would use at the table.
    call: str = ""
    # This is the state at the end of the previous deal. It is kept until the new deal has an entry,
    # so that an entry with `looks_back` can still be applied to it.
    just_ended: State[D] | None = None

    @staticmethod
    def start(setup: Setup) -> State[Any]:
        scores = (0,) * setup.seating.sides
        blank = State(setup, scores, setup.dealer, setup.kind.new_deal(), Opening(scores))
        # The deal is opened again, so that a misdeal keeps whatever the game began with.
        return setup.kind.begin(blank)._dealt_by(setup.dealer, 1)

    @property
    def seating(self) -> Seating:
        return self.setup.seating

    @property
    def over(self) -> bool:
        return self.abandoned or self.drawn or self.winner is not None

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats still in the game, clockwise from the dealer's left."""
        seats = self.seating.round_from(self.seating.left(self.dealer))
        return tuple(seat for seat in seats if seat not in self.gone) if self.gone else seats

    @property
    def eldest(self) -> int:
        """The first seat on the dealer's left that is still in the game."""
        return self.playing[0] if self.gone else self.seating.left(self.dealer)

    @property
    def turn(self) -> int | None:
        return None if self.over else self.setup.kind.turn(self)

    @property
    def untouched(self) -> bool:
        """Whether the deal has yet to begin."""
        return bool(self.deal == self.setup.kind.new_deal())

    @property
    def has_begun(self) -> bool:
        """Whether anything has been played. A change of dealer or someone's leaving is not play."""
        is_dealt = self.deal_number > 1 or not self.untouched
        return is_dealt or self.over or len(self.marks) > len(State.start(self.setup).marks)

    @property
    def skunks(self) -> dict[int, int]:
        return {} if self.winner is None else self.setup.skunks(self.known_scores)

    @property
    def known_scores(self) -> tuple[int, ...]:
        """The scores to show and to store. There are none if only the winner is known."""
        return () if self.unscored else self.scores

    @property
    def latest(self) -> State[D]:
        """The deal that was last played in: this one, or the one that has just ended."""
        return self.just_ended or self

    def score_of(self, seat: int) -> int:
        return self.scores[self.seating.side(seat)]

    def after(self, entry: Entry) -> State[D]:
        """Return the state after this entry, or raise `Refused` if the rules forbid the entry."""
        state = deal_of(self, entry)
        if state.abandoned:
            raise Refused("The game was abandoned")
        if state.drawn:
            raise Refused("The game is over, and was drawn")
        if state.winner is not None:
            raise Refused(f"The game is over, won by {self.seating.team(state.winner)}")
        if isinstance(entry, Result | Won) and state.has_entries:
            raise Refused("A result must be a game's only entry, and this game has begun")
        if state.call or state.just_ended or not state.has_entries:
            state = changed(state, call="", just_ended=None, has_entries=True)
        return state._apply(entry)

    def _apply(self, entry: Entry) -> State[D]:
        """Apply the entries that mean the same in every game, and hand the rest to the rules."""
        match entry:
            case Adjust(seat, change):
                if self.score_of(seat) + change < 0 and not self.setup.kind.goes_below_zero:
                    team, score = self.seating.team(seat), self.score_of(seat)
                    raise Refused(f"A score cannot go below 0: {team} on {score}")
                return self.scoring(seat, change, ADJUSTED)
            case Redeal():
                return changed(self, deal=self.setup.kind.new_deal(), **self.opening._asdict())
            case Abandon():
                return changed(self, abandoned=True)
            case ChangeDealer(seat):
                self.check_present(seat)
                return self._with_dealer(seat)
            case Result(scores):
                return self._ending_on(scores)
            case Won(seat):
                side, nothing = self.seating.side(seat), (0,) * self.seating.sides
                return changed(self, scores=nothing, winner=side, reported=True, unscored=True)
        return self.setup.kind.apply(self, entry)

    def _with_dealer(self, seat: int) -> State[D]:
        # A sheet numbers only the hands that are scored.
        counts = self.setup.kind.takes_cards and not self.untouched
        number = self.deal_number + 1 if counts else self.deal_number
        if number > 1 or len(self.marks) > len(State.start(self.setup).marks):
            return self._dealt_by(seat, number)
        # Nothing has happened yet, and what a game begins with may depend on who deals first.
        blank = changed(
            self, dealer=seat, scores=(0,) * len(self.scores), marks=EMPTY, last_marks=()
        )
        return self.setup.kind.begin(blank)._dealt_by(seat, 1)

    def _ending_on(self, scores: tuple[int, ...]) -> State[D]:
        kind = self.setup.kind
        if len(scores) != len(self.scores):
            raise Refused(f"A result needs {len(self.scores)} scores, one for each side")
        if min(scores) < 0 and not kind.goes_below_zero:
            raise Refused("A score cannot be below 0")
        winner = kind.reported_winner(self.setup, scores)
        return changed(self, scores=scores, winner=winner, drawn=winner is None, reported=True)

    def check_present(self, seat: int) -> None:
        """Refuse an entry that needs a player who has left."""
        if seat in self.gone:
            raise Refused(f"{self.seating[seat]} has left the game")

    # A game's rules are written with the methods below. Each returns a new state.

    def with_deal(self, **changes: object) -> State[D]:
        deal: Any = self.deal
        return changed(self, deal=changed(deal, **changes))

    def calling(self, call: str) -> State[D]:
        """Set the words that announce what the entry did."""
        return changed(self, call=call)

    def flagging(self, flags: tuple[Flag, ...]) -> State[D]:
        return changed(self, flags=self.flags.plus(*flags)) if flags else self

    def noting(self, seat: int, what: str, worth: int = 1) -> State[D]:
        """Record something for the standings, without moving a score."""
        return self._marking(Mark(seat, what, 0, worth), self.scores)

    def scoring(self, seat: int, points: int, what: str, worth: int | None = None) -> State[D]:
        """Add to the score of this seat's side.

        Once the game is over this does nothing, even if the same entry has more points to give.
        """
        if self.over:
            return self
        side, kind = self.seating.side(seat), self.setup.kind
        score = self.scores[side] + points
        if kind.stops_at_target:
            score = min(score, self.setup.target)
        mark = Mark(seat, what, score - self.scores[side], points if worth is None else worth)
        scores = (*self.scores[:side], score, *self.scores[side + 1 :])
        state = self._marking(mark, scores)
        return state if seat in self.gone else kind.ending(state, side)

    def without(self, seat: int) -> State[D]:
        """Take a player out of the game. If it was their deal, it passes to the left."""
        dealer = self.eldest if seat == self.dealer else self.dealer
        gone = self.gone | {seat}
        never_dealt = self.never_dealt if self.has_begun else gone
        return changed(self, gone=gone, never_dealt=never_dealt, dealer=dealer)

    def won_by(self, side: int) -> State[D]:
        return changed(self, winner=side)

    def ending_in_a_draw(self) -> State[D]:
        return changed(self, drawn=True)

    def next_deal(self, ended: State[D] | None = None) -> State[D]:
        """Pass the deal to the left, unless the game is over.

        If the next entry has `looks_back` set, it is applied to `ended`, which by default is this
        state.
        """
        state = self if self.over else self._dealt_by(self.eldest, self.deal_number + 1)
        return changed(state, just_ended=ended or self)

    def _marking(self, mark: Mark, scores: tuple[int, ...]) -> State[D]:
        last_marks = (mark, *filterfalse(mark.is_like, self.last_marks))
        return changed(self, scores=scores, marks=self.marks.plus(mark), last_marks=last_marks)

    def _dealt_by(self, dealer: int, deal_number: int) -> State[D]:
        opening = Opening(self.scores, self.marks, self.last_marks, self.flags)
        deal = self.setup.kind.new_deal()
        return changed(self, dealer=dealer, deal_number=deal_number, deal=deal, opening=opening)


def deal_of(before: State[D], entry: Entry) -> State[D]:
    """The state that an entry is applied to. For one that looks back, that is the last deal's."""
    return before.just_ended if entry.looks_back and before.just_ended else before
