"""An offer is quiet, and only a real doubt is coloured."""

from random import Random

import pytest

from tests.faults.careless import table
from tests.faults.careless.games import GAMES, SITTINGS
from tests.ui.drawn import gold_keys, top_bar
from tests.ui.harness import CRIBBAGE, TWENTY_FIVE
from ui.paint import theme

SHORTER = {"euchre": "target: 5\n", "cribbage": "target: 61\n"}


def alarms(app):
    coloured = (shape for shape in app.pen.shapes if shape.colour == theme.ALERT)
    return [getattr(shape, "text", "a mark") for shape in coloured]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_which_no_card_is_missed_never_draws_the_alert_colour(game, monkeypatch):
    """The table still thinks at length, shows cards twice, and sweeps them over the reader."""
    monkeypatch.setattr(table, "MISSED", 0)
    sitting = min((each for each in SITTINGS if each.game == game), key=lambda s: len(s.rules))
    seen = []

    class Watched(sitting.table):
        def after(self, what):
            super().after(what)
            seen.append(alarms(self.app))

    Watched(sitting.header + SHORTER.get(game, ""), Random(0)).play()
    assert (len(seen) > 20, list(filter(None, seen))) == (True, [])


def test_a_card_that_may_have_followed_a_go_is_offered_quietly(wired):
    wired.load(CRIBBAGE).scan("2C KH QD 5S 3S")
    assert (top_bar(wired)[1], alarms(wired)) == ("If Ann said go, tap who laid 3♠. Bo plays", [])


def test_a_pause_is_no_doubt_but_a_press_that_contradicts_the_cards_is(wired):
    wired.load(TWENTY_FIVE + "turn 9H").scan("KC 3C").wait(7)
    assert wired.scan("4D").says("check that no card was missed")
    assert (alarms(wired), gold_keys(wired)) == ([], [])
    wired.press(2).tap("Yes, Cy took it")
    assert alarms(wired) == ["Was a card missed? 4♦ is now the next lead. Ann plays to trick 2"]
    assert gold_keys(wired) == ["A card was missed"]


def test_news_is_told_quietly_and_a_refusal_is_not(wired):
    wired.load(TWENTY_FIVE).tap("Ranking").press(1)
    assert (top_bar(wired), alarms(wired)) == (["Bo takes trick 1"], [])
    wired.shell.act(wired.shell.interpreter.redo)
    assert len(alarms(wired)) == 1


def test_a_change_of_rules_says_what_changed_and_since_when(app):
    app.load("game: auction\nplayers: Ann, Bo\nbid Bo 20 hearts\ntook 20")
    app.tap("Menu", "House rules", "Bid to go out: Yes", "Done")
    assert (top_bar(app), alarms(app)) == (["New rules for the whole game. Bid to go out"], [])
