"""The game in progress: the bar, the menu and the footer. Each game lays out its own middle."""

from functools import partial

from companion.present.overrules import overrules
from companion.present.view import Question
from companion.store.settings import SettingsStore
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from ui.hardware.devices import Devices
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.play import winner
from ui.screens.play.context import Context
from ui.screens.play.layouts import LAYOUTS
from ui.screens.play.menu import game_menu
from ui.screens.play.status import StatusLine
from ui.shell.screen import Navigator, Screen
from ui.widgets.bar import MENU, bar_with_corner, headline


class GameScreen(Screen):
    def __init__(
        self,
        nav: Navigator,
        interpreter: Interpreter,
        table: Table,
        settings: SettingsStore,
        devices: Devices,
        status: StatusLine,
    ) -> None:
        super().__init__(nav)
        self._interpreter, self._table = interpreter, table
        self._settings, self._devices, self._status = settings, devices, status

    def paint(self, pen: Pen, box: Box) -> None:
        interpreter, notice = self._interpreter, self.nav.notice
        game = interpreter.game
        words, body = bar_with_corner(pen, box, MENU, self.corner)
        if interpreter.revisit:
            cancel, words = words.cut_right(110)
            pen.key(cancel.middle(h=theme.TARGET), "Cancel", interpreter.undo, tone=theme.NEXT)
            prompt = "" if game.state.over else interpreter.view.prompt
            headline(
                pen,
                words,
                interpreter.revisit.words(self._table.game),
                f"Enter what happened. {prompt}",
                notice,
            )
            pen.outline(box, theme.GOLD, 6)
        else:
            words = self._undo_keys(pen, words)
            if game.state.over:
                headline(
                    pen, words, f"{game.setup.kind.title}: play again?", game.state.call, notice
                )
            else:
                headline(pen, words, interpreter.view.prompt, interpreter.view.detail, notice)
        body = self._status.draw(pen, body)
        if game.state.over:
            winner.paint(self.nav, interpreter, self._table, pen, body)
        else:
            LAYOUTS[game.setup.kind.name].paint(self._context(), pen, body, interpreter.view)

    def _undo_keys(self, pen: Pen, bar: Box) -> Box:
        interpreter, undone = self._interpreter, self._table.game.log.undone
        undo, bar = bar.cut_right(250, 6)
        undo, words = undo.middle(h=theme.TARGET + 2), interpreter.undo_words
        tone = theme.PLAIN if words else theme.IDLE
        pen.fill(undo, tone.face, 10)
        pen.target(undo, "Undo", interpreter.undo if words else None, 10)
        label, note = undo.inset(10, 0).cut_left(66, 2)
        pen.text(label, "↶ Undo", 18, tone.label, bold=True)
        pen.text(note, words, 15, tone.note, align="right", lines=3)
        if undone:
            redo, bar = bar.cut_right(76, 6)
            pen.key(redo.middle(h=undo.h), "↷ Redo", interpreter.redo, size=16, name="Redo")
        return bar

    def corner(self) -> None:
        interpreter = self._interpreter
        interpreter.enter_pending()
        if interpreter.revisit:
            self.nav.ask(Question("What happened?", overrules(interpreter.game)))
        else:
            self.nav.ask(game_menu(interpreter.game, self._table, self.nav))

    def live(self) -> object:
        return self._interpreter.buttons

    def key_meaning(self) -> object:
        return not self._interpreter.game.state.over and self._interpreter.view.prompt

    def _context(self) -> Context:
        interpreter = self._interpreter
        scanning = interpreter.scanning and self._devices.reader_works
        return Context(
            interpreter.game.setup,
            self.nav.perform,
            interpreter.pick,
            partial(setattr, interpreter, "scanning", False) if scanning else None,
            self._settings.now.lying_flat,
        )
