"""The scoreboard, which is read from across the room."""

import pytest

from tests.tables import NAMES
from tests.ui.drawn import key, signs_in, texts_in, visible
from tests.ui.harness import EUCHRE, TWENTY_FIVE
from ui.paint.box import FILL, Box
from ui.paint.shapes import Sign, Words


def test_it_shows_only_names_scores_trumps_and_the_last_call(app):
    app.load(EUCHRE + "adjust Ann +9\nadjust Bo +7\nmake Bo hearts\ntrick Di").tap("Big scores")
    left, middle, right = Box(0, 0, 800, 400).split_columns(FILL, 150, FILL)
    assert [texts_in(app, box) for box in (left, middle, right)] == [
        ["Ann & Cy", "9"],
        ["Maker: Bo"],
        ["Bo & Di", "7"],
    ]
    assert (signs_in(app, middle), texts_in(app, Box(0, 400, 800, 80))) == (
        ["♥"],
        ["Di takes trick 1", "Dealer: Ann · Touch anywhere to go back"],
    )
    assert min(words.style.size for words in visible(app, Words) if words.text.isdigit()) >= 200


def test_at_a_big_table_each_score_is_under_its_own_name(app):
    scores = {name: 5 * seat for seat, name in enumerate(NAMES[:5])}
    record = f"game: 25\nplayers: {', '.join(scores)}\n" + "".join(
        f"adjust {n} +{s}\n" for n, s in scores.items()
    )
    app.load(record).tap("Big scores")
    names = {words.text: words.box for words in visible(app, Words) if words.text in scores}
    assert {n: texts_in(app, box._replace(h=3 * box.h)) for n, box in names.items()} == {
        n: [n, str(s)] for n, s in scores.items()
    }


def test_the_touch_that_leaves_it_scores_nothing_even_if_it_bounces(app):
    spot = key(app.load(TWENTY_FIVE), "Bo").centre
    app.tap("Big scores").wait(1)
    app.touch(*spot)
    app.wait(0.2)
    app.touch(*spot)
    assert (texts_in(app, key(app, "Bo"))[-1], app.says("ignored")) == ("0", True)


def test_it_comes_by_itself_for_buttons_and_cards_only_if_that_is_set(wired):
    assert "Bo" in wired.load(TWENTY_FIVE).press(1).keys
    wired.tap("Menu", "Settings", "Automatic big scores", "Back").press(1)
    assert (wired.keys, wired.says("Bo takes trick 2"), wired.says("10")) == (
        ["Leave the scoreboard"],
        True,
        True,
    )
    assert wired.tap("Leave the scoreboard", "Clubs").scan("KD").keys == ["Leave the scoreboard"]


def test_it_gives_way_to_a_refusal_a_flag_and_the_win(wired):
    wired.load(TWENTY_FIVE + "adjust Bo +15\ntrump clubs\nplay KD 4S 3D QD").tap("Big scores")
    assert wired.scan("KD").says("K♦ has already been played")
    assert "Let it go" in wired.scan("2D").keys
    assert wired.tap("Let it go").keys == ["Leave the scoreboard"]
    assert wired.press(1).says("Bo wins the game")


@pytest.mark.parametrize("players", range(3, 10))
def test_trumps_are_large_at_a_table_of_any_size(app, players):
    app.load(f"game: 25\nplayers: {', '.join(NAMES[:players])}\ntrump hearts").tap("Big scores")
    assert [(sign.text, sign.box.h >= 40) for sign in visible(app, Sign)] == [("♥", True)]
