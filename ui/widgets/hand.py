"""A Cribbage hand laid out with its call, which a tap steps through."""

from functools import partial

from companion.base.wording import capital
from companion.present.view import CountedHand, Phrase
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.cards import SHAPE, draw_card

_STARTER_GAP = 16
_LINE_HEIGHT = 48
_FIGURE_WIDTH = 48


class CallStepper:
    """Remembers which phrase of a call is being pointed out, if any is."""

    def __init__(self) -> None:
        self._hand: CountedHand | None = None
        self._step = 0  # The phrases count from 1, and 0 shows the whole call.

    def phrase(self, hand: CountedHand) -> Phrase | None:
        if hand != self._hand:
            self._hand, self._step = hand, 0
        return self._phrases(hand)[self._step]

    def step(self, hand: CountedHand) -> None:
        self._step = (self._step + 1) % len(self._phrases(hand))

    @staticmethod
    def _phrases(hand: CountedHand) -> list[Phrase | None]:
        return [None, *(phrase for line in hand.lines for phrase in line.phrases)]


def hand_cells(box: Box, size: int) -> list[Box]:
    """The places for this many cards, from the left. The last is set apart for the starter."""
    w = min(box.h * SHAPE, (box.w - _STARTER_GAP) / size - theme.GAP)
    *hand, starter = box.middle(h=w / SHAPE).split_columns(*[w] * size)
    return [*hand, starter.moved(x=_STARTER_GAP)]


def draw_counted_cards(pen: Pen, box: Box, hand: CountedHand, stepper: CallStepper) -> list[Box]:
    """Draw the cards with their total beside them, and give the place of each card."""
    phrase = stepper.phrase(hand)
    cards, caption = box.inset(theme.RING, 0).split_rows(FILL, theme.LABEL.line, gap=0)
    total_width = pen.measure("00", theme.SCORE)
    cards, total = cards.moved(y=theme.HAIR).split_columns(FILL, total_width)
    cells = hand_cells(cards, len(hand.cards))
    for cell, card in zip(cells, hand.cards, strict=True):
        draw_card(pen, cell, card, ruled_on=phrase is not None and card in phrase.cards)
    under = caption._replace(x=cells[-1].x, w=cells[-1].w, y=cells[-1].bottom + theme.TIGHT)
    pen.centred(under, "Starter", theme.LABEL, theme.SOFT)
    pen.centred(
        total.joined(cells[-1].moved(x=cells[-1].w + theme.GAP)), str(hand.total), theme.SCORE
    )
    return cells


def draw_call(pen: Pen, box: Box, hand: CountedHand, stepper: CallStepper) -> None:
    phrase, count = stepper.phrase(hand), max(1, len(hand.lines))
    rows = box._replace(h=min(box.h, count * (_LINE_HEIGHT + theme.TIGHT))).rows(count, theme.TIGHT)
    if not hand.lines:
        pen.fill(rows[0], theme.PANEL, theme.KEY_RADIUS)
        pen.text(rows[0].inset(theme.PAD, 0), "No score", theme.NEWS)
        return
    pen.target(box, "The call", partial(stepper.step, hand), 0)
    before = 0
    for row, line in zip(rows, hand.lines, strict=True):
        pen.fill(row, theme.PANEL, theme.KEY_RADIUS)
        pointed_out = phrase if phrase in line.phrases else None
        if pointed_out:
            pen.outline(row, theme.GOLD, theme.KEY_RADIUS)
        words, points, so_far = row.inset(theme.PAD, 0).split_columns(
            FILL, _FIGURE_WIDTH, _FIGURE_WIDTH, gap=theme.HAIR
        )
        said = capital(pointed_out.words) if pointed_out else line.words
        # The figures are the whole line's, so they would mislead beside only a part of it.
        is_whole = pointed_out is None or len(line.phrases) == 1
        added = f"+{line.so_far - before}"
        pen.text(points, added if is_whole else "", theme.BODY, theme.SOFT, align="right")
        pen.text(words, said, theme.BODY.at(theme.NEWS_TEXT)._replace(bold=bool(pointed_out)))
        pen.text(so_far, str(line.so_far) if is_whole else "", theme.FIGURE, align="right")
        before = line.so_far
