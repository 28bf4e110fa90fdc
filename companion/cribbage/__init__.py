"""Cribbage."""

from companion.cards import DECK, parse_cards
from companion.cribbage import demo, entries, hand, options, reference, rules, tallies
from companion.cribbage.presenter import CribbagePresenter
from companion.kind import Kind

CRIBBAGE = Kind(
    name="cribbage",
    title="Cribbage",
    blurb="2 to 4 players",
    emblem=parse_cards("5H 5S JD"),
    players=range(2, 5),
    deck=DECK,
    options=options.OPTIONS,
    entries=entries.ENTRIES,
    sides=lambda players, chosen: 2 if players == 4 else players,
    new_deal=hand.Hand,
    apply=rules.apply,
    turn=rules.turn,
    skunks=rules.skunks,
    low_card_deals=True,
    presenter=CribbagePresenter(),
    tallies=tallies.TALLIES,
    reference=reference.sections,
    demo=demo.play_deal,
)
