"""Making a `Setup` from what people chose, and refusing choices that cannot be played."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, islice

from companion.base.errors import Refused, Unreadable, quoted
from companion.base.seating import Seating, clean_name, folded
from companion.base.wording import listed
from companion.engine.options import CALLED, Option, Value, written
from companion.engine.state import GameInfo, Kind, Setup


def find_option(kind: Kind, name: str) -> Option[Value]:
    for option in kind.options:
        if option.name == name:
            return option
    known = listed(option.name for option in kind.options)
    raise Unreadable(f"{kind.title} has no option {quoted(name)}. It has {known}")


def checked_names(kind: Kind, players: Sequence[str]) -> tuple[str, ...]:
    if len(players) not in kind.players:
        fewest, most = kind.players[0], kind.players[-1]
        wanted = str(most) if fewest == most else f"{fewest} to {most}"
        raise Unreadable(f"{kind.title} is for {wanted} players, not {len(players)}")
    names = tuple(clean_name(player) for player in players)
    for seat, name in enumerate(names):
        if folded(name) in map(folded, names[:seat]):
            raise Unreadable(f"Two players are called {name}")
    return names


def set_up(
    kind: Kind,
    players: Sequence[str],
    dealer: int = 0,
    options: Mapping[str, Value] | None = None,
    info: GameInfo | None = None,
) -> Setup:
    """Check a game's choices, and fill in the default of each option left out."""
    names = checked_names(kind, players)
    chosen = {option.name: option.default for option in kind.options}
    given: dict[str, Value] = {CALLED: kind.title} if kind.unnamed else {}
    for name, value in (options or {}).items():
        given[name] = find_option(kind, name).parse(written(value))
    chosen |= given
    chosen |= {option.name: option.usual(chosen) for option in kind.options} | given
    kind.check_options(len(names), chosen)
    seating = Seating(names, kind.sides(len(names), chosen))
    return Setup(kind.with_options(chosen), seating, dealer, chosen, info or GameInfo())


def set_up_sides(
    kind: Kind, sides: Sequence[Sequence[str]], options: Mapping[str, Value] | None = None
) -> Setup:
    """Seat these sides, when it is not known who sat where. Partners sit apart."""
    if len(set(map(len, sides))) > 1:
        raise Unreadable(f"The sides are not equal: {' v '.join(map(listed, sides))}")
    names = [*chain(*zip(*sides, strict=True))]
    in_teams = len(names) > len(sides)
    teams = {
        option.name: len(sides) for option in kind.options if option.seats_players and in_teams
    }
    setup = set_up(kind, names, options={**(options or {}), **teams})
    if setup.seating.sides != len(sides):
        how = f"in {setup.seating.sides} teams" if setup.seating.in_teams else "with no teams"
        raise Unreadable(f"{kind.title} for {len(names)} is played {how}")
    return setup


def substituted(setup: Setup, seat: int, name: str) -> Setup:
    """The same game, with this seat taken over by someone else."""
    seating, name = setup.seating, clean_name(name)
    if seating.find(name) is not None:
        raise Refused(f"{name} is already playing")
    firsts = {seat: seating[seat], **setup.info.substitutes}
    if folded(firsts[seat]) == folded(name):
        del firsts[seat]
    names = (*seating.names[:seat], name, *seating.names[seat + 1 :])
    info = replace(setup.info, substitutes=firsts)
    return replace(setup, seating=replace(seating, names=names), info=info)


def placeholder(seat: int) -> str:
    return f"Player {seat + 1}"


def is_placeholder(name: str) -> bool:
    return bool(re.fullmatch(r"Player \d+", name))


def resized(names: Sequence[str], players: int) -> tuple[str, ...]:
    """Cut a list of names to this many players, or fill it with unused placeholders."""
    taken = set(map(folded, names))
    spare = (name for name in map(placeholder, count(len(names))) if folded(name) not in taken)
    return tuple(islice(chain(names, spare), players))


def usual(kind: Kind) -> Setup:
    """Make a setup with the usual number of players, placeholder names and default options."""
    return set_up(kind, resized((), kind.usual_players))
