"""Settings, and the way to everything about the device itself."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from companion.base.errors import Refused
from companion.present.view import Key, Question
from companion.store.settings import SettingsStore
from hw import power
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import Setting, key_row, yes_or_no

T = TypeVar("T")
_SWITCH = (False, True)


class SettingsScreen(Screen):
    def __init__(self, nav: Navigator, settings: SettingsStore, *, simulated: bool) -> None:
        super().__init__(nav)
        self._settings, self._simulated = settings, simulated

    def paint(self, pen: Pen, box: Box) -> None:
        foot, body = self.bar(pen, box, "Settings", keys=self._device_keys()).cut_bottom(56)
        rows = iter(body.rows(5, 6))

        def row(
            name: str, label: str, help: str, values: Sequence[T], word: Callable[[T], str]
        ) -> None:
            def choose(value: T) -> None:
                self._settings.change(**{name: value})

            Setting(label, help, values, getattr(self._settings.now, name), word, choose).draw(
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
            "Players": routes.Players(),
            "Card reader": routes.CardReader(),
            "Decks": routes.Decks(),
            "Hardware test": routes.HardwareTest(),
        }
        keys = [Key(label, screen) for label, screen in screens.items()]
        key_row(pen, foot, keys, self.nav.perform)

    def _device_keys(self) -> list[Key]:
        if self._simulated:
            shown = self._settings.now.simulator_panel
            toggle = partial(self._settings.change, simulator_panel=not shown)
            return [Key("Hide the simulator" if shown else "Show the simulator", toggle)]
        keys = (
            Key("Shut down", partial(self._power, power.shut_down)),
            Key("Restart", partial(self._power, power.restart)),
        )
        return [
            Key("Power", Question("Power", keys, "The game is saved, and opens again at start-up."))
        ]

    def _power(self, action: Callable[[], str | None]) -> None:
        if reason := action():
            raise Refused(reason)
