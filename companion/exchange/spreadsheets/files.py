"""Telling a spreadsheet from a record, and reading its cells as text, within the limits."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from companion.base import limits
from companion.base.errors import Unreadable
from companion.base.files import decode
from companion.base.seating import visible
from companion.exchange import side_files
from companion.exchange.spreadsheets.columns import ROWS_ABOVE_A_HEADER, is_a_head
from companion.exchange.spreadsheets.found import Row, Where
from companion.record.files import read_bytes

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TEXT = (".csv", ".tsv")
ENDINGS = (*TEXT, *WORKBOOKS, ".json")
_SEPARATORS = ",;\t|"
# A keyboard that is set for Chinese or Japanese types these wide letters and figures.
_FULL_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_BYTES_TO_TELL = 8_000
_SECONDS_FOR_A_WORKBOOK = 120
# An export puts an apostrophe before whatever a spreadsheet would not keep as text.
_KEPT_AS_TEXT = re.compile(r"(^|;\s*)'(?=[=+\-@])|^'(?=.*\d|(?i:true|false)$)")

_OPEN_QUOTE = "A double quote in this row is never closed"
TOO_MANY_ROWS = f"It has more than {limits.SHEET_ROWS:,} rows. Split it, and import each part"
TOO_WIDE = f"It has more than {limits.SHEET_COLUMNS} columns. Delete those that are not needed"


class Opened(NamedTuple):
    name: str
    tabs: list[list[Row]]  # No row is blank.
    json: str = ""  # A program's export has this in their place.
    is_unicode: bool = True


def is_a_spreadsheet(path: Path) -> bool:
    """A record may be a column that was saved as .csv, and an export has .json files of its own."""
    ending = path.suffix.lower()
    if ending not in ENDINGS or ending in WORKBOOKS:
        return ending in WORKBOOKS
    with suppress(OSError, Unreadable):
        with path.open("rb") as file:
            # Only ASCII words are looked for, so any encoding will do.
            start = file.read(_BYTES_TO_TELL).replace(b"\0", b"").decode("ascii", "ignore")
        if ending == ".json":
            return start.lstrip().startswith("{") and not side_files.is_ours(start)
        return not re.search(r"(?im)^[\W\d]*players\s*:", start)
    return ending in TEXT


def open_file(path: Path) -> Opened:
    data = read_bytes(path, limits.SHEET_BYTES, ". Split it, and import each part")
    if path.suffix.lower() in WORKBOOKS:
        return Opened(path.name, _tabs_of_workbook(data))
    text, is_unicode = decode(data)
    if path.suffix.lower() == ".json":
        return Opened(path.name, [], text or " ", is_unicode)
    return Opened(path.name, [_tidy(_table_of(text))], "", is_unicode)


def _table_of(text: str) -> Iterator[tuple[int, list[str]]]:
    """The separator is the one that gives most of the usual headings, and then most cells."""

    def reader(separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)

    def merit(separator: str) -> tuple[int, int]:
        with suppress(csv.Error):
            rows = [row for row in islice(reader(separator), ROWS_ABOVE_A_HEADER) if row[1:]]
            heads = (sum(map(is_a_head, row)) for row in rows)
            return max(heads, default=0), len(rows)
        return 0, 0

    separator, number = max(_SEPARATORS, key=merit), 0
    try:
        for number, cells in enumerate(reader(separator), 1):
            # A quote that is left open takes the rows below it into one cell.
            inside = (line for cell in cells for line in cell.split("\n")[1:])
            if any(line.count(separator) >= max(1, len(cells) - 1) for line in inside):
                raise Unreadable(_OPEN_QUOTE, number)
            yield number, cells
    except csv.Error:
        raise Unreadable(_OPEN_QUOTE, number + 1) from None


def _tidy(rows: Iterable[tuple[int, Sequence[str]]], tab: str = "") -> list[Row]:
    kept: list[Row] = []
    for number, cells in rows:
        if any(cells[limits.SHEET_COLUMNS :]):
            raise Unreadable(TOO_WIDE, number)
        if any(tidied := [cell and _tidy_cell(cell) for cell in cells[: limits.SHEET_COLUMNS]]):
            kept.append(Row(Where(tab, number), tidied))
        if len(kept) > limits.SHEET_ROWS:
            raise Unreadable(TOO_MANY_ROWS)
    return kept


def _tidy_cell(cell: str) -> str:
    text = " ".join(visible(cell).translate(_FULL_WIDTH).split())
    return _KEPT_AS_TEXT.sub(r"\1", text) if "'" in text else text


def _tabs_of_workbook(data: bytes) -> list[list[Row]]:
    _check_unpacked_size(data)
    command = sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))
    limits_given = map(str, (limits.SHEET_ROWS, limits.SHEET_COLUMNS))
    try:
        done = subprocess.run(
            [*command, *limits_given],
            input=data,
            capture_output=True,
            timeout=_SECONDS_FOR_A_WORKBOOK,
            check=True,
        )
    except subprocess.SubprocessError:
        raise Unreadable(
            "The workbook is too large to open: it may have a stray cell far from the rest. "
            "Save the games as a .csv file"
        ) from None
    match json.loads(done.stdout):
        case {"tabs": tabs}:
            return [_tidy(rows, name if tabs[1:] else "") for name, rows in tabs]
        case {"too": "long"}:
            raise Unreadable(TOO_MANY_ROWS)
        case {"too": "wide"}:
            raise Unreadable(TOO_WIDE)
    raise Unreadable("This is not a workbook, or it is damaged or has a password")


def _check_unpacked_size(data: bytes) -> None:
    with suppress(BadZipFile, NotImplementedError), ZipFile(io.BytesIO(data)) as packed:
        if sum(file.file_size for file in packed.infolist()) > limits.SHEET_UNPACKED_BYTES:
            most = f"{limits.SHEET_UNPACKED_BYTES:,} bytes"
            raise Unreadable(f"The workbook unpacks to more than {most}. Save it as a .csv file")
