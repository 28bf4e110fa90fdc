"""The pad on which the host gives one table's result. It is saved as soon as it is whole."""

from collections.abc import Callable
from functools import partial

from companion.base.errors import Refused
from companion.evening.nights import results
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.results import Saving
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action, Align
from ui.paint.theme import Colour, TextStyle
from ui.widgets.keys import Perform, ask_for_a_number, draw_figures, draw_key, key_face

_HEAD_HEIGHT = 2 * theme.TARGET + theme.TIGHT
_TABLE_WIDTH = 72
_SCORE_WIDTH = 52
_COLUMNS, _ROWS = 5, 4
_DARK = theme.QUIET._replace(face=theme.DEEP)  # A side's colour is too faint on a plain key.
_SIDE = theme.KEY_LABEL.at(22)


class Pad:
    def __init__(
        self, progress: Progress, sitting: Sitting, saving: Saving, perform: Perform
    ) -> None:
        self.sitting, self.setup = sitting, progress.full_length(sitting)
        self._saving, self._perform = saving, perform

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    @property
    def so_far(self) -> object:
        """A bounce of one tap must not be taken for the next."""
        return None

    @property
    def is_half_entered(self) -> bool:
        return False

    @property
    def is_correcting(self) -> bool:
        """Whether its next score goes with the one that it has just saved."""
        return False

    def after_saving(self, fresh: Callable[[], "Pad"]) -> "Pad | None":
        """The pad that stays open, if any. `fresh` makes one for the result as it now is."""
        return None

    def draw(self, pen: Pen, box: Box, more: Action) -> None:
        """`more` offers whatever else can be done with the table."""
        raise NotImplementedError

    def _head(self, pen: Pen, box: Box, more: Action) -> tuple[list[Box], Box]:
        """Draw the table's key, and give a row beside it for each side, and the room below."""
        head, body = box.split_rows(_HEAD_HEIGHT, FILL, gap=theme.TIGHT + theme.HAIR)
        number, sides = head.split_columns(_TABLE_WIDTH, FILL, gap=theme.TIGHT)
        self._table(pen, number, more)
        return sides.rows(2, theme.TIGHT), body

    def _table(self, pen: Pen, box: Box, more: Action) -> None:
        key_face(pen, box, theme.QUIET)
        pen.target(box, "This table", more, theme.KEY_RADIUS)
        inside = box.middle(h=2 * theme.NOTE.line + theme.TITLE.line)
        word, number, hint = inside.split_rows(theme.NOTE.line, FILL, theme.NOTE.line, gap=0)
        pen.centred(word, "Table", theme.NOTE, theme.SOFT)
        pen.centred(number, str(self.sitting.table), theme.TITLE)
        pen.centred(hint, "more…", theme.NOTE, theme.SOFT)

    def _side(self, pen: Pen, box: Box, side: int, key: Key) -> None:
        """The side whose number comes next is ivory. The key's note is its score."""
        tone = theme.CHOSEN if key.on else _DARK
        key_face(pen, box, tone)
        assert key.effect
        pen.target(box, key.label, partial(self._perform, key.effect), theme.KEY_RADIUS)
        name, score = box.inset(theme.GAP, theme.HAIR).split_columns(FILL, _SCORE_WIDTH)
        colour = tone.label if key.on else theme.SIDES[side]
        _draw_names(pen, name, self.sitting.sides[side], _SIDE, colour, "left")
        pen.text(score, key.note, theme.FIGURE, tone.label, align="right")


def _draw_names(
    pen: Pen, box: Box, side: str, style: TextStyle, colour: Colour, align: Align
) -> None:
    """Partners who need two lines have one each, so that no name is broken."""
    first, _, partner = side.rpartition(" & ")
    if not first or pen.measure(side, style) <= box.w:
        pen.text(box, side, style, colour, align=align, lines=2)
        return
    rows = box.middle(h=min(box.h, 2 * style.line)).rows(2, 0)
    for row, words in zip(rows, (f"{first} &", partner), strict=True):
        pen.text(row, words, style.at(min(style.size, row.h // 5 * 4)), colour, align=align)


class BothScoresPad(Pad):
    """One tap for each side's points. Each side of a correction is saved as it is tapped."""

    def __init__(
        self, progress: Progress, sitting: Sitting, saving: Saving, perform: Perform
    ) -> None:
        super().__init__(progress, sitting, saving, perform)
        self._form = results.BothScores(progress.night.format, self.setup)
        self._next, self._page = 0, 0
        self._corrected: int | None = None  # This side's points have been put right, and saved.
        self._goes_on = False

    def after_saving(self, fresh: Callable[[], Pad]) -> Pad | None:
        """The other side may need correcting too, and its points must not go to the next table."""
        if not (self._goes_on and isinstance(pad := fresh(), BothScoresPad)):
            return None
        pad._corrected, pad._next = self._next, 1 - self._next
        return pad

    @property
    def is_correcting(self) -> bool:
        return self._corrected is not None

    @property
    def prompt(self) -> str:
        if not self.sitting.result:
            return "Tap each side's points"
        if self.is_half_entered:
            return "Now tap the other side's points"
        if self.is_correcting:
            return "Saved. Correct the other side, or tap a table"
        return "Tap a side, then its right points"

    @property
    def so_far(self) -> object:
        return self._next, self._page

    @property
    def is_half_entered(self) -> bool:
        return bool(self._form.chosen)

    def draw(self, pen: Pen, box: Box, more: Action) -> None:
        rows, body = self._head(pen, box, more)
        shown = self._form.chosen if self.is_half_entered else dict(enumerate(self.sitting.result))
        for side, row in enumerate(rows):
            is_next, name = side == self._next, self.sitting.sides[side]
            score = str(shown.get(side, "?" if is_next else ""))
            self._side(pen, row, side, Key(name, partial(self._turn_to, side), score, on=is_next))
        possible = self._form.possible
        keys = [Key(str(score), partial(self._choose, score)) for score in possible]
        *cells, last = body.grid(_COLUMNS, _ROWS, theme.TIGHT)
        first = self._page * len(cells)
        for cell, key, points in zip(cells, keys[first:], possible[first:], strict=False):
            # A dim key still answers a tap, with the reason.
            tone = theme.IDLE if self._form.clash(self._next, points) else None
            draw_key(pen, cell, key, self._perform, tone=tone)
        if higher := keys[first + len(cells) :]:
            turn = Key(f"{higher[0].label}+", partial(setattr, self, "_page", self._page + 1))
            draw_key(pen, last, turn._replace(rare=True), self._perform)
        elif self._page:
            turn = Key("Lower", partial(setattr, self, "_page", 0), rare=True)
            draw_key(pen, last, turn, self._perform)
        ask_for_a_number(pen, keys, self._perform)

    def _turn_to(self, side: int) -> None:
        self._form.chosen.pop(side, None)
        self._next = side

    def _choose(self, score: int) -> None:
        form, result = self._form, self.sitting.result
        self._page, self._goes_on = 0, False
        scores = tuple(score if side == self._next else old for side, old in enumerate(result))
        if result and not form.chosen and not results.why_impossible(self.setup, scores):
            # The other side's points may well be right, and then the host will tap no more.
            self._goes_on = self._corrected in (None, self._next)
            self._perform(self._saving(scores))
            return
        form.choose(self._next, score)
        if len(form.chosen) < 2:
            self._next = 1 - self._next
        else:
            whole = form.save_key(self.sitting.sides, self._saving).effect
            del form.chosen[self._next]  # If a question is answered No, this is asked for again.
            assert whole
            self._perform(whole)


class LosersScorePad(Pad):
    """The winner's score is the target, so only the loser's is typed."""

    _winner: int | None = None
    _text = ""

    @property
    def prompt(self) -> str:
        return "Tap who won" if self._winner is None else "Type the loser's score"

    @property
    def so_far(self) -> object:
        return self._winner

    @property
    def is_half_entered(self) -> bool:
        return self._winner is not None

    def draw(self, pen: Pen, box: Box, more: Action) -> None:
        rows, body = self._head(pen, box, more)
        for side, row in enumerate(rows):
            won = partial(self._say_who_won, side)
            is_typed = self._winner == 1 - side
            key = Key(f"{self.sitting.sides[side]} won", won, self._score_of(side), on=is_typed)
            self._side(pen, row, side, key)
        # A score that is so low that it could have another figure needs this.
        done = Key("Done", partial(self.typed, "\n"), rare=True) if self._text else None
        draw_figures(
            pen, body, lambda key: partial(self.typed, key), done, self._perform, theme.TIGHT
        )
        pen.asked = pen.asked._replace(numbers=(), keypad=self.typed)

    def _score_of(self, side: int) -> str:
        if self._winner is None:
            return str(self.sitting.result[side]) if self.sitting.result else "won?"
        return str(self.setup.target) if side == self._winner else self._text or "?"

    def _say_who_won(self, side: int) -> None:
        self._winner = side

    def typed(self, text: str) -> None:
        if text == "\b":
            self._text = self._text[:-1]
        elif text == "\n":
            if self._text:
                self._save(self._text)
        elif not text.isdecimal():
            raise Refused("A score is a whole number")
        elif self._winner is None:
            raise Refused("Tap who won first")
        elif int((typed := self._text + text) + "0") < self.setup.target:
            self._text = str(int(typed))
        else:
            self._save(typed)

    def _save(self, text: str) -> None:
        self._text = ""
        if fault := results.why_not_the_losers(self.setup, int(text)):
            raise Refused(fault)
        assert self._winner is not None
        self._perform(
            results.saving_the_losers(
                self.setup, self.sitting.sides, self._winner, int(text), self._saving
            )
        )


class WinnersPad(Pad):
    """At a drive, a result is one tap."""

    @property
    def prompt(self) -> str:
        return "Tap the winners"

    def draw(self, pen: Pen, box: Box, more: Action) -> None:
        sitting = self.sitting
        number, sides = box.split_columns(_TABLE_WIDTH, FILL, gap=theme.TIGHT)
        self._table(pen, number, more)
        for side, row in enumerate(sides.rows(len(sitting.sides))):
            name, has_won = sitting.sides[side], sitting.result == sitting.won_by(side)
            tone = theme.CHOSEN if has_won else _DARK
            key_face(pen, row, tone)
            saving = partial(self._perform, self._saving(sitting.won_by(side)))
            pen.target(row, f"{name} won", saving, theme.KEY_RADIUS)
            words, won = row.inset(theme.GAP).split_rows(FILL, theme.NOTE.line, gap=0)
            colour = tone.label if has_won else theme.SIDES[side]
            _draw_names(pen, words, name, theme.NAME, colour, "centre")
            pen.centred(won, "won" if has_won else "tap if they won", theme.NOTE, tone.note)


def pad_for(progress: Progress, sitting: Sitting, saving: Saving, perform: Perform) -> Pad:
    if sitting.is_of_a_drive:
        return WinnersPad(progress, sitting, saving, perform)
    kind = LosersScorePad if sitting.setup.kind.stops_at_target else BothScoresPad
    return kind(progress, sitting, saving, perform)
