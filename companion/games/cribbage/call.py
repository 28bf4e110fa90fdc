"""A count as a player says it: "fifteen two, fifteen four, and a pair is six"."""

from typing import NamedTuple

from companion.base.cards import Card
from companion.base.wording import capital, plural, spoken
from companion.games.cribbage.count import Count, Part

_OF_A_KIND = {1: "a pair", 3: "three of a kind", 6: "four of a kind"}


class Phrase(NamedTuple):
    words: str
    cards: frozenset[Card]


def phrases(count: Count) -> tuple[Phrase, ...]:
    """One phrase for each fifteen, the runs, each rank that is paired, the flush and the nob."""
    groups: dict[object, list[Part]] = {}
    for part in count.parts:
        alike = {"pair": part.cards[0].rank, "run": "run"}.get(part.kind, part)
        groups.setdefault(alike, []).append(part)
    said: list[Phrase] = []
    so_far = 0
    for group in groups.values():
        so_far += sum(part.points for part in group)
        cards = frozenset(card for part in group for card in part.cards)
        said.append(Phrase(_say(group, so_far, first=not said), cards))
    return tuple(said)


def _say(group: list[Part], so_far: int, *, first: bool) -> str:
    part = group[0]
    match part.kind:
        case "fifteen":
            return f"fifteen {spoken(so_far)}"
        case "nob" if first:
            return "one for his nob"
        case "nob":
            what = "one for his nob"
        case "run":
            runs = f"{spoken(len(group))} runs" if group[1:] else "a run"
            what = f"{runs} of {spoken(part.points)}"
        case "pair":
            what = _OF_A_KIND[len(group)]
        case _:
            what = "a flush"
    return f"{'' if first else 'and '}{what} is {spoken(so_far)}"


def call(count: Count) -> str:
    return capital(", ".join(phrase.words for phrase in phrases(count)) or "no score")


def verdict(claim: int, total: int) -> str:
    if claim == total:
        return f"{claim} is right"
    if claim < total:
        return f"{claim} is under: {plural(total - claim, 'point')} missed"
    return f"{claim} is over: {plural(claim - total, 'point')} too many"
