"""The end of a game, with the rematch one tap away."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.overrules import overrules
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.log import LogScreen
from ui.screens.settle import SettleScreen
from ui.screens.setup import SetupScreen
from ui.widgets.chart import draw_chart, draw_scores
from ui.widgets.flag import keys_or_flag
from ui.widgets.keys import does, key_row

if TYPE_CHECKING:
    from ui.shell import Shell


def paint(shell: Shell, pen: Pen, box: Box) -> None:
    scorer, table = shell.scorer, shell.table
    game = scorer.game
    state, setup = game.state, game.setup
    flag = scorer.presenter.flag(game, scorer.draft)
    row = [
        key for key in scorer.presenter.second_thoughts(game) if key.move and not state.abandoned
    ]
    foot, box = box.cut_bottom(60)
    if scorer.revisit:
        key_row(pen, foot, row or overrules(game), shell.make)
        row = []
    else:
        _what_next(shell, pen, foot)
        if setup.occasion.stake:
            row.append(does("Settle up", partial(shell.visit, SettleScreen, table.night)))
    if row or flag:
        keys, box = box.cut_bottom(theme.TARGET)
        keys_or_flag(pen, keys, row, flag, shell.make)
    head, box = box.cut_top(84, 4)
    title, under = head.cut_top(56, 0)
    if state.winner is None:
        pen.title(title, "Game abandoned", 40, theme.SOFT)
        notes = ["The stakes go back" if setup.occasion.stake else ""]
    else:
        wins = "win" if setup.seating.in_teams else "wins"
        pen.title(title, f"{setup.seating.team(state.winner)} {wins}", 48, theme.GOLD)
        pot = setup.occasion.stake * len(setup.seating)
        notes = [f"A pot of {pot}" if pot else ""]
    pen.text(under, " · ".join(filter(None, [table.match.words, *notes])), 18, align="centre")
    scores, chart = box.cut_left(340, 16)
    if setup.seating.sides > 5:
        scores, chart = box.cut_left(520, 16)
    draw_scores(pen, scores.inset(8, 0), game)
    draw_chart(pen, chart, game)


def _what_next(shell: Shell, pen: Pen, box: Box) -> None:
    following = shell.table.next_setup()
    again = "Rematch" if shell.table.match.winner is None else "New match"
    first = f"{following.seating[following.dealer]} deals first"
    keys = (
        does("Home", shell.to_home),
        does("Log", partial(shell.visit, LogScreen)),
        does("Change players", partial(shell.visit, SetupScreen, following.kind, following)),
        does(again, shell.scorer.rematch, first, gold=True),
    )
    key_row(pen, box, keys, shell.make, 20)
