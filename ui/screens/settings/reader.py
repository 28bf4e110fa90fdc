"""Choosing the card reader, and trying it."""

from collections.abc import Callable
from functools import partial

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.present.view import Key, Question
from companion.store.tables.settings import SettingsStore
from hw.readers import CAMERA, KINDS, PROTOCOLS
from hw.readers.link import Unlisted, find_ports
from hw.rig import UNREAD_KEPT
from ui.devices.hardware import SIMULATED_PORT, Devices, chosen_reader
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, draw_keys
from ui.widgets.lists import Pager, empty_state
from ui.widgets.setting import Setting

_PORTS_A_PAGE = 3
_KINDS_WIDTH = 560
_SET_UP_WIDTH = 200
_TRIAL_HEIGHT = 160
_TRIAL_LINE = 34
_SPEEDS = (1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200)
_USED_BY = {("lines", 2400): "Parallax", ("lines", 115200): "Adafruit's sketches"}
_PROMISE = (
    "It is on only in a game, in a count and while you set it up. The screen then has a red edge."
    " No picture is stored or sent anywhere."
)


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


def _kind_in_words(protocol: str) -> str:
    return "Camera" if protocol == CAMERA else protocol or "None"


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
        devices.rig.forget_unread()

    def live(self) -> object:
        return self._devices.rig.unread

    @property
    def _port(self) -> str | None:
        return (
            SIMULATED_PORT if self._devices.reader_is_simulated else self._devices.rig.reader.port
        )

    @property
    def _is_a_camera(self) -> bool:
        return self._devices.rig.reader.protocol == CAMERA

    def _search(self) -> None:
        self._ports = self._ports_for(self._devices.rig.reader.protocol)
        if self._port:
            self._ports.setdefault(self._port, self._port)

    def _ports_for(self, protocol: str | None) -> dict[str, str]:
        """Each port with its name, the likeliest first."""
        simulated = {SIMULATED_PORT: SIMULATED_PORT} if self._devices.simulator else {}
        if protocol != CAMERA:
            try:
                return simulated | {port: port for port in find_ports()}
            except Unlisted as error:
                self.nav.say(error.reason)
                return simulated
        cameras = {camera.port: camera.name for camera in self._devices.find_cameras()}
        return simulated | cameras if self._settings.now.simulator_panel else cameras | simulated

    def paint(self, pen: Pen, box: Box) -> None:
        protocol, perform = self._devices.rig.reader.protocol, self.nav.perform
        looked_for = "cameras" if self._is_a_camera else "ports"
        look = Key(f"Look for {looked_for}", self._search, rare=True)
        body = self.bar(pen, box, "Card reader", keys=[*self._speed_keys(), look])
        kinds, listing, trial = body.split_rows(theme.BAR, FILL, _TRIAL_HEIGHT)
        offered = ("", *KINDS)
        Setting(
            "Kind of reader",
            "",
            offered,
            protocol or "",
            _kind_in_words,
            self._choose_kind,
            least_width=_KINDS_WIDTH,
            most_keys=len(offered),
        ).draw(pen, kinds, perform)
        ports, listing = self._pager.beside(pen, listing, list(self._ports), _PORTS_A_PAGE)
        choose = partial(self._choose, protocol or next(iter(PROTOCOLS)))
        keys = [Key(self._ports[p], partial(choose, p), on=p == self._port) for p in ports]
        draw_keys(pen, listing.rows(_PORTS_A_PAGE, theme.TIGHT), keys, perform)
        if not ports:
            empty_state(
                pen, listing, "No serial port was found", "Plug the reader in, and look again."
            )
        (self._about_the_camera if self._is_a_camera else self._trial)(pen, trial)

    def _about_the_camera(self, pen: Pen, box: Box) -> None:
        pen.fill(box, theme.PANEL)
        words, key = box.inset(theme.WIDE, theme.PAD).split_columns(FILL, _SET_UP_WIDTH)
        title, promise = words.split_rows(_TRIAL_LINE, FILL, gap=0)
        pen.text(title, "A camera over the table reads any deck", theme.STRONG)
        pen.text(promise, _PROMISE, theme.BODY, theme.SOFT, lines=4)
        set_up = Key("Set it up", routes.CameraSetup(), "see its picture", suggested=True)
        draw_key(pen, key.middle(h=theme.BAR), set_up, self.nav.perform)

    def _trial(self, pen: Pen, box: Box) -> None:
        """Show whether the reader is connected, its last card, and its latest other lines."""
        pen.fill(box, theme.PANEL)
        inside = box.inset(theme.WIDE, theme.GAP)
        status, scan, others = inside.split_rows(_TRIAL_LINE, _TRIAL_LINE, FILL, gap=0)
        if part := self._devices.rig.reader_status:
            pen.text(status, part.detail, theme.STRONG, theme.GOOD if part.ok else theme.ALERT)
            pen.text(scan, self.last_scan or "Show it a card to try it.")
        else:
            pen.text(status, "No reader is in use", theme.STRONG)
            pen.text(
                scan, "Choose its kind and its port, and then try it here.", theme.BODY, theme.SOFT
            )
        for row, line in zip(others.rows(UNREAD_KEPT, 0), self._devices.rig.unread, strict=False):
            pen.text(row, str(line), theme.LABEL, theme.SOFT)

    def _speed_keys(self) -> list[Key]:
        """The key that shows the speed and asks for another, if there is a reader to have one."""
        protocol = self._devices.rig.reader.protocol
        if protocol not in PROTOCOLS:
            return []
        usual = PROTOCOLS[protocol].baud
        now = chosen_reader(self._devices.config, self._settings.now).baud or usual
        configured = self._devices.config.reader.baud or usual
        keys = tuple(
            Key(
                f"{speed} baud",
                partial(self._choose, protocol, self._port, speed),
                "usual" if speed == usual else _USED_BY.get((protocol, speed), ""),
                on=speed == now,
            )
            for speed in sorted({*_SPEEDS, now, configured})
        )
        note = "In an Arduino sketch, it is the number in Serial.begin."
        return [Key("Speed", Question("How fast does the reader send?", keys, note), f"{now} baud")]

    def _choose_kind(self, protocol: str) -> None:
        """A camera's port is no use to any other kind, nor theirs to it."""
        if (protocol == CAMERA) == self._is_a_camera:
            self._choose(protocol, self._port)
            return
        ports = self._ports_for(protocol)
        if protocol == CAMERA and not ports:
            raise Refused("No camera was found. Plug one in, and try again")
        self._ports = ports
        self._choose(protocol, None)

    def _choose(self, protocol: str, port: str | None, baud: int | None = None) -> None:
        port = port or next(iter(self._ports), None)
        # A speed is kept for another port, but not for another kind of reader.
        if baud is None and protocol == self._devices.rig.reader.protocol:
            baud = self._settings.now.baud
        reader = [protocol, port] if port and protocol else []
        self._settings.change(reader=reader, baud=baud)
        self.last_scan = ""
