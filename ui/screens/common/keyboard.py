"""The page that lists a keyboard's keys, as they are on this computer."""

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.present.view import Key
from hw.config import KeysConfig
from hw.key_names import ARROWS
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import keycaps

_ROW_HEIGHT = 44
_CAPS_WIDTH = 160
_SIGNS = dict(zip(ARROWS, "↑↓←→", strict=True))
_SIGNS |= {"Escape": "Esc", "Page Up": "PgUp", "Page Down": "PgDn"}


class _Row(NamedTuple):
    caps: Sequence[str]
    meaning: str


class KeyboardScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, route: routes.Keyboard, keys: KeysConfig) -> None:
        super().__init__(nav)
        self._window_keys, self._keys = route.window_keys, keys

    def paint(self, pen: Pen, box: Box) -> None:
        done = Key("Got it", self.nav.back, suggested=True, moves_on=True)
        body = self.bar(pen, box, "The keyboard", "Press ? or F1 for this page", [done])
        left, right = body.columns(2)
        typing, buttons = right.split_rows(_height_of(3), FILL)
        self._panel(pen, left, "Getting about", list(self._getting_about()))
        examples = (
            _Row(("12", "Enter"), "A count, or a bid"),
            _Row(("5h 10s jd", "Enter"), "Those cards"),
            _Row(("ann 4", "Enter"), "Ann pegs 4"),
        )
        self._panel(pen, typing, "Type what is asked for", examples)
        self._buttons(pen, buttons)

    def _getting_about(self) -> Iterator[_Row]:
        """A key that has been made a button does nothing else, and so is left out."""
        ctrl = "Cmd" if sys.platform == "darwin" else "Ctrl"
        for names, meaning in (
            (ARROWS, "Move the blue frame"),
            (("Enter",), "Choose what it is on"),
            (("Escape",), "Back, or a game's menu"),
            ((ctrl, "Z"), "Undo"),
            ((ctrl, "Y"), "Redo"),
            ((ctrl, "V"), "Paste a night's names"),
            (("Page Up", "Page Down"), "Scroll a list"),
            *(((name,), meaning) for name, meaning in self._window_keys),
        ):
            free = [_SIGNS.get(name, name) for name in names if name not in self._keys.buttons]
            if free not in ([], [ctrl]):
                yield _Row(free, meaning)

    def _panel(self, pen: Pen, box: Box, title: str, rows: Sequence[_Row]) -> Box:
        """Draw the rows under a title, and give the room that is left."""
        pen.fill(box, theme.PANEL)
        heading, *places, rest = box.inset(theme.PAD, theme.GAP).split_rows(
            theme.NEWS.line, *[_ROW_HEIGHT] * len(rows), FILL, gap=0
        )
        pen.text(heading, title, theme.KEY_LABEL, theme.SOFT)
        for place, row in zip(places, rows, strict=True):
            caps, meaning = place.split_columns(_CAPS_WIDTH, FILL)
            keycaps(pen, caps, row.caps)
            pen.text(meaning, row.meaning, theme.LABEL, lines=2)
        return rest

    def _buttons(self, pen: Pen, box: Box) -> None:
        keys = self._keys
        title = "As the table's buttons" if keys.set_by_hand else "At other times in a game"
        rows = [_Row(keys.next, "Next"), _Row(keys.undo, "Undo")]
        if keys.seats == KeysConfig().seats:
            rows.insert(0, _Row(("1", "2", "…", "9"), "Score for that seat"))
        rest = self._panel(pen, box, title, [row for row in rows if row.caps])
        if keys.seats and keys.seats != KeysConfig().seats:
            seats = ", ".join(" or ".join(names) for names in keys.seats)
            lines = int(rest.h // theme.NOTE.line)
            pen.text(rest, f"The seats, in order: {seats}", theme.LABEL, lines=lines)


def _height_of(rows: int) -> float:
    return 2 * theme.GAP + theme.NEWS.line + rows * _ROW_HEIGHT
