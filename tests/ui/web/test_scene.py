"""Which game and which card night the board shows."""

from dataclasses import replace
from datetime import timedelta

import pytest

from companion.base.money import Money
from companion.engine.game import Game
from companion.engine.log import add
from companion.evening.nights.season import Season
from companion.games.cribbage.rules.entries import Peg
from companion.store import Store
from companion.store.db.memo import Known
from companion.store.read_only import Follower
from companion.table.host import Host
from companion.table.table import Table
from tests.companion.helpers import NIGHT, enter, start
from tests.nights import FRIDAY, end, hosting, play_round
from tests.tables import cribbage, euchre, twenty_five
from ui.web.page import name_size, sections_of, with_cards_named
from ui.web.scene import Scene, for_guests, read_scene

TONIGHT = "2026-03-06"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def scene_of(store):
    return read_scene(store, Follower(), TONIGHT)


def shows_a_game(store):
    return "The score" in sections_of(scene_of(store), "")["game"]


def finished_here(store):
    """A night whose first table has been scored on this device."""
    host = hosting(store, "cribbage", 4)
    host.score_here(host.progress(FRIDAY).sittings(1)[0])
    (table := Table(store, lambda: NIGHT)).resume()
    enter(table, "result 121 100")
    return host


def test_a_finished_game_stays_on_show_until_its_night_ends(store):
    host = finished_here(store)
    assert shows_a_game(store)
    end(host)
    assert not shows_a_game(store)
    assert "won the night" in sections_of(scene_of(store), "")["round"]


def test_a_finished_game_stays_on_show_until_its_night_moves_on(store):
    host = finished_here(store)
    host.change(replace(host.progress(FRIDAY).night, round=2))
    assert not shows_a_game(store)


def played(store, game, *entries, days_ago=0, **info):
    start(table := Table(store, lambda: NIGHT - timedelta(days=days_ago)), game, **info)
    enter(table, *entries)


def test_a_side_game_and_its_winner_share_the_board_until_the_night_moves_on(store):
    hosting(store, "cribbage", 4)
    played(store, twenty_five(), "trick Bo")
    assert shows_a_game(store) and scene_of(store).night.night.name == FRIDAY
    played(store, twenty_five(), "adjust Bo +25")
    assert "Bo wins" in sections_of(scene_of(store), "")["game"]
    (table := Table(store, lambda: NIGHT)).resume()
    play_round(Host(store, table), (121, 100), (121, 90))
    assert not shows_a_game(store)


def test_a_night_that_has_ended_stays_beside_the_games_that_follow_it(store):
    end(finished_here(store))
    for entry in ("trick Bo", "adjust Bo +25"):
        played(store, twenty_five(), entry)
        assert shows_a_game(store) and scene_of(store).night.night.ended


def test_a_night_that_was_never_ended_gives_way_to_a_later_evenings_game(store):
    hosting(store, "cribbage", 4)
    played(store, twenty_five(), "adjust Bo +25", days_ago=-7)
    assert shows_a_game(store) and scene_of(store).night is None


def test_the_standings_are_tonights_with_the_game_on_the_table_first(store):
    played(store, twenty_five(), "adjust Bo +25", days_ago=7)
    for game, result in ((euchre(), "result 10 3"), (cribbage(), "result 121 100")) * 2:
        played(store, game, result)
        assert scene_of(store).standings[0][0] is game.setup.kind
    assert [kind.name for kind, _ in scene_of(store).standings] == ["cribbage", "euchre"]


def test_a_pot_is_shown_while_anything_is_owed_or_has_been_paid(store):
    played(store, cribbage(), "result 121 100", stake=2)
    played(store, cribbage(), "result 100 121", stake=2)
    played(store, cribbage(), "result 100 121", stake=50, currency="£")
    assert [pot.currency for pot in scene_of(store).pots] == ["£"]
    store.payments.square(TONIGHT)
    assert [pot.currency for pot in scene_of(store).pots] == ["£"]


def test_the_board_follows_the_setting_for_four_colours(store):
    played(store, twenty_five(), "trump clubs")
    before = sections_of(scene_of(store), "")["game"]
    store.settings.change(four_colours=True)
    assert sections_of(scene_of(store), "")["game"] != before


def test_guests_who_watched_last_weeks_night_end_go_on_seeing_it_for_that_evening(store):
    host = finished_here(store)
    going = read_scene(store, Follower(), "2026-03-13")
    assert for_guests(going, Scene()).night
    assert "From Friday 6 March 2026" in sections_of(going, "")["top"]
    end(host)
    ended = read_scene(store, Follower(), "2026-03-13")
    assert for_guests(ended, going).night and for_guests(scene_of(store), Scene()).night
    assert for_guests(ended, Scene()).night is None
    assert "From" not in sections_of(scene_of(store), "")["top"]


@pytest.mark.parametrize(
    ("longest", "size"), [(16, "short"), (17, "long"), (32, "long"), (33, "longer")]
)
def test_every_name_is_set_at_the_size_that_the_longest_needs(longest, size):
    assert name_size(["Bo", "x" * longest]) == size


def test_a_screen_reader_is_given_the_name_of_a_card():
    assert with_cards_named("<Bo> led J♣") == (
        '&lt;Bo&gt; led <span aria-hidden="true">J♣</span>'
        '<span class="unseen">the jack of clubs</span>'
    )


def test_a_night_in_a_season_shows_the_seasons_table_with_its_names_as_text(store):
    host = finished_here(store)
    assert sections_of(scene_of(store), "")["season"] == ""
    host.put_in_season(host.progress(FRIDAY).night, "<b>Winter</b>")
    store.seasons.change("<b>Winter</b>", Season("<b>Winter</b>"))
    winner = store.games.latest().winners[0]
    html = sections_of(scene_of(store), "")["season"]
    assert "<h2><bdi>&lt;b&gt;Winter&lt;/b&gt;</bdi></h2>" in html
    assert f"<bdi>{winner}</bdi></th><td>1</td><td>2</td>" in html


def test_what_the_board_keeps_between_taps_is_what_it_would_read_and_draw_afresh(store):
    host, drawn = hosting(store, "cribbage", 6, entry=Money(100, "£")), Known()

    def at(table):
        return host.progress(FRIDAY).sitting(1, table)

    def peg(table):
        game = store.games.load(at(table).game) if at(table).game else Game.start(at(table).setup)
        host.enter(at(table), game, add(Peg(0, 2)))

    for change in (
        lambda: peg(1),
        lambda: peg(1),
        lambda: host.report(at(2), (121, 80)),
        lambda: host.report(at(2), (100, 121)),
        lambda: store.players.rename(store.players.find("Ann"), "Annie"),
        lambda: host.put_in_season(host.progress(FRIDAY).night, "Winter"),
        lambda: store.seasons.change("Winter", Season("Winter")),
        lambda: host.leave(FRIDAY, "Bo", 2),
        lambda: played(store, twenty_five(), "trick Bo", stake=2),
        lambda: played(store, twenty_five(), "adjust Bo +25", stake=2),
        lambda: end(host),
        lambda: store.payments.square(TONIGHT),
    ):
        change()
        assert sections_of(scene_of(store), "", drawn) == sections_of(scene_of(Store(store.db)), "")
