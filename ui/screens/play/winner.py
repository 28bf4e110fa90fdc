"""The end of a game, with the next one a tap away.

Its keys are in the top bar, and the result has all the room below. A key that wins a game can lie
anywhere in that room, so a second tap on it, however late, starts nothing and leaves nothing.
"""

from contextlib import suppress
from functools import partial

from companion.base.errors import StoreError
from companion.base.wording import dotted
from companion.engine.game import Game
from companion.evening.match import story_of, title_of
from companion.present.overrules import overrules
from companion.present.view import Key, Question
from companion.store.tables.payments import Payments
from companion.store.tables.rivalries import Rivalries
from companion.table.captions import FROM_A_PHONE
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common.keys import UNDO_WIDTH, to_the_night, undo_key
from ui.screens.play.menu import change_of_players, second_thoughts, settling
from ui.shell.motion import Moving
from ui.shell.screen import Navigator
from ui.widgets.bar import MENU, bar_with_corner
from ui.widgets.keys import draw_key, even_row, key_row
from ui.widgets.moment import draw_sparks
from ui.widgets.outcome import (
    draw_outcome,
    draw_plates,
    draw_score_line,
    has_a_score_line,
    why_it_was_won,
)
from ui.widgets.review import ReviewPanels

_HEADING = 84
_STORY = theme.BODY.at(theme.NEWS_TEXT)
_MOST_OTHER_KEYS = 3
_SMALL_KEY_WIDTH = 108
# Redo can win a game too. It lies in the bar, and Rematch must end well short of it.
_REMATCH_WIDTH = 200


class Winner:
    def __init__(
        self, nav: Navigator, interpreter: Interpreter, payments: Payments, rivalries: Rivalries
    ) -> None:
        self._rivalries = rivalries
        self._nav, self._interpreter, self._payments = nav, interpreter, payments
        self._table, self._panels = interpreter.table, ReviewPanels()
        self._money: tuple[Game, bool] | None = None

    def paint(self, pen: Pen, box: Box, open_menu: Action, moving: Moving | None) -> None:
        interpreter = self._interpreter
        game = interpreter.game
        flag = interpreter.presenter.flag(game, interpreter.draft)
        bar, body = bar_with_corner(pen, box, MENU, open_menu)
        self._bar_keys(pen, bar, is_flagged=flag is not None)
        heading, result = body.split_rows(_HEADING, FILL, gap=theme.PAD)
        pen.fill(
            Box(box.x, bar.bottom, box.w, heading.bottom + theme.TIGHT - bar.bottom), theme.DEEP, 0
        )
        panels: ReviewPanels | None = self._panels
        if moving and moving.change.is_win:
            draw_sparks(pen, heading, moving.done)
            # The review takes a few frames to work out, and the winning tap must not wait for it.
            panels = None
        self._heading(pen, heading.inset(theme.GAP, 0), is_flagged=flag is not None)
        if flag:
            # The review waits until the table has ruled, and the flag has its room.
            room = result if has_a_score_line(game) else draw_plates(pen, result, game)
            self._draw_flag(pen, room, flag)
        else:
            result = self._draw_tally(pen, result, box)
            draw_outcome(pen, result, game, panels, under_the_scores=has_a_score_line(game))

    @property
    def _tally(self) -> tuple[str, ...]:
        with suppress(StoreError):  # The result is shown even if old games cannot be read.
            return self._rivalries.in_words(self._interpreter.game.setup, self._table.tonight)
        return ()

    def _draw_tally(self, pen: Pen, box: Box, screen: Box) -> Box:
        """Say how these sides stand over the years, if they do, and give the room that is left."""
        if not (lines := self._tally):
            return box
        tally, rest = box.moved(y=-theme.PAD).split_rows(theme.NEWS.line, FILL)
        pen.fill(tally._replace(x=screen.x, w=screen.w), theme.DEEP, 0)
        pen.text(tally.inset(theme.GAP, 0), dotted(*lines), theme.BODY, theme.SOFT)
        return rest._replace(h=box.bottom - rest.y)

    def paint_for_correction(self, pen: Pen, box: Box) -> None:
        """The game was already over at the entry that is being corrected, so few keys can apply."""
        game = self._interpreter.game
        result, keys = box.split_rows(FILL, theme.KEY_HEIGHT)
        draw_outcome(pen, result, game, self._panels)
        key_row(pen, keys, second_thoughts(self._interpreter) or overrules(game), self._nav.perform)

    def _bar_keys(self, pen: Pen, bar: Box, *, is_flagged: bool) -> None:
        """Each key has its own place, and Rematch has three others beside it at most."""
        home, settle, rematch, mend, undo = bar.inset(0, theme.TIGHT + 1).split_columns(
            _SMALL_KEY_WIDTH, _SMALL_KEY_WIDTH, _REMATCH_WIDTH, FILL, UNDO_WIDTH
        )
        keys = {
            rematch: self._onward_key(pen, rematch.w)._replace(suggested=not is_flagged),
            undo: undo_key(pen, self._interpreter, undo.w),
        }
        if not is_flagged:  # A flag has two keys of its own.
            if self._is_for_money():
                book = settling(self._table, self._table.evening)
                keys[settle] = Key("Settle up", book, rare=True)
            if doubt := self._doubt_key():
                keys[mend] = doubt
            if len(keys) <= _MOST_OTHER_KEYS:
                keys[home] = Key("Home", self._nav.to_home, rare=True)
        for cell, key in keys.items():
            draw_key(pen, cell, key, self._nav.perform)

    def _doubt_key(self) -> Key | None:
        """A win by cards may rest on a slip with one of them. Other claims are in the menu."""
        doubts = tuple(second_thoughts(self._interpreter, with_claims=False))
        is_quiet = not any(key.suggested for key in doubts)
        if doubts[1:]:
            return Key("Put a card right", Question("What happened?", doubts), rare=is_quiet)
        return doubts[0]._replace(suggested=False, rare=is_quiet) if doubts else None

    def _onward_key(self, pen: Pen, width: float) -> Key:
        table = self._table
        if event := table.game.setup.info.event:
            return Key("Back to the night", partial(to_the_night, self._nav, event))
        following = table.next_setup()
        if table.match.winner is not None:
            again = "New match"
        else:
            again = "Next game" if following.info.first_to else "Rematch"
        if table.is_short_of_players:
            return Key(again, change_of_players(table), "fill the empty seats")
        first = f"{following.seating[following.dealer]} deals first"
        note = pen.shortened(first, theme.NOTE, width - 2 * theme.GAP)
        return Key(again, self._interpreter.rematch, note)

    def _is_for_money(self) -> bool:
        """Whether this game had a stake, or an earlier one of its evening left money to pay."""
        game = self._interpreter.game
        if game.setup.info.stake:
            return True
        if self._money is None or self._money[0] is not game:
            self._money = game, False
            with suppress(StoreError):  # The result is shown even if the money cannot be read.
                self._money = game, not self._payments.is_square(self._table.evening)
        return self._money[1]

    def _heading(self, pen: Pen, box: Box, *, is_flagged: bool) -> None:
        game = self._interpreter.game
        title, under = box.split_rows(Share(5), Share(3), gap=0)
        if has_a_score_line(game):
            title = draw_score_line(pen, title, game)
        colour = theme.SOFT if game.state.winner is None else theme.GOLD
        pen.text(title, title_of(game, self._table.match), theme.BANNER, colour)
        if notice := self._nav.notice:
            pen.text(under, notice, theme.KEY_LABEL, self._nav.notice_colour, lines=2)
            return
        parts = story_of(game, match := self._table.match)
        if not (is_flagged or game.setup.info.first_to) and match.words in parts and self._tally:
            parts[parts.index(match.words)] = f"Tonight: {match.words}"
        if not is_flagged and why_it_was_won(game.state):
            parts.remove(game.state.call)  # It has a line of its own, over the review.
        if self._interpreter.last_came_from_a_phone:
            parts.insert(0, FROM_A_PHONE)
        pen.text(under, _as_many_as_fit(pen, parts, under.w), _STORY)

    def _draw_flag(self, pen: Pen, box: Box, flag: Question) -> None:
        pen.fill(box, theme.PANEL)
        title, reason, foot = box.inset(theme.PAD).split_rows(
            theme.NEWS.line, FILL, theme.TALL_KEY, gap=theme.TIGHT
        )
        fits = pen.fits(flag.title, theme.NEWS, title.w)
        pen.centred(title, flag.title, theme.NEWS if fits else theme.KEY_LABEL, theme.ALERT)
        pen.centred(reason, flag.note, _STORY, lines=int(reason.h // theme.NEWS.line))
        *mends, let_go = flag.keys
        if mends[1:]:
            mends = [Key("Put it right", flag, suggested=True)]
        even_row(pen, foot, [*mends, let_go], self._nav.perform)


def _as_many_as_fit(pen: Pen, parts: list[str], width: float) -> str:
    stories = (dotted(*parts[:count]) for count in range(len(parts), 0, -1))
    return pen.first_that_fits(stories, theme.BODY, width)
