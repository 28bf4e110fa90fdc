"""The review of the game in progress, for a table that asks for it."""

from functools import partial

from companion.base.seating import Seating
from companion.games import reviewer_of
from companion.present.review.timeline import NO_MODEL
from companion.present.view import Key
from companion.store.tables.settings import SettingsStore
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.review import ReviewPanels
from ui.widgets.sides import fitted_scores, side_names

_SCORES_WIDTH = 480


class SoFarScreen(Screen):
    shows_the_game = True

    def __init__(self, nav: Navigator, interpreter: Interpreter, settings: SettingsStore) -> None:
        super().__init__(nav)
        self._interpreter, self._settings = interpreter, settings
        self._panels = ReviewPanels()

    def paint(self, pen: Pen, box: Box) -> None:
        game, is_on = self._interpreter.game, self._settings.now.chances_in_play
        seating = game.setup.seating
        switch = partial(self._settings.change, chances_in_play=not is_on)
        keys = [Key("Chances during play", switch, "On" if is_on else "Off", on=is_on)]
        has_a_model = reviewer_of(game.setup.kind).has_a_model(game.state)
        scores = (
            fitted_scores(pen, game.setup, game.state.scores, theme.BODY, _SCORES_WIDTH)
            if seating.sides == 2
            else ""
        )
        # A game without cards never has chances, and so owes no word on them.
        detail = scores if has_a_model or not game.setup.kind.takes_cards else NO_MODEL
        with pen.naming(seating.names, seating.colours):
            body = self.bar(pen, box, "The game so far", detail, keys if has_a_model else [])
            if not has_a_model:
                key, body = body.split_rows(theme.TITLE.line, FILL, gap=theme.TIGHT)
                _key_to_the_lines(pen, key, seating)
            self._panels.side_by_side(pen, body, game)


def _key_to_the_lines(pen: Pen, box: Box, seating: Seating) -> None:
    """A chart of the chances names its sides, but one of the scores has only their colours."""
    pen.fill(box, theme.PANEL)
    cells = box.inset(theme.GAP, 0).columns(seating.sides, theme.TIGHT)
    for side, name in enumerate(side_names(pen, seating, theme.STRONG, cells[0].w)):
        pen.centred(cells[side], name, theme.STRONG, pen.side(side))
