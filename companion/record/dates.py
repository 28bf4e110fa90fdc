"""Dates as people write them."""

import re
from datetime import datetime

from companion.base.errors import Unreadable, quoted
from companion.base.nights import stamp

# Whatever differs between two readings with these defaults was not in the text.
_DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1))


def read_date(text: str) -> str:
    """The date in the record's own form. A time zone is dropped: the table's clock is meant."""
    from dateutil import parser  # slow to import, and few commands meet a date

    def read(default: datetime, *, dayfirst: bool, yearfirst: bool = False) -> datetime:
        clocked = re.sub(
            r"(?<=\d{2}|\d,) (\d\d?)\.(\d\d) ?([ap]m)?$", r" \1:\2\3", text, flags=re.I
        )
        return parser.parse(
            clocked, default=default, ignoretz=True, dayfirst=dayfirst, yearfirst=yearfirst
        )

    year_first = bool(re.search(r"\d{4}[-/.]\d|\d{8}", text))
    dotted = bool(re.match(r"\D*\d\d?\. ?\d\d?\. ?\d", text))  # nobody writes month.day.year
    dashed = bool(re.match(r"\d\d-\d\d-\d\d\b", text))  # which end is the year?
    try:
        one, other = (read(default, dayfirst=dotted) for default in _DEFAULTS)
        swapped = read(_DEFAULTS[0], dayfirst=not (year_first or dashed), yearfirst=dashed)
    except (ValueError, ArithmeticError):
        raise Unreadable(f"{quoted(text)} is not a date: write one as 2026-12-25") from None
    if one.date() != other.date() or one.year < 1900:
        raise Unreadable(f"The date {quoted(text)} needs a day, a month and a year: 2026-12-25")
    if swapped.date() != one.date():
        raise Unreadable(
            f"The date {quoted(text)} could be {one.date()} or {swapped.date()}: write one of those"
        )
    # A spreadsheet gives a date with no time a midnight that nobody played at.
    timed = one.hour == other.hour and not text.endswith("00:00:00")
    return stamp(one) if timed else one.date().isoformat()
