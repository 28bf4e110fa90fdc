import os
import subprocess
import sys

import pytest
from gpiozero import LED
from gpiozero.pins.mock import MockFactory

from companion.base.cards import DECK
from hw.config import ButtonsConfig, BuzzerConfig, Config, LightsConfig
from hw.events import Part, Press, Scan, StatusChanged
from hw.gpio.buzzer import Tone
from hw.readers import ReaderConfig
from hw.rig import Rig
from hw.sim.pins import HISTORY


def test_every_configured_part_has_a_status(bench):
    assert bench.rig.status == (
        Part("Buttons", True, "Ready"),
        Part("Lights", True, "Ready"),
        Part("Buzzer", True, "Ready"),
        Part("Reader", True, "PN532, connected"),
    )


def test_a_part_that_is_not_configured_has_none():
    bare = Config(ButtonsConfig((), None, None), LightsConfig(()), BuzzerConfig(None))
    with Rig(bare, pins=MockFactory()) as rig:
        assert rig.status == ()


def test_without_pins_all_is_quiet():
    with Rig(Config(), pins=None) as rig:
        rig.light([0])
        rig.sound(Tone.WON)
        assert (rig.poll(), rig.status, rig.down, rig.seat_buttons) == ([], (), set(), 0)


def test_a_pi_without_pins_says_why():
    with Rig(Config(), pins=None, no_pins_reason="No GPIO") as rig:
        assert rig.status == (Part("Buttons", False, "No GPIO"),)


def test_pins_that_are_taken_leave_the_rest_working(make_bench):
    rivals = []
    bench = make_bench(
        before=lambda sim: rivals.extend(LED(pin, pin_factory=sim.pins) for pin in (5, 22, 12))
    )
    bench.press(1)
    bench.rig.light([0, 1])
    bench.rig.sound(Tone.WON)
    assert (bench.heard(Press), bench.sim.lit, bench.rig.seat_buttons) == ([Press(1)], {1}, 3)
    assert [part.detail for part in bench.rig.status if not part.ok] == [
        f"GPIO {pin} cannot be used" for pin in (5, 22, 12)
    ]


def test_a_light_that_fails_in_play_is_told_once(bench):
    bench.sim.pins.pin(23).function = "input"
    for lit in ([1], [], [0, 1]):
        bench.rig.light(lit)
    assert (bench.rig.poll(), bench.sim.lit) == ([StatusChanged()], {0})
    assert not bench.part("Lights").ok


def test_exactly_the_lights_asked_for_are_lit(bench):
    bench.rig.light([0, 2])
    bench.rig.light([2, 3, 8])
    assert bench.sim.lit == {2, 3}


@pytest.mark.parametrize("tone", Tone)
def test_a_tune_plays_its_notes_and_ends(bench, tone):
    bench.rig.sound(tone)
    pitches = [bench.sim.tone]
    for _ in range(60):
        bench.wait(1 / 60)
        if bench.sim.tone != pitches[-1]:
            pitches.append(bench.sim.tone)
    assert pitches == [hertz or None for hertz, _ in tone.value] + [None]


def test_muting_cuts_a_tune_short_and_starts_no_other(bench):
    bench.rig.sound(Tone.WON)
    bench.rig.muted = True
    bench.wait(0.2)
    bench.rig.sound(Tone.REFUSED)
    assert bench.sim.tone is None


def test_closing_leaves_all_dark_and_free_for_another_rig(bench):
    bench.rig.light([0])
    bench.rig.sound(Tone.WON)
    bench.rig.close()
    assert (bench.sim.lit, bench.sim.tone) == (set(), None)
    with Rig(Config(reader=bench.sim.reader), pins=bench.sim.pins, threaded=False) as rig:
        rig.poll()
        assert [part.ok for part in rig.status] == [True] * 4


def test_the_reader_is_changed_in_play(bench):
    bench.sim.use_protocol("rdm6300")
    bench.rig.use_reader(bench.sim.reader)
    bench.show(DECK[0])
    assert bench.heard(Scan) == [Scan(bench.sim.tag_of(DECK[0]))]
    bench.rig.use_reader(ReaderConfig())
    assert (bench.rig.poll(), bench.rig.reader) == ([StatusChanged()], ReaderConfig())
    assert "Reader" not in [part.name for part in bench.rig.status]


@pytest.mark.parametrize(
    ("reader", "detail"),
    [
        (ReaderConfig("pn532", "missing"), "PN532, unplugged"),
        pytest.param(
            ReaderConfig("lines", "."),
            "Line reader, the port will not open",
            marks=pytest.mark.skipif(os.name != "posix", reason="Windows calls a folder busy"),
        ),
        (ReaderConfig("lines", "nonsense://"), "Line reader, the port will not open"),
        (ReaderConfig("lines"), "Line reader, the port will not open"),
        (ReaderConfig("telepathy", "missing"), "Not a kind that is known"),
    ],
)
def test_a_reader_that_cannot_work_is_only_a_status(bench, reader, detail, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bench.rig.use_reader(reader)
    bench.wait(2)
    assert bench.part("Reader") == Part("Reader", False, detail)


def test_the_wrong_kind_of_reader_is_not_answering(make_bench):
    bench = make_bench("rdm6300")
    bench.rig.use_reader(ReaderConfig("pn532", bench.sim.reader.port))
    bench.wait(2)
    assert bench.part("Reader") == Part("Reader", False, "PN532, not answering")


def test_mock_pins_forget_their_history(bench):
    for _ in range(100):
        bench.press(0)
        bench.rig.light([0])
        bench.rig.light([])
    assert max(len(pin.states) for pin in bench.sim.pins.pins.values()) == HISTORY


def test_importing_loads_no_hardware_library():
    check = "import sys, hw.gpio.pins, hw.rig; print({'gpiozero', 'serial'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
