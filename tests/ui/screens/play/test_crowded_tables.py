"""From a metre and a half, on a 7-inch display, a unit of text size is a third of a minute of arc.

So a name at 24 has capitals of 7.6 minutes, where normal sight reads 5, and a score at 56 has 18.
"""

import pytest

from tests.ui.drawn import key, visible, words_of
from tests.ui.tours.common import header
from ui.paint.shapes import Words

NAMES = ("Bridget", "Seán", "Eileen", "Tom", "Kathleen", "Pat", "Noreen", "Fergal", "Margaret")
SEATINGS = (
    (6, "none"),
    (6, 2),
    (6, 3),
    (7, "none"),
    (8, "none"),
    (8, 2),
    (8, 4),
    (9, "none"),
    (9, 3),
)


def sizes(app, name):
    """The sizes at which a plate has its whole name, and its score."""
    from ui.render.lettering import fit

    fitted = [fit(words, 1) for words in visible(app, Words, key(app, name))]
    (whole,) = (each.size for each in fitted if each.lines == (name,))
    return whole, max(each.size for each in fitted if each.lines[0].isdigit())


def least(app, names):
    return tuple(map(min, zip(*(sizes(app, name) for name in names), strict=True)))


@pytest.mark.parametrize(("players", "teams"), SEATINGS)
def test_every_name_is_whole_and_can_be_read_from_the_far_seat(wired, players, teams):
    names = NAMES[:players]
    wired.load(header("25", names, f"teams: {teams}", "trump clubs", "adjust Seán +10"))
    assert least(wired, names) == (28, 64)
    assert least(wired.set(lying_flat=True), names) == ((24, 56) if players > 7 else (28, 64))

    wired.tap("Cards").pick("KD")
    assert least(wired, names) >= (24, 56)
    # The deck leaves a seat at either end the width of six letters, unless it is turned.
    beside_the_deck = [name for name in names if key(wired, name).h > key(wired, name).w]
    in_rows = [name for name in names if name not in beside_the_deck]
    assert least(wired.set(lying_flat=False), in_rows) >= (24, 56)
    assert least(wired, names) >= (18, 56)

    wired.scan("2C")
    for flat in (False, True):
        assert least(wired.set(lying_flat=flat), names) == (24, 56)


def test_the_big_scores_have_each_team_of_three_by_its_whole_names(app):
    app.load(header("25", NAMES, "teams: 3")).tap("Big scores")
    assert "Eileen, Pat & Margaret" in app.texts
    app.load(header("25", [f"{name} O'Shea" for name in NAMES], "teams: 3")).tap("Big scores")
    assert "Eileen O'Shea, Pat O'Shea & Margaret O'Shea" in app.texts


def test_a_long_name_leaves_the_cribbage_scores_in_line(app):
    app.load("game: cribbage\nplayers: Margaret Fotheringham, Tom\npeg Tom 7")
    one, other = (words_of(app, score) for score in ("0", "7"))
    assert (one.box.y, one.box.h, one.style) == (other.box.y, other.box.h, other.style)
