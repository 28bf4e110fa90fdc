from itertools import pairwise

import pytest

from tests.ui.drawn import ink, visible, words_of
from ui.paint import theme
from ui.paint.shapes import Words


@pytest.mark.parametrize(
    "setup",
    [
        "game: euchre\nplayers: Player 1, Player 2, Player 3, Player 4",
        "game: euchre\nplayers: Anna, Bob, Cyd, Dina",
        "game: twentyfive\nplayers: Margaret, Bartholomew, Christopher, Dominic, Eleanor, Fiona",
    ],
)
def test_the_names_over_the_scores_stand_apart(app, setup):
    app.load(f"{setup}\nadjust {setup.split(', ')[-1]} +1").tap("Menu", "Log")
    bar = words_of(app, next(text for text in app.texts if text.endswith(" dealt"))).box
    _, *names = (box for words in visible(app, Words, bar._replace(w=800)) for box in ink(words))
    assert min(right.x - left.right for left, right in pairwise(names)) >= theme.TIGHT
