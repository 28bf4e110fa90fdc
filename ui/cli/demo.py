"""`companion demo`: a game by simulated players, kept out of the history."""

import time
from collections.abc import Mapping
from functools import partial
from random import Random

import click

from companion.base.errors import CompanionError, Unreadable, quoted
from companion.engine.setup import resized, set_up
from companion.engine.state import Kind
from companion.games import find_kind
from companion.store import Store
from companion.table.table import Table
from hw.camera.live.link import lookout_here
from hw.config import Config
from hw.events import Clock
from hw.readers import CAMERA
from hw.sim.simulator import with_every_seat
from ui.app.assembly import Assembly
from ui.app.launch import require_display, show
from ui.app.simulator.demo import Autoplay, any_game
from ui.cli.common import standing
from ui.devices.hardware import SIMULATED_PORT, Devices
from ui.shell.shell import Shell

NAMES = ("North", "East", "South", "West")
# With --fast, each turn of the loop moves the simulated clock on by this many seconds.
TICK = 0.1
LONGEST_GAME = 6 * 3600


class SimulatedClock:
    """A simulated clock, which moves only when its `now` is changed."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


def seated(
    kind: Kind,
    store: Store,
    devices: Devices,
    clock: Clock,
    chance: Random,
    *,
    players: int | None = None,
    options: Mapping[str, str] | None = None,
) -> tuple[Assembly, Autoplay]:
    """Start a game, and return the app with the simulated players who will play it."""
    table = Table(store)
    table.start(set_up(kind, resized(NAMES, players or kind.usual_players), options=options))
    app = Assembly(store, table, devices, clock)
    app.shell.start()
    assert devices.simulator
    return app, Autoplay(app, devices.simulator, clock, chance)


@click.command()
@click.argument("game", required=False)
@click.option("--fast", is_flag=True, help="Play at full speed, with no window.")
@click.option(
    "--camera", is_flag=True, help="Play under the simulated camera, and not on a reader."
)
@click.option("--seed", type=int, metavar="N", help="Deal the same cards every time.")
@click.option("--players", "seats", type=click.IntRange(2, 9), metavar="N", help="Seat this many.")
@click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A house rule, such as benny=yes."
)
def demo(
    game: str | None,
    fast: bool,
    camera: bool,
    seed: int | None,
    seats: int | None,
    rules: tuple[str, ...],
) -> None:
    """Watch simulated players play GAME through the buttons and the reader."""
    chance = Random(seed)
    kind = find_kind(game) if game else any_game(chance, with_cards=camera)
    options = dict(map(_house_rule, rules))
    if not fast:
        require_display()
    table_time = SimulatedClock()
    clock = table_time if fast else time.monotonic
    with (
        Store.in_memory() as store,
        Devices(
            with_every_seat(Config()),
            store.settings.now,
            simulated=True,
            clock=clock,
            threaded=not fast,
            lookout=lookout_here if fast else None,
        ) as devices,
    ):
        if camera:
            store.settings.change(reader=[CAMERA, SIMULATED_PORT], simulator_panel=True)
        app, players = seated(kind, store, devices, clock, chance, players=seats, options=options)
        shell = app.shell
        if not fast:
            app.banner = "A demo, not stored. Click to take over"
            shell.act(partial(store.settings.change, simulator_panel=True))
            show(shell, each_frame=players.until_touched)
            return
        while not players.finished:
            table_time.now += TICK
            players.poll()
            shell.poll()
            if shell.stack.notice or table_time.now > LONGEST_GAME:
                raise CompanionError(
                    f"The demo stopped: {shell.stack.notice or 'the game never ended'}"
                )
        _tell(shell)


def _house_rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise Unreadable(f"Write a rule as NAME=VALUE, such as benny=yes, and not {quoted(text)}")
    return name.strip(), value.strip()


def _tell(shell: Shell) -> None:
    game = shell.table.game
    for state in game.states[1:]:
        if state.just_ended and not state.over:
            scores = state.seating.each_side(state.scores)
            click.echo(f"After deal {state.just_ended.deal_number}: {', '.join(scores)}")
    click.echo(standing(game))
