import pytest
from hypothesis import given
from hypothesis import strategies as st

from hw.config import ButtonsConfig, Config
from hw.events import Control, Part, Press, StatusChanged, Trouble
from hw.presses import Presses


@pytest.mark.parametrize("bouncy", [False, True])
@pytest.mark.parametrize("button", [0, 3, Control.NEXT, Control.UNDO])
def test_a_press_and_a_hold_each_count_once(bench, button, bouncy):
    bench.sim.bouncy = bouncy
    bench.press(button, 0.55)
    bench.press(button, 0.6)
    assert bench.heard(Press) == [Press(button), Press(button, held=True)]


def test_a_press_is_told_on_its_first_release_edge(bench):
    bench.sim.push(1)
    bench.wait(0.1)
    assert (bench.heard(Press), bench.rig.down) == ([], {1})
    bench.sim.release(1)
    assert (bench.rig.poll(), bench.rig.down) == ([Press(1)], set())


def test_the_briefest_tap_counts_once_it_is_plainly_not_bounce(bench):
    bench.press(2, seconds=0)
    assert bench.heard(Press) == [Press(2)]


def test_a_slow_frame_does_not_make_a_hold_or_lose_a_press(bench):
    for _ in range(2):
        bench.sim.push(0)
        bench.now += 0.1
        bench.sim.release(0)
        bench.now += 3
    assert bench.rig.poll() == [Press(0), Press(0)]


chatter = st.lists(st.tuples(st.floats(0, 0.02), st.floats(0, 0.02)), max_size=5)


@given(st.lists(st.tuples(chatter, st.sampled_from([0.05, 0.15, 0.7, 3]), chatter), max_size=4))
def test_any_bounce_counts_once(strokes):
    events, now = [], 0.0
    presses = Presses(events.append)
    for closing, seconds, opening in strokes:
        for closed, bounces, rest in ((True, closing, seconds), (False, opening, 0.05)):
            presses.edge(0, closed, now)
            for before, after in bounces:
                presses.edge(0, not closed, now := now + before)
                presses.edge(0, closed, now := now + after)
            presses.tick(now := now + rest)
    assert events == [Press(0, held=seconds > 0.6) for _, seconds, _ in strokes]


def test_the_later_of_two_seats_down_together_is_crowded(bench):
    bench.sim.push(0)
    bench.press(1)
    bench.press(Control.NEXT)
    bench.sim.release(0)
    bench.press(1)
    assert bench.heard(Press) == [Press(1, crowded=True), Press(Control.NEXT), Press(0), Press(1)]


def test_a_control_crowds_nobody(bench):
    bench.sim.push(Control.UNDO)
    bench.press(1)
    assert bench.heard(Press) == [Press(1)]


def test_a_stuck_button_scores_nothing_and_crowds_nobody(bench):
    bench.sim.push(1)
    bench.wait(20)
    assert bench.heard(Trouble) == [Trouble("The Seat 2 button is stuck down")]
    assert bench.part("Buttons") == Part("Buttons", False, "Seat 2 is stuck")
    bench.press(0)
    assert bench.heard(Press) == [Press(0)]

    bench.events.clear()
    bench.sim.release(1)
    bench.wait(0.1)
    assert bench.events == [StatusChanged()]
    assert bench.part("Buttons").ok
    bench.press(1)
    assert bench.heard(Press) == [Press(1)]


def test_a_button_that_is_down_at_start_up_is_stuck(make_bench):
    bench = make_bench(before=lambda sim: sim.push(Control.NEXT))
    assert bench.part("Buttons").detail == "Next is stuck"
    bench.wait(0.1)
    bench.sim.release(Control.NEXT)
    bench.wait(0.1)
    assert bench.heard(Press) == []
    assert bench.part("Buttons").ok


def test_nine_seats_and_no_controls(make_bench):
    buttons = ButtonsConfig((4, 5, 6, 7, 8, 9, 10, 11, 13), next=None, undo=None)
    bench = make_bench(config=Config(buttons=buttons))
    bench.press(8)
    bench.press(Control.NEXT)
    assert (bench.rig.seat_buttons, bench.heard(Press)) == (9, [Press(8)])
