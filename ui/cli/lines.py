"""Standard input as lines of text, each given as soon as it arrives."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple, cast

from companion.base import limits
from companion.base.decoding import NOT_TEXT, Decoded, decode
from companion.base.errors import Unreadable

_UNDECODED = "\N{REPLACEMENT CHARACTER}"
_BATCH_BYTES = 64 * 1024


class InputLine(NamedTuple):
    number: int
    as_decoded: str
    is_a_guess: bool

    def read(self) -> str:
        if _UNDECODED in self.as_decoded or "\0" in self.as_decoded:
            raise Unreadable(NOT_TEXT, self.number)
        return self.as_decoded


def input_lines(before_waiting: Callable[[], object] = lambda: None) -> Iterator[InputLine]:
    """Yield each line of standard input. A very long one is cut short, to bound memory."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number, unfinished, is_a_guess = 0, "", False
    for batch in _decoded(_batches()):
        is_a_guess = batch.is_a_guess
        *finished, unfinished = (unfinished + newlines.decode(batch.text)).split("\n")
        unfinished = unfinished[: limits.LINE_CHARACTERS + 1]
        for text in finished:
            number += 1
            yield InputLine(number, text, is_a_guess)
        before_waiting()
    if last := unfinished.rstrip("\0\x1a"):
        yield InputLine(number + 1, last, is_a_guess)


def _batches() -> Iterator[bytes]:
    """Yield whatever has arrived: a typed line, or much of a file.

    A batch ends at the end of a line where it can, so that no character is cut in two.
    """
    if sys.stdin is None:
        raise Unreadable("Standard input is closed")
    waiting = b""
    while arrived := cast(io.BufferedReader, sys.stdin.buffer).read1(_BATCH_BYTES):
        waiting += arrived
        end = max(waiting.rfind(b"\n"), waiting.rfind(b"\r")) + 1
        # Zero bytes mean UTF-16 or UTF-32, where a line ending is more than one byte.
        if b"\0" in waiting or len(waiting) > _BATCH_BYTES:
            end = len(waiting)
        if end:
            yield waiting[:end]
            waiting = waiting[end:]
    if waiting:
        yield waiting


def _decoded(batches: Iterator[bytes]) -> Iterator[Decoded]:
    for place, batch in enumerate(batches):
        # If the batch cannot be read as a whole, only its lines that are not UTF-8 are refused.
        found = Decoded(batch.decode(errors="replace"), "utf_8")
        with suppress(Unreadable):
            found = decode(batch)
        if place == 0 and b"\0" in batch and found.encoding.startswith(("utf_16", "utf_32")):
            # Only the start of such a stream says which way round its bytes are.
            texts = codecs.iterdecode(chain([batch], batches), found.encoding, "replace")
            yield from (Decoded(text, found.encoding) for text in texts)
            return
        yield found
