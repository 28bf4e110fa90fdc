"""The rules of Euchre as the device shows them, under the options in force."""

from companion.base.cards import Suit
from companion.engine.state import Setup
from companion.games.euchre.options import DEFEND_ALONE, LONE_LEAD, STICK_THE_DEALER
from companion.games.euchre.ranking import ranking
from companion.games.euchre.rules import euchre_points, makers_points
from companion.present.reference import Section


def sections(setup: Setup) -> tuple[Section, ...]:
    game = (
        "Five cards each from 24, and one turned. In turn, order it up for the dealer or pass. "
        "If it is turned down, name another suit or pass.",
        "If all pass twice, the dealer must name a suit."
        if setup[STICK_THE_DEALER]
        else "If all pass twice, the deal moves left.",
        "The maker may go alone. The player on the dealer's left leads"
        + (", or on the maker's left to a lone hand." if setup[LONE_LEAD] == "maker" else "."),
        "Follow suit if you can. The left bower is a trump, and not one of its printed suit.",
    )
    lone_defence = euchre_points(setup, alone=True, defended_alone=True)
    scores = (
        f"Three or four tricks: {makers_points(march=False, alone=False)} to the makers.",
        f"All five: {makers_points(march=True, alone=False)}, "
        f"or {makers_points(march=True, alone=True)} alone.",
        f"Fewer than three: {euchre_points(setup, alone=False)} to the defenders. "
        f"Against a loner: {euchre_points(setup, alone=True)}"
        + (f", or {lone_defence} for a lone defender." if setup[DEFEND_ALONE] else "."),
        "A renege that is called scores as a euchre against the makers, or as all five for them.",
        f"Game is {setup.target}.",
    )
    trumps = tuple((suit.word.capitalize(), ranking(suit).trumps) for suit in Suit)
    return (
        Section("The game", game),
        Section("Scores", scores),
        Section("Trumps", rows=trumps, subtitle=", high to low"),
    )
