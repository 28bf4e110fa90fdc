"""The simulator's row of buttons, with their lights and the buzzer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from hw.events import ButtonId, Control, button_name
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.paint.shapes import Target
from ui.shell.shell import Shell

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator

_KNOB, _LAMP, _HORN = 32, 7, 22  # These are the radii of a button, a light and the buzzer.
_LABEL = theme.KEY_LABEL.at(16)


@dataclass(frozen=True)
class ButtonAction:
    """Pushing or releasing a simulated button. It takes a click, but is no touch of the screen."""

    work: Callable[[ButtonId], None]
    button: ButtonId

    def __call__(self) -> None:
        self.work(self.button)


class Knob(NamedTuple):
    button: ButtonId
    name: str
    colour: theme.Colour
    key: str


def knobs_of(shell: Shell) -> tuple[Knob, ...]:
    """In a game there is a knob for each player who has a button. Elsewhere there are all."""
    config, keys = shell.devices.config, shell.devices.config.keys.of_buttons
    seating = None
    if shell.stack.in_game and not (shell.stack.top.is_menu or shell.stack.top.takes_every_press):
        seating = shell.table.game.setup.seating
    knobs = []
    for button in config.buttons.pins:
        name, colour = button_name(button), theme.IVORY
        if seating and isinstance(button, int):
            seats = shell.controls.seats_of(button, shell.table.game.setup)
            if not seats:
                continue
            side = seating.side(seats[0])
            name = f"Team {side + 1}" if seats[1:] else seating[seats[0]]
            colour = theme.SIDES[seating.colours[side]]
        elif not isinstance(button, Control):
            colour = theme.SOFT
        knobs.append(Knob(button, name, colour, next(iter(keys.get(button, ())), "")))
    return tuple(knobs)


class Buttons(NamedTuple):
    """All that is drawn."""

    knobs: tuple[Knob, ...]
    lit: frozenset[int]
    down: frozenset[ButtonId]
    sounding: bool

    def draw(self, pen: Pen, box: Box, simulator: Simulator) -> None:
        *cells, buzzer = box.columns(len(self.knobs) + 1, 0)
        for cell, (button, name, colour, key) in zip(cells, self.knobs, strict=True):
            lamp, knob, caption = cell.split_rows(FILL, 2 * _KNOB, FILL, gap=0)
            if isinstance(button, int):
                lit = button in self.lit
                pen.disc(around(*lamp.centre, _LAMP), theme.GOOD if lit else theme.BENCH_KEY)
            # A knob grows sideways to hold a long name, as far as its neighbours allow.
            wanted = pen.measure(name, _LABEL) + 2 * theme.GAP
            knob = knob.middle(w=max(2 * _KNOB, min(wanted, knob.w - theme.TIGHT)))
            pen.disc(knob.inset(theme.TIGHT) if button in self.down else knob, colour)
            pen.centred(knob.inset(theme.HAIR), name, _LABEL, theme.INK)
            push, release = (ButtonAction(w, button) for w in (simulator.push, simulator.release))
            pen.targets.append(
                Target(knob, f"Button: {button_name(button)}", release, on_down=push)
            )
            pen.centred(caption, key, theme.NOTE, theme.SOFT)
        _, horn, caption = buzzer.split_rows(FILL, 2 * _KNOB, FILL, gap=0)
        horn = around(*horn.centre, _HORN)
        pen.disc(horn, theme.GOLD if self.sounding else theme.BENCH_KEY)
        pen.sign(horn.inset(theme.PAD), "♪", theme.INK)
        pen.centred(caption, "Buzzer", theme.NOTE, theme.SOFT)
