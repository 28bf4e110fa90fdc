"""Finding the card night that `--event` names, and printing its ranking for `companion stats`."""

import click

from companion.base.errors import Unreadable, quoted
from companion.base.money import Money
from companion.base.wording import dotted, listed
from companion.evening.nights.prizes import Account, account
from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import name_in_ranking
from companion.present.night_format import points_as_a_number
from companion.store import Store
from ui.cli.common import print_json
from ui.cli.terminal import print_table

_MOST_NAMED = 5


def stored_night(store: Store, name: str) -> Progress:
    progress = store.card_nights.progress(name)
    if progress is None:
        known = store.card_nights.names()[:_MOST_NAMED]
        hint = f" Try {listed(map(quoted, known), 'or')}" if known else ""
        raise Unreadable(f"No card night is called {quoted(name)}.{hint}")
    return progress


def print_ranking(store: Store, name: str, *, as_json: bool) -> None:
    progress = stored_night(store, name)
    if as_json:
        rows = [_row_json(progress, ranked) for ranked in progress.ranking]
        print_json({"event": progress.night.name, "ranking": rows})
    elif not progress.ranking:
        click.echo(f"{progress.night.name} has no results yet")
    else:
        _print_columns(progress)


def _prize(progress: Progress, ranked: Ranked) -> Money:
    night = progress.night
    return night.money(progress.prizes.get(ranked.player, 0) if night.ended else 0)


def _row_json(progress: Progress, ranked: Ranked) -> dict[str, object]:
    totals = ranked.totals
    return {
        "player": ranked.player,
        **({"players": [*ranked.team]} if ranked.team else {}),
        "rank": ranked.rank,
        "points": totals.scored,
        **{key: getattr(totals, key) for key in ("rounds", "wins", "spread", "margins", "sat_out")},
        **dict.fromkeys(ranked.unknown),
        "total": points_as_a_number(totals.points),
        "prize": _prize(progress, ranked).figure,
    }


def _print_columns(progress: Progress) -> None:
    night = progress.night
    keys = [*dict.fromkeys(("points", *progress.figures))]
    has_prizes = night.ended and bool(night.entry.amount)

    def row(ranked: Ranked) -> list[str]:
        name = name_in_ranking(night, ranked)
        cells = [f"{ranked.rank:>2}  {name}", *map(ranked.in_words, keys)]
        prize = _prize(progress, ranked)
        return [*cells, str(prize) if prize.amount else ""] if has_prizes else cells

    heads = [night.name, *(key.replace("_", " ").capitalize() for key in keys)]
    print_table([*heads, "Prize"] if has_prizes else heads, map(row, progress.ranking))
    if has_prizes:
        _print_account(account(night, progress.ranking))


def _print_account(whole: Account) -> None:
    """The column of prizes says it all, unless more than the places had a share."""
    if whole.kept or any(prize.side_prize for prize in whole.prizes):
        click.echo()
        rows = ([dotted(line.title, line.who), str(line.amount)] for line in whole.lines)
        print_table([whole.heading, "Amount"], rows)
    for note in whole.notes:
        click.echo(note)
