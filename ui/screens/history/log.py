"""A game's log, newest first. Any entry can be changed, removed, or have one put in before it."""

from functools import partial

from companion.engine.game import Game
from companion.engine.log import remove
from companion.present.view import Key, Question
from companion.table.correction import Revisit
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import Pager

_ROWS = 7


class LogScreen(Screen):
    def __init__(self, nav: Navigator, interpreter: Interpreter, past: Game | None) -> None:
        """The table's own game, or a past one that is only looked at."""
        super().__init__(nav)
        self._interpreter, self._past = interpreter, past
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        interpreter, game = self._interpreter, self._past or self._interpreter.game
        if self._past:
            body = self.bar(pen, box, "The log", "Newest first")
        else:
            keys = [
                Key("Redo", interpreter.redo if game.log.undone else None),
                Key("Undo", interpreter.undo if game.log.done else None),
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
        number = (
            (before.just_ended or before).deal_number if entry.looks_back else before.deal_number
        )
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
        game = self._interpreter.game
        keys = (
            Key("Change it", partial(self._revisit, Revisit(at, instead=True))),
            Key("Insert before it", partial(self._revisit, Revisit(at, instead=False))),
            Key("Remove it", remove(at)),
            *self._interpreter.presenter.amendments(game, at),
        )
        note = "The rest of the game is replayed from there."
        self.nav.ask(Question(game.tell(at), keys, note))

    def _revisit(self, revisit: Revisit) -> None:
        self.nav.to_game()
        self._interpreter.go_back(revisit)
