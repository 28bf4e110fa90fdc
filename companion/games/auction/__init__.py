"""Auction 45s, the form of Twenty-Five in which players bid to name trumps."""

from companion.base.cards import parse_cards
from companion.engine import teams
from companion.engine.state import Kind
from companion.games.auction import (
    demo,
    entries,
    options,
    ranking,
    reference,
    rules,
    scoring,
    tallies,
)
from companion.games.auction.calls import AuctionCalls
from companion.games.auction.deal import AuctionDeal
from companion.games.auction.presenter import AuctionPresenter
from companion.present.plugin import NamedRules, Plugin

# "45" and "Forty-Five" are left out: in Ireland they mean Twenty-Five to 45, with no bidding.
_NAMES = ("45s", "Forty-Fives", "Auction Forty-Fives", "Auction 120s", "120s", "120")
_IRISH_NAMES = ("110", "Irish 110")

AUCTION = Kind(
    name="auction",
    title="Auction 45s",
    players=range(2, 7),
    usual_players=4,
    deck=ranking.deck,
    options=options.OPTIONS,
    entries=entries.ENTRIES,
    sides=teams.sides,
    new_deal=AuctionDeal,
    apply=rules.apply,
    turn=rules.turn,
    ranking=ranking.ranking,
    ending=scoring.ending,
    reported_winner=scoring.reported_winner,
    stops_at_target=False,
    goes_below_zero=True,
)

PLUGIN = Plugin(
    kind=AUCTION,
    presenter=AuctionPresenter(),
    calls=AuctionCalls(),
    tallies=tallies.TALLIES,
    reference=reference.sections,
    demo=demo.play_deal,
    reviewer=f"{__name__}.review:AuctionReviewer",
    blurb="120s, or 110",
    emblem=parse_cards("5S JS AH"),
    named_rules=options.NAMED_RULES,
    other_names=(
        *(NamedRules(name, {}) for name in _NAMES),
        *(NamedRules(name, options.IRISH.options) for name in _IRISH_NAMES),
    ),
)
