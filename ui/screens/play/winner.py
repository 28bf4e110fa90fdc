"""The end of a game, with the next one a tap away."""

from functools import partial
from itertools import cycle
from math import cos, sin, tau
from typing import NamedTuple

from companion.base.cards import Suit
from companion.base.wording import dotted
from companion.evening.match import story_of, title_of
from companion.present.overrules import overrules
from companion.present.view import Key
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from ui.paint import theme
from ui.paint.box import FILL, Box, Share, around, between
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.screens.common.keys import UNDO_WIDTH, to_the_night, undo_key
from ui.screens.play.terms import longer_match_key
from ui.shell.motion import Moving
from ui.shell.screen import Navigator
from ui.widgets.bar import MENU, bar_with_corner
from ui.widgets.keys import draw_key, even_row, key_row, key_width
from ui.widgets.outcome import (
    draw_outcome,
    draw_plates,
    draw_score_line,
    has_a_score_line,
)
from ui.widgets.review import ReviewPanels

_HEADER = 96
_SPARKS = 18  # This many suit signs fly out from the middle of the header at the moment of a win.
_SPARK_SIZE = 11
_REASON = theme.BODY.at(theme.NEWS_TEXT)
_NOTE_WIDTH = 130
_SQUEEZE = 0.8  # Keys narrow to this share of their width, if that keeps them in one row.
_MOST_SIDES_OVER_TWO_ROWS = 6  # More scores than this leave room for only one row of keys.


class Winner(NamedTuple):
    nav: Navigator
    interpreter: Interpreter
    table: Table
    panels: ReviewPanels

    def paint(self, pen: Pen, box: Box, open_menu: Action, moving: Moving | None) -> None:
        interpreter, perform = self.interpreter, self.nav.perform
        game = interpreter.game
        flag = interpreter.presenter.flag(game, interpreter.draft)
        header, body = bar_with_corner(pen, box, MENU, open_menu, _HEADER)
        panels: ReviewPanels | None = self.panels
        if moving and moving.change.is_win:
            _sparks(pen, header, moving.done)
            # The review takes a few frames to work out, and the winning tap must not wait for it.
            panels = None
        words, undo = header.split_columns(FILL, UNDO_WIDTH)
        draw_key(pen, undo.middle(h=theme.TALL_KEY), undo_key(pen, interpreter, undo.w), perform)
        title, under = words.inset(0, theme.TIGHT).split_rows(Share(5), Share(3), gap=0)
        if has_a_score_line(game):
            title = title._replace(w=draw_score_line(pen, title.moved(y=theme.TIGHT), game).w)
        colour = theme.SOFT if game.state.winner is None else theme.GOLD
        pen.text(title, title_of(game, self.table.match), theme.BANNER, colour)
        if warning := self.nav.notice or (flag.title if flag else ""):
            pen.text(under, warning, theme.KEY_LABEL, theme.ALERT, lines=2)
        else:
            pen.text(under, self._story(pen, under.w), theme.BODY.at(theme.NEWS_TEXT))

        rare, usual = list(flag.keys if flag else self._rare_keys()), self._next_keys(pen)
        if flag:
            usual = [key._replace(suggested=False) for key in usual]  # The ruling comes first.
        needed = sum(key_width(pen, key) + theme.GAP for key in (*rare, *usual))
        fits = not flag and needed * _SQUEEZE <= body.w
        if fits or game.setup.seating.sides > _MOST_SIDES_OVER_TWO_ROWS:
            home, *onward = usual  # Home keeps its corner, however many rare keys a game has.
            rare, usual = [], [home, *rare, *onward]
        result, rare_row, next_row = body.split_rows(
            FILL, theme.KEY_HEIGHT if rare else 0, theme.TALL_KEY, gap=theme.TIGHT + theme.HAIR
        )
        if flag:
            # The review waits until the table has ruled, and its room holds the reason.
            room = result if has_a_score_line(game) else draw_plates(pen, result, game)
            pen.fill(room, theme.PANEL)
            lines = int(room.h // theme.NEWS.line) - 1
            pen.centred(room.inset(theme.PAD), flag.note, _REASON, theme.ALERT, lines=lines)
        else:
            draw_outcome(pen, result, game, panels, under_the_scores=has_a_score_line(game))
        even_row(pen, rare_row, rare, perform)
        key_row(pen, next_row, usual, perform)

    def paint_for_correction(self, pen: Pen, box: Box) -> None:
        """The game was already over at the entry that is being corrected, so few keys can apply."""
        game = self.interpreter.game
        result, keys = box.split_rows(FILL, theme.KEY_HEIGHT)
        draw_outcome(pen, result, game, self.panels)
        key_row(pen, keys, _second_thoughts(self.interpreter) or overrules(game), self.nav.perform)

    def _story(self, pen: Pen, width: float) -> str:
        """The skunk, the match and the pot, or as many of them as there is room for."""
        parts = story_of(self.interpreter.game, self.table.match)
        stories = (dotted(*parts[:count]) for count in range(len(parts), 0, -1))
        shortened = (pen.shortened(story, theme.BODY, width) for story in stories)
        return next((story for story in shortened if pen.fits(story, theme.BODY, width)), "")

    def _rare_keys(self) -> list[Key]:
        game = self.interpreter.game
        keys = _second_thoughts(self.interpreter)
        if game.log.undone:
            keys.append(Key("Redo", self.interpreter.redo, rare=True))
        if self.table.match.winner is not None:
            keys.append(longer_match_key(self.table))
        if game.setup.info.stake:
            book = routes.SettleUp(self.table.evening, game.setup.info.currency)
            keys.append(Key("Settle up", book, rare=True))
        return keys

    def _next_keys(self, pen: Pen) -> list[Key]:
        if event := self.interpreter.game.setup.info.event:
            back = Key("Back to the night", partial(to_the_night, self.nav, event), suggested=True)
            return [Key("Home", self.nav.to_home), Key("Log", routes.Log()), back]
        following, match = self.table.next_setup(), self.table.match
        in_a_match = bool(following.info.first_to)
        again = (
            "New match" if match.winner is not None else "Next game" if in_a_match else "Rematch"
        )
        dealer = following.seating[following.dealer]
        first = pen.shortened(f"{dealer} deals first", theme.NOTE, _NOTE_WIDTH)
        change = routes.SetUp(following.kind, following)
        rematch = Key(again, self.interpreter.rematch, first, suggested=True)
        if self.table.is_short_of_players:
            rematch = rematch._replace(effect=change, note="fill the empty seats")
        return [
            Key("Home", self.nav.to_home),
            Key("Log", routes.Log()),
            Key("Standings", routes.Standings(following.kind)),
            Key("Change players", change),
            rematch,
        ]


def _second_thoughts(interpreter: Interpreter) -> list[Key]:
    game, draft = interpreter.game, interpreter.draft
    was_not_played = game.state.abandoned or game.state.reported
    keys = () if was_not_played else interpreter.presenter.second_thoughts(game, draft)
    return [key for key in keys if key.effect]


def _sparks(pen: Pen, header: Box, done: float) -> None:
    """Suit signs fly apart and fade."""
    field, (x, y) = header.inset(_SPARK_SIZE), header.centre
    for spark, suit in zip(range(_SPARKS), cycle(Suit), strict=False):
        angle = tau * spark / _SPARKS
        end = x + cos(angle) * field.w / 2, y + sin(angle * 2 + spark) * field.h / 2
        colour = theme.faded(theme.SIDES[spark % len(theme.SIDES)], 1 - done**4)
        pen.sign(around(*between((x, y), end, done), _SPARK_SIZE), suit.sign, colour)
