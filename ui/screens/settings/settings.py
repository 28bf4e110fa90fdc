"""Settings, and the way to everything about the device itself."""

from collections.abc import Callable
from functools import partial

from companion.base.errors import Refused
from companion.present.view import Key, Question
from companion.store.tables.settings import SettingsStore
from hw.system import programs
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.services.clock import Timekeeper
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import even_row, key_row
from ui.widgets.setting import Setting, draw_switch

# Each switch is given as its name in the settings, its label and its help.
_SWITCHES = (
    ("large_text", "Large text", "Bigger words, with high contrast."),
    ("lying_flat", "Lying flat", "Turns each score to face its seat."),
    ("four_colours", "Four-colour deck", "Blue diamonds and green clubs."),
    ("motion", "Motion", "Pegs hop, and tricks are gathered."),
)
_WITH_HARDWARE = (
    "automatic_scoreboard",
    "Automatic big scores",
    "After a button or a scanned card.",
)
_BRIGHTNESS = (40, 60, 80, 100)
_DIM_AFTER = (2, 5, 15, 0)
_PAGES = (Key("How to use it", routes.Guide(), rare=True), Key("About", routes.About(), rare=True))
_SCREENS = (
    Key("Players", routes.Players()),
    Key("Card reader", routes.CardReader()),
    Key("Decks", routes.Decks()),
    Key("Hardware test", routes.HardwareTest()),
    Key("Backups", routes.Backups()),
)


def _minutes(minutes: int) -> str:
    return f"{minutes} min" if minutes else "Never"


class SettingsScreen(Screen):
    def __init__(
        self,
        nav: Navigator,
        settings: SettingsStore,
        timekeeper: Timekeeper | None,
        devices: Devices,
    ) -> None:
        super().__init__(nav)
        self._settings, self._timekeeper, self._devices = settings, timekeeper, devices

    def paint(self, pen: Pen, box: Box) -> None:
        now, perform = self._settings.now, self.nav.perform
        body = self.bar(pen, box, "Settings", keys=[*_PAGES, *self._device_keys()])
        switches, brightness, dimming, foot = body.split_rows(
            Share(3), FILL, FILL, theme.KEY_HEIGHT, gap=theme.TIGHT + theme.HAIR
        )
        devices, shown = self._devices, [*_SWITCHES]
        if devices.has_buttons or devices.has_reader or now.automatic_scoreboard:
            shown.append(_WITH_HARDWARE)
        cells = switches.grid(2, len(shown) // 2 + 1, theme.TIGHT + theme.HAIR)
        even_row(pen, cells[len(shown)].joined(cells[-1]), self._across_the_room(), perform)
        for cell, (name, label, help) in zip(cells, shown, strict=False):
            on = getattr(now, name)
            draw_switch(pen, cell, label, help, on=on, flip=partial(self._choose, name, not on))
        choose = partial(self._choose, "brightness")
        Setting("Brightness", "", _BRIGHTNESS, now.brightness, "{}%".format, choose).draw(
            pen, brightness, perform
        )
        help, choose = "The touch that wakes it scores nothing.", partial(self._choose, "dim_after")
        Setting("Dim when idle", help, _DIM_AFTER, now.dim_after, _minutes, choose).draw(
            pen, dimming, perform
        )
        key_row(pen, foot, [*_SCREENS, *self._clock_keys()], perform)

    def _across_the_room(self) -> list[Key]:
        """A PC's Wi-Fi is left to its own system."""
        wifi = [Key("Wi-Fi", routes.Wifi())] if self._timekeeper else []
        return [Key("Sound", routes.Sound()), Key("Phones and TV", routes.Board()), *wifi]

    def _clock_keys(self) -> list[Key]:
        """A PC's clock is left to its own system."""
        if self._timekeeper is None:
            return []
        return [Key("Clock", routes.Clock(), suggested=bool(self._timekeeper.doubt))]

    def _choose(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})

    def _device_keys(self) -> list[Key]:
        if self._devices.simulator:
            shown = self._settings.now.simulator_panel
            toggle = partial(self._settings.change, simulator_panel=not shown)
            return [Key("Hide the simulator" if shown else "Show the simulator", toggle, rare=True)]
        keys = (
            Key("Shut down", partial(self._power, programs.shut_down)),
            Key("Restart", partial(self._power, programs.restart)),
        )
        return [
            Key("Power", Question("Power", keys, "The game is saved, and opens again at start-up."))
        ]

    def _power(self, action: Callable[[], str | None]) -> None:
        if reason := action():
            raise Refused(reason)
