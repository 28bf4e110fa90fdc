"""In a hall, a latecomer or a leaver changes few of the seats that are on the printed cards."""

from collections import Counter
from random import Random

import pytest

from companion.evening.nights.comings_and_goings import joined_by, left_by
from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS
from companion.present.night_format import Teaming

NAMES = tuple(f"Guest {number}" for number in range(140))
ROUNDS = 10


def a_hall(game, size, **plan):
    options = FORMATS[game].options
    night = CardNight(name="Hall", kind=KINDS[game], options=options, here=NAMES[:size], **plan)
    return night.begun(ROUNDS)


def tables_of(round):
    return {name: number for number, table in enumerate(round.tables) for name in table}


def moved(before, after):
    """In each round, how many have a seat at another table than their card has."""
    both = zip(map(tables_of, before.rounds), map(tables_of, after.rounds), strict=True)
    return [sum(old.get(name, at) != at for name, at in new.items()) for old, new in both]


def test_the_61st_takes_the_seat_of_someone_new_each_round_and_nobody_else_moves():
    before = a_hall("euchre", 60)
    after = joined_by(before, ("Victor",), 3)
    assert moved(before, after) == [0] * ROUNDS
    assert len({each.out for each in after.rounds[2:]} - {("Victor",)}) == ROUNDS - 2
    assert left_by(after, "Victor", 5).rounds[4].out == ()


@pytest.mark.parametrize("size", [40, 41, 62, 63, 116])
@pytest.mark.parametrize(
    ("game", "teaming"), [("euchre", None), ("cribbage", None), ("25", Teaming(2, 2))]
)
def test_as_people_come_and_go_few_move_and_the_chart_stays_fair(game, teaming, size):
    team = teaming.size if teaming else 1
    night, chance = a_hall(game, size - size % team, teaming=teaming), Random(size)
    late = iter(night.in_sides(NAMES[120:]))
    for start in (2, 4, 7):
        before = night
        if chance.random() < 0.5:
            night = joined_by(night, next(late), start)
        else:
            night = left_by(night, chance.choice(night.here), start)
        night.check()
        assert night.rounds[: start - 1] == before.rounds[: start - 1]
        assert max(moved(before, night)) <= 8
        assert all({*each.everyone} == {*night.here} for each in night.rounds[start - 1 :])
    tables = [table for each in night.rounds for table in each.tables]
    step = 1 if teaming else len(tables[0]) // 2
    pairs = Counter(frozenset(pair) for t in tables for pair in zip(t, t[step:], strict=False))
    assert max(pairs.values()) == 1
    assert max(Counter(name for each in night.rounds for name in each.out).values(), default=0) <= 1


def test_whoever_stays_seated_still_does():
    seated = NAMES[5], NAMES[50]
    before = a_hall("euchre", 60, seated=seated)
    after = left_by(joined_by(before, ("Victor",), 2), NAMES[7], 4)
    assert max(moved(before, after)) <= 8
    for name in seated:
        assert len({tables_of(each).get(name) for each in after.rounds} - {None}) == 1
