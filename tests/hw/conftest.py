from contextlib import ExitStack

import pytest

from hw.config import Config
from hw.rig import Rig
from hw.sim.simulator import Simulator

FRAME = 1 / 60


class Bench:
    """A rig wired to a simulator, on a clock that moves only when it is told to."""

    def __init__(self, stack, protocol, config, before):
        self.now = 100.0
        self.sim = stack.enter_context(Simulator(config, protocol=protocol, clock=self.clock))
        before(self.sim)
        self.rig = stack.enter_context(
            Rig(config, pins=self.sim.pins, clock=self.clock, threaded=False)
        )
        self.rig.use_reader(self.sim.reader)
        self.events = self.rig.poll()

    def clock(self):
        return self.now

    def wait(self, seconds, step=FRAME):
        for _ in range(round(seconds / step)):
            self.now += step
            self.events += self.rig.poll()

    def press(self, button, seconds=0.1):
        self.sim.push(button)
        self.wait(seconds)
        self.sim.release(button)
        self.wait(0.1)

    def show(self, card, seconds=0.3):
        self.sim.lay(card)
        self.wait(seconds)
        self.sim.lift()

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def part(self, name):
        return next(part for part in self.rig.status if part.name == name)


@pytest.fixture
def make_bench():
    with ExitStack() as stack:

        def make(protocol="pn532", config=None, before=lambda sim: None):
            return Bench(stack, protocol, config or Config(), before)

        yield make


@pytest.fixture
def bench(make_bench):
    return make_bench()
