"""Saving a command's PDF."""

from collections.abc import Iterable
from pathlib import Path

import click

from companion.base.errors import Unreadable
from companion.base.files import save_whole
from companion.base.wording import listed, printable
from ui.printing.sheet import Sheet, unprintable


def save_pdf(sheet: Sheet, file: Path, names: Iterable[str]) -> None:
    try:
        save_whole(file, sheet.finished())
    except OSError as error:
        raise Unreadable(f"{printable(str(file))} cannot be written: {error.strerror}") from None
    if lacking := unprintable(names):
        click.echo(f"These names will not print properly: {listed(lacking)}", err=True)
