"""The device's version, address, room and last backup, and what the doctor finds."""

import shutil
import socket
from collections.abc import Callable
from datetime import datetime
from functools import partial
from importlib.metadata import version
from math import ceil
from pathlib import Path
from typing import NamedTuple

from companion.base.dates import short_day
from companion.base.errors import CompanionError
from companion.base.wording import in_bytes, plural
from companion.present.view import Key
from companion.store.safety import backups
from companion.store.tables.settings import SettingsStore
from hw.system.network import addresses
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.services.doctor import DATABASE_CHECK, Check, check_up
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import AMISS, NEITHER, WELL
from ui.widgets.lists import Pager

_BADGES = {"ok": WELL, "absent": NEITHER, "failed": AMISS}
_FACTS_HEIGHT = 88
_FACT_WIDTHS = (Share(2), Share(3), Share(2), Share(3))
_BADGE, _NAME_WIDTH = 22, 130
_ROW = 28
_DETAIL_WIDTH = 480  # Lines are counted for this width, which allows for arrows and ragged ends.


class Fact(NamedTuple):
    value: str
    note: str = ""


class AboutScreen(Screen):
    def __init__(
        self,
        nav: Navigator,
        tasks: Tasks,
        folder: Path | None,
        settings: SettingsStore,
        mend: Callable[[], object],
    ) -> None:
        super().__init__(nav)
        self._mend = mend
        self._tasks, self._folder, self._settings = tasks, folder, settings
        self._pager = Pager()
        self._facts: dict[str, Fact] = {}
        self._checks: list[Check] = []
        self._trouble = ""
        self._check()

    def _check(self) -> None:
        self._checks, self._trouble, self._pager.page = [], "", 0
        self._find("Version", lambda: Fact(version("table-companion"), "Table Companion"))
        self._find("Network address", _network)
        if (folder := self._folder) is None:
            self._trouble = "A demo keeps no games, so there is nothing to check"
            return
        self._find("Free space", partial(_free_space, folder))
        self._find("Last backup", partial(_last_backup, folder, self._settings.now.last_taken_away))
        self._tasks.start(partial(check_up, folder), self._checked, self._not_checked)

    def _find(self, name: str, find: Callable[[], Fact]) -> None:
        self._facts[name] = Fact("…")
        found = partial(self._facts.__setitem__, name)
        self._tasks.start(find, found, lambda _: found(Fact("Not known")))

    def _checked(self, checks: list[Check]) -> None:
        self._checks = sorted(checks, key=lambda check: check.verdict != "failed")
        if any((check.check, check.verdict) == (DATABASE_CHECK, "failed") for check in checks):
            self._mend()

    def _not_checked(self, error: CompanionError) -> None:
        self._trouble = error.reason

    def paint(self, pen: Pen, box: Box) -> None:
        faults = sum(check.verdict == "failed" for check in self._checks)
        verdict = f"{plural(faults, 'thing')} to put right" if faults else "Nothing is wrong"
        again = self._check if self._checks or self._trouble else None
        key = Key("Check again", again, rare=True, why_not="It is being checked")
        body = self.bar(pen, box, "About", verdict if self._checks else "", [key])
        facts, checks = body.split_rows(_FACTS_HEIGHT, FILL)
        cells = facts.split_columns(*_FACT_WIDTHS)
        for cell, (name, fact) in zip(cells, self._facts.items(), strict=False):
            _draw_fact(pen, cell, name, fact)
        if self._checks:
            self._draw_checks(pen, checks)
        else:
            pen.fill(checks, theme.PANEL)
            words = self._trouble or "Checking the display, the wiring and the games…"
            pen.centred(checks.inset(theme.WIDE), words, theme.BODY, theme.SOFT, lines=2)

    def _draw_checks(self, pen: Pen, box: Box) -> None:
        pages: list[list[Check]] = [[]]
        for check in self._checks:
            used = sum(_height(pen, each) for each in (*pages[-1], check))
            if pages[-1] and used > box.h - 2 * theme.GAP:
                pages.append([])
            pages[-1].append(check)
        (page,), box = self._pager.beside(pen, box, pages, 1)
        pen.fill(box, theme.PANEL)
        heights = (_height(pen, check) for check in page)
        rows = box.inset(theme.PAD, theme.GAP).split_rows(*heights, gap=0)
        for row, check in zip(rows, page, strict=True):
            _draw_check(pen, row, check)


def _network() -> Fact:
    found = addresses()
    return Fact(found[0] if found else "No network", socket.gethostname())


def _free_space(folder: Path) -> Fact:
    disk = shutil.disk_usage(folder)
    return Fact(in_bytes(disk.free), f"of {in_bytes(disk.total)}")


def _last_backup(folder: Path, taken_away: str) -> Fact:
    spare = datetime.fromisoformat(taken_away) if taken_away else None
    last = max(filter(None, (backups.last_made(folder), spare)), default=None)
    return Fact(
        f"{short_day(last)}, {last:%H:%M}" if last else "None yet",
        f"Spare copy: {short_day(spare) if spare else 'none'}",
    )


def _draw_fact(pen: Pen, box: Box, name: str, fact: Fact) -> None:
    pen.fill(box, theme.PANEL)
    top, value, note = box.inset(theme.PAD, theme.GAP).split_rows(
        theme.NOTE.line, FILL, theme.NOTE.line, gap=0
    )
    pen.text(top, name, theme.NOTE, theme.SOFT)
    pen.text(value, fact.value, theme.KEY_LABEL.at(theme.NEWS_TEXT))
    pen.text(note, fact.note, theme.NOTE, theme.SOFT)


def _paragraphs(pen: Pen, check: Check) -> list[tuple[str, int]]:
    """What was found and any cure, each with the number of lines that it needs."""
    style = theme.LABEL if check.cure else theme.LABEL.smallest
    texts = filter(None, (check.detail, check.cure and f"Cure: {check.cure}".replace("`", "")))
    return [(text, ceil(pen.measure(text, style) / _DETAIL_WIDTH)) for text in texts]


def _lines_high(lines: int) -> float:
    return _ROW + (lines - 1) * theme.LABEL.line


def _height(pen: Pen, check: Check) -> float:
    text = sum(_lines_high(lines) for _, lines in _paragraphs(pen, check))
    height = max(_ROW, text)
    return height + theme.GAP if check.cure else height


def _draw_check(pen: Pen, box: Box, check: Check) -> None:
    badge, name, words = box.split_columns(_BADGE, _NAME_WIDTH, FILL)
    _BADGES[check.verdict].draw(pen, badge._replace(h=_ROW))
    pen.text(name._replace(h=_ROW), check.check, theme.KEY_LABEL.at(theme.GAME_TEXT))
    paragraphs = _paragraphs(pen, check)
    rows = words.split_rows(*(_lines_high(lines) for _, lines in paragraphs), gap=0)
    colours = (theme.ALERT if check.cure else theme.SOFT, theme.IVORY)
    for row, (text, lines), colour in zip(rows, paragraphs, colours, strict=False):
        pen.text(row, text, theme.LABEL, colour, lines=lines)
