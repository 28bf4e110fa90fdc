"""The rules of Euchre as the device shows them, under the options in force."""

from collections.abc import Iterator

from companion.base.cards import NO_TRUMPS
from companion.base.wording import plural
from companion.engine.state import Setup
from companion.games.euchre.rules.options import (
    BENNY,
    CANADIAN_LONER,
    DEFEND_ALONE,
    LONE_LEAD,
    NO_TRUMP,
    STICK_THE_DEALER,
    hands_in_a_game,
    is_three_handed,
    ranking,
)
from companion.games.euchre.rules.scoring import euchre_points, makers_points
from companion.present.reference import HIGH_TO_LOW, Section, by_suit


def sections(setup: Setup) -> tuple[Section, ...]:
    trumps = by_suit(lambda suit: ranking(setup, suit).trumps)
    pages = (
        Section("The game", tuple(_the_deal(setup))),
        Section("The play", tuple(_the_play(setup))),
        Section("Scores", (*_scores(setup), _the_end(setup))),
        Section("Trumps", rows=trumps, subtitle=HIGH_TO_LOW),
    )
    if not setup[NO_TRUMP]:
        return pages
    suits = by_suit(ranking(setup, NO_TRUMPS).plain.__getitem__)
    return (*pages, Section("No trumps", rows=suits, subtitle=HIGH_TO_LOW))


def _the_deal(setup: Setup) -> Iterator[str]:
    yield (
        f"Five cards each from {len(setup.deck)}, and one turned. In turn, order it up for the "
        "dealer or pass. If it is turned down, name another suit"
        + (", or no trumps, or pass." if setup[NO_TRUMP] else " or pass.")
    )
    if setup[BENNY]:
        yield "If the Benny is turned, nobody passes: the dealer names any suit, and is the maker."
    if setup[STICK_THE_DEALER]:
        yield "If all pass twice, the dealer must name trumps."
    elif hands_in_a_game(setup):
        yield "If all pass twice, the hand does not count, and the same dealer deals again."
    else:
        yield "If all pass twice, the deal moves left."
    yield "A farmer's hand, or “no ace, no face, no trump”, is a misdeal."


def _the_play(setup: Setup) -> Iterator[str]:
    lead = "The player on the dealer's left leads"
    if is_three_handed(setup):
        yield f"The maker plays against the other two, and nobody sits out. {lead}."
    else:
        if setup[LONE_LEAD] == "maker":
            lead += ", or on the maker's left to a lone hand"
        yield f"The maker may go alone. {lead}."
        if setup[CANADIAN_LONER]:
            yield "The dealer's partner who orders up the turned card must go alone."
    yield "Follow suit if you can. The left bower is a trump, and not one of its printed suit."
    if setup[BENNY]:
        yield "The joker is the Benny. It is a trump in every way, and beats the right bower."
    if setup[NO_TRUMP]:
        yield "With no trumps there are no bowers, and the ace is high."


def _scores(setup: Setup) -> Iterator[str]:
    made, march = (makers_points(setup, march=march) for march in (False, True))
    if is_three_handed(setup):
        yield f"Three or four tricks: {made} to the maker."
        yield f"All five: {march}."
        yield f"Fewer than three: {euchre_points(setup)} to each defender."
        yield "A called renege scores as a euchre against the maker, or as all five for them."
        return
    lone_defence = euchre_points(setup, alone=True, defended_alone=True)
    yield f"Three or four tricks: {made} to the makers."
    yield f"All five: {march}, or {makers_points(setup, march=True, alone=True)} alone."
    yield (
        f"Fewer than three: {euchre_points(setup)} to the defenders. "
        f"Against a loner: {euchre_points(setup, alone=True)}"
        + (f", or {lone_defence} for a lone defender." if setup[DEFEND_ALONE] else ".")
    )
    yield "A renege that is called scores as a euchre against the makers, or as all five for them."


def _the_end(setup: Setup) -> str:
    if hands := hands_in_a_game(setup):
        return f"Game is {plural(hands, 'hand')}. The best score wins, and level scores are a draw."
    game = f"Game is {setup.target}."
    together = "If two go out together, the higher wins, or else the first on the maker's left."
    return f"{game} {together}" if is_three_handed(setup) else game
