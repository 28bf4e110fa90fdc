"""The files of an export: records, plans and a spreadsheet. `importing` is the way back."""

import csv
import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.base.errors import CompanionError, StoreError, Unreadable
from companion.base.files import decode
from companion.engine.stakes import stake_of
from companion.evening.nights.night import CardNight
from companion.evening.summary import Summary
from companion.exchange.side_files import PAYMENTS, PLAYERS, write_payments, write_players
from companion.record.replay import write_record
from companion.store import Store
from companion.store.tables.night_plans import write_plan

SHEET = "games.csv"
_BYTES_OF_HEADS = 56  # These hold the first three heads, and none of the rows below.
COLUMNS = (
    *("date", "game", "status", "winners", "players", "scores", "stake", "match", "id", "file"),
    *("currency", "event", "round", "table"),
)


def files(store: Store, troubles: list[CompanionError]) -> Iterator[tuple[str, bytes]]:
    """Each file of an export, with its name. A game that cannot be read is added to `troubles`."""
    rows = csv.writer(sheet := io.StringIO())
    rows.writerow(COLUMNS)
    for number in store.games.numbers():
        try:
            summary = store.games.summary(number)
            assert summary
            text = write_record(summary.setup, store.games.log(summary).entries)
        except StoreError as error:
            troubles.append(StoreError(f"Game {number} was not exported. {error.reason}"))
            continue
        yield _file_name(summary), text.encode()
        rows.writerow(map(_as_text, _row(summary)))
    for night in store.card_nights.plans():
        yield _plan_name(night), f"{write_plan(night, str)}\n".encode()
    # These are named by what they hold, so that another device's are never written over.
    for evening in store.payments.evenings_with_payments():
        text = write_payments(evening, store.payments.paid(evening))
        yield f"{PAYMENTS}-{evening or 'undated'}-{short_hash(text)}.json", f"{text}\n".encode()
    if identities := store.players.identities():
        text = write_players(identities)
        yield f"{PLAYERS}-{short_hash(text)}.json", f"{text}\n".encode()
    # The byte-order mark is what tells Excel that the accents are UTF-8.
    yield SHEET, sheet.getvalue().encode("utf-8-sig")


def is_sheet(path: Path) -> bool:
    """Whether a file is an export's spreadsheet, and not a record that has the same name."""
    with suppress(OSError, Unreadable):
        if path.name == SHEET and path.is_file():
            with path.open("rb") as file:
                heads = re.findall("[a-z]+", decode(file.read(_BYTES_OF_HEADS)).text)
            return heads[:3] == [*COLUMNS[:3]]
    return False


def _file_name(summary: Summary) -> str:
    """Name a record so that files sort in the order played.

    A hash of the game's id keeps the name apart from those exported by another device.
    """
    mark = short_hash(str(summary.setup.info.id))
    return (
        f"{summary.number:05}-{summary.evening or 'undated'}-{summary.setup.kind.name}-{mark}.txt"
    )


def _plan_name(night: CardNight) -> str:
    return f"card-night-{night.evening or 'undated'}-{short_hash(night.name)}.json"


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def _row(summary: Summary) -> Iterator[str | float]:
    setup, info = summary.setup, summary.setup.info
    yield from (info.date or "", setup.kind.title, summary.status, ", ".join(summary.winners))
    yield from (", ".join(setup.seating.names), summary.score_line, stake_of(setup).figure)
    yield from (info.match or "", info.id or "", _file_name(summary))
    yield from (info.currency, info.event or "", info.round or "", info.table or "")


def _as_text(cell: str | float) -> str | float:
    """Put an apostrophe before text that a spreadsheet would otherwise run as a formula."""
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
    return re.sub(r"(^|;\s*)(?=[=+\-@])", r"\1'", cell)
