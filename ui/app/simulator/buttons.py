"""The simulator's row of buttons, with their lights and the buzzer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from hw.events import ButtonId, button_name
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.paint.shapes import Target
from ui.shell.shell import Shell

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator

_KNOB, _HORN = 43, 24  # These are the radii of a button and of the buzzer.
_COLLAR = 6
_WIDEST_CELL = 124
_HALO, _SHADE = 0.35, 0.4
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
        elif isinstance(button, int):
            colour = theme.SIDES[button]
        knobs.append(Knob(button, name, colour, next(iter(keys.get(button, ())), "")))
    return tuple(knobs)


class Buttons(NamedTuple):
    """All that is drawn."""

    knobs: tuple[Knob, ...]
    lit: frozenset[int]
    down: frozenset[ButtonId]
    sounding: bool

    def draw(self, pen: Pen, box: Box, simulator: Simulator) -> None:
        box = box.middle(w=min(box.w, _WIDEST_CELL * (len(self.knobs) + 1)))
        *cells, buzzer = box.columns(len(self.knobs) + 1, 0)
        for cell, knob in zip(cells, self.knobs, strict=True):
            self._knob(pen, cell, knob, simulator)
        horn, caption = _rows(buzzer)
        horn = around(*horn.centre, _HORN)
        pen.disc(horn.moved(theme.HAIR, theme.TIGHT), theme.SHADOW)
        pen.disc(horn, theme.GOLD if self.sounding else theme.CASING)
        pen.sign(horn.inset(theme.PAD), "♪", theme.INK if self.sounding else theme.DIM)
        pen.centred(caption, "Buzzer", theme.NOTE)

    def _knob(self, pen: Pen, cell: Box, knob: Knob, simulator: Simulator) -> None:
        """An arcade button, whose collar is the seat's light."""
        button, name, colour, key = knob
        collar, caption = _rows(cell)
        # It grows sideways to hold a long name, as far as its neighbours allow.
        wanted = pen.measure(name, _LABEL) + 2 * (theme.GAP + _COLLAR)
        collar = collar.middle(w=min(max(collar.h, wanted), collar.w - theme.TIGHT))
        collar = collar.middle(h=min(collar.h, collar.w))
        pen.disc(collar.moved(theme.HAIR, theme.TIGHT), theme.SHADOW)
        if button in self.lit:
            pen.disc(collar.inset(-theme.TIGHT), theme.faded(theme.GOOD, _HALO))
        pen.disc(collar, theme.GOOD if button in self.lit else theme.CASING)
        side = collar.inset(_COLLAR)
        top = side.inset(theme.HAIR) if button in self.down else side.moved(y=-theme.TIGHT)
        pen.disc(side, theme.mixed(colour, theme.BLACK, _SHADE))
        pen.disc(top, colour)
        pen.centred(top.inset(theme.HAIR), name, _LABEL, theme.INK)
        push, release = (ButtonAction(w, button) for w in (simulator.push, simulator.release))
        pen.targets.append(Target(collar, f"Button: {button_name(button)}", release, on_down=push))
        pen.centred(caption, key, theme.NOTE)


def _rows(cell: Box) -> list[Box]:
    """The place of a button, and of the words under it."""
    return cell.split_rows(FILL, 2 * _KNOB, theme.NOTE.line)[1:]
