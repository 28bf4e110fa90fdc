"""Choosing house rules, and carrying them to another table."""

from contextlib import suppress
from random import Random

import pytest

from companion import Unreadable
from companion.engine.setup import set_up, usual
from companion.games import PLUGINS
from companion.games.euchre import EUCHRE
from companion.present.house_rules import (
    carried_over,
    house_choices,
    own_rules,
    set_in_force,
    with_choice,
    with_rules,
)
from companion.present.plugin import NamedRules
from tests.chance import any_setup
from tests.tables import NAMES, euchre, twenty_five

STANDARD = NamedRules("Standard", {})


@pytest.mark.parametrize("plugin", PLUGINS.values(), ids=PLUGINS)
def test_each_named_set_can_be_played_and_is_then_the_one_in_force(plugin):
    sets = [STANDARD, *(rules for rules in plugin.named_rules if rules.options)]
    for rules in sets:
        assert set_in_force(with_rules(usual(plugin.kind), rules.options), sets) is rules


def test_an_option_with_no_effect_does_not_hide_the_set_in_force():
    setup = euchre(hands=8, target=11).setup
    eight = STANDARD._replace(options={"hands": 8})
    assert set_in_force(setup, [STANDARD, eight]) is eight


def test_teams_are_dropped_only_if_they_no_longer_come_out_even():
    setup = twenty_five(4, teams=2, jink=True, target=45, dealer="Di").setup
    assert carried_over(setup, NAMES[:6]).options == setup.options
    three = carried_over(setup, NAMES[:3])
    assert (three.options, three.dealer) == ({**setup.options, "teams": "none"}, 0)


def test_a_new_choice_is_never_the_one_that_is_dropped():
    setup = carried_over(euchre(benny=True, deck=32).setup, NAMES[:4], {"no-trump": True})
    assert house_choices(setup) == {"deck": 32, "no-trump": True}
    with pytest.raises(Unreadable, match="5 players cannot make 2"):
        carried_over(twenty_five().setup, NAMES[:5], {"teams": 2})


def test_stored_rules_that_no_table_could_play_are_ignored():
    assert own_rules(EUCHRE, {"euchre": {"benny": True, "no-trump": True}}) is None


@pytest.mark.parametrize("seed", range(20))
def test_any_run_of_choices_leaves_a_setup_that_can_be_played(seed):
    chance = Random(seed)
    setup = any_setup(chance)
    for _ in range(30):
        option = chance.choice(setup.kind.options)
        value = chance.choice(option.values)
        with suppress(Unreadable):
            setup = with_choice(setup, option, value)
            assert setup[option] == value
        setup = carried_over(setup, NAMES[: chance.choice(setup.kind.players)])
        assert set_up(setup.kind, setup.seating.names, setup.dealer, setup.options) == setup
