"""`companion schedule`: the chart of a card night, as text, as JSON or to print."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from companion.base import limits
from companion.base.errors import Unreadable
from companion.base.seating import clean_name, visible
from companion.base.wording import listed
from companion.evening.charts import HALL_ROUNDS, LARGEST_WHOLE, check_party, draw_up, whole_night
from companion.games import FORMATS, find_kind
from companion.present.night_format import Format
from ui.cli.common import json_flag, print_json, printable
from ui.cli.printing import pdf_options
from ui.cli.schedule.chart import Chart, sides
from ui.printing.papers import PAPERS, Paper


@click.command()
@click.argument("game", required=False)
@click.argument("typed", metavar="NAME...", nargs=-1)
@click.option("--event", metavar="NAME", help="Print the chart of a stored card night instead.")
@click.option(
    "--rounds",
    type=click.IntRange(1, limits.NIGHT_ROUNDS),
    metavar="N",
    help=f"How many rounds, if not a whole night. Over {LARGEST_WHOLE} players get a shorter one.",
)
@json_flag
@pdf_options("Write the chart and a tally card for each player, to print.")
def schedule(
    game: str | None,
    typed: Sequence[str],
    event: str | None,
    rounds: int | None,
    as_json: bool,
    pdf: Path | None,
    paper: str,
) -> None:
    """Draw up a card night: who sits where, and who deals.

    GAME is euchre or cribbage. Give the names with spaces or commas between them, or give only
    the number of players. The same names in the same order always give the same chart.
    """
    if event is not None:
        if game or rounds:
            raise click.UsageError("With --event, give no game, names or rounds.")
        chart = _stored_chart(event)
    elif game is None or not typed:
        raise click.UsageError(f"Missing argument '{'GAME' if game is None else 'NAME...'}'.")
    else:
        night, names = _format_of(game), _names(typed)
        check_party(len(names))
        rounds = rounds or _usual_rounds(night, len(names))
        chart = Chart(night, names, draw_up(names, night.at_table, rounds))
    if pdf is not None:
        click.echo(_write(chart, pdf, PAPERS[paper]), err=as_json)
    if as_json:
        print_json({"rounds": [each._asdict() for each in chart.rounds]})
    elif pdf is None:
        click.echo("\n".join(_lines(chart)))


def _usual_rounds(night: Format, players: int) -> int:
    if players <= LARGEST_WHOLE:
        return whole_night(players, night.at_table)
    return night.usual_rounds or HALL_ROUNDS


def _stored_chart(name: str) -> Chart:
    # The store is slow to load, and a chart from names needs none.
    from ui.cli.card_night import stored_night
    from ui.cli.stored import store_to_read

    with store_to_read() as store:
        night = stored_night(store, name).night
    if not any(each.tables for each in night.rounds):
        raise Unreadable(f"{night.name} is known only from its games, so it has no chart")
    names = dict.fromkeys(name for each in night.rounds for name in each.everyone)
    return Chart(night.format, [*names], night.rounds)


def _format_of(game: str) -> Format:
    kind = find_kind(game)
    if kind.name not in FORMATS:
        raise Unreadable(f"{kind.title} has no card night. Choose {listed(FORMATS, 'or')}")
    return FORMATS[kind.name]


def _names(typed: Sequence[str]) -> list[str]:
    typed = [visible(word).strip() for word in typed]
    if re.fullmatch(rf"\d{{1,{limits.NUMBER_DIGITS}}}", " ".join(typed)):
        check_party(players := int(typed[0]))
        return [f"Player {number}" for number in range(1, players + 1)]
    # The shell splits `Mary Ann, Bo, Cy, Di` at its spaces, but only the commas part the names.
    is_one_list = any(word.endswith(",") for word in typed[:-1])
    text = (" " if is_one_list else ",").join(typed)
    return [clean_name(name) for name in re.split(r",\s*|\s*\n", text.removesuffix(","))]


def _lines(chart: Chart) -> Iterator[str]:
    # This is slow to load, and `companion --help` imports this module.
    from rich.cells import cell_len, set_cell_size

    yield f"{chart.night.title}: {chart.size}"
    yield chart.how_to_sit
    games = [[[" & ".join(s) for s in sides(t)] for t in each.tables] for each in chart.rounds]
    width = max(cell_len(first) for tables in games for first, _ in tables)
    digits = len(str(len(games[0])))
    for number, (each, tables) in enumerate(zip(chart.rounds, games, strict=True), 1):
        yield f"\nRound {number}"
        for table, (first, second) in enumerate(tables, 1):
            yield f"  Table {table:<{digits}}  {set_cell_size(first, width)}  v  {second}"
        if each.out:
            yield f"  Sitting out: {listed(each.out)}"


def _write(chart: Chart, file: Path, paper: Paper) -> str:
    # The PDF library is slow to load too.
    from ui.cli.printing.saving import save_pdf
    from ui.cli.schedule.chart_pages import draw_chart
    from ui.cli.schedule.tally_cards import draw_cards
    from ui.printing.sheet import Sheet

    sheet = Sheet(paper, chart.night.title)
    draw_chart(sheet, chart)
    draw_cards(sheet, chart)
    save_pdf(sheet, file, chart.names)
    cards = f"{len(chart.names)} tally cards"
    return f"Wrote the chart and {cards} to {printable(str(file))}. Print it on {paper.title}."
