"""What looks like a score in the show and is not, and why a hand of nothing is one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from companion.base.cards import ACE, JACK, KING, Card
from companion.base.wording import capital, listed, spoken

SHORTEST_RUN = 3


class NearMiss(NamedTuple):
    kind: str  # This is the kind of part that was not made.
    cards: tuple[Card, ...]
    reason: str


def near_misses(
    cards: Sequence[Card], scored: Collection[str], *, crib: bool, flushes: bool
) -> Iterator[NearMiss]:
    """The starter comes last, and `scored` has the kinds of part that the hand does make."""
    if corner := round_the_corner(cards):
        yield corner
    if "flush" not in scored:
        yield from _of_a_flush(cards, crib=crib, flushes=flushes)
    if "nob" not in scored:
        yield from _of_his_nob(cards)


def dashed(cards: Sequence[Card]) -> str:
    """Ranks as a run is written: Q-K-A."""
    return "-".join(card.corner for card in cards)


def round_the_corner(cards: Sequence[Card]) -> NearMiss | None:
    """The cards that would be a run, if an ace could follow a king."""
    of_rank = {card.rank: card for card in cards}
    high = list(takewhile(of_rank.__contains__, range(KING, ACE, -1)))
    low = list(takewhile(of_rank.__contains__, range(ACE, KING)))
    run = tuple(of_rank[rank] for rank in (*reversed(high), *low))
    if not (high and low) or len(run) < SHORTEST_RUN:
        return None
    # J-Q-K-A does hold a run, and the argument is only over its length.
    length = f" of {spoken(len(run))}" if max(len(high), len(low)) >= SHORTEST_RUN else ""
    why = "an ace is always low" if len(low) == 1 else "nothing comes after a king"
    return NearMiss("run", run, f"{dashed(run)} is no run{length}: {why}")


def _of_a_flush(cards: Sequence[Card], *, crib: bool, flushes: bool) -> Iterator[NearMiss]:
    *hand, starter = cards
    suits = [card.suit for card in cards]
    suit = max(suits, key=suits.count)
    alike = tuple(card for card in cards if card.suit is suit)
    if suit is None or len(alike) < len(hand):
        return
    these = f"{capital(spoken(len(alike)))} {suit.word}"
    is_one_short = len(alike) < len(cards) and (crib or starter in alike)
    if not flushes:
        if not is_one_short:
            yield NearMiss("flush", alike, f"{these} score nothing: flushes are not being played")
    elif crib:
        yield NearMiss("flush", alike, f"{these} in a crib are no flush: it takes all five")
    else:
        these = f"{capital(spoken(len(alike) - 1))} {suit.word} and the starter"
        yield NearMiss("flush", alike, f"{these} are no flush: the hand needs {spoken(len(hand))}")


def _of_his_nob(cards: Sequence[Card]) -> Iterator[NearMiss]:
    *hand, starter = cards
    jacks = tuple(card for card in hand if card.rank == JACK)
    if starter.rank == JACK:
        reason = "A jack as the starter is not his nob: it is the dealer's two for his heels"
        yield NearMiss("nob", (starter,), reason)
    elif jacks and starter.suit:
        which = "no jack is" if jacks[1:] else "the jack is not"
        reason = f"No point for his nob: {which} the starter's suit, {starter.suit.word}"
        yield NearMiss("nob", jacks, reason)


def why_nothing(cards: Sequence[Card], values: Mapping[Card, int]) -> Iterator[NearMiss]:
    """Why a hand that scores nothing has no fifteen, no pair and no run."""
    if all(value % 2 == 0 for value in values.values()):
        yield NearMiss("fifteen", (), "No fifteen: every card counts an even number")
    else:
        choices = (chosen for size in range(len(cards)) for chosen in combinations(cards, size + 1))
        nearest = min(choices, key=lambda chosen: abs(15 - sum(values[card] for card in chosen)))
        added = " + ".join(card.corner for card in nearest)
        made = sum(values[card] for card in nearest)
        yield NearMiss("fifteen", nearest, f"No fifteen: {added} is {made}, and nothing is nearer")
    tens = tuple(sorted(card for card in cards if values[card] == 10))
    if tens[1:]:
        these = listed(card.corner for card in tens)
        yield NearMiss("pair", tens, f"No pair: {these} count ten each, but are not alike")
    else:
        yield NearMiss("pair", (), "No pair: no two cards are alike")
    if not round_the_corner(cards):
        yield NearMiss("run", (), "No run: no three cards are in a row")
