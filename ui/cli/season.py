"""Printing a season's table for `companion stats --season`: as text, as JSON or as a PDF."""

from pathlib import Path

import click

from companion.base.errors import Unreadable, quoted
from companion.base.wording import listed, printable
from companion.evening.nights.season import SeasonTable
from companion.present.night_format import points_as_a_number, points_in_words
from companion.store import Store
from ui.cli.common import print_json
from ui.cli.terminal import print_table
from ui.printing.papers import Paper

_MOST_NAMED = 5


def print_season(store: Store, name: str, pdf: Path | None, paper: Paper, *, as_json: bool) -> None:
    if not (table := store.season_tables.of(name)):
        known = [quoted(season.name) for season, _ in store.seasons.all()[:_MOST_NAMED]]
        hint = f" Try {listed(known, 'or')}" if known else ""
        raise Unreadable(f"No season is called {quoted(name)}.{hint}")
    if pdf:
        click.echo(_write(table, pdf, paper), err=as_json)
    if as_json:
        rows = [
            {
                "player": player,
                "rank": rank,
                "points": points_as_a_number(points),
                "nights": len(cards),
            }
            for player, rank, points, cards in table.ranking
        ]
        print_json({"season": table.season.name, "ranking": rows})
    elif not pdf:
        _print_columns(table)


def _print_columns(table: SeasonTable) -> None:
    if not table.ranking:
        click.echo(f"{table.season.name} has no results yet")
        return
    print_table(
        [table.season.name, "Points", "Nights"],
        (
            [f"{rank:>2}  {player}", points_in_words(points), str(len(cards))]
            for player, rank, points, cards in table.ranking
        ),
    )
    click.echo(f"\n{table.season.rule}. In brackets is a night that does not count.")
    for placed in table.ranking:
        click.echo(f"{placed.player}: {', '.join(card.in_words for card in placed.cards)}")


def _write(table: SeasonTable, file: Path, paper: Paper) -> str:
    # The PDF library is slow to load.
    from ui.cli.printing.saving import save_pdf
    from ui.cli.printing.season_pages import draw_season
    from ui.printing.sheet import Sheet

    draw_season(sheet := Sheet(paper, table.season.name), table)
    save_pdf(sheet, file, [table.season.name, *(placed.player for placed in table.ranking)])
    return f"Wrote the season's table to {printable(str(file))}. Print it on {paper.title}."
