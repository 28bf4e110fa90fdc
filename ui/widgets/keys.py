"""A presenter's keys, and the controls that settings are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from companion.present.view import Effect, Key
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action

Perform = Callable[[Effect], None]
T = TypeVar("T")


def performing(perform: Perform, effect: Effect | None) -> Action | None:
    return None if effect is None else partial(perform, effect)


def draw_key(
    pen: Pen, box: Box, key: Key, perform: Perform, size: int = 18, tone: theme.Tone = theme.PLAIN
) -> None:
    action = performing(perform, key.effect)
    if key.suit and action:
        pen.suit(box, key.suit, theme.GOLD if key.on else theme.IVORY)
        pen.target(box, key.label, action)
    elif key.suit:
        pen.key(box, key.suit.sign, None, size=30)
    else:
        tone = theme.CHOSEN if key.on else theme.NEXT if key.suggested else tone
        pen.key(box, key.label, action, key.note, tone, size)


def key_row(pen: Pen, box: Box, keys: Sequence[Key], perform: Perform, size: int = 18) -> None:
    """Keys side by side, each with room in proportion to what it says."""
    weights = [max(10, len(key.label), 0.8 * len(key.note)) + 4 * key.suggested for key in keys]
    room, x = box.w - theme.GAP * (len(keys) - 1), box.x
    for key, weight in zip(keys, weights, strict=True):
        w = room * weight / sum(weights)
        draw_key(pen, Box(x, box.y, w, box.h), key, perform, size)
        x += w + theme.GAP


@dataclass(frozen=True)
class Setting(Generic[T]):
    label: str
    help: str
    values: Sequence[T]
    value: T
    word: Callable[[T], str]
    choose: Callable[[T], object]

    def draw(self, pen: Pen, box: Box) -> None:
        pen.fill(box, theme.PANEL)
        control, words = box.inset(6, max(4, (box.h - 54) / 2)).cut_right(300)
        label, help = words.inset(10, 0).middle(h=46).cut_top(26, 0)
        pen.text(label if self.help else label.joined(help), self.label, 18, bold=True)
        pen.text(help, self.help, 14, theme.SOFT)
        if len(self.values) > 4:
            self._stepper(pen, control)
            return
        for cell, value in zip(control.columns(len(self.values), 6), self.values, strict=True):
            tone = theme.CHOSEN if value == self.value else theme.PLAIN
            word, choose = self.word(value), partial(self.choose, value)
            pen.key(cell, word, choose, tone=tone, size=16, name=f"{self.label}: {word}")

    def _stepper(self, pen: Pen, box: Box) -> None:
        at = self.values.index(self.value)
        less, box = box.cut_left(72)
        more, box = box.cut_right(72)
        pen.title(box, self.word(self.value), 22)
        for cell, sign, to in ((less, "−", at - 1), (more, "+", at + 1)):
            action = partial(self.choose, self.values[to]) if 0 <= to < len(self.values) else None
            pen.key(cell, sign, action, size=26, name=f"{self.label}: {sign}")


def yes_or_no(value: bool) -> str:
    return "Yes" if value else "No"


class Pager:
    """A long list, a page at a time: nothing to scroll, and so nothing that keeps redrawing."""

    def __init__(self) -> None:
        self.page = 0

    def of(self, things: Sequence[T], each: int) -> Sequence[T]:
        self.page = min(self.page, max(0, (len(things) - 1) // each))
        return things[self.page * each : (self.page + 1) * each]

    def draw(self, pen: Pen, box: Box, *, more: bool) -> None:
        for cell, sign, step, possible in zip(
            box.rows(2), "▲▼", (-1, 1), (self.page > 0, more), strict=True
        ):
            pen.key(cell, sign, partial(self._turn, step) if possible else None, size=20)

    def beside(self, pen: Pen, box: Box, things: Sequence[T], each: int) -> tuple[Sequence[T], Box]:
        """This page's things, and the room for them beside the keys, if keys are needed."""
        shown = self.of(things, each)
        if len(things) > each:
            keys, box = box.cut_right(56)
            self.draw(pen, keys, more=(self.page + 1) * each < len(things))
        return shown, box

    def _turn(self, step: int) -> None:
        self.page += step
