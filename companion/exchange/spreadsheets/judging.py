"""Putting reported games through the rules, which a file seldom states."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, product
from typing import NamedTuple

from companion.base.errors import CompanionError, Refused, Unreadable
from companion.base.wording import listed, plural
from companion.engine.entries import Entry, Result, Won
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.options import TARGET, Value
from companion.engine.setup import find_option, resized, set_up, set_up_sides
from companion.engine.state import Kind, Setup
from companion.exchange.spreadsheets.found import (
    Ambiguous,
    Answers,
    Fault,
    Found,
    Reported,
    Side,
)
from companion.games import format_of
from companion.store.tables.refereed import Refereed

_WAY = "wins"  # A game that can be won by the highest score or the lowest has this option.
_FEW_TARGETS = 2  # With no more than this many, a score shows which was played.
_MOST_PAST_THE_END = 29  # People may write down all of the hand that took them out.

Rules = tuple[tuple[str, Value], ...]


class Judged(NamedTuple):
    reported: Reported
    game: Refereed  # It has no id or date yet.


class Judge:
    """It judges all of a file's games of one kind, since together they show what was played."""

    def __init__(
        self, kind: Kind, given: Rules, stored: Setup | None, answers: Answers, found: Found
    ) -> None:
        self._kind, self._given, self._stored = kind, dict(given), stored
        self._answers, self._found = answers, found
        self._remarks = Counter[str]()
        # Thousands of games have only a few tables and scores between them.
        self._table, self._played = cache(self._new_table), cache(self._play)

    def judge(self, games: Sequence[Reported]) -> Iterator[Judged]:
        seated = []
        for game in games:
            try:
                seated.append(game._replace(sides=self._in_teams(game.sides)))
            except CompanionError as error:
                self._found.faults.append(Fault.of(game.where, error))
        self._settle_the_way(seated)
        others = self._rules_of_the_house(seated)
        for game in seated:
            try:
                yield Judged(game, self._refereed(game, others))
            except CompanionError as error:
                self._found.faults.append(Fault.of(game.where, error))
        title = self._kind.title
        self._found.notes += [
            f"{words}: {plural(games, 'game')} of {title}" for words, games in self._remarks.items()
        ]

    def _in_teams(self, sides: tuple[Side, ...]) -> tuple[Side, ...]:
        """Players who are listed singly are partners if they must be, and did alike."""
        if len(sides) < 2:
            raise Unreadable("It has only one side" if sides else "It names no players")
        alike = defaultdict(list)
        for side in sides:
            alike[side.score, side.won].append(side)
        is_even = len(alike) > 1 and len({len(group) for group in alike.values()}) == 1
        if is_even and all(len(side.names) == 1 for side in sides):
            must = set_up(self._kind, resized((), len(sides))).seating.in_teams
            if must or sum(side.won for side in sides) > 1:
                sides = tuple(map(Side.of_partners, alike.values()))
        self._table(_names(sides), ())
        return sides

    def _settle_the_way(self, games: Sequence[Reported]) -> None:
        """Whether the highest or the lowest wins, in a game where either can."""
        if all(option.name != _WAY for option in self._kind.options):
            return
        shown, needs_it = Counter[bool](), False
        for game in games:
            if scores := _scores(game.sides):
                won = [side.score for side in game.sides if side.won]
                needs_it |= not won and len(set(scores)) > 1
                if won and len(set(scores)) > 1 and won[0] in (min(scores), max(scores)):
                    shown[won[0] == min(scores)] += 1
        stored = self._stored and self._stored.lowest_wins
        said = (self._answers.lowest_wins, games[0].lowest_wins if games else None)
        known = (*said, *(way for way, _ in shown.most_common(1)), stored)
        lowest = next((way for way in known if way is not None), None)
        if lowest is None and needs_it:
            question = f"Does the highest score win at {self._kind.title}, or the lowest?"
            raise Ambiguous(question, "lowest_wins", (("Highest", False), ("Lowest", True)))
        self._given[_WAY] = "lowest" if lowest else "highest"
        self._table.cache_clear()

    @property
    def _other_rules(self) -> list[Rules]:
        """Each way to play that changes what a final score can be. The longest game is first."""
        if _WAY in self._given:
            return [((_WAY, way),) for way in ("highest", "lowest")]
        targets = (n for n in find_option(self._kind, TARGET).values if isinstance(n, int))
        night = tuple(format_of(self._kind).options.items())
        return [*(((TARGET, n),) for n in sorted(targets, reverse=True)), *filter(None, [night])]

    def _rules_of_the_house(self, games: Sequence[Reported]) -> list[Rules]:
        """Other rules to try. One odd score among many is a slip, and is no sign of them."""
        targets = find_option(self._kind, TARGET)
        if len(targets.values) <= _FEW_TARGETS:
            return self._other_rules
        scored = Counter(g.sides for g in games if _scores(g.sides) and not g.target)
        odd = sum(times for sides, times in scored.items() if self._why_not(sides, ()))
        is_usual = odd < 2 or 2 * odd <= scored.total()
        for rules in self._other_rules if odd else ():
            # Where a game can end past its target, most scores fit the next target up as well.
            target, usual = dict(rules).get(TARGET), targets.default
            is_longer = isinstance(target, int) and isinstance(usual, int) and target > usual
            if (is_longer or not is_usual) and not any(
                self._why_not(sides, rules) for sides in scored
            ):
                return [rules]
        return []

    def _refereed(self, game: Reported, others: Sequence[Rules]) -> Refereed:
        stated: Rules = ((TARGET, game.target),) if game.target else ()
        usual = self._table(_names(game.sides), stated)
        sides = self._filled_in(game, usual)
        if _scores(sides):
            is_named = game.scores_may_swap and len(sides) == 2 and sides[0].won != sides[1].won
            orders = [sides, _swapped(sides)] if is_named else [sides]
            every = [stated] if stated else [(), *others, *self._any_rules(game, usual)]
            for rules, order in product(every, orders):
                if not self._why_not(order, rules):
                    table = self._table(_names(order), rules)
                    if rules and not (stated or game.id):
                        self._remarks[_in_words(rules)] += 1
                    return self._game_of(table, rules, Result(_scores(order)))
            if not (game.id and any(side.won for side in sides)):
                raise Refused(
                    f"{'–'.join(map(str, _scores(sides)))}: {self._why_not(sides, stated)}"
                )
        winners = [at for at, side in enumerate(sides) if side.won]
        if len(winners) != 1:
            lack = "more than one winner" if winners else "no winner, and not every score"
            raise Unreadable(f"It has {lack}")
        if any(side.score is not None for side in sides):
            self._remarks["Only the winner is kept, as the scores make no whole game"] += 1
        return self._game_of(usual, stated, Won(winners[0]))

    def _any_rules(self, game: Reported, usual: Setup) -> list[Rules]:
        """An export's games may have been played in any way, and a night's tables cut short."""
        if not (game.id or game.round or game.season):
            return []
        night = format_of(self._kind)
        short = night.cut_short(usual, _scores(game.sides)) if _scores(game.sides) else None
        hands = tuple((name, short.options[name]) for name in night.options) if short else ()
        return [tuple(night.options.items()), *(self._other_rules if game.id else ()), hands]

    def _filled_in(self, game: Reported, table: Setup) -> tuple[Side, ...]:
        """Where a game stops at its target, the winner's score goes without saying."""
        sides, target = game.sides, table.target
        if not self._kind.stops_at_target:
            return sides
        out = [at for at, side in enumerate(sides) if (side.score or 0) >= target]
        if len(out) == 1 and 0 < (sides[out[0]].score or 0) - target <= _MOST_PAST_THE_END:
            self._remarks[f"A score past {target} is taken as {target}"] += 1
            return tuple(s._replace(score=min(s.score, target)) if s.score else s for s in sides)
        if len(sides) != 2 or sides[0].won == sides[1].won or _scores(sides):
            return sides
        lost = next(side.score for side in sides if not side.won)
        if lost is None and game.spread:
            lost = target - abs(game.spread)
        if lost is None:
            return sides
        return tuple(side._replace(score=target if side.won else lost) for side in sides)

    def _new_table(self, names: tuple[tuple[str, ...], ...], rules: Rules) -> Setup:
        return set_up_sides(self._kind, names, {**self._given, **dict(rules)})

    def _play(self, shape: tuple[int, int], rules: Rules, entry: Entry) -> Refereed:
        """A game's outcome names no player, so it serves any table of this shape."""
        players, sides = shape
        names = resized((), players)
        table = self._table(tuple(names[side::sides] for side in range(sides)), rules)
        return Refereed.of_entries(Game.start(table).after(add(entry)))

    def _game_of(self, table: Setup, rules: Rules, entry: Entry) -> Refereed:
        return self._played((len(table.seating), table.seating.sides), rules, entry).under(table)

    def _why_not(self, sides: Sequence[Side], rules: Rules) -> str:
        """Why no game under these rules could have ended so, if none could."""
        try:
            table = self._table(_names(sides), rules)
            winners = self._game_of(table, rules, Result(_scores(sides))).winners
        except CompanionError as error:
            return error.reason
        said = [side.names for side in sides if side.won]
        is_a_draw = not winners and len(said) != 1
        if said and not is_a_draw and said != [winners]:
            return f"It says that {listed(chain(*said))} won, but its scores do not"
        return ""


def _names(sides: Sequence[Side]) -> tuple[tuple[str, ...], ...]:
    return tuple(side.names for side in sides)


def _scores(sides: Sequence[Side]) -> tuple[int, ...]:
    """Every side's score, or none if any is missing."""
    scores = tuple(side.score for side in sides if side.score is not None)
    return scores if len(scores) == len(sides) else ()


def _swapped(sides: Sequence[Side]) -> tuple[Side, ...]:
    one, other = sides
    return one._replace(score=other.score), other._replace(score=one.score)


def _in_words(rules: Rules) -> str:
    ((name, value),) = rules
    how = f"to {value}" if name == TARGET else f"with {name}: {value}"
    return f"Taken as played {how}"
