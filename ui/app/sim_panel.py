"""The simulator's panel: buttons, lights, buzzer, a deck to lay on the reader, and faults."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from companion.base.cards import DECK, KING, Card, Suit
from companion.present.view import Effect, Key
from hw.events import ButtonId, Clock, Control, button_name
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.paint.shapes import Shape, Target
from ui.shell.shell import Shell
from ui.widgets.cards import draw_card
from ui.widgets.keys import draw_key

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator

SIZE = (1200, 680)
RESTS = 0.3  # A clicked card lies on the reader for this many seconds.
_BEZEL = 16
_KNOB, _LAMP, _HORN = 32, 7, 22  # These are the radii of a button, a light and the buzzer.
_HIDE_WIDTH = 72
_DECK_HEIGHT, _FAULTS_HEIGHT = 364, 126
_TRACE_LINES = 4
_TRACE_START, _TRACE_END = (
    14,
    23,
)  # A long line of the trace keeps this many characters at each end.
UNKNOWN_TAG = "04DEADBEEF0001"
SHORTCUTS: dict[str, ButtonId] = {
    **{str(seat + 1): seat for seat in range(9)},
    "Space": Control.NEXT,
    "Backspace": Control.UNDO,
}
_LABEL = theme.KEY_LABEL.at(16)
_FAULTS = {
    "Unplug reader": "unplugged",
    "Line noise": "noisy",
    "Flicker": "flicker",
    "Bouncy buttons": "bouncy",
}


class SimPanel:
    def __init__(self, shell: Shell, simulator: Simulator, clock: Clock) -> None:
        self._shell, self._simulator, self._clock = shell, simulator, clock
        self._waiting: deque[tuple[str, ...]] = deque()
        self._resting: tuple[str, ...] = ()
        self._lift_at = 0.0
        self._deck_drawn: tuple[object, list[Shape], list[Target]] | None = None

    def live(self) -> object:
        """What the panel shows that changes by itself."""
        sim = self._simulator
        return sim.lit, sim.tone is None, sim.trace, self._shell.devices.rig.down, self._resting

    def poll(self) -> None:
        """Quick clicks queue up, so that each card gets its turn on the reader."""
        if self._resting and self._clock() >= self._lift_at:
            self._simulator.lift()
            self._resting = ()
        if self._waiting and not self._resting:
            self._resting, self._lift_at = self._waiting.popleft(), self._clock() + RESTS
            for tag in self._resting:
                self._simulator.lay_tag(tag)

    def paint(self, pen: Pen, box: Box) -> Box:
        """Draw everything around the device, and give the place of its screen."""
        bench = box.middle(*SIZE).inset(_BEZEL)
        left, right = bench.split_columns(theme.WIDTH + 2 * _BEZEL, FILL, gap=_BEZEL)
        bezel, buttons = left.split_rows(theme.HEIGHT + 2 * _BEZEL, FILL)
        screen = bezel.inset(_BEZEL)
        # The bench is painted around the screen and not under it, which saves drawing it twice.
        for strip in box.without(bezel):
            pen.fill(strip, theme.BENCH, 0)
        for strip in bezel.without(screen):
            pen.fill(strip, theme.BEZEL, 0)
        self._buttons(pen, buttons)
        self._reader(pen, right)
        return screen

    def _buttons(self, pen: Pen, box: Box) -> None:
        sim, devices = self._simulator, self._shell.devices
        buttons = [(key, b) for key, b in SHORTCUTS.items() if b in devices.config.buttons.pins]
        colours = self._button_colours()
        *cells, buzzer = box.columns(len(buttons) + 1, 0)
        for cell, (key, button) in zip(cells, buttons, strict=True):
            lamp, knob, caption = cell.split_rows(FILL, 2 * _KNOB, FILL, gap=0)
            if isinstance(button, int):
                pen.disc(
                    around(*lamp.centre, _LAMP),
                    theme.GOOD if button in sim.lit else theme.BENCH_KEY,
                )
            knob = around(*knob.centre, _KNOB)
            colour = colours.get(button, theme.SOFT if isinstance(button, int) else theme.IVORY)
            pen.disc(knob.inset(theme.TIGHT * (button in devices.rig.down)), colour)
            pen.centred(knob.inset(theme.TIGHT), button_name(button), _LABEL, theme.INK)
            push, release = partial(sim.push, button), partial(sim.release, button)
            pen.targets.append(
                Target(knob, f"Button: {button_name(button)}", release, on_down=push)
            )
            pen.centred(caption, key, theme.NOTE, theme.SOFT)
        _, horn, caption = buzzer.split_rows(FILL, 2 * _KNOB, FILL, gap=0)
        horn = around(*horn.centre, _HORN)
        pen.disc(horn, theme.BENCH_KEY if sim.tone is None else theme.GOLD)
        pen.sign(horn.inset(theme.PAD), "♪", theme.INK)
        pen.centred(caption, "Buzzer", theme.NOTE, theme.SOFT)

    def _button_colours(self) -> dict[ButtonId | None, theme.Colour]:
        if not self._shell.stack.in_game:
            return {}
        seating, buttons = self._shell.table.game.setup.seating, self._shell.controls.buttons
        return {button: theme.SIDES[seating.side(seat)] for seat, button in enumerate(buttons)}

    def _reader(self, pen: Pen, box: Box) -> None:
        shell, sim = self._shell, self._simulator
        head, deck, faults, trace = box.split_rows(
            theme.KEY_HEIGHT, _DECK_HEIGHT, _FAULTS_HEIGHT, FILL
        )
        words, hide = head.split_columns(FILL, _HIDE_WIDTH)
        title, status = words.rows(2, 0)
        pen.text(title, "Card reader", theme.STRONG)
        part = shell.devices.rig.reader_status
        in_use = shell.devices.reader_is_simulated
        pen.text(
            status,
            part.detail if part and in_use else "Not the one chosen in Settings",
            theme.NOTE,
            theme.SOFT,
        )
        self._key(pen, hide, Key("Hide", partial(shell.settings.change, simulator_panel=False)))
        self._deck(pen, deck)

        keys = [
            Key(
                label, partial(setattr, sim, fault, not getattr(sim, fault)), on=getattr(sim, fault)
            )
            for label, fault in _FAULTS.items()
        ]
        two_cards = (sim.tag_of(DECK[0]), sim.tag_of(DECK[KING - 1]))
        keys.append(Key("Unknown card", partial(self._waiting.append, (UNKNOWN_TAG,))))
        keys.append(Key("Two cards", partial(self._waiting.append, two_cards)))
        for cell, key in zip(faults.grid(2, len(keys) // 2, theme.TIGHT), keys, strict=True):
            self._key(pen, cell, key)

        pen.fill(trace, theme.BEZEL, theme.KEY_RADIUS)
        rows = trace.inset(theme.GAP, theme.TIGHT).rows(_TRACE_LINES, 0)
        for row, line in zip(rows, sim.trace[-_TRACE_LINES:], strict=False):
            if not pen.fits(line, theme.NOTE, row.w):
                line = f"{line[:_TRACE_START]}… {line[-_TRACE_END:]}"
            pen.text(row, line, theme.NOTE.smallest, theme.SOFT)

    def _key(self, pen: Pen, box: Box, key: Key) -> None:
        # The panel is not part of the device, so its keys leave any question on the screen open.
        def perform(effect: Effect) -> None:
            assert callable(effect)
            effect()

        draw_key(pen, box, key, perform, _LABEL, tone=theme.CHOSEN if key.on else theme.ON_BENCH)

    def _deck(self, pen: Pen, box: Box) -> None:
        """The deck is most of the panel's shapes and seldom changes, so its shapes are kept."""
        shell = self._shell
        deck = shell.interpreter.game.setup.deck if shell.stack.in_game else DECK
        look = box, deck, self._resting, shell.settings.now
        if self._deck_drawn and self._deck_drawn[0] == look:
            pen.shapes += self._deck_drawn[1]
            pen.targets += self._deck_drawn[2]
            return
        shapes, targets = len(pen.shapes), len(pen.targets)
        self._lay_out(pen, box, deck)
        self._deck_drawn = look, pen.shapes[shapes:], pen.targets[targets:]

    def _lay_out(self, pen: Pen, box: Box, deck: Sequence[Card]) -> None:
        """A short deck has a row for each suit, and a full one a column."""
        ranks = ceil(len(deck) / len(Suit))
        if len(deck) < len(DECK):
            cells, order = box.grid(ranks, len(Suit), theme.TIGHT), list(deck)
        else:
            cells = box.grid(len(Suit), ranks, theme.HAIR + 1)
            order = sorted(deck, key=lambda card: card.rank)
        for cell, card in zip(cells, order, strict=False):
            draw_card(pen, cell, card, dim=self._simulator.tag_of(card) in self._resting)
            pen.target(cell, f"Lay {card.face}", partial(self.lay, card), theme.TIGHT)

    def lay(self, card: Card) -> None:
        self._waiting.append((self._simulator.tag_of(card),))
