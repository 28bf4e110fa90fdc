"""Dates: as people type them, as they are written, and the evening that each belongs to."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from companion.base.errors import Unreadable, quoted

EVENING_ENDS_AT = 6  # A game at one in the morning belongs to the evening before.

# A date is parsed once with each of these defaults. Any part that differs between the two results
# came from the default, and so was missing from the text.
_DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1))


def stamp(when: datetime) -> str:
    """A date and time as the record writes them."""
    return when.isoformat(" ", "seconds" if when.second else "minutes")


def evening_of(written: str | None) -> str:
    """The date of the evening, or an empty string for a game with no date."""
    if not written or " " not in written:
        return written or ""
    return (datetime.fromisoformat(written) - timedelta(hours=EVENING_ENDS_AT)).date().isoformat()


def evening_in_words(evening: str) -> str:
    if not evening:
        return "No date"
    day = date.fromisoformat(evening)
    return f"{day:%A} {day.day} {day:%B %Y}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def short_evening(evening: str) -> str:
    return short_day(date.fromisoformat(evening)) if evening else "No date"


class Span(NamedTuple):
    """The evenings from one to another, both included. An end that is empty is open."""

    first: str = ""
    last: str = ""

    @classmethod
    def of_year(cls, year: int) -> "Span":
        return cls(f"{year}-01-01", f"{year}-12-31")

    @classmethod
    def of_month(cls, day: date) -> "Span":
        in_the_next = day.replace(day=1) + timedelta(31)
        return cls(str(day.replace(day=1)), str(in_the_next - timedelta(in_the_next.day)))

    @property
    def bounds(self) -> tuple[str, str]:
        """An evening is in the span if it sorts between these. One with no date never does."""
        return self.first or "0", self.last or "9"

    @property
    def in_words(self) -> str:
        first, last = map(short_evening, self)
        if not self.first:
            return f"Up to {last}" if self.last else "All time"
        if not self.last:
            return f"Since {first}"
        day = date.fromisoformat(self.first)
        whole = {Span.of_year(day.year): str(day.year), Span.of_month(day): f"{day:%B %Y}"}
        return whole.get(self, first if first == last else f"{first} to {last}")


ALL_TIME = Span()


def day_and_time(when: datetime) -> str:
    return f"{when:%a} {short_day(when)}, {when:%H:%M}"


def read_date(text: str) -> str:
    """Read a date, and return it as `2026-12-25` or `2026-12-25 20:30`.

    Any time zone is ignored, because the time that matters is the local time at the table.
    """
    with suppress(ValueError):  # This is how an export writes it.
        exact = datetime.fromisoformat(text).replace(tzinfo=None)
        if exact.year >= 1900 and text in (stamp(exact), exact.date().isoformat()):
            return text
    # This is imported here because it is slow to import, and few commands read a date.
    from dateutil import parser

    def read(default: datetime, *, dayfirst: bool, yearfirst: bool = False) -> datetime:
        clocked = re.sub(
            r"(?<=\d{2}|\d,) (\d\d?)\.(\d\d) ?([ap]m)?$", r" \1:\2\3", text, flags=re.I
        )
        return parser.parse(
            clocked, default=default, ignoretz=True, dayfirst=dayfirst, yearfirst=yearfirst
        )

    year_first = bool(re.search(r"\d{4}[-/.]\d|\d{8}", text))
    # A date with dots is read day first, because nobody writes month.day.year.
    dotted = bool(re.match(r"\D*\d\d?\. ?\d\d?\. ?\d", text))
    # In a date such as 10-11-12, the year could be at either end.
    dashed = bool(re.match(r"\d\d-\d\d-\d\d\b", text))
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
    # A spreadsheet adds midnight to a date that has no time. So midnight counts as a time only if
    # it is written exactly as an export writes it.
    timed = one.hour == other.hour and (one.time() != time.min or text == stamp(one))
    return stamp(one) if timed else one.date().isoformat()
