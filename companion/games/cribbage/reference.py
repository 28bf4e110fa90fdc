"""The rules of Cribbage as the device shows them, under the options in force."""

from companion.base.cards import parse_cards
from companion.engine.state import Setup
from companion.games.cribbage.options import FLUSHES, MUGGINS, OVERCLAIM_PENALTY
from companion.games.cribbage.pegging import LIMIT, pegs
from companion.games.cribbage.rules import skunk_lines
from companion.present.reference import Section


def dealt(players: int) -> str:
    return {2: "six each", 3: "five each, one to the crib"}.get(players, "five each")


def sections(setup: Setup) -> tuple[Section, ...]:
    def pegged(cards: str) -> int:
        return pegs(parse_cards(cards))[0]

    skunk, *double = skunk_lines(setup)
    game = (
        f"Deal {dealt(len(setup.seating))}. All keep four, and the rest go to the dealer's crib.",
        "Turn the starter. A jack is two to the dealer, for his heels.",
        f"Game is {setup.target}, the moment it is reached.",
        f"A loser under {skunk} is skunked"
        + (f", and under {double[0]} double skunked." if double else "."),
    )
    play = (
        f"The dealer's left leads. Call the count, which never passes {LIMIT}. "
        "An ace is one, and a court card ten.",
        f"Fifteen pegs {pegged('7H 8S')}, and thirty-one {pegged('KH QS TC AD')}.",
        f"A pair pegs {pegged('2H 2S')}, three of a kind {pegged('2H 2S 2C')}, "
        f"and four {pegged('2H 2S 2C 2D')}.",
        "A run of three or more, in any order, pegs its length.",
        "Say go if you cannot play. The last card under thirty-one pegs 1.",
    )
    show = (
        "Count from the dealer's left, and the crib last, each with the starter.",
        "Each fifteen and each pair is 2, each run its length, and the starter's jack 1.",
        "Four of a suit in hand are 4, or 5 with the starter. A crib needs all five."
        if setup[FLUSHES]
        else "A flush scores nothing.",
        "Points missed go to the opponent on the left."
        if setup[MUGGINS]
        else "A claim that is too low is put right.",
        "A claim that is too high is put right"
        + (", and that opponent pegs the excess." if setup[OVERCLAIM_PENALTY] else "."),
    )
    return (Section("The game", game), Section("The play", play), Section("The show", show))
