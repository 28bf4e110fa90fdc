"""Endless play for the latency figures. Each input makes an entry, wins and rematches included."""

import time

from companion.base.cards import Card
from companion.games import plugin_of
from hw.events import Control, Press, Scan
from tests.waiting import wait_until


def touches(shell, watcher, chance):
    """Cribbage, the busiest screen: pegging, the show, and the winner's screen."""
    from kivy.core.window import Window

    widget = Window.children[0]

    def touch(*labels):
        target = chance.choice([t for t in widget.pen.reachable() if t.label in labels])
        return watcher.queued(lambda: watcher.touch(*widget.frame.pixels(*target.box.centre)))

    widget._guard.allows = lambda *_: True  # These taps come faster than any person's.
    while True:
        if shell.table.game.state.over:
            yield lambda: touch("Rematch")
        elif shell.interpreter.view.counts:
            yield lambda: touch("2", "4", "6", "8", "12")
        elif chance.random() < 0.2:
            touch("Count the hands")
            wait_until(lambda: any(target.label == "12" for target in widget.pen.reachable()))
            time.sleep(0.1)
        else:
            yield lambda: touch("+1", "+2", "+3")


def touches_under_a_camera(shell, watcher, chance):
    """The same taps. What the camera sees comes to the screen, but is kept out of their game."""
    seen, devices = [], shell.devices
    shell.interpreter.see = seen.append
    # These games last a few seconds each, so the camera is left on between them.
    devices.use_camera = lambda **_: None
    while not seen:
        time.sleep(0.1)
    for number, touch in enumerate(touches(shell, watcher, chance), 1):
        if number % 200 == 0:
            assert seen, "the camera has seen nothing"
            seen.clear()
        yield touch


def _event(shell, event):
    sent = time.perf_counter()
    shell.devices.rig._from_the_reader(event)
    return sent


def presses(shell, watcher, chance):
    while True:
        over = shell.table.game.state.over
        shell.interpreter.reset()  # Otherwise presses this close would be taken for one.
        yield lambda over=over: _event(shell, Press(Control.NEXT if over else chance.randrange(3)))


def scans(shell, watcher, chance):
    """Twenty-Five, with the trick and all 52 cards on screen."""
    table, simulator = shell.table, shell.devices.simulator
    while True:
        for act in plugin_of(table.game.setup.kind).demo(lambda: table.game.state, chance):
            if isinstance(act, Card):
                scan = Scan(simulator.tag_of(act)) if simulator else Scan(None, act)
                yield lambda scan=scan: _event(shell, scan)
        if table.game.state.over:
            shell.interpreter.reset()  # Otherwise a Next this soon would be taken for a slip.
            yield lambda: _event(shell, Press(Control.NEXT))
        else:
            _event(shell, Press(Control.NEXT))
            time.sleep(0.1)


INPUTS = {
    "touch": touches,
    "camera": touches_under_a_camera,
    "press": presses,
    "scan": scans,
    "hop": touches,
    "gather": presses,
}
