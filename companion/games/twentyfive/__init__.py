"""Twenty-Five."""

from companion.base.cards import DECK, parse_cards
from companion.engine import teams
from companion.engine.state import Kind
from companion.games.twentyfive import demo, options, ranking, reference, rules, tallies
from companion.games.twentyfive.calls import TwentyFiveCalls
from companion.games.twentyfive.presenter import TwentyFivePresenter
from companion.present.plugin import NamedRules, Plugin

TWENTY_FIVE = Kind(
    name="25",
    title="Twenty-Five",
    players=range(3, 10),
    deck=lambda setup: DECK,
    options=options.OPTIONS,
    entries=rules.ENTRIES,
    sides=teams.sides,
    new_deal=rules.TwentyFiveDeal,
    apply=rules.apply,
    turn=rules.turn,
    reported_winner=rules.reported_winner,
    ranking=ranking.ranking,
    players_come_and_go=True,
)

PLUGIN = Plugin(
    kind=TWENTY_FIVE,
    presenter=TwentyFivePresenter(),
    calls=TwentyFiveCalls(),
    tallies=tallies.TALLIES,
    reference=reference.sections,
    demo=demo.play_deal,
    reviewer=f"{__name__}.review:TwentyFiveReviewer",
    blurb="3 to 9 players",
    emblem=parse_cards("5C JC AC"),
    usual_rules="Basic",
    named_rules=(NamedRules("Irish", {options.RULES.name: options.IRISH}),),
)
