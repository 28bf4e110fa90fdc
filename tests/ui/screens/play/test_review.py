"""The review of a game: on the winner's screen, in History, and on request during play."""

import pytest

from tests.ui.drawn import key, plate, row_of, texts_in, top_bar, visible, words_of
from tests.ui.gallery import LONG
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Band, Dots, Fill, Stroke

# Bo leads until Ann's hand of 24 in the second deal.
COMEBACK = CRIBBAGE + (
    "target: 61\npeg Bo 4\npeg Ann 1\nshow Bo 14\nshow Ann 6\ncrib 2\n"
    "peg Ann 3\nshow Ann 24\nshow Bo 4\ncrib 0\npeg Ann 5\nshow Bo 2\nshow Ann 14\ncrib 8\n"
)
FOOT = Box(0, 452, 800, 28)


def chance_line(app):
    (line,) = (stroke for stroke in visible(app, Stroke) if stroke.colour == theme.IVORY)
    return line.points


def tinted(app, side):
    tint = theme.mixed(theme.PANEL, theme.SIDES[side], 0.45)
    (band,) = (band for band in visible(app, Band) if band.colour == tint)
    return band


def test_the_chance_starts_with_the_dealer_dips_and_ends_at_the_winners_name(app):
    app.load(COMEBACK)
    chart, line = plate(app, "Chance of winning"), chance_line(app)
    names = {text: words_of(app, text, chart).box.centre[1] for text in ("Ann", "Even", "Bo")}
    assert line[-1][1] < names["Ann"] < line[0][1] < names["Even"] < names["Bo"]
    assert max(y for _, y in line) > names["Even"] + 20
    # Each side's colour lies on its own side of even.
    assert max(y for _, y in tinted(app, 0).upper) == pytest.approx(names["Even"])
    assert min(y for _, y in tinted(app, 1).lower) == pytest.approx(names["Even"])


def test_the_moment_it_turned_is_marked_on_the_line_in_its_deal(app):
    app.load(COMEBACK)
    ((spot,),) = (dots.centres for dots in visible(app, Dots) if dots.colour == theme.GOLD)
    chart, label = plate(app, "Chance of winning"), words_of(app, "Ann's hand of 24")
    assert spot in chance_line(app)
    assert spot[0] == pytest.approx(words_of(app, "2", chart).box.centre[0], abs=1)
    assert texts_in(app, plate(app, label.text)) == ["Turning point", "Ann's hand of 24"]
    assert label.box.inset(-60).holds(*spot)


def test_each_bar_is_as_long_as_its_points_with_a_tick_at_the_usual(app):
    app.load(COMEBACK)
    panel = plate(app, "Where the points came from")
    assert texts_in(app, panel)[1:] == [
        *("Pegging", "Ann", "9", "Bo", "4"),
        *("Hands", "Ann", "44", "Bo", "20"),
        *("Cribs", "Ann", "8", "Bo", "0"),
        *("usual for these deals", "Best hand: 24, by Ann", "Most in hands and cribs: Ann, by 32"),
    ]
    bars = [fill.box for fill in visible(app, Fill, panel) if fill.colour == theme.SIDES[0]]
    a_point = bars[1].w / 44
    assert [bar.w / a_point for bar in bars] == pytest.approx([9, 44, 8])
    (tick,) = (f.box for f in visible(app, Fill, bars[1]) if f.colour == theme.IVORY)
    assert (tick.centre[0] - bars[1].x) / a_point == pytest.approx(24, abs=0.3)


def test_a_tap_turns_the_chart_to_the_scores_and_back(app):
    assert app.load(COMEBACK).tap("Show the scores").says("Skunk line")
    assert app.says("Where the points came from")
    assert not visible(app, Band)
    assert app.tap("Show the chances").says("Chance of winning")


def test_euchre_lists_each_players_makes_euchres_and_loners(app):
    app.load(EUCHRE + "target: 7\nmake Ann alone\nmarch\nmake Bo\neuchred\nmake Cy\nmade")
    assert row_of(app, "Was\neuchred")[:3] == ["Was\neuchred", "Euchred\nothers", "Went\nalone"]
    panel = plate(app, "Where the points came from")
    rows = {name: row_of(app, name, panel)[1:] for name in ("Ann", "Bo", "Cy", "Di")}
    assert rows == {"Ann": [*"1011"], "Bo": [*"1100"], "Cy": [*"1010"], "Di": [*"0000"]}


def test_with_more_sides_each_has_a_band_as_thick_as_its_chance(app):
    app.load(TWENTY_FIVE + "trick Ann\n" * 4 + "trick Cy\n" * 5)
    first, last = (
        [tinted(app, side).lower[at][1] - tinted(app, side).upper[at][1] for side in range(3)]
        for at in (0, -1)
    )
    assert first == pytest.approx([sum(first) / 3] * 3)
    assert last == pytest.approx([0, 0, sum(first)])


@pytest.mark.parametrize(
    "record",
    [
        EUCHRE + "benny: yes\ntarget: 2\nmake Ann\nmarch",
        "game: cribbage\nplayers: Ann, Bo, Cy\nadjust Bo +110\nshow Bo 12",
        "game: auction\nplayers: Ann, Bo\nadjust Ann +100\nbid Ann 20\ntook 25",
    ],
    ids=("Benny", "three-handed Cribbage", "Auction 45s"),
)
def test_rules_with_no_model_show_the_scores_and_no_chance(app, record):
    assert app.load(record).says("The scores")
    assert not [text for text in app.texts if "%" in text or "hance" in text]


def test_partners_are_both_named_beside_the_chart(app):
    app.load("game: euchre\nplayers: Player 1, Player 2, Player 3, Player 4\nadjust Player 1 +10")
    assert {"Player 1 &", "Player 3"} <= {*texts_in(app, plate(app, "Chance of winning"))}
    assert {"P1 & P3", "P2 & P4"} <= {*texts_in(app, plate(app, "Where the points came from"))}


def test_a_game_in_progress_says_if_it_has_no_model(app):
    app.load(EUCHRE + "benny: yes").tap("Menu", "The game so far")
    assert top_bar(app)[1] == "The chances are not worked out for this game"
    assert "Chances during play" not in app.keys


def test_history_has_the_same_review(app):
    app.load(COMEBACK).tap("Home", "History", "Game 1")
    assert texts_in(app, Box(0, 0, 800, 64))[:4] == ["61", "–", "24", "Ann won · A skunk"]
    assert {"Ann's hand of 24", "Best hand: 24, by Ann"} <= {*app.texts}


def test_nothing_is_said_of_chances_during_play_until_it_is_asked_for(app):
    app.load(EUCHRE + "adjust Ann +9\nadjust Bo +9")
    assert not app.says("%")
    app.tap("Menu", "The game so far")
    assert top_bar(app)[0] == "The game so far"
    assert texts_in(app, plate(app, "Chance of winning"))[-1] == "Ann & Cy 66%"
    assert not app.tap("Back").says("%")


def test_the_table_can_have_the_chances_shown_during_play(app):
    app.load(EUCHRE + "adjust Ann +9\nadjust Bo +9").tap(
        "Menu", "The game so far", "Chances during play"
    )
    assert texts_in(app, key(app, "Chances during play"))[1] == "On"
    assert texts_in(app.tap("Back"), FOOT) == ["To win: Ann & Cy 66% · Bo & Di 34%"]
    assert texts_in(app.tap("Bo"), FOOT) == ["To win: Bo & Di 84% · Ann & Cy 16%"]
    assert app.tap("Big scores").says("To win: Bo & Di 84%")
    assert not app.tap(
        "Leave the scoreboard", "Menu", "The game so far", "Chances during play", "Back"
    ).says("%")


def test_the_chances_never_push_out_what_the_buttons_do():
    record = f"game: 25\nplayers: {', '.join(LONG)}\ntrick {LONG[2]}"
    with App(buttons=True) as app:
        buttons, chances = texts_in(app.set(chances_in_play=True).load(record), FOOT)
    assert (buttons[:17], chances[:12]) == ("Press your button", "To win: Mary")


def test_the_game_so_far_is_labelled_with_the_favourite(app):
    app.load(CRIBBAGE + "adjust Bo +60").tap("Menu", "The game so far")
    assert [text for text in app.texts if "%" in text] == ["Bo >99%"]


def test_long_named_partners_have_a_line_each_or_else_are_shortened(app):
    players = "Bartholomew, Mary-Catherine, Mary, Christopher"
    app.load(f"game: euchre\nplayers: {players}\nmake Mary\nmarch\nadjust Mary +8")
    chart = plate(app, "Chance of winning")
    names = ("Bartholom… &", "Mary", "Even", "Mary C &", "Christoph…")
    heights = [words_of(app, name, chart).box.y for name in names]
    assert heights == sorted(heights)
    assert {"Bartho… & Mary", "Mary C & Christ…"} <= {
        *texts_in(app, plate(app, "Where the points came from"))
    }


@pytest.mark.parametrize(
    "record", [COMEBACK, EUCHRE + "target: 2\nmake Ann\nmarch", TWENTY_FIVE + "trick Bo\n" * 5]
)
def test_home_is_in_the_same_place_after_every_game(app, record):
    home = key(app.load(record), "Home")
    assert (home.x, home.y) == (key(app, "Menu").right, 5)
