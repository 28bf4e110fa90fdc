"""Dates as people write them, and the night that a game belongs to."""

import re
from datetime import date, datetime, timedelta

from companion.errors import Unreadable, quoted

NIGHT_ENDS_AT = 6  # a game at one in the morning belongs to the evening before

# Whatever differs between two readings with these defaults was not in the text.
_DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1))


def stamp(moment: datetime) -> str:
    return moment.isoformat(" ", "seconds" if moment.second else "minutes")


def night_of(written: str | None) -> str:
    """The date of the evening, or an empty string for a game with no date."""
    if not written or " " not in written:
        return written or ""
    return (datetime.fromisoformat(written) - timedelta(hours=NIGHT_ENDS_AT)).date().isoformat()


def night_in_words(night: str) -> str:
    if not night:
        return "No date"
    day = date.fromisoformat(night)
    return f"{day:%A} {day.day} {day:%B %Y}"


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
