"""Judging rows that have no seal, as in the first format or a file whose seals are lost."""

import shutil
from contextlib import closing

import pytest

from companion.base.cards import Card
from companion.store import Store
from companion.store.db import seals
from companion.store.db.files import FILE_NAME, connect_alone
from companion.store.safety.checks import is_whole
from companion.store.safety.damaged_file import Remains
from tests import stores
from tests.companion.helpers import FIXTURES

NONSENSE = {
    "a name that is not the one compared": "UPDATE players SET folded = 'x' WHERE id = 1",
    "a player half retired": "UPDATE players SET retired = 2 WHERE id = 1",
    "a card spelt another way": "INSERT INTO tags VALUES ('FF', 'Odd', '5h', NULL)",
    "a setting of the wrong kind": "REPLACE INTO settings VALUES ('brightness', '\"x\"')",
    "a setting that never was": "REPLACE INTO settings VALUES ('x', '1')",
    "a dealer with no seat": "UPDATE games SET dealer = 9 WHERE number = 1",
    "the wrong evening": "UPDATE games SET night = '1999-01-01' WHERE number = 1",
    "a negative stake": "UPDATE games SET stake = -1 WHERE number = 1",
    "a negative match": "UPDATE games SET first_to = -1 WHERE number = 1",
    "a match that is no text": "UPDATE games SET match = x'00' WHERE number = 1",
    "the wrong scores": "UPDATE games SET scores = '[1, 2, 3]' WHERE number = 1",
    "a rule that cannot be": "UPDATE games SET options = json_set(options, '$.target', -1)",
    "a gap in the steps": "UPDATE steps SET sequence = sequence + 1000 WHERE game = 1",
    "a gap in the seats": "UPDATE seats SET seat = 20 WHERE (game, seat) = (1, 1)",
    "a seat with no player": "UPDATE seats SET player = 99 WHERE (game, seat) = (1, 1)",
    "a substitute for no player": "UPDATE seats SET substitute_for = 'x' WHERE game = 1",
    "totals that do not add up": "UPDATE totals SET value = value + 1",
}
SENSE = {
    "as it is": "",
    "a retired player": "UPDATE players SET retired = 1 WHERE id = 1",
    "a player's tag": "INSERT INTO tags VALUES ('FF', NULL, NULL, 1)",
    "a joker": f"INSERT INTO tags VALUES ('FF', 'Odd', '{Card.parse('joker', joker=True)}', NULL)",
    "a setting with no usual value": "REPLACE INTO settings VALUES ('baud', '9600')",
}


@pytest.mark.parametrize("change", [*NONSENSE, *SENSE])
def test_the_first_format_is_whole_only_if_the_app_could_have_written_it(tmp_path, change):
    path = shutil.copyfile(FIXTURES / "version-1.sqlite3", tmp_path / "games")
    stores.edit(path, (NONSENSE | SENSE)[change])
    assert is_whole(path) == (change in SENSE)


def test_a_seal_is_nothing_where_nothing_is_stored_and_unknown_where_it_is_lost(data):
    with Store.to_write(data) as store:
        store.players.ensure("Ann")
        store.players.ensure("Bo")
    stores.edit(data / FILE_NAME, "DELETE FROM seals WHERE (part, key) = ('players', 2)")
    with closing(connect_alone(data / FILE_NAME)) as db:
        remains = Remains(db)
        found = [remains.seal(seals.PLAYERS, key) for key in (1, 2, 3)]
        assert found == [remains.checksum(seals.PLAYERS, 1), None, 0]
        assert remains.keys(seals.PLAYERS) == {1, 2}


def test_a_player_whose_row_is_lost_is_still_known_by_their_seal(data):
    with Store.to_write(data) as store:
        store.players.ensure("Ann")
    stores.edit(data / FILE_NAME, "DELETE FROM players")
    with closing(connect_alone(data / FILE_NAME)) as db:
        assert Remains(db).keys(seals.PLAYERS) == {1}
