"""A game's log, newest first. A finished deal is one row, which opens to its entries.

Any entry can be changed, removed, or have one put in before it.
"""

from collections.abc import Sequence
from functools import partial

from companion.base.seating import Seating
from companion.engine.entries import Play
from companion.engine.game import Game
from companion.engine.log import Log, remove
from companion.games import plugin_of
from companion.present.view import Key, Question
from companion.present.words import LogDeal, LogRow, log_deals
from companion.table.correction import Revisit, once_checked
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common.keys import UNDO_WIDTH, undo_key
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import draw_card, missed_card
from ui.widgets.keys import key_face
from ui.widgets.lists import Pager, empty_state
from ui.widgets.plot import side_names

_HEADING, _ROW = 28, theme.TARGET
_PART_WIDTH = 68
_CARD_WIDTH, _CARDS_A_ROW = theme.TARGET, 13
# A player's column of scores, a team's, and all of them together are at most this wide.
_SCORE_WIDTH, _TEAM_WIDTH, _SCORES_WIDTH = 56, 80, 288

_ARROW, _ARROW_WIDTH = 14, 28

# A line is a heading, a whole deal in brief, or a row of entries. A page begins with a heading.
_Line = str | LogDeal | LogRow
_Page = list[_Line]


class LogScreen(Screen):
    def __init__(self, nav: Navigator, interpreter: Interpreter, past: Game | None) -> None:
        """The table's own game, or a past one that is only looked at."""
        super().__init__(nav)
        self._interpreter, self._past = interpreter, past
        self.shows_the_game = past is None
        self._pager = Pager()
        self._read: tuple[Log, list[LogDeal]] | None = None
        self._opened: dict[int, bool] = {}  # For each deal that was tapped, whether it is open.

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
            body = self.bar(pen, box, "The log", "Newest first. Tap whatever was wrong", keys)
        if not game.entries:
            empty_state(
                pen,
                body,
                "Nothing entered yet",
                "Every trick, card and count will be listed here, deal by deal.",
            )
            return
        pages = self._pages(game, body.h)
        (page,), room = self._pager.beside(pen, body, pages, 1)
        cells = room.split_rows(*map(_height, page), gap=theme.TIGHT)
        part = None
        with pen.naming(game.setup.seating.names, game.setup.seating.colours):
            for cell, line in zip(cells, page, strict=True):
                if isinstance(line, LogRow):
                    self._row(pen, cell, game, line, starts_part=line.part != part)
                elif isinstance(line, LogDeal):
                    self._deal(pen, cell, game, line, partial(self._flip, game, line, body.h))
                else:
                    _heading(pen, cell, line, game.setup.seating)
                part = line.part if isinstance(line, LogRow) else None

    def _deals(self, game: Game) -> list[LogDeal]:
        """Newest first."""
        if self._read is None or self._read[0] is not game.log:
            deals = log_deals(game, plugin_of(game.setup.kind).presenter, _CARDS_A_ROW)
            self._read = game.log, deals[::-1]
        return self._read[1]

    def _is_open(self, game: Game, deal: LogDeal) -> bool:
        """The deal that was scored last starts open, since a mistake is likeliest to be there."""
        latest = next((each for each in self._deals(game) if each.brief), None)
        return not deal.brief or self._opened.get(deal.number, deal is latest and not self._past)

    def _flip(self, game: Game, deal: LogDeal, height: float) -> None:
        self._opened[deal.number] = not self._is_open(game, deal)
        pages = enumerate(self._pages(game, height))
        self._pager.page = next(n for n, page in pages if any(line is deal for line in page))

    def _pages(self, game: Game, height: float) -> list[_Page]:
        pages: list[_Page] = []

        def has_room(*lines: _Line) -> bool:
            return bool(pages) and _total_height([*pages[-1], *lines]) <= height

        for deal in self._deals(game):
            rows = deal.rows[::-1] if self._is_open(game, deal) else ()
            # Whoever opens a deal must see its entries, so those that fit a page stay together.
            wanted = rows if deal.brief and self._opened.get(deal.number) else rows[:1]
            head = deal if deal.brief else deal.title
            if has_room(head, *wanted):
                pages[-1].append(head)
            else:
                pages.append(["Deal", head] if deal.brief else [head])
            for row in rows:
                if not has_room(row):
                    pages.append([deal.title])
                pages[-1].append(row)
        return pages

    def _deal(self, pen: Pen, box: Box, game: Game, deal: LogDeal, flip: Action) -> None:
        assert deal.brief
        key_face(pen, box, theme.PLAIN)
        pen.target(box, f"Deal {deal.number}", flip, theme.KEY_RADIUS)
        part, words, scores = _columns(box, game.setup.seating)
        arrow, number = part.split_columns(_ARROW_WIDTH, FILL, gap=0)
        turn = 1 if self._is_open(game, deal) else 0
        pen.sign(arrow.moved(x=theme.HAIR).middle(_ARROW, _ARROW), "❯", theme.SOFT, turn)
        pen.centred(number, str(deal.number), theme.STRONG)
        _two_lines(pen, words, *deal.brief)
        _scores(pen, scores, game, deal.rows[0].places[0], deal.rows[-1].places[-1], on_a_key=True)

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
            _two_lines(pen, entry, game.tell(first), game.states[last + 1].call)
        _scores(pen, scores, game, first, last)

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
        note = "The scores after it are worked out again."
        self.nav.ask(Question(game.tell(at), keys, note))

    def _revisit(self, revisit: Revisit) -> None:
        self.nav.to_game()
        self._interpreter.go_back(revisit)


def _height(line: _Line) -> float:
    return _HEADING if isinstance(line, str) else _ROW


def _total_height(page: _Page) -> float:
    return sum(_height(line) + theme.TIGHT for line in page) - theme.TIGHT


def _two_lines(pen: Pen, box: Box, words: str, detail: str) -> None:
    box = box.inset(theme.PAD, theme.HAIR)
    if detail:
        box, under = box.split_rows(FILL, theme.NOTE.line, gap=0)
        pen.text(under, detail, theme.NOTE, theme.SOFT)
    pen.text(box, words, theme.STRONG)


def _scores(
    pen: Pen, box: Box, game: Game, first: int, last: int, *, on_a_key: bool = False
) -> None:
    """The scores after these entries. Those that they moved stand out."""
    before, after = game.states[first].scores, game.states[last + 1].scores
    if on_a_key:
        # The sides' colours would be faint on a key's face.
        pen.fill(box.inset(theme.HAIR), theme.PANEL, theme.GAP)
    for side, cell in enumerate(box.columns(len(after), 0)):
        moved = after[side] != before[side]
        style, colour = (theme.KEY_LABEL, pen.side(side)) if moved else (theme.NOTE, theme.SOFT)
        pen.centred(cell, str(after[side]), style, colour)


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
