"""Tests that lay cards on virtual readers, and read them through pyserial and the real drivers."""

import pytest

from companion.base.cards import DECK, parse_cards
from hw.events import Scan, StatusChanged, Trouble
from hw.readers import PROTOCOLS
from hw.readers.presence import TWO_CARDS, Presence
from hw.sim.simulator import READERS

FIVE, JACK, ACE = parse_cards("5H JS AD")


@pytest.fixture(params=READERS)
def bench(request, make_bench):
    return make_bench(request.param)


def scanned(bench):
    return [bench.sim.card_of(scan.tag) for scan in bench.heard(Scan)]


@pytest.mark.parametrize("noisy", [False, True])
def test_a_whole_deck_reads_in_order_at_the_pace_of_a_demo(bench, noisy):
    bench.sim.noisy = noisy
    for card in DECK:
        bench.sim.lay(card)
        bench.wait(0.2, step=0.1)
        bench.sim.lift()
    assert (scanned(bench), bench.heard(Trouble)) == (list(DECK), [])


@pytest.mark.parametrize("fault", ["flicker", "noisy", "bouncy"])
def test_a_resting_card_counts_once(bench, fault):
    setattr(bench.sim, fault, True)
    bench.show(FIVE, seconds=10)
    assert bench.heard(Scan) == [Scan(bench.sim.tag_of(FIVE), None)]


def test_a_card_counts_again_only_when_it_has_really_gone(bench):
    bench.show(FIVE)
    bench.wait(0.1)
    bench.show(FIVE)
    assert scanned(bench) == [FIVE]
    bench.wait(PROTOCOLS[bench.sim.reader.protocol].gone_after + 0.1)
    bench.show(FIVE)
    assert scanned(bench) == [FIVE, FIVE]


def test_a_stall_is_not_taken_for_the_card_having_gone(make_bench):
    bench = make_bench()
    bench.show(FIVE)
    bench.wait(30, step=30)
    bench.show(FIVE)
    assert scanned(bench) == [FIVE]


def test_an_unplug_and_replug_loses_nothing_and_repeats_nothing(bench):
    bench.sim.lay(FIVE)
    bench.wait(5)
    bench.sim.unplugged = True
    bench.wait(10)
    assert bench.part("Reader").detail.endswith(", unplugged")
    bench.sim.unplugged = False
    bench.wait(5)
    assert bench.part("Reader").ok
    bench.sim.lift()
    bench.show(JACK)
    assert scanned(bench) == [FIVE, JACK]
    assert bench.events[3:] == [StatusChanged(), StatusChanged(), Scan(bench.sim.tag_of(JACK))]


def test_a_card_laid_while_unplugged_reads_when_the_reader_is_back(bench):
    bench.sim.unplugged = True
    bench.sim.lay(ACE)
    bench.wait(1)
    bench.sim.unplugged = False
    bench.wait(1)
    assert scanned(bench) == [ACE]


@pytest.mark.parametrize("step", [1 / 60, 0.05, 0.1])
@pytest.mark.parametrize("protocol", ["pn532", "rdm6300"])
def test_two_cards_at_once_are_told_once_and_neither_counts(make_bench, protocol, step):
    bench = make_bench(protocol)
    bench.sim.lay(FIVE)
    bench.sim.lay(JACK)
    bench.wait(3, step)
    bench.sim.lift()
    # The jack stays a little longer than the five, which must not count as showing it.
    bench.show(JACK)
    assert (scanned(bench), bench.heard(Trouble)) == ([], [TWO_CARDS])
    bench.wait(0.5)
    bench.show(JACK)
    assert scanned(bench) == [JACK]


@pytest.mark.parametrize("protocol", ["pn532", "rdm6300"])
def test_a_card_laid_on_a_resting_one_does_not_count(make_bench, protocol):
    bench = make_bench(protocol)
    for card in (FIVE, JACK):
        bench.sim.lay(card)
        bench.wait(1)
    assert (scanned(bench), bench.heard(Trouble)) == ([FIVE], [TWO_CARDS])


def test_lines_that_take_turns_count_once_each_and_are_told():
    events, five, jack = [], Scan(None, FIVE), Scan(None, JACK)
    presence = Presence(PROTOCOLS["lines"], events.append)
    for tenths, scan in enumerate([five, jack] * 20):
        presence.look((scan,), tenths / 10)
    assert events == [five, jack, TWO_CARDS]


@pytest.mark.parametrize(
    "then", [lambda presence: presence.look((), 0.25), lambda presence: presence.interrupt()]
)
def test_a_tag_that_is_sent_only_once_still_counts(then):
    events = []
    presence = Presence(PROTOCOLS["rdm6300"], events.append)
    presence.look((Scan("0C000621A5"),), 0.0)
    then(presence)
    assert events == [Scan("0C000621A5")]


def test_a_stranger_is_a_tag_with_no_card(bench):
    bench.sim.lay_tag("deadbeef")
    bench.wait(0.3)
    [scan] = bench.heard(Scan)
    assert (scan.tag.lstrip("0"), bench.sim.card_of(scan.tag)) == ("DEADBEEF", None)


def test_idle_polls_make_no_event_and_leave_the_trace_alone(bench):
    for change in (lambda: bench.sim.lay(FIVE), bench.sim.lift):
        change()
        bench.wait(0.3)
        before = bench.sim.trace, len(bench.events)
        bench.wait(5)
        assert (bench.sim.trace, len(bench.events)) == before


def test_the_trace_shows_pins_and_frames(make_bench):
    bench = make_bench()
    assert bench.sim.trace[-2:] == ("< 00 00 FF 00 FF 00", "< 00 00 FF 03 FD D5 4B 00 E0 00")
    bench.press(1)
    bench.rig.light([1])
    assert bench.sim.trace[-3:] == ("GPIO 6 low", "GPIO 6 high, after 100 ms", "GPIO 23 high")
