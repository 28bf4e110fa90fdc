"""A made-up game that needs what no shipped game does: a deck with a joker if an option says so,
scores below 0, deals that are played out past the target, and a draw."""

import sys
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Annotated

import pytest

from companion.api import new_game
from companion.base.cards import DECK, JOKER
from companion.base.errors import Unreadable
from companion.engine.entries import Entry, Play, Seat
from companion.engine.fields import SignedNumber
from companion.engine.options import switch, target
from companion.engine.state import Kind
from companion.games import CATALOGUE, PLUGINS
from tests.companion.helpers import enter, start
from tests.tables import refused

WITH_JOKER = switch("joker", False, "Joker", "A joker joins the deck.")


@dataclass(frozen=True)
class Swing(Entry):
    word = "swing"
    seat: Seat
    points: Annotated[int, SignedNumber()]

    def tell(self, seating):
        return f"{seating[self.seat]} {self.points:+}"


@dataclass(frozen=True)
class Finish(Entry):
    word = "finish"

    def tell(self, seating):
        return "Finished"


def apply(state, entry):
    match entry:
        case Swing(seat, points):
            return state.scoring(seat, points, "swing")
        case Finish():
            first, second = state.scores
            return (
                state.ending_in_a_draw() if first == second else state.won_by(int(second > first))
            )
    return state


SWINGS = Kind(
    name="swings",
    title="Swings",
    players=range(2, 3),
    options=(target(10, (10,)), WITH_JOKER),
    entries=(Swing, Finish),
    sides=lambda players, options: 2,
    deck=lambda setup: (*DECK, JOKER) if setup[WITH_JOKER] else DECK,
    new_deal=tuple,
    apply=apply,
    turn=lambda state: None,
    ending=lambda state, side: state,
    stops_at_target=False,
    goes_below_zero=True,
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    folder = SimpleNamespace(PLUGIN=replace(PLUGINS["25"], kind=SWINGS))
    monkeypatch.setitem(sys.modules, "companion.games.swings", folder)
    monkeypatch.setitem(CATALOGUE, "swings", CATALOGUE["25"]._replace(folder="swings"))


def swings(**options):
    return new_game("swings", ["Ann", "Bo"], **options)


def test_the_game_goes_on_past_the_target_until_its_rules_end_it():
    game = swings().enter("swing Ann +12", "swing Bo +13")
    assert (game.scores, game.winners) == ({"Ann": 12, "Bo": 13}, ())
    assert game.enter("finish").winners == ("Bo",)


def test_scores_go_below_zero():
    assert swings().enter("swing Ann -4", "adjust Bo -1").scores == {"Ann": -4, "Bo": -1}


def test_a_joker_is_read_only_where_the_options_put_one_in_the_deck():
    assert swings(joker=True).enter("play JK benny").entries == (Play(JOKER),) * 2
    with pytest.raises(Unreadable, match="'JK' is not a card"):
        swings().enter("play JK")


def test_a_draw_ends_the_game_and_is_stored_and_opened_again(table, store):
    start(table, swings(joker=True))
    enter(table, "play JK", "swing Ann -2", "swing Bo -2", "finish")
    with refused("was drawn"):
        enter(table, "swing Ann +1")
    summary = store.games.latest()
    assert (summary.status, summary.winners, summary.scores) == ("drawn", (), (-2, -2))
    assert store.games.load(summary) == table.game
