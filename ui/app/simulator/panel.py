"""The simulator's panel: a table with buttons, a reader and cards, and faults on request."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from companion.base.cards import DECK, JOKER, KING, Card
from companion.base.wording import capital
from companion.engine.by_hand import without_cards
from companion.engine.game import Game
from companion.present.view import Effect, Key
from hw.events import Clock, Part
from ui.app.simulator.buttons import Buttons, knobs_of
from ui.app.simulator.cards import Cards, Deck, Hands
from ui.app.simulator.furniture import CASE, Monitor, Reader, draw_table, draw_trace
from ui.app.simulator.hands import Dealer, used_cards, which_deal
from ui.app.simulator.laying import Laying
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action, Shape, Target
from ui.shell.shell import Shell
from ui.widgets.keys import draw_key

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator

SIZE = (1200, 680)
RESTS = 0.3  # A clicked card lies on the reader for this many seconds.
UNKNOWN_TAG = "04DEADBEEF0001"
_MARGIN = 16
_KEYS_HEIGHT, _READER_HEIGHT, _FAULTS_HEIGHT = 40, 108, 92
_MONITOR_HEIGHT = 170
_LABEL = theme.KEY_LABEL.at(16)
_FAULTS = {
    "Unplug reader": "unplugged",
    "Line noise": "noisy",
    "Flicker": "flicker",
    "Bouncy buttons": "bouncy",
    "Drop next scan": "drops_next",
    "Drop 1 in 5": "dropping",
}
_CAMERA_FAULTS = {"Unplug camera": "unplugged", "Dim the light": "dim"}


class _Places(NamedTuple):
    screen: Box
    buttons: Box
    reader: Box
    faults: Box
    cards: Box
    play: Box
    foot: Box

    @staticmethod
    def within(box: Box, *, with_faults: bool, with_camera: bool) -> _Places:
        table = box.middle(*SIZE).inset(_MARGIN)
        left, right = table.split_columns(theme.WIDTH + 2 * CASE, FILL, gap=_MARGIN)
        case, buttons = left.split_rows(theme.HEIGHT + 2 * CASE, FILL)
        reader, faults = _READER_HEIGHT, _FAULTS_HEIGHT if with_faults else 0
        if with_camera:
            reader, faults = _MONITOR_HEIGHT, _KEYS_HEIGHT
        rows = right.split_rows(reader, faults, FILL, _KEYS_HEIGHT, _KEYS_HEIGHT)
        return _Places(case.inset(CASE), buttons, *rows)


class _Drawn(NamedTuple):
    look: object
    shapes: list[Shape]
    targets: list[Target]


class SimPanel:
    """`demo` starts a demo. If this is a demo's own panel, it ends that one."""

    def __init__(
        self, shell: Shell, simulator: Simulator, clock: Clock, demo: Action, *, in_demo: bool
    ) -> None:
        self.dealer = Dealer(Random())
        self.laying = Laying(shell, simulator.camera, clock)
        self._shell, self._simulator, self._clock = shell, simulator, clock
        self._demo, self._in_demo = demo, in_demo
        self._shows_hands = self._shows_faults = False
        self._last_laid: Card | None = None
        self._waiting: deque[tuple[str, ...]] = deque()
        self._resting: tuple[str, ...] = ()
        self._lift_at = 0.0
        self._dropped: frozenset[str] = frozenset()
        self._deal: object = None
        self._spread: tuple[Game | None, bool, Deck | Hands] | None = None
        self._drawn: dict[str, _Drawn] = {}

    def live(self) -> object:
        """What the panel shows that changes by itself."""
        sim = self._simulator
        trace = sim.trace if self._shows_faults else ()
        camera = (self._monitor(), self.laying.lying) if self.laying.is_wanted else None
        return sim.lit, sim.tone is None, trace, self._shell.devices.rig.down, self._resting, camera

    def lay(self, card: Card) -> None:
        if self.laying.is_wanted:
            game = self._shell.table.game if self._shell.stack.in_game else None
            spread = self._spread_for(game)
            hands = spread.hands if isinstance(spread, Hands) else ()
            self.laying.lay(card, next((hand.seat for hand in hands if card in hand.cards), None))
        else:
            self._waiting.append((self._simulator.tag_of(card),))

    def poll(self) -> None:
        """Quick clicks queue up, so that each card gets its turn on the reader."""
        self.laying.poll()
        if self._resting and self._clock() >= self._lift_at:
            self._simulator.lift()
            self._resting = ()
        if self._waiting and not self._resting:
            self._resting, self._lift_at = self._waiting.popleft(), self._clock() + RESTS
            self._last_laid = self._simulator.card_of(self._resting[-1])
            for tag in self._resting:
                seen = self._simulator.lay_tag(tag)
                self._dropped = self._dropped - {tag} if seen else self._dropped | {tag}

    def paint(self, pen: Pen, box: Box) -> Box:
        """Draw everything around the device, and give the place of its screen."""
        shell, sim, with_faults = self._shell, self._simulator, self._shows_faults
        with_camera = self.laying.is_wanted
        at = _Places.within(box, with_faults=with_faults, with_camera=with_camera)
        game = shell.table.game if shell.stack.in_game else None
        names = game.setup.seating.names if game else ()

        def part(name: str, look: object, draw: Callable[[], None]) -> None:
            self._reuse(pen, name, (at, shell.settings.now, names, look), draw)

        buttons = Buttons(knobs_of(shell), sim.lit, shell.devices.rig.down, sim.tone is not None)
        spread = self._spread_for(game)
        resting, dropped = (frozenset(map(sim.card_of, t)) for t in (self._resting, self._dropped))
        resting = self.laying.lying if with_camera else resting
        cards, status, trace = Cards(spread, resting, dropped), self._reader_status(), sim.trace
        reader = Reader(self._last_laid, bool(self._resting), "" if status.ok else status.detail)
        faults = [getattr(sim, fault) for fault in _FAULTS.values()]
        switches = (
            faults,
            sim.camera.unplugged,
            sim.camera.dim,
            game and game.setup.kind,
            self._shows_hands,
        )
        with pen.naming(names):
            part("table", box, lambda: draw_table(pen, box, at.screen))
            part("buttons", buttons, lambda: buttons.draw(pen, at.buttons, sim))
            part("keys", switches, lambda: self._keys(pen, at, game))
            part("cards", cards, lambda: cards.draw(pen, at.cards, self.lay))
            if with_camera:
                self._monitor().draw(pen, at.reader)
            elif with_faults:
                part(
                    "trace",
                    (status, trace),
                    lambda: draw_trace(pen, at.reader, status.detail, trace),
                )
            else:
                part("reader", reader, lambda: reader.draw(pen, at.reader))
        return at.screen

    def _reuse(self, pen: Pen, name: str, look: object, draw: Callable[[], None]) -> None:
        """The panel is painted for each frame of motion, so a part is drawn only as it changes."""
        drawn = self._drawn.get(name)
        if drawn and drawn.look == look:
            pen.shapes += drawn.shapes
            pen.targets += drawn.targets
            return
        shapes, targets = len(pen.shapes), len(pen.targets)
        draw()
        self._drawn[name] = _Drawn(look, pen.shapes[shapes:], pen.targets[targets:])

    def _spread_for(self, game: Game | None) -> Deck | Hands:
        if self._spread and self._spread[0] is game and self._spread[1] == self._shows_hands:
            return self._spread[2]
        if (deal := game and which_deal(game)) != self._deal:
            self._deal, self._dropped, self._last_laid = deal, frozenset(), None
        spread: Deck | Hands
        if game is None:
            spread = Deck((*DECK, JOKER), frozenset())
        elif self._shows_hands and game.setup.kind.takes_cards:
            seating = game.setup.seating
            colours = [seating.colours[seating.side(seat)] for seat in range(len(seating))]
            spread = Hands(self.dealer.hands(game), colours, game.state.turn)
        else:
            spread = Deck(game.setup.deck, used_cards(game.state))
        self._spread = game, self._shows_hands, spread
        return spread

    def _monitor(self) -> Monitor:
        if link := self._shell.devices.rig.camera:
            return Monitor(link.sight, capital(link.status.detail))
        return Monitor(None, "It is off until a game or a count needs it")

    def _reader_status(self) -> Part:
        devices = self._shell.devices
        part = devices.rig.reader_status if devices.reader_is_simulated else None
        return part or Part("Reader", False, "Not the one chosen in Settings")

    def _keys(self, pen: Pen, at: _Places, game: Game | None) -> None:
        faults, hide = at.foot.columns(2)
        flip = partial(setattr, self, "_shows_faults", not self._shows_faults)
        if self.laying.is_wanted:
            _key(pen, faults, Key("Sweep the table", self.laying.sweep))
        else:
            _key(pen, faults, Key("Faults and bytes", flip, on=self._shows_faults))
        if self._in_demo:
            pen.centred(hide, "A demo: nothing is stored", _LABEL, theme.IVORY, lines=2)
        else:
            put_away = partial(self._shell.settings.change, simulator_panel=False)
            _key(pen, hide, Key("Hide", put_away))

        deal, demo = at.play.columns(2)
        has_cards = game is not None and game.setup.kind.takes_cards
        why_not = without_cards(game.setup) if game else "Start a game first"
        label = "Whole deck" if self._shows_hands and has_cards else "Deal hands"
        flip = partial(setattr, self, "_shows_hands", not self._shows_hands)
        _key(pen, deal, Key(label, flip if has_cards else None, why_not=why_not))
        label = "End the demo" if self._in_demo else "Play a game"
        _key(pen, demo, Key(label, self._demo, on=self._in_demo))

        if self.laying.is_wanted:
            camera = self._simulator.camera
            for cell, (label, name) in zip(
                at.faults.columns(2), _CAMERA_FAULTS.items(), strict=True
            ):
                _key(pen, cell, _switch(label, camera, name))
            return
        keys = self._fault_keys() if self._shows_faults else []
        for cell, key in zip(at.faults.grid(len(keys) // 2, 2, theme.TIGHT), keys, strict=True):
            _key(pen, cell, key)

    def _fault_keys(self) -> list[Key]:
        return [
            *(_switch(label, self._simulator, name) for label, name in _FAULTS.items()),
            Key("Unknown card", partial(self._waiting.append, (UNKNOWN_TAG,))),
            Key("Two cards", self._lay_two),
        ]

    def _lay_two(self) -> None:
        self._waiting.append(tuple(map(self._simulator.tag_of, (DECK[0], DECK[KING - 1]))))


def _switch(label: str, part: object, name: str) -> Key:
    return Key(label, partial(setattr, part, name, not getattr(part, name)), on=getattr(part, name))


def _key(pen: Pen, box: Box, key: Key) -> None:
    # The panel is not part of the device, so its keys leave any question on the screen open.
    def perform(effect: Effect) -> None:
        assert callable(effect)
        effect()

    tone = theme.CHOSEN if key.on else theme.ON_TABLE
    if key.effect is None:
        tone = tone._replace(label=theme.DIM)
    draw_key(pen, box, key, perform, _LABEL, tone=tone)
