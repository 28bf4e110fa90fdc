"""Cribbage."""

from companion.base.cards import DECK, parse_cards
from companion.engine.state import Kind
from companion.games.cribbage import (
    deal,
    demo,
    entries,
    options,
    outcome,
    reference,
    rules,
    tallies,
)
from companion.games.cribbage.calls import CribbageCalls
from companion.games.cribbage.presenter import CribbagePresenter
from companion.present.plugin import NamedRules, Plugin

CRIBBAGE = Kind(
    name="cribbage",
    title="Cribbage",
    players=range(2, 5),
    deck=lambda setup: DECK,
    options=options.OPTIONS,
    entries=entries.ENTRIES,
    sides=lambda players, chosen: 2 if players == 4 else players,
    new_deal=deal.CribbageDeal,
    apply=rules.apply,
    turn=rules.turn,
    check_options=options.check_options,
    begin=outcome.begin,
    reported_winner=outcome.reported_winner,
    next_first_dealer=outcome.next_first_dealer,
    skunk_lines=outcome.skunk_lines,
    skunks_count=lambda setup: setup[options.SKUNK_DOUBLES],
    low_card_deals=True,
)

PLUGIN = Plugin(
    kind=CRIBBAGE,
    presenter=CribbagePresenter(),
    calls=CribbageCalls(),
    tallies=tallies.TALLIES,
    card_night=tallies.CARD_NIGHT,
    reference=reference.sections,
    demo=demo.play_deal,
    reviewer=f"{__name__}.review:CribbageReviewer",
    blurb="2 to 4 players",
    emblem=parse_cards("5H 5S JD"),
    named_rules=(
        NamedRules(
            "Club play", {"muggins": False, "low-claim-stands": True, "overclaim-penalty": True}
        ),
        NamedRules("British five-card", {"five-card": True}),
    ),
)
