"""Shortening names where there is little room, without ever making two of them alike."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, count

from companion.base.seating import folded
from companion.base.wording import any_whole

_ROOM_FOR_DOTS = 3  # A name that is cut shorter than this is in capitals, like initials.
_ROOM_FOR_AN_ENDING = 5  # With no more letters than this, the start matters more.
_MOST_OF_A_LAST_WORD = 3
_JOINING_WORD = 3  # A word of no more letters than this may only lead on to a surname.
# None of these is a name by itself.
_TITLES = {"mr", "mrs", "ms", "miss", "dr", "fr", "sr", "father", "sister", "aunt", "uncle"}


@lru_cache(maxsize=128)  # Every line of a screen asks, and a card night has dozens of names.
def short_names(names: tuple[str, ...], letters: int) -> tuple[str, ...]:
    """Each name in at most this many letters, which must be two or more.

    No two are alike, even if each is shortened to a length of its own. To keep that promise, an
    initial with a number may take a third letter.
    """
    fitting = {name for name in names if len(name) <= letters}
    taken, short = set(map(folded, fitting)), {name: name for name in fitting}
    for seat, name in enumerate(names):
        if name not in short:
            others = [other for other in names if other != name]
            spellings = chain(_spellings(name, others, letters), _numbered(seat, names))
            short[name] = next(each for each in spellings if folded(each) not in taken)
            taken.add(folded(short[name]))
    return tuple(short[name] for name in names)


def _spellings(name: str, others: Sequence[str], letters: int) -> Iterator[str]:
    """Ways to shorten a name, best first. None of them could stand for another name."""
    for spelling in chain(_by_words(name), _by_letters(name, letters)):
        if 0 < len(spelling) <= letters and not any(_could_be(spelling, o) for o in others):
            yield spelling


def _by_words(name: str) -> Iterator[str]:
    """As people shorten a name: its first words, or its first word and the start of another."""
    first, *rest = words = name.split()
    if rest and rest[-1].isdigit():
        yield from (f"{first} {rest[-1]}", first[0] + rest[-1])
        return
    for kept in range(len(rest), 1, -1):
        # "Siobhán Ní" and "Anna van" would stop in the middle of a surname.
        if len(words[kept - 1]) > _JOINING_WORD:
            yield " ".join(words[:kept])
    if folded(first).rstrip(".") in _TITLES:
        yield from (f"{first} {last}" for last in rest[-1:])
        return
    if rest:
        yield first
        yield from (f"{first} {start}" for start in (*_starts(rest[-1]), rest[-1]))
    # Mary-Catherine is not Mary, who may well play at another table.
    half, _, other_half = first.partition("-")
    yield from (f"{half} {start}" for start in _starts(other_half) if half)


def _by_letters(name: str, letters: int) -> Iterator[str]:
    """The start of a name, with whatever else it takes to tell it from the others."""
    # Without the dots, the start of Christopher would read as another name.
    dots = "…" if letters >= _ROOM_FOR_DOTS else ""

    def cut(end: str = "") -> str:
        kept = name[0] + name[1 : max(1, letters - len(dots + end))].rstrip(" -") + dots + end
        if dots:
            return kept
        return kept.upper() if kept.isalpha() else ""

    yield cut()
    for last in re.split(r"[ -]+", name)[1:][-1:]:
        yield from (cut(end) for start in _starts(last) for end in (f" {start}", start))
        yield last
    # Seán and Séamus start alike, so their endings or a later letter have to tell them apart.
    endings = (3, 2, 1) if letters > _ROOM_FOR_AN_ENDING else (1, 2)
    yield from (cut(name[-size:]) for size in endings if name[-size:].isalnum())
    yield from (cut(letter) for letter in reversed(name[letters - 1 :]) if letter.isalnum())


def _starts(word: str) -> list[str]:
    """Mary-Catherine and Mary-Christine need more of the last word than its initial."""
    starts = (word[:size] for size in range(1, min(len(word), _MOST_OF_A_LAST_WORD) + 1))
    return [start for start in starts if start[-1].isalnum()]


def _could_be(spelling: str, name: str) -> bool:
    """Whether a reader could take the spelling for this name, or the name shorten to it."""
    spelling, whole = (" ".join(_words(text)) for text in (spelling, name))
    if _words(name)[-1] == spelling:
        return True
    if spelling[:1] != whole[:1]:
        return False
    if spelling[1:].isdigit() and _words(name)[-1] == spelling[1:]:
        return True  # "P2" is short for Player 2.
    start, _, end = spelling.partition("…")
    words = ".* ".join(map(re.escape, start.split(" ")))
    return bool(re.match(f"{words}.*{re.escape(end)}", whole))


@lru_cache(maxsize=1024)
def _words(name: str) -> tuple[str, ...]:
    return tuple(re.split(r"(?<=.)[ -]+", folded(name)))


def _numbered(seat: int, names: Sequence[str]) -> Iterator[str]:
    """The last resort is an initial and a number, the seat's own if nobody else has that."""
    others = (*names[:seat], *names[seat + 1 :])
    spellings = (f"{names[seat][0]}{number}" for number in count(seat + 1, len(names)))
    return (each for each in spellings if not any(_could_be(each, other) for other in others))


@lru_cache(maxsize=512)
def with_short_names(text: str, names: tuple[str, ...], letters: int) -> str:
    """The text with each of these names in it shortened, unless that would save only a letter."""
    pairs = zip(names, short_names(names, letters), strict=True)
    short = {name: cut if len(name) > letters + 1 else name for name, cut in pairs}
    return re.sub(any_whole(names), lambda found: short[found[0]], text)
