"""The log, the standings, and the lists of names."""

from tests.tables import NAMES
from tests.ui.drawn import cards_in, faces, key, row_of, texts_in, visible
from tests.ui.harness import CRIBBAGE, TWENTY_FIVE
from ui.paint.shapes import Fill


def swipe(app, rise):
    app.clock.now += 0.5
    app.drag((400, 280), (400, 280 - rise))


def test_the_log_is_grouped_by_deal_and_trick_with_each_card_over_its_player(app):
    app.load(TWENTY_FIVE + "trump clubs\nplay KD 2C 4D\ntrick Ann").tap("Menu", "Log")
    assert row_of(app, "Deal 1 · Ann dealt") == ["Deal 1 · Ann dealt", "Ann", "Bo", "Cy"]
    assert row_of(app, "Trick 2") == ["Trick 2", "Trick to Ann", "5", "0", "5"]
    first = [
        "Trick 1",
        "K",
        "Bo",
        "2",
        "Cy",
        "4",
        "Ann",
        "Cy: the two of clubs is the only trump",
        "0",
        "0",
        "5",
    ]
    assert row_of(app, "Trick 1") == first
    assert faces(cards_in(app, key(app, "3. Cy played 2♣"))) == "2♣"


def test_the_log_says_whose_crib_it_was(app):
    app.load(CRIBBAGE + "show Bo 2\nshow Ann 0\ncrib 6\npeg Ann 1").tap("Menu", "Log")
    headings = [text for text in app.texts if text.startswith(("Deal", "The play", "The show"))]
    assert headings == ["Deal 2 · Bo's crib", "The play", "The show"]
    in_brief = ["1", "Hands: Bo 2, Ann 0", "Ann's crib was 6", "6", "2"]
    assert texts_in(app, key(app, "Deal 1")) == in_brief


def test_no_two_columns_of_the_log_are_headed_alike(app):
    names = "Seamus, Seanie, Seanan, Player 1, Player 2, Bo, Bob, Bobby, Bobbie"
    app.load(f"game: 25\nplayers: {names}\ntrick Bo").tap("Menu", "Log")
    _, *headings = row_of(app, "Deal 1 · Seamus dealt")
    assert len(set(headings)) == 9


def test_a_swipe_turns_the_page_as_the_arrows_do_and_taps_nothing(app):
    app.load(CRIBBAGE + "peg Bo 1\n" * 12).tap("Menu", "Log")
    first, second = app.texts, app.tap("▼").texts
    for rise, shown in ((60, second), (-60, first), (-60, first), (60, second)):
        swipe(app, rise)
        assert app.texts == shown
    assert first != second


def test_a_swipe_does_not_reach_a_list_behind_a_question(app):
    app.load(CRIBBAGE + "peg Bo 1\n" * 12).tap("Menu", "Log", "12. Bo pegged 1")
    app.drag((400, 470), (400, 400))
    assert app.says("Deal 1") and "▲" not in [target.label for target in app.pen.targets]


def test_level_players_share_a_rank_and_each_bar_is_as_long_as_its_win_rate(app):
    for winner in ("Ann", "Ann", "Bo", "Cy"):
        app.load(TWENTY_FIVE + f"adjust {winner} +25")
    app.tap("Home", "Standings")
    rows = [key(app, name) for name in NAMES[:3]]
    assert [texts_in(app, row)[:3] for row in rows] == [
        ["1", "Ann", "50%"],
        ["2", "Bo", "25%"],
        ["2", "Cy", "25%"],
    ]
    bars = [[f.box.w for f in visible(app, Fill, row) if f.box.h == 14] for row in rows]
    assert [filled / whole for whole, filled in bars] == [0.5, 0.25, 0.25]


def test_saved_names_come_most_recent_first_and_the_seated_ones_are_marked(app):
    app.load("game: cribbage\nplayers: Ann, Bo\npeg Bo 1").load(
        "game: 25\nplayers: Zed, Cy, Di\ntrick Di"
    )
    app.tap("Menu", "Home", "Cribbage", "Ann")
    names = [label for label in app.keys if label in ("Ann", "Bo", "Cy", "Di", "Zed")]
    assert [texts_in(app, key(app, name)) for name in names] == [
        ["Cy"],
        ["Di"],
        ["Zed"],
        ["Ann", "in seat 1"],
        ["Bo", "in seat 2"],
    ]
