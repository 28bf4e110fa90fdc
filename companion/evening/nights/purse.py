"""How the entries are divided among the house, the side prizes and the places, whoever wins."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from companion.evening.nights.kitty import MOST_PLACES, SidePrize
from companion.evening.nights.night import CardNight
from companion.games import plugin_of

# These are the usual ways to share the prizes, in per cent from first place down.
SHARINGS = ((100,), (70, 30), (50, 30, 20), (40, 30, 20, 10))
LONERS = "loners"  # A game that keeps this tally can have a prize for it.

_LARGE_PURSE, _LARGE_HEAP = 2000, 100  # These are £20, and 100 chips.
_ROUND_SUMS, _ROUND_CHIPS = (500, 100, 50, 10), (5,)
_FEWEST_STEPS = 20  # Rounding is in steps no larger than this part of what is shared.
_POUND = 100


class Purse(NamedTuple):
    """These add up to the entries, but for `short`."""

    house: int
    side_prizes: dict[SidePrize, int]
    places: list[Fraction]  # Pennies are not split until it is known who is level.
    left_over: int  # Every place has a set amount, and those do not take it all.
    short: int  # The set amounts came to this much too much, and have been cut.


def divided(night: CardNight, entries: int, field: int, unwon: Collection[SidePrize] = ()) -> Purse:
    """`field` is how many can win a prize. The money for `unwon` side prizes goes to the places."""
    taken, kitty = night.entry.amount * entries, night.kitty
    house = _house(night, taken)
    shares = shares_of(night, field)[:field]
    sides = {prize: sum_ for prize, sum_ in side_prizes_of(night).items() if prize not in unwon}
    amounts = [*kitty.amounts, *[0] * len(shares)][: len(shares)]
    promised = [*sides.values(), *amounts]
    rest = taken - house - sum(promised)
    if rest < 0:
        cut = in_proportion(taken - house, promised)
        places = [*map(Fraction, cut[len(sides) :])]
        return Purse(house, dict(zip(sides, cut, strict=False)), places, 0, -rest)
    unset = [share for share, amount in zip(shares, amounts, strict=True) if not amount]
    theirs = iter(_shared(night, taken, rest, unset) if unset else ())
    places = [Fraction(amount) or next(theirs) for amount in amounts]
    return Purse(house, sides, places, 0 if unset else rest, 0)


def shares_of(night: CardNight, field: int) -> tuple[int, ...]:
    """Per cent for each place that is paid, when this many can win."""
    if one_in := night.kitty.one_in:
        return sharing(min(max(1, ceil(field / one_in)), MOST_PLACES))
    return night.prizes


@cache
def sharing(places: int) -> tuple[int, ...]:
    """Past the usual ways, each place has one per cent, and the rest go as 1/2, 1/3, 1/4…"""
    if places <= len(SHARINGS):
        return SHARINGS[places - 1]
    weights = [Fraction(1, place + 2) for place in range(places)]
    return tuple(1 + share for share in in_proportion(100 - places, weights))


def side_prizes_for(night: CardNight) -> list[SidePrize]:
    """Those that can be played for at this night's game."""
    is_a_drive, columns = night.format.is_a_drive, plugin_of(night.kind).tallies.columns
    suits = {
        SidePrize.JACKPOT: is_a_drive,
        SidePrize.MOST_LONERS: any(column.key == LONERS for column in columns),
        SidePrize.BEST_ROUND: not is_a_drive,
    }
    return [prize for prize in SidePrize if suits.get(prize, True)]


def side_prizes_of(night: CardNight) -> dict[SidePrize, int]:
    """What tonight's entries are to give to each side prize that is played for."""
    sums = {prize: night.kitty.side_prizes.get(prize, 0) for prize in side_prizes_for(night)}
    if not night.kitty.jackpot_wins:
        sums.pop(SidePrize.JACKPOT, None)
    has_earlier = [SidePrize.JACKPOT] if brought_forward(night) else []
    return {prize: sum_ for prize, sum_ in sums.items() if sum_ or prize in has_earlier}


def brought_forward(night: CardNight) -> int:
    """Only a host who holds a kitty can have kept a jackpot."""
    has_a_jackpot = night.format.is_a_drive and night.kitty.jackpot_wins and night.entry.amount
    return night.kitty.brought_forward if has_a_jackpot and night.paid_at_door else 0


def in_proportion(total: int, weights: Sequence[int | Fraction]) -> list[int]:
    whole = sum(weights)
    return whole_amounts([Fraction(total * weight, whole) for weight in weights])


def whole_amounts(exact: Sequence[Fraction]) -> list[int]:
    """The odd chips or pennies go to those whom rounding cost most, and then to the first."""
    amounts = [*map(floor, exact)]
    odd = int(sum(exact)) - sum(amounts)
    for at in sorted(range(len(exact)), key=lambda at: amounts[at] - exact[at])[:odd]:
        amounts[at] += 1
    return amounts


def large_purse(night: CardNight) -> int:
    """Entries that come to less than this are shared to the penny."""
    return _LARGE_PURSE if night.entry.currency else _LARGE_HEAP


def _is_rounded(night: CardNight, taken: int) -> bool:
    return bool(night.kitty.is_rounded) and taken >= large_purse(night)


def _house(night: CardNight, taken: int) -> int:
    if not night.paid_at_door:
        return 0
    share = taken * night.kitty.house_share // 100
    if night.entry.currency and _is_rounded(night, taken):
        share -= share % _POUND
    return min(taken, share + night.kitty.house_sum)


def _shared(night: CardNight, taken: int, rest: int, shares: Sequence[int]) -> list[Fraction]:
    """No place is rounded away to nothing. What is less than a step goes to the highest."""
    exact = [Fraction(rest * share, sum(shares)) for share in shares]
    steps = _ROUND_SUMS if night.entry.currency else _ROUND_CHIPS
    step = next((s for s in steps if s * _FEWEST_STEPS <= rest and s <= min(exact)), 0)
    if not (step and _is_rounded(night, taken)):
        return exact
    first, *others = (step * each for each in in_proportion(rest // step, shares))
    return [*map(Fraction, (first + rest % step, *others))]
