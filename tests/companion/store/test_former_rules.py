"""Games that were stored when the best trump always counted last are still played that way."""

import shutil

import pytest

from companion import replay
from companion.exchange.export_folder import export
from companion.exchange.importing import Imported, Importer
from companion.store import Store
from companion.store.db.files import FILE_NAME
from companion.table.table import Table
from tests import stores
from tests.companion.helpers import FIXTURES, wins

# The fixture has this game twice: imported on 6 March, and entered at the table on 13 March.
RACE = """game: auction
players: Ann, Bo, Cy
adjust Bo +105
adjust Cy +110
bid Ann 15 clubs
play 3D KD 2D 4H 3H 2C 5C 3C 4C 9S 2S TS KH 6H 7H
"""


@pytest.fixture
def old(data):
    data.mkdir()
    return shutil.copy(FIXTURES / "version-3-auction.sqlite3", data / FILE_NAME)


def winners(store):
    return [store.games.load(game).winners for game in store.games.history()]


def test_stored_games_keep_their_winner_and_so_do_their_exports(old, tmp_path):
    assert replay(RACE).winners == ("Bo",)
    with Store.to_write(old.parent) as store:
        assert (store.recovered, winners(store)) == ("", [("Cy",)] * 2)
        store.games.rebuild_summaries()
        assert wins(store, "auction") == {"Ann": 0, "Bo": 0, "Cy": 2}
        export(store, tmp_path / "out")
    records = [path.read_text("utf-8") for path in (tmp_path / "out").glob("*-auction-*.txt")]
    assert [("best-trump: last" in r, replay(r).winners) for r in records] == [(True, ("Cy",))] * 2


def test_games_that_are_rescued_with_no_seals_keep_their_winner(old):
    stores.overwrite_table(old, "seals")
    with Store.to_write(old.parent) as store:
        assert winners(store) == [("Cy",)] * 2


@pytest.mark.parametrize("rule", ["", "best-trump: last\n"])
@pytest.mark.parametrize(
    "header",
    [
        "date: 2026-03-06\n",
        "date: 2026-03-13\n",
        "date: 2026-03-13\nid: 57ec2147844943f1bc67c4644525dee9\n",
    ],
)
def test_an_older_record_of_a_stored_game_is_known_with_or_without_the_rule(old, header, rule):
    with Store.to_write(old.parent) as store:
        assert Importer(store).take(header + rule + RACE) is Imported.KNOWN
        assert winners(store) == [("Cy",)] * 2


@pytest.mark.parametrize(
    ("more", "winner"),
    [
        ("teams: none\ntarget: 120\njoker: no\nsixty: yes\n", "Cy"),
        ("teams: none\ntarget: 120\njoker: no\nsixty: yes\nbest-trump: trick\n", "Bo"),
        ("sixty: yes\n", "Bo"),
    ],
)
def test_an_export_of_the_release_keeps_its_winner_on_another_device(more, winner):
    assert replay(RACE.replace("Cy\n", f"Cy\ndealer: Ann\n{more}id: 7\n", 1)).winners == (winner,)


def test_a_rematch_is_played_by_todays_rule(old):
    with Store.to_write(old.parent) as store:
        (table := Table(store)).resume()
        table.rematch()
        assert table.game.setup.options["best-trump"] == "trick"
