"""A game's log, newest first. Any entry can be changed, removed, or have one put in before it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.correction import Revisit
from companion.game import Game
from companion.log import remove
from companion.view import Choice, Key
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.widgets.keys import Pager, does

if TYPE_CHECKING:
    from ui.shell import Shell

_ROWS = 7


class LogScreen(Screen):
    def __init__(self, shell: Shell, past: Game | None = None) -> None:
        """The table's own game, or a past one that is only looked at."""
        super().__init__(shell)
        self._past = past
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        scorer, game = self.shell.scorer, self._past or self.shell.table.game
        if self._past:
            body = self.bar(pen, box, "The log", "Newest first")
        else:
            keys = [
                does("Redo", scorer.redo if game.log.undone else None),
                does("Undo", scorer.undo if game.log.done else None),
            ]
            body = self.bar(pen, box, "The log", "Newest first. Tap an entry to put it right", keys)
        if not game.entries:
            pen.text(body, "Nothing has been entered yet.", 20, theme.SOFT, align="centre")
        places, body = self._pager.beside(pen, body, range(len(game.entries))[::-1], _ROWS)
        for row, at in zip(body.rows(_ROWS, 5), places, strict=False):
            self._row(pen, row, game, at)

    def _row(self, pen: Pen, box: Box, game: Game, at: int) -> None:
        entry, before, after = game.entries[at], game.states[at], game.states[at + 1]
        told = game.tell(at)
        number = (before.just_ended or before).number if entry.looks_back else before.number
        pen.fill(box, theme.PANEL if number % 2 else theme.KEY, 10)
        pen.target(box, f"{at + 1}. {told}", None if self._past else partial(self._offer, at), 10)
        deal, box = box.inset(12, 2).cut_left(58)
        scores, words = box.cut_right(min(42, 270 / len(after.scores)) * len(after.scores))
        pen.text(deal, f"Deal {number}", 14, theme.SOFT)
        if after.call:
            words, call = words.cut_top(words.h * 0.55, 0)
            pen.text(call, after.call, 14, theme.SOFT)
        pen.text(words, told, 18, bold=True, lines=2)
        for side, cell in enumerate(scores.columns(len(after.scores), 0)):
            initials, cell = cell.cut_top(18, 0)
            names = game.setup.seating.names_of(side)
            short = names[0][0] + (names[0][-1] if names[0][-1].isdigit() else names[0][1:2])
            pen.text(initials, short + "+" * (len(names) > 1), 14, theme.SOFT, align="right")
            moved = after.scores[side] != before.scores[side]
            colour = theme.SIDES[side] if moved else theme.faded(theme.SIDES[side], 0.8)
            pen.text(
                cell,
                str(after.scores[side]),
                20 if moved else 16,
                colour,
                bold=moved,
                align="right",
            )

    def _offer(self, at: int) -> None:
        shell, game = self.shell, self.shell.table.game
        keys = (
            does("Change it", partial(shell.revisit, Revisit(at, instead=True))),
            does("Insert before it", partial(shell.revisit, Revisit(at, instead=False))),
            Key("Remove it", remove(at)),
            *shell.scorer.presenter.amendments(game, at),
        )
        note = "The rest of the game is replayed from there."
        shell.choice = Choice(game.tell(at), keys, note)
