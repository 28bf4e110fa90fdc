"""A program that turns a workbook on its standard input into JSON, given the most rows and columns.

The library sets aside up to 3 GB for the whole rectangle that holds a tab's cells, and ends the
process if it cannot. One stray cell could do that, so it has a process of its own.
"""

import io
import json
import sys
from contextlib import suppress
from datetime import datetime, time

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MOST_MEMORY = 2**30


def as_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime):
        # A spreadsheet adds midnight to a date that has no time.
        return str(cell.date() if cell.time() == time.min else cell.replace(microsecond=0))
    return str(cell)


def read(data: bytes, most_rows: int, most_columns: int) -> dict[str, object]:
    book, tabs = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for tab in book.sheets_metadata:
        if tab.typ != SheetTypeEnum.WorkSheet or tab.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(tab.name, load_merged_cells=False)
        if sheet.width > most_columns:
            return {"too": "wide"}
        if (most_rows := most_rows - sheet.height) < 0:
            return {"too": "long"}
        rows = enumerate(sheet.to_python(), sheet.start[0] + 1 if sheet.start else 1)
        tabs.append((tab.name, [(number, [*map(as_text, row)]) for number, row in rows]))
    return {"tabs": tabs}


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        print(json.dumps(read(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise
        print("{}")
