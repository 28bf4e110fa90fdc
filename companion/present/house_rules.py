"""Choosing house rules: one at a time, by a named set, or carried over to another table.

A function here that returns a setup has checked it, and raises `Unreadable` if it cannot be played.
"""

from collections.abc import Sequence
from contextlib import suppress

from companion.base.errors import Unreadable
from companion.engine.options import Choices, Option, Value, written
from companion.engine.setup import find_option, resized, set_up
from companion.engine.state import Kind, Setup
from companion.present.plugin import NamedRules

OUR_OWN = "Our own"


def options_in_play(setup: Setup) -> list[Option[Value]]:
    """The house rules that have an effect at this table."""
    players = len(setup.seating)
    house = (option for option in setup.kind.options if not option.seats_players)
    return [option for option in house if option.matters(players, setup.options)]


def _unusual(setup: Setup) -> dict[Option[Value], Value]:
    return {o: setup[o] for o in setup.kind.options if setup[o] != o.usual(setup.options)}


def house_choices(setup: Setup) -> dict[str, Value]:
    """The house rules that are not at their usual values."""
    return {o.name: value for o, value in _unusual(setup).items() if o.is_a_house_rule}


def with_choice(setup: Setup, option: Option[Value], value: Value) -> Setup:
    """Change one option. Any other that was at its usual value stays usual, even if that moves."""
    return with_rules(setup, {**house_choices(setup), option.name: value})


def with_rules(setup: Setup, choices: Choices) -> Setup:
    """Replace all the house rules. Who partners whom, and the game's name, stay as they are."""
    kind, names = setup.kind, setup.seating.names
    kept = {option.name: setup[option] for option in kind.options if not option.is_a_house_rule}
    return set_up(kind, names, setup.dealer, {**kept, **choices}, setup.info)


def without_former_rules(setup: Setup, chosen: Choices) -> Setup:
    """A rule that an old game was stored with passes to a new one only if the table chose it."""
    for option in setup.kind.options:
        if setup[option] == option.formerly and setup[option] != chosen.get(option.name):
            setup = with_choice(setup, option, option.default)
    return setup


def carried_over(setup: Setup, names: Sequence[str], choices: Choices | None = None) -> Setup:
    """The setup for these players and with these choices, less any old option that clashes."""

    def having(options: Choices) -> Setup:
        dealer = setup.dealer % len(names)
        return set_up(setup.kind, names, dealer, {**options, **(choices or {})}, setup.info)

    old = {option.name: value for option, value in _unusual(setup).items()}
    with suppress(Unreadable):
        return having(old)
    kept: dict[str, Value] = {}
    for name, value in old.items():
        with suppress(Unreadable):
            having({**kept, name: value})
            kept[name] = value
    return having(kept)


def set_in_force(setup: Setup, sets: Sequence[NamedRules]) -> NamedRules | None:
    """The set that gives this setup's rules, leaving aside those that have no effect."""
    tried = []
    for rules in sets:
        with suppress(Unreadable):
            tried.append((rules, with_rules(setup, rules.options)))
    # Two sets can play alike at a small table, so one that agrees in every option comes first.
    same = (rules for rules, other in tried if other.options == setup.options)
    alike = (rules for rules, other in tried if _in_effect(other) == _in_effect(setup))
    return next(same, None) or next(alike, None)


def _in_effect(setup: Setup) -> dict[str, Value]:
    return {option.name: setup[option] for option in options_in_play(setup)}


def own_rules(kind: Kind, stored: object) -> NamedRules | None:
    """The table's own rules for a game, from what is stored for all, less what makes no sense."""
    saved = stored.get(kind.name) if isinstance(stored, dict) else None
    choices = {}
    for name, value in saved.items() if isinstance(saved, dict) else ():
        with suppress(Unreadable):
            if (option := find_option(kind, name)).is_a_house_rule:
                choices[name] = option.parse(written(value))
    for players in kind.players if choices else ():
        with suppress(Unreadable):
            set_up(kind, resized((), players), options=choices)
            return NamedRules(OUR_OWN, choices)
    return None
