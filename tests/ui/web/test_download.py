"""The download of every game: at the owner's address, and never at the guests'."""

import asyncio
import io
import os
import threading
import time
import zipfile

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
    download = Download(data)(scope, None, send)
    if is_withdrawn:
        with pytest.raises(StoreError, match="cut short"):
            asyncio.run(download)
    else:
        asyncio.run(download)
        whole = b"".join(message.get("body", b"") for message in sent)
        assert "games.csv" in zipfile.ZipFile(io.BytesIO(whole)).namelist()


def test_the_games_are_downloaded_once_at_a_time(data, monkeypatch):
    async def held_back(*command, **options):
        await asyncio.to_thread(may_zip.wait, PATIENCE)
        return await start(*command, **options)

    start, may_zip = asyncio.create_subprocess_exec, threading.Event()
    monkeypatch.setattr(asyncio, "create_subprocess_exec", held_back)
    put_in_place(evenings.euchre, data)
    with serving(data) as served:
        owners = offered(data)
        answers = []
        (first := threading.Thread(target=lambda: answers.append(served.get(owners)))).start()
        wait_until(lambda: served.get(owners, "HEAD").status == 503)
        may_zip.set()
        first.join()
        assert answers[0].headers["Content-Disposition"].startswith("attachment")
        assert len(zipfile.ZipFile(io.BytesIO(answers[0].body)).namelist()) == 5
        wait_until(lambda: served.get(owners, "HEAD").status == 200)
        (data / FILE_NAME).write_text("not a database" * 99)
        failure = served.get(owners)
        assert failure.status == 503 and b"damaged" in failure.body
        wait_until(lambda: "damaged" in served.state)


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
