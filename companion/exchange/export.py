"""The files of an export: records, plans and spreadsheets. `importing` is the way back."""

import csv
import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import starmap
from pathlib import Path

from companion.base.errors import CompanionError, StoreError, Unreadable
from companion.base.files import decode
from companion.base.money import Money
from companion.engine.stakes import stake_of
from companion.evening.nights.night import CardNight
from companion.evening.summary import Summary
from companion.exchange.side_files import (
    OPENINGS,
    PAYMENTS,
    PLAYERS,
    SEASONS,
    write_openings,
    write_payments,
    write_players,
    write_seasons,
)
from companion.record.replay import write_record
from companion.store import Store
from companion.store.tables.night_plans import write_plan

SHEET, PLAYER_SHEET = SHEETS = "games.csv", "results.csv"
_BYTES_OF_HEADS = 56  # These hold the first three heads, and none of the rows below.
FIRST_COLUMNS = (  # Every release has written these.
    *("date", "game", "status", "winners", "players", "scores", "stake", "match", "id", "file"),
)
COLUMNS = (*FIRST_COLUMNS, "currency", "event", "round", "table", "season")
PLAYER_COLUMNS = (
    *("date", "game", "status", "player", "team", "partners", "opponents"),
    *("won", "score", "best other score", "spread", "skunk", "winnings", "currency"),
    *("event", "round", "table", "season", "id"),
)
# A spreadsheet would make a number, a date or a truth value of such a name.
_NO_LONGER_TEXT = re.compile(
    r"(?i)(?=.*\d)(?:[\d\s.,:/%e£€$()+-]|[ap]m\b"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)+|true|false"
)


def files(store: Store, troubles: list[CompanionError]) -> Iterator[tuple[str, bytes]]:
    """Each file of an export, with its name. A game that cannot be read is added to `troubles`."""
    rows = csv.writer(sheet := io.StringIO())
    rows.writerow(COLUMNS)
    player_rows = csv.writer(player_sheet := io.StringIO())
    player_rows.writerow(PLAYER_COLUMNS)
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
        player_rows.writerows(map(_as_text, row) for row in _player_rows(store, summary))
    for night in store.card_nights.plans():
        yield _plan_name(night), f"{write_plan(night, str)}\n".encode()
    # These are named by what they hold, so that another device's are never written over.
    for evening in store.payments.evenings_with_payments():
        text = write_payments(evening, store.payments.paid(evening))
        yield f"{PAYMENTS}-{evening or 'undated'}-{short_hash(text)}.json", f"{text}\n".encode()
    if identities := store.players.identities():
        text = write_players(identities)
        yield f"{PLAYERS}-{short_hash(text)}.json", f"{text}\n".encode()
    if openings := store.openings.all():
        text = write_openings(openings)
        yield f"{OPENINGS}-{short_hash(text)}.json", f"{text}\n".encode()
    if seasons := store.seasons.all():
        text = write_seasons(season for season, _ in seasons)
        yield f"{SEASONS}-{short_hash(text)}.json", f"{text}\n".encode()
    # The byte-order mark is what tells Excel that the accents are UTF-8.
    yield PLAYER_SHEET, player_sheet.getvalue().encode("utf-8-sig")
    yield SHEET, sheet.getvalue().encode("utf-8-sig")


def is_sheet(path: Path) -> bool:
    """Whether a file is an export's spreadsheet, and not a record that has the same name."""
    with suppress(OSError, Unreadable):
        if path.name in SHEETS and path.is_file():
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
    yield from (
        info.date or "",
        _name(setup.kind.title),
        summary.status,
        _name(", ".join(summary.winners)),
    )
    yield from (_name(", ".join(setup.seating.names)), summary.score_line, stake_of(setup).figure)
    yield from (info.match or "", info.id or "", _file_name(summary))
    yield from (info.currency, _name(info.event or ""), info.round or "", info.table or "")
    yield _name(info.season or "")


def _player_rows(store: Store, game: Summary) -> Iterator[Iterator[str | float]]:
    """Whatever is not known is left empty, so that a spreadsheet's averages pass over it."""
    setup, info, seating = game.setup, game.setup.info, game.setup.seating
    won = store.payments.won_at(game.number) if info.stake and game.winner is not None else {}

    def figures(side: int) -> Iterator[str | int]:
        yield int(side == game.winner) if game.is_finished else ""
        if not game.scores:
            yield from ("", "", "", "")
            return
        own, skunks = game.scores[side], setup.skunks(game.scores) if game.winners else {}
        other = next(game.scores[s] for s in setup.best_first(game.scores) if s != side)
        yield from (own, other, setup.merit(own - other))
        yield max(skunks.values(), default=0) if side == game.winner else -skunks.get(side, 0)

    def row(seat: int, name: str) -> Iterator[str | float]:
        side = seating.side(seat)
        own = seating.names_of(side)
        yield from (info.date or "", _name(setup.kind.title), game.status, _name(name), side + 1)
        yield _name(", ".join(other for other in own if other != name))
        yield _name(", ".join(other for other in seating.names if other not in own))
        yield from figures(side)
        yield from (Money(won.get(name, 0), info.currency).figure if won else "", info.currency)
        yield from (_name(info.event or ""), info.round or "", info.table or "")
        yield from (_name(info.season or ""), info.id or "")

    return starmap(row, enumerate(seating.names))


def _name(text: str) -> str:
    return f"'{text}" if _NO_LONGER_TEXT.fullmatch(text) else text


def _as_text(cell: str | float) -> str | float:
    """Put an apostrophe before text that a spreadsheet would otherwise run as a formula."""
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
    return re.sub(r"(^|;\s*)(?=[=+\-@])", r"\1'", cell)
