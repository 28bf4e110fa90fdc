"""Shortening names where there is little room, without ever making two of them alike."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from companion.base.seating import folded

_ROOM_FOR_DOTS = 3  # A name that is cut shorter than this is in capitals, like initials.
_MOST_OF_A_LAST_WORD = 3


def short_names(names: Sequence[str], letters: int) -> tuple[str, ...]:
    """Each name in at most this many letters, which must be two or more."""
    fitting = {name for name in names if len(name) <= letters}
    taken, short = set(map(folded, fitting)), {name: name for name in fitting}
    for seat, name in enumerate(names):
        if name not in short:
            others = [other for other in names if other != name]
            spellings = chain(_spellings(name, others, letters), _numbered(name, seat, len(names)))
            short[name] = next(each for each in spellings if folded(each) not in taken)
            taken.add(folded(short[name]))
    return tuple(short[name] for name in names)


def _spellings(name: str, others: Sequence[str], letters: int) -> Iterator[str]:
    """Ways to shorten a name, best first. None of them could stand for another name."""
    first, *rest = re.split(r"[ -]+", name)
    last = rest[-1] if rest else ""
    # Without the dots, the start of Christopher would read as another name.
    dots = "…" if letters >= _ROOM_FOR_DOTS else ""

    def cut(end: str = "") -> str:
        kept = name[: max(1, letters - len(dots + end))].rstrip(" -") + dots + end
        return kept if dots else kept.upper()

    # Mary-Catherine is not Mary, who may well play at another table.
    is_double = name.startswith(f"{first}-")
    spellings = [first[:1] + last] if last.isdigit() else [] if is_double else [first]
    # Mary-Catherine and Mary-Christine need more of the last word than its initial.
    starts = [last[:count] for count in range(1, min(len(last), _MOST_OF_A_LAST_WORD) + 1)]
    spellings += [*(f"{first} {start}" for start in starts), cut()]
    spellings += [cut(end) for start in starts for end in (f" {start}", start)]
    # Seán and Séamus start alike, so a later letter has to tell them apart.
    spellings += [cut(letter) for letter in reversed(name[letters - 1 :]) if letter.isalnum()]
    for spelling in spellings:
        if 0 < len(spelling) <= letters and not any(_could_be(spelling, o) for o in others):
            yield spelling


def _could_be(spelling: str, name: str) -> bool:
    start, _, end = map(folded, spelling.replace("-", " ").partition("…"))
    whole = folded(name).replace("-", " ")
    return whole.startswith(start) and end in whole[len(start) :]


def _numbered(name: str, seat: int, seats: int) -> Iterator[str]:
    """The last resort is an initial and a number, the seat's own if that is free."""
    return (f"{name[0]}{(seat + step) % seats + 1}" for step in range(seats))


@lru_cache(maxsize=512)
def with_short_names(text: str, names: tuple[str, ...], letters: int) -> str:
    """The text with each of these names in it shortened, unless that would save only a letter."""
    pairs = zip(names, short_names(names, letters), strict=True)
    short = {name: cut if len(name) > letters + 1 else name for name, cut in pairs}
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{any_name})(?!\w)", lambda found: short[found[0]], text)
