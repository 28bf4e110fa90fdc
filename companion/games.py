"""The games on offer. A new one is a folder, and a line here."""

from companion.cribbage import CRIBBAGE
from companion.errors import Unreadable, quoted
from companion.euchre import EUCHRE
from companion.kind import Kind
from companion.twentyfive import TWENTY_FIVE
from companion.wording import listed

KINDS = {kind.name: kind for kind in (TWENTY_FIVE, EUCHRE, CRIBBAGE)}


def find_kind(name: str) -> Kind:
    """A game by its name in the record, or by its title."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    for kind in KINDS.values():
        if letters(name) in (kind.name, letters(kind.title)):
            return kind
    raise Unreadable(f"{quoted(name)} is not a game here. Choose {listed(KINDS, 'or')}")
