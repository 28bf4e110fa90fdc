"""Workbooks as bytes, for the tests that read them."""

import io
import sys
from datetime import date
from zipfile import ZipFile

import pytest
from openpyxl import Workbook


def skip_under_wine():
    if sys.platform == "win32":
        pytest.importorskip("python_calamine", reason="Wine 8 cannot load it", exc_type=ImportError)


def xlsx(tabs, hidden=(), **cells):
    (book := Workbook()).remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        tab.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            tab.append(row)
        for place, value in cells.items():
            tab[place] = value
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(rows):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'  # fmt: skip # noqa: E501
        kind, name = ("date", "date-value") if isinstance(value, date) else ("float", "value")
        return f'<table:table-cell office:value-type="{kind}" office:{name}="{value}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Games">{body}</table:table>'
    with ZipFile(data := io.BytesIO(), "w") as packed:
        packed.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        packed.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        packed.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return data.getvalue()
