"""Nights of every kind and size, with all that goes wrong in a hall, against a pencil's tally.

The pencil shares no code with the ranking or the prizes. It is told who sat where, and the results.
"""

import shutil
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import chain, count, product
from math import floor
from random import Random

import pytest

from companion.base.money import Money
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.prizes import account
from companion.games import FORMATS, KINDS
from companion.store import Store
from companion.table.host import Host
from companion.table.table import Table
from tests.companion.helpers import NIGHT
from tests.tables import FULL

NAME = "The hall"
ENTRY, JACKPOT_WINS = 350, 3


def _kinds():
    for game, format in FORMATS.items():
        teamings = format.teamings if format.is_a_drive else (None, *format.teamings)
        for teaming, movement in product(teamings, Movement):
            night = CardNight(name=NAME, kind=KINDS[game], options=format.options, teaming=teaming)
            if movement in night.movements:
                yield replace(night, movement=movement)


NIGHTS = [*_kinds()]


class Pencil:
    """A side is known by those who entered as it. A stand-in for a lone player is a side too."""

    def __init__(self, game, sides):
        self.game, self.payers = game, set(chain(*sides))
        self.side_of = {name: side for side in sides for name in side}
        self.games, self.resting = {}, {}

    def sides(self, names):
        return frozenset(self.side_of[name] for name in names)

    def points(self, own, other):
        if self.game == "cribbage":
            return 0 if own < other else 3 if other <= 90 else 2
        return own

    def merits(self):
        cards = defaultdict(list)
        for sides, scores in self.games.values():
            for side, own in enumerate(scores):
                other = max(scores[:side] + scores[side + 1 :])
                for who in sides[side]:
                    cards[who].append((own, other, sides[side - 1]))
        rests = Counter(chain(*self.resting.values()))
        self.wins, merits = {}, {}
        for who, card in cards.items():
            points = sum(self.points(own, other) for own, other, _ in card)
            self.wins[who] = wins = sum(own > other for own, other, _ in card)
            merits[who] = [points + Fraction(points, len(card)) * rests[who]]
            merits[who] += [wins] if self.game in ("euchre", "cribbage") else []
            if self.game == "cribbage":
                spreads = [own - other for own, other, _ in card]
                merits[who] += [sum(spreads), sum(each for each in spreads if each > 0)]
        if self.game != "cribbage":
            return merits
        return {
            who: [
                *merits[who],
                sum(1 if a > b else -1 for a, b, (rival,) in card if merits[rival] == merits[who]),
            ]
            for who, card in cards.items()
        }

    def ranking(self):
        merits = self.merits()
        return {
            who: (1 + sum(other > own for other in merits.values()), own[0])
            for who, own in merits.items()
        }

    def money(self, in_order, shares, house, jackpot):
        """What came in, and what each takes. Odd pennies go to whom rounding cost most."""
        ranks = {who: rank for who, (rank, _) in self.ranking().items()}
        came_in = ENTRY * sum(name in self.payers for name in chain(*ranks))
        able = [who for who in in_order if self.payers.intersection(who)]
        purse, shares, exact = came_in - house - jackpot, shares[: len(able)], {}
        for who in able:
            ahead = sum(ranks[other] < ranks[who] for other in able)
            level = sum(ranks[other] == ranks[who] for other in able)
            exact[who] = Fraction(purse * sum(shares[ahead : ahead + level]), sum(shares) * level)
        won = Counter({who: floor(amount) for who, amount in exact.items()})
        won.update(sorted(able, key=lambda who: -(exact[who] % 1))[: purse - won.total()])
        lucky = [who for who in able if jackpot and self.wins[who] >= JACKPOT_WINS]
        for place, who in enumerate(lucky):
            won[who] += jackpot // len(lucky) + (place < jackpot % len(lucky))
        return came_in, +won


class Evening:
    def __init__(self, folder, chance):
        self.chance, self._folders = chance, (folder / str(n) for n in count())
        self._open(next(self._folders))
        self.newcomers = (f"Guest {n}" for n in count(1))

    def _open(self, folder):
        self.folder, self.store = folder, Store.to_write(folder)
        self.host = Host(self.store, Table(self.store, lambda: NIGHT))

    @property
    def progress(self):
        return self.host.progress(NAME)

    def _stored(self):
        now = self.host.find(NAME)
        return now and (now.night, [(g.setup.seating, g.scores, g.winner) for g in now.games])

    def do(self, step, kills=0.15):
        """A kill leaves the files as they are at one of the step's writes, or just after it."""
        if self.chance.random() >= kills:
            step(self.host)
            return
        before, left = self._stored(), next(self._folders)
        writes, write = count(-self.chance.randrange(8)), self.store.db.write_many

        def copy():
            shutil.copytree(self.folder, left, ignore=shutil.ignore_patterns("backups", "*.lock"))

        def watched(sql, rows):
            if next(writes) == 0:
                copy()
            write(sql, rows)

        self.store.db.write_many = watched
        step(self.host)
        if not left.exists():
            copy()
        after = self._stored()
        self.store.close()
        self._open(left)
        assert self._stored() in (before, after)
        if self._stored() != after:
            step(self.host)

    def a_result(self, sitting):
        chance, winner = self.chance, self.chance.randrange(len(sitting.sides))
        if sitting.is_of_a_drive:
            return tuple(int(side == winner) for side in range(len(sitting.sides)))
        if sitting.setup.kind.name == "cribbage":
            loser = chance.choice((60, 90, 91, 105, 120))
            return (loser, 121) if winner else (121, loser)
        hands = [(chance.randrange(2), chance.choice((1, 1, 1, 2, 4))) for _ in range(8)]
        return tuple(sum(points for to, points in hands if to == side) for side in (0, 1))

    def report(self, pencil, round, table):
        sitting = self.progress.sitting(round, table)
        scores = self.a_result(sitting)
        self.do(lambda host: host.report(sitting, scores), kills=0.02)
        sides = pencil.games.get(
            (round, table), [[*map(pencil.sides, sitting.setup.seating.teams)]]
        )
        pencil.games[round, table] = sides[0], scores

    def swap(self, pencil, round):
        one, other = self.chance.sample(self.progress.night.rounds[round - 1].everyone, 2)
        first, second = pencil.side_of[one], pencil.side_of[other]
        if first == second:
            return
        self.do(lambda host: host.swap(NAME, round, one, other))

        def swapped(side):
            return frozenset({first: second, second: first}.get(who, who) for who in side)

        for place, (sides, scores) in pencil.games.items():
            if place[0] == round:
                pencil.games[place] = [*map(swapped, sides)], scores
        pencil.resting[round] = swapped(pencil.resting[round])

    def come_or_go(self, pencil, here, start):
        chance, night = self.chance, self.progress.night
        name, what = chance.choice(sorted(here)), chance.randrange(3)
        if what == 0 and len(here) + night.team_size <= 120:
            side = tuple(next(self.newcomers) for _ in range(night.team_size))
            self.do(lambda host: host.arrive(NAME, side, start))
            pencil.side_of |= dict.fromkeys(side, side)
            pencil.payers.update(side)
            here.update(side)
        elif what == 1 and len(here) - night.team_size >= max(4, 2 * night.team_size):
            self.do(lambda host: host.leave(NAME, name, start))
            here -= {other for other in here if pencil.side_of[other] == pencil.side_of[name]}
        else:
            new = next(self.newcomers)
            self.do(lambda host: host.stand_in(NAME, new, name, at_once=False))
            pencil.side_of[new] = pencil.side_of[name] if night.teaming else (new,)
            here ^= {name, new}

    def play(self, pencil, rounds):
        chance, here = self.chance, set(pencil.side_of)
        for round in range(1, rounds + 1):
            sittings = self.progress.sittings(round)
            playing = [name for each in sittings for name in each.setup.seating.names]
            assert len(set(playing)) == len(playing) and here >= set(playing)
            assert len(here) - len(playing) < self.progress.night.format.at_table
            pencil.resting[round] = pencil.sides(here - set(playing))
            for table in chance.sample(range(1, len(sittings) + 1), len(sittings)):
                self.report(pencil, round, table)
            if chance.random() < 0.5:
                self.swap(pencil, round)
            if chance.random() < 0.5:
                self.report(pencil, *chance.choice(sorted(pencil.games)))
            while round < rounds and chance.random() < 0.5:
                self.come_or_go(pencil, here, round + 1)
            onward = {"round": round + 1} if round < rounds else {"ended": True}
            night = replace(self.progress.night, **onward)
            self.do(lambda host, night=night: host.move_on(night))


def _label(night):
    teams = "x".join(map(str, night.teaming or ["alone"]))
    return f"{night.kind.name}-{teams}-{night.movement}"


@pytest.mark.parametrize("seed", range(20 if FULL else 1))
@pytest.mark.parametrize("kind", NIGHTS, ids=_label)
def test_the_ranking_and_every_penny_agree_with_a_pencil(tmp_path, kind, seed):
    chance, size = Random(f"{_label(kind)} {seed}"), kind.team_size
    players = chance.choice(
        (chance.randint(4, 14), chance.randint(15, 40), chance.randint(41, 120))
    )
    players = 120 if seed == 1 else players
    sides = [(*(f"P{n}-{m}" for m in range(size)),) for n in range(max(2, players // size))]
    shares = chance.choice(((100,), (70, 30), (50, 30, 20), (30, 25, 20, 10, 8, 7)))
    house, jackpot = chance.choice((0, 333)), 301 if kind.format.is_a_drive else 0
    kitty = Kitty(
        house_sum=house, side_prizes={SidePrize.JACKPOT: jackpot}, jackpot_wins=JACKPOT_WINS
    )
    night = replace(kind, here=(*chain(*sides),), seated=chance.choice(((), sides[-1][:1])))
    night = replace(night, entry=Money(ENTRY, "€"), prizes=shares, kitty=kitty)
    evening, pencil = Evening(tmp_path, chance), Pencil(kind.kind.name, sides)
    rounds = chance.randint(3, 12 if FULL else 5)
    try:
        evening.do(lambda host: host.start(night, rounds))
        evening.play(pencil, rounds)
        night, ranking = evening.progress.night, evening.progress.ranking
    finally:
        evening.store.close()
    assert {each.names: (each.rank, each.totals.points) for each in ranking} == pencil.ranking()
    came_in, won = pencil.money([each.names for each in ranking], shares, house, jackpot)
    whole = account(night, ranking)
    names = {each.player: each.names for each in ranking}
    assert {names[player]: amount for player, amount in whole.won.items()} == won
    assert (whole.came_in, whole.house, whole.kept) == (came_in, house, came_in - won.total())
