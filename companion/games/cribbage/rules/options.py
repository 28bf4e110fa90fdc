"""The house rules of Cribbage, and the forms of the game that they give."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from companion.base.errors import Unreadable
from companion.engine.options import Value, switch, target

FIVE_CARD = replace(
    switch("five-card", False, "Five-card", "The old game: hands of three, and one count to 31."),
    matters=lambda players, chosen: players == 2,
)
PLAY_TO = replace(
    target(121, (61, 121)), default_given=lambda chosen: 61 if chosen[FIVE_CARD.name] else 121
)
FLUSHES = switch("flushes", True, "Flushes", "A hand that is all of one suit scores 1 a card.")
MUGGINS = switch("muggins", True, "Muggins", "An opponent pegs the points that a player misses.")
LOW_CLAIM_STANDS = replace(
    switch("low-claim-stands", False, "Low claim stands", "Points that a player misses are lost."),
    matters=lambda players, chosen: not chosen[MUGGINS.name],
)
OVERCLAIM_PENALTY = switch(
    "overclaim-penalty", False, "Over-claim penalty", "An opponent pegs what was claimed too much."
)
SKUNK_DOUBLES = switch(
    "skunk-doubles", False, "Skunk doubles", "A skunk counts two games, and pays a double stake."
)
LOSER_DEALS = switch(
    "loser-deals", False, "Loser deals", "The loser of a game deals first in the next."
)

OPTIONS = (
    PLAY_TO,
    MUGGINS,
    LOW_CLAIM_STANDS,
    FLUSHES,
    OVERCLAIM_PENALTY,
    FIVE_CARD,
    SKUNK_DOUBLES,
    LOSER_DEALS,
)


def check_options(players: int, chosen: Mapping[str, Value]) -> None:
    if chosen[FIVE_CARD.name] and players != 2:
        raise Unreadable(f"Five-card Cribbage is for 2 players, not {players}")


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
