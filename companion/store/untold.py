"""The words about a mend, kept until they can be shown. The app may have been closing."""

from contextlib import suppress
from pathlib import Path

from companion.base.saving import save_whole
from companion.store.privacy import keep_private

_NAME = "untold"


def keep(database: Path, words: str) -> None:
    with suppress(OSError):
        save_whole(database.with_name(_NAME), words.encode())
        keep_private(database.with_name(_NAME))


def take(database: Path) -> str:
    """Give the words once, or an empty string if there are none."""
    words = ""
    with suppress(OSError):
        words = database.with_name(_NAME).read_text("utf-8", "replace")
        database.with_name(_NAME).unlink()
    return words
