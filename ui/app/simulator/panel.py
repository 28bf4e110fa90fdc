"""The simulator's panel: buttons, lights, buzzer, cards to lay on the reader, and faults."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from companion.base.cards import DECK, JOKER, KING, Card
from companion.engine.game import Game
from companion.present.view import Effect, Key
from hw.events import Clock
from ui.app.simulator.buttons import Buttons, knobs_of
from ui.app.simulator.cards import Cards, Deck, Hands
from ui.app.simulator.hands import Dealer, used_cards, which_deal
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
_BEZEL = 16
_HIDE_WIDTH = 72
_PLAY_HEIGHT, _CARDS_HEIGHT, _FAULTS_HEIGHT = 38, 354, 92
_TRACE_LINES = 4
# A long line of the trace keeps this many characters at each end.
_TRACE_START, _TRACE_END = 14, 23
_LABEL = theme.KEY_LABEL.at(16)
_FAULTS = {
    "Unplug reader": "unplugged",
    "Line noise": "noisy",
    "Flicker": "flicker",
    "Bouncy buttons": "bouncy",
    "Drop next scan": "drops_next",
    "Drop 1 in 5": "dropping",
}


class _Places(NamedTuple):
    bezel: Box
    screen: Box
    buttons: Box
    head: Box
    play: Box
    cards: Box
    faults: Box
    trace: Box

    @staticmethod
    def within(box: Box) -> _Places:
        bench = box.middle(*SIZE).inset(_BEZEL)
        left, right = bench.split_columns(theme.WIDTH + 2 * _BEZEL, FILL, gap=_BEZEL)
        bezel, buttons = left.split_rows(theme.HEIGHT + 2 * _BEZEL, FILL)
        rows = right.split_rows(theme.KEY_HEIGHT, _PLAY_HEIGHT, _CARDS_HEIGHT, _FAULTS_HEIGHT, FILL)
        return _Places(bezel, bezel.inset(_BEZEL), buttons, *rows)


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
        self._shell, self._simulator, self._clock = shell, simulator, clock
        self._demo, self._in_demo = demo, in_demo
        self._shows_hands = False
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
        return sim.lit, sim.tone is None, sim.trace, self._shell.devices.rig.down, self._resting

    def lay(self, card: Card) -> None:
        self._waiting.append((self._simulator.tag_of(card),))

    def poll(self) -> None:
        """Quick clicks queue up, so that each card gets its turn on the reader."""
        if self._resting and self._clock() >= self._lift_at:
            self._simulator.lift()
            self._resting = ()
        if self._waiting and not self._resting:
            self._resting, self._lift_at = self._waiting.popleft(), self._clock() + RESTS
            for tag in self._resting:
                seen = self._simulator.lay_tag(tag)
                self._dropped = self._dropped - {tag} if seen else self._dropped | {tag}

    def paint(self, pen: Pen, box: Box) -> Box:
        """Draw everything around the device, and give the place of its screen."""
        shell, sim, at = self._shell, self._simulator, _Places.within(box)
        game = shell.table.game if shell.stack.in_game else None
        names = game.setup.seating.names if game else ()

        def part(name: str, look: object, draw: Callable[[], None]) -> None:
            self._reuse(pen, name, (box, shell.settings.now, names, look), draw)

        buttons = Buttons(knobs_of(shell), sim.lit, shell.devices.rig.down, sim.tone is not None)
        spread = self._spread_for(game)
        resting, dropped = (frozenset(map(sim.card_of, t)) for t in (self._resting, self._dropped))
        cards, status, trace = Cards(spread, resting, dropped), self._status, sim.trace
        faults = [getattr(sim, fault) for fault in _FAULTS.values()]
        switches = status, faults, game is None, self._shows_hands
        with pen.naming(names):
            part("bench", None, lambda: _bench(pen, box, at))
            part("buttons", buttons, lambda: buttons.draw(pen, at.buttons, sim))
            part("keys", switches, lambda: self._keys(pen, at, status, in_game=game is not None))
            part("cards", cards, lambda: cards.draw(pen, at.cards, self.lay))
            part("trace", trace, lambda: _trace(pen, at.trace, trace))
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
            self._deal, self._dropped = deal, frozenset()
        spread: Deck | Hands
        if game is None:
            spread = Deck((*DECK, JOKER), frozenset())
        elif self._shows_hands:
            seating = game.setup.seating
            colours = [seating.colours[seating.side(seat)] for seat in range(len(seating))]
            spread = Hands(self.dealer.hands(game), colours, game.state.turn)
        else:
            spread = Deck(game.setup.deck, used_cards(game.state))
        self._spread = game, self._shows_hands, spread
        return spread

    @property
    def _status(self) -> str:
        devices = self._shell.devices
        if self._in_demo:
            return "Your own games are as you left them"
        part = devices.rig.reader_status if devices.reader_is_simulated else None
        return part.detail if part else "Not the one chosen in Settings"

    def _keys(self, pen: Pen, at: _Places, status: str, *, in_game: bool) -> None:
        words, hide = at.head.split_columns(FILL, 0 if self._in_demo else _HIDE_WIDTH)
        title, under = words.rows(2, 0)
        pen.text(under, status, theme.NOTE, theme.SOFT)
        if self._in_demo:
            pen.text(title, "A demo: nothing is stored", theme.STRONG, theme.ALERT)
        else:
            pen.text(title, "Card reader", theme.STRONG)
            put_away = partial(self._shell.settings.change, simulator_panel=False)
            _key(pen, hide, Key("Hide", put_away))

        deal, demo = at.play.columns(2, theme.TIGHT)
        label = "Whole deck" if self._shows_hands and in_game else "Deal hands"
        flip = partial(setattr, self, "_shows_hands", not self._shows_hands)
        _key(pen, deal, Key(label, flip if in_game else None, why_not="Start a game first"))
        label = "End the demo" if self._in_demo else "Play a game"
        _key(pen, demo, Key(label, self._demo, on=self._in_demo))

        keys = self._fault_keys()
        for cell, key in zip(at.faults.grid(len(keys) // 2, 2, theme.TIGHT), keys, strict=True):
            _key(pen, cell, key)

    def _fault_keys(self) -> list[Key]:
        sim = self._simulator
        keys = [
            Key(label, partial(setattr, sim, name, not getattr(sim, name)), on=getattr(sim, name))
            for label, name in _FAULTS.items()
        ]
        return [
            *keys,
            Key("Unknown card", partial(self._waiting.append, (UNKNOWN_TAG,))),
            Key("Two cards", self._lay_two),
        ]

    def _lay_two(self) -> None:
        self._waiting.append(tuple(map(self._simulator.tag_of, (DECK[0], DECK[KING - 1]))))


def _bench(pen: Pen, box: Box, at: _Places) -> None:
    # The bench is painted around the screen and not under it, which saves drawing it twice.
    for strip in box.without(at.bezel):
        pen.fill(strip, theme.BENCH, 0)
    for strip in at.bezel.without(at.screen):
        pen.fill(strip, theme.BEZEL, 0)


def _trace(pen: Pen, box: Box, lines: tuple[str, ...]) -> None:
    pen.fill(box, theme.BEZEL, theme.KEY_RADIUS)
    rows = box.inset(theme.GAP, theme.TIGHT).rows(_TRACE_LINES, 0)
    for row, line in zip(rows, lines[-_TRACE_LINES:], strict=False):
        if not pen.fits(line, theme.NOTE, row.w):
            line = f"{line[:_TRACE_START]}… {line[-_TRACE_END:]}"
        pen.text(row, line, theme.NOTE.smallest, theme.SOFT)


def _key(pen: Pen, box: Box, key: Key) -> None:
    # The panel is not part of the device, so its keys leave any question on the screen open.
    def perform(effect: Effect) -> None:
        assert callable(effect)
        effect()

    tone = theme.CHOSEN if key.on else theme.ON_BENCH
    if key.effect is None:
        tone = tone._replace(label=theme.DIM)
    draw_key(pen, box, key, perform, _LABEL, tone=tone)
