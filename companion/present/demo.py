"""What simulated players do at the table. Each game's folder has a player for one deal."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from companion.base.cards import Card
from companion.engine.state import State


class Push(NamedTuple):
    """A press of a seat's button, or of Next if there is no seat."""

    seat: int | None = None
    held: bool = False


NEXT = Push()

# A simulated player either lays a card on the reader or pushes a button.
Act = Card | Push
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
