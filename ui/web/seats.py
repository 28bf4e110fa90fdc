"""Where people sit, for the board and the phones. Nothing here guesses at a round not yet drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.base.limits import TYPED_NAME_CHARACTERS
from companion.base.seating import in_name_order
from companion.base.short_names import short_names
from companion.engine.setup import is_placeholder
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.teams import Names
from companion.evening.nights.words import company_of, known_as, movement_rule


class Seat(NamedTuple):
    round: int
    table: int | None  # Whoever sits out has none.
    company: str


class Listed(NamedTuple):
    """One line of a hall's list of names."""

    name: str
    table: int | None = None
    side: int | None = None  # It is given only where people need to be told who their partner is.
    deals: bool = False


def looked_up_as(night: CardNight, side: Names) -> dict[str, Names]:
    """People look for their own name, or for their team's number if it has no names."""
    if night.teaming and all(map(is_placeholder, side)):
        return {night.called(side): side}
    return {name: (name,) for name in side}


def _at(night: CardNight, sitting: Sitting) -> Iterator[tuple[str, Names, int]]:
    """What each looks for, the players whom that stands for, and their side."""
    for number, side in enumerate(sitting.setup.seating.teams):
        for label, names in looked_up_as(night, side).items():
            yield label, names, number


def _labels(night: CardNight, names: Sequence[str]) -> list[str]:
    return [label for side in night.in_sides(names) for label in known_as(night, side)]


def _deals(sitting: Sitting, names: Names) -> bool:
    return sitting.setup.seating[sitting.setup.dealer] in names


def _company(night: CardNight, sitting: Sitting, names: Names) -> str:
    """Fixed partners know each other, so they are told whom they meet."""
    if not night.teaming:
        return company_of(names[0], sitting)
    seating = sitting.setup.seating
    own = seating.side(seating.seat_of(names[0]))
    others = " ".join(f"v {side}" for n, side in enumerate(sitting.sides) if n != own)
    return f"deals, {others}" if _deals(sitting, names) else others


def how_to_move(night: CardNight) -> str:
    return f"{movement_rule(night)} After the last table comes table 1."


def sitting_out(progress: Progress, round: int) -> list[str]:
    return _labels(progress.night, progress.sitting_out(round))


def seat_in_words(progress: Progress, round: int, names: Names) -> str:
    """Where one player sits, or a whole team."""
    night = progress.night
    if sitting := progress.sitting_of(round, names[0]):
        table = f"Table {sitting.table}"
        return table if night.teaming else f"{table}, {company_of(names[0], sitting)}"
    if names[0] in progress.sitting_out(round):
        return "Sits out"
    if names[0] not in night.here:
        return "Has left"
    return "Joins later" if night.is_drawn(round) else "No seat is known"


def seats_to_come(progress: Progress) -> dict[str, list[Seat]]:
    """Each player's seat in this round, until their game is finished, and in the next round."""
    night = progress.night
    seats = defaultdict[str, list[Seat]](list, {name: [] for name in _labels(night, night.here)})
    for round in range(night.round, min(night.round + 1, len(night.rounds)) + 1):
        for sitting in progress.waiting_for(round):
            for label, names, _ in _at(night, sitting):
                seats[label].append(Seat(round, sitting.table, _company(night, sitting, names)))
        for label in sitting_out(progress, round):
            seats[label].append(Seat(round, None, company_of(label, None)))
    return {name: seats[name] for name in sorted(seats, key=in_name_order)}


def round_by_the_rule(night: CardNight) -> int | None:
    """This round or the next, if it has no seats yet."""
    rounds = range(night.round, min(night.round + 1, len(night.rounds)) + 1)
    return next((round for round in rounds if not night.is_drawn(round)), None)


def name_list(progress: Progress) -> list[Listed]:
    """Everyone in this round, in the order in which a name is looked for."""
    night = progress.night
    partners_change = night.sides_at_a_table == 4
    lines = [
        Listed(label, sitting.table, side if partners_change else None, _deals(sitting, names))
        for sitting in progress.sittings(night.round)
        for label, names, side in _at(night, sitting)
    ]
    lines += map(Listed, sitting_out(progress, night.round))
    names = short_names((*(line.name for line in lines),), TYPED_NAME_CHARACTERS)
    brief = (line._replace(name=name) for line, name in zip(lines, names, strict=True))
    return sorted(brief, key=lambda line: in_name_order(line.name))
