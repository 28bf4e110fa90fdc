"""`companion launcher`: putting the app among the system's others, and taking it out."""

import shutil
import sys

import click
from platformdirs import user_applications_path

from companion.base.wording import printable
from ui.cli.launcher.entries import entry_for


@click.command()
@click.option("--remove", is_flag=True, help="Take it out again. The games are kept.")
def launcher(remove: bool) -> None:
    """Add the app to the Start menu, Applications or the desktop's menu."""
    name, write = entry_for(sys.platform)
    entry = user_applications_path() / name
    if not remove:
        entry.parent.mkdir(parents=True, exist_ok=True)
        write(entry, sys.executable)
        click.echo(f"Added {printable(str(entry))}")
    elif entry.exists():
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()
        click.echo(f"Removed {printable(str(entry))}")
    else:
        click.echo("Table Companion is not in the launcher")
