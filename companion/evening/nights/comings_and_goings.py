"""Who arrives, leaves or stands in. Each gives a new night, whose rounds before `start` stand."""

from dataclasses import replace
from itertools import chain

from companion.base import limits
from companion.base.errors import Refused
from companion.base.seating import folded
from companion.base.wording import listed
from companion.evening.charts import Round
from companion.evening.nights.night import CardNight, without
from companion.evening.nights.teams import Names


def joined_by(night: CardNight, side: Names, start: int) -> CardNight:
    larger = _with_arrival(night, side)
    if start > len(night.rounds):
        raise Refused(f"There is no round left for {listed(side)}. Add a round first")
    return larger.refitted(start)


def one_short(night: CardNight) -> tuple[str, ...]:
    """Those who are sitting out this round, if one more side would make them a table."""
    idle = tuple(name for name in night.rounds[night.round - 1].out if name in night.here)
    return idle if len(idle) == night.format.at_table - night.team_size else ()


def joined_at_once_by(night: CardNight, side: Names) -> CardNight:
    """A latecomer makes up one more table in this round. The other tables stand."""
    larger, this = _with_arrival(night, side), night.rounds[night.round - 1]
    for name in side:
        if any(folded(name) in map(folded, table) for table in this.tables):
            raise Refused(f"{name} has already had a seat in round {night.round}")
    sides = night.in_sides((*one_short(night), *side))
    table = tuple(chain(*zip(*sides, strict=True)))
    this = Round((*this.tables, table), without(this.out, *table))
    return larger.with_round(night.round, this).refitted(night.round + 1)


def check_arrival(night: CardNight, side: Names) -> None:
    """Refuse someone who cannot come, before anything more is asked about them."""
    for number, name in enumerate(side):
        if _is_here(night, name) or folded(name) in map(folded, side[:number]):
            raise Refused(f"{name} is already here")
    if len(night.here) + night.team_size > (most := limits.NIGHT_PLAYERS[-1]):
        raise Refused(f"A card night is for at most {most} players")
    _check_room_for(night, *side)


def _with_arrival(night: CardNight, side: Names) -> CardNight:
    if len(side) != night.team_size:
        raise Refused(f"This night is played in teams of {night.team_size}")
    check_arrival(night, side)
    teams, place = night.teams, night.line_up.place_of(side) if night.teaming else 0
    if place is None:
        teams = (*teams, side)
    elif night.teaming and place in map(night.line_up.place_of, night.sides_here):
        raise Refused(f"Stand-ins have the place of {listed(side)}. Let them stand in again")
    entrants = tuple(dict.fromkeys((*night.entrants, *side)))
    return replace(night, here=(*night.here, *side), teams=teams, entrants=entrants)


def _check_room_for(night: CardNight, *names: str) -> None:
    if len({*names, *night.everyone}) > max(limits.NIGHT_NAMES, len(night.everyone)):
        raise Refused(f"At most {limits.NIGHT_NAMES} people can come and go in one night")


def has_any_to_spare(night: CardNight) -> bool:
    fewest = max(limits.NIGHT_PLAYERS[0], 2 * night.team_size)
    return len(night.here) - night.team_size >= fewest


def left_by(night: CardNight, name: str, start: int) -> CardNight:
    """Fixed partners leave together."""
    if not has_any_to_spare(night):
        raise Refused(f"It takes {len(night.here)} players. Find a stand-in, or end the night")
    return replace(night, here=without(night.here, *night.side_of(name))).refitted(start)


def with_stand_in(night: CardNight, name: str, absent: str, start: int) -> CardNight:
    """A newcomer takes over every place in the chart, so nobody else has to move.

    Someone who is sitting out can stand in too. The later rounds are then drawn again.
    """
    if not _is_here(night, name):
        _check_room_for(night, name)
        rounds = (each.with_names({absent: name}) for each in night.rounds[start - 1 :])
        here = tuple(name if other == absent else other for other in night.here)
        theirs = night.line_up.place_of(night.side_of(absent)) if night.teaming else None
        teams = tuple(
            tuple(dict.fromkeys((*team, name))) if place == theirs else team
            for place, team in enumerate(night.teams)
        )
        return replace(night, here=here, teams=teams, rounds=(*night.rounds[: start - 1], *rounds))
    if night.teaming:
        raise Refused(f"{name} is already in a team")
    if start > len(night.rounds) or name not in (this := night.rounds[start - 1]).out:
        raise Refused(f"{name} already has a seat")
    if absent in this.out:
        raise Refused(f"{absent} is sitting out, and needs no stand-in")
    this = this._replace(out=without(this.out, name)).with_names({absent: name})
    return left_by(night.with_round(start, this), absent, start + 1)


def _is_here(night: CardNight, name: str) -> bool:
    return folded(name) in map(folded, night.here)
