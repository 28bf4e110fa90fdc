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
    _, *names = ([*ink(words)] for words in visible(app, Words, bar._replace(w=800)))
    gaps = (b.x - a.right for left, right in pairwise(names) for a in left for b in right)
    assert min(gaps) >= theme.TIGHT


def test_three_players_have_their_names_in_full(app):
    app.load("game: 25\nplayers: Maureen, Tom, Sean\ntrick Tom").tap("Menu", "Log")
    assert words_of(app, "Maureen").box.right < words_of(app, "Tom").box.x


def test_a_team_whose_names_have_no_room_goes_by_its_number(app):
    players = "Margaret, Bartholomew, Christopher, Dominic, Eleanor, Fiona"
    app.load(f"game: 25\nplayers: {players}\nteams: 2\ntrick Fiona").tap("Menu", "Log")
    assert words_of(app, "Team 1").box.right < words_of(app, "Team 2").box.x
