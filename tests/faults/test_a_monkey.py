"""Random touches, presses, scans and typing, on every screen."""

from collections import Counter
from functools import cached_property
from importlib import import_module
from random import Random

import pytest

from companion.base.cards import DECK
from companion.base.money import Money
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.games import KINDS
from companion.store.tables.settings import Sounds
from hw.events import Control
from tests.tables import FULL
from tests.ui.gallery import SHORT
from tests.ui.harness import GIN, HEARTS, SHEET, SPADES, App
from tests.ui.nights import LONGEST, hosted
from tests.ui.tours.printing import opened
from ui.paint import theme
from ui.screens.common import routes
from ui.screens.play.game import GameScreen
from ui.shell.screen import Screen

RUNS, INPUTS = (20, 5000) if FULL else (2, 1500)
NIGHTS, INPUTS_A_NIGHT = (120, 150) if FULL else (12, 60)
INPUTS_A_SHEET = 5000 if FULL else 300
WAYS_OUT = ("Wake", "Leave the scoreboard", "Home", "Close", "Cancel", "Back", "Menu")
LAPTOPS, INPUTS_A_LAPTOP = (40, 500) if FULL else (2, 120)
KEYS = ("Up", "Down", "Left", "Right", "Enter", "Escape", "Page Down", *"\t\b 1234+-?")
WORDS = (
    *(str(card).lower() for card in DECK[::5]),
    *["0", "2", "4", "12", "19", "20", "1.5", "h", "go", "p1", "jk", "é", "²", "٣"],
)
visited = Counter()


class Watched(App):
    """It has no window, but like a window it paints only when the shell says to."""

    pen = cached_property(App.pen.fget)

    def __init__(self, *, pc=False):
        super().__init__(size=None, buttons=not pc, pc=pc)
        self.shell.on_change = lambda: vars(self).pop("pen", None)
        self.checked = None


def some_input(app, chance):
    roll = chance.random()
    if roll < 0.7:
        target = chance.choice(app.pen.reachable())
        app.clock.now += 0.5
        app.touch(target.box.x + 4, target.box.y + 4)
    elif roll < 0.74:
        app.touch(chance.uniform(0, 800), chance.uniform(0, 480))
    elif roll < 0.86:
        app.press(chance.choice([*range(4), *Control]), held=chance.random() < 0.1)
    elif roll < 0.98:
        deck = app.table.game.setup.deck if app.table.has_game else DECK
        app.show_tags(chance.choice([*map(app.sim.tag_of, deck), "04000000000001"]))
    elif roll < 0.995:
        app.wait(5)
    else:
        app.clock.now += 1000
        app.wait(0.1)


def some_typing(app, chance):
    roll = chance.random()
    if roll < 0.35:
        target = chance.choice([t for t in app.pen.reachable() if t.label != "Simulator"])
        app.touch(target.box.x + 4, target.box.y + 4)
    elif roll < 0.65:
        app.key(chance.choice(KEYS), then=0.1)
    elif roll < 0.7:
        app.shortcut("Left Ctrl", chance.choice("ZY"))
    else:
        line = " ".join(chance.choices(WORDS, k=chance.choice((1, 1, 2, 5))))
        app.type(line).key(chance.choice(("Enter", "Enter", "Escape")))


def check_the_score(app):
    if not app.table.has_game:
        return
    state = app.table.game.state
    # The game is read back whenever the store or the table has changed at all.
    if (now := (app.store.db.connection.total_changes, app.table.number, state)) != app.checked:
        summary = app.store.games.summary(app.table.number)
        assert app.store.games.load(summary).state == state
        assert summary.scores == state.scores
        app.checked = now
    if isinstance(app.shell.stack.top, GameScreen) and not app.shell.interpreter.revisit:
        assert set(map(str, state.scores)) <= set(app.texts)


def find_the_way_home(app):
    for _ in range(20):
        if len(app.shell.stack.screens) == 1 and "Settings" in app.keys:
            return
        app.tap((next(way for way in WAYS_OUT if way in app.keys), 0))
    pytest.fail(f"no way home from {app.shell.stack.top}")


def monkey(app, seed, inputs, check=check_the_score):
    chance = Random(seed)
    for count in range(inputs):
        some_input(app, chance)
        visited[type(app.shell.stack.top).__name__] += 1
        assert len(app.shell.stack.screens) == 1 or set(WAYS_OUT) & set(app.keys)
        check(app)
        if count % 200 == 199:
            find_the_way_home(app)


OUT_OF_REACH = {
    # These need a Pi.
    *("ClockScreen", "ZoneScreen"),
    *("WifiScreen", "WifiCountryScreen", "WifiPasswordScreen", "HotspotScreen"),
    # These need games that are kept on a disk, and so a board.
    *("RestoreScreen", "UndoRestoreScreen", "BoardScreen", "DownloadScreen"),
    *("NightCodesScreen", "PlayersCodeScreen", "PdfScreen"),
    # These need a file to import, a keyboard, or a hall whose chart is slow to draw.
    *("PreviewScreen", "BatchScreen", "NamesReadScreen", "KeyboardScreen", "DrawingScreen"),
}


def all_screens(kind=Screen):
    for builders in ("main", "book", "camera", "device", "night"):
        import_module(f"ui.app.routes.{builders}_screens")
    for screen in kind.__subclasses__():
        yield from all_screens(screen) if screen.__subclasses__() else [screen.__name__]


def at_a_card_night(app, seed):
    """A monkey seldom types four names, so some start at a night: under way, or just ended."""
    game, result = (("euchre", (9, 4)), ("cribbage", (121, 90)))[seed % 2]
    plan = {"entry": Money(50, "£"), "season": "Winter"}
    if has_loners := seed % 6 == 4:
        plan["kitty"] = Kitty(side_prizes={SidePrize.MOST_LONERS: 50})
    hosted(app, game, SHORT[: 4 + seed % 5], 3, [[result]], **plan).tap("Continue")
    if has_loners:
        app.tap("More", "End the night", "End it", "Most loners")
    if seed % 12 == 0:
        opened(app.tap("More", "Tally cards"), routes.CardDoubts(LONGEST))
    if seed % 6 == 1:
        app.tap("More", "End the night", "End it", "The season")
    if seed % 3 == 2:
        app.tap("More", "End the night", "End it", "Settle up")
    return app


def test_nothing_raises_no_screen_traps_and_the_score_is_always_the_stores(monkeypatch, caplog):
    monkeypatch.setattr("ui.screens.settings.reader.find_ports", list)  # never a real port
    for seed in range(RUNS):
        with Watched() as app:
            monkey(app.set(sounds=Sounds.EVERY_CALL), seed, INPUTS)
    for seed in range(NIGHTS):
        with Watched() as app:
            monkey(at_a_card_night(app, seed), seed, INPUTS_A_NIGHT)
    print(visited.total(), dict(visited))
    assert "A call could not be made" not in caplog.text
    assert len(visited) >= 25
    missed = sorted(set(all_screens()) - set(visited) - OUT_OF_REACH)
    assert not (FULL and missed), " ".join(missed)


@pytest.mark.parametrize("seed", range(LAPTOPS))
def test_no_typing_on_a_laptop_raises_or_parts_the_score_from_the_stores(seed, monkeypatch):
    monkeypatch.setattr("ui.screens.settings.reader.find_ports", list)
    chance = Random(seed)
    with Watched(pc=True) as app:
        app.tap(chance.choice([kind.title for kind in KINDS.values()]), "Start")
        for _ in range(INPUTS_A_LAPTOP):
            some_typing(app, chance)
            check_the_score(app)
        assert app.store.games.count()


@pytest.mark.parametrize("record", [SHEET, HEARTS, SPADES, GIN], ids=lambda text: text.split()[1])
def test_nothing_raises_at_a_sheet_and_its_rows_always_add_up(record, monkeypatch, caplog):
    """Most of this monkey's touches stay below the top bar, so that it gets through many hands."""
    monkeypatch.setattr("ui.screens.settings.reader.find_ports", list)
    chance = Random(record)
    with Watched() as app:
        app.set(sounds=Sounds.EVERY_CALL).load(record)
        for count in range(INPUTS_A_SHEET):
            keys = [key for key in app.pen.reachable() if key.box.y > theme.BAR]
            if keys and chance.random() < 0.8:
                app.touch(*chance.choice(keys).box.centre)
            else:
                chance.choice((some_typing, some_input))(app, chance)
            check_the_score(app)
            if app.table.has_game and (rows := app.shell.interpreter.view.sheet):
                totals = tuple(cell.total for cell in rows[-1].cells)
                assert totals == app.shell.interpreter.game.state.scores
            if count % 100 == 99 and not app.shell.stack.game_is_on_top:
                app.load(record)
        assert app.store.games.count()
    assert "A call could not be made" not in caplog.text
