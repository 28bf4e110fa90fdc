"""Shortening names where there is little room, without ever making two of them alike."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from companion.base.seating import folded

_ROOM_FOR_DOTS = 5  # A name that is cut shorter than this is plainly an abbreviation.


def short_names(names: Sequence[str], letters: int) -> tuple[str, ...]:
    """Each name in at most this many letters, which must be two or more."""
    fitting = {name for name in names if len(name) <= letters}
    taken, short = set(map(folded, fitting)), {name: name for name in fitting}
    for seat, name in enumerate(names):
        if name not in short:
            others = [other for other in names if other != name]
            spellings = (*_spellings(name, others, letters), *_numbered(name, seat, len(names)))
            short[name] = next(each for each in spellings if folded(each) not in taken)
            taken.add(folded(short[name]))
    return tuple(short[name] for name in names)


def _spellings(name: str, others: Sequence[str], letters: int) -> Iterator[str]:
    """Ways to shorten a name, best first. None of them could be the start of another name."""
    first, *rest = re.split(r"[ -]+", name)
    starts = [first[:1] + rest[-1] if rest and rest[-1].isdigit() else first]
    # Without the dots, the start of Christopher would read as another name.
    dots = "…" * (letters >= _ROOM_FOR_DOTS)
    starts.append(name[: letters - len(dots)].rstrip(" -") + dots)
    if rest and rest[-1]:
        starts.append(first[: letters - 1] + rest[-1][0])
    # Seán and Séamus start alike, so a later letter has to tell them apart.
    starts += [name[: letters - 1] + letter for letter in name[letters:] if letter.isalnum()]
    for start in starts:
        misleads = any(folded(other).startswith(folded(start.rstrip("…"))) for other in others)
        if 0 < len(start) <= letters and not misleads:
            yield start


def _numbered(name: str, seat: int, seats: int) -> Iterator[str]:
    """The last resort is an initial and a number, the seat's own if that is free."""
    return (f"{name[0]}{(seat + step) % seats + 1}" for step in range(seats))


@lru_cache(maxsize=512)
def with_short_names(text: str, names: tuple[str, ...], letters: int) -> str:
    """The text with each of these names in it shortened."""
    short = dict(zip(names, short_names(names, letters), strict=True))
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{any_name})(?!\w)", lambda found: short[found[0]], text)
