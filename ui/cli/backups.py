"""`companion backup` and `companion restore`."""

import os
import sys
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import click

from companion.base.errors import StoreError
from companion.base.wording import printable
from companion.exchange.backup_files import backup_name, copy_out
from companion.store import Store, data_folder
from companion.store.db.failures import explained
from companion.store.db.files import FILE_NAME
from companion.store.db.folder import take_lock
from companion.store.safety import restoring
from companion.store.safety.swapping import finish_replacing
from companion.store.tables.settings import Settings
from ui.cli.stored import store_to_read
from ui.cli.terminal import is_a_terminal


@click.command()
@click.argument("name", metavar="FILE")
def backup(name: str) -> None:
    """Write all games, players, decks and settings to FILE."""
    file = Path(name)
    if file.is_dir() or name.endswith(("/", os.sep)):
        file /= backup_name(datetime.now())
    with store_to_read(thorough=True) as store:
        contents = copy_out(store, data_folder(), file)
        click.echo(f"Backed up {contents.words} to {printable(str(file))}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def restore(file: Path) -> None:
    """Replace everything with the backup in FILE.

    What was there is first set aside in the data folder. At a terminal, this asks before it begins.
    """
    click.echo(f"{printable(str(file))} holds {restoring.contents_of(file).words}.")
    folder = data_folder()
    # The store is not opened to write, so that even one that cannot be opened can be replaced.
    with closing(take_lock(folder)):
        with explained("Nothing was restored"):
            finish_replacing(folder / FILE_NAME)
        here = Settings()
        with suppress(StoreError), Store.to_read(folder) as store:
            here = store.settings.now
            click.echo(f"It replaces {store.contents().words}.")
        if is_a_terminal(sys.stdin) and not click.confirm("Restore it?"):
            click.echo("Nothing was restored")
            sys.exit(1)
        click.echo(restoring.restore(folder / FILE_NAME, file, here))
