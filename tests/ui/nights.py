"""Running a card night by taps, and reading its screens."""

from dataclasses import replace
from itertools import product

from companion.base.money import Money
from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS
from companion.table.host import Host
from tests.ui.drawn import key, texts_in

EUCHRE_NIGHT, CLUB, DRIVE = "Progressive Euchre", "Cribbage club", "25 drive"
LONGEST = "The Saint Brigid's Parish Hall Annual Christmas Card Drive 9"


def thirty_two(names):
    """A full room, whose names are as long as these are and often start alike."""
    return [f"{name[:22].rstrip()} {letter}" for letter, name in product("ABCD", names[:8])]


def a_hall(names, size):
    """Up to 126 different names, in which neighbours differ."""
    every = (f"{name[:22].rstrip()} {letter}" for letter, name in product("BCDFGHKLMNORTW", names))
    return tuple(dict.fromkeys(every))[:size]


def hosted(app, game, names, rounds, results=(), **plan):
    """Begin in the middle of a night, in which each round so far had these results in turn."""
    plan.setdefault("paid_at_door", False)  # An entry then shows in Settle up.
    host = Host(app.store, app.table)
    options = FORMATS[game].options
    night = CardNight(name=LONGEST, kind=KINDS[game], options=options, here=tuple(names), **plan)
    host.start(night, rounds)
    for round, scores in enumerate(results, 1):
        for table, sitting in enumerate(host.progress(LONGEST).sittings(round)):
            host.report(sitting, scores[table % len(scores)])
        host.change(replace(host.progress(LONGEST).night, round=round + 1))
    app.shell.act(None)
    return app


def with_an_early_leaver(app, names):
    """Five play three rounds for 5 chips. One of the first winners leaves, and is named here."""
    hosted(app, "euchre", names[:5], 3, entry=Money(5)).tap("Continue")
    host = Host(app.store, app.table)
    leaver = host.progress(LONGEST).sittings(1)[0].setup.seating[0]
    give_scores(app.tap("Table 1"), 16, 0).tap("Players", leaver, "Leaves", "Back")
    for _ in range(2):
        give_scores(app.tap("Next round", "Table 1"), 6, 4)
    return leaver


def set_up_night(app, title, names):
    app.tap("Card night", title, "Who is here", "Type names")
    for name in names:
        app.type(f"{name}\n")
    return app.tap("That's everyone", "Done")


def sides_at(app, table):
    """Each side's players, as they are drawn on the table's card."""
    texts = texts_in(app, key(app, f"Table {table}"))
    words = [t for t in texts if not t.isdigit() and t not in ("D", "live", "Won", "–")]
    return [text.split(" & ") for text in words]


def scores_at(app, table):
    return [int(text) for text in texts_in(app, key(app, f"Table {table}")) if text.isdigit()][1:]


def give_scores(app, *scores):
    """On a Euchre table's pad, tap each side's points. The higher ones are on a second page."""
    for score in map(str, scores):
        app.tap(*([] if score in app.keys else ["19+"]), score)
    return app


def give_win(app, winner, losers_score):
    """On a Cribbage table's pad, say which side won and what the other scored."""
    won = [label for label in app.keys if label.endswith(" won")][winner]
    return app.tap(won, *str(losers_score), *(["Done"] if losers_score <= 12 else []))


def tap_the_winners(app, side):
    return app.tap([label for label in app.keys if label.endswith(" won")][side])


def drawn_ranking(app):
    """The words and figures in each row of the full ranking, page after page."""
    rows = []
    while True:
        names = [label for label in app.keys if label not in ("Back", "▲", "▼")]
        rows += [texts_in(app, key(app, name)) for name in names]
        if "▼" not in app.keys:
            return rows
        app.tap("▼")
