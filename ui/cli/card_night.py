"""`companion stats --event`: the ranking of a card night."""

import click

from companion.base.errors import Unreadable, quoted
from companion.base.money import Money
from companion.base.wording import listed
from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.store import Store
from ui.cli.common import print_json
from ui.cli.tables import print_table

_MOST_NAMED = 5


def print_ranking(store: Store, name: str, *, as_json: bool) -> None:
    progress = store.card_nights.progress(name)
    if progress is None:
        known = store.card_nights.names()[:_MOST_NAMED]
        hint = f" Try {listed(map(quoted, known), 'or')}" if known else ""
        raise Unreadable(f"No card night is called {quoted(name)}.{hint}")
    if as_json:
        rows = [_row_json(progress, ranked) for ranked in progress.ranking]
        print_json({"event": progress.night.name, "ranking": rows})
    elif not progress.ranking:
        click.echo(f"{progress.night.name} has no results yet")
    else:
        _print_columns(progress)


def _prize(progress: Progress, ranked: Ranked) -> Money:
    night = progress.night
    return Money(progress.prizes.get(ranked.player, 0) * night.ended, night.entry.currency)


def _row_json(progress: Progress, ranked: Ranked) -> dict[str, object]:
    prize = _prize(progress, ranked).figure
    return {"player": ranked.player, "rank": ranked.rank, **ranked.totals._asdict(), "prize": prize}


def _print_columns(progress: Progress) -> None:
    night = progress.night
    keys = [*dict.fromkeys(("points", "rounds", *night.format.ranked_by))]
    has_prizes = night.ended and bool(night.entry.amount)

    def row(ranked: Ranked) -> list[str]:
        prize = _prize(progress, ranked)
        figures = (ranked.totals.in_words(key) for key in keys)
        last = [str(prize) if prize.amount else ""] * has_prizes
        left = " (left)" * (ranked.player not in night.here)
        return [f"{ranked.rank:>2}  {ranked.player}{left}", *figures, *last]

    heads = [night.name, *map(str.capitalize, keys), *["Prize"] * has_prizes]
    print_table(heads, map(row, progress.ranking))
