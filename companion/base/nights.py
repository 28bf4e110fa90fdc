"""The night that a game belongs to. A night runs from one morning to the next."""

from datetime import date, datetime, timedelta

NIGHT_ENDS_AT = 6  # A game at one in the morning belongs to the evening before.


def stamp(when: datetime) -> str:
    """A date and time as the record writes them."""
    return when.isoformat(" ", "seconds" if when.second else "minutes")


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
