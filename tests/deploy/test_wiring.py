from dataclasses import replace
from xml.etree import ElementTree

import pytest
from gpiozero.pins.pi import PiBoardInfo

from deploy import wiring
from hw.config import BuzzerConfig, Config


def test_the_committed_picture_and_table_are_current():
    guide = wiring.GUIDE.read_text("utf-8")
    assert guide == wiring.with_pin_table(guide, Config()), "run python deploy/wiring.py"
    assert wiring.PICTURE.read_text("utf-8") == wiring.picture(Config())


def test_the_header_agrees_with_gpiozeros_for_a_pi_4():
    pins = PiBoardInfo.from_revision(0xC03111).headers["J8"].pins
    ours = {number: name.replace(" ", "") for number, name in wiring.HEADER.items()}
    assert ours == {number: pin.name for number, pin in pins.items()}


def test_no_two_wires_share_a_pin():
    pins = [wire.pin for wire in wiring.wires(Config())]
    assert len(pins) == len(set(pins))


def test_table_and_picture_follow_the_configuration():
    assert "| Buzzer | 12 | GPIO 18 |" in wiring.pin_table(Config(buzzer=BuzzerConfig(18)))
    silent = replace(Config(), buzzer=BuzzerConfig(None))
    labels = set(ElementTree.fromstring(wiring.picture(silent)).itertext())
    assert "Undo button" in labels
    assert "Buzzer" not in labels


def test_a_guide_that_has_lost_its_markers_is_not_taken_as_current():
    with pytest.raises(ValueError, match="pins"):
        wiring.with_pin_table("# Build guide\n", Config())
