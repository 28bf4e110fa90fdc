"""Simulated players, who play a game with only the simulator's buttons and reader."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Protocol

from companion.base.cards import Card
from companion.engine.log import LogEdit
from companion.engine.setup import usual
from companion.engine.state import GameInfo, Kind, Setup
from companion.games import KINDS, plugin_of
from companion.present.plugin import Act
from companion.store import Store
from companion.table.table import Table
from hw.config import Config
from hw.events import Clock, Control
from hw.readers import CAMERA
from hw.sim.simulator import with_every_seat
from ui.app.assembly import Assembly
from ui.app.simulator.laying import Laying
from ui.devices.hardware import SIMULATED_PORT, Devices
from ui.screens.setup.setup import SetupScreen
from ui.shell.shell import Shell

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator

# These durations are in seconds.
TAP, HOLD, LAY = 0.08, 0.8, 0.3
BETWEEN_ACTS = 0.6
GLANCE = 0.1


class Watched(Protocol):
    touched: bool  # This is set once a person has touched the screen or a key.


class Autoplay:
    def __init__(self, app: Assembly, simulator: Simulator, clock: Clock, chance: Random) -> None:
        self._app, self._shell, self._simulator, self._clock = app, app.shell, simulator, clock
        setup = app.shell.table.game.setup
        # These players know their rules, so the device need not ask them.
        app.shell.settings.choose_rules(setup.kind.name, setup.options)
        self._laying = Laying(app.shell, simulator.camera, clock)
        self._waits = self._play(chance)
        self._until = clock() + BETWEEN_ACTS
        self.finished = False

    def poll(self) -> None:
        self._laying.poll()
        if not self.finished and self._clock() >= self._until:
            wait = next(self._waits, None)
            self.finished, self._until = wait is None, self._clock() + (wait or 0)

    def until_touched(self, content: Watched) -> None:
        """Play on until a person uses the window.

        The demo then stops for good, because the hands that it dealt may no longer fit the game.
        """
        if content.touched and not self.finished:
            self.finished = True
            self._waits.close()
            self._app.banner = "A demo, not stored"
        self.poll()

    def _play(self, chance: Random) -> Generator[float, None, None]:
        """Play the game to its end, yielding the number of seconds to wait after each movement."""
        table = self._shell.table
        while not table.game.state.over:
            for act in plugin_of(table.game.setup.kind).demo(lambda: table.game.state, chance):
                if table.game.state.over:
                    return
                yield from self._perform(act)

    def _perform(self, act: Act) -> Iterator[float]:
        simulator = self._simulator
        if isinstance(act, Card) and self._laying.is_wanted:
            yield from self._lay_under_the_camera(act)
            return
        if isinstance(act, Card):
            simulator.lay(act)
            try:
                yield LAY
            finally:
                simulator.lift()
        elif isinstance(act, LogEdit):
            self._shell.act(partial(self._shell.interpreter.tap, act))
        else:
            button = Control.NEXT if act.seat is None else self._shell.controls.buttons[act.seat]
            assert button is not None
            simulator.push(button)
            try:
                yield HOLD if act.held else TAP
            finally:
                simulator.release(button)
        yield BETWEEN_ACTS

    def _lay_under_the_camera(self, card: Card) -> Iterator[float]:
        """If the camera is unsure of the card and offers it, the player says that it is right."""
        self._laying.lay(card)
        while self._laying.is_busy:
            yield GLANCE
        question = self._shell.interpreter.question
        for key in question.keys if question else ():
            if key.suggested and key.effect and key.label.endswith(card.face):
                yield 2 * BETWEEN_ACTS
                self._shell.act(partial(self._shell.stack.perform, key.effect))


class Demo(ExitStack):
    """It borrows the players, the rules and the look of the real table, and changes none."""

    def __init__(self, real: Shell, clock: Clock, chance: Random) -> None:
        super().__init__()
        store = self.enter_context(Store.in_memory())
        # The simulated players need a simulated reader, and the buttons in their usual order.
        store.settings.save(replace(real.settings.now, current_game=None, reader=None, buttons={}))
        if real.devices.has_camera:
            store.settings.change(reader=[CAMERA, SIMULATED_PORT], camera_area=[])
        config = with_every_seat(Config(keys=real.devices.config.keys))
        devices = self.enter_context(
            Devices(
                config,
                store.settings.now,
                simulated=True,
                clock=clock,
                threaded=False,
                lookout=real.devices.lookout,
            )
        )
        assert devices.simulator
        table = Table(store)
        table.start(replace(_setup_on_show(real, chance), info=GameInfo()))
        app = Assembly(store, table, devices, clock)
        app.banner = "A demo, not stored. Click to take over"
        self.shell, self.simulator = app.shell, devices.simulator
        self.shell.start()
        self.players = Autoplay(app, devices.simulator, clock, chance)


def _setup_on_show(shell: Shell, chance: Random) -> Setup:
    if isinstance(shell.stack.top, SetupScreen):
        return shell.stack.top.setup
    if shell.stack.in_game:
        return shell.table.game.setup
    return usual(any_game(chance, with_cards=shell.devices.has_camera))


def any_game(chance: Random, *, with_cards: bool) -> Kind:
    return chance.choice([kind for kind in KINDS.values() if kind.takes_cards or not with_cards])
