"""Cribbage."""

from companion.base.cards import DECK
from companion.engine.state import Kind
from companion.games.cribbage.rules import deal, entries, options, pegboard, play
from companion.games.cribbage.shown import demo, reference, tallies
from companion.games.cribbage.shown.calls import CribbageCalls
from companion.games.cribbage.shown.presenter import CribbagePresenter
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
    apply=play.apply,
    turn=play.turn,
    check_options=options.check_options,
    begin=pegboard.begin,
    reported_winner=pegboard.reported_winner,
    next_first_dealer=pegboard.next_first_dealer,
    skunk_lines=pegboard.skunk_lines,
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
    reviewer=f"{__name__}.shown.review:CribbageReviewer",
    named_rules=(
        NamedRules(
            "Club play", {"muggins": False, "low-claim-stands": True, "overclaim-penalty": True}
        ),
        NamedRules("British five-card", {"five-card": True}),
    ),
)
