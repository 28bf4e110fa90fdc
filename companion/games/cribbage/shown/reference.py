"""The rules of Cribbage as the device shows them, under the options in force."""

from collections.abc import Iterator

from companion.base.cards import parse_cards
from companion.base.wording import capital, spoken
from companion.engine.state import Setup
from companion.games.cribbage.rules import options
from companion.games.cribbage.rules.deal import hand_size
from companion.games.cribbage.rules.pegboard import FOR_LAST, skunk_lines
from companion.games.cribbage.rules.pegging import LIMIT, pegs
from companion.present.reference import Section


def dealt(setup: Setup) -> str:
    if setup[options.FIVE_CARD]:
        return "five each"
    return {2: "six each", 3: "five each, one to the crib"}.get(len(setup.seating), "five each")


def sections(setup: Setup) -> tuple[Section, ...]:
    pages = {"The game": _game, "The play": _play, "The show": _show, "The match": _match}
    found = (Section(tab, tuple(lines(setup))) for tab, lines in pages.items())
    return tuple(section for section in found if section.lines)


def _game(setup: Setup) -> Iterator[str]:
    kept = spoken(hand_size(setup))
    yield f"Deal {dealt(setup)}. All keep {kept}, and the rest go to the dealer's crib."
    if setup[options.FIVE_CARD]:
        yield f"The first non-dealer pegs {FOR_LAST} for last, to make up for the first crib."
    yield "Turn the starter. A jack is two to the dealer, for his heels."
    yield f"Game is {setup.target}, the moment it is reached."
    skunk, *double = skunk_lines(setup)
    yield f"A loser under {skunk} is skunked" + (
        f", and under {double[0]} double skunked." if double else "."
    )
    yield "Sanctioned tournaments allow no aid to counting, such as this."


def _play(setup: Setup) -> Iterator[str]:
    def pegged(cards: str) -> int:
        return pegs(parse_cards(cards))[0]

    yield (
        f"The dealer's left leads. Call the count, which never passes {LIMIT}. "
        "An ace is one, and a court card ten."
    )
    yield f"Fifteen pegs {pegged('7H 8S')}, and thirty-one {pegged('KH QS TC AD')}."
    yield (
        f"A pair pegs {pegged('2H 2S')}, three of a kind {pegged('2H 2S 2C')}, "
        f"and four {pegged('2H 2S 2C 2D')}."
    )
    yield "A run of three or more, in any order, pegs its length."
    yield "Say go if you cannot play. The last card under thirty-one pegs 1."
    if setup[options.FIVE_CARD]:
        yield "There is one count only. Cards left over are not played."


def _show(setup: Setup) -> Iterator[str]:
    yield "Count from the dealer's left, and the crib last, each with the starter."
    yield "Each fifteen and each pair is 2, each run its length, and the starter's jack 1."
    if setup[options.FLUSHES]:
        size = hand_size(setup)
        yield (
            f"{capital(spoken(size))} of a suit in hand are {size}, or {size + 1} with the "
            "starter. A crib needs all five."
        )
    else:
        yield "A flush scores nothing."
    if setup[options.MUGGINS]:
        yield "Points missed go to the opponent on the left."
    elif setup[options.LOW_CLAIM_STANDS]:
        yield "A claim that is too low is pegged as claimed."
    else:
        yield "A claim that is too low is put right."
    yield "A claim that is too high is put right" + (
        ", and the opponent on the left pegs the excess."
        if setup[options.OVERCLAIM_PENALTY]
        else "."
    )
    yield "No hand makes 19, so “nineteen” is the word for a hand of nothing."


def _match(setup: Setup) -> Iterator[str]:
    players = len(setup.seating)
    if setup[options.SKUNK_DOUBLES]:
        yield "A skunk counts as two games of a match, and the skunked side pays a double stake."
        if skunk_lines(setup)[1:]:
            yield "A double skunk counts three, and pays three."
        if players == 3:
            yield "It is the runner-up's skunk that counts for the match."
    if setup[options.LOSER_DEALS]:
        yield {
            2: "The loser of a game deals first in the next.",
            3: "Whoever came last in a game deals first in the next.",
            4: "The first deal of the next game moves left until it reaches a loser.",
        }[players]
