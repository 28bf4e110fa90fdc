"""Whole games and a whole night in Chromium, from phones and the device together."""

from itertools import cycle

import pytest

from companion import replay
from companion.store import phone_keys
from companion.store.phone_keys import Job
from tests.ui.harness import CRIBBAGE, GIN, HEARTS, SHEET, SPADES, TWENTY_FIVE
from tests.ui.web.boards import SIDEWAYS, SMALL_PHONE, chromium
from tests.ui.web.evenings import CROWD, NINE
from tests.ui.web.phones.halls import Browsing
from tests.waiting import wait_until

FOUR = "players: Ann, Bo, Cy, Di\n"
# Each turn has the taps on a phone, those on the device if they differ, and its lines of a record.
GAMES = {
    TWENTY_FIVE: [
        (f"{name}", None, f"trick {name}") for name in ["Bo", "Cy", "Bo", "Ann", "Bo", "Bo", "Bo"]
    ],
    f"game: euchre\n{FOUR}": [
        ("Bo|Hearts|All five", None, "make Bo hearts\nmarch"),
        ("Ann|Clubs|Euchred", None, "make Ann clubs\neuchred"),
        ("Cy|Spades|Made it", None, "make Cy spades\nmade"),
        ("Di|Clubs|Alone|All five", None, "make Di clubs alone\nmarch"),
        ("Bo|Hearts|All five", None, "make Bo hearts\nmarch"),
    ],
    f"{CRIBBAGE}target: 61\n": [
        ("+2", ("+2", 0), "peg Ann 2"),
        ("Count the hands|By cards|5♥|5♠|J♣|6♦|5♣|Peg 15", None, "show Bo 5H 5S JC 6D 5C"),
        ("", "On to Ann's hand|24", "show Ann 24"),
        ("16", None, "crib 16"),
        ("Count the hands|20", None, "show Ann 20"),
    ],
    f"game: auction\n{FOUR}target: 60\n": [
        ("Bo|20|Bo", None, "bid Bo 20\ntrick Bo"),
        ("Bo|Bo", None, "trick Bo\ntrick Bo"),
        ("Bo|Bo", None, "trick Bo\ntrick Bo"),
        ("Bo", None, "best Bo"),
        ("Bo|30|Bo|Bo", None, "bid Bo 30\ntrick Bo\ntrick Bo"),
        ("Bo|Bo|Bo|Bo", None, "trick Bo\ntrick Bo\ntrick Bo\nbest Bo"),
    ],
    f"{HEARTS}target: 50\n": [
        ("20|3|2|Score the hand", None, "score 20 3 2 1"),
        ("Shot the moon|Cy", None, "score 0 0 26 0"),
        ("13|9|4|Score the hand", None, "score 13 9 4 0"),
    ],
    f"{SPADES}target: 200\n": [
        ("5|1|6|2", None, "bids 5 1 6 2"),
        ("5|1|6|Score the hand", None, "tricks 5 1 6 1"),
        ("4|2|6|1", None, "bids 4 2 6 1"),
        ("4|2|6|Score the hand", None, "tricks 4 2 6 1"),
    ],
    GIN: [
        ("Ann|4|3|0|Score the hand", None, "knock Ann 4 30"),
        ("Bo|Gin|1|1|Score the hand", None, "gin Bo 11"),
        ("Ann|2|4|2|Score the hand", None, "knock Ann 2 42"),
        ("Ann|Gin|2|0|Score the hand", None, "gin Ann 20"),
    ],
    SHEET: [
        ("1|1|Next|7|Next|−|3|Score the hand", None, "score 11 7 -3"),
        ("5|Next|6|Next|7|Score the hand", None, "score 5 6 7"),
        ("Finish", None, "finish"),
    ],
}
# This lists what cannot be reached or read: each key must be on the screen, large and on top.
FAULTS = """() => {
    const faults = [], root = document.documentElement, box = e => e.getBoundingClientRect();
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");
    const [news, upper, lower] = [".news", ".upper", ".lower"].map(s => document.querySelector(s));
    if (box(news).bottom > box(upper).bottom + 1) faults.push(`hidden: ${news.textContent}`);
    if (innerHeight > innerWidth && lower.scrollHeight > lower.clientHeight + 1)
        faults.push(`the keys scroll: ${news.textContent}`);
    for (const key of document.querySelectorAll("button")) {
        key.scrollIntoView({block: "center"});
        const {x, y, width, height} = box(key), words = key.querySelector("b") ?? key;
        const isOnTop = key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        if (!isOnTop || width < 38 || height < 36) faults.push(`out of reach: ${key.textContent}`);
        if (box(words).right > x + width + 1) faults.push(`cut off: ${key.textContent}`);
    }
    for (const key of document.querySelectorAll(".bar button"))
        if (box(key).bottom < innerHeight - 20) faults.push(`not at the foot: ${key.textContent}`);
    return faults;
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    complaints = []
    yield lambda served, *size: Browsing(browser, served, complaints, *size)
    for context in browser.contexts:
        context.close()
    assert complaints == []


def shown_scores(phone):
    return [int(score) for score in phone.page.locator(".score").all_inner_texts()]


def has_caught_up(hall, phone):
    """The Undo key names the last entry, and the news tells one trick from the next."""
    with hall.device as app:
        game, view = app.table.game, app.shell.interpreter.view
    last = game.log.done[-1].tell(game.setup.seating) if game.log.done else game.setup.kind.title
    wanted = last, "" if view.pegboard else view.news.what
    text = phone.page.text_content("#page")
    return shown_scores(phone) == hall.scores and all(words in text for words in wanted)


@pytest.mark.long
def test_a_whole_game_of_each_kind_from_two_phones_and_the_device(hall, phone):
    phones, faults = [phone(hall.playing, SMALL_PHONE), phone(hall.playing)], []
    for header, turns in GAMES.items():
        hall.load(header)
        for (taps, on_the_device, _), tapper in zip(turns, cycle([*phones, None])):
            hall.later()
            if tapper:
                wait_until(lambda tapper=tapper: has_caught_up(hall, tapper))
                tapper.tap(*taps.split("|"))
                faults += tapper.page.evaluate(FAULTS)
            else:
                with hall.device as app:
                    app.tap(*(on_the_device or taps).split("|"))
        wanted = replay(header + "\n".join(lines for *_, lines in turns))
        assert wanted.state.over and hall.scores == [*wanted.state.scores], header
        assert hall.store.games.replayed(hall.app.table.number).state.over
        for each in phones:
            assert shown_scores(each.look("Play again")) == hall.scores
    assert faults == []


@pytest.mark.long
def test_a_night_of_four_tables(hall, phone):
    hall.start_a_night(here=CROWD[:17], rounds=2, hands=2)
    tables, host = [phone(hall.table(n)) for n in range(1, 5)], phone(hall.code(Job.HOST))
    for round in (1, 2):
        sittings = hall.progress.sittings(round)
        for table, sitting in zip(tables, sittings, strict=True):
            names = sitting.setup.seating.names
            assert all(name in table.look(f"Round {round} of 2").text for name in names)
            if sitting.table == round:
                table.tap(
                    "Score it here", names[1], "Clubs", "Made it", names[1], "Clubs", "Euchred"
                )
            else:
                table.tap("Enter the result", str(sitting.table), "0" if sitting.table > 1 else "2")
                table.page.tap(".lower .gold")
            table.look("Where to go" if round == 1 else "That was the last round")
            if sitting.table == 3:
                host.look("Table 4 is still playing")
        assert host.look("Every table is in").page.evaluate(FAULTS) == []
        host.tap(*(["Next round"] if round == 1 else ["End the night", "End it"]))
    assert [game.scores for game in hall.progress.games] == [
        *((2, 1), (2, 0), (3, 0), (4, 0)),
        *((1, 2), (2, 1), (3, 0), (4, 0)),
    ]
    for each in (*tables, host):
        assert hall.progress.leaders[0] in each.look("The night is over").text


@pytest.mark.long
def test_what_a_thumb_and_a_poor_network_do(hall, phone):
    ann = phone(hall.load(TWENTY_FIVE).playing)
    a_double_tap_counts_once(hall, ann)
    nothing_is_sent_after_a_break(hall, ann)
    a_lost_answer_is_said_and_never_sent_again(hall, ann)
    names_stay_text_and_every_key_is_in_reach(hall, ann)
    the_deck_leaves_room_for_the_prompt(hall, ann)
    a_hand_is_counted_from_the_guests_address(hall, ann)
    a_name_that_is_half_typed_outlasts_an_update(hall, ann)


def a_double_tap_counts_once(hall, ann):
    ann.page.mouse.dblclick(*ann.where("Bo"))
    ann.look("Bo takes trick 1").tap("Cy").look("Cy takes trick 2")
    assert hall.scores == [0, 5, 5]


def nothing_is_sent_after_a_break(hall, ann):
    ann.page.context.set_offline(True)
    ann.look("No connection").tap("Ann")
    ann.page.context.set_offline(False)
    wait_until(lambda: "No connection" not in ann.text)
    ann.tap("Bo").look("Bo takes trick 3")
    assert hall.scores == [0, 10, 5]


def a_lost_answer_is_said_and_never_sent_again(hall, ann):
    ann.page.route("**/tap", lambda route: (route.fetch(), route.abort()), times=1)
    ann.tap("Cy").look("The connection broke. Look at the score").look("Cy takes trick 4")
    assert hall.scores == shown_scores(ann) == [0, 10, 10]


def names_stay_text_and_every_key_is_in_reach(hall, ann):
    names = ", ".join(("<img src=x>", "{{7*7}}", "سارة", *NINE[:6]))
    for game, title in (("25", "Who took"), ("sheet", "'s score")):
        hall.load(f"game: {game}\nplayers: {names}\n")
        assert (
            "<img src=x>" in ann.open(hall.playing).look(title).text
            and ann.page.locator("img").count() == 0
        )
        for width, height in (SIDEWAYS, SMALL_PHONE):
            ann.page.set_viewport_size({"width": width, "height": height})
            ann.page.evaluate("fit()")
            assert ann.page.evaluate(FAULTS) == []


def the_deck_leaves_room_for_the_prompt(hall, ann):
    for game, players, lines, words in (
        ("25", NINE[:4], "turn 2C\nplay 9H KH", "king of hearts"),
        ("euchre", NINE[:4], "make Christopher", "Which suit"),
        ("cribbage", NINE[:2], "turn 2S\nplay 7H 8D 9C 6S", "6♠"),
    ):
        hall.load(f"game: {game}\nplayers: {', '.join(players)}\n{lines}")
        for width, height in ((375, 660), SMALL_PHONE):
            ann.look(words).page.set_viewport_size({"width": width, "height": height})
            ann.page.evaluate("fit()")
            assert ann.page.evaluate(FAULTS) == []


def a_hand_is_counted_from_the_guests_address(hall, ann):
    ann.open(hall.guests).follow("Count a hand")
    for face in ("5♥", "5♠", "5♦", "J♣", "5♣"):  # No tap waits for the last one's answer.
        ann.page.touchscreen.tap(*ann.where(face))
    assert "Twenty-nine!" in ann.look("29 points").text and ann.page.evaluate(FAULTS) == []
    ann.tap("Next hand").look("Tap the four cards")
    assert ann.page.locator(".slots svg").count() == 1


def a_name_that_is_half_typed_outlasts_an_update(hall, ann):
    phone_keys.open_night(hall.folder, "")
    ann.open(hall.code(Job.DOOR)).type("Zed").look("Waiting for the host")
    ann.page.keyboard.type("Yo")
    with hall.device:
        hall.host.door.turn_away("Zed")
    ann.look("Not on the list").page.keyboard.type("ko\n")
    ann.look("Yoko Waiting")
