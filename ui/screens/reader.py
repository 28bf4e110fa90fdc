"""Choosing the card reader, and trying it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.cards import Card
from hw.events import Scan
from hw.readers import PROTOCOLS
from hw.readers.ports import find_ports
from ui import theme
from ui.devices import SIMULATED_PORT
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.widgets.keys import Pager, Setting, does

if TYPE_CHECKING:
    from ui.shell import Shell

_NONE = "None"


class Listening(Screen):
    """A screen that shows each scan, and lets none of them score."""

    last_scan = ""

    def tagged(self, tag: str) -> bool:
        card, owner = self.shell.controls.card_of(Scan(tag)), self.shell.store.tags.owner(tag)
        self.last_scan = f"{tag}: " + (
            card.name if card else f"{owner}'s own" if owner else "not enrolled"
        )
        return True

    def scanned(self, card: Card) -> bool:
        self.last_scan = card.name
        return True


class ReaderScreen(Listening):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pager = Pager()
        self._search()

    @property
    def _port(self) -> str | None:
        reader, simulator = self.shell.rig.reader, self.shell.simulator
        return SIMULATED_PORT if simulator and reader == simulator.reader else reader.port

    def _search(self) -> None:
        ports = [*([SIMULATED_PORT] if self.shell.simulator else []), *find_ports(), self._port]
        self._ports = list(dict.fromkeys(filter(None, ports)))

    def paint(self, pen: Pen, box: Box) -> None:
        shell, protocol = self.shell, self.shell.rig.reader.protocol
        body = self.bar(pen, box, "Card reader", keys=[does("Look for ports", self._search)])
        kinds, body = body.cut_top(68)
        trial, body = body.cut_bottom(96)
        choose = partial(self._choose, port=self._port)
        Setting("Kind of reader", "", (_NONE, *PROTOCOLS), protocol or _NONE, str, choose).draw(
            pen, kinds
        )
        ports, body = self._pager.beside(pen, body, self._ports, 4)
        for row, port in zip(body.rows(4, 6), ports, strict=False):
            tone = theme.CHOSEN if port == self._port else theme.PLAIN
            pen.key(
                row,
                port,
                partial(self._choose, protocol or next(iter(PROTOCOLS)), port),
                tone=tone,
                size=16,
            )
        if not ports:
            pen.text(
                body,
                "No serial port was found. Plug the reader in, and look again.",
                18,
                theme.SOFT,
                align="centre",
            )
        pen.fill(trial, theme.PANEL)
        status, scan = trial.inset(16, 8).rows(2, 0)
        for part in shell.rig.status:
            if part.name == "Reader":
                pen.text(status, part.detail, 18, theme.GOOD if part.ok else theme.ALERT, bold=True)
                pen.text(scan, self.last_scan or "Show it a card to try it.", 20)

    def _choose(self, protocol: str, port: str | None) -> None:
        port = port or next(iter(self._ports), None)
        self.shell.store.settings.change(
            reader=[protocol, port] if port and protocol != _NONE else []
        )
        self.last_scan = ""
