"""The game that the simulator's panel plays. It has a table and a store of its own, in memory."""

from contextlib import ExitStack
from dataclasses import replace
from random import Random

from companion.engine.setup import usual
from companion.engine.state import GameInfo, Setup
from companion.games import KINDS
from companion.store import Store
from companion.table.table import Table
from hw.config import Config
from hw.events import Clock
from hw.sim.seats import with_every_seat
from ui.app.assembly import Assembly
from ui.app.autoplay import Autoplay
from ui.hardware.devices import Devices
from ui.screens.setup.setup import SetupScreen
from ui.shell.shell import Shell


class Demo(ExitStack):
    """It borrows the players, the rules and the look of the real table, and changes none."""

    def __init__(self, real: Shell, clock: Clock, chance: Random) -> None:
        super().__init__()
        store = self.enter_context(Store.in_memory())
        # The simulated players need the simulated reader, and the buttons in their usual order.
        store.settings.save(replace(real.settings.now, current_game=None, reader=None, buttons={}))
        config = with_every_seat(Config(keys=real.devices.config.keys))
        devices = self.enter_context(
            Devices(config, store.settings.now, simulated=True, clock=clock, threaded=False)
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
    return usual(chance.choice(list(KINDS.values())))
