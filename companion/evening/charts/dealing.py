"""Who deals first at each table.

At tables of four, each player deals first in one of their first four games, in one of the next
four, and so on; at tables of two, in one of each two. Each such turn is matched with a table. On a
new chart every turn finds one, by Hall's theorem, so first deals are level whenever the night ends.
A drive has tables of both three and two, so a turn lasts until a player's shares make a whole deal.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from companion.evening.charts.rounds import LARGEST_WHOLE, Round

Table = tuple[str, ...]
Place = tuple[int, int]  # A round, and a table in it.

_DEAL = 12  # A first deal is counted in twelfths, so that two, three or four can share it.
_SIGHT = 12  # A large party is matched again only this many rounds at a time, to keep it quick.


class _Turn(NamedTuple):
    """A first deal that is due to someone, at one of these places. The most pressing sort first."""

    may_wait: bool  # The night ends before the turn does.
    last_round: int
    start: int  # It begins when the player's share has grown by this much, or has begun.
    places: list[Place]
    name: str


def with_dealers(rounds: Sequence[Round], played: Sequence[Round]) -> list[Round]:
    """The rounds with each table turned so that it starts from its dealer."""
    ahead: Counter[str] = Counter()  # This is each player's first deals, less their share of them.
    for each in played:
        _count(each, ahead)
    dealt: list[Round] = []
    sight = len(rounds)
    while len(dealt) < len(rounds):
        to_come = rounds[len(dealt) : len(dealt) + sight]
        dealers = _match(_turns(to_come, ahead))
        for number, each in enumerate(to_come):
            tables = tuple(
                _turned(table, dealers.get((number, place)) or min(table, key=ahead.__getitem__))
                for place, table in enumerate(each.tables)
            )
            dealt.append(Round(tables, each.out))
            _count(dealt[-1], ahead)
            # After a redraw, two at a table may be due a deal, or none. Someone then deals late or
            # early, and the rest of the night is matched again to allow for it.
            if any(abs(ahead[name]) >= _DEAL for table in tables for name in table):
                if len(each.everyone) > LARGEST_WHOLE:
                    sight = _SIGHT
                break
    return dealt


def _count(each: Round, ahead: Counter[str]) -> None:
    for table in each.tables:
        ahead[table[0]] += _DEAL
        for name in table:
            ahead[name] -= _DEAL // len(table)


def _turns(rounds: Sequence[Round], ahead: Counter[str]) -> list[_Turn]:
    places: defaultdict[str, list[Place]] = defaultdict(list)
    shares: defaultdict[str, list[int]] = defaultdict(lambda: [0])  # These are running totals.
    for number, each in enumerate(rounds):
        for table, names in enumerate(each.tables):
            for name in names:
                places[name].append((number, table))
                shares[name].append(shares[name][-1] + _DEAL // len(names))
    turns = []
    for name, own in places.items():
        share = shares[name]
        for start in range(ahead[name], share[-1], _DEAL):
            # A turn that is overdue falls in the next game.
            end = max(start + _DEAL, 1)
            at = own[max(bisect_right(share, start) - 1, 0) : bisect_left(share, end)]
            turns.append(_Turn(end > share[-1], at[-1][0], start, at, name))
    return sorted(turns)


def _match(turns: Sequence[_Turn]) -> dict[Place, str]:
    """Give as many turns as can be a place of their own, favouring those that come first."""
    taken: dict[Place, _Turn] = {}
    for turn in turns:
        places = _way_to_a_free_place(turn, taken)
        for place in places:
            taken[place], turn = turn, taken.get(place, turn)
    return {place: turn.name for place, turn in taken.items()}


def _way_to_a_free_place(turn: _Turn, taken: dict[Place, _Turn]) -> list[Place]:
    """A place for this turn, then one for the turn that it puts out, and so on to a free one."""
    ways, seen = [[place] for place in turn.places], set(turn.places)
    for way in ways:
        if way[-1] not in taken:
            return way
        further = [place for place in taken[way[-1]].places if place not in seen]
        ways += ([*way, place] for place in further)
        seen.update(further)
    return []


def _turned(table: Table, dealer: str) -> Table:
    first = table.index(dealer)
    return table[first:] + table[:first]
