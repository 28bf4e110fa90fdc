"""Who must be told where to go, because a table's card or their own no longer says."""

from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.progress import Progress

_FEW = 5  # No more than one in this many is few.


def unusual_moves(progress: Progress) -> dict[str, int]:
    """Each player or team with their table in this round, or 0 if they sit out."""
    night, round = progress.night, progress.night.round
    if not night.is_drawn(round):
        return {}
    if night.movement is Movement.UP:
        return _off_the_rule(progress) if night.is_drawn(round - 1) else {}
    places = night.rounds[round - 1].places
    off = (name for name, rounds in night.off_card.items() if round in rounds and name in places)
    return {night.called(night.side_of(name)): places[name] for name in off}


def _off_the_rule(progress: Progress) -> dict[str, int]:
    """Winners move up, and people have come or gone."""
    night, round = progress.night, progress.night.round
    before, now = night.rounds[round - 2 : round]
    if len(before.everyone) == len(now.everyone):
        return {}
    due: dict[str, set[int]] = {}
    for sitting in progress.sittings(round - 1):
        seating, stay = sitting.setup.seating, sitting.table
        go, winner = stay % len(before.tables) + 1, sitting.game and sitting.game.winner
        has_its_own_rule = winner is None or not set(night.seated).isdisjoint(seating.names)
        for side, names in enumerate(seating.teams):
            usual = {go if side == winner else stay}
            due |= dict.fromkeys(names, {stay, go} if has_its_own_rule else usual)
    return {
        night.called(side): sitting.table
        for sitting in progress.sittings(round)
        for team in sitting.setup.seating.teams
        for side in night.in_sides(team)
        if not any(sitting.table in due.get(name, ()) for name in side)
    }


def few_seats_change(before: CardNight, after: CardNight, round: int) -> bool:
    old, new = (night.rounds[round - 1].places.items() for night in (before, after))
    return len(new - old) * _FEW <= len(new)
