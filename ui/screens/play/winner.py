"""The end of a game, with the rematch one tap away."""

from companion.present.overrules import overrules
from companion.present.view import Key
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator
from ui.widgets.chart import draw_chart, draw_scores
from ui.widgets.flag import keys_or_flag
from ui.widgets.keys import key_row


def paint(nav: Navigator, interpreter: Interpreter, table: Table, pen: Pen, box: Box) -> None:
    game = interpreter.game
    state, setup = game.state, game.setup
    flag = interpreter.presenter.flag(game, interpreter.draft)
    row = [
        key
        for key in interpreter.presenter.second_thoughts(game)
        if key.effect and not state.abandoned
    ]
    foot, box = box.cut_bottom(60)
    if interpreter.revisit:
        key_row(pen, foot, row or overrules(game), nav.perform)
        row = []
    else:
        _what_next(nav, interpreter, table, pen, foot)
        if setup.info.stake:
            row.append(Key("Settle up", routes.SettleUp(table.night)))
    if row or flag:
        keys, box = box.cut_bottom(theme.TARGET)
        keys_or_flag(pen, keys, row, flag, nav.perform)
    head, box = box.cut_top(84, 4)
    title, under = head.cut_top(56, 0)
    if state.winner is None:
        pen.title(title, "Game abandoned", 40, theme.SOFT)
        notes = ["The stakes go back" if setup.info.stake else ""]
    else:
        wins = "win" if setup.seating.in_teams else "wins"
        pen.title(title, f"{setup.seating.team(state.winner)} {wins}", 48, theme.GOLD)
        pot = setup.info.stake * len(setup.seating)
        notes = [f"A pot of {pot}" if pot else ""]
    pen.text(under, " · ".join(filter(None, [table.match.words, *notes])), 18, align="centre")
    scores, chart = box.cut_left(340, 16)
    if setup.seating.sides > 5:
        scores, chart = box.cut_left(520, 16)
    draw_scores(pen, scores.inset(8, 0), game)
    draw_chart(pen, chart, game)


def _what_next(nav: Navigator, interpreter: Interpreter, table: Table, pen: Pen, box: Box) -> None:
    following = table.next_setup()
    again = "Rematch" if table.match.winner is None else "New match"
    first = f"{following.seating[following.dealer]} deals first"
    keys = (
        Key("Home", nav.to_home),
        Key("Log", routes.Log()),
        Key("Change players", routes.SetUp(following.kind, following)),
        Key(again, interpreter.rematch, first, suggested=True),
    )
    key_row(pen, box, keys, nav.perform, 20)
