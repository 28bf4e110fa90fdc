"""The real gpiozero and lgpio, on a stand-in for the chip. The cases run in a child process."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hw.config import Config
from hw.events import Press
from hw.gpio.buttons import SPIKE
from hw.gpio.buzzer import Tone
from hw.gpio.pins import pi_pins
from hw.rig import Rig
from tests.hw.gpio import chip as stand_in

pytestmark = pytest.mark.skipif(bool(stand_in.why_not()), reason=stand_in.why_not())

CONFIG = Config()
SPIKES, BOUNCES = (0.0002,) * 4, (0.008,) * 2  # lgpio drops the first, and passes on the second.


class Wired:
    """A rig on the stand-in. Its clock moves only when it is told to."""

    def __init__(self):
        self.chip = stand_in.Chip(Path(os.environ["STAND_IN_CHIP"]))
        self.pins, self.now, self.edges = pi_pins(self.chip.folder), 100.0, []
        self.rig = Rig(CONFIG, pins=self.pins, clock=lambda: self.now, threaded=False)
        self.rig.on_input = lambda: self.edges.append(self.now)

    def after(self, seconds):
        self.now += seconds
        return self.rig.poll()


def until(is_so):
    give_up = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < give_up
        time.sleep(0.0001)


def the_header_is_found_by_its_label_and_every_part_is_ready(wired):
    assert wired.pins.chip == 4
    parts = [(part.name, part.detail) for part in wired.rig.status]
    assert parts == [("Buttons", "Ready"), ("Lights", "Ready"), ("Buzzer", "Ready")]


def a_bouncing_press_counts_once_and_a_spike_not_at_all(wired):
    wired.chip.flip(CONFIG.buttons.seats[0], SPIKES[:1])
    events = []
    for edges in (3, 6):
        wired.chip.flip(CONFIG.buttons.seats[1], SPIKES + BOUNCES)
        until(lambda edges=edges: len(wired.edges) >= edges)
        events += wired.after(0.1)
    assert (events, wired.rig.down) == ([Press(1)], set())


def the_lights_follow_the_seats_and_go_out_at_the_end(wired):
    def lit():
        return [seat for seat, pin in enumerate(CONFIG.lights.seats) if wired.chip.is_high(pin)]

    assert lit() == []
    for seats in ([0, 2], [2, 3]):
        wired.rig.light(seats)
        assert lit() == seats
    wired.rig.close()
    assert lit() == []


def the_buzzer_is_written_to_only_during_a_tune(wired):
    chip, pin = wired.chip, CONFIG.buzzer.pin

    def is_at_rest():
        before = chip.writes(pin)
        time.sleep(0.05)
        return chip.writes(pin) == before and not chip.is_high(pin)

    assert is_at_rest()
    for tone in Tone:
        wired.rig.sound(tone)
        for hertz, seconds in tone.value:
            assert wired.pins.pin(pin).state == (0.5 if hertz else 0)
            if hertz:
                assert wired.pins.pin(pin).frequency == hertz
                until(lambda: not chip.is_high(pin))
                until(lambda: chip.is_high(pin))  # So a tune is likely to end with the pin high.
            wired.after(seconds + 0.001)
        assert is_at_rest()


def only_the_buttons_thread_may_oversleep(wired):
    button, buzzer = CONFIG.buttons.seats[0], CONFIG.buzzer.pin
    writes = wired.chip.writes(buzzer)
    wired.rig.sound(Tone.ACCEPTED)
    until(lambda: wired.chip.writes(buzzer) > writes + 4 and wired.chip.slack(button))
    assert wired.chip.slack(buzzer) < 0.001 < wired.chip.slack(button) < SPIKE


CASES = (
    the_header_is_found_by_its_label_and_every_part_is_ready,
    a_bouncing_press_counts_once_and_a_spike_not_at_all,
    the_buzzer_is_written_to_only_during_a_tune,
    only_the_buttons_thread_may_oversleep,
    the_lights_follow_the_seats_and_go_out_at_the_end,
)


def run_the_cases():
    wired = Wired()  # As in the app, there is only one. gpiozero cannot open the chip afresh.
    for case in CASES:
        case(wired)
        print(case.__name__)


def test_the_buttons_the_lights_and_the_buzzer(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", f"import {__name__} as tests; tests.run_the_cases()"],
        env=stand_in.environment(tmp_path) | {"PYTHONPATH": str(Path(__file__).parents[3])},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert (done.stdout.split(), done.stderr) == ([case.__name__ for case in CASES], ""), (
        done.stderr
    )
