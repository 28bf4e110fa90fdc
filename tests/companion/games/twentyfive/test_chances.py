"""The chances are checked against trying every order of tricks on the real rules."""

from fractions import Fraction

import pytest

from tests.tables import chances, twenty_five


def by_trying_everything(game, known):
    state = game.state
    sides = range(state.seating.sides)
    if state.over:
        return [Fraction(side == state.winner) for side in sides]
    takers = [trick.seat for trick in state.deal.tricks.taken]
    position = state.scores, len(takers), frozenset(map(state.seating.side, takers))
    if position not in known:
        names = [state.seating[seat] for seat in state.playing]
        each = [by_trying_everything(game.enter(f"trick {name}"), known) for name in names]
        known[position] = [sum(found[side] for found in each) / len(names) for side in sides]
    return known[position]


@pytest.mark.parametrize(
    "game",
    [
        twenty_five(ann=20, bo=15),
        twenty_five(4, ann=10, bo=5, di=12),
        twenty_five(6, teams=2, target=45, ann=15),
        twenty_five(4, bo=20, cy=5).enter("leave Bo"),
        twenty_five(target=35, jink=True, ann=15),
        twenty_five(4, teams=2, target=60, jink=True).enter("trick Ann", "trick Cy", "trick Ann"),
        twenty_five(target=45, jink=True, cy=30).enter("trick Ann", "trick Bo"),
        twenty_five(jink=True).enter("trick Ann", "trick Ann", "adjust Ann -10"),
    ],
    ids=repr,
)
def test_the_chances_are_exact(game):
    assert chances(game) == pytest.approx(by_trying_everything(game, {}), abs=1e-12)


def test_a_side_that_needs_one_trick_against_one_that_needs_two_wins_three_times_in_four():
    assert chances(twenty_five(4, teams=2, ann=20, bo=15)) == (0.75, 0.25)


def test_the_largest_table_and_the_longest_game_still_add_up():
    assert chances(twenty_five(9, target=120)) == pytest.approx([1 / 9] * 9)
    assert sum(chances(twenty_five(9, target=120, ann=60, bo=115, ivy=5))) == pytest.approx(1)


def test_jinks_have_a_model_only_up_to_the_stated_size():
    assert chances(twenty_five(9, jink=True)) == pytest.approx([1 / 9] * 9)
    assert chances(twenty_five(5, target=45, jink=True)) == pytest.approx([1 / 5] * 5)
    assert chances(twenty_five(6, target=45, jink=True)) is None
