"""The game in progress: the bar, the menu and the footer. Each game lays out its own middle."""

from functools import partial

from companion.overrules import overrules
from companion.view import Choice, Key
from companion.wording import plural
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens import winner
from ui.screens.base import Screen
from ui.screens.layouts import LAYOUTS
from ui.screens.log import LogScreen
from ui.screens.naming import NamingScreen
from ui.screens.rules import RulesScreen
from ui.screens.settings import SettingsScreen
from ui.widgets.keys import does

FOOTER = 20


class GameScreen(Screen):
    def paint(self, pen: Pen, box: Box) -> None:
        shell, scorer = self.shell, self.shell.scorer
        game = scorer.game
        words, body = self.bar_with(pen, box, "☰", "Menu")
        if scorer.revisit:
            cancel, words = words.cut_right(110)
            pen.key(cancel.middle(h=theme.TARGET), "Cancel", scorer.undo, tone=theme.NEXT)
            prompt = "" if game.state.over else scorer.view.prompt
            self.headline(
                pen, words, scorer.revisit.words(shell.table.game), f"Enter what happened. {prompt}"
            )
            pen.outline(box, theme.GOLD, 6)
        else:
            words = self._undo_keys(pen, words)
            if game.state.over:
                self.headline(pen, words, f"{game.setup.kind.title}: play again?", game.state.call)
            else:
                self.headline(pen, words, scorer.view.prompt, scorer.view.detail)
        body = self._footer(pen, body)
        if game.state.over:
            winner.paint(shell, pen, body)
        else:
            LAYOUTS[game.setup.kind.name].paint(shell, pen, body, scorer.view)

    def _undo_keys(self, pen: Pen, bar: Box) -> Box:
        scorer, undone = self.shell.scorer, self.shell.table.game.log.undone
        undo, bar = bar.cut_right(250, 6)
        undo, words = undo.middle(h=theme.TARGET + 2), scorer.undo_words
        tone = theme.PLAIN if words else theme.IDLE
        pen.fill(undo, tone.face, 10)
        pen.target(undo, "Undo", scorer.undo if words else None, 10)
        label, note = undo.inset(10, 0).cut_left(66, 2)
        pen.text(label, "↶ Undo", 18, tone.label, bold=True)
        pen.text(note, words, 15, tone.note, align="right", lines=3)
        if undone:
            redo, bar = bar.cut_right(76, 6)
            pen.key(redo.middle(h=undo.h), "↷ Redo", scorer.redo, size=16, name="Redo")
        return bar

    def _footer(self, pen: Pen, body: Box) -> Box:
        shell, scorer = self.shell, self.shell.scorer
        over = scorer.game.state.over
        buttons = scorer.buttons if shell.has_buttons else ""
        if buttons and not over and (without := shell.controls.buttons.count(None)):
            buttons += f" · No button for {plural(without, 'player')}"
        faults = [f"{part.name}: {part.detail}" for part in shell.hardware_status if not part.ok]
        aside = faults[0] if faults else shell.banner or ("" if over else shell.table.match.words)
        if not (faults or shell.banner) and 6.8 * len(buttons + aside) > body.w:
            aside = aside and shell.table.match.briefly
        if not (buttons or aside):
            return body
        footer, body = body._replace(h=body.h + theme.GAP - 2).cut_bottom(FOOTER, 3)
        left, right = footer.cut_left(min(6.8 * len(buttons), footer.w - 6.8 * min(len(aside), 52)))
        pen.text(left, buttons, 14, theme.SOFT)
        pen.text(right, aside, 14, theme.ALERT if faults else theme.GOLD, align="right")
        return body

    def corner(self) -> None:
        shell = self.shell
        shell.scorer.settle()
        game, visit = shell.scorer.game, shell.visit
        if shell.scorer.revisit:
            shell.choice = Choice("What happened?", overrules(game))
            return
        tools = LAYOUTS[game.setup.kind.name].tools.items()
        keys = (
            does("Log", partial(visit, LogScreen), "change any entry"),
            *overrules(game),
            *([] if game.state.over else [Key("Substitute", self._substitutes())]),
            *(does(label, partial(visit, screen, game.setup)) for label, screen in tools),
            does("Rules", partial(visit, RulesScreen, game.setup)),
            does("Settings", partial(visit, SettingsScreen)),
            does("Home", shell.to_home, "the game is kept"),
        )
        shell.choice = Choice(game.setup.kind.title, keys)

    def _substitutes(self) -> Choice:
        shell = self.shell
        keys = (
            does(
                name,
                partial(
                    shell.visit,
                    NamingScreen,
                    f"Who takes over from {name}?",
                    partial(shell.table.substitute, seat),
                ),
            )
            for seat, name in enumerate(shell.table.game.setup.seating.names)
        )
        note = (
            "The substitute takes the seat with its score, its stake and its games in the match. "
            "To reverse it, substitute again."
        )
        return Choice("Who is leaving?", tuple(keys), note)
