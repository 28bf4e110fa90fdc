"""`companion replay` and `export`."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

from companion.base.errors import Unreadable
from companion.base.wording import listed, plural, printable
from companion.engine.game import Game
from companion.engine.log import LogStep
from companion.exchange import export_folder
from companion.games import chances_of, plugin_of
from companion.present.calls import Call
from companion.present.review.timeline import NO_MODEL, per_cent
from companion.record.files import read_file
from companion.record.replay import Replay, replay_text, report, titles_of
from companion.table.caller import Caller
from ui.cli.common import ExitStatus, json_flag, print_json, remark, standing
from ui.cli.stored import store_to_read


def calls_of(text: str, hear: Callable[[Call], object]) -> Replay:
    caller = Caller()

    def watch(before: Game, step: LogStep, after: Game) -> None:
        draft = plugin_of(after.setup.kind).presenter.new_draft()
        opening = caller.opening(before) if _is_new(before) else []
        for call in (*opening, *caller.step(before, step, after), *caller.waiting(after, draft)):
            hear(call)

    replayed = replay_text(text, watch)
    if replayed.game and _is_new(replayed.game):
        for call in caller.opening(replayed.game):
            hear(call)
    return replayed


def _is_new(game: Game) -> bool:
    return not (game.log.done or game.log.undone)


class Note(NamedTuple):
    words: str
    line: int | None = None


def read_text(file: str) -> tuple[str, list[Note]]:
    """A file's text, with notes on what had to be guessed and what will be passed over."""
    text, names = read_file(Path(file))
    notes = [Note(f"Passed over as a title: {printable(t.text)}", t.line) for t in titles_of(text)]
    if names:
        read = f"Read as Windows-1252, with {printable(listed(names))}"
        notes.append(Note(f"{read}. If that is misspelt, save the file as UTF-8"))
    return text, notes


def _print_call(call: Call) -> None:
    click.echo(call.words)


def _chances(game: Game | None) -> dict[str, float] | None:
    found = chances_of(game.state) if game else None
    return game.setup.seating.each_player(found) if game and found else None


def _chances_in_words(game: Game) -> str:
    if found := chances_of(game.state):
        return f"To win: {', '.join(game.setup.seating.each_side([*map(per_cent, found)]))}"
    return "Nobody can win" if game.state.abandoned else NO_MODEL


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@json_flag
@click.option("--calls", is_flag=True, help="Print what would be spoken, a line a call.")
@click.option("--chances", is_flag=True, help="Add each side's chance of winning.")
def replay(files: tuple[str, ...], as_json: bool, calls: bool, chances: bool) -> None:
    """Referee each record, and print where it stands."""
    if calls and as_json:
        raise click.UsageError("--calls prints plain lines, so it cannot go with --json")
    if calls and chances:
        raise click.UsageError("--calls prints only what is spoken, so it cannot go with --chances")
    status = ExitStatus()
    for file in files:
        try:
            text, notes = read_text(file)
            for note in notes:
                remark(note.words, file, note.line)
            game, error = calls_of(text, _print_call) if calls else replay_text(text)
        except Unreadable as unreadable:
            game, error = None, unreadable
        if error:
            status.complain(error, file)
        if as_json:
            print_json(report(game, error) | ({"chances": _chances(game)} if chances else {}))
        elif game and not calls:
            click.echo(f"{printable(file)}: {standing(game)}" if len(files) > 1 else standing(game))
            if chances:
                click.echo(f"  {_chances_in_words(game)}")
    status.exit()


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def export(folder: Path) -> None:
    """Write a record of each game, the payments and games.csv to FOLDER.

    They take the place of an earlier export of the same games there.
    """
    status = ExitStatus()
    with store_to_read(thorough=True) as store:
        written, troubles = export_folder.export(store, folder)
        for trouble in troubles:
            status.complain(trouble)
        click.echo(f"Exported {plural(written, 'game')} to {printable(str(folder))}")
    status.exit()
