"""Settings, and the way to everything about the device itself."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from companion.errors import Refused
from companion.view import Choice, Key
from hw import power
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.screens.decks import DecksScreen
from ui.screens.hardware_test import HardwareTestScreen
from ui.screens.players import PlayersScreen
from ui.screens.reader import ReaderScreen
from ui.widgets.keys import Setting, does, key_row, yes_or_no

T = TypeVar("T")
_SWITCH = (False, True)


class SettingsScreen(Screen):
    def paint(self, pen: Pen, box: Box) -> None:
        shell = self.shell
        foot, body = self.bar(pen, box, "Settings", keys=self._device_keys()).cut_bottom(56)
        rows = iter(body.rows(5, 6))

        def row(
            name: str, label: str, help: str, values: Sequence[T], word: Callable[[T], str]
        ) -> None:
            def choose(value: T) -> None:
                shell.store.settings.change(**{name: value})

            Setting(label, help, values, getattr(shell.settings, name), word, choose).draw(
                pen, next(rows)
            )

        row(
            "lying_flat",
            "Lying flat",
            "Turns each side's score and keys toward its seat.",
            _SWITCH,
            yes_or_no,
        )
        row(
            "four_colours", "Four-colour deck", "Blue diamonds and green clubs.", _SWITCH, yes_or_no
        )
        row("brightness", "Brightness", "", (40, 60, 80, 100), "{}%".format)
        row(
            "dim_after",
            "Dim when idle",
            "The touch that wakes it scores nothing.",
            (2, 5, 15, 0),
            lambda n: f"{n} min" if n else "Never",
        )
        row("muted", "Mute the buzzer", "", _SWITCH, yes_or_no)
        screens = {
            "Players": PlayersScreen,
            "Card reader": ReaderScreen,
            "Decks": DecksScreen,
            "Hardware test": HardwareTestScreen,
        }
        keys = [does(label, partial(shell.visit, screen)) for label, screen in screens.items()]
        key_row(pen, foot, keys, shell.make)

    def _device_keys(self) -> list[Key]:
        shell = self.shell
        if shell.simulator:
            shown = shell.settings.simulator_panel
            toggle = partial(shell.store.settings.change, simulator_panel=not shown)
            return [does("Hide the simulator" if shown else "Show the simulator", toggle)]
        keys = (
            does("Shut down", partial(self._power, power.shut_down)),
            does("Restart", partial(self._power, power.restart)),
        )
        return [
            Key("Power", Choice("Power", keys, "The game is saved, and opens again at start-up."))
        ]

    def _power(self, action: Callable[[], str | None]) -> None:
        self.shell.scorer.settle()
        if reason := action():
            raise Refused(reason)
