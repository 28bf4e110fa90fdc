"""The rules of Auction 45s as the device shows them, under the options in force."""

from companion.base.cards import Suit
from companion.base.wording import listed
from companion.engine.state import Setup
from companion.games.auction.rules.deal import DOUBLED, HAND_POINTS, TRICK_POINTS, bids_in
from companion.games.auction.rules.options import (
    BEST_TRUMP,
    BID_TO_GO_OUT,
    SIXTY,
    SIXTY_BID,
    ranking,
)
from companion.present.reference import Section, order_of_cards


def sections(setup: Setup) -> tuple[Section, ...]:
    clubs = ranking(setup, Suit.CLUBS)
    game = (
        f"Five cards each. From the dealer's left, pass or bid {listed(bids_in(setup), 'or')}. "
        "If all pass, the deal moves left.",
        "The highest bidder names trumps. Any kitty, and the draw for new cards, "
        "go by your table's custom.",
        "The player on the bidder's left leads. The best trump wins the trick, or else the best "
        "card of the suit led, and the winner leads next.",
    )
    scores = (
        f"Each trick is worth {TRICK_POINTS}, and the best trump played another {TRICK_POINTS}.",
        "A bidder's side that takes its bid scores all that it took. Otherwise it is set: "
        "it loses the bid, and may go below 0. The others score what they took.",
        *_high_bids(setup),
        f"Game is {setup.target}, and the last hand is played out. {_going_out(setup)}",
    )
    following = (
        "To a plain lead, follow suit or trump. If you cannot follow, play anything.",
        "To a lead of trumps, play a trump if you hold one.",
        "A plain lead that has been trumped is still the suit to follow.",
        f"You may hold back {listed(map(clubs.title, clubs.top_trumps))}, "
        "unless a higher trump was led.",
    )
    return (
        Section("The game", game),
        Section("Scores", scores),
        Section("Following", following),
        *order_of_cards(setup),
    )


def _high_bids(setup: Setup) -> list[str]:
    rules = []
    if setup[SIXTY]:
        rules.append(f"A bid of {HAND_POINTS} scores {DOUBLED} if it is made.")
    if setup[SIXTY_BID]:
        rules.append(f"A bid of {DOUBLED} needs all {HAND_POINTS}, and wins or loses {DOUBLED}.")
    return [" ".join(rules)] if rules else []


def _going_out(setup: Setup) -> str:
    if setup[BID_TO_GO_OUT]:
        return "Only a side that has just made its bid can win. The others keep their points."
    when = "last" if setup[BEST_TRUMP] == "last" else "in its trick"
    return (
        "The bidder's side goes out first. Otherwise the order of the tricks decides, "
        f"with the best trump {when}."
    )
