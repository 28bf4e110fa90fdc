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
    foot, box = box.cut_bottom(60)
    keys, box = box.cut_bottom(theme.TARGET)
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

    second_thoughts = [key for key in scorer.presenter.second_thoughts(game) if key.move]
    if scorer.revisit:
        key_row(pen, keys, second_thoughts or overrules(game), shell.make)
        return
    row = [does("Log", partial(shell.visit, LogScreen)), *second_thoughts * (not state.abandoned)]
    if setup.occasion.stake:
        row.append(does("Settle up", partial(shell.visit, SettleScreen, table.night)))
    keys_or_flag(pen, keys, row, scorer.presenter.flag(game, scorer.draft), shell.make)
    again = "Rematch" if table.match.winner is None else "New match"
    following = table.next_setup()
    key_row(
        pen,
        foot,
        (
            does("Home", shell.to_home),
            does("Change players", partial(shell.visit, SetupScreen, setup.kind, following)),
            does(
                again,
                scorer.rematch,
                f"{following.seating[following.dealer]} deals first",
                gold=True,
            ),
        ),
        shell.make,
        20,
    )
