"""Euchre."""

from companion.cards import parse_cards
from companion.euchre import demo, entries, options, ranking, reference, rules, tallies
from companion.euchre.presenter import EuchrePresenter
from companion.kind import Kind

EUCHRE = Kind(
    name="euchre",
    title="Euchre",
    blurb="two teams of two",
    emblem=parse_cards("JH JD AH"),
    players=range(4, 5),
    deck=ranking.DECK,
    options=options.OPTIONS,
    entries=entries.ENTRIES,
    sides=lambda players, chosen: 2,
    new_deal=rules.Hand,
    apply=rules.apply,
    turn=rules.turn,
    ranking=lambda setup, trump: ranking.ranking(trump),
    stops_at_target=False,
    presenter=EuchrePresenter(),
    tallies=tallies.TALLIES,
    reference=reference.sections,
    demo=demo.play_deal,
)
