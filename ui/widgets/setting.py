"""A row that sets one thing: a switch, a few keys, or a number with minus and plus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.shapes import Action, Stepper
from ui.widgets.keys import Perform, draw_key, key_width, sign_key

T = TypeVar("T")

_CONTROL_WIDTH = 310
_STEP_KEY = 64
_SWITCH = (58, 32)


@dataclass(frozen=True)
class Setting(Generic[T]):
    label: str
    help: str
    values: Sequence[T]
    value: T
    word: Callable[[T], str]
    choose: Callable[[T], object]
    least_width: float = _CONTROL_WIDTH  # The keys get more than this if their words need it.
    can_list: bool = False  # A tap on the value between minus and plus lists every value.
    other: Key | None = None  # That list ends with this.
    most_keys: int = 4  # With more values than this, minus and plus step through them.

    def draw(self, pen: Pen, box: Box, perform: Perform) -> None:
        keys = tuple(
            Key(self.word(value), partial(self.choose, value), on=value == self.value)
            for value in self.values
        )
        steps = len(keys) > self.most_keys
        needed = 0 if steps else len(keys) * max(key_width(pen, key) for key in keys)
        width = max(self.least_width, min(needed, _CONTROL_WIDTH))
        control = _labelled(pen, box, self.label, self.help, width).middle(h=theme.KEY_HEIGHT)
        if steps:
            self._stepper(pen, control, keys, perform)
            return
        for cell, key in zip(control.columns(len(keys), theme.TIGHT), keys, strict=True):
            draw_key(pen, cell, key, perform, theme.KEY_LABEL, name=f"{self.label}: {key.label}")

    def _stepper(self, pen: Pen, box: Box, keys: tuple[Key, ...], perform: Perform) -> None:
        at = self.values.index(self.value)
        less, shown, more = box.split_columns(_STEP_KEY, FILL, _STEP_KEY, gap=theme.TIGHT)
        if self.can_list:
            listed = (*keys, self.other) if self.other else keys
            key = Key(keys[at].label, Question(self.label, listed), rare=True)
            draw_key(pen, shown, key, perform, name=self.label)
        else:
            pen.centred(shown, keys[at].label, theme.FIGURE)
        down, up = (
            partial(self.choose, self.values[to]) if 0 <= to < len(self.values) else None
            for to in (at - 1, at + 1)
        )
        sign_key(pen, less, "−", down, f"{self.label}: −")
        sign_key(pen, more, "+", up, f"{self.label}: +")
        pen.steppers.append(Stepper(box, self.label, down, up))


def draw_key_row(
    pen: Pen, box: Box, label: str, help: str, key: Key, width: float, perform: Perform
) -> None:
    """A row whose one key shows the value, and leads to wherever that is changed."""
    control = _labelled(pen, box, label, help, width).middle(h=theme.KEY_HEIGHT)
    draw_key(pen, control, key, perform, theme.KEY_LABEL, name=label)


def draw_switch(pen: Pen, box: Box, label: str, help: str, *, on: bool, flip: Action) -> None:
    """The whole row is the switch. Its knob shows a tick when it is on."""
    track = _labelled(pen, box, label, help, _SWITCH[0]).middle(*_SWITCH)
    pen.target(box, label, flip)
    pen.disc(track, theme.GOOD if on else theme.KEY)
    off_end, _, on_end = track.split_columns(track.h, FILL, track.h, gap=0)
    knob = (on_end if on else off_end).inset(theme.HAIR)
    pen.disc(knob, theme.DEEP)
    pen.sign(knob.inset(theme.GAP), "✔" if on else "✕", theme.IVORY)


def _labelled(pen: Pen, box: Box, label: str, help: str, control_width: float) -> Box:
    """Draw the row and its words, and give the room for its control."""
    pen.fill(box, theme.PANEL)
    words, control = box.inset(theme.PAD, theme.HAIR).split_columns(FILL, control_width)
    if help:
        both = words.middle(h=min(words.h, theme.TALL_KEY))
        lines = 1 if pen.fits(help, theme.NOTE, both.w) else 2
        words, under = both.split_rows(Share(4), Share(3 * lines), gap=0)
        pen.text(under, help, theme.NOTE, theme.SOFT, lines=lines)
    pen.text(words, label, theme.STRONG)
    return control
