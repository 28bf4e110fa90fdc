"""Twenty-Five."""

from companion.cards import DECK, parse_cards
from companion.kind import Kind
from companion.twentyfive import demo, options, ranking, reference, rules, tallies
from companion.twentyfive.presenter import TwentyFivePresenter

TWENTY_FIVE = Kind(
    name="25",
    title="Twenty-Five",
    blurb="3 to 9 players",
    emblem=parse_cards("5C JC AC"),
    players=range(3, 10),
    deck=DECK,
    options=options.OPTIONS,
    entries=rules.ENTRIES,
    sides=options.sides,
    new_deal=rules.Hand,
    apply=rules.apply,
    turn=rules.turn,
    ranking=ranking.ranking,
    presenter=TwentyFivePresenter(),
    tallies=tallies.TALLIES,
    reference=reference.sections,
    demo=demo.play_deal,
)
