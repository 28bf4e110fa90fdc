"""Each player's card for a night, and the ranking that the cards make."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from companion.base.seating import in_name_order
from companion.evening.nights.night import CardNight
from companion.evening.nights.teams import Names
from companion.evening.summary import Summary, round_of
from companion.present.night_format import Played, Totals


class Ranked(NamedTuple):
    player: str  # A fixed team is ranked as one, under what it is called.
    rank: int  # Players who are level on every tie-break share a rank.
    totals: Totals
    card: tuple[Played, ...]
    sat_out: tuple[int, ...] = ()  # These are the rounds that the chart made them sit out.
    team: tuple[str, ...] = ()  # These are the players who entered as this team, if it is one.
    best_round: int | None = None  # The most points in one round, unless only a total is known.

    @property
    def names(self) -> tuple[str, ...]:
        return self.team or (self.player,)


def ranking(night: CardNight, games: Sequence[Summary]) -> list[Ranked]:
    """Everyone who has finished a game, best first."""
    cards = defaultdict(list)
    for game in sorted(games, key=round_of):
        if night.teaming:
            for side in game.setup.seating.teams if game.is_finished else ():
                cards[night.entered_as(side)].append(game.as_played[side[0]])
        else:
            for name, played in game.as_played.items():
                cards[name,].append(played)
    # A round counts for those who sit it out as soon as it counts for anyone.
    rounds = {played.round for card in cards.values() for played in card}
    players = [_added_up(night, names, card, rounds) for names, card in cards.items()]
    players.sort(key=lambda player: in_name_order(player.player))
    figures = night.format.ranked_by
    if "head_to_head" in figures:
        players = _with_head_to_head(night, players)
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


def _with_head_to_head(night: CardNight, players: Sequence[Ranked]) -> list[Ranked]:
    """Count each player's games against those who are level with them on every other figure."""
    merit = {player.names: _merit(player, night.format.ranked_by) for player in players}
    counted = []
    for player in players:
        own = merit[player.names]
        games = (
            p
            for p in player.card
            if merit.get(night.entered_as(p.opponents[: night.team_size])) == own
        )
        net = sum(1 if played.won else -1 for played in games)
        counted.append(player._replace(totals=player.totals._replace(head_to_head=net)))
    return counted


def _added_up(night: CardNight, names: Names, card: Sequence[Played], rounds: set[int]) -> Ranked:
    sat_out = night.sat_out(names, sorted(rounds - {played.round for played in card}))
    totals = Totals(
        scored=sum(map(night.format.points, card)),
        rounds=len(card),
        wins=sum(played.won for played in card),
        spread=sum(played.spread for played in card),
        margins=sum(played.spread for played in card if played.won),
        sat_out=len(sat_out) if night.by_totals else 0,
    )
    team = names if night.teaming else ()
    best = max(map(night.format.points, card))
    return Ranked(night.called(names), 0, totals, tuple(card), tuple(sat_out), team, best)
