"""Home: pick a game or a card night, or go on with the last one."""

from contextlib import suppress
from functools import partial

from companion.base.dates import day_and_time
from companion.base.errors import StoreError
from companion.evening.summary import score_line
from companion.games import PLUGINS
from companion.present.plugin import Plugin
from companion.present.view import Key, Route
from companion.store.tables.settings import SettingsStore
from companion.table.host import Host
from companion.table.table import Table
from hw.events import Control, Press
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box, Share, around
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.services.clock import Timekeeper
from ui.shell.screen import Navigator, Screen
from ui.widgets.bar import bar_keys, headline
from ui.widgets.cards import card_shaped, draw_card
from ui.widgets.keys import draw_key, performing

_TOOLS = (
    Key("Count a hand", routes.CountAHand(), "Cribbage"),
    Key("Review a discard", routes.ReviewADiscard(), "Cribbage"),
    Key("Which card wins?", routes.WhichCardWins(), "any game of tricks"),
)
_RECORDS = (Key("History", routes.History()), Key("Standings", routes.Standings()))
_HEADER = 52
_EMBLEM_CARD = 116
_TILE_TITLE = theme.TITLE.at(28)  # The longest title fits at this size, so that all are alike.
_ROW_LABEL = theme.KEY_LABEL.at(theme.GAME_TEXT)  # The same is true of the keys at the foot.
_DOT = 6


class HomeScreen(Screen):
    is_menu = True

    def __init__(
        self,
        nav: Navigator,
        table: Table,
        host: Host,
        devices: Devices,
        settings: SettingsStore,
        timekeeper: Timekeeper | None,
    ) -> None:
        super().__init__(nav)
        self._table, self._devices, self._settings = table, devices, settings
        self._host, self._timekeeper = host, timekeeper

    def live(self) -> str:
        """The question about the clock, if there is one. It takes the title's place."""
        if self._timekeeper is None or not self._timekeeper.doubt:
            return ""
        return f"Is it {day_and_time(self._timekeeper.now())}?"

    def paint(self, pen: Pen, box: Box) -> None:
        way_on = self._way_on()
        again_height = theme.TALL_KEY if way_on else 0
        head, games, again, tools = box.inset(theme.WIDE - theme.TIGHT, theme.PAD).split_rows(
            _HEADER, FILL, again_height, theme.TALL_KEY, gap=theme.PAD
        )
        self._header(pen, head)
        tiles = games.columns(len(PLUGINS), theme.PAD)
        for tile, plugin in zip(tiles, PLUGINS.values(), strict=True):
            self._tile(pen, tile, plugin)
        if way_on:
            self._again(pen, again, way_on)
        keys = (*_TOOLS, self._night_key(), *_RECORDS)
        shares = (Share(pen.measure(key.label, _ROW_LABEL) + theme.PAD) for key in keys)
        for cell, key in zip(tools.split_columns(*shares), keys, strict=True):
            draw_key(pen, cell, key, self.nav.perform, _ROW_LABEL)

    def pressed(self, press: Press) -> bool:
        way_on = self._way_on() if press.button is Control.NEXT else None
        if way_on and way_on.effect:
            self.nav.perform(way_on.effect)
        return way_on is not None

    def _header(self, pen: Pen, box: Box) -> None:
        keys = [Key("Settings", routes.Settings(), rare=True)]
        title, faults = "Table Companion", self._devices.faults
        if self._timekeeper and (question := self.live()):
            title, faults = question, [*faults, self._timekeeper.doubt]
            keys[:0] = (
                Key("Yes", self._timekeeper.vouch),
                Key("Set the clock", routes.Clock(), on=True),
            )
        elif not self._settings.now.guide_offered:
            keys.insert(0, Key("New here? Read this", partial(self._open, routes.Guide()), on=True))
        words = bar_keys(pen, box.inset(0, -theme.TIGHT), keys, self.nav.perform).middle(h=box.h)
        if self.nav.notice:
            headline(pen, words, "", "", self.nav.notice)
        elif faults or self._devices.reader_works:
            top, status = words.split_rows(FILL, theme.NOTE.line, gap=0)
            pen.text(top, title, theme.TITLE)
            dot, status = status.split_columns(2 * _DOT, FILL, gap=_DOT)
            pen.disc(around(*dot.centre, _DOT - 1), theme.ALERT if faults else theme.GOOD)
            pen.text(status, faults[0] if faults else "Reader ready", theme.NOTE, theme.SOFT)
        else:
            pen.text(words, title, theme.TITLE)

    def _tile(self, pen: Pen, box: Box, plugin: Plugin) -> None:
        pen.fill(box, theme.PANEL, theme.WIDE)
        pen.outline(box, theme.LINE, theme.WIDE, 1)
        pen.target(
            box, plugin.kind.title, partial(self._open, routes.SetUp(plugin.kind)), theme.WIDE
        )
        inside = box.inset(theme.PAD)
        words_height = theme.TITLE.line + theme.LABEL.line
        inside = inside.middle(h=min(inside.h, _EMBLEM_CARD + theme.WIDE + words_height))
        cards, title, blurb = inside.split_rows(FILL, theme.TITLE.line, theme.LABEL.line, gap=0)
        card = card_shaped(cards.inset(0, theme.GAP)).moved(y=-theme.TIGHT)
        spread = min(card.w * 2 / 3, (cards.w - card.w) / 2)
        for step, emblem in enumerate(plugin.emblem, -1):
            draw_card(pen, card.moved(step * spread, abs(step) * theme.GAP), emblem)
        pen.centred(title, plugin.kind.title, _TILE_TITLE)
        pen.centred(blurb, plugin.blurb, theme.LABEL, theme.SOFT)

    def _night_key(self) -> Key:
        if night := self._host.under_way:
            return Key("Card night", routes.Night(night.name), f"in round {night.round}")
        return Key("Card night", routes.NewNight(), "many tables")

    def _way_on(self) -> Key | None:
        """What the gold bar and the Next button do."""
        table = self._table
        if night := self._host.in_front:
            words = f"{night.name}: round {night.round} of {len(night.rounds)}"
            return Key("Continue", routes.Night(night.name), words)
        if not table.has_game:
            return None
        state = table.game.state
        if state.over and (event := state.setup.info.event):
            return Key("Results", routes.Night(event), event)
        if state.over:
            words = table.match.words if table.evening == table.tonight else ""
        else:
            words = score_line(state.seating, state.scores)
        summary = ": ".join(filter(None, (state.setup.kind.title, words)))
        return Key("Play again" if state.over else "Continue", self._go_on, summary)

    def _again(self, pen: Pen, box: Box, key: Key) -> None:
        pen.fill(box, theme.GOLD)
        pen.target(box, key.label, performing(self.nav.perform, key.effect))
        left, right = box.inset(theme.WIDE, theme.TIGHT).split_columns(
            pen.measure(key.label, theme.NEWS), FILL, gap=theme.WIDE
        )
        pen.text(left, key.label, theme.NEWS, theme.INK)
        pen.text(right, key.note, theme.BODY, theme.INK, align="right", lines=2)

    def _open(self, route: Route) -> None:
        """The guide is offered until it has been read or a game chosen. Settings always has it."""
        self.nav.open(route)
        with suppress(StoreError):  # A disk that cannot be written must not close the way in.
            self._settings.change(guide_offered=True)

    def _go_on(self) -> None:
        if self._table.game.state.over:
            self._table.rematch()
        self.nav.to_game()
