"""All that a game's folder offers to the rest of the program, its simulated players too."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.base.cards import Card
from companion.engine.log import LogEdit
from companion.engine.options import Value
from companion.engine.state import Kind, Setup, State
from companion.present.calls import Calls
from companion.present.night_format import Format
from companion.present.presenter import Presenter
from companion.present.reference import Section
from companion.present.review.tallies import Tallies

if TYPE_CHECKING:
    from companion.present.review.reviewer import Reviewer


class Push(NamedTuple):
    """A press of a seat's button, or of Next if there is no seat."""

    seat: int | None = None
    held: bool = False


NEXT = Push()

# A simulated player lays a card on the reader, pushes a button, or taps a key that makes an edit.
Act = Card | Push | LogEdit
# A player calls this to see the state that their acts have led to so far.
Look = Callable[[], State[Any]]
DemoPlayer = Callable[[Look, Random], Iterator[Act]]


def deal_hands(
    deck: Sequence[Card], players: int, each: int, chance: Random
) -> tuple[list[list[Card]], list[Card]]:
    """The hands, and the rest of the deck."""
    cards = chance.sample(deck, len(deck))
    return [cards[n * each : (n + 1) * each] for n in range(players)], cards[players * each :]


def play_tricks(look: Look, hands: list[list[Card]], chance: Random) -> Iterator[Card]:
    """Play legal cards at random until the deal or the game ends."""
    number = look().deal_number
    while (state := look()).deal_number == number and (seat := state.turn) is not None:
        ranking = state.setup.ranking(state.deal.trump)
        table = [play.card for play in state.deal.tricks.table]
        card = chance.choice(ranking.playable(hands[seat], table))
        hands[seat].remove(card)
        yield card


class NamedRules(NamedTuple):
    """House rules that go by a name. Any option that they leave out is at its default."""

    name: str
    options: Mapping[str, Value]
    names_the_ranking: bool = False  # Its name already says how the cards rank.


_STANDARD = NamedRules("Standard", {})


@dataclass(frozen=True, kw_only=True)
class Plugin:
    kind: Kind
    presenter: Presenter[Any]
    calls: Calls[Any] = field(default_factory=Calls)
    tallies: Tallies
    reference: Callable[[Setup], tuple[Section, ...]]
    demo: DemoPlayer
    # A class may be given by name, so that its model of the chances is loaded only when needed.
    reviewer: "str | Reviewer[Any]"
    # This sums up the house rules for a key, if the target and the ranking would not.
    rules_in_brief: Callable[[Setup], str] | None = None
    usual_rules: NamedRules = _STANDARD  # In this set, every option is at its default.
    named_rules: tuple[NamedRules, ...] = ()
    # A record may call the game by these names too. Some bring house rules, as "110" does.
    other_names: tuple[NamedRules, ...] = ()
    card_night: Format | None = None
