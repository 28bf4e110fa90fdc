"""Choosing the card reader, and trying it."""

from collections.abc import Callable
from functools import partial

from companion.base.cards import Card
from companion.present.view import Key
from companion.store.settings import SettingsStore
from hw.readers import PROTOCOLS
from hw.readers.ports import find_ports
from ui.hardware.devices import SIMULATED_PORT, Devices
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.empty import empty_state
from ui.widgets.keys import draw_keys
from ui.widgets.pager import Pager
from ui.widgets.setting import Setting

_NONE = "None"
_PORTS_A_PAGE = 4
_TRIAL_HEIGHT = 88


class Listening(Screen):
    """A screen that shows each scan, and lets none of them score."""

    def __init__(self, nav: Navigator, describe: Callable[[str], str]) -> None:
        super().__init__(nav)
        self._describe = describe
        self.last_scan = ""

    def tagged(self, tag: str) -> bool:
        self.last_scan = f"{tag}: {self._describe(tag)}"
        return True

    def scanned(self, card: Card) -> bool:
        self.last_scan = card.name
        return True


class ReaderScreen(Listening):
    def __init__(
        self,
        nav: Navigator,
        describe: Callable[[str], str],
        devices: Devices,
        settings: SettingsStore,
    ) -> None:
        super().__init__(nav, describe)
        self._devices, self._settings = devices, settings
        self._pager = Pager()
        self._search()

    @property
    def _port(self) -> str | None:
        return (
            SIMULATED_PORT if self._devices.reader_is_simulated else self._devices.rig.reader.port
        )

    def _search(self) -> None:
        ports = [*([SIMULATED_PORT] if self._devices.simulator else []), *find_ports(), self._port]
        self._ports = list(dict.fromkeys(filter(None, ports)))

    def paint(self, pen: Pen, box: Box) -> None:
        protocol, perform = self._devices.rig.reader.protocol, self.nav.perform
        body = self.bar(
            pen, box, "Card reader", keys=[Key("Look for ports", self._search, rare=True)]
        )
        kinds, listing, trial = body.split_rows(theme.BAR, FILL, _TRIAL_HEIGHT)
        choose = partial(self._choose, port=self._port)
        Setting("Kind of reader", "", (_NONE, *PROTOCOLS), protocol or _NONE, str, choose).draw(
            pen, kinds, perform
        )
        ports, listing = self._pager.beside(pen, listing, self._ports, _PORTS_A_PAGE)
        choose = partial(self._choose, protocol or next(iter(PROTOCOLS)))
        keys = [Key(port, partial(choose, port), on=port == self._port) for port in ports]
        draw_keys(pen, listing.rows(_PORTS_A_PAGE, theme.TIGHT), keys, perform)
        if not ports:
            empty_state(
                pen, listing, "No serial port was found", "Plug the reader in, and look again."
            )
        pen.fill(trial, theme.PANEL)
        status, scan = trial.inset(theme.WIDE, theme.GAP).rows(2, 0)
        if part := self._devices.rig.reader_status:
            pen.text(status, part.detail, theme.STRONG, theme.GOOD if part.ok else theme.ALERT)
            pen.text(scan, self.last_scan or "Show it a card to try it.")
        else:
            pen.text(status, "No reader is in use", theme.STRONG)
            pen.text(
                scan, "Choose its kind and its port, and then try it here.", theme.BODY, theme.SOFT
            )

    def _choose(self, protocol: str, port: str | None) -> None:
        port = port or next(iter(self._ports), None)
        self._settings.change(reader=[protocol, port] if port and protocol != _NONE else [])
        self.last_scan = ""
