"""Ties for a prize that have been played off."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby

from companion.evening.nights.kitty import PlayOff, SidePrize
from companion.evening.nights.night import CardNight
from companion.evening.nights.ranking import Ranked


def after_play_offs(night: CardNight, ranking: Sequence[Ranked]) -> list[Ranked]:
    """The ranks closed up, with each play-off's winner ahead. Its losers are still level."""
    placed: list[Ranked] = []
    for tied_at, group in groupby(ranking, lambda ranked: ranked.level):
        level = [ranked._replace(tied_at=tied_at) for ranked in group]
        while winner := play_off_winner(night, [r for r in level if night.can_win(r.names)]):
            level.remove(winner)
            placed.append(winner._replace(rank=len(placed) + 1))
        placed += [ranked._replace(rank=len(placed) + 1) for ranked in level]
    return placed


def play_off_winner(
    night: CardNight, level: Sequence[Ranked], side_prize: SidePrize | None = None
) -> Ranked | None:
    if not (night.kitty.play_offs and level[1:]):
        return None
    numbered = _numbered(night, level)
    for each in night.kitty.play_offs:
        if each.side_prize == side_prize and set(each.level) == numbered.keys():
            return numbered[each.winner]
    return None


def with_play_off(
    night: CardNight, level: Sequence[Ranked], winner: str | None, side_prize: SidePrize | None
) -> CardNight:
    """With no winner they share the prize. Any play-off among the same people is forgotten."""
    numbered = _numbered(night, level)
    kept = [
        each
        for each in night.kitty.play_offs
        if each.side_prize != side_prize or not set(each.level) <= numbered.keys()
    ]
    won = (number for number, ranked in numbered.items() if ranked.player == winner)
    kept += (PlayOff(tuple(sorted(numbered)), number, side_prize) for number in won)
    return replace(night, kitty=replace(night.kitty, play_offs=tuple(kept)))


def _numbered(night: CardNight, level: Sequence[Ranked]) -> dict[int, Ranked]:
    """Teams are numbered as they entered, and players as they first appear in the chart."""
    if night.teaming:
        sides = [team[: night.team_size] for team in night.teams]
    else:
        seated = chain.from_iterable(each.everyone for each in night.rounds)
        sides = [(name,) for name in dict.fromkeys(chain(seated, night.entrants))]
    sides += (ranked.names for ranked in level)  # An imported game can have anybody in it.
    return {sides.index(ranked.names): ranked for ranked in level}
