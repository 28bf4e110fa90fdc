"""What one cell says: a score, a mark for won or lost, or some names."""

import re

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.seating import clean_name

_NUMBER = re.compile(
    r"([-+−–]?) ?(\d+|\d{1,3}(?:[,.' ]\d{3})+)(?:[.,]00?)? ?(?:pts?\.?|points?)?"
    r" ?(?:\*+|\(?(?:double )?skunk(?:ed)?\)?!?)?",
    re.I,
)
_SCIENTIFIC = re.compile(r"-?\d(?:\.\d+)?[eE]\+?0?\d")
_BETWEEN_SCORES = re.compile(r"(?<=\d) ?(?:[-–—:/;]|, ?| (?:to|vs?\.?) ) ?(?=[-−]?\d)", re.I)
_A_CHEER = re.compile(r"(?i) ?\((?:double )?skunk\w*!?\)|[!*]+$")
_BETWEEN_NAMES = r" and | vs?\.? | ?[&/+;] ?"
_LIKE_A_DATE = re.compile(
    r"\b\d{1,4}([-/.]) ?\d\d?\1 ?\d{1,4}(?!\d)|^(?:19|20)\d\d[01]\d[0-3]\d$"
    r"|(?=.*\d)(?:^|[^a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., ]+\d",
    re.I,
)
_NOTHING = ("", "-", "–", "—", "?", "n/a", "na")
_WON = ("1", "w", "won", "win", "winner", "x", "y", "yes", "true", "✓", "✔")
_LOST = ("0", "l", "lost", "loss", "lose", "loser", "n", "no", "false")
_DRAWN = ("d", "draw", "drawn", "drew", "tie", "tied")


def is_blank(cell: str) -> bool:
    return cell.lower() in _NOTHING


def is_a_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) or _SCIENTIFIC.fullmatch(cell))


def is_like_a_date(cell: str) -> bool:
    return bool(_LIKE_A_DATE.search(cell))


def is_a_mark(cell: str) -> bool:
    return cell.lower() in (*_WON, *_LOST, *_DRAWN)


def says_won(cell: str) -> bool:
    return cell.lower() in _WON


def says_lost(cell: str) -> bool:
    return cell.lower() in _LOST


def says_drawn(cell: str) -> bool:
    return cell.lower() in _DRAWN[1:]  # A lone D could be Di.


def score_in(cell: str) -> int | None:
    if is_blank(cell):
        return None
    if _SCIENTIFIC.fullmatch(cell):
        cell = f"{float(cell):.2f}"
    if not (found := _NUMBER.fullmatch(cell)):
        raise Unreadable(f"{quoted(cell)} is not a whole number")
    figures = re.sub(r"\D", "", found[2])
    if len(figures) > limits.NUMBER_DIGITS:
        raise Unreadable(f"{quoted(cell)} has more than {limits.NUMBER_DIGITS} digits")
    return int(figures) if found[1] in ("", "+") else -int(figures)


def scores_in(cell: str) -> list[int | None]:
    """Several scores in one cell, as in 10-7."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d|\d+[- ][A-Za-z]{3}|[A-Za-z]{3}[- ]\d+|\d+:\d\d:00", cell):
        raise Unreadable(
            f"The spreadsheet has made {quoted(cell)} of this score. "
            "Format the column as text, and type it again"
        )
    return [] if is_blank(cell) else [*map(score_in, _BETWEEN_SCORES.split(cell))]


def names_in(cell: str, *, has_commas: bool = False) -> tuple[str, ...]:
    """With `has_commas`, a comma is part of a name, as in "Smith, Ann"."""
    if is_blank(cell):
        return ()
    between = _BETWEEN_NAMES if has_commas else f",(?: and | & )?|{_BETWEEN_NAMES}"
    names = [part for part in re.split(between, _A_CHEER.sub("", cell), flags=re.I) if part.strip()]
    if number := next((name for name in names if is_a_number(name.strip())), None):
        raise Unreadable(f"{quoted(number)} is a number, where a name should be")
    return tuple(map(clean_name, names))
