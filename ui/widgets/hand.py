"""A Cribbage hand laid out with its call: every score with its cards, and the near misses."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.wording import capital
from companion.present.view import CallLine, CountedHand, Phrase
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.widgets.cards import SHAPE, draw_card
from ui.widgets.moment import draw_fame

_STARTER_GAP = 16
_TALLEST_CARD, _SHORTEST_CARD = 136, 72
_LINE = 50
_SQUEEZE = 0.86  # The lines give way to this share of their height, before the cards do.
_HEADING = 28  # Where a line's cards have no room beside its words, they go this far below.
_NOTE = 28
_REASON = theme.LABEL.at(20)
_FIGURE_WIDTH = 40
_SMALL_CARD, _SMALLEST_CARD, _BETWEEN_SETS = 30, 24, 10
_WORDS = theme.BODY.at(22)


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


class Places(NamedTuple):
    cards: list[Box]
    aside: Box  # This is the room that was left beside the call.


def hand_cells(box: Box, size: int) -> list[Box]:
    """The places for this many cards, from the left. The last is set apart for the starter."""
    w = min(box.h * SHAPE, (box.w - _STARTER_GAP) / size - theme.GAP)
    *hand, starter = box.middle(h=w / SHAPE).split_columns(*[w] * size)
    return [*hand, starter.moved(x=_STARTER_GAP)]


def draw_hand(pen: Pen, box: Box, cards: Sequence[Card], phrase: Phrase | None = None) -> list[Box]:
    """Draw the cards from the left, with the starter named, and give the place of each."""
    row, caption = box.inset(theme.RING, 0).split_rows(FILL, theme.LABEL.line, gap=0)
    cells = hand_cells(row.moved(y=theme.HAIR), len(cards))
    for cell, card in zip(cells, cards, strict=True):
        draw_card(pen, cell, card, ruled_on=phrase is not None and card in phrase.cards)
    under = caption._replace(x=cells[-1].x, w=cells[-1].w, y=cells[-1].bottom + theme.TIGHT)
    pen.centred(under.inset(-theme.GAP, 0), "Starter", theme.LABEL, theme.SOFT)
    return cells


def draw_count(
    pen: Pen,
    box: Box,
    hand: CountedHand,
    stepper: CallStepper,
    *,
    aside: float = 0,
    moved: float | None = None,
) -> Places:
    """The cards and their total, over the call. The cards shrink to make room for a long call.

    `aside` is a width to leave beside the call. `moved` is how far a great hand's sparks have come.
    """
    width = box.split_columns(FILL, aside)[0].w
    heights = [_LINE + _HEADING if _is_beneath(pen, each, width) else _LINE for each in hand.lines]
    notes = len(hand.near_misses) * _NOTE
    wanted = sum(height + theme.TIGHT for height in heights or [_LINE]) + notes
    card = box.h - theme.LABEL.line - theme.GAP - notes - (wanted - notes) * _SQUEEZE
    card = min(_TALLEST_CARD, max(_SHORTEST_CARD, card))
    top, below = box.split_rows(card + theme.LABEL.line, FILL)
    call, beside = below.split_columns(FILL, aside)
    cells = draw_hand(pen, top, hand.cards, stepper.phrase(hand))
    left = cells[-1].right + theme.WIDE
    total = top._replace(x=left, w=top.right - left)
    if hand.fame:
        draw_fame(pen, total, hand.total, hand.fame, moved)
    else:
        pen.centred(
            total._replace(h=max(card, min(total.h, theme.SCORE.size))),
            str(hand.total),
            theme.SCORE,
        )
    lines, foot = call.split_rows(min(wanted, call.h) - notes, notes, gap=0)
    _call(pen, lines, hand, stepper, heights)
    draw_near_misses(pen, foot.inset(theme.PAD, 0), hand.near_misses)
    return Places(cells, beside)


def draw_near_misses(pen: Pen, box: Box, reasons: Sequence[str]) -> None:
    """They are nobody's fault, so they are not coloured. All are as small as the longest."""
    longest = max((pen.measure(reason, _REASON) for reason in reasons), default=1)
    for row, reason in zip(box.rows(len(reasons), 0), reasons, strict=True):
        mark, words = row.split_columns(theme.PAD, FILL)
        pen.sign(mark.middle(h=theme.PAD), "✕", theme.SOFT)
        pen.text(words, reason, _REASON.at(_REASON.size * min(1, words.w / longest)), theme.SOFT)


def _call(
    pen: Pen, box: Box, hand: CountedHand, stepper: CallStepper, heights: Sequence[int]
) -> None:
    box = box._replace(h=box.h - theme.TIGHT)
    if not hand.lines:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        pen.text(box.inset(theme.PAD, 0), "No score", theme.NEWS)
        return
    pen.target(box._replace(h=max(box.h, theme.TARGET)), "The call", partial(stepper.step, hand), 0)
    rows, before = box.split_rows(*map(Share, heights), gap=theme.TIGHT), 0
    for row, line in zip(rows, hand.lines, strict=True):
        phrase = stepper.phrase(hand)
        _line(pen, row, line, line.so_far - before, phrase if phrase in line.phrases else None)
        before = line.so_far


def _columns(row: Box) -> list[Box]:
    """The room for a line's words and cards, for what it adds, and for the count so far."""
    return row.inset(theme.PAD, 0).split_columns(FILL, _FIGURE_WIDTH, _FIGURE_WIDTH, gap=theme.HAIR)


def _sets_width(sets: Sequence[Sequence[Card]], card: float = _SMALL_CARD) -> float:
    return sum(map(len, sets)) * card + (len(sets) - 1) * _BETWEEN_SETS


def _room_beside(pen: Pen, line: CallLine, width: float) -> float:
    """The width that a line's cards can have beside its words, or 0 if that is too little."""
    room = _columns(Box(0, 0, width, 0))[0].w - theme.GAP - pen.measure(line.words, _WORDS.smallest)
    is_enough = room >= _sets_width(line.sets, _SMALLEST_CARD)
    return min(room, _sets_width(line.sets)) if is_enough else 0


def _is_beneath(pen: Pen, line: CallLine, width: float) -> bool:
    """Scores that are called one by one, as fifteens are, always have their cards shown."""
    return bool(line.phrases[1:]) and not _room_beside(pen, line, width)


def _line(pen: Pen, row: Box, line: CallLine, points: int, pointed_out: Phrase | None) -> None:
    pen.fill(row, theme.PANEL, theme.KEY_RADIUS)
    if pointed_out:
        pen.outline(row, theme.GOLD, theme.KEY_RADIUS)
    if _is_beneath(pen, line, row.w):
        heading, cards = row.split_rows(_HEADING, FILL, gap=0)
        (words, added, so_far), cards = _columns(heading), cards.inset(theme.PAD, 0)
    else:
        room, added, so_far = _columns(row)
        # A phrase is longer than its line's words, and its cards then have gold edges above.
        width = 0 if pointed_out else _room_beside(pen, line, row.w)
        words, cards = room.split_columns(FILL, width)
    said = capital(pointed_out.words) if pointed_out else line.words
    # The figures are the whole line's, so they would mislead beside only a part of it.
    is_whole = pointed_out is None or len(line.phrases) == 1
    pen.text(added, f"+{points}" if is_whole else "", theme.BODY, theme.SOFT, align="right")
    pen.text(words, said, _WORDS._replace(bold=bool(pointed_out)))
    pen.text(so_far, str(line.so_far) if is_whole else "", theme.FIGURE, align="right")
    if cards.w:
        _sets(pen, cards.middle(h=min(cards.h - theme.TIGHT, _LINE - theme.GAP)), line.sets)


def _sets(pen: Pen, box: Box, sets: Sequence[Sequence[Card]]) -> None:
    """The cards of each score lie together, and apart from those of the next."""
    w = min(_SMALL_CARD, (box.w - _sets_width(sets, 0)) / sum(map(len, sets)))
    places = box.split_columns(*(w * len(cards) for cards in sets), gap=_BETWEEN_SETS)
    with pen.side_by_side():
        for place, cards in zip(places, sets, strict=True):
            for cell, card in zip(place.columns(len(cards), 1), cards, strict=True):
                draw_card(pen, cell, card)
