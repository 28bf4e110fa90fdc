"""Scoring the open game from phones, beside the device."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest

from companion.base.errors import StoreError
from companion.engine.grammar import write_entry
from tests.ui.harness import CRIBBAGE, EUCHRE, GIN, HEARTS, SHEET, SPADES, TWENTY_FIVE
from tests.ui.web.phones.halls import post
from tests.waiting import PATIENCE

AUCTION = "game: auction\nplayers: Ann, Bo, Cy, Di\n"


def phones(hall, record, number=2):
    hall.load(record).later()
    return [hall.thumb(hall.playing) for _ in range(number)]


def entries(hall):
    with hall.device as app:
        stored = app.store.games.replayed(app.table.number)
        return [write_entry(entry, stored.setup.seating) for entry in stored.entries]


def test_the_device_shows_and_calls_a_phones_entry_and_says_where_it_came_from(hall):
    ann, bo = phones(hall, TWENTY_FIVE)
    with hall.device as app:
        app.set(sounds="every call").hears()
    ann.tap("Bo")
    bo.look("Bo takes trick 1")
    with hall.device as app:
        assert app.says("Bo takes trick 1") and app.says("From a phone")
        assert "Bo" in " ".join(app.hears())
        hall.later()
        assert not app.tap("Cy").says("From a phone")
    assert entries(hall) == ["trick Bo", "trick Cy"]


def test_two_phones_that_tap_one_trick_score_it_once_and_the_second_is_told(hall):
    ann, bo = phones(hall, TWENTY_FIVE)
    ann.tap("Bo")
    assert "had just changed. The last entry is “Trick to Bo”" in bo.tap("Bo").notice
    assert entries(hall) == ["trick Bo"]


def test_it_is_once_too_if_the_second_page_has_caught_up_and_a_further_tap_counts(hall):
    ann, bo = phones(hall, TWENTY_FIVE)
    ann.tap("Bo")
    assert "Someone else has just entered “Trick to Bo”" in bo.look("takes").tap("Bo").notice
    with hall.device as app:
        assert app.tap("Bo").says("Someone else has just entered")
    assert entries(hall) == ["trick Bo"]
    bo.tap("Bo")
    assert entries(hall) == ["trick Bo"] * 2


def test_a_count_that_two_people_tap_does_not_go_to_the_next_hand(hall):
    ann, bo = (phone.tap("Count the hands") for phone in phones(hall, CRIBBAGE))
    ann.tap("8")
    hall.app.clock.now += 2
    assert "Someone else has just entered" in bo.look("Ann's hand").tap("8").notice
    assert hall.scores == [0, 8]


def test_two_players_can_peg_one_after_the_other(hall):
    ann, bo = phones(hall, CRIBBAGE)
    ann.tap(("+2", 0))
    hall.app.clock.now += 2
    bo.look("Ann pegs").tap(("+2", 1))
    assert hall.scores == [2, 2]


def test_someone_whose_half_typed_hand_is_overtaken_is_stopped(hall):
    ann, bo = phones(hall, HEARTS)
    bo.tap("3")
    ann.tap("5", "8", "13", "Score the hand")
    assert bo.look("Someone else got there first").keys == ["Close"]


def test_two_who_reach_for_undo_take_back_one_entry(hall):
    ann, bo = phones(hall, TWENTY_FIVE + "trick Bo\ntrick Cy")
    ann.tap("Undo")
    assert "has just undone “Trick to Cy”" in bo.look("Undone").tap("Undo").notice
    assert entries(hall) == ["trick Bo"]
    ann.tap("Menu", "Redo")
    assert entries(hall) == ["trick Bo", "trick Cy"]


def test_a_tap_that_is_delivered_twice_or_late_enters_nothing_more(hall):
    (ann,) = phones(hall, TWENTY_FIVE, 1)
    ann.send(touch := ann.touch("Bo")).send(touch)
    ann.send(ann.touch("Cy", at=time.monotonic() - 5))
    assert "took too long to arrive" in ann.notice
    assert entries(hall) == ["trick Bo"]


def test_a_letter_that_the_device_was_too_busy_to_read_is_never_entered(hall, monkeypatch):
    monkeypatch.setattr("ui.web.phones.site.WRITER_SECONDS", 0.05)
    (ann,) = phones(hall, TWENTY_FIVE, 1)
    with hall.device:
        assert "Look at the score" in ann.tap("Bo").notice
    monkeypatch.undo()
    ann.tap("Cy")
    assert entries(hall) == ["trick Cy"]


def test_a_waiting_letter_is_answered_after_the_frame_and_asks_for_another(hall, monkeypatch):
    (ann,) = phones(hall, TWENTY_FIVE, 1)
    has_come = Event()
    with hall.device as app, ThreadPoolExecutor() as elsewhere:
        monkeypatch.setattr(app.devices.rig, "on_input", has_come.set)
        tapping = elsewhere.submit(ann.tap, "Bo")
        assert has_come.wait(PATIENCE)
        app.content.poll()
        assert entries(hall) == []
        has_come.clear()
        app.shell.after_the_frame()
        assert entries(hall) == ["trick Bo"]
        assert has_come.is_set()
        tapping.result()


def test_a_score_that_cannot_be_saved_is_never_shown(hall, monkeypatch):
    def full(*_):
        raise StoreError("Not saved: the disk is full")

    (ann,) = phones(hall, TWENTY_FIVE, 1)
    monkeypatch.setattr(hall.store.games, "append", full)
    assert ann.tap("Bo").notice == "Not saved: the disk is full"
    assert [score.get_text() for score in ann.page.select(".score")] == ["0", "0", "0"]


def test_each_phone_has_its_own_draft_and_question(hall):
    ann, bo = phones(hall, HEARTS)
    ann.tap("5", "8")
    bo.tap("Menu")
    assert "Adjust a score" in bo.keys and "Adjust a score" not in ann.keys
    with hall.device as app:
        assert not app.shell.interpreter.draft.has_typing
    ann.tap("13", "Score the hand")
    assert entries(hall) == ["score 5 8 13 0"]
    assert "Close" not in bo.look("Hand 2").keys


def test_a_hand_is_counted_by_its_cards_and_a_claim_is_challenged(hall):
    ann, bo = phones(hall, CRIBBAGE)
    ann.tap("Count the hands", "By cards", "5♥", "5♠", "J♣", "6♦", "5♣")
    assert "15 points" in ann.text and entries(hall) == []
    assert "Ann's hand" in ann.tap("Peg 15").text and "On to Ann's hand" not in ann.keys
    bo.look("Three of a kind").tap("On to Ann's hand")
    hall.later()
    bo.tap("4", "Challenge 4", "7♥", "8♥", "K♦", "2♠")
    assert "4 is under" in bo.text
    bo.tap("Muggins")
    assert hall.scores == [4, 17]


def test_cards_that_one_phone_picks_appear_on_the_others_and_on_the_device(hall):
    ann, bo = phones(hall, TWENTY_FIVE + "trump clubs")
    ann.tap("Cards", "5♥")
    assert bo.look("five of hearts").tap("5♥").notice == "5♥ has been seen"
    bo.tap("K♥")
    with hall.device as app:
        assert "Back to taps" in app.keys
    assert entries(hall) == ["trump clubs", "play 5H", "play KH"]


def test_a_question_of_house_rules_is_the_devices_to_answer(hall):
    (ann,) = phones(hall, TWENTY_FIVE + "trump clubs\nplay 2S", 1)
    with hall.device as app:
        app.set(chosen_rules={})
    assert "The device asks: Which ranking" in ann.tap("9♠").notice
    assert hall.store.settings.now.chosen_rules == {}
    with hall.device as app:
        app.tap("Basic")
    assert entries(hall)[-1] == "play 9S"


def test_a_card_that_waits_on_that_question_is_dropped_if_play_goes_on_without_it(hall):
    (ann,) = phones(hall, TWENTY_FIVE + "trump clubs\nplay 2S", 1)
    with hall.device as app:
        app.set(chosen_rules={}).tap("Menu", "Home", "Settings")
    ann.tap("9♠", "Undo")
    with hall.device as app:
        assert "Basic" not in app.keys


def test_a_phone_waits_for_a_correction_and_closes_a_question_that_it_makes_stale(hall):
    (ann,) = phones(hall, TWENTY_FIVE + "trick Bo", 1)
    with hall.device as app:
        app.tap("Menu", "House rules")
    assert "Someone is changing this game on the device" in ann.tap("Cy").notice
    with hall.device as app:
        app.tap("Done", "Menu", "Misdeal")
    ann.tap("Cy")
    with hall.device as app:
        assert "This deal" not in app.keys and app.scores == [0, 5, 5]


def test_presses_that_are_adding_up_go_in_before_a_phones_tap(hall):
    (ann,) = phones(hall, CRIBBAGE, 1)
    with hall.device as app:
        app.press(0, 0, then=0.1)
    assert "The last entry is “Ann pegged 2”" in ann.tap("+2").notice
    assert hall.scores == [2, 0]


def test_a_phone_brings_the_device_from_home_and_can_start_the_next_game(hall):
    (ann,) = phones(hall, CRIBBAGE + "adjust Ann +120", 1)
    with hall.device as app:
        app.tap("Menu", "Home")
    ann.tap("+1")
    with hall.device as app:
        assert app.says("Ann wins") and app.says("From a phone")
    assert "deals" in ann.tap("Play again").text
    assert (hall.scores, hall.store.games.count()) == ([0, 0], 1)
    assert "Ann wins" in ann.tap("Undo").text and hall.scores == [121, 0]


def test_a_phone_follows_whichever_game_the_device_opens(hall):
    ann = hall.thumb(hall.playing)
    assert "No game is open" in ann.text
    hall.load(GIN)
    assert "Nobody" in ann.look("Who went out?").keys


@pytest.mark.parametrize(
    "header", [TWENTY_FIVE, EUCHRE, CRIBBAGE, AUCTION, HEARTS, SPADES, GIN, SHEET]
)
def test_whatever_a_phone_taps_its_scores_are_the_stored_ones(hall, header, caplog):
    (ann,), chance = phones(hall, header, 1), Random(header)
    for _ in range(70):
        keys = [b for b in ann.page.select("[data-key]") if not b.has_attr("aria-disabled")]
        ann.send(ann.touch(key=chance.choice(keys)["data-key"]))
        shown = [int(score.get_text()) for score in ann.page.select(".score")]
        assert shown in ([], hall.scores)
    assert caplog.records == []


# A program's entries.


def entry(served, line, **changes):
    state = served.state
    return post(served, "entry", {"id": state["id"], "step": state["step"], "line": line} | changes)


def test_a_program_enters_a_line_and_is_given_the_new_state(hall):
    playing = hall.load(TWENTY_FIVE).playing
    status, state = entry(playing, "trick Bo")
    assert (status, state["step"], state["scores"]["Bo"]) == (200, 1, 5)
    assert state == playing.state == hall.guests.state
    assert entry(playing, "trick Bo")[1]["step"] == 2
    assert entry(playing, "undo")[1]["step"] == 3


@pytest.mark.parametrize(
    ("line", "changes", "status", "words"),
    [
        ("trick Bo", {"step": 0}, 409, "had just changed"),
        ("trick Bo", {"id": "another"}, 409, "does not have that game open"),
        ("trick Zed", {}, 422, "'Zed' is not playing"),
        ("play 5H 6H 5H", {}, 422, "already been played"),
        ("# nothing", {}, 422, "no entry"),
        ("trick Bo\ntrick Cy", {}, 422, "one line"),
        ("trick Bo", {"step": "1"}, 400, "Expected `int`"),
        ("x" * 5000, {}, 413, "at most 4,096 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_program_is_told_why_and_nothing_changes(hall, line, changes, status, words):
    got, answer = entry(hall.load(TWENTY_FIVE + "trump clubs").playing, line, **changes)
    assert got == status and words in answer["reason"]
    assert entries(hall) == ["trump clubs"]


def test_with_nothing_keeping_score_a_program_and_a_phone_are_told(hall):
    (ann,) = phones(hall, TWENTY_FIVE, 1)
    hall.app.assembly.phones.__exit__()
    assert entry(hall.playing, "trick Bo")[0] == 503
    assert "Nothing is keeping score" in ann.tap("Bo").notice


def test_a_change_of_rules_is_a_step_even_if_it_drops_entries(hall):
    playing = hall.load(CRIBBAGE + "peg Ann 2\npeg Bo 2\nundo").playing
    before = playing.state["step"]
    with hall.device as app:
        app.table.change_rules(app.table.game)
    assert playing.state["step"] > before
    assert entry(playing, "undo")[0] == 422
