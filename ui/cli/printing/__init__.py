"""What the commands that write a PDF share. It leaves out the library, which is slow to load."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from companion.base.errors import Unreadable
from companion.base.files import save_whole
from companion.base.wording import printable
from ui.printing.papers import PAPERS

F = TypeVar("F", bound=Callable[..., Any])


def pdf_options(help: str) -> Callable[[F], F]:
    file = click.Path(readable=False, path_type=Path)
    sizes = click.Choice([name for name, paper in PAPERS.items() if not paper.ready_cut], False)
    pdf = click.option("--pdf", type=file, metavar="FILE", help=help)
    paper = click.option(
        "--paper", type=sizes, default="a4", show_default=True, help="The size of the PDF's pages."
    )
    return lambda command: pdf(paper(command))


def write_pdf(file: Path, pdf: bytes) -> None:
    try:
        save_whole(file, pdf)
    except OSError as error:
        raise Unreadable(f"{printable(str(file))} cannot be written: {error.strerror}") from None
