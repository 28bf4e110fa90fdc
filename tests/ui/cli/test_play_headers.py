"""A header with slips never scores into the game before, or starts one without its later lines."""

import pytest

from companion.store import Store
from companion.table.table import Table
from ui.cli.play import Terminal
from ui.cli.terminal import InputLine

BEFORE = "game: 25\nplayers: Ann, Bo, Cy\ntrick Cy\n"
HEADER = "game: 25\nplayers: Ann, Bo, Cy\n"


def after(text):
    """Type this after a first game, and return the exit status and the stored games in order."""
    with Store.in_memory() as store:
        terminal = Terminal(Table(store), as_json=True)
        for number, line in enumerate((BEFORE + text).split("\n"), 1):
            terminal.take_line(InputLine(number, line))
        terminal.end_header()
        return terminal.status.code, store.games.history()[::-1]


@pytest.mark.parametrize(
    "header",
    [
        "game 25\nplayers: Ann, Bo, Cy",
        "game 25\nplayers Ann, Bo, Cy",
        "game = 25\nplayers = Ann, Bo, Cy\n",
        "gmae: 25\nplayres: Ann, Bo, Cy",
        "Twenty-Five\nAnn, Bo, Cy",
        "Twenty-Five: Ann, Bo, Cy",
        "Next game\nAnn, Bo, Cy",
        "New game: 25",
        "game: 25\nplayers Ann, Bo, Cy",
        "game: 25\ndealer Bo\nplayers: Ann, Bo, Cy",
        'game: 25\nplayers: "Ann, Bo, Cy',
        HEADER + "dealer Bo",
        HEADER + "dealer Bo\ntarget: 45",
        HEADER + "\ndeeler Bo\n",
        HEADER + "play to 45",
        HEADER + "\ntarget: 44",
        HEADER + 'match: "Cup',
        HEADER + "match: \ufffd\ufffd",
        "Play to 45\n" + HEADER,
        "Play to 45\n\n" + HEADER,
        "A pound in the kitty\n" + HEADER,
        "Geber: Bo\n" + HEADER,
        "Round: last, to 45\n" + HEADER,
        HEADER + "\nBo deals",
    ],
)
def test_a_header_with_a_slip_scores_nowhere(header):
    status, games = after(f"{header}\ntrick Bo")
    assert (status, [game.scores for game in games]) == (2, [(0, 0, 5)])


@pytest.mark.parametrize(
    ("header", "status"),
    [
        (HEADER + "\ndealer: Bo\n\ntarget: 45\n", 0),
        ("target: 45\n\ngame: 25\n\nplayers: Ann, Bo, Cy\n\nid: x\n\ndealer: Bo", 0),
        ("1. game: 25.\n2. players: Ann, Bo, Cy.\n3. dealer: Bo.\n4. target: 45.", 0),
        (HEADER + "at the club\ndealer: Bo\ntarget: 45", 2),
        ("target: 45\nHost: Ann\ngame: 25\nat the club\nplayers: Ann, Bo, Cy\ndealer: Bo", 2),
        (HEADER + "dealer Bo\ndealer: Bo\ntarget: 45", 2),
        (HEADER + "dealer Bo\n\ndealer: Bo\ntarget: 45", 2),
        ("game 25\n" + HEADER + "dealer: Bo\ntarget: 45", 2),
        (HEADER + "target: 44\n\n" + HEADER + "dealer: Bo\ntarget: 45", 2),
    ],
)
def test_a_game_starts_with_every_line_of_its_header(header, status):
    code, (before, new) = after(f"{header}\ntrick Bo")
    assert (code, before.scores, new.scores) == (status, (0, 0, 5), (0, 5, 0))
    assert (new.setup.dealer, new.setup.options["target"]) == (1, 45)


@pytest.mark.parametrize(
    "stray",
    [
        "dealer Bo",
        "dealer: Bo",
        "trik Bo",
        "plays 5H, 6H",
        "player Bo",
        "Name: Bo",
        "deal Zed",
        "play to 45",
        "25",
    ],
)
def test_a_stray_line_does_not_stop_the_game(stray):
    status, (game,) = after(f"{stray}\ntrick Bo")
    assert (status, game.scores) == (2, (0, 5, 5))


@pytest.mark.parametrize("first", ["trik Bo", "trick: Bo", "Bo took it", "adjust Bo 5"])
def test_a_slip_in_the_first_entry_does_not_stop_the_game(first):
    status, (_, game) = after(f"{HEADER}\n{first}\ntrick Bo")
    assert (status, game.scores) == (2, (0, 5, 0))


def test_an_entry_that_names_a_house_rule_is_an_entry():
    status, (_, game) = after("game: cribbage\nplayers: Jink, Bo\nmuggins Jink 2\npeg Jink 1")
    assert (status, game.scores) == (0, (3, 0))
