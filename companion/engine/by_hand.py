"""The rules that are shared by every game that is scored a hand at a time.

Such a game declares its entries and what each scores. It takes no cards, its scores may go below 0,
and it ends only at the end of a hand. `companion.present.by_hand` shows it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, NamedTuple

from companion.base import limits
from companion.base.cards import DECK
from companion.base.errors import Refused
from companion.base.seating import Seating
from companion.base.wording import dotted, plural, sentences
from companion.engine.entries import Entry
from companion.engine.fields import Numbers
from companion.engine.grammar import write_entry
from companion.engine.options import TARGET, Option, Value
from companion.engine.state import DEALT, Kind, Setup, State

HANDS = "hands"  # A game that has an option of this name can end after so many.
WINS = "wins"  # One that has this can be won by the highest score, or by the lowest.
MOST_POINTS = 10**limits.NUMBER_DIGITS - 1


@dataclass(frozen=True)
class HandEntry(Entry):
    """An entry that is typed as a row of numbers."""

    @property
    def numbers(self) -> tuple[int, ...]:
        """Its fields in their order, which is also the order in which they are asked for."""
        values = vars(self).values()
        return tuple(n for each in values for n in (each if isinstance(each, tuple) else [each]))

    def tell(self, seating: Seating) -> str:
        word, *numbers = write_entry(self, seating).split()
        return f"{word.capitalize()} {', '.join(numbers)}"


@dataclass(frozen=True)
class Score(HandEntry):
    """A whole hand, as each side's points."""

    word = "score"
    points: Annotated[tuple[int, ...], Numbers()]

    def tell(self, seating: Seating) -> str:
        return f"Scores {', '.join(map(str, self.points))}"

    def tell_instead_of(self, old: Entry, seating: Seating) -> str:
        if not isinstance(old, Score):
            return super().tell_instead_of(old, seating)
        pairs = enumerate(zip(old.points, self.points, strict=True))
        changes = [f"{seating.team(s)} to {now}" for s, (was, now) in pairs if was != now]
        return f"Changed: {plural(len(changes), 'score') if changes[2:] else ', '.join(changes)}"


class Points(NamedTuple):
    """What a player's side scores for one cause."""

    seat: int
    points: int
    what: str  # The standings and the review add up the points of each cause.
    note: str = ""  # These few words go on the sheet, under the points.


@dataclass(frozen=True)
class Hand:
    bids: tuple[int, ...] = ()  # In a game of bidding, these wait for the hand to be played.
    # Once it is scored, these say what happened and why, and each side has a note.
    news: tuple[str, str] = ("", "")
    notes: tuple[str, ...] = ()


HandState = State[Hand]
# Given the state of a game that has been won, and its winner, this gives any last points.
Closing = Callable[[HandState, int], Iterable[Points]]


def play_to(
    default: Value, *usual: Value, help: str = "The score that ends the game."
) -> Option[Value]:
    """Any target can be typed. The setup screen offers the usual ones."""
    return Option(TARGET, default, usual, "Play to", help, any_of=range(1, MOST_POINTS + 1))


def hands_in(setup: Setup) -> int:
    """The game ends after this many hands. With 0, it does not."""
    hands = setup.options.get(HANDS)
    return hands if isinstance(hands, int) else 0


def check_count(numbers: Sequence[int], wanted: int, each: str) -> None:
    if len(numbers) != wanted:
        raise Refused(f"Give {wanted} numbers, one for each {each}, and not {len(numbers)}")


def check_shared_out(numbers: Sequence[int], total: int, thing: str) -> None:
    """Refuse numbers that are not shares of all that a hand holds."""
    if min(numbers) < 0:
        raise Refused(f"Nobody can take {min(numbers)} {thing}s")
    if sum(numbers) != total:
        raise Refused(f"These add up to {sum(numbers)}, but a hand has {plural(total, thing)}")


def scored(
    state: HandState,
    points: Iterable[Points],
    what: str = "",
    why: str = "",
    closing: Closing = lambda state, winner: (),
) -> HandState:
    """End the hand with these points, and with these words if there is something to announce."""
    points = list(points)
    state = _with_points(state.noting(state.dealer, DEALT), points)
    setup, leaders = state.setup, state.setup.leaders(state.scores)
    is_last = 0 < hands_in(setup) <= state.deal_number
    if not leaders[1:] and (is_last or has_reached_the_target(state)):
        last = list(closing(state, leaders[0]))
        state, points = _with_points(state, last).won_by(leaders[0]), points + last
    elif is_last:
        state = state.ending_in_a_draw()
    notes = tuple(
        dotted(*(each.note for each in points if state.seating.side(each.seat) == side))
        for side in range(state.seating.sides)
    )
    state = state.with_deal(news=(what, why), notes=notes)
    return state.calling(sentences((what, why))).next_deal()


def _with_points(state: HandState, points: Iterable[Points]) -> HandState:
    for each in points:
        state = state.scoring(each.seat, each.points, each.what)
    return state


def has_reached_the_target(state: HandState) -> bool:
    return 0 < state.setup.target <= max(state.scores)


def finished(state: HandState) -> HandState:
    """End the game as it stands."""
    best, *level = state.setup.leaders(state.scores)
    return state.ending_in_a_draw() if level else state.won_by(best)


def by_the_hand(
    name: str,
    title: str,
    *,
    players: range,
    options: tuple[Option[Value], ...],
    entries: tuple[type[Entry], ...],
    apply: Callable[[HandState, Any], HandState],
    usual_players: int = 0,
    sides: Callable[[int, Mapping[str, Value]], int] = lambda players, options: players,
    lowest_wins: Callable[[Setup], bool] = lambda setup: False,
    ends_at_will: bool = False,
) -> Kind:
    """`apply` is given only the game's own entries. `ends_at_will` lets any scores be a result."""

    def checked(state: HandState, entry: Entry) -> HandState:
        if not isinstance(entry, entries):
            raise Refused(without_cards(state.setup))
        return apply(state, entry)

    return Kind(
        name=name,
        title=title,
        players=players,
        usual_players=usual_players,
        options=options,
        entries=entries,
        sides=sides,
        deck=lambda setup: DECK,
        new_deal=Hand,
        apply=checked,
        turn=lambda state: None,
        ending=lambda state, side: state,
        reported_winner=partial(_reported_winner, ends_at_will=ends_at_will),
        next_first_dealer=_next_first_dealer,
        stops_at_target=False,
        goes_below_zero=True,
        lowest_wins=lowest_wins,
        takes_cards=False,
    )


def _next_first_dealer(state: HandState) -> int:
    """In a game that was ended between hands, the deal has moved on already."""
    return state.dealer if state.untouched and state.deal_number > 1 else state.eldest


def without_cards(setup: Setup) -> str:
    return f"{setup.kind.title} is scored a hand at a time, and takes no cards"


def _reported_winner(setup: Setup, scores: Sequence[int], *, ends_at_will: bool) -> int | None:
    best, *level = setup.leaders(scores)
    if not (ends_at_will or hands_in(setup)) and (level or max(scores) < setup.target):
        raise Refused(f"A game ends with a score of {setup.target} or more, and one side in front")
    return None if level else best
