"""Counting from a photo. Each "photo" holds the names of its cards."""

import json
import socket
import threading
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.base import limits
from tests.sights import FELT, NamedCards
from tests.ui.harness import CRIBBAGE, EUCHRE
from tests.ui.web.boards import SIDEWAYS, SMALL_PHONE, chromium, serving
from tests.ui.web.phones.halls import Browsing, post
from tests.waiting import PATIENCE, wait_until
from ui.web import counting, uploads

TWENTY_NINE = "5H 5S 5D JC / 5C"


@pytest.fixture(autouse=True)
def named_cards(monkeypatch):
    monkeypatch.setattr(uploads, "PhotoReader", NamedCards)


def send(thumb, cards, camera=None):
    camera = camera or thumb.page.select_one("[data-camera]")["data-for"]
    status, found = post(thumb.served, f"photo?phone={thumb.name}&for={camera}", cards.encode())
    if status == 200:
        thumb._show(found["update"])
    return status, found


def at_the_show(hall, lines="", header=""):
    thumb = hall.thumb(hall.load(f"{CRIBBAGE}{header}{lines}").playing)
    return thumb.tap("Count the hands") if "Count the hands" in thumb.keys else thumb


def last_entry(hall):
    with hall.device as app:
        return sorted(map(str, app.table.game.entries[-1].cards))


# Into the game.


def test_a_photo_enters_nothing_until_its_count_is_pegged_and_the_starter_is_then_known(hall):
    thumb = at_the_show(hall)
    send(thumb, "5H 5S? 5D JC / 5C")
    assert "Is that 5♠" in thumb.text
    assert not any(key.startswith("Peg") for key in thumb.keys)
    assert "29 points" in thumb.tap("Yes, 5♠").text
    assert hall.scores == [0, 0]
    thumb.tap("Peg 29")
    assert (hall.scores, last_entry(hall)) == ([0, 29], ["5C", "5D", "5H", "5S", "JC"])

    send(thumb, "2H 4H 6H 5S")
    assert "5♠ is not in this hand" in thumb.text
    thumb.tap("Change it", "8♥", "Peg 11")
    send(thumb, "2D 4D 6D 8D / 5C")
    assert thumb.tap("5♣").notice.startswith("5♣")
    thumb.tap("Peg 7")  # Four diamonds are no flush in the crib.
    assert hall.scores == [18, 29]


def test_a_game_always_needs_its_starter_and_five_card_a_hand_of_three(hall):
    thumb = at_the_show(hall, header="five-card: on\n")
    send(thumb, "2H 4S 7D 8C KC")
    assert "One card too many" in thumb.text
    assert "Which is the starter?" in thumb.tap("K♣", "Take it out").text
    thumb.tap("4♠", "Peg 2")
    with hall.device as app:
        assert str(app.table.game.state.deal.starter) == "4S"


def test_a_photo_is_not_taken_for_a_count_that_it_was_not_meant_for(hall):
    thumb = at_the_show(hall)
    camera, other = thumb.page.select_one("[data-camera]")["data-for"], hall.thumb(hall.playing)
    other.tap("Count the hands", "8")
    status, found = send(thumb, TWENTY_NINE, camera)
    assert (status, found["reason"][:17]) == (409, "The game moved on")
    thumb = hall.thumb(hall.load(EUCHRE).playing)
    assert not thumb.page.select("[data-camera]")
    assert send(thumb, TWENTY_NINE, camera)[0] == 409
    assert post(thumb.served, f"photo?phone={thumb.name}", TWENTY_NINE.encode())[0] == 409


def test_a_tap_that_was_meant_for_the_last_photo_does_not_peg_the_next(hall):
    thumb = at_the_show(hall)
    send(thumb, "5H 5S 5D KC / 5C")
    late = thumb.touch("Peg 28")
    send(thumb, "5H 5S 5D QC / 5C")
    assert thumb.send(late).notice
    assert hall.scores == [0, 0]


def test_the_picture_goes_only_to_its_own_phone_and_is_never_stored(hall, caplog):
    thumb, other = at_the_show(hall), hall.thumb(hall.playing)
    before = {file: file.stat().st_mtime_ns for file in hall.folder.rglob("*")}
    _, found = send(thumb, TWENTY_NINE)
    assert b64decode(found["jpeg"]).startswith(b"\xff\xd8")
    assert found["jpeg"][:40] not in json.dumps(thumb.tap("5♥").update)
    assert "5♥" not in other.tap("Count the hands").text
    assert {file: file.stat().st_mtime_ns for file in hall.folder.rglob("*")} == before
    assert post(hall.guests, f"photo?phone={thumb.name}", b"5H")[0] == 404
    assert caplog.text == ""


# The limits.


@pytest.fixture
def guests(data):
    with serving(data) as served:
        yield served


def begun(served, length):
    """A post that has said how long it is, and has sent none of it."""
    connection = socket.create_connection(("127.0.0.1", served.port), PATIENCE)
    heading = f"POST {served.root}count-photo HTTP/1.1\r\nHost: a\r\nContent-Length: {length}"
    connection.sendall(f"{heading}\r\n\r\n".encode())
    return connection


def status_of(connection):
    with connection:
        return int(connection.recv(1000).split()[1])


def test_a_photo_past_a_limit_is_refused_before_any_of_it_is_sent(guests, monkeypatch):
    monkeypatch.setattr(uploads, "PHOTO_BURST", 3)
    monkeypatch.setattr(uploads, "PHOTOS_A_SECOND", 0)
    assert post(guests, "count-photo", b"5H", Origin="http://elsewhere.test")[0] == 403
    assert status_of(begun(guests, limits.PHOTO_BYTES + 1)) == 413
    assert post(guests, "count-photo", b"junk") == (422, {"reason": "That is not a photo"})
    monkeypatch.setattr(uploads, "PHOTO_SECONDS", 0.01)
    assert status_of(begun(guests, 100)) == 408
    assert status_of(begun(guests, 100)) == 429


def test_a_slow_reading_holds_up_no_page_and_only_a_few_photos_wait(guests, monkeypatch):
    has_begun, may_end, read = threading.Event(), threading.Event(), NamedCards.read

    def slowly(self, data):
        has_begun.set()
        may_end.wait(PATIENCE)
        return read(self, data)

    monkeypatch.setattr(NamedCards, "read", slowly)
    monkeypatch.setattr(uploads, "MOST_PHOTOS", 1)
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(post, guests, "count-photo", b"5H")
        has_begun.wait(PATIENCE)
        statuses = guests.get("count").status, status_of(begun(guests, 100))
        may_end.set()
    assert (*statuses, slow.result()[0]) == (200, 503, 200)


def test_only_the_latest_photos_cards_are_remembered(guests, monkeypatch):
    monkeypatch.setattr(counting, "MOST_CHECKED", 2)
    names = [post(guests, "count-photo", b"5H")[1]["name"] for _ in range(3)]
    taps = [post(guests, "count-tap", {"name": name, "key": ""})[0] for name in names]
    assert taps == [409, 200, 200]


# In a browser.

# Each tag must be on the picture, clear of the rest, and the picture must have been drawn.
FAULTS = """felt => {
    const faults = [], box = e => e.getBoundingClientRect();
    const canvas = document.querySelector("canvas"), frame = box(canvas);
    const tags = [...document.querySelectorAll(".tag")].map(box);
    for (const a of tags) {
        if (a.left < frame.left - 1 || a.right > frame.right + 1) faults.push("off the picture");
        const meets = b => b.left < a.right && a.left < b.right
            && b.top < a.bottom && a.top < b.bottom;
        if (tags.filter(meets).length > 1) faults.push("under another");
    }
    const y = canvas.height / 2;
    const dots = canvas.getContext("2d").getImageData(canvas.width / 2, y, 1, 1).data;
    if (felt.some((part, n) => Math.abs(part - dots[n]) > 9)) faults.push(`not drawn: ${dots}`);
    if (document.documentElement.scrollHeight > innerHeight) faults.push("it scrolls");
    return faults;
}"""


def take(phone, cards, key="Photo"):
    with phone.page.expect_file_chooser() as opened:
        phone.tap(key)
    camera = opened.value.element.get_attribute("capture")
    assert camera == ("environment" if key == "Photo" else None)
    opened.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": cards.encode()})
    return phone


def drop(phone, cards):
    script = """cards => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([cards], "a.jpg"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    phone.page.evaluate(script, cards)
    return phone


def test_in_a_browser_a_photo_is_shown_mended_and_counted(hall):
    complaints = []
    with chromium() as browser:
        phone = Browsing(browser, hall.guests, complaints, SMALL_PHONE).follow("Count a hand")
        take(phone, "junk", "Choose a saved photo").look("That is not a photo.")
        take(phone, "2H 4H? 6H 9H / KS").look("Is that 4♥")
        assert "not a photo" not in phone.text
        assert phone.page.evaluate(FAULTS, FELT) == []
        phone.tap("Yes, 4♥").look("8 points").tap("9♥").look("Change 9♥").tap("8♥")
        phone.look("4 points").tap("Crib").look("0 points").tap("Next hand").look("Tap the four")

        drop(phone, "JS 5H 5D").look("One card is missing").tap("5♣").look("21 points")
        take(phone, "2H 4S 7D 8C KC").look("Whichever is the starter")
        assert "Next hand" not in phone.text
        phone.page.set_viewport_size(dict(zip(("width", "height"), SIDEWAYS, strict=True)))
        wait_until(lambda: phone.page.evaluate(FAULTS, FELT) == [])

        phone.open(hall.load(CRIBBAGE).playing).look("Count the hands").tap("Count the hands")
        take(phone, TWENTY_NINE).look("29 points")
        assert phone.page.evaluate(FAULTS, FELT) == []
        assert hall.scores == [0, 0]
        phone.tap("Peg 29").look("Ann")
        assert hall.scores == [0, 29]
    assert complaints == []
