"""Auction 45s, the form of Twenty-Five in which players bid to name trumps."""

from companion.engine.options import TARGET, team_sides
from companion.engine.state import Kind
from companion.games.auction.rules import entries, options, play, scoring
from companion.games.auction.rules.deal import HAND_POINTS, AuctionDeal, AuctionState
from companion.games.auction.shown import demo, reference
from companion.games.auction.shown.calls import AuctionCalls
from companion.games.auction.shown.presenter import AuctionPresenter
from companion.present.night_format import Teaming, drive
from companion.present.plugin import NamedRules, Plugin
from companion.present.review.records import Record, most_in_a_game, most_worth
from companion.present.review.tallies import Tallies, Tally, counted, mean

# "45" and "Forty-Five" are left out: in Ireland they mean Twenty-Five to 45, with no bidding.
_NAMES = ("45s", "Forty-Fives", "Auction Forty-Fives", "Auction 120s", "120s", "120")
_IRISH_NAMES = ("110", "Irish 110")
_IRISH = {TARGET: 110, options.WITH_JOKER.name: True}

AUCTION = Kind(
    name="auction",
    title="Auction 45s",
    players=range(2, 7),
    usual_players=4,
    deck=options.deck,
    options=options.OPTIONS,
    entries=entries.ENTRIES,
    sides=team_sides,
    new_deal=AuctionDeal,
    apply=play.apply,
    turn=play.turn,
    ranking=options.ranking,
    ending=scoring.ending,
    reported_winner=scoring.reported_winner,
    stops_at_target=False,
    goes_below_zero=True,
)


def tally_of(state: AuctionState, seat: int) -> Tally:
    bids = [mark for mark in state.marks if mark.seat == seat and mark.what in ("made", "set")]
    made = [mark.worth for mark in bids if mark.what == "made"]
    return Tally(
        bids=len(bids),
        made=len(made),
        set=len(bids) - len(made),
        thirties=sum(bid >= HAND_POINTS for bid in made),
        points_bid=sum(mark.worth for mark in bids),
    )


TALLIES = Tallies(
    tally_of,
    (
        counted("bids", "Bids"),
        counted("made", "Made"),
        counted("set", "Set"),
        counted("thirties", "30s made"),
        mean("average_bid", "Average bid", "points_bid", "bids"),
    ),
    records=(
        Record("bid", "Highest bid made", lambda state, seat: most_worth(state, seat, "made")),
        most_in_a_game("made", "Most bids made", tally_of),
    ),
    scored_together=("took",),
)

PLUGIN = Plugin(
    kind=AUCTION,
    presenter=AuctionPresenter(),
    calls=AuctionCalls(),
    tallies=TALLIES,
    card_night=drive("45s drive", 10, Teaming(2, 2), Teaming(2, 3), Teaming(3, 2)),
    reference=reference.sections,
    demo=demo.play_deal,
    reviewer=f"{__name__}.shown.review:AuctionReviewer",
    named_rules=(NamedRules("120s", {}), NamedRules("Irish 110", _IRISH)),
    other_names=(
        *(NamedRules(name, {}) for name in _NAMES),
        *(NamedRules(name, _IRISH) for name in _IRISH_NAMES),
    ),
)
