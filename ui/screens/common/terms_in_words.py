"""A game's house rules, match and stake, in few enough words for a key or a notice."""

from dataclasses import replace

from companion.base.wording import dotted, plural
from companion.engine.options import TARGET, Option, Value
from companion.engine.setup import find_option
from companion.engine.stakes import stake_of
from companion.engine.state import Setup
from companion.games import plugin_of
from companion.present.house_rules import house_choices, options_in_play, set_in_force
from companion.present.plugin import NamedRules

_LETTERS_IN_A_NOTE = 40  # A key of the setup screen has room for about this many.
_MOST_CHANGES_NAMED = 3


def named_sets(setup: Setup, apart: tuple[str, ...]) -> list[NamedRules]:
    plugin = plugin_of(setup.kind)
    named = (rules for rules in plugin.named_rules if rules.options)
    return [leaving(rules, setup, apart) for rules in (plugin.usual_rules, *named)]


def leaving(rules: NamedRules, setup: Setup, apart: tuple[str, ...]) -> NamedRules:
    """The same set, except that it leaves these options as the setup has them."""
    as_they_are = {name: setup.options[name] for name in apart}
    return rules._replace(options={**rules.options, **as_they_are})


def rules_in_words(setup: Setup, apart: tuple[str, ...] = ()) -> str:
    """The named set or the unusual rules, with the length of the game and the ranking."""
    if in_brief := plugin_of(setup.kind).rules_in_brief:
        return in_brief(setup)
    unusual = [o for o in options_in_play(setup) if o.name in house_choices(setup)]
    length = _length_option(setup, unusual)
    if length.name == TARGET:
        how_long = f"Play to {setup.target}"
    else:
        how_long = plural(int(setup[length]), length.name.removesuffix("s"))
    # Tables disagree most about the ranking, so it is named whether or not it has been changed.
    ranking = setup.ranking_name
    if named := set_in_force(setup, named_sets(setup, apart)):
        return dotted(named.name, how_long, "" if named.names_the_ranking else ranking)
    others = [o for o in unusual if o is not length and not _sets_the_ranking(setup, o)]
    first = others[0].choice_in_words(setup[others[0]]) if others else ""
    words = dotted(how_long, ranking, first, f"{len(others) - 1} more" if others[1:] else "")
    if len(words) > _LETTERS_IN_A_NOTE:
        return dotted(how_long, ranking, plural(len(others), "change"))
    return words


def changes_in_words(old: Setup, new: Setup) -> str:
    """What a change of house rules in the middle of a game has done."""
    changed = [o.choice_in_words(new[o]) for o in options_in_play(new) if new[o] != old[o]]
    more = len(changed) - _MOST_CHANGES_NAMED
    what = dotted(*changed[:_MOST_CHANGES_NAMED], f"{more} more" if more > 0 else "")
    return f"New rules for the whole game. {what or rules_in_words(new)}"


def _length_option(setup: Setup, unusual: list[Option[Value]]) -> Option[Value]:
    """The target, or the option that has taken its place, which is named for what it counts."""
    target, players = find_option(setup.kind, TARGET), len(setup.seating)
    if not target.matters(players, setup.options):
        for option in unusual:
            if target.matters(players, {**setup.options, option.name: option.default}):
                return option
    return target


def _sets_the_ranking(setup: Setup, option: Option[Value]) -> bool:
    usual = replace(setup, options={**setup.options, option.name: option.default})
    return usual.rule_set is not setup.rule_set


def match_in_words(setup: Setup) -> str:
    stake = f"stake {stake_of(setup)}" if setup.info.stake else "no stake"
    return f"{match_length(setup.info.first_to)} · {stake}"


def match_length(first_to: int) -> str:
    return f"First to {first_to}" if first_to else "No match"
