"""Euchre."""

from companion.engine.state import Kind
from companion.games.euchre.rules import deal, entries, options, play, reported, scoring
from companion.games.euchre.shown import demo, reference, tallies
from companion.games.euchre.shown.calls import EuchreCalls
from companion.games.euchre.shown.presenter import EuchrePresenter
from companion.present.plugin import NamedRules, Plugin

EUCHRE = Kind(
    name="euchre",
    title="Euchre",
    players=range(3, 5),
    usual_players=4,
    deck=options.deck,
    options=options.OPTIONS,
    check_options=options.check,
    entries=entries.ENTRIES,
    sides=lambda players, chosen: players if players == options.THREE_HANDED else 2,
    new_deal=deal.EuchreDeal,
    apply=play.apply,
    turn=deal.turn,
    ending=scoring.ending,
    reported_winner=reported.reported_winner,
    ranking=options.ranking,
    stops_at_target=False,
)

PLUGIN = Plugin(
    kind=EUCHRE,
    presenter=EuchrePresenter(),
    calls=EuchreCalls(),
    tallies=tallies.TALLIES,
    card_night=tallies.CARD_NIGHT,
    reference=reference.sections,
    demo=demo.play_deal,
    reviewer=f"{__name__}.shown.review:EuchreReviewer",
    named_rules=(
        NamedRules("Midwestern", {options.STICK_THE_DEALER.name: True}),
        NamedRules(
            "Ontario", {options.STICK_THE_DEALER.name: True, options.CANADIAN_LONER.name: True}
        ),
        NamedRules(
            "British",
            {
                options.PLAY_TO.name: 11,
                options.BENNY.name: True,
                options.CANADIAN_LONER.name: True,
                options.DEFEND_ALONE.name: True,
            },
        ),
    ),
)
