"""The line under a game: what the buttons do now, and any fault, match or night's table."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from companion.base.wording import dotted, listed, plural
from companion.present.words import place_in_words
from companion.table import captions
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from ui.devices.controls import Controls
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.typed import how_to_type

_HEIGHT = 28
_MOST_NAMED = 3


class StatusLine:
    def __init__(
        self,
        interpreter: Interpreter,
        table: Table,
        controls: Controls,
        devices: Devices,
        banner: Callable[[], str],
    ) -> None:
        self._interpreter, self._table = interpreter, table
        self._controls, self._devices, self._banner = controls, devices, banner

    @contextmanager
    def under(self, pen: Pen, screen: Box, chances: Sequence[str]) -> Iterator[Box]:
        """Give the room for the game, and then draw the line if there is anything to say."""
        over = self._interpreter.game.state.over
        buttons = captions.buttons(self._interpreter) if self._devices.has_buttons else ""
        on_a_laptop = self._devices.is_a_laptop
        faults, asides = self._devices.faults, self._ignored() if over else self._asides()
        if not (buttons or on_a_laptop or faults or chances or any(asides)):
            yield screen
            return
        rest, line = screen.split_rows(FILL, _HEIGHT, gap=0)
        pen.seat_keys = self._seat_keys() if on_a_laptop else {}
        yield rest
        if to_lay := self.to_lay:
            buttons = to_lay
        elif on_a_laptop:
            buttons = self._how_to_use_the_keys(pen)
        elif buttons and pen.asked.anything and self._devices.digits_can_type:
            buttons = how_to_type(pen.asked)
        pen.fill(line, theme.DEEP, 0)
        line = line.inset(theme.PAD, 0)
        room = line.w - pen.measure(buttons, theme.BODY.smallest) - theme.WIDE
        if faults:
            # A fault is always shown, even if that leaves no room for the buttons.
            aside = faults[0]
            if not pen.fits(aside, theme.LABEL, room):
                buttons, room = "", line.w
        else:
            # One chance with its name in full says more than several with their names cut.
            whole = [words for words in chances if pen.fits(words, theme.LABEL, room)]
            aside = pen.first_that_fits((*whole, *chances[-1:], *asides), theme.LABEL, room)
        left, right = line.split_columns(FILL, min(pen.measure(aside, theme.LABEL), room))
        pen.text(left, buttons, theme.BODY)
        pen.text(right, aside, theme.LABEL, theme.ALERT if faults else theme.SOFT, align="right")

    @property
    def to_lay(self) -> str:
        is_watched = self._devices.has_camera and self._devices.reader_works
        return captions.to_lay(self._interpreter) if is_watched else ""

    def _seat_keys(self) -> dict[str, list[str]]:
        interpreter = self._interpreter
        if interpreter.game.state.over or interpreter.ruling or interpreter.view.picking:
            return {}
        seating, buttons = interpreter.game.setup.seating, self._controls.buttons
        seats = {seating.team(side): seating.members(side) for side in range(seating.sides)}
        seats |= {name: (seat,) for seat, name in enumerate(seating.names)}
        return {
            name: sorted({str(b + 1) for seat in theirs if (b := buttons[seat]) is not None})
            for name, theirs in seats.items()
        }

    def _how_to_use_the_keys(self, pen: Pen) -> str:
        if pen.asked.anything or pen.asked.how:
            return how_to_type(pen.asked)
        suits = "Trumps: type h, s, d or c, and Enter" if pen.asked.names else "Backspace: undo"
        seats = "Press the number beside a name" if pen.seat_keys else "Press a seat's number"
        return captions.keys(self._interpreter) or dotted(seats, suits)

    def _ignored(self) -> list[str]:
        """The winner's screen has no top bar in which to say that a scan was ignored."""
        return [captions.remark(self._interpreter).words] if self._interpreter.draft.ignored else []

    def _asides(self) -> list[str]:
        """What else is worth saying, most useful first."""
        match, view = self._table.match, self._interpreter.view
        buttons = self._controls.buttons if self._devices.has_buttons else []
        without = [match.setup.seating[seat] for seat, b in enumerate(buttons) if b is None]
        is_few = 0 < len(without) <= _MOST_NAMED
        wins = "–".join(str(match.of_side(side)) for side in range(match.setup.seating.sides))
        asides = (
            self._banner(),
            # A table of cards has no other room for it.
            view.stage if view.picking else "",
            place_in_words(self._interpreter.game.setup.info),
            match.words,
            f"Games {wins}" if match.leaders else "",
            f"No button for {listed(without, 'or')}" if is_few else "",
            f"No button for {plural(len(without), 'player')}" if without else "",
            "Camera on" if self._devices.camera_is_on else "",
        )
        return [words for words in asides if words]
