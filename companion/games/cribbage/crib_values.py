"""What skilled players lay in the crib and what it is worth, as `tables/cribs.py` found them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from companion.base.cards import Card
from companion.games.cribbage.crib import Habit, Laying, Ranks, rank_sets
from companion.games.cribbage.forms import Form, Source

FILE = Path(__file__).with_name("tables") / "cribs.json"


class Layings(NamedTuple):
    """For each set of ranks: how it comes to be laid, and the average crib when it is."""

    habit: dict[Ranks, Laying]
    cribs: dict[Ranks, float]


# A form's table has the layings of the crib's owners, and those of their rivals.
CribTable = dict[Source, Layings]


def skilled_habits(form: Form, *, own: bool) -> list[Habit]:
    """The habit of each of the others who fill the crib."""
    table = shipped(form)
    return [table[other].habit if other in table else None for other in form.others(own=own)]


@cache
def shipped(form: Form) -> CribTable:
    stored = json.loads(FILE.read_bytes())[form.name]
    names = {ranks: written(ranks) for ranks in rank_sets(form.laid)}
    return {
        Source(source): Layings(
            {
                ranks: Laying(rows[name]["deals"], tuple(rows[name]["keeps"]))
                for ranks, name in names.items()
            },
            {ranks: rows[name]["crib"] for ranks, name in names.items()},
        )
        for source, rows in stored.items()
    }


def written(ranks: Ranks) -> str:
    """The ranks as players write them, such as `5-J`."""
    return "-".join(Card(rank, None).corner for rank in ranks)
