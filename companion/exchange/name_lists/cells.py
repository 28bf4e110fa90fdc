"""What one cell of a list holds: a heading, some names, or something else, such as an address."""

import re
import unicodedata
from enum import Enum, auto

from companion.base.seating import folded

_WORDS_FOR_A_PLAYER = (
    "name names fullname player players partner partners teammate mate member members guest guests "
    "attendee attendees participant participants entrant entrants person people who ainm"
)
_FIRST_NAMES = {"firstname", "forename", "forenames", "given", "christian"}
_SURNAMES = {"surname", "lastname", "last", "family", "sloinne"}
_TEAMS = {"team", "teams", "pair", "pairs", "couple", "couples"}
_PLAYERS = set(_WORDS_FOR_A_PLAYER.split())
_WORDS_AROUND_THEM = (
    "first second third st nd rd one two three full your s of the what is if any optional and "
    "a b c list coming playing please"
)
_IN_HEADINGS = {*_WORDS_AROUND_THEM.split(), *_PLAYERS, *_FIRST_NAMES, *_SURNAMES, *_TEAMS}
_NUMBERED = {"no", "number"}

_REMARK = r"(?:not |un)?paid|pd|owes|cash|card|yes|no|tb[acd]|n/?a|none|true|false|confirmed|[xyn]"
_SURNAMES_TOO = ("Cash", "Card")
_MARKER = re.compile(
    r"(?:(?i:no\.? ?|\()?\d+(?:st|nd|rd|th)?(?:[.):\]]|\s|$)|\(?[a-z]\)|\[[ x]?\])"
)
_LABEL = re.compile(r"^[^:]*:\s")
# April, May and June may be players in a numbered list, so they are dates only with a year.
_DATE = (
    r"\d+(?:st|nd|rd|th)? (?:[a-z]+ \d{4}"
    r"|january|february|march|july|september|october|november|december)$"
)
_DETAILS = re.compile(
    r"\S+@\S+|https?://\S+|[+(]*\d[\d ()./:-]{4,}\d(?: ?[ap]m\b)?|[£€$] ?\d[\d.]*|\d[\d.]* ?[£€]"
    rf"|\((?:{_REMARK})\)|\s[-–—]\s*(?:{_REMARK})\W*$|\b(?:not |un)?paid\b|{_DATE}",
    re.IGNORECASE,
)
_BETWEEN_PARTNERS = re.compile(r"\s*[&+/]\s*|(?:^|\s)(?:and|agus|with)\s", re.IGNORECASE)
_TITLES = {"mr", "mrs", "dr"}


class Heading(Enum):
    NAME = auto()
    FIRST_NAME = auto()
    SURNAME = auto()
    TEAM = auto()


def heading_of(cell: str) -> Heading | None:
    """Every word has to belong, so that "Partner's phone" and "Club name" head no names."""
    text = folded(cell)
    words = set(re.findall(r"[^\W\d_]+", text))
    if words & _TEAMS and words <= _TEAMS | _NUMBERED | {"name"}:
        return Heading.TEAM
    if not words <= _IN_HEADINGS:
        return None
    is_first = words & _FIRST_NAMES or text == "first" or re.search(r"first\W*name", text)
    is_last = words & _SURNAMES or re.search(r"second\W*name", text)
    if bool(is_first) != bool(is_last) and "and" not in words:
        return Heading.FIRST_NAME if is_first else Heading.SURNAME
    return Heading.NAME if words & _PLAYERS or is_first else None


def name_in(cell: str) -> str:
    """A cell without its bullet, number, address or note of payment. That may leave nothing."""
    text = _trimmed(_DETAILS.sub(" ", cell))
    if marker := _MARKER.match(text):
        text = text[marker.end() :]
    text = _trimmed(_LABEL.sub("", text))
    is_a_remark = re.fullmatch(_REMARK, text, re.IGNORECASE) and text not in _SURNAMES_TOO
    return text if any(map(str.isalpha, text)) and not is_a_remark else ""


def _trimmed(text: str) -> str:
    """Bullets, dashes, ticks and smiles go from both ends."""

    def is_written(character: str) -> bool:
        return unicodedata.category(character)[0] in "LNM" and character != "\ufe0f"

    text = " ".join(re.sub(r"\(\s*\)", " ", text).split())
    written = [at for at, character in enumerate(text) if is_written(character)]
    if not written:
        return ""
    start, end = written[0], written[-1] + 1
    if text[start - 1 : start] in ("(", "[", '"'):
        start -= 1
    # A full stop stays after an initial, and a bracket stays if it closes something.
    keeps_its_stop = text[end : end + 1] == "." and re.search(r"\b(\w|Jn?r|Sn?r)$", text[:end])
    closes = text[end : end + 1] in (")", "]", '"')
    return text[start : end + bool(keeps_its_stop or closes)]


def partners_in(text: str) -> tuple[str, ...]:
    """Ann & Bo are partners. Most texts have just one name."""
    names = [*filter(None, map(name_in, _BETWEEN_PARTNERS.split(text)))]
    if names[1:] and folded(names[0]) in _TITLES:
        names[0] += " " + names[-1].split()[-1]  # Mr & Mrs Daly share the surname.
    return tuple(names)
