"""The review of the game in progress, for a table that asks for it."""

from functools import partial

from companion.games import reviewer_of
from companion.present.review.timeline import NO_MODEL
from companion.present.view import Key
from companion.store.tables.settings import SettingsStore
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.review import ReviewPanels
from ui.widgets.sides import fitted_scores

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
            self._panels.side_by_side(pen, body, game)
