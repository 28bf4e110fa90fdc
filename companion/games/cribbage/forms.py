"""The forms of Cribbage, and who fills the crib in each."""

from enum import Enum
from typing import NamedTuple

from companion.base.errors import Unreadable
from companion.games.cribbage.options import FIVE_CARD, check_options


class Source(Enum):
    """Where a part of the crib comes from."""

    OWNER = "own"  # The dealer or the dealer's partner, who wants a good crib.
    RIVAL = "theirs"
    DECK = "deck"


class Form(NamedTuple):
    """How many cards each player is dealt and lays away, and where the crib's cards come from."""

    name: str
    dealt: int
    laid: int
    sources: tuple[Source, ...]

    @property
    def players(self) -> int:
        return sum(source is not Source.DECK for source in self.sources)

    def others(self, *, own: bool) -> tuple[Source, ...]:
        """Who fills the rest of the crib, when one player has laid to their own or to another's."""
        rest = list(self.sources)
        rest.remove(Source.OWNER if own else Source.RIVAL)
        return tuple(rest)


SIX_CARD = Form("six-card", 6, 2, (Source.OWNER, Source.RIVAL))
FIVE_CARD_GAME = Form("five-card", 5, 2, (Source.OWNER, Source.RIVAL))
THREE_HANDED = Form("three-handed", 5, 1, (Source.OWNER, Source.RIVAL, Source.RIVAL, Source.DECK))
FOUR_HANDED = Form("four-handed", 5, 1, (Source.OWNER, Source.RIVAL) * 2)
FORMS = (SIX_CARD, FIVE_CARD_GAME, THREE_HANDED, FOUR_HANDED)


def form_for(players: int, *, five_card: bool) -> Form:
    forms = {2: FIVE_CARD_GAME if five_card else SIX_CARD, 3: THREE_HANDED, 4: FOUR_HANDED}
    if players not in forms:
        raise Unreadable(f"Cribbage is for 2 to 4 players, not {players!r}")
    check_options(players, {FIVE_CARD.name: five_card})
    return forms[players]
