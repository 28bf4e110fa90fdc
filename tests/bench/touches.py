"""Touches for whole games, counted through the real screens."""

from random import Random

from companion.base.cards import Card
from companion.engine.entries import Play, TurnUp
from companion.engine.setup import usual
from companion.engine.state import State
from companion.games import KINDS, plugin_of
from companion.games.cribbage.rules.entries import Go
from companion.games.cribbage.rules.play import play_is_over
from companion.games.cribbage.rules.show import count_entry
from tests.bench.rows import row
from tests.ui.harness import CRIBBAGE, EUCHRE, GIN, HEARTS, SPADES, TWENTY_FIVE, App

GAMES = 20


def twenty_five(chance):
    with App() as app:
        app.load(TWENTY_FIVE)
        while not app.table.game.winners:
            app.tap(chance.choice(("Ann", "Bo", "Cy")))
        return app.touches, sum(app.scores) // 5


def euchre(chance, *alone):
    with App() as app:
        app.load(EUCHRE)
        while not app.table.game.winners:
            maker, result = (
                chance.choice(("Ann", "Bo")),
                chance.choice(("Euchred", "Made it", "All five")),
            )
            app.tap(maker, "Hearts", *alone, result)
        return app.touches, app.table.game.state.deal_number


def auction(chance):
    with App() as app:
        app.load("game: auction\nplayers: Ann, Bo, Cy, Di\nteams: 2\n")
        while not app.table.game.winners:
            bidder, bid = chance.choice(("Ann", "Bo")), chance.choice(("15", "20", "25"))
            app.tap(bidder, bid, "Hearts", chance.choice(("15", "20", "25", "30")))
        return app.touches, app.table.game.state.deal_number


def cribbage_marks(chance):
    """The scores of a game of random legal cards."""
    state = State.start(usual(KINDS["cribbage"]))
    while not state.over:
        crib = []
        for act in plugin_of(state.setup.kind).demo(lambda: state, chance):  # noqa: B023
            if state.over or (state.just_ended and state.untouched and crib):
                break
            if not isinstance(act, Card):
                state = state.after(Go() if act.seat is not None else count_entry(state))
            elif not play_is_over(state):
                state = state.after(TurnUp(act) if state.untouched else Play(act))
            elif len(crib := [*crib, act]) == 4:
                state = state.after(count_entry(state, cards=crib))
    return state.marks


def cribbage(chance):
    marks = cribbage_marks(chance)
    with App() as app:
        app.load(CRIBBAGE)
        for seat, what, _, worth in marks:
            if what == "heels":
                app.tap(next(key for key in app.keys if key.startswith("Heels")))
            elif what == "pegging":
                app.tap(*([(f"+{worth}", seat)] if worth <= 4 else [("More", seat), f"+{worth}"]))
            else:
                first = ["Count the hands"] if "Count the hands" in app.keys else []
                app.tap(*first, str(worth))
        assert app.table.game.winners
        return app.touches, len(marks)


def shared_out(chance, things):
    return [*map(chance.choices(range(4), k=things).count, range(4))]


def tap_until_filled_in(app, numbers):
    for number in numbers:
        if "Score the hand" not in app.keys:
            app.tap(str(number))
    app.tap("Score the hand")


def hearts(chance):
    with App() as app:
        app.load(HEARTS)
        while not app.table.game.winners:
            points = shared_out(chance, 13)
            points[chance.randrange(4)] += 13
            tap_until_filled_in(app, points)
        return app.touches, app.table.game.state.deal_number


def spades(chance):
    with App() as app:
        app.load(SPADES)
        while not app.table.game.winners:
            tricks = shared_out(chance, 13)
            app.tap(*(str(max(0, took - chance.randrange(2)) or "Nil") for took in tricks))
            tap_until_filled_in(app, tricks)
        return app.touches, app.table.game.state.deal_number


def gin(chance):
    with App() as app:
        app.load(GIN)
        while not app.table.game.winners:
            own, other = chance.randrange(11), chance.randrange(1, 41)
            app.tap(chance.choice(("Ann", "Bo")), str(own or "Gin"), *str(other), "Score the hand")
        return app.touches, app.table.game.state.deal_number


def rate(play, *more):
    touches, things = map(sum, zip(*(play(Random(n), *more) for n in range(GAMES)), strict=True))
    return touches / things


def rows():
    for what, each, most in (
        ("a Twenty-Five trick", rate(twenty_five), 1),
        ("a Euchre hand", rate(euchre), 3),
        ("a lone Euchre hand", rate(euchre, "Alone"), 4),
        ("an Auction 45s hand, with two sides", rate(auction), 4),
        ("a Cribbage score", rate(cribbage), 1.25),
        ("a hand of Hearts", rate(hearts), 6),
        ("a hand of Spades, with its bids", rate(spades), 8),
        ("a hand of Gin", rate(gin), 5),
    ):
        row(f"Touches for {what}", f"{each:.2f}", "", "", most, each <= most)
