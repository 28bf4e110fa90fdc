"""`companion history` and `companion stats`."""

import sys
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from pathlib import Path

import click

from companion.base.dates import Span, evening_in_words, evening_of, read_date, stamp
from companion.base.errors import Unreadable
from companion.base.money import Money
from companion.base.seating import folded
from companion.base.wording import printable
from companion.engine.stakes import stake_of
from companion.engine.state import GameInfo, Kind
from companion.evening.pot import Pot
from companion.evening.summary import Summary
from companion.games import KINDS, find_kind
from companion.present.review.tallies import currency_of
from companion.store import Store
from companion.store.tables.standings import Standing, When, columns
from ui.cli.card_night import print_ranking
from ui.cli.common import json_flag, print_json
from ui.cli.printing import pdf_options
from ui.cli.season import print_season
from ui.cli.stored import DAMAGE_STATUS, store_to_read, store_to_write
from ui.cli.terminal import print_table
from ui.printing.papers import PAPERS


@click.command()
@click.option("--last", type=click.IntRange(1, 10**9), metavar="N", help="Only the last N games.")
@json_flag
def history(last: int | None, as_json: bool) -> None:
    """List the stored games by evening, newest first."""
    with store_to_read(thorough=last is None) as store:
        _print_history(store.games.history(last or -1), as_json=as_json)


def _print_history(games: list[Summary], *, as_json: bool) -> None:
    if as_json:
        for game in games:
            print_json(_game_json(game))
        return
    if not games:
        click.echo("No games yet")
    for evening, played in groupby(games, lambda game: game.evening):
        click.echo(evening_in_words(evening) + (f" ({evening})" if evening else ""))
        for game in played:
            what = f"{game.time:5}  {game.setup.kind.title:11}"
            click.echo(f"  {what}  {game.outcome}: {game.score_line}{_place(game.setup.info)}")


def _place(info: GameInfo) -> str:
    parts = (info.event, info.round and f"round {info.round}", info.table and f"table {info.table}")
    return f" ({', '.join(part for part in parts if part)})" if info.event else ""


def _game_json(game: Summary) -> dict[str, object]:
    seating, info = game.setup.seating, game.setup.info
    return {
        "id": info.id,
        "game": game.setup.kind.name,
        "title": game.setup.kind.title,
        "date": info.date,
        "night": game.evening or None,
        "status": game.status,
        "scores": seating.each_player(game.scores),
        "winners": game.winners,
        "match": info.match,
        "stake": stake_of(game.setup).figure,
        "currency": info.currency or None,
        "event": info.event,
        "round": info.round or None,
        "table": info.table or None,
        "season": info.season,
    }


def _evening(_: click.Context, __: click.Parameter, text: str | None) -> str:
    try:
        return "" if text is None else evening_of(read_date(text))
    except Unreadable as error:
        raise click.BadParameter(error.reason) from None


@click.command()
@click.argument("game", required=False)
@click.option("--tonight", is_flag=True, help="Only tonight's games, and who pays whom.")
@click.option("--from", "first", metavar="DATE", callback=_evening, help="Only from this night.")
@click.option("--to", "last", metavar="DATE", callback=_evening, help="Only up to this night.")
@click.option("--event", metavar="NAME", help="The ranking of a card night.")
@click.option("--season", metavar="NAME", help="The table of a season of card nights.")
@pdf_options("With --season, write its table to print.")
@click.option("--rebuild", is_flag=True, help="First check, mend and recount everything.")
@json_flag
def stats(
    game: str | None,
    tonight: bool,
    first: str,
    last: str,
    event: str | None,
    season: str | None,
    pdf: Path | None,
    paper: str,
    rebuild: bool,
    as_json: bool,
) -> None:
    """Print the standings, for every game or just GAME."""
    span = Span(first, last) if first or last else None
    when = evening_of(stamp(datetime.now())) if tonight else span
    if event is not None and (game or when or season is not None):
        raise click.UsageError(
            "--event names a night, so it cannot go with GAME, --season or dates"
        )
    if season is not None and (game or when):
        raise click.UsageError("--season names its nights, so it cannot go with GAME or dates")
    if tonight and span:
        raise click.UsageError("--tonight cannot go with --from or --to")
    if last and first > last:
        raise click.UsageError(f"--from {first} is after --to {last}")
    if pdf and season is None:
        raise click.UsageError("--pdf goes with --season")

    def show(store: Store) -> None:
        if season is not None:
            print_season(store, season, pdf, PAPERS[paper], as_json=as_json)
        elif event is not None:
            print_ranking(store, event, as_json=as_json)
        else:
            _print_stats(store, _kinds(store, game), when, as_json=as_json)

    if not rebuild:
        # These sums do not check each game's seal as they go.
        with store_to_read(thorough=bool(span or season)) as store:
            show(store)
        return
    with store_to_write(thorough=True) as store:
        for trouble in (troubles := store.games.rebuild_summaries()):
            click.echo(printable(trouble), err=True)
        show(store)
    if troubles or store.recovered:
        sys.exit(DAMAGE_STATUS)


def _kinds(store: Store, game: str | None) -> list[Kind]:
    """A game's name asks for every name that it was played under too."""
    named = sorted((kind for kind in store.kinds() if kind.unnamed), key=lambda k: k.key)
    if not game:
        return [*KINDS.values(), *named]
    called = [kind for kind in named if folded(kind.title) == folded(game)]
    try:
        rules = find_kind(game)
    except Unreadable:
        if called:
            return called
        raise
    return [rules, *(kind for kind in named if kind.unnamed is rules or kind in called)]


def _print_stats(store: Store, kinds: list[Kind], when: When, *, as_json: bool) -> None:
    tables = {kind: store.standings.of(kind, when) for kind in kinds}
    evening = when if isinstance(when, str) else None
    pots = [pot for pot in store.payments.pots(evening) if pot.owing] if evening else []
    if as_json:
        standings = {k.key: [_standing_json(k, row) for row in rows] for k, rows in tables.items()}
        settlement = [payment for pot in pots for payment in _settlement_json(pot)]
        print_json({"night": evening, "standings": standings, "settlement": settlement})
        return
    if not any(tables.values()):
        click.echo("No finished games " + ("in those dates" if isinstance(when, Span) else "yet"))
    for kind, rows in tables.items():
        if rows:
            _print_standings(kind, rows)
    if pots:
        click.echo("To settle all of tonight's games:")
    for pot in pots:
        for payer, payee, amount in pot.owing:
            click.echo(f"{payer} pays {payee} {pot.money(amount)}")


def _settlement_json(pot: Pot) -> Iterator[dict[str, object]]:
    for payer, payee, amount in pot.owing:
        currency = {"currency": pot.currency} if pot.currency else {}
        yield {"payer": payer, "payee": payee, "chips": pot.money(amount).figure, **currency}


def _standing_json(kind: Kind, row: Standing) -> dict[str, object]:
    figures = {column.key: column.figure(row.tally) for column in columns(kind)}
    rivals = {name: {"won": won, "lost": lost} for name, (won, lost) in row.head_to_head.items()}
    money = {c: Money(n, c).figure for name, n in row.tally.items() if (c := currency_of(name))}
    winnings = {"chips": row.tally["chips"], "money": money}
    return {"player": row.player, **figures, **winnings, "head_to_head": rivals}


def _print_standings(kind: Kind, rows: list[Standing]) -> None:
    shown = columns(kind)
    print_table(
        [kind.title, *(column.title.replace(" ", "\n", 1) for column in shown)],
        ([r.player, *(c.in_words(r.tally) for c in shown)] for r in rows),
    )
    for row in rows:
        results = (f"{won}–{lost} {name}" for name, (won, lost) in row.head_to_head.items())
        if row.head_to_head:
            click.echo(f"{row.player}: {', '.join(results)}")
    click.echo()
