"""`companion import` for an old tally: what was understood, adding it, and taking it back."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple

import click

from companion.base.errors import Unreadable
from companion.base.wording import plural, printable
from companion.exchange.spreadsheets.files import open_file
from companion.exchange.spreadsheets.found import Ambiguous, Answers
from companion.exchange.spreadsheets.reading import Reading, read
from companion.inbox.imports import ImportLine
from companion.store import Store, data_folder
from companion.store.tables.batches import Batches
from ui.cli.common import ExitStatus, remark
from ui.cli.stored import store_or_inbox, store_to_read
from ui.cli.terminal import is_a_terminal

_FLAGS = {
    "game": "--game, as in --game cribbage",
    "day_first": "--day-first or --month-first",
    "blank_dates_repeat": "--blank-dates-repeat or --blank-dates-unknown",
    "commas_in_names": "--commas-in-names or --commas-between-names",
    "players": "--players, as in --players Ann,Bo",
    "figures": "--figures scores, --figures wins (of that day) or --figures running (wins so far)",
    "lowest_wins": "--highest-wins or --lowest-wins",
}
_WORTH_A_BAR = 500  # Fewer games than this are in before anyone could wonder.


class How(NamedTuple):
    answers: Answers
    skips_bad_rows: bool
    is_a_dry_run: bool


def import_sheets(files: Sequence[str], how: How, status: ExitStatus) -> None:
    """Each file goes in whole or not at all."""
    with store_to_read() if how.is_a_dry_run else store_or_inbox() as store:
        for file in files:
            try:
                with _to_look_at(store) as stored:
                    reading = read(open_file(Path(file)), how.answers, stored)
            except Ambiguous as doubt:
                status.complain(Unreadable(f"{doubt.reason} Say with {_FLAGS[doubt.about]}"), file)
            except Unreadable as error:
                status.complain(error, file)
            else:
                _show(file, reading, how, status)
                _add(store, file, reading, how, status)


def _to_look_at(store: Store | ImportLine) -> AbstractContextManager[Store]:
    return nullcontext(store) if isinstance(store, Store) else Store.to_read(data_folder())


def _batches(store: Store | ImportLine) -> Batches | ImportLine:
    return store.batches if isinstance(store, Store) else store


def _show(file: str, reading: Reading, how: How, status: ExitStatus) -> None:
    for where, reason, is_refused in reading.faults:
        remark(printable(reason), f"{file}[{where.tab}]" if where.tab else file, where.row)
        status.raise_to(0 if how.skips_bad_rows else 1 if is_refused else 2)
    for note in (*reading.warnings, *reading.notes):
        remark(printable(note), file)
    if reading.adds_other_games is False and how.answers.other_games is None:
        remark("To add those too, give --other-games", file)
    if reading.new:
        click.echo(
            f"{printable(file)} has {plural(len(reading.new), 'new game')}: {reading.in_words}"
        )
        click.echo(f"Wins: {reading.wins_in_words}")
    if reading.new_players:
        click.echo(f"New players: {', '.join(reading.new_players)}")


def _add(
    store: Store | ImportLine, file: str, reading: Reading, how: How, status: ExitStatus
) -> None:
    games, faults = plural(len(reading.new), "game"), plural(len(reading.faults), "row")
    known = [f"{reading.known} already stored"] if reading.known else []
    left_out = [f"{faults} left out"] if reading.faults else []
    if reading.faults and not how.skips_bad_rows:
        cure = f"Put the file right, or give --skip-bad-rows to add the other {games}"
        click.echo(
            f"Nothing was imported, because of {faults}. {cure if reading.new else ''}".strip()
        )
    elif how.is_a_dry_run:
        click.echo("; ".join([f"A dry run: this would import {games}", *known, *left_out]))
    elif reading.new and _is_at_a_terminal() and not click.confirm(f"Add {games}?", default=True):
        click.echo("Nothing was imported")
        status.raise_to(1)
    else:
        if reading.new:
            steps = _batches(store).adding(Path(file).name, reading.new)
            _work(store, "Adding", steps, len(reading.new))
        click.echo("; ".join([f"Imported {games}", *known, *left_out]))
        if reading.new:
            click.echo("To take that back: companion import --undo")


def take_back() -> None:
    with store_or_inbox() as store:
        with _to_look_at(store) as stored:
            batch = stored.batches.last
            games = len(stored.batches.numbers_of(batch)) if batch else 0
        _work(store, "Taking back", _batches(store).taking_back(), games)
    assert batch
    click.echo(f"Took back {plural(games, 'game')} of {printable(batch.name)}")


def _is_at_a_terminal() -> bool:
    return is_a_terminal(sys.stdin) and is_a_terminal(sys.stdout)


def _work(store: Store | ImportLine, doing: str, steps: Iterable[int], games: int) -> None:
    """If this is the writer, one transaction holds it all, so that no reader sees half of it."""
    is_quick = games < _WORTH_A_BAR
    label = f"{doing} {games} games"
    bar = click.progressbar(length=games, label=label, file=sys.stderr, hidden=is_quick)
    with store.transaction() if isinstance(store, Store) else nullcontext(), bar:
        for done in steps:
            bar.update(done - bar.pos)
