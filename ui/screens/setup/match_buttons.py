"""Matching the buttons to the people: "Ann, press your button"."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.base.errors import Refused
from companion.base.seating import Seating
from companion.present.view import Key
from hw.events import Control, Press
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.plates import Plate, draw_plate
from ui.widgets.table import draw_rail, places, seats_round

_LARGEST_PLATE = (230, 92)


class MatchButtonsScreen(Screen):
    takes_every_press = True

    def __init__(
        self, nav: Navigator, seating: Seating, matched: Callable[[Mapping[str, int | None]], None]
    ) -> None:
        super().__init__(nav)
        self._seating, self._matched = seating, matched
        self._buttons: list[int | None] = []

    def paint(self, pen: Pen, box: Box) -> None:
        seating, asked = self._seating, len(self._buttons)
        detail = "Partners may share one" if seating.in_teams else ""
        skip = Key("No button", partial(self._give, None), rare=True)
        with pen.naming(seating.names, seating.colours):
            body = self.bar(pen, box, f"{seating[asked]}, press your button", detail, [skip])
            at = places(body, seats_round(len(seating)), _LARGEST_PLATE)
            draw_rail(pen, body, at)
            for seat, place in enumerate(at):
                tags = tuple(
                    "No button" if b is None else f"Button {b + 1}"
                    for b in self._buttons[seat : seat + 1]
                )
                plate = Plate(seating[seat], seating.side(seat), tags=tags, on_turn=seat == asked)
                draw_plate(pen, place.box, plate)

    def pressed(self, press: Press) -> bool:
        if press.button is Control.UNDO and not self._buttons:
            self.nav.back()
        elif press.button is Control.UNDO:
            self._buttons.pop()
        else:
            self._give(press.button if isinstance(press.button, int) else None)
        return True

    def _give(self, button: int | None) -> None:
        seating, side = self._seating, self._seating.side(len(self._buttons))
        for seat, theirs in enumerate(self._buttons):
            if button is not None and theirs == button and seating.side(seat) != side:
                raise Refused(f"That is {seating[seat]}'s button, and only partners may share")
        buttons = [*self._buttons, button]
        if len(buttons) < len(seating):
            self._buttons = buttons
        else:
            self._matched(dict(zip(seating.names, buttons, strict=True)))
            self.nav.back()
