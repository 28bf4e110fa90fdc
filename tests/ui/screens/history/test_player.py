import pytest

from companion.base.errors import StoreError
from companion.exchange.importing import Importer
from companion.store.tables.careers import Careers
from companion.store.tables.games import Games
from tests.companion.helpers import forget_records
from tests.ui.drawn import key, plate, row_of, texts_in, top_bar, visible, words_of
from tests.ui.harness import CRIBBAGE
from tests.ui.nights import hosted
from ui.paint.shapes import Fill
from ui.screens.history.career import DRAWN, LOST, WON

OURS, THEIRS = "make Ann\nmarch\n", "make Bo\nmarch\n"
WIN, LOSS = "result 10 8", "result 8 10"


def play(app, lines, date, players="Ann, Bo, Cy, Di"):
    header = f"game: euchre\nplayers: {players}\nid: game-{app.store.games.count()}\n"
    if date:
        header += f"date: {date}\n"
    Importer(app.store).take(header + lines)


def open_page(app, game="Euchre", period="All time"):
    app.shell.act(None)
    return app.tap("Standings", period, game, "Ann")


def panel(app, title):
    return texts_in(app, plate(app, title))[1:]


def column(app, figures):
    """The colours of the blocks under a night's figures, from the bottom, and then its date."""
    top = words_of(app, figures).box
    under = top._replace(y=top.bottom, h=plate(app, "lost").bottom - top.bottom)
    blocks = [fill for fill in visible(app, Fill, under) if fill.box.w < top.w]
    return [fill.colour for fill in sorted(blocks, key=lambda f: -f.box.y)], texts_in(app, under)


@pytest.fixture
def season(app):
    play(app, THEIRS * 3 + OURS * 5, "2026-02-20")
    play(app, WIN, "2026-02-20")
    play(app, LOSS, "2026-02-20")
    play(app, "hands: 4\n" + (OURS + THEIRS) * 2, "2026-02-27")
    for _ in range(2):
        play(app, LOSS, "2026-03-06", "Ann, Bo, Eve, Cy")
    return app


def test_each_night_is_a_column_of_its_games(season):
    app = open_page(season)
    assert top_bar(app) == ["Ann", "Euchre, all time · ranked 3"]
    assert app.says("Won 2 of 6 in 3 nights since 20 Feb 2026")
    assert [column(app, figures) for figures in ("2/3", "0/1", "0/2")] == [
        ([WON, WON, LOST], ["20", "Feb"]),
        ([DRAWN], ["27"]),
        ([LOST, LOST], ["6", "Mar"]),
    ]
    places = [words_of(app, figures).box.x for figures in ("2/3", "0/1", "0/2")]
    assert places == sorted(places)


def test_the_best_partner_and_the_hardest_opponent(season):
    app = open_page(season)
    assert panel(app, "Best partner") == ["Cy", "They won 2, lost 1, drew 1"]
    assert panel(app, "Hardest opponent") == ["Bo", "Ann won 2, lost 3"]


def test_a_record_opens_its_game_and_follows_its_deletion(season):
    app = open_page(season)
    assert [texts_in(app, key(app, t)) for t in ("Greatest comeback", "Longest winning run")] == [
        ["6", "Greatest comeback", "points down · 20 Feb 2026"],
        ["2", "Longest winning run", "games · to 20 Feb 2026"],
    ]
    app.tap("Greatest comeback")
    assert top_bar(app) == ["Ann & Cy won", "Euchre · Friday 20 February 2026"]
    app.tap("Delete", "Delete for good")
    assert "Greatest comeback" not in app.keys
    assert texts_in(app, key(app, "Biggest win"))[0] == "2"
    assert panel(app, "Best partner") == ["Too soon to say: it takes 3 games with one partner"]


def test_figures_are_for_the_period_chosen_in_the_standings(season):
    app = open_page(season, period="Tonight").tap("Figures")
    assert top_bar(app)[1] == "Euchre, tonight · ranked 3"
    assert row_of(app, "Against Bo") == ["Against Bo", "won 0, lost 2"]
    app.tap("Back", "All time", "Ann", "Figures")
    assert row_of(app, "Against Bo") == ["Against Bo", "won 2, lost 3"]


def test_one_undated_game_says_little_and_leaves_nothing_when_deleted(app):
    Importer(app.store).take(CRIBBAGE + "show Bo 2\nshow Ann 24\ncrib 0\nadjust Ann +97")
    open_page(app, "Cribbage")
    assert app.says("None of these games has a date")
    assert not app.says("Best partner")
    assert panel(app, "Hardest opponent") == [
        "Too soon to say: it takes 3 games against one player"
    ]
    assert texts_in(app, key(app, "Best hand")) == ["24", "Best hand", "points · no date"]
    app.tap("Best hand", "Delete", "Delete for good")
    assert app.says("No Cribbage results yet")


def test_long_nights_leave_out_the_earliest_and_say_so(app):
    for day in range(10, 22):
        for _ in range(10 if day == 21 else 1):
            play(app, WIN, f"2026-01-{day}")
    open_page(app)
    shown = app.texts.count("1/1")
    assert 6 < shown < 11
    assert app.says(
        f"Won {shown + 10} of {shown + 10} in {shown + 1} nights since {21 - shown} Jan"
    )
    assert panel(app, "Hardest opponent") == ["Unbeaten by any regular opponent"]


def test_the_page_is_not_worked_out_again_for_a_repaint(season, monkeypatch):
    app = open_page(season)
    monkeypatch.delattr(Careers, "of")
    app.tap("Figures", "Form").wait(1)
    assert app.says("Won 2 of 6")


def test_older_games_are_looked_through_before_any_record_is_shown(season):
    complete = open_page(season).texts
    forget_records(season.store)
    app = season.tap("Back", "Ann")
    assert panel(app, "Records") == ["Looking through 6 older games. This is done once."]
    assert (app.says("Won 2 of 6"), app.says("Best partner")) == (True, False)
    app.wait(0.2)
    assert app.texts == complete
    assert app.tap("Back", "Ann").texts == complete


def test_a_full_disk_is_said_and_not_tried_again(season, monkeypatch):
    tries = []

    def full(*_):
        tries.append(1)
        raise StoreError("Not saved: the disk is full")

    forget_records(season.store)
    monkeypatch.setattr(Games, "add_tallies", full)
    open_page(season).wait(1)
    assert "the disk is full" in panel(season, "Records")[0]
    assert tries == [1]


def test_the_games_of_a_card_night_count(app):
    hosted(app, "cribbage", ["Ann", "Bo", "Cy", "Di"], 3, [[(121, 80)], [(121, 100)]])
    ann = [game for game in app.store.games.history() if "Ann" in game.setup.seating.names]
    won = sum(game.winners == ("Ann",) for game in ann)
    assert open_page(app, "Cribbage").says(f"Won {won} of 2 on 6 Mar 2026")
    winner = app.store.games.summary(1).winners[0]
    app.tap("Back", winner)
    assert texts_in(app, key(app, "Biggest win")) == [
        "41",
        "Biggest win",
        "points clear · 6 Mar 2026",
    ]
    assert top_bar(app.tap("Biggest win"))[0].startswith(f"{winner} won")


def test_the_open_game_can_be_deleted_by_way_of_its_own_winners_screen(app):
    app.load("game: 25\nplayers: Ann, Bo, Cy\n" + "trick Bo\n" * 5)
    app.tap("Menu", "Standings", "Bo", "Biggest win", "Delete", "Delete for good")
    assert "Biggest win" not in app.keys
    assert app.tap("Back").says("No Twenty-Five results tonight")
    assert "History" in app.tap("Back").keys


def test_naming_a_seat_after_a_quick_start_makes_nobody_a_substitute(app):
    app.load("game: 25\nplayers: Player 1, Bo, Cy\n").tap("Menu", "Name a player")
    assert not app.says("Earlier games")
    app.tap("Player 1").type("Ann\n").tap(*["Ann"] * 5, "Menu", "Standings", "Ann")
    assert app.says("points clear") and not app.says("substitute")


def test_standings_open_at_the_last_game_that_was_finished(app):
    app.load("game: 25\nplayers: Ann, Bo, Cy\n" + "trick Bo\n" * 5)
    app.load("game: cribbage\nplayers: Di, Eve\npeg Di 2").tap("Menu", "Home", "Standings")
    assert {"Ann", "Bo", "Cy"} <= {*app.keys}


def test_a_record_of_one_is_in_the_singular(app):
    app.load("game: euchre\nplayers: Ann, Bo, Cy, Di\nresult 10 9").tap("Menu", "Standings", "Ann")
    assert texts_in(app, key(app, "Biggest win"))[2].startswith("point clear")


def test_a_figure_that_only_the_play_could_tell_is_a_dash_until_a_game_is_played(app):
    header = "game: 25\nplayers: Ann, Bo, Cy\n"
    Importer(app.store).take(f"{header}result 25 10 5")
    open_page(app, "Twenty-Five").tap("Figures")
    assert texts_in(app, plate(app, "Tricks"))[4:] == ["Tricks", "–", "Pots", "0"]
    Importer(app.store).take(header + "trick Bo\n" * 5)
    app.shell.act(None)
    assert texts_in(app, plate(app, "Tricks"))[4:] == ["Tricks", "0", "Pots", "0"]
