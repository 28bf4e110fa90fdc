"""Written words as a voice should be given them: cards and signs spelt out, and names respelt."""

import re
from collections.abc import Mapping

from companion.base.cards import FACE_PATTERN, JOKER, Card
from companion.base.wording import any_whole
from companion.engine.state import Setup

# Both voices stumble on these as they are written.
_RESPELT = (
    (r"\beuchred\b", "yookerd"),
    (r"\brenege\b", "renaygue"),
    (r"\breneged\b", "renaigued"),
    (r"\bmisdeal\b", "miss deal"),
    (r"\b45s\b", "forty-fives"),
    (r"^go$", "That's a go"),  # On its own, the word is too short for Piper to say clearly.
)
_SIGNS = (
    (FACE_PATTERN, lambda face: Card.parse(face[0]).name),
    (r"(?<=\d)–(?=\d)", " to "),
    (r"&", " and "),
    (r"\+(?=\d)", " plus "),
    (r"(?<!\w)[-−](?=\d)", " minus "),
    (r"[·;]", ", "),
    (r"’", "'"),
    (r"[\[\]]", " "),  # A voice takes what is in double brackets for phonemes or a command.
)

_JK = re.compile(rf"\b{JOKER.face}\b")


def jk_is_the_joker(setup: Setup) -> bool:
    """The joker's face is also a pair of initials, and a player who has them comes first."""
    return setup.has_joker and not any(map(_JK.search, setup.seating.names))


def aloud(text: str, say_as: Mapping[str, str] | None = None, *, joker: bool = False) -> str:
    """`say_as` has the spelling to use for each player's name that needs one.

    With `joker`, JK is said as that card.
    """
    if joker:
        text = _JK.sub(JOKER.name, text)
    if say_as:
        text = re.sub(any_whole(say_as), lambda name: say_as[name[0]], text)
    for written, words in (*_SIGNS, *_RESPELT):
        text = re.sub(written, words, text, flags=re.IGNORECASE)
    return " ".join(text.split())
