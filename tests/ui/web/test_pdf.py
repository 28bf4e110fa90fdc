"""A PDF for the host's phone: its address gives nothing else, and ends."""

import os
import time

import pytest

from companion.store import board_keys
from companion.store.board_keys import OFFER_SECONDS, PDF_FILE, make_offer, offer_pdf
from tests.ui.web import evenings
from tests.ui.web.boards import put_in_place, serving

PAGES = b"%PDF-1.4\nthe pages\n"


def offered(folder, seconds_ago=0):
    return f"/{offer_pdf(folder, time.time() - seconds_ago, 'tally-cards', PAGES).key}/"


def test_it_gives_the_pdf_and_nothing_else_and_no_other_key_gives_it(data):
    put_in_place(evenings.euchre, data)
    with serving(data) as served:
        path, export = offered(data), f"/{make_offer(data, time.time()).key}/"
        answer = served.get(path)
        assert (answer.body, answer.headers["Content-Type"]) == (PAGES, "application/pdf")
        assert answer.headers["Content-Disposition"] == 'attachment; filename="tally-cards.pdf"'
        others = [path + rest for rest in ("events", "state.json", "export.zip", f"..{export}")]
        assert {served.get(other).status for other in (*others, PDF_FILE, path[1:])} == {404}
        assert served.get(path, "POST").status == 405
        assert served.get(export, "HEAD").headers["Content-Type"] == "application/zip"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_its_file_is_private(data):
    data.mkdir()
    offered(data)
    assert (data / PDF_FILE).stat().st_mode & 0o77 == 0


def test_it_lasts_a_few_minutes_with_no_app_to_end_it(data):
    with serving(data) as served:
        ages = OFFER_SECONDS - 60, OFFER_SECONDS, -3600
        assert [served.get(offered(data, age)).status for age in ages] == [200, 404, 404]


@pytest.mark.parametrize(
    "end",
    [
        board_keys.withdraw_pdf,
        board_keys.withdraw_offer,
        board_keys.renew_key,
        offered,
        lambda folder: board_keys.switch(folder, on=False),
        lambda folder: (folder / PDF_FILE).write_bytes(b"\xff 1"),
    ],
)
def test_once_it_has_ended_it_is_like_any_wrong_address(data, end):
    with serving(data) as served:
        path = offered(data)
        end(data)
        answer = served.get(path)
        assert (answer.status, answer.body) == (404, b"")
