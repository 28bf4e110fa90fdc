"""The rule on titles: a line above the header is passed over, unless it could be a setting.

It could be one if it holds a sum of money, a number that the game could be played to, or the name
of one of the game's rules or players. Dates, times and whatever the header says too are struck out
first. Nothing in a title is ever obeyed.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from companion.base.errors import Unreadable
from companion.base.money import CHIPS, Money
from companion.base.seating import Seating, folded
from companion.base.wording import any_whole, spoken
from companion.engine.log import UndoRedo
from companion.engine.options import CALLED, TARGET, Option, Value, written
from companion.engine.setup import find_option
from companion.engine.stakes import stake_of
from companion.engine.state import Setup
from companion.games import KINDS, names_of, plugin_of, rules_in_name

REQUIRED = ("game", "players")
INFO_KEYS = (
    *("date", "id", "match", "first-to", "stake", "substitute"),
    *("event", "round", "table", "season"),
)
FREE_TEXT_KEYS = ("id", "match", "event", "season", CALLED)
KEYS = (*REQUIRED, "dealer", *INFO_KEYS)

_LEAST_TARGET = 5  # A smaller number is more likely to count games, rounds or weeks.
_YEARS = range(1900, 2100)
_MOST_SPELT = 240  # A higher target is written in figures.

# Every pattern here is for text that has been `simplified`.
_CURRENCY = r"[$¢-¥\u20a0-\u20bf]|\b(?:gbp|eur|usd|cad|chf)"
_AMOUNT = r"\d+(?:[.,]\d\d?)?"
_COIN = r"(?:penny|pence|cent|nickel|dime|chip|pound|quid|euro|dollar|buck|franc|fiver|tenner)s?\b"
_UNIT = rf"{_CURRENCY}|{_COIN}|(?:p(?!\.?m)|(?<=\d\d)c|kr|zł\w*|руб\w*|грн)\b"
_MONEY = (
    rf"(?:{_CURRENCY}) ?\.?{_AMOUNT}|(?<![\w:]){_AMOUNT} ?(?:{_UNIT})|\ba {_COIN}|\b{_COIN} a\b"
    r"|\b(?:fiver|tenner)s?\b|\b\d+[.,]\d\d(?= (?:each|a|per)\b)"
)
_DAY = r"(?:[0-2]?\d|3[01])"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_HOUR = r"(?:[01]?\d|2[0-4])"
_CLOCK = rf"{_HOUR}(?:[:.h][0-5]\d){{1,2}}"
_DATES_AND_TIMES = (
    rf"\d{{1,4}}[/. ]\d\d?[/. ]\d{{2,4}}(?:t{_CLOCK})?",
    rf"(?:{_HOUR} (?:to |till |until )?)?(?:{_CLOCK}|{_HOUR}) ?(?:[ap]\.?m|o'clock|noon)",
    _CLOCK,
    rf"{_DAY}/{_DAY}",
    rf"(?:{_DAY} )?{_DAY}(?:st|nd|rd|th)?[ ./]*(?:of )?{_MONTH}(?:[ ./]+'?{_DAY})?",
    rf"{_MONTH}[ .]+'?{_DAY}",
    rf"{_WEEKDAY} {_DAY}(?=$|,)",
)
_AS_A_SCORE = r" (?:up|points?)\b"
_DATE_OR_TIME = rf"\b(?:{'|'.join(_DATES_AND_TIMES)})\b(?![:.]\d|{_AS_A_SCORE})"
_DEALING = r"\b(?:deal(?:s|t|er|ing)?|box|crib)\b"
_NO = r"\b(?:no|n|not|without|off|false)\b|n't"
_VERSUS = r"(?:vs?\.?|versus|against)"
_STAKE = r"\b(?:stakes?|ante|bet|wager)\b"
# These rules have another name, besides the header's and the screen's.
_ALSO_CALLED = {
    "benny": "jokers?",
    "deck": r"\d\d cards?",
    "teams": "partners|pairs",
    "stick-the-dealer": "screw the dealer",
}


# The next three load one game after another, so a search of them stops at the one that answers.


def every_option() -> Iterator[Option[Value]]:
    return (option for kind in KINDS.values() for option in kind.options)


def every_key() -> Iterator[str]:
    yield from KEYS
    yield from (option.name for option in every_option())


def entry_words() -> Iterator[str]:
    """The words that can begin a line of a record, in any game."""
    yield from (step.value for step in UndoRedo)
    yield from (word for kind in KINDS.values() for word in kind.vocabulary)


class _Rule(NamedTuple):
    key: str
    naming: str  # This pattern matches each of its names.
    value: Value | None  # It is None if no title can agree with it.


def setting_in(title: str, setup: Setup, given: Collection[str]) -> str | None:
    """The key of a setting that a title could be. `given` has the keys that the header gives."""
    said, rules = simplified(title), [*_rules(setup, given)]
    if sums := re.findall(_MONEY, said):
        if not all(_is_the_stake(each, setup) for each in sums):
            return "stake"
        said = re.sub(rf"{_MONEY}|{_STAKE}", " ", said)
    for rule_set in plugin_of(setup.kind).named_rules:
        name = re.escape(simplified(rule_set.name))
        unmet = _unmet(rule_set.options, setup)
        if unmet and re.search(rf"^{name}$|\b{name} rules\b", said):
            return unmet[0]
    for pattern in (_DATE_OR_TIME, *_harmless(setup), *_sides(setup.seating)):
        said = " ".join(re.sub(pattern, " ", said).split())
    clauses = dict.fromkeys(re.split("[,;(]", said))
    left = ", ".join(_unless_agreed(clause, setup, rules) for clause in clauses)

    target = find_option(setup.kind, TARGET)
    numbers = map(int, re.findall(r"\b(\d+)(?:s|pts?|up)?\b", left))
    keys = [rule.key for rule in rules if re.search(rule.naming, left)]
    targets = (n for n in numbers if n in target.values or (n in target.any_of and n not in _YEARS))
    if any(n >= _LEAST_TARGET and n != setup[target] for n in targets):
        keys.append(TARGET)
    if re.search(_any_of(setup.seating.names), left):
        keys.append("dealer" if re.search(_DEALING, left) else "players")
    return keys[0] if keys else None


@lru_cache
def simplified(text: str) -> str:
    """Text in lower case, with spaces for its dashes and its numbers in figures."""
    said = " ".join(re.sub(r'[-–—_"]', " ", folded(unicodedata.normalize("NFKC", text))).split())
    figures = _figures()
    said = re.sub(rf"\b(?:{'|'.join(figures)})\b", lambda words: figures[words[0]], said)
    return re.sub(r"\bbest of (\d+)", lambda n: f"first to {int(n[1]) // 2 + 1} games", said)


@cache
def _figures() -> dict[str, str]:
    """Each number in words, the longest first. Cribbage players count trips round the board."""
    spelt = {spoken(n).replace("-", " "): str(n) for n in range(_MOST_SPELT, 0, -1)}
    bare = {words.removeprefix("one "): n for words, n in spelt.items()}
    return spelt | bare | {"once round": "61", "twice round": "121"}


def _any_of(names: Iterable[str]) -> str:
    return any_whole(simplified(name) or "-" for name in names)


def _is_the_stake(sum_of_money: str, setup: Setup) -> bool:
    with suppress(Unreadable):
        said, stake = Money.parse(re.sub("^a ", "1 ", sum_of_money)), stake_of(setup)
        return said.figure == stake.figure and stake.currency in (said.currency, CHIPS)
    return False


def _naming(option: Option[Value]) -> str:
    """A pattern for a rule's name and its label, with any ending and a word or so in between."""
    names = [simplified(name).split() for name in (option.label, option.name)]
    ending = r"(?:e?[sd]?|ing)"
    patterns = [
        r"(?: \w+)? ".join(re.escape(re.sub("e?s?$", "", word)) + ending for word in words)
        for words in names
        if not words[0].isdigit() or words[1:]
    ]
    return rf"\b(?:{'|'.join(patterns)})\b"


def _rules(setup: Setup, given: Collection[str]) -> Iterator[_Rule]:
    """The game's settings. One whose name holds another's comes before it."""
    info = setup.info
    for option in sorted(setup.kind.options, key=lambda option: -len(option.name)):
        naming, value = _naming(option), setup[option]
        if option.name in _ALSO_CALLED:
            naming += rf"|\b(?:{_ALSO_CALLED[option.name]})\b"
        # A yes or a no is only a guess at what a sentence means, so the default is not enough.
        if isinstance(value, bool) and option.name not in given:
            yield _Rule(option.name, naming, None)
        else:
            yield _Rule(option.name, naming, False if value == "none" else value)
    yield _Rule(TARGET, r"\bfirst to(?= (?:\d\d+|[5-9])\b(?! game| win))", setup.options[TARGET])
    yield _Rule("first-to", r"\bfirst to\b", info.first_to)
    yield _Rule("stake", _STAKE, str(stake_of(setup).figure))
    yield _Rule("dealer", r"\bdealer\b", None)
    if info.event:
        yield _Rule("round", r"\bround:?(?= \d)", info.round)
        yield _Rule("table", r"\btable:?(?= \d)", info.table)


def _harmless(setup: Setup) -> Iterator[str]:
    """Patterns for the host, the look of the deck, the game's name and other games' rules."""
    host = rf"(?:(?:\w+ )?{_any_of(setup.seating.names)}|[^\W\d]+)"
    yield rf"^hosts?: ?(?![^,;]*{_DEALING}){host}(?: (?:&|and) {host})*"
    yield r"^deck:(?!.*\b(?:24|28|32)\b)"
    names = [name for name in names_of(setup.kind) if not _unmet(rules_in_name(name), setup)]
    yield rf"(?:^|(?<=^game )){_any_of(names)}(?!{_AS_A_SCORE})"
    if in_words := [name for name in names if not simplified(name).isdigit()]:
        yield _any_of(in_words)
    own_names = "|".join(_ALSO_CALLED.get(name, name) for name in setup.options)
    for option in every_option():
        if option.name not in setup.options and not re.fullmatch(own_names, option.name):
            value = _any_of(map(written, option.values))
            yield rf"(?:{value} )?{_naming(option)}(?:[ :=]+{value})?"


def _unmet(options: Mapping[str, Value], setup: Setup) -> list[str]:
    return [key for key, value in options.items() if setup.options[key] != value]


def _sides(seating: Seating) -> Iterator[str]:
    """Patterns for the players as the header has them: in their seats, or in their sides."""
    names = [_any_of([name]) for name in seating.names]
    yield rf"{', ?'.join(names[:-1])}(?:,? and |,? & |, ?){names[-1]}"
    if not seating.in_teams:
        yield rf"{_any_of(seating.names)}(?: {_VERSUS} {_any_of(seating.names)})+"
        return
    for side in range(seating.sides):
        for partners in permutations(names[side :: seating.sides]):
            yield r" ?(?:[&/+,]|and|with|partners) ?".join(partners)
    yield r"(?<!\d )(?<!no )\b(?:team \d|teams?|partners|pairs)\b(?![ :=]+\d)"


def _unless_agreed(clause: str, setup: Setup, rules: Iterable[_Rule]) -> str:
    """What is left of a clause without the dealer and the rules that the header agrees with."""
    dealer = _any_of([setup.seating[setup.dealer]])
    if re.search(dealer, clause) and re.search(_DEALING, clause) and not re.search(_NO, clause):
        named = rf"\bdealer\W+(?:is )?{dealer}|{dealer}(?: (?:is |as )?(?:the )?(?:first )?dealer)?"
        clause = re.sub(named, " ", clause)
    for rule in rules:
        rest, mentions = re.subn(rule.naming, " ", clause)
        if not mentions or rule.value is None:
            continue
        if isinstance(rule.value, bool):
            if rule.value != bool(re.search(_NO, rest)):
                clause = rest
        elif re.search(value := _any_of([str(rule.value)]), clause):
            clause = re.sub(value, " ", rest)
    return clause
