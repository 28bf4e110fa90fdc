"""`companion replay`, `export` and `import`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from companion.base.errors import CompanionError, StoreError, Unreadable
from companion.base.wording import listed, plural
from companion.engine.game import Game
from companion.games import chances_of
from companion.present.calls import Call
from companion.present.chances import NO_MODEL, per_cent
from companion.record.files import read_file
from companion.record.replay import replay_text
from companion.record.report import report
from companion.store import Store, export_folder, exported
from companion.store.importing import Imported, Importer
from ui.app.collector import put_off_collection
from ui.cli.calls import calls_of
from ui.cli.common import ExitStatus, json_flag, print_json, printable, standing, warn_of_guess
from ui.cli.stored import store_to_read, store_to_write

_FILES_A_WRITE = 200  # Each write waits for the disk.
_UNZIP = "This is a zip file: unzip it, and import the folder"

record_files = click.argument("files", nargs=-1, required=True, metavar="FILE...")


def _read(file: str) -> str:
    decoded = read_file(Path(file))
    if decoded.is_a_guess and (game := replay_text(decoded.text).game):
        warn_of_guess(file, game.setup)
    return decoded.text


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
@record_files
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
            text = _read(file)
            game, error = calls_of(text, _print_call) if calls else replay_text(text)
        except Unreadable as unreadable:
            game, error = None, unreadable
        if error:
            status.complain(error, file)
        if as_json:
            print_json(report(game, error) | ({"chances": _chances(game)} if chances else {}))
        elif game and not calls:
            click.echo(f"{printable(file)}: {standing(game)}" if files[1:] else standing(game))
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


def _with_folders_opened(files: Iterable[str]) -> Iterator[str]:
    for file in files:
        inside = (path for kind in ("txt", "json") for path in Path(file).glob(f"[!.]*.{kind}"))
        # A plan goes in first, so that its games find it. An empty folder is left to be refused.
        yield from [str(path) for path in sorted(inside, key=lambda p: (p.suffix, p))] or [file]


def _turn_of(file: str) -> int:
    """The list of players says who is who, and payments are set against the games."""
    path = Path(file)
    kind = path.name.partition("-")[0] if path.suffix == ".json" else ""
    return {exported.PLAYERS: -1, exported.PAYMENTS: 1}.get(kind, 0)


class _Import:
    def __init__(self, store: Store) -> None:
        self.status, self.payments = ExitStatus(), 0
        self._store, self._outcomes = store, Counter[Imported | None]()

    def take_folder(self, files: list[str]) -> None:
        importer, files = Importer(self._store), sorted(files, key=_turn_of)
        for start in range(0, len(files), _FILES_A_WRITE):
            with self._store.db.transaction():
                for file in files[start : start + _FILES_A_WRITE]:
                    self._outcomes[self._take(importer, file)] += 1
        importer.finish()
        self.payments += importer.new_payments
        for there, here in importer.names.differences.items():
            click.echo(f"{there} in these files is {here} here", err=True)

    def _take(self, importer: Importer, file: str) -> Imported | None:
        try:
            outcome = importer.take(_read(file))
        except StoreError:
            raise  # Part of the file may have been written, so its whole transaction must fail.
        except CompanionError as error:
            is_zip = Path(file).suffix.lower() == ".zip" and Path(file).is_file()
            self.status.complain(Unreadable(_UNZIP) if is_zip else error, file)
            return None
        if outcome is Imported.RENAMED:
            click.echo(f"{printable(file)}: Already stored, under other names", err=True)
        return outcome

    @property
    def words(self) -> str:
        outcomes = self._outcomes
        others = ((outcomes[Imported.PLAN], "card night"), (self.payments, "payment"))
        added = [plural(outcomes[Imported.ADDED], "game"), *(plural(*o) for o in others if o[0])]
        said = [f"Imported {listed(added)}"]
        if known := outcomes[Imported.KNOWN] + outcomes[Imported.RENAMED]:
            said.append(f"{known} already stored")
        if outcomes[None]:
            said.append(f"{outcomes[None]} left out")
        return "; ".join(said)


@click.command("import")
@record_files
def import_(files: tuple[str, ...]) -> None:
    """Add records, or the folder of an export, to the stored games. None is added twice."""
    put_off_collection()  # Each game makes thousands of objects, and frees them by itself.
    folders: dict[Path, list[str]] = {}
    for file in _with_folders_opened(files):
        if files == (file,) or not export_folder.has_nothing_to_import(Path(file)):
            folders.setdefault(Path(file).parent, []).append(file)
    with store_to_write() as store:
        importing = _Import(store)
        for inside in folders.values():
            importing.take_folder(inside)
    click.echo(importing.words)
    importing.status.exit()
