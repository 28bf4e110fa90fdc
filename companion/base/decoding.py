"""Turning the bytes of a file into text."""

from typing import NamedTuple

from companion.base.errors import Unreadable

_UNICODE = ("utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be")


class Decoded(NamedTuple):
    text: str
    is_unicode: bool  # If not, it was read as Windows-1252, which other code pages can pass for.


def decode(data: bytes) -> Decoded:
    """Read Unicode or Windows-1252, and refuse anything else."""
    # These are imported here, because Beautiful Soup is slow to import.
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns even of an empty file.
    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    # Some editors end a file with zero bytes, or with Ctrl-Z.
    text = (found.unicode_markup or "").rstrip("\0\x1a")
    is_known = found.original_encoding in (*_UNICODE, "windows-1252")
    if text and ("\0" in text or found.contains_replacement_characters or not is_known):
        raise Unreadable("This is not plain text in a known encoding: save it as UTF-8")
    return Decoded(text, found.original_encoding in _UNICODE)
