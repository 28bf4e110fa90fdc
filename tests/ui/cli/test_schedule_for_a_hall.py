import json

import pytest
from click.testing import CliRunner

from ui.cli.schedule import schedule


@pytest.mark.parametrize(
    ("game", "players", "rounds"),
    [("euchre", 32, 31), ("euchre", 33, 10), ("euchre", 120, 10), ("cribbage", 120, 9)],
)
def test_more_than_32_get_a_usual_night_and_not_a_whole_one(game, players, rounds):
    printed = CliRunner().invoke(schedule, [game, str(players), "--json"]).output
    assert len(json.loads(printed)["rounds"]) == rounds
