"""Twenty-Five."""

from itertools import groupby

from companion.base.cards import DECK
from companion.engine.options import team_sides
from companion.engine.state import Kind
from companion.games.twentyfive import rules
from companion.games.twentyfive.rules import TwentyFiveState
from companion.games.twentyfive.shown import demo, words
from companion.games.twentyfive.shown.presenter import TwentyFivePresenter
from companion.games.twentyfive.shown.words import TwentyFiveCalls
from companion.present.night_format import Teaming, drive
from companion.present.plugin import NamedRules, Plugin
from companion.present.review.records import Record, Unit
from companion.present.review.tallies import Tallies, Tally, counted, summed

TWENTY_FIVE = Kind(
    name="25",
    title="Twenty-Five",
    players=range(3, 10),
    deck=lambda setup: DECK,
    options=rules.OPTIONS,
    entries=rules.ENTRIES,
    sides=team_sides,
    new_deal=rules.TwentyFiveDeal,
    apply=rules.apply,
    turn=rules.turn,
    reported_winner=rules.reported_winner,
    ranking=rules.ranking,
    players_come_and_go=True,
)


def tally_of(state: TwentyFiveState, seat: int) -> Tally:
    return Tally(tricks=sum(mark.what == "trick" and mark.seat == seat for mark in state.marks))


def _tricks_in_a_row(state: TwentyFiveState, seat: int) -> int:
    takers = (mark.seat for mark in state.marks if mark.what == "trick")
    return max((len(list(run)) for taker, run in groupby(takers) if taker == seat), default=0)


TALLIES = Tallies(
    tally_of,
    (counted("tricks", "Tricks"), summed("pots", "Pots")),
    records=(Record("tricks", "Most tricks in a row", _tricks_in_a_row, Unit("trick", "tricks")),),
)

PLUGIN = Plugin(
    kind=TWENTY_FIVE,
    presenter=TwentyFivePresenter(),
    calls=TwentyFiveCalls(),
    tallies=TALLIES,
    card_night=drive("25 drive", 20, Teaming(2, 3), Teaming(2, 2), Teaming(3, 2), Teaming(3, 3)),
    reference=words.sections,
    demo=demo.play_deal,
    reviewer=f"{__name__}.shown.review:TwentyFiveReviewer",
    usual_rules=NamedRules("Basic", {}, names_the_ranking=True),
    named_rules=(NamedRules("Irish", {rules.RULES.name: rules.IRISH}, names_the_ranking=True),),
)
