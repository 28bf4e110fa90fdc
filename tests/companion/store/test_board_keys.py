"""The small files that the app and the web board share."""

import os
import re

import pytest

from companion.store import board_keys
from companion.store.board_keys import Offer


def test_a_key_has_no_signs_that_look_alike():
    keys = "".join(board_keys.random_key() for _ in range(200))
    assert len(keys) == 200 * 14 and set(keys) == set("23456789abcdefghjkmnpqrstuvwxyz")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_the_files_have_the_names_that_the_appliance_watches_and_are_private(data):
    key = board_keys.renew_key(data)
    board_keys.switch(data, on=True)
    offer = board_keys.make_offer(data, 1234.9)
    assert {file.name: file.read_text() for file in data.iterdir()} == {
        "board-key": f"{key}\n",
        "board-on": "",
        "board-download": f"{offer.key} 1234\n",
    }
    assert not any(path.stat().st_mode & 0o077 for path in (data, *data.iterdir()))
    assert board_keys.read_offer(data) == offer


def test_turning_the_board_on_makes_a_key_and_turning_it_off_keeps_that(data):
    board_keys.switch(data, on=True)
    key = board_keys.read_key(data)
    assert board_keys.is_on(data) and re.fullmatch(r"\w{14}", key)
    for _ in range(2):
        board_keys.switch(data, on=False)
    assert (board_keys.is_on(data), board_keys.read_key(data)) == (False, key)


@pytest.mark.parametrize("junk", [b"", b"short", b"\xff" * 14, b"0" * 14])
def test_a_damaged_key_is_no_key(tmp_path, junk):
    (tmp_path / board_keys.KEY_FILE).write_bytes(junk)
    assert board_keys.read_key(tmp_path) is None


def test_an_offer_lasts_five_minutes_from_the_moment_that_it_is_made():
    offer = Offer("key", made=1000)
    assert [offer.seconds_left(now) for now in (999, 1000, 1299, 1300)] == [0, 300, 1, 0]
