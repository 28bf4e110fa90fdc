"""Small pieces of English."""

import re
from collections.abc import Iterable, Sequence

_UNITS = (("TB", 10**12), ("GB", 10**9), ("MB", 10**6), ("kB", 10**3))
_TWO_FIGURES = 10

_NUMBERS = (
    *("nought", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def in_bytes(count: int) -> str:
    name, unit = next((each for each in _UNITS if count >= each[1]), _UNITS[-1])
    decimals = 1 if count < _TWO_FIGURES * unit else 0
    return f"{count / unit:.{decimals}f} {name}"


def spoken(number: int) -> str:
    """A number as it is called at the table. From a thousand up, it is left in figures."""
    if number < 0:
        return f"minus {spoken(-number)}"
    if number < len(_NUMBERS):
        return _NUMBERS[number]
    if number < 100:
        tens, units = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{_NUMBERS[units]}" if units else "")
    if number < 1000:
        hundreds, rest = divmod(number, 100)
        return f"{_NUMBERS[hundreds]} hundred" + (f" and {spoken(rest)}" if rest else "")
    return str(number)


def listed(things: Iterable[object], last: str = "and") -> str:
    *rest, final = map(str, things)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def some_of(things: Sequence[str], most: int = 6) -> str:
    """List the first few, and count the rest."""
    more = len(things) - most
    return listed([*things[:most], f"{more} more"] if more > 0 else things)


def plural(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names inside a sentence alone."""
    return text[:1].upper() + text[1:]


def sentences(parts: Iterable[str | None]) -> str:
    """Join those that are not empty, with a full stop after any but a question or the last."""
    return ". ".join(filter(None, parts)).replace("?. ", "? ")


def dotted(*parts: str | None) -> str:
    """Join a few details into a line, leaving out any that are empty."""
    return " · ".join(filter(None, parts))


def ordinal(number: int) -> str:
    is_a_teen = 10 < number % 100 < 14
    return f"{number}{'th' if is_a_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def any_whole(names: Iterable[str]) -> str:
    """A pattern for any of these. The longest is first, so "Mary Jo" is not taken for "Mary"."""
    longest_first = sorted(names, key=len, reverse=True)
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
