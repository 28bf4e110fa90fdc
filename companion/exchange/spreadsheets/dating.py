"""The dates of a whole column, which together say whether the day or the month comes first."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache

from companion.base.dates import read_date, short_day
from companion.base.errors import Unreadable, quoted
from companion.exchange.spreadsheets.found import Ambiguous, Answers, Fault, Found, Reported, Where

_IN_FIGURES = re.compile(r"(?:[^\W\d]+\.?,? )?(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b\.?(.*)")
_WITHOUT_A_YEAR = re.compile(r"(?i)[a-z]+\.? \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? [a-z]+")
_MONTHS = 12
_YEARS_AHEAD = 5  # A Pi's own clock may be behind, but not by more than this.
# A cell that has lost its format shows a date as the number of days since this one.
_DAY_NOUGHT, _LIKELY_DAYS = date(1899, 12, 30), range(20_000, 70_000)


def with_dates(found: Found, answers: Answers) -> Iterator[Reported]:
    """Each game with its date as a record writes it. Any that cannot be read goes to the faults."""
    day_first = answers.day_first
    if day_first is None:
        day_first = _is_day_first(game.date for game in found.games)
    read, last = cache(lambda text: _read(text, day_first=day_first)), Reported(Where(), ())
    for game in found.games:
        text, above = game.date, last.date if last.where.tab == game.where.tab else ""
        if above and not (text or game.id) and _repeats(game, answers):
            text = above
        if _WITHOUT_A_YEAR.fullmatch(text) and re.fullmatch(r"\d{4}", game.where.tab):
            text += f" {game.where.tab}"
        last = game._replace(date=text or above)
        try:
            yield game._replace(date=text and _not_far_ahead(read(text)))
        except Unreadable as error:
            found.faults.append(Fault.of(game.where, error))


def _not_far_ahead(written: str) -> str:
    if int(written[:4]) > date.today().year + _YEARS_AHEAD:
        raise Unreadable(f"The year {written[:4]} has not come yet")
    return written


def _repeats(game: Reported, answers: Answers) -> bool:
    if answers.blank_dates_repeat is None:
        question = f"Is a game with no date, as in {game.where.in_words}, on the date above it?"
        choices = ("Yes, the same day", True), ("No, it has no date", False)
        raise Ambiguous(question, "blank_dates_repeat", choices)
    return answers.blank_dates_repeat


def _is_day_first(dates: Iterable[str]) -> bool:
    every = [found for text in dict.fromkeys(dates) if (found := _IN_FIGURES.fullmatch(text))]
    pairs = [(int(found[1]), int(found[3]), found) for found in every]
    days_first = any(a > _MONTHS >= b for a, b, _ in pairs)
    months_first = any(b > _MONTHS >= a for a, b, _ in pairs)
    if days_first != months_first:
        return days_first
    # Nobody writes month.day.year.
    either = (f for a, b, f in pairs if a != b and max(a, b) <= _MONTHS and f[2] != "." and a and b)
    if example := next(either, None):
        year, first, second = _year(example[4]), int(example[1]), int(example[3])
        choices = [
            (short_day(date(year or 1, month, day)), is_day_first)
            for day, month, is_day_first in ((first, second, True), (second, first, False))
        ]
        question = f"Does {quoted(example[0])} mean {choices[0][0]} or {choices[1][0]}?"
        raise Ambiguous(question, "day_first", choices)
    if days_first:
        choices = [("The day", True), ("The month", False)]
        question = "Some dates begin with the day, and some with the month. Which is meant?"
        raise Ambiguous(question, "day_first", choices)
    return True


def _year(figures: str) -> int:
    """Two figures are the latest year that ends in them, up to next year."""
    if len(figures) > 2:
        return int(figures)
    latest = date.today().year + 1
    return latest - (latest - int(figures)) % 100


def _read(text: str, *, day_first: bool) -> str:
    if text.isdecimal() and len(text) == len("46000") and int(text) in _LIKELY_DAYS:
        return (_DAY_NOUGHT + timedelta(int(text))).isoformat()
    if not (found := _IN_FIGURES.fullmatch(text)):
        # Another program may write midnight for a date that has no time.
        return read_date(re.sub(r"[ T]00:00:00\S*$", "", text))
    first, _, second, year, time = found.groups()
    day, month = (first, second) if day_first else (second, first)
    try:
        written = date(_year(year), int(month), int(day)).isoformat()
    except ValueError:
        order = "day/month/year" if day_first else "month/day/year"
        raise Unreadable(f"{quoted(text)} is not a date, when read as {order}") from None
    is_midnight = re.fullmatch(r"(?i),? ?(?:0?0:00(?::00)?|12:00(?::00)? ?am)", time)
    return read_date(written if is_midnight else f"{written}{time}")
