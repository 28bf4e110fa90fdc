"""A count as a player says it: "fifteen two, fifteen four, and a pair is six"."""

from collections.abc import Sequence
from itertools import groupby

from companion.base.cards import Card
from companion.base.wording import capital, listed, spoken
from companion.games.cribbage.rules.count import GREAT_COUNT, HIGHEST_COUNT, Count, Part
from companion.games.cribbage.rules.pegging import LIMIT, alike, run_length, total_of
from companion.present.view import CallLine, CountedHand, News, Phrase

_OF_A_KIND = {1: "a pair", 3: "three of a kind", 6: "four of a kind"}
_FAME = {
    HIGHEST_COUNT: News("Twenty-nine!", "The best hand there is"),
    GREAT_COUNT: News("Twenty-eight!", "Only a 29 is better"),
}


def _groups(count: Count) -> list[list[Part]]:
    """The parts that are called together: each fifteen, all the runs, each rank that is paired."""
    groups: dict[object, list[Part]] = {}
    for place, part in enumerate(count.parts):
        alike = (part.kind, {"pair": part.cards[0].rank, "run": 0}.get(part.kind, place))
        groups.setdefault(alike, []).append(part)
    return list(groups.values())


def phrases(count: Count) -> tuple[Phrase, ...]:
    said: list[Phrase] = []
    so_far = 0
    for group in _groups(count):
        so_far += sum(part.points for part in group)
        cards = frozenset(card for part in group for card in part.cards)
        lead_in = "and " if said and group[0].kind != "fifteen" else ""
        said.append(Phrase(_say(group, so_far, first=not said), cards, lead_in))
    return tuple(said)


def _say(group: list[Part], so_far: int, *, first: bool) -> str:
    if group[0].kind == "fifteen":
        return f"fifteen {spoken(so_far)}"
    if group[0].kind == "nob" and first:
        return _name(group)
    return f"{_name(group)} is {spoken(so_far)}"


def _name(group: list[Part]) -> str:
    match group[0].kind:
        case "nob":
            return "one for his nob"
        case "run":
            runs = f"{spoken(len(group))} runs" if group[1:] else "a run"
            return f"{runs} of {spoken(group[0].points)}"
        case "pair":
            return _OF_A_KIND[len(group)]
    return "a flush"


def counted_hand(count: Count) -> CountedHand:
    """A count laid out to be read, with a line for each kind of score."""
    lines, so_far, said = [], 0, iter(phrases(count))
    for kind, of_kind in groupby(_groups(count), lambda group: group[0].kind):
        groups = list(of_kind)
        so_far += sum(part.points for group in groups for part in group)
        words = capital(_heading(kind, groups, so_far))
        sets = tuple(cards for group in groups for cards in _sets(group))
        lines.append(CallLine(words, so_far, tuple(next(said) for _ in groups), sets))
    misses = tuple(miss.reason for miss in count.near_misses)
    return CountedHand(count.cards, tuple(lines), count.total, misses, fame_of(count.total))


def _sets(group: list[Part]) -> list[tuple[Card, ...]]:
    """Three or four of a kind are shown together, and not as each of their pairs."""
    if group[0].kind == "pair":
        return [tuple(dict.fromkeys(card for part in group for card in part.cards))]
    return [part.cards for part in group]


def fame_of(worth: int) -> News | None:
    return _FAME.get(worth)


def _heading(kind: str, groups: list[list[Part]], so_far: int) -> str:
    if kind == "fifteen":
        # Beyond four fifteens, the running count is too long for one line.
        if len(groups) > 4:
            return f"{spoken(len(groups))} fifteens"
        return "fifteen " + listed(map(spoken, range(2, so_far + 1, 2)))
    if kind == "pair" and [len(group) for group in groups] == [1, 1]:
        return "two pairs"
    return listed([_name(group) for group in groups])


def call(count: Count) -> str:
    return capital(", ".join(phrase.in_a_call for phrase in phrases(count)) or "no score")


def pegged_for(cards: Sequence[Card], *, go: bool) -> str:
    """What the last card of a series pegged for, in as few words as will do."""
    reasons = [spoken(total_of(cards))] if total_of(cards) in (15, LIMIT) else []
    if (same := alike(cards)) > 1:
        reasons.append("pair" if same == 2 else f"{same} alike")
    if run_length(cards):
        reasons.append("run")
    if go:
        reasons.append("go")
    return capital(", ".join(reasons))
