"""What one card night hands on to the next: its name, and who has met whom."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations
from operator import mul

from companion.base import limits
from companion.base.wording import ordinal
from companion.evening.charts import Round
from companion.evening.nights.night import CardNight

Meetings = Mapping[frozenset[str], int]  # This is how often each two have shared a table.

_SUMMER_BREAK = 90  # After this many days, the last night's season is taken to be over.
_MOST_PASSES = 3
_COUNTING = (
    r"(?i)(?:\b(?:week|wk|night|no\.?|session|round)|#) ?(\d{1,3})\b",
    r"(?i)\b(\d{1,3})(st|nd|rd|th)\b",
    r"(?<=[^\W\d] )(?!(?:25|45|110|120)$)(\d{1,3})$",  # Those four are the names of games.
)


def season_goes_on(last: CardNight, tonight: str) -> bool:
    apart = date.fromisoformat(tonight) - date.fromisoformat(last.evening or tonight)
    return apart.days <= _SUMMER_BREAK


def name_after(last: CardNight, tonight: str) -> str | None:
    """The last night's name with its date or its number moved on, if it has either."""
    name, today = last.name, date.fromisoformat(tonight)
    then = date.fromisoformat(last.evening or tonight)
    for old, new in zip(_spellings(then), _spellings(today), strict=True):
        name, dates = re.subn(rf"(?i)\b{re.escape(old)}\b", new, name, count=1)
        if dates:
            name = re.sub(r" \(\d+\)$", "", name)  # It was the second night of that day.
            break
    for pattern in _COUNTING[:1] if dates else _COUNTING:
        if found := re.search(pattern, name):
            number, ending = int(found[1]) + 1, found.lastindex or 1
            moved = ordinal(number) if ending > 1 else str(number).zfill(len(found[1]))
            name = name[: found.start(1)] + moved + name[found.end(ending) :]
            break
    if name == last.name and not dates:
        name = f"{name} 2" if last.season else ""
    return name if 0 < len(name) <= limits.NAME_CHARACTERS else None


def _spellings(day: date) -> Iterator[str]:
    """The ways to write a date in a name, the fullest first."""
    yield from (day.isoformat(), f"{day:%d/%m/%Y}", f"{day:%m/%d/%Y}")
    for year in (f" {day.year}", ""):
        for month in (f"{day:%B}", f"{day:%b}"):
            for number in (day.day, ordinal(day.day)):
                yield from (f"{number} {month}{year}", f"{month} {number}{year}")
    yield from (f"{day:%B %Y}", f"{day:%b %Y}", f"{day:%B}")


def least_met_first(night: CardNight, met: Meetings) -> CardNight:
    """Swap names in a new chart until those who have met least meet soonest.

    The chart keeps its shape, and so stays as fair as it was. The seated keep their places in it.
    """
    names = [*night.here]
    soon = _how_soon(names, night.rounds)
    # Both of these have a row and a column for each place in the chart.
    past = [[met.get(frozenset((one, other)), 0) for other in names] for one in names]
    company = [[place for place, weight in enumerate(row) if weight] for row in soon]
    weights = [[*filter(None, row)] for row in soon]

    def cost(place: int, holder: int) -> int:
        """How stale the company of a place is for whoever holds that place, or another."""
        return sum(map(mul, weights[place], map(past[holder].__getitem__, company[place])))

    costs = [cost(place, place) for place in range(len(names))]
    movable = [place for place, name in enumerate(names) if name not in night.seated]
    for _ in range(_MOST_PASSES):
        for a, b in combinations(movable, 2):
            # What the two are to one another is the same whichever way round they are.
            spare = costs[a] + costs[b] - 2 * soon[a][b] * past[a][b]
            if spare > 0 and (spare := spare - cost(a, b)) > 0 and spare > cost(b, a):
                for place, row in enumerate(past):
                    costs[place] += (soon[place][a] - soon[place][b]) * (row[b] - row[a])
                    row[a], row[b] = row[b], row[a]
                past[a], past[b] = past[b], past[a]
                names[a], names[b] = names[b], names[a]
                costs[a], costs[b] = cost(a, a), cost(b, b)
    moved = dict(zip(night.here, names, strict=True))
    rounds = tuple(each.with_names(moved) for each in night.rounds)
    return replace(night, here=tuple(names), rounds=rounds)


def _how_soon(names: Sequence[str], rounds: Sequence[Round]) -> list[list[int]]:
    """A weight for each two places in the chart. It is more the sooner and oftener they meet."""
    places = {name: place for place, name in enumerate(names)}
    weights = [[0] * len(names) for _ in names]
    for later, each in enumerate(rounds):
        for table in each.tables:
            for a, b in combinations(map(places.__getitem__, table), 2):
                weights[a][b] = weights[b][a] = weights[a][b] + len(rounds) - later
    return weights
