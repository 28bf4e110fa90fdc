"""The simulator's panel: buttons, lights, buzzer, a deck to lay on the reader, and faults."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from companion.base.cards import DECK, Card
from hw.events import ButtonId, Clock, Control, button_name
from ui.paint import theme
from ui.paint.box import Box, around
from ui.paint.pen import Pen
from ui.paint.shapes import Target
from ui.shell.shell import Shell

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator

SIZE = (1200, 680)
RESTS = 0.3  # seconds that a clicked card lies on the reader
UNKNOWN_TAG = "04DEADBEEF0001"
SHORTCUTS: dict[str, ButtonId] = {
    **{str(seat + 1): seat for seat in range(9)},
    "Space": Control.NEXT,
    "Backspace": Control.UNDO,
}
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
        left, right = box.middle(*SIZE).inset(14).cut_left(theme.WIDTH + 32, 18)
        bezel, buttons = left.cut_top(theme.HEIGHT + 32)
        # Painting around the screen, and not under it, saves a slow renderer two layers.
        for strip in box.without(bezel):
            pen.fill(strip, theme.BENCH, 0)
        for strip in bezel.without(bezel.inset(16)):
            pen.fill(strip, theme.BEZEL, 0)
        self._buttons(pen, buttons)
        self._reader(pen, right)
        return bezel.inset(16)

    def _buttons(self, pen: Pen, box: Box) -> None:
        sim, wired = self._simulator, self._shell.devices.config.buttons.pins
        buttons = [(key, button) for key, button in SHORTCUTS.items() if button in wired]
        colours = self._button_colours()
        *cells, buzzer = box.columns(len(buttons) + 1, 0)
        for cell, (key, button) in zip(cells, buttons, strict=True):
            x = cell.centre[0]
            colour = colours.get(button, theme.SOFT if isinstance(button, int) else theme.IVORY)
            if isinstance(button, int):
                light = theme.GOOD if button in sim.lit else theme.BENCH_KEY
                pen.fill(around(x, cell.y + 14, 7), light, 7)
            knob = around(x, cell.y + 64, 32)
            pen.fill(knob.inset(4 * (button in self._shell.devices.rig.down)), colour, 32)
            pen.title(knob, button_name(button), 16, theme.INK)
            push, release = partial(sim.push, button), partial(sim.release, button)
            pen.targets.append(
                Target(knob, f"Button: {button_name(button)}", release, on_down=push)
            )
            pen.text(Box(cell.x, cell.y + 104, cell.w, 22), key, 14, theme.SOFT, align="centre")
        horn = around(buzzer.centre[0], buzzer.y + 64, 22)
        pen.fill(horn, theme.BENCH_KEY if sim.tone is None else theme.GOLD, 22)
        pen.title(horn, "♪", 22, theme.INK)
        pen.text(
            Box(buzzer.x, buzzer.y + 104, buzzer.w, 22), "Buzzer", 14, theme.SOFT, align="centre"
        )

    def _button_colours(self) -> dict[ButtonId | None, theme.Colour]:
        if not self._shell.stack.in_game:
            return {}
        seating, buttons = self._shell.table.game.setup.seating, self._shell.controls.buttons
        return {button: theme.SIDES[seating.side(seat)] for seat, button in enumerate(buttons)}

    def _reader(self, pen: Pen, box: Box) -> None:
        shell, sim = self._shell, self._simulator
        head, box = box.cut_top(48, 6)
        hide, head = head.cut_right(72)
        title, status = head.cut_top(26, 0)
        pen.text(title, "Card reader", 20, bold=True)
        detail = part.detail if (part := shell.devices.rig.reader_status) else "None"
        in_use = shell.devices.reader_is_simulated
        words = detail if in_use else "Not the one chosen in Settings"
        pen.text(status, words, 14, theme.SOFT)
        hiding = partial(shell.settings.change, simulator_panel=False)
        pen.key(hide, "Hide", hiding, tone=theme.ON_BENCH, size=16)

        deck, box = box.cut_top(364)
        self._deck(pen, deck)
        keys, trace = box.cut_top(126)
        cells = keys.grid(2, 3, 6)
        for cell, (label, fault) in zip(cells, _FAULTS.items(), strict=False):
            on = getattr(sim, fault)
            tone = theme.CHOSEN if on else theme.ON_BENCH
            pen.key(cell, label, partial(setattr, sim, fault, not on), tone=tone, size=16)
        two = (sim.tag_of(DECK[0]), sim.tag_of(DECK[12]))
        for cell, label, tags in (
            (cells[4], "Unknown card", (UNKNOWN_TAG,)),
            (cells[5], "Two cards", two),
        ):
            pen.key(cell, label, partial(self._waiting.append, tags), tone=theme.ON_BENCH, size=16)
        pen.fill(trace, theme.BEZEL, 10)
        for row, line in zip(trace.inset(10, 4).rows(4, 0), sim.trace[-4:], strict=False):
            pen.text(row, line if len(line) < 42 else f"{line[:14]}… {line[-23:]}", 14, theme.SOFT)

    def _deck(self, pen: Pen, box: Box) -> None:
        shell = self._shell
        deck = shell.interpreter.game.setup.deck if shell.stack.in_game else DECK
        ranks = len(deck) // 4
        cells = box.grid(ranks, 4, 4) if ranks <= 6 else box.grid(4, ranks, 3)
        order = deck if ranks <= 6 else sorted(deck, key=lambda card: card.rank)
        for cell, card in zip(cells, order, strict=True):
            face = theme.GOLD if self._simulator.tag_of(card) in self._resting else theme.IVORY
            if ranks <= 6:
                pen.card(cell, card, face=face)
            else:
                pen.fill(cell, face, 5)
                pen.title(cell, card.face, 16, pen.ink_of(card))
            pen.target(cell, f"Lay {card.face}", partial(self.lay, card), 5)

    def lay(self, card: Card) -> None:
        self._waiting.append((self._simulator.tag_of(card),))
