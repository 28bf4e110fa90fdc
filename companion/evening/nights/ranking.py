"""Each player's card for a night, the ranking that the cards make, and the prizes."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import floor
from typing import NamedTuple

from companion.base.seating import folded
from companion.evening.nights.night import CardNight
from companion.evening.summary import Summary, round_of
from companion.present.night_format import Played, Totals

# These are the usual ways to share the prizes, in per cent from first place down.
SHARINGS = ((100,), (70, 30), (50, 30, 20), (40, 30, 20, 10))


class Ranked(NamedTuple):
    player: str
    rank: int  # Players who are level on every tie-break share a rank.
    totals: Totals
    card: tuple[Played, ...]
    sat_out: tuple[int, ...] = ()  # These are the rounds that the chart made them sit out.


def ranking(night: CardNight, games: Sequence[Summary]) -> list[Ranked]:
    """Everyone who has finished a game, best first."""
    cards = defaultdict(list)
    for game in sorted(games, key=round_of):
        for name, played in game.as_played.items():
            cards[name].append(played)
    # A round counts for those who sit it out as soon as it counts for anyone.
    rounds = {played.round for card in cards.values() for played in card}
    players = [_added_up(night, name, cards[name], rounds) for name in sorted(cards, key=folded)]
    figures = night.format.ranked_by
    if "head_to_head" in figures:
        players = _with_head_to_head(players, figures)
    merit = {player.player: _merit(player, figures) for player in players}
    ranked: list[Ranked] = []
    for player in sorted(players, key=lambda player: merit[player.player], reverse=True):
        is_level = ranked and merit[player.player] == merit[ranked[-1].player]
        ranked.append(player._replace(rank=ranked[-1].rank if is_level else len(ranked) + 1))
    return ranked


def _merit(player: Ranked, figures: Sequence[str]) -> tuple[Fraction | int, ...]:
    """Whole numbers are compared far sooner than fractions, and most figures are whole."""
    values = (getattr(player.totals, figure) for figure in figures)
    return tuple(value.numerator if value.denominator == 1 else value for value in values)


def _with_head_to_head(players: Sequence[Ranked], figures: Sequence[str]) -> list[Ranked]:
    """Count each player's games against those who are level with them on every other figure."""
    merit = {player.player: _merit(player, figures) for player in players}
    counted = []
    for player in players:
        games = (p for p in player.card if merit[p.opponents[0]] == merit[player.player])
        net = sum(1 if played.won else -1 for played in games)
        counted.append(player._replace(totals=player.totals._replace(head_to_head=net)))
    return counted


def _added_up(night: CardNight, name: str, card: Sequence[Played], rounds: set[int]) -> Ranked:
    sat_out = night.sat_out(name, sorted(rounds - {played.round for played in card}))
    totals = Totals(
        scored=sum(map(night.format.points, card)),
        rounds=len(card),
        wins=sum(played.won for played in card),
        spread=sum(played.spread for played in card),
        margins=sum(played.spread for played in card if played.won),
        sat_out=len(sat_out) if night.by_totals else 0,
    )
    return Ranked(name, 0, totals, tuple(card), tuple(sat_out))


def prizes(night: CardNight, ranking: Sequence[Ranked]) -> dict[str, int]:
    """What each prize-winner takes. Players who are level share the prizes of their places."""
    entered = [ranked for ranked in ranking if ranked.player in night.entrants]
    in_the_running = [ranked for ranked in entered if ranked.player not in night.passed_over]
    shares = night.prizes[: len(in_the_running)]
    purse = night.entry.amount * len(entered)
    exact: dict[str, Fraction] = {}
    for _, level in groupby(in_the_running, lambda ranked: ranked.rank):
        names = [ranked.player for ranked in level]
        theirs = sum(shares[len(exact) : len(exact) + len(names)])
        exact |= dict.fromkeys(names, Fraction(purse * theirs, sum(shares) * len(names)))
    won = {name: floor(amount) for name, amount in exact.items()}
    # The odd chips or pennies go to those whom rounding cost most, and then to the higher placed.
    for name in sorted(won, key=lambda name: won[name] - exact[name])[: purse - sum(won.values())]:
        won[name] += 1
    return {name: amount for name, amount in won.items() if amount}


def winnings(night: CardNight, ranking: Sequence[Ranked]) -> dict[str, int]:
    """What Settle up takes from the night: each prize less the entry.

    Nothing is owed until the end, or by anyone who never played, or if entries were paid at the
    door.
    """
    won = prizes(night, ranking) if night.ended and not night.paid_at_door else {}
    names = (ranked.player for ranked in ranking if ranked.player in night.entrants)
    return {name: won.get(name, 0) - night.entry.amount for name in names} if won else {}
