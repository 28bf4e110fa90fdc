"""The game in progress. This draws what every game has, and each game lays out its own table."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from companion.base.cards import Card
from companion.base.wording import sentences
from companion.engine.state import State
from companion.games import chances_of
from companion.present.overrules import ABANDON, overrules
from companion.present.review.timeline import favourites
from companion.present.view import Key, News, Question, Ruling, unsuggested
from companion.store.tables.payments import Payments
from companion.store.tables.rivalries import Rivalries
from companion.store.tables.settings import SettingsStore
from companion.table import captions
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from hw.events import Control, Press
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import CardsAsked
from ui.paint.theme import Colour
from ui.screens.common.keys import UNDO_WIDTH, to_the_night, undo_key
from ui.screens.play.layouts import Context, layout_of
from ui.screens.play.menu import game_menu
from ui.screens.play.scoreboard import draw_scoreboard
from ui.screens.play.status import StatusLine
from ui.shell.motion import Motion, Moving
from ui.shell.screen import Navigator, Screen
from ui.widgets.bar import MENU, bar_keys, bar_with_corner, headline
from ui.widgets.hand import CallStepper, draw_count
from ui.widgets.keys import ask_for_a_count, draw_key, key_row
from ui.widgets.plates import Plate, draw_plate

if TYPE_CHECKING:
    from ui.screens.play.winner import Winner

_SCORES_WIDTH = 230

_SMALL_KEY_WIDTH = 62
_NEWS_WIDTH = 450  # This is left in the bar beside all of its keys.


def draw_ruling(
    context: Context, pen: Pen, box: Box, ruling: Ruling, state: State[Any], stepper: CallStepper
) -> None:
    count, keys = box.split_rows(FILL, theme.KEY_HEIGHT, gap=theme.TIGHT + theme.HAIR)
    moved = context.moving.done if context.moving else None
    scores = draw_count(pen, count, ruling.hand, stepper, aside=_SCORES_WIDTH, moved=moved).aside
    names = tuple(map(state.seating.team, range(state.seating.sides)))
    for side, (cell, turn) in enumerate(context.score_cells(scores)):
        with pen.turned(cell, turn) as inside:
            draw_plate(pen, inside, Plate(names[side], side, state.scores[side], neighbours=names))
    key_row(pen, keys, ruling.keys, context.perform)
    if ruling.counts:
        ask_for_a_count(pen, ruling.counts, context.perform)
        pen.ask_for_cards(
            CardsAsked(context.pick, context.setup.deck, chosen=ruling.hand.cards[-1:])
        )
        how = "For the next hand, type its count or its cards, and then Enter"
        pen.asked = pen.asked._replace(how=how)


def _on_one_line(pen: Pen, news: News) -> str:
    """The news and its reason, to go under a question. It is empty if they need the whole bar."""
    told = sentences(news)
    fits = pen.fits(pen.shortened(told, theme.BODY, _NEWS_WIDTH), theme.BODY, _NEWS_WIDTH)
    return told if fits else ""


class GameScreen(Screen):
    shows_the_game = True

    def __init__(
        self,
        nav: Navigator,
        interpreter: Interpreter,
        table: Table,
        settings: SettingsStore,
        payments: Payments,
        rivalries: Rivalries,
        devices: Devices,
        status: StatusLine,
        motion: Motion,
    ) -> None:
        super().__init__(nav)
        self._interpreter, self._table, self._settings = interpreter, table, settings
        self._devices, self._status, self._motion = devices, status, motion
        self._payments, self._rivalries, self._stepper = payments, rivalries, CallStepper()
        self._wants_scoreboard = False

    def paint(self, pen: Pen, box: Box) -> None:
        interpreter, game = self._interpreter, self._interpreter.game
        moving = self._motion.of(game)
        context = self._context(moving)
        if self._shows_scoreboard:
            news = captions.with_its_source(interpreter, captions.news(interpreter))
            aside = captions.remark(interpreter).words or next(iter(self._chances()), "")
            draw_scoreboard(context, pen, box, interpreter.view, news, self.nav.notice, aside)
            pen.target(box, "Leave the scoreboard", partial(self._show_scoreboard, False), 0)
            return
        with self._status.under(pen, box, self._chances()) as room:
            self._paint_the_game(context, pen, room)

    def _paint_the_game(self, context: Context, pen: Pen, box: Box) -> None:
        interpreter, game, moving = self._interpreter, self._interpreter.game, context.moving
        if ruling := interpreter.ruling:
            if self._status.to_lay and not game.state.untouched:
                ruling = ruling._replace(keys=unsuggested(ruling.keys))
            body = self._bar(pen, box, ruling.news, "")
            draw_ruling(context, pen, body, ruling, game.state, self._stepper)
        elif game.state.over and interpreter.revisit:
            body = self._bar(pen, box, News(""), "")
            self._winner.paint_for_correction(pen, body)
        elif game.state.over:
            self._winner.paint(pen, box, self.corner, moving)
        else:
            view = interpreter.view
            if interpreter.revisit:
                # The usual next tap may well be the very one that was wrong.
                view = view.with_nothing_suggested()
            elif self._status.to_lay and not view.flag:
                view = view.with_nothing_suggested()  # A card is wanted, and not a tap.
            if view.flag:
                body = self._bar(pen, box, self._flag_news(view.flag), "", theme.ALERT)
                pen.fill(box._replace(y=box.y + theme.BAR, h=theme.RING), theme.ALERT, 0)
            else:
                prompt = sentences((view.prompt, view.hint))
                if game.state.untouched and not interpreter.draft.by_cards:
                    prompt = self._status.to_lay or prompt
                remark, is_a_doubt = captions.remark(interpreter)
                colour = theme.ALERT if is_a_doubt else theme.SOFT
                news = captions.news(interpreter)
                if view.asking and not remark and (told := _on_one_line(pen, news)):
                    news, prompt = News(view.asking.what, told), view.asking.why
                body = self._bar(pen, box, news, prompt, colour, remark)
            layout_of(game.setup.kind).paint(context, pen, body, view)

    @cached_property
    def _winner(self) -> Winner:
        # The app need not wait for the review to load before it shows a game in progress.
        from ui.screens.play.winner import Winner

        return Winner(self.nav, self._interpreter, self._payments, self._rivalries)

    def _chances(self) -> list[str]:
        """Ways to give the chances, longest first. There are none until the table turns them on."""
        state = self._interpreter.game.state
        if state.over or not self._settings.now.chances_in_play:
            return []
        chances = chances_of(state)
        return [favourites(state.seating, chances, named) for named in (3, 1)] if chances else []

    def _flag_news(self, flag: Question) -> News:
        """A new flag has the whole bar. Once play goes on past it, it has only the second line."""
        interpreter = self._interpreter
        before, now = interpreter.game.states[-2:]
        if len(now.flags) > len(before.flags):
            return News(flag.title, flag.note)
        is_proved = interpreter.presenter.is_proved(interpreter.game, interpreter.draft)
        return News(
            captions.news(interpreter).what, flag.note if is_proved else f"Doubt: {flag.note}"
        )

    def _bar(
        self,
        pen: Pen,
        box: Box,
        news: News,
        prompt: str,
        colour: Colour = theme.SOFT,
        remark: str = "",
    ) -> Box:
        """The top bar says what just happened and, under that, what is next."""
        interpreter, perform = self._interpreter, self.nav.perform
        words, body = bar_with_corner(pen, box, MENU, self.corner)
        if revisit := interpreter.revisit:
            words = bar_keys(pen, words, [Key("Cancel", interpreter.undo, on=True)], perform)
            news, prompt = revisit.news(self._table.game), ""
            pen.outline(box, theme.ALERT, theme.TIGHT, theme.RING - 1)
        else:
            words, news = self._bar_keys(pen, words), captions.with_its_source(interpreter, news)
        # The prompt is the first to be left out. A ring shows whose turn it is in any case.
        choices = (news.why, remark, prompt), (news.why, remark), (remark, prompt), (remark,)
        wanted = choices if remark else choices[:2]
        lines = [line for parts in wanted if (line := sentences(parts))] or [""]
        detail = pen.first_that_fits(lines, theme.BODY, words.w) or lines[-1]
        headline(pen, words, news.what, detail, self.nav.notice, colour, self.nav.notice_colour)
        return body

    def _bar_keys(self, pen: Pen, bar: Box) -> Box:
        interpreter, perform = self._interpreter, self.nav.perform
        redo = bool(interpreter.game.log.undone)
        scores = self._can_show_scoreboard
        redo_width = _SMALL_KEY_WIDTH if redo else 0
        scores_width = _SMALL_KEY_WIDTH if scores else 0
        words, *cells = bar.split_columns(
            FILL, redo_width, scores_width, UNDO_WIDTH, gap=theme.TIGHT
        )
        redo_cell, scores_cell, undo_cell = (cell.inset(0, theme.TIGHT + 1) for cell in cells)
        draw_key(pen, undo_cell, undo_key(pen, interpreter, undo_cell.w), perform)
        if redo:
            draw_key(pen, redo_cell, Key("Redo", interpreter.redo), perform)
        if scores:
            key = Key("Big scores", partial(self._show_scoreboard, True), rare=True)
            draw_key(pen, scores_cell, key, perform, theme.KEY_LABEL.at(theme.NOTE.size))
        return words

    def corner(self) -> None:
        interpreter = self._interpreter
        interpreter.enter_pending()
        if self._shows_scoreboard:
            self._show_scoreboard(False)
        elif interpreter.revisit:
            game = interpreter.game
            ending = () if game.state.over else (ABANDON,)
            keys = (
                *overrules(game),
                *ending,
                *interpreter.presenter.menu_keys(game, interpreter.draft),
            )
            self.nav.ask(Question("What happened?", keys))
        else:
            self.nav.ask(game_menu(interpreter, self._payments, self.nav))

    # The scoreboard.

    @property
    def _can_show_scoreboard(self) -> bool:
        """It gives way to anything that the players have to see or to rule on."""
        interpreter = self._interpreter
        if interpreter.game.state.over or interpreter.revisit or interpreter.ruling:
            return False
        return interpreter.view.flag is None

    @property
    def _shows_scoreboard(self) -> bool:
        return self._wants_scoreboard and self._can_show_scoreboard

    def _show_scoreboard(self, shown: bool) -> None:
        self._wants_scoreboard = shown

    def pressed(self, press: Press) -> bool:
        interpreter, event = self._interpreter, self._interpreter.game.setup.info.event
        is_done = interpreter.game.state.over and not (interpreter.ruling or interpreter.revisit)
        if event and is_done and press.button is Control.NEXT:
            interpreter.refuse_a_repeat()
            to_the_night(self.nav, event)
            return True
        return self._hardware_was_used()

    def tagged(self, tag: str) -> bool:
        return self._hardware_was_used()

    def scanned(self, card: Card) -> bool:
        return self._hardware_was_used()

    def _hardware_was_used(self) -> bool:
        """Bring up the scoreboard if that is set. The input itself is left for the game."""
        self._wants_scoreboard |= self._settings.now.automatic_scoreboard
        return False

    def live(self) -> object:
        moving = self._motion.of(self._interpreter.game)
        moved = moving.done if moving and not self._shows_scoreboard else None
        return captions.buttons(self._interpreter), moved

    def key_meaning(self) -> object:
        interpreter = self._interpreter
        is_over = interpreter.game.state.over
        phase = None if is_over else interpreter.view.phase
        return is_over, phase, self._shows_scoreboard, interpreter.ruling is not None

    def _context(self, moving: Moving | None) -> Context:
        interpreter = self._interpreter
        scanner = interpreter.scanner
        scanning = scanner.in_use and (scanner.by_camera or self._devices.reader_works)
        return Context(
            interpreter.game.setup,
            self.nav.perform,
            interpreter.pick,
            Key("Pick a card", interpreter.scanner.use_the_screen, rare=True) if scanning else None,
            self._settings.now.lying_flat,
            moving,
        )
