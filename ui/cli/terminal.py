"""The terminal: reading lines as they arrive, and printing figures in columns."""

import codecs
import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, TextIO, cast

from companion.base import limits
from companion.base.errors import Unreadable


def is_a_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # There NUL passes for a terminal too, but has no console's mode.
        import msvcrt
        from ctypes import byref, windll, wintypes

        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        return bool(windll.kernel32.GetConsoleMode(handle, byref(wintypes.DWORD())))
    return True


class InputLine(NamedTuple):
    number: int
    text: str

    def read(self) -> str:
        if "\N{REPLACEMENT CHARACTER}" in self.text or "\0" in self.text:
            raise Unreadable("Standard input must be UTF-8, and this line is not", self.number)
        return self.text


def input_lines(
    waiting: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> Iterator[InputLine]:
    """Yield each line of standard input. A very long one is cut short, to bound memory."""
    if sys.stdin is None:
        raise Unreadable("Standard input is closed")
    stream = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8")("replace"), True)
    number, unfinished = 0, ""

    def arrival() -> bytes:
        """Whatever has come: a typed line, or much of a file."""
        with waiting():
            return cast(io.BufferedReader, sys.stdin.buffer).read1()

    while arrived := arrival():
        *finished, unfinished = (unfinished + stream.decode(arrived)).split("\n")
        unfinished = unfinished[: limits.LINE_CHARACTERS + 1]
        for text in finished:
            number += 1
            yield InputLine(number, text)
    if last := (unfinished + stream.decode(b"", final=True)).rstrip("\n\0\x1a"):
        yield InputLine(number + 1, last)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    # These are imported here, because `count` and `play` print no table and must start quickly.
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, head in enumerate(heads):
        table.add_column(head, justify="right" if place else "left")
    for row in rows:
        table.add_row(*row)
    # A name is never read as markup or as an emoji's code, and no line is cut short.
    Console(width=250, markup=False, emoji=False, highlight=False).print(table)
