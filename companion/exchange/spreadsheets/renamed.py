"""Who a file's players are here, if they have been renamed or merged since it last came in."""

from collections.abc import Iterator, Sequence
from itertools import chain

from companion.base.seating import folded
from companion.base.wording import some_of
from companion.evening.summary import Summary
from companion.exchange.other_names import OtherNames
from companion.exchange.spreadsheets.found import Found
from companion.exchange.spreadsheets.judging import Judged
from companion.store import Store
from companion.store.tables.refereed import Refereed


def under_their_names_here(games: Sequence[Judged], store: Store, found: Found) -> list[Judged]:
    """The rows that are stored already say who each name that is no longer here has become."""
    tables = {each.game.setup.seating.names for each in games}
    unknown = {name for name in set(chain(*tables)) if not store.players.find(name)}
    here: dict[str, str] = {}
    for _, game in reversed(games):
        if unknown.isdisjoint(game.setup.seating.names):
            continue
        number = store.games.number_of(game.setup.info.id)
        if number and store.games.is_imported(number) and (stored := store.games.summary(number)):
            for old, new in _changes(game, stored):
                # Two who meet in the file are two people, whatever was merged before they did.
                met = (here.get(n, n) for names in tables if old in names for n in names)
                if old in unknown and new not in met:
                    here[old] = new
                unknown.discard(old)
    if here:
        changes = some_of([f"{old} is {new}" for old, new in sorted(here.items())])
        found.notes.append(f"As in its earlier games: {changes}")
    others = OtherNames(store.players)
    for old, new in here.items():
        others.learn(old, new)
    return [Judged(row, game.under(others.in_setup(game.setup))) for row, game in games]


def _changes(game: Refereed, stored: Summary) -> Iterator[tuple[str, str]]:
    """Seats may differ between imports, so a side is known by its score and by whether it won."""
    in_file = _by_result(game.setup.seating.teams, game.outcome.scores, game.winners)
    in_store = _by_result(stored.setup.seating.teams, stored.scores, stored.winners)
    for result, then in in_file.items():
        now = in_store.get(result, {})
        gone, come = then.keys() - now.keys(), now.keys() - then.keys()
        if len(gone) == len(come) == 1:
            yield then[gone.pop()], now[come.pop()]


def _by_result(
    teams: Sequence[Sequence[str]], scores: Sequence[int], winners: Sequence[str]
) -> dict[object, dict[str, str]]:
    names: dict[object, dict[str, str]] = {}
    for side, team in enumerate(teams):
        result = scores[side] if scores else None, team[0] in winners
        names.setdefault(result, {}).update((folded(name), name) for name in team)
    return names
