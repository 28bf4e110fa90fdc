"""The download of every game: at the owner's address, and never at the guests'."""

import asyncio
import io
import os
import threading
import time
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from companion.base.errors import StoreError
from companion.store import board_keys
from companion.store.board_keys import OFFER_FILE, OFFER_SECONDS, make_offer
from companion.store.db.files import FILE_NAME
from tests.ui.web import evenings
from tests.ui.web.boards import put_in_place, sections, serving
from tests.waiting import PATIENCE, wait_until
from ui.web.download import Download


def offered(folder, seconds_ago=0):
    return f"/{make_offer(folder, time.time() - seconds_ago).key}/"


def test_the_guests_key_never_leads_to_it(data):
    put_in_place(evenings.euchre, data)
    with serving(data) as served, served.open("events") as stream:
        owners = offered(data)
        paths = "export.zip", owners[1:], f"..{owners}", OFFER_FILE, f"../{OFFER_FILE}"
        assert {served.get(path).status for path in paths} == {404}
        sent = f"{served.get('').body} {served.state} {next(sections(stream))}"
        assert owners.strip("/") not in sent and "ownload" not in sent


def test_the_owners_key_leads_to_nothing_else(data):
    put_in_place(evenings.euchre, data)
    with serving(data) as served:
        owners = offered(data)
        assert served.get(owners.upper().rstrip("/")).headers["Content-Type"] == "application/zip"
        assert (served.get(f"{owners}events").status, served.get(owners, "POST").status) == (
            404,
            405,
        )


@pytest.mark.parametrize(
    ("age", "status"), [(OFFER_SECONDS - 60, 200), (OFFER_SECONDS, 404), (-3600, 404)]
)
def test_it_lasts_a_few_minutes_with_no_app_to_end_it_and_no_longer_if_the_clock_goes_back(
    data, age, status
):
    with serving(data) as served:
        assert served.get(offered(data, age), "HEAD").status == status


@pytest.mark.parametrize(
    "end",
    [
        board_keys.withdraw_offer,
        board_keys.renew_key,
        offered,
        lambda folder: board_keys.switch(folder, on=False),
        lambda folder: (folder / OFFER_FILE).write_bytes(b"\xff 1"),
    ],
)
def test_once_it_has_ended_it_is_like_any_wrong_address(data, end):
    with serving(data) as served:
        owners = offered(data)
        end(data)
        answer = served.get(owners)
        assert (answer.status, answer.body) == (404, b"")


@pytest.mark.parametrize("is_withdrawn", [False, True])
def test_a_download_outlasts_its_address_unless_it_is_stopped(data, monkeypatch, is_withdrawn):
    async def send(message):
        sent.append(message)
        if is_withdrawn:
            board_keys.withdraw_offer(data)

    monkeypatch.setattr("ui.web.download._CHUNK", 100)
    put_in_place(evenings.euchre, data)
    key, sent = offered(data, OFFER_SECONDS).strip("/"), []
    scope = {"type": "http", "method": "GET", "key": key, "asgi": {"spec_version": "2.4"}}
    download = Download(data)(scope, asyncio.Event().wait, send)
    if is_withdrawn:
        with pytest.raises(StoreError, match="cut short"):
            asyncio.run(download)
    else:
        asyncio.run(download)
        whole = b"".join(message.get("body", b"") for message in sent)
        assert "games.csv" in zipfile.ZipFile(io.BytesIO(whole)).namelist()


@pytest.fixture
def zippers(monkeypatch):
    """Each zipper is held back until `may_start` is set, and must be the only one running."""

    async def held_back(*command, **options):
        held.is_asked_for.set()
        await asyncio.to_thread(held.may_start.wait, PATIENCE)
        assert all(zipper.returncode is not None for zipper in held.started)
        held.started.append(await start(*command, **options))
        return held.started[-1]

    start = asyncio.create_subprocess_exec
    held = SimpleNamespace(is_asked_for=threading.Event(), may_start=threading.Event(), started=[])
    monkeypatch.setattr(asyncio, "create_subprocess_exec", held_back)
    return held


def tap(served, address, zippers):
    """Ask for the download, and wait until the board has heard."""
    connection = HTTPConnection("127.0.0.1", served.port, timeout=PATIENCE)
    connection.request("GET", address)
    assert zippers.is_asked_for.wait(PATIENCE) and served.get(address, "HEAD").status == 200
    return closing(connection)


def test_a_second_tap_waits_for_its_file_and_one_that_hung_up_is_passed_over(data, zippers):
    put_in_place(evenings.euchre, data)
    with serving(data) as served:
        owners = offered(data)
        with tap(served, owners, zippers) as first:
            with tap(served, owners, zippers):
                pass
            with tap(served, owners, zippers) as last:
                zippers.may_start.set()
                for answer in (first.getresponse(), last.getresponse()):
                    assert answer.headers["Content-Disposition"].startswith("attachment")
                    assert len(zipfile.ZipFile(io.BytesIO(answer.read())).namelist()) == 5
    assert len(zippers.started) == 2


def test_a_download_that_is_waiting_ends_with_the_offer(data, zippers):
    put_in_place(evenings.euchre, data)
    with serving(data) as served:
        owners = offered(data)
        with tap(served, owners, zippers), tap(served, owners, zippers) as second:
            board_keys.withdraw_offer(data)
            zippers.may_start.set()
            assert second.getresponse().status == 404


def test_a_download_that_fails_says_why(data):
    put_in_place(evenings.euchre, data)
    with serving(data) as served:
        owners = offered(data)
        (data / FILE_NAME).write_text("not a database" * 99)
        failure = served.get(owners)
        assert failure.status == 503 and b"damaged" in failure.body
        wait_until(lambda: "damaged" in served.state)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no sessions")
def test_the_export_shares_the_session_of_the_board_but_not_its_ctrl_c(data, monkeypatch):
    async def watched(*command, **options):
        zipper = await start(*command, **options)
        found.append((os.getsid(zipper.pid), os.getpgid(zipper.pid) == os.getpgrp()))
        return zipper

    start, found = asyncio.create_subprocess_exec, []
    monkeypatch.setattr(asyncio, "create_subprocess_exec", watched)
    put_in_place(evenings.euchre, data)
    with serving(data) as served:
        owners = offered(data)
        assert served.get(owners).status == 200
    assert found == [(os.getsid(0), False)]
