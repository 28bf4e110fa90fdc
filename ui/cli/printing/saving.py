"""Saving a command's PDF."""

from collections.abc import Iterable
from pathlib import Path

import click

from companion.base.wording import listed
from ui.cli.printing import write_pdf
from ui.printing.sheet import Sheet, unprintable


def save_pdf(sheet: Sheet, file: Path, names: Iterable[str]) -> None:
    write_pdf(file, sheet.finished())
    if lacking := unprintable(names):
        click.echo(f"These names will not print properly: {listed(lacking)}", err=True)
