"""The rules of Auction 45s as the device shows them, under the options in force."""

from companion.base.cards import Suit
from companion.base.wording import listed
from companion.engine.state import Setup
from companion.games.auction.deal import BIDS, HAND_POINTS, TRICK_POINTS
from companion.games.auction.options import SIXTY
from companion.games.auction.ranking import ranking
from companion.present.reference import Section, order_of_cards


def sections(setup: Setup) -> tuple[Section, ...]:
    clubs = ranking(setup, Suit.CLUBS)
    game = (
        f"Five cards each. From the dealer's left, pass or bid {listed(BIDS, 'or')}. "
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
        *[f"A bid of {HAND_POINTS} scores {2 * HAND_POINTS} if it is made."] * setup[SIXTY],
        f"Game is {setup.target}, and the last hand is played out. The bidder's side goes out "
        "first. Otherwise the order of the tricks decides, with the best trump last.",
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
