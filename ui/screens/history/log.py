"""A game's log, newest first. A finished deal is one row, which opens to its entries.

Any entry can be changed, removed, or have one put in before it.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.engine.entries import Play
from companion.engine.game import Game
from companion.engine.log import Log
from companion.engine.state import Setup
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
from ui.widgets.sides import side_names

_HEADING, _ROW = 36, theme.TARGET
_PART_WIDTH = 68
_CARD_WIDTH, _CARDS_A_ROW = theme.TARGET, 13
# A player's column of scores, a team's, and all of them together are at most this wide.
_SCORE_WIDTH, _TEAM_WIDTH, _SCORES_WIDTH = 56, 80, 288

_ARROW, _ARROW_WIDTH = 14, 28

# A line is a heading, a whole deal in brief, or a row of entries. A page begins with a heading.
_Line = str | LogDeal | LogRow


class _Placed(NamedTuple):
    deal: LogDeal
    line: _Line


class LogScreen(Screen):
    def __init__(self, nav: Navigator, interpreter: Interpreter, past: Game | None) -> None:
        """The table's own game, or a past one that is only looked at."""
        super().__init__(nav)
        self._interpreter, self._past = interpreter, past
        self.shows_the_game = past is None
        self._pager = Pager()
        self._anchor = 0  # A page begins at this line, so that the deal last opened is in sight.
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
        lines = self._lines(game)
        (top,), room = self._pager.beside(pen, body, self._tops(lines, body.h), 1)
        page = _page(lines, top, _end_of_page(lines, top, body.h))
        cells = room.split_rows(*map(_height, page), gap=theme.TIGHT)
        part = None
        with pen.naming(game.setup.seating.names, game.setup.seating.colours):
            for cell, line in zip(cells, page, strict=True):
                if isinstance(line, LogRow):
                    self._row(pen, cell, game, line, starts_part=line.part != part)
                elif isinstance(line, LogDeal):
                    self._deal(pen, cell, game, line, partial(self._flip, game, line, top, body.h))
                else:
                    _heading(pen, cell, line, game.setup)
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

    def _flip(self, game: Game, deal: LogDeal, top: int, height: float) -> None:
        """A row opens where it is. To show its entries the others fold, and then the list moves."""
        first = self._lines(game)[top].deal
        is_opening = self._opened[deal.number] = not self._is_open(game, deal)
        lines = self._lines(game)
        if is_opening and _end_of_page(lines, top, height) < _span(lines, deal).stop:
            self._opened = {each.number: each is deal for each in self._deals(game)}
            lines = self._lines(game)
            top, own = _span(lines, first).start, _span(lines, deal)
            while top < own.start and _end_of_page(lines, top, height) < own.stop:
                top += 1
        while top and _end_of_page(lines, top - 1, height) == len(lines):
            top -= 1
        self._anchor = top
        self._pager.page = self._tops(lines, height).index(top)

    def _lines(self, game: Game) -> list[_Placed]:
        lines = []
        for deal in self._deals(game):
            rows = deal.rows[::-1] if self._is_open(game, deal) else ()
            lines += [_Placed(deal, line) for line in (deal if deal.brief else deal.title, *rows)]
        return lines

    def _tops(self, lines: Sequence[_Placed], height: float) -> list[int]:
        """The line at which each page begins. The one before the anchor may run on past it."""
        tops, anchor = [0], self._anchor if self._anchor < len(lines) else 0
        while True:
            end = _end_of_page(lines, tops[-1], height)
            top = min(end, anchor) if tops[-1] < anchor else end
            if top == len(lines):
                return tops
            tops.append(top)

    def _deal(self, pen: Pen, box: Box, game: Game, deal: LogDeal, flip: Action) -> None:
        assert deal.brief
        key_face(pen, box, theme.PLAIN)
        pen.target(box, f"Deal {deal.number}", flip, theme.KEY_RADIUS)
        part, words, scores = _columns(box, game.setup)
        arrow, number = part.split_columns(_ARROW_WIDTH, FILL, gap=0)
        turn = 1 if self._is_open(game, deal) else 0
        pen.sign(arrow.moved(x=theme.HAIR).middle(_ARROW, _ARROW), "❯", theme.SOFT, turn)
        pen.centred(number, str(deal.number), theme.STRONG)
        _two_lines(pen, words, *deal.brief)
        _scores(pen, scores, game, deal.rows[0].places[0], deal.rows[-1].places[-1], on_a_key=True)

    def _row(self, pen: Pen, box: Box, game: Game, row: LogRow, *, starts_part: bool) -> None:
        first, last = row.places[0], row.places[-1]
        part, entry, scores = _columns(box, game.setup)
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
            Key("Remove it", once_checked(self._interpreter.presenter.removal(game, at), game)),
            *self._interpreter.presenter.amendments(game, at),
        )
        note = "The scores after it are worked out again."
        self.nav.ask(Question(game.tell(at), keys, note))

    def _revisit(self, revisit: Revisit) -> None:
        self.nav.to_game()
        self._interpreter.go_back(revisit)


def _height(line: _Line) -> float:
    return _HEADING if isinstance(line, str) else _ROW


def _page(lines: Sequence[_Placed], top: int, end: int) -> list[_Line]:
    (deal, first), page = lines[top], [each.line for each in lines[top:end]]
    if isinstance(first, str):
        return page
    return [deal.title if isinstance(first, LogRow) else "Deal", *page]


def _end_of_page(lines: Sequence[_Placed], top: int, height: float) -> int:
    end = top + 1
    while end < len(lines) and _total_height(_page(lines, top, end + 1)) <= height:
        end += 1
    # A deal's heading stays with its first entry.
    is_parted = end < len(lines) and _starts_entries(lines[end - 1].line, lines[end].line)
    return end - 1 if is_parted and end - 1 > top else end


def _starts_entries(line: _Line, following: _Line) -> bool:
    return isinstance(following, LogRow) and not isinstance(line, LogRow)


def _span(lines: Sequence[_Placed], deal: LogDeal) -> range:
    places = [at for at, each in enumerate(lines) if each.deal is deal]
    return range(places[0], places[-1] + 1)


def _total_height(page: Sequence[_Line]) -> float:
    return sum(_height(line) + theme.TIGHT for line in page) - theme.TIGHT


def _two_lines(pen: Pen, box: Box, words: str, detail: str) -> None:
    box = box.inset(theme.PAD, theme.HAIR)
    if detail:
        box, under = box.split_rows(FILL, theme.NOTE.line, gap=0)
        pen.text(under, detail, theme.NOTE, theme.SOFT)
    if detail or pen.fits(pen.shortened(words, theme.STRONG, box.w), theme.STRONG, box.w):
        pen.text(box, words, theme.STRONG)
    else:
        pen.text(box, words, theme.KEY_LABEL, lines=2)


def _scores(
    pen: Pen, box: Box, game: Game, first: int, last: int, *, on_a_key: bool = False
) -> None:
    """The scores after these entries. Those that they moved stand out."""
    before, after = game.states[first].scores, game.states[last + 1].known_scores
    if on_a_key:
        # The sides' colours would be faint on a key's face.
        pen.fill(box.inset(theme.HAIR), theme.PANEL, theme.GAP)
    for side, cell in enumerate(box.columns(len(after), 0)):
        moved = after[side] != before[side]
        style, colour = (theme.KEY_LABEL, pen.side(side)) if moved else (theme.NOTE, theme.SOFT)
        pen.centred(cell, str(after[side]), style, colour)


def _columns(row: Box, setup: Setup) -> list[Box]:
    """With no cards there are no parts of a deal to name, and the scores may be long."""
    seating = setup.seating
    has_room = seating.in_teams or seating.sides * _TEAM_WIDTH <= _SCORES_WIDTH
    scores = seating.sides * (_TEAM_WIDTH if has_room else _SCORE_WIDTH)
    part, most = (_PART_WIDTH, _SCORES_WIDTH) if setup.kind.takes_cards else (theme.GAP, scores)
    return row.split_columns(part, FILL, min(most, scores), gap=theme.HAIR)


def _heading(pen: Pen, box: Box, title: str, setup: Setup) -> None:
    seating = setup.seating
    pen.fill(box, theme.DEEP, theme.GAP)
    part, entry, scores = _columns(box, setup)
    pen.text(part.joined(entry).inset(theme.GAP, 0), title, theme.STRONG)
    cells = [cell.inset(theme.TIGHT / 2, 0) for cell in scores.columns(seating.sides, 0)]
    style = theme.NOTE._replace(bold=True)
    is_in_pairs = len(seating) == 2 * seating.sides
    names = side_names(pen, seating, style, cells[0].w, stacked=is_in_pairs)
    for side, (cell, name) in enumerate(zip(cells, names, strict=True)):
        pen.centred(cell, name, style, pen.side(side), lines=name.count("\n") + 1)
