"""Each key does only its own job, and writes have limits."""

import os
import re
import stat
import time
from pathlib import Path

import pytest

from companion.inbox import messages
from companion.inbox.calling import ask, calling
from companion.inbox.doors import addresses_in
from companion.inbox.messages import FromAPhone, Outcome, Place
from companion.store import phone_keys
from companion.store.phone_keys import Job
from tests.nights import FRIDAY
from tests.ui.harness import TWENTY_FIVE
from tests.ui.web.evenings import CROWD
from tests.ui.web.phones.halls import post
from ui.services.board import BoardSwitch
from ui.web.phones import site


def key_of(served):
    return served.root.strip("/")


def line_for(served):
    return {"id": served.state["id"], "step": served.state["step"], "line": "trick Bo"}


def test_it_is_all_off_until_it_is_asked_for(hall):
    hall.load(TWENTY_FIVE)
    assert not any(file.exists() for file in phone_keys.files_in(hall.folder))
    waiting = hall.at(phone_keys.playing_key(hall.folder))
    assert waiting.get("").status == post(waiting, "entry", line_for(hall.guests))[0] == 404


def test_the_guests_address_never_writes(hall):
    hall.load(TWENTY_FIVE).playing.get("")
    paths = ("entry", "tap", "", "count", "events", "state.json")
    assert {post(hall.guests, path, line_for(hall.guests))[0] for path in paths} <= {404, 405}
    assert hall.playing.get("entry").status == 405
    assert hall.scores == [0, 0, 0]


def test_the_writer_itself_holds_each_key_to_its_job(hall):
    hall.start_a_night().load(TWENTY_FIVE)
    place = Place(1, 1, hall.progress.sitting(1, 1).setup.seating.names, None, 0)
    id, revision = hall.guests.state["id"], hall.progress.night.revision
    requests = {
        "line": messages.Line(id, 99, "trick Bo"),
        "tap at table 1": messages.TapAtTable(place, "undo"),
        "result of table 1": messages.Report(place, (0, 0)),
        "keep": messages.KeepResult(place),
        "move on": messages.MoveOn(revision + 1, 2),
        "leave": messages.Leave(revision + 1, CROWD[0], 2),
        "join": messages.AskToJoin("Zed"),
    }
    keys = {
        "guests": hall.guests,
        "players": hall.playing,
        "door": hall.code(Job.DOOR),
        "table 1": hall.table(1),
        "table 2": hall.table(2),
        "host": hall.code(Job.HOST),
    }
    with calling(hall.folder, as_the_owner=False) as line:

        def is_heard(served, request):
            letter = FromAPhone(key_of(served), "phone", time.time() + 60, request)
            return ask(line, letter).outcome is not Outcome.FORBIDDEN

        heard = {k: [r for r in requests if is_heard(keys[k], requests[r])] for k in keys}
        assert ask(line, messages.TakeBack()).outcome is Outcome.REFUSED
    assert heard == {
        "guests": [],
        "players": ["line"],
        "door": [],
        "table 1": ["tap at table 1", "result of table 1"],
        "table 2": [],
        "host": ["result of table 1", "keep", "move on", "leave"],
    }


def test_no_page_reveals_a_key_but_the_guests_and_a_table_not_even_that(hall):
    hall.start_a_night().load(TWENTY_FIVE)
    every = [hall.guests, hall.playing, hall.code(Job.HOST), hall.code(Job.DOOR), hall.table(1)]
    revealed = []
    for served in every:
        sent = "".join(served.get(path).body.decode() for path in ("", "count", "state.json"))
        if served is not hall.guests:
            phone = hall.thumb(served)
            sent += (phone.tap("Menu") if "Menu" in phone.keys else phone).update["html"]
        revealed.append([every.index(other) for other in every if key_of(other) in sent])
    assert revealed == [[], [0], [0], [], []]
    assert hall.table(1).get("state.json").status == 404
    assert post(hall.code(Job.HOST), "entry", line_for(hall.guests))[0] == 404


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://elsewhere.test"}, {"Origin": "null"}, {"Sec_Fetch_Site": "cross-site"}],
)
def test_another_sites_page_cannot_post(hall, headers):
    playing = hall.load(TWENTY_FIVE).playing
    assert post(playing, "entry", line_for(playing), **headers)[0] == 403
    own = f"http://127.0.0.1:{playing.port}"
    assert post(playing, "entry", line_for(playing), Origin=own)[1]["scores"]["Bo"] == 5


def test_one_key_that_posts_too_much_or_opens_too_many_pages_holds_up_no_other(hall, monkeypatch):
    monkeypatch.setattr(site, "BURST", 3)
    monkeypatch.setattr(site, "A_SECOND", 0)
    hall.start_a_night()
    assert [post(hall.table(1), "tap", b"\xff")[0] for _ in range(4)] == [400, 400, 400, 429]
    for _ in range(site.MOST_PAGES[Job.TABLE]):
        hall.thumb(hall.table(1))
    assert hall.table(1).get("events?phone=one_more_phone", "HEAD").status == 503
    assert "Points for" in hall.thumb(hall.table(2)).tap("Enter the result").text


def test_renewing_a_key_ends_its_pages_and_turning_the_board_off_ends_them_all(hall):
    hall.start_a_night().load(TWENTY_FIVE)
    board = BoardSwitch(hall.folder, hall.app.board_server)
    board.is_on = True
    board.save()
    for served, renew in (
        (hall.playing, board.renew_playing_key),
        (hall.table(1), lambda: board.renew_night_keys(FRIDAY)),
    ):
        phone = hall.thumb(served)
        renew()
        phone.look("This code has ended")
        assert (served.get("").status, hall.guests.get("").status) == (404, 200)
    playing = hall.playing
    board.renew_key()
    assert playing.get("").status == 404
    playing, table = hall.playing, hall.table(1)
    board.is_on = False
    board.save()
    assert (playing.get("").status, table.get("").status) == (404, 404)


def test_the_next_night_has_no_keys_until_it_asks_and_a_deleted_one_has_none(hall):
    old = hall.start_a_night().table(1)
    with hall.device:
        night = hall.progress.night
        hall.host.delete(FRIDAY)
    assert old.get("").status == 404
    with hall.device:
        hall.host.start(night, 3)
    assert old.get("").status == 404 and phone_keys.night_keys(hall.folder) is None


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_other_users_can_open_neither_the_inbox_nor_a_key(hall):
    hall.start_a_night().playing.get("")
    addresses = addresses_in(hall.folder)
    private = [Path(addresses.owner), Path(addresses.board).parent]
    private += phone_keys.files_in(hall.folder)
    assert [stat.S_IMODE(path.stat().st_mode) & 0o077 for path in private] == [0] * 5


def test_count_a_hand_works_under_every_key_and_changes_nothing(hall):
    hall.start_a_night()
    commits, address = hall.store.db.commits, "count?cards=2H+4H+6H+8H+KS"
    for served in (hall.guests, hall.playing, hall.table(1), hall.code(Job.DOOR)):
        assert b"4 points" in served.get(address).body
        assert b"0 points" in served.get(f"{address}&crib").body
    assert [hall.guests.get(f"count?cards={bad}").status for bad in ("5H+5H", "<b>")] == [400, 400]
    hall.load("game: cribbage\nplayers: Ann, Bo\nflushes: no\n")
    hall.guests.get("state.json")
    assert re.search(b"No flushes.*0 points", hall.guests.get(address).body, re.S)
    assert hall.store.db.commits == commits + 1


def test_a_key_that_windows_is_reading_is_removed_once_it_lets_go(tmp_path, monkeypatch):
    def unlink(path, missing_ok):
        if refusals:
            raise refusals.pop()
        real(path)

    phone_keys.open_night(tmp_path, FRIDAY)
    real, refusals = Path.unlink, [PermissionError(), PermissionError()]
    monkeypatch.setattr("companion.store.board_keys._RETRIES", 2)
    monkeypatch.setattr(Path, "unlink", unlink)
    phone_keys.close_night(tmp_path)
    assert phone_keys.night_keys(tmp_path) is None
