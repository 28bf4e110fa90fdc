"""Panels and mice on the console, as named pipes that send what Linux would."""

import os
import threading
from contextlib import ExitStack, closing

import pytest

from hw.config import load_config
from hw.touch import survey
from hw.touch.fingers import ECHO, Touch
from hw.touch.pointers import LOOK_EVERY, NO_PANEL, NO_PERMISSION, Pointers
from tests.hw.fake_input import (
    GAMEPAD,
    KEYBOARD,
    MOUSE,
    PANEL,
    RESISTIVE,
    TABLET,
    TOUCHPAD,
    TV_REMOTE,
    TYPE_A,
    FakeInput,
    connect_display,
)

ABSOLUTE = pytest.mark.parametrize("model", [PANEL, RESISTIVE, TYPE_A, TABLET], ids=lambda m: m[0])


class Console(FakeInput, ExitStack):
    def __init__(self, root, monkeypatch):
        FakeInput.__init__(self, root, monkeypatch)
        ExitStack.__init__(self)
        self.now = 0
        self.callback(self.close)

    def start(self, *configuration):
        file = self.root / "config.toml"
        file.write_text("\n".join(["[display]", *configuration]))
        pointers = Pointers(load_config(file).display, self.root, lambda: self.now)
        self.pointers = self.enter_context(closing(pointers))
        return pointers

    def wait(self):
        self.now += LOOK_EVERY
        self.pointers.step()

    def heard(self):
        self.pointers.step()
        touches = (event for event in self.pointers.poll() if isinstance(event, Touch))
        return [(t.finger, t.phase.name, *(round(n, 3) for n in t.spot)) for t in touches]


@pytest.fixture
def console(tmp_path, monkeypatch):
    with Console(tmp_path, monkeypatch) as console:
        yield console


def tap(x, y, finger=0):
    return [(finger, "DOWN", x, y), (finger, "UP", x, y)]


@ABSOLUTE
def test_a_tap_is_one_touch_and_shows_no_pointer(console, model):
    panel, pointers = console.plug(model), console.start()
    panel.tap(0.2, 0.7)
    assert (console.heard(), pointers.pointer) == (tap(0.2, 0.7), None)


@pytest.mark.parametrize("name", ["auto", "none", "sdl", "mtdev", "hidinput"])
def test_whatever_the_configuration_names_touch_works(console, name):
    panel, _ = console.plug(PANEL), console.start(f'touch = "{name}"')
    panel.tap(0.2, 0.7)
    assert console.heard() == tap(0.2, 0.7)


@ABSOLUTE
def test_a_swipe_that_is_read_all_at_once_keeps_both_its_ends(console, model):
    panel, _ = console.plug(model), console.start()
    panel.down(0.5, 0.8)
    panel.move(0.5, 0.5)
    panel.move(0.4, 0.2)
    panel.up()
    assert console.heard() == [(0, "DOWN", 0.5, 0.8), (0, "UP", 0.4, 0.2)]


@ABSOLUTE
def test_a_touch_where_the_last_one_was_before_a_restart_is_heard(console, model):
    panel = console.plug(model)
    panel.tap(0.3, 0.6)
    panel.unheard()
    console.start()
    panel.tap(0.3, 0.6)
    assert console.heard() == tap(0.3, 0.6)


def test_a_restart_finds_the_slot_in_use_and_ignores_a_finger_that_was_already_down(console):
    panel = console.plug(PANEL)
    panel.down(0.9, 0.1, slot=2)
    panel.unheard()
    console.start()
    panel.up(slot=2)
    panel.down(0.9, 0.4, slot=2)
    assert console.heard() == [(0, "DOWN", 0.9, 0.4)]


def test_two_fingers_are_two_touches(console):
    panel, _ = console.plug(PANEL), console.start()
    panel.down(0.1, 0.1)
    panel.down(0.9, 0.9, slot=1)
    panel.up()
    panel.up(slot=1)
    (down, up), (second_down, second_up) = tap(0.1, 0.1), tap(0.9, 0.9, finger=1)
    assert console.heard() == [down, second_down, up, second_up]


def test_a_finger_that_takes_over_a_slot_ends_the_last_one_where_it_was(console):
    panel, _ = console.plug(PANEL), console.start()
    panel.down(0.1, 0.1)
    panel.tap(0.9, 0.9)
    assert console.heard() == tap(0.1, 0.1) + tap(0.9, 0.9, finger=1)


def test_a_touch_that_is_also_sent_as_a_click_is_one_touch(console):
    panel, _ = console.plug(RESISTIVE), console.start()
    panel.down(0.2, 0.7)
    panel.send((survey.EV_KEY, survey.BTN_LEFT, 1))
    panel.up()
    panel.send((survey.EV_KEY, survey.BTN_LEFT, 0))
    assert console.heard() == tap(0.2, 0.7)


def test_a_panel_that_is_also_a_mouse_gives_each_touch_once(console):
    panel, twin, _ = console.plug(PANEL), console.plug(TABLET), console.start()
    for second in (0, 2 * ECHO):
        panel.now, twin.now = second, second + 0.01
        panel.tap(0.2, 0.7)
        twin.tap(0.2, 0.7)
    assert console.heard() == tap(0.2, 0.7) + tap(0.2, 0.7, finger=1)


@ABSOLUTE
@pytest.mark.parametrize(
    ("rotation", "spot"), [(90, (0.3, 0.2)), (180, (0.8, 0.3)), (270, (0.7, 0.8))]
)
def test_a_panel_turns_with_the_picture(console, model, rotation, spot):
    panel, _ = console.plug(model), console.start(f"rotation = {rotation}")
    panel.tap(0.2, 0.7)
    assert console.heard() == tap(*spot)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_mouse_moves_as_the_person_sees_it_and_stops_at_the_edge(console, rotation):
    mouse, _ = console.plug(MOUSE), console.start(f"rotation = {rotation}")
    mouse.roll(100, -9000)
    mouse.roll(0, 60)
    mouse.click()
    assert console.heard() == tap(0.6, 0.1)


def test_the_pointer_shows_from_a_movement_until_a_touch_or_an_unplugging(console):
    panel, mouse, tablet = map(console.plug, (PANEL, MOUSE, TABLET))
    pointers, seen = console.start(), []
    for happen in (
        lambda: None,
        lambda: tablet.move(0.25, 0.75),
        lambda: panel.tap(0.1, 0.1),
        lambda: mouse.roll(250, 0),
        lambda: console.unplug(mouse),
    ):
        happen()
        pointers.step()
        seen.append(pointers.pointer)
    assert seen == [None, (0.25, 0.75), None, (0.5, 0.75), None]


def test_a_panel_that_comes_late_works_and_so_does_one_that_comes_back(console):
    pointers = console.start()
    for round_ in range(2):
        assert (pointers.status.ok, pointers.status.detail) == (False, NO_PANEL)
        panel = console.plug(PANEL)
        console.wait()
        assert (pointers.status.ok, pointers.status.detail) == (True, "Goodix")
        panel.down(0.2, 0.7)
        assert console.heard() == [(round_, "DOWN", 0.2, 0.7)]
        console.unplug(panel)
        assert console.heard() == [(round_, "LOST", 0.2, 0.7)]


def test_after_linux_drops_events_the_finger_is_lost_and_the_next_one_is_right(console):
    panel, pointers = console.plug(PANEL), console.start()
    panel.down(0.2, 0.7)
    console.heard()
    panel.move(0.6, 0.6)
    panel.up()
    panel.unheard()
    panel.send((survey.EV_SYN, survey.SYN_DROPPED, 0))
    assert (console.heard(), pointers.status.ok) == ([(0, "LOST", 0.2, 0.7)], True)
    panel.tap(0.6, 0.6)
    assert console.heard() == tap(0.6, 0.6, finger=1)


def test_a_panel_that_is_closed_to_this_user_is_said_so_and_tried_again(console, monkeypatch):
    def refuse(*_):
        raise PermissionError

    console.plug(PANEL)
    with monkeypatch.context() as closed:
        closed.setattr(os, "open", refuse)
        pointers = console.start()
    assert pointers.status.detail == NO_PERMISSION
    console.wait()
    assert pointers.status.ok


@pytest.mark.parametrize(
    ("socket", "model", "touch", "is_a_fault"),
    [
        ("DSI-1", MOUSE, "auto", True),
        ("DSI-1", KEYBOARD, "none", False),
        ("HDMI-A-1", MOUSE, "auto", False),
        *(("HDMI-A-1", model, "auto", True) for model in (KEYBOARD, TOUCHPAD, GAMEPAD, TV_REMOTE)),
    ],
)
def test_when_having_no_panel_is_a_fault(console, socket, model, touch, is_a_fault):
    connect_display(console.root, f"card0-{socket}", "800x480")
    console.plug(model)
    status = console.start(f'touch = "{touch}"').status
    assert (status and status.detail) == (NO_PANEL if is_a_fault else None)


def test_a_touch_wakes_the_loop_from_the_readers_thread(console):
    panel, pointers, woken = console.plug(PANEL), console.start(), threading.Event()
    pointers.poll()
    pointers.on_input = woken.set
    pointers.start()
    panel.down(0.2, 0.7)
    assert woken.wait(60)
    assert [type(event) for event in pointers.poll()] == [Touch]
