"""Reading a file as text, whichever common encoding it was saved in."""

import codecs
import re
from pathlib import Path

from companion.base import limits
from companion.base.errors import Unreadable

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    # This mark begins with the same bytes as UTF-16's, so it must be tried first.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"The file cannot be read: {error.strerror}") from None
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(f"The file is larger than {limits.FILE_BYTES:,} bytes, as no record is")
    return decode(data)


def wide_encoding(data: bytes) -> str | None:
    """Detect the encoding from a byte-order mark or the zero bytes of UTF-16, or return None."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else None


def decode(data: bytes) -> str:
    marked = wide_encoding(data)
    for encoding in [marked] if marked else ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text.rstrip("\0"):
            return text.rstrip("\0\x1a")
    raise Unreadable("This is not plain text in UTF-8, UTF-16 or Windows-1252")


def lines(text: str) -> list[str]:
    """Split text into lines as an editor does. `str.splitlines` also splits at other characters."""
    return re.split(r"\r\n|\r|\n", text)
