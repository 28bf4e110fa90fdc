"""A game's log, newest first. Any entry can be changed, removed, or have one put in before it."""

from collections.abc import Sequence
from functools import partial

from companion.base.seating import Seating
from companion.engine.entries import Play
from companion.engine.game import Game
from companion.engine.log import Log, remove
from companion.games import plugin_of
from companion.present.view import Key, Question
from companion.present.words import LogRow, log_rows
from companion.table.correction import Revisit, once_checked
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common.keys import UNDO_WIDTH, undo_key
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import draw_card, missed_card
from ui.widgets.lists import Pager, empty_state
from ui.widgets.plot import side_names

_HEADING, _ROW = 28, theme.TARGET
_PART_WIDTH = 68
_CARD_WIDTH, _CARDS_A_ROW = theme.TARGET, 13
# A player's column of scores, a team's, and all of them together are at most this wide.
_SCORE_WIDTH, _TEAM_WIDTH, _SCORES_WIDTH = 56, 80, 288

# A page is a list of rows, with the title of a deal above the first of that deal's.
_Page = list[str | LogRow]


class LogScreen(Screen):
    def __init__(self, nav: Navigator, interpreter: Interpreter, past: Game | None) -> None:
        """The table's own game, or a past one that is only looked at."""
        super().__init__(nav)
        self._interpreter, self._past = interpreter, past
        self.shows_the_game = past is None
        self._pager = Pager()
        self._pages: tuple[Log, float, list[_Page]] | None = None

    def paint(self, pen: Pen, box: Box) -> None:
        interpreter, game = self._interpreter, self._past or self._interpreter.game
        if self._past:
            body = self.bar(pen, box, "The log", "Newest first")
        else:
            keys = [
                Key(
                    "Redo",
                    interpreter.redo if game.log.undone else None,
                    why_not="There is nothing to redo",
                ),
                undo_key(pen, interpreter, UNDO_WIDTH),
            ]
            body = self.bar(pen, box, "The log", "Newest first. Tap an entry to put it right", keys)
        if not game.entries:
            empty_state(
                pen,
                body,
                "Nothing entered yet",
                "Every trick, card and count will be listed here, deal by deal.",
            )
            return
        if self._pages is None or self._pages[:2] != (game.log, body.h):
            self._pages = game.log, body.h, _pages(game, body.h)
        (page,), body = self._pager.beside(pen, body, self._pages[2], 1)
        heights = [_HEADING if isinstance(line, str) else _ROW for line in page]
        part = None
        with pen.naming(game.setup.seating.names, game.setup.seating.colours):
            for cell, line in zip(body.split_rows(*heights, gap=theme.TIGHT), page, strict=True):
                if isinstance(line, str):
                    _heading(pen, cell, line, game.setup.seating)
                    part = None
                else:
                    self._row(pen, cell, game, line, starts_part=line.part != part)
                    part = line.part

    def _row(self, pen: Pen, box: Box, game: Game, row: LogRow, *, starts_part: bool) -> None:
        first, last = row.places[0], row.places[-1]
        part, entry, scores = _columns(box, game.setup.seating)
        if starts_part:
            pen.text(part, row.part, theme.LABEL, theme.SOFT)
        pen.fill(entry.joined(scores), theme.PANEL, theme.KEY_RADIUS)
        if isinstance(game.entries[first], Play):
            if len(row.places) * _CARD_WIDTH > entry.w:
                # At a big table a whole trick is so wide that it covers the score columns.
                self._cards(pen, entry.joined(scores), game, row.places)
                return
            self._cards(pen, entry, game, row.places)
        else:
            self._can_correct(pen, entry.joined(scores), game, first)
            words, call = entry.inset(theme.PAD, theme.HAIR), game.states[last + 1].call
            if call:
                words, under = words.split_rows(FILL, theme.NOTE.line, gap=0)
                pen.text(under, call, theme.NOTE, theme.SOFT)
            pen.text(words, game.tell(first), theme.STRONG)
        before, after = game.states[first].scores, game.states[last + 1].scores
        for side, cell in enumerate(scores.columns(len(after), 0)):
            moved = after[side] != before[side]
            style, colour = (theme.KEY_LABEL, pen.side(side)) if moved else (theme.NOTE, theme.SOFT)
            pen.centred(cell, str(after[side]), style, colour)

    def _cards(self, pen: Pen, box: Box, game: Game, places: Sequence[int]) -> None:
        """Each card over its player's name, and then any call that fits. The winner's is edged."""
        seating, after = game.setup.seating, game.before(places[-1] + 1)
        taker = plugin_of(game.setup.kind).presenter.took_trick(after)
        *cells, rest = box.split_columns(*[_CARD_WIDTH] * len(places), FILL, gap=0)
        for cell, at in zip(cells, places, strict=True):
            play = game.entries[at]
            assert isinstance(play, Play)
            seat = game.player_at(at)
            face, name = cell.inset(1, theme.HAIR + 1).split_rows(
                FILL, theme.NOTE.smallest.line - 1, gap=0
            )
            if play.card:
                won = taker is not None and seat == taker
                draw_card(pen, face.inset(theme.HAIR) if won else face, play.card, ruled_on=won)
            else:
                missed_card(pen, face)
            if seat is not None:
                pen.centred(name, seating[seat], theme.NOTE.smallest, pen.side(seating.side(seat)))
            self._can_correct(pen, cell, game, at)
        rest = rest.inset(theme.GAP, 0)
        calls = after.state.call, "" if taker is None else f"{seating[taker]} took it"
        fitting = (call for call in calls if pen.fits(call, theme.NOTE, rest.w * 3 / 2))
        pen.text(rest, next(fitting, ""), theme.NOTE, theme.SOFT, lines=2)

    def _can_correct(self, pen: Pen, box: Box, game: Game, at: int) -> None:
        action = None if self._past else partial(self._offer, at)
        pen.target(box, f"{at + 1}. {game.tell(at)}", action, theme.KEY_RADIUS)

    def _offer(self, at: int) -> None:
        game = self._interpreter.game
        keys = (
            Key("Change it", partial(self._revisit, Revisit(at, instead=True))),
            Key("Insert before it", partial(self._revisit, Revisit(at, instead=False))),
            Key("Remove it", once_checked(remove(at), game)),
            *self._interpreter.presenter.amendments(game, at),
        )
        note = "The rest of the game is replayed from there."
        self.nav.ask(Question(game.tell(at), keys, note))

    def _revisit(self, revisit: Revisit) -> None:
        self.nav.to_game()
        self._interpreter.go_back(revisit)


def _pages(game: Game, height: float) -> list[_Page]:
    pages: list[_Page] = []
    room, deal = 0.0, None
    for row in reversed(log_rows(game, plugin_of(game.setup.kind).presenter, _CARDS_A_ROW)):
        heading = _HEADING + theme.TIGHT if row.deal != deal else 0
        if room < _ROW + heading:
            pages.append([])
            room, deal = height, None
        if row.deal != deal:
            pages[-1].append(deal := row.deal)
            room -= _HEADING + theme.TIGHT
        pages[-1].append(row)
        room -= _ROW + theme.TIGHT
    return pages


def _columns(row: Box, seating: Seating) -> list[Box]:
    scores = seating.sides * (_TEAM_WIDTH if seating.in_teams else _SCORE_WIDTH)
    return row.split_columns(_PART_WIDTH, FILL, min(_SCORES_WIDTH, scores), gap=theme.HAIR)


def _heading(pen: Pen, box: Box, title: str, seating: Seating) -> None:
    pen.fill(box, theme.DEEP, theme.GAP)
    part, entry, scores = _columns(box, seating)
    pen.text(part.joined(entry).inset(theme.GAP, 0), title, theme.STRONG)
    cells = [cell.inset(theme.TIGHT / 2, 0) for cell in scores.columns(seating.sides, 0)]
    style = theme.NOTE._replace(bold=True)
    names = side_names(pen, seating, style, cells[0].w)
    for side, (cell, name) in enumerate(zip(cells, names, strict=True)):
        pen.centred(cell, name, style, pen.side(side))
