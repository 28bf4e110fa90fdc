"""Home: pick a game or a card night, or go on with the last one."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from companion.base.cards import Card
from companion.base.dates import day_and_time
from companion.base.errors import StoreError
from companion.engine.state import NAMED, State
from companion.games import CATALOGUE, Listing, kind_of, name_in
from companion.present.view import Key, Question
from companion.store.tables.games import Games
from companion.store.tables.settings import SettingsStore
from companion.table.host import Host
from companion.table.table import Table
from hw.events import Control, Press
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import CRIBBAGE_TOOLS, TRICK_TOOLS, draw_way_on
from ui.services.clock import Timekeeper
from ui.shell.screen import Navigator, Screen
from ui.widgets.bar import bar_keys, headline
from ui.widgets.cards import card_shaped, draw_card
from ui.widgets.keys import even_row

_COUNT, *_OTHER_CRIBBAGE_TOOLS = CRIBBAGE_TOOLS
_MORE_TOOLS = Question(
    "More tools",
    (
        *(tool.key()._replace(note=f"Cribbage: {tool.note}") for tool in _OTHER_CRIBBAGE_TOOLS),
        *(tool.key() for tool in TRICK_TOOLS),
    ),
)
_EVENINGS = 20  # The usual games are judged by this many evenings.
_LARGE_TILES = 4
# With more games than fit under the large tiles, all are small. The oldest names then give way.
_MOST_ACROSS, _MOST_ROWS = 6, 3
_MOST_TILES = _MOST_ACROSS * _MOST_ROWS
_SMALL_TILE_HEIGHT = 80
_HEADER = 52
_EMBLEM_CARD = 116
_TILE_TITLE = theme.TITLE.at(28)  # The longest title fits at this size, so that all are alike.
_SMALL_TITLE = theme.KEY_LABEL.at(theme.GAME_TEXT)
_DOT = 6


class Tile(NamedTuple):
    key: str
    listing: Listing
    called: str | None = None  # This is the name that the table gave to the game.


def usual_first(
    evenings: Sequence[Collection[str]], stored: Mapping[str, str | None]
) -> list[Tile]:
    """The games of at least every other evening, then those of one in five, and then the rest.

    Within each band they keep their standing order, so two close rivals never swap places. `stored`
    has the kinds that have been played, latest first, among which are any with a name of their own.
    """

    def band(tile: Tile) -> int:
        played = sum(tile.key in kinds for kinds in evenings)
        return sum(played * one_in < len(evenings) for one_in in (2, 5))

    named = [
        Tile(key, listing._replace(title=title, blurb=f"on a {listing.title.lower()}"), title)
        for key, title in stored.items()
        if title and NAMED in key and (listing := CATALOGUE.get(name_in(key)))
    ]
    tiles = [Tile(*each) for each in CATALOGUE.items()]
    return sorted([*tiles, *sorted(named[: _MOST_TILES - len(tiles)])], key=band)


def _emblem(pen: Pen, box: Box, cards: Sequence[Card]) -> None:
    """Large cards are fanned. Small ones have no edge to tell them apart, so lie side by side."""
    card = card_shaped(box)
    spread, drop = card.w + theme.HAIR, 0
    if spread * len(cards) > box.w:
        spread, drop = min(card.w * 2 / 3, (box.w - card.w) / 2), theme.GAP
    for step, emblem in enumerate(cards, -1):
        draw_card(pen, card.moved(step * spread, abs(step) * drop), emblem)


class _WayOn(NamedTuple):
    key: Key
    unfinished: State[Any] | None = None


class HomeScreen(Screen):
    is_menu = True

    def __init__(
        self,
        nav: Navigator,
        table: Table,
        host: Host,
        devices: Devices,
        settings: SettingsStore,
        games: Games,
        timekeeper: Timekeeper | None,
    ) -> None:
        super().__init__(nav)
        self._table, self._devices, self._settings = table, devices, settings
        self._host, self._games, self._timekeeper = host, games, timekeeper

    def live(self) -> str:
        """The question about the clock, if there is one. It takes the title's place."""
        if self._timekeeper is None or not self._timekeeper.doubt:
            return ""
        return f"Is it {day_and_time(self._timekeeper.now())}?"

    def paint(self, pen: Pen, box: Box) -> None:
        way_on = self._way_on()
        again_height = theme.TALL_KEY if way_on else 0
        head, again, games, foot = box.inset(theme.WIDE - theme.TIGHT, theme.PAD).split_rows(
            _HEADER, again_height, FILL, theme.TALL_KEY, gap=theme.PAD
        )
        self._header(pen, head)
        if way_on:
            gold = way_on.key._replace(suggested=True, moves_on=True)
            draw_way_on(pen, again, gold, self.nav.perform, way_on.unfinished)
        self._tiles(pen, games)
        keys = (
            _COUNT.key()._replace(note="Cribbage"),
            Key("More tools", _MORE_TOOLS, "settle a doubt"),
            self._night_key(),
            Key("History", routes.History(), "past games"),
            Key("Standings", routes.Standings(), "who wins most"),
        )
        even_row(pen, foot, [key._replace(rare=True) for key in keys], self.nav.perform)

    def pressed(self, press: Press) -> bool:
        way_on = self._way_on() if press.button is Control.NEXT else None
        if way_on and way_on.key.effect:
            self.nav.perform(way_on.key.effect)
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
            is_new = not self._table.has_game
            keys.insert(0, Key("New here? Read this", self._open_the_guide, on=is_new, rare=True))
        words = bar_keys(pen, box.inset(0, -theme.TIGHT), keys, self.nav.perform).middle(h=box.h)
        if self.nav.notice:
            headline(pen, words, "", "", self.nav.notice, notice_colour=self.nav.notice_colour)
        elif faults or self._devices.reader_works:
            top, status = words.split_rows(FILL, theme.NOTE.line, gap=0)
            pen.text(top, title, theme.TITLE)
            dot, status = status.split_columns(2 * _DOT, FILL, gap=_DOT)
            pen.disc(around(*dot.centre, _DOT - 1), theme.ALERT if faults else theme.GOOD)
            ready = "Camera off until a game" if self._devices.has_camera else "Card reader ready"
            pen.text(status, faults[0] if faults else ready, theme.NOTE, theme.SOFT)
        else:
            pen.text(words, title, theme.TITLE)

    def _tiles(self, pen: Pen, box: Box) -> None:
        """Every game is in sight, so that any of them starts in two taps."""
        try:
            # Tonight's games are left out, so that nothing moves in the course of an evening.
            evenings = self._games.kinds_by_evening(self._table.tonight, _EVENINGS)
            tiles = usual_first(evenings, self._games.stored_kinds())
        except StoreError:  # Games that cannot be read must not close the way in.
            tiles = usual_first([], {})
        if len(tiles) > _LARGE_TILES + _MOST_ACROSS:
            cells = box.grid(ceil(len(tiles) / _MOST_ROWS), _MOST_ROWS)
        else:
            large, small = box.split_rows(FILL, _SMALL_TILE_HEIGHT)
            for cell, tile in zip(large.columns(_LARGE_TILES), tiles, strict=False):
                self._large_tile(pen, cell, tile)
            tiles = tiles[_LARGE_TILES:]
            cells = small.columns(len(tiles))
        for cell, tile in zip(cells, tiles, strict=False):
            self._small_tile(pen, cell, tile)

    def _tile(self, pen: Pen, box: Box, tile: Tile, radius: float) -> None:
        pen.fill(box, theme.PANEL, radius)
        pen.outline(box, theme.LINE, radius, 1)
        pen.target(box, tile.listing.title, partial(self._set_up, tile), radius)

    def _set_up(self, tile: Tile) -> None:
        self.nav.open(routes.SetUp(kind_of(tile.key, tile.called)))

    def _small_tile(self, pen: Pen, box: Box, tile: Tile) -> None:
        self._tile(pen, box, tile, theme.RADIUS)
        inside, title = box.inset(theme.TIGHT, theme.GAP), tile.listing.title
        if not pen.fits(title, _SMALL_TITLE, inside.w):
            pen.centred(inside, title, _SMALL_TITLE, lines=3)
            return
        cards, under = inside.split_rows(FILL, _SMALL_TITLE.line, gap=theme.HAIR)
        if self._has_a_game_waiting(tile):
            pen.centred(cards, "Unfinished", theme.LABEL, theme.SOFT)
        else:
            _emblem(pen, cards, tile.listing.emblem)
        pen.centred(under, title, _SMALL_TITLE)

    def _large_tile(self, pen: Pen, box: Box, tile: Tile) -> None:
        self._tile(pen, box, tile, theme.WIDE)
        inside, listing = box.inset(theme.PAD), tile.listing
        words_height = theme.TITLE.line + theme.LABEL.line
        inside = inside.middle(h=min(inside.h, _EMBLEM_CARD + theme.WIDE + words_height))
        cards, title, blurb = inside.split_rows(FILL, theme.TITLE.line, theme.LABEL.line, gap=0)
        _emblem(pen, cards.inset(0, theme.GAP).moved(y=-theme.TIGHT), listing.emblem)
        if pen.fits(listing.title, _TILE_TITLE, title.w):
            pen.centred(title, listing.title, _TILE_TITLE)
        else:
            pen.centred(title, listing.title, _SMALL_TITLE, lines=2)
        if self._has_a_game_waiting(tile):
            pen.centred(blurb, "Game unfinished", theme.LABEL._replace(bold=True))
        else:
            pen.centred(blurb, listing.blurb, theme.LABEL, theme.SOFT)

    def _has_a_game_waiting(self, tile: Tile) -> bool:
        """The open game has the gold bar, unless a card night has that."""
        with suppress(StoreError):
            number = self._games.left_unfinished(tile.key)
            is_open = self._table.has_game and number == self._table.number
            return self._host.in_front is not None if is_open else number is not None
        return False

    def _night_key(self) -> Key:
        if night := self._host.under_way:
            return Key("Card night", routes.Night(night.name), f"now in round {night.round}")
        return Key("Card night", routes.NewNight(), "several tables")

    def _way_on(self) -> _WayOn | None:
        """What the gold bar and the Next button do."""
        table = self._table
        if night := self._host.in_front:
            words = f"{night.name}: round {night.round} of {len(night.rounds)}"
            return _WayOn(Key("Continue", routes.Night(night.name), words))
        if not table.has_game:
            return None
        state, title = table.game.state, table.game.setup.kind.title
        if not state.over:
            return _WayOn(Key("Continue", self._go_on, title), state)
        if event := state.setup.info.event:
            return _WayOn(Key("Results", routes.Night(event), event))
        words = table.match.words if table.evening == table.tonight else ""
        return _WayOn(Key("Play again", self._go_on, ": ".join(filter(None, (title, words)))))

    def _open_the_guide(self) -> None:
        """It is offered until it has been read. Settings always has it."""
        self.nav.open(routes.Guide())
        with suppress(StoreError):  # A disk that cannot be written must not close the way in.
            self._settings.change(guide_offered=True)

    def _go_on(self) -> None:
        if self._table.game.state.over:
            self._table.rematch()
        self.nav.to_game()
