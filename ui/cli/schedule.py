"""`companion schedule`: the chart of a card night, as text, as JSON or to print."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from companion.base import limits
from companion.base.errors import Refused, Unreadable, quoted
from companion.base.seating import clean_name, folded, visible
from companion.base.wording import listed, plural, printable
from companion.engine.state import Kind
from companion.evening.charts import HALL_ROUNDS, LARGEST_WHOLE, check_party, whole_night
from companion.evening.nights.night import CardNight, Movement
from companion.games import FORMATS, find_kind
from companion.present.night_format import Teaming
from ui.cli.common import json_flag, print_json
from ui.cli.printing import pdf_options
from ui.printing.chart import Chart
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
@click.option(
    "--team-size",
    type=click.IntRange(2, 3),
    metavar="N",
    help="Fixed teams of 2 or 3, named one team after another. A drive is in pairs unless told.",
)
@click.option(
    "--teams-a-table", type=click.IntRange(2, 3), metavar="N", help="How many teams share a table."
)
@click.option(
    "--movement",
    type=click.Choice([each.value for each in Movement], False),
    help="By a chart, as usual; moving along a row of tables; or winners move up.",
)
@json_flag
@pdf_options("Write the chart and a tally card for each player or team, to print.")
def schedule(
    game: str | None,
    typed: Sequence[str],
    event: str | None,
    rounds: int | None,
    team_size: int | None,
    teams_a_table: int | None,
    movement: str | None,
    as_json: bool,
    pdf: Path | None,
    paper: str,
) -> None:
    """Draw up a card night: who sits where, and who deals.

    GAME is euchre or cribbage, or 25 or auction for a drive. Give the names with spaces or commas
    between them, or give only the number of players. The same names in the same order always give
    the same chart.
    """
    if event is not None:
        if game or rounds:
            raise click.UsageError("With --event, give no game, names or rounds.")
        if team_size or teams_a_table or movement:
            raise click.UsageError("With --event, the night has its own teams and movement.")
        chart = Chart(_stored_night(event))
    elif game is None or not typed:
        raise click.UsageError(f"Missing argument '{'GAME' if game is None else 'NAME...'}'.")
    else:
        kind = _kind_of(game)
        night = CardNight(
            name="",
            kind=kind,
            options=FORMATS[kind.name].options,
            here=_party(typed),
            teaming=_teaming(kind, team_size, teams_a_table),
            movement=Movement(movement or Movement.CHART),
        )
        chart = Chart(_begun(night, rounds))
    if pdf is not None:
        click.echo(_write(chart, pdf, PAPERS[paper]), err=as_json)
    if as_json:
        print_json({"rounds": [each._asdict() for each in chart.night.rounds]})
    elif pdf is None:
        click.echo("\n".join(_lines(chart)))


def _teaming(kind: Kind, size: int | None, at_table: int | None) -> Teaming | None:
    format = FORMATS[kind.name]
    if not (size or at_table or format.is_a_drive):
        return None
    for each in format.teamings:
        if size in (None, each.size) and at_table in (None, each.at_table):
            return each
    ways = listed((f"{each.at_table} teams of {each.size}" for each in format.teamings), "or")
    raise Unreadable(f"A table of {kind.title} takes {ways}")


def _begun(night: CardNight, rounds: int | None) -> CardNight:
    if night.movement not in night.movements:
        raise Unreadable("Moving along takes just two players, or two fixed teams, to a table")
    try:
        return night.begun(rounds or _usual_rounds(night))
    except Refused as error:
        raise Unreadable(error.reason) from None


def _usual_rounds(night: CardNight) -> int:
    can_all_meet = night.movement is not Movement.UP and len(night.here) <= LARGEST_WHOLE
    if can_all_meet and not night.format.is_a_drive:
        return whole_night(len(night.sides_here), night.sides_at_a_table)
    return night.format.usual_rounds or HALL_ROUNDS


def _stored_night(name: str) -> CardNight:
    # The store is slow to load, and a chart from names needs none.
    from ui.cli.card_night import stored_night
    from ui.cli.stored import store_to_read

    with store_to_read() as store:
        night = stored_night(store, name).night
    if not any(each.tables for each in night.rounds):
        raise Unreadable(f"{night.name} is known only from its games, so it has no chart")
    return night


def _kind_of(game: str) -> Kind:
    kind = find_kind(game)
    if kind.name not in FORMATS:
        raise Unreadable(f"{kind.title} has no card night. Choose {listed(FORMATS, 'or')}")
    return kind


def _party(typed: Sequence[str]) -> tuple[str, ...]:
    names = _names(typed)
    check_party(len(names))
    for place, name in enumerate(names):
        if folded(name) in map(folded, names[:place]):
            raise Unreadable(f"Two players are called {quoted(name)}")
    return tuple(names)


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

    night = chart.night
    yield f"{night.format.title}: {chart.size}"
    yield from filter(None, (chart.how_to_sit, chart.rule))
    games = {
        round: [[*map(night.called, chart.sides(table))] for table in each.tables]
        for round, each in chart.drawn.items()
    }
    width = max(cell_len(side) for each in games.values() for table in each for side in table[:-1])
    digits = len(str(chart.tables))
    for round, tables in games.items():
        yield f"\n{chart.round_word.capitalize()} {round}"
        for table, (*sides, last) in enumerate(tables, 1):
            padded = (set_cell_size(side, width) for side in sides)
            yield f"  Table {table:<{digits}}  {'  v  '.join((*padded, last))}"
        if out := chart.sides_out(chart.drawn[round]):
            yield f"  Sitting out: {listed(map(night.called, out))}"


def _write(chart: Chart, file: Path, paper: Paper) -> str:
    # The PDF library is slow to load too.
    from ui.cli.printing.saving import save_pdf
    from ui.printing.chart_pages import draw_chart
    from ui.printing.sheet import Sheet
    from ui.printing.tally_cards import draw_cards

    sheet = Sheet(paper, chart.title)
    draw_chart(sheet, chart)
    draw_cards(sheet, chart)
    save_pdf(sheet, file, (chart.title, *chart.names))
    cards = plural(len(chart.entrants), "tally card")
    return f"Wrote the chart and {cards} to {printable(str(file))}. Print it on {paper.title}."
