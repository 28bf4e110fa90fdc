"""What the app does between frames."""

import gc
import threading

from tests.ui.harness import window
from ui.app.garbage import IdleCollector
from ui.cli.demo import SimulatedClock


def test_garbage_is_collected_only_once_the_picture_has_been_still(monkeypatch):
    collections, clock = [], SimulatedClock()
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(gc, name, lambda *_: None)
    monkeypatch.setattr(gc, "get_count", lambda: (10_000, 0, 0))
    monkeypatch.setattr(gc, "collect", lambda: collections.append(clock.now))
    collector, pictures = IdleCollector(clock), {0: "first", 2: "second"}
    for clock.now in range(8):
        collector.poll(pictures[min(clock.now, 2) // 2 * 2])
    assert collections == [5]


def test_a_press_and_a_scan_each_wake_the_loop_before_it_polls(wired):
    woken = []
    wired.devices.rig.on_input = lambda: woken.append(True)
    wired.sim.push(0)
    assert woken == [True]
    wired.scan("5H")
    assert len(woken) > 1


def test_a_wake_from_another_thread_ends_a_long_sleep():
    window()
    from ui.app.loop import Sleeper

    sleeper = Sleeper()
    sleeping = threading.Thread(target=sleeper.sleep, args=(600,), daemon=True)
    sleeping.start()
    sleeper.wake()
    sleeping.join(60)
    assert not sleeping.is_alive()
