"""Writing an export to a folder, in place of the last one from these games and of nothing else."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.base.errors import CompanionError, StoreError
from companion.base.files import decode, save_whole, sync_folder
from companion.exchange.export import PLAYER_SHEET, SHEET, SHEETS, files, is_sheet, short_hash
from companion.store import Store
from companion.store.db import lineage
from companion.store.db.failures import explained
from companion.store.tables.rows import BAD_DATA

# This hidden file lists what an export wrote. Its name says whose games they were, and when.
_LIST = re.compile(rf"\.export-{lineage.NAME_PATTERN}")
_OUR_NAMES = re.compile(r"(\d{5,}|card-night|payments|players|openings|seasons)-[\w-]+\.(txt|json)")
_RECORD = re.compile(r"\d{5,}-[\w-]+-([0-9a-f]{6})\.txt")

_Listing = dict[str, str | None]  # It has each file's name, with its hash if that is known.
_Files = set[tuple[str, str | None]]


def export(store: Store, folder: Path) -> tuple[int, list[CompanionError]]:
    """Write all the files of an export. They are on the disk when this returns.

    Return the number of games written, and an error for each game that could not be.
    """
    troubles = list[CompanionError]()
    with explained("Cannot export"):
        new_folders = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        (lists, of_others), written = _earlier_lists(store, folder), _Listing()
        earlier = {name: hash for listing in lists.values() for name, hash in listing.items()}
        earlier = earlier or dict.fromkeys(_of_an_older_export(store, folder))
        own_list = folder / f".export-{store.db.mark.name}"
        try:
            for name, data in files(store, troubles):
                if name in SHEETS and troubles and (folder / name).exists():
                    why = f"{name} was left as it was, because games are missing"
                    troubles.append(StoreError(why))
                    continue
                if name not in SHEETS:
                    name = _unless_taken(folder / name, data, earlier, of_others)
                # Earlier releases wrote no such file, so one that is there may be the user's own.
                is_theirs = name == PLAYER_SHEET and not is_sheet(folder / name)
                _save(folder / name, data, earlier.get(name, "" if is_theirs else None), of_others)
                written[name] = lineage.hash_of(data)
        except OSError:
            with suppress(OSError):  # What was written is then still known as ours next time.
                save_whole(own_list, json.dumps(earlier | written).encode())
            raise
        # The old record of a game that cannot be read now may be the only good one.
        if not troubles:
            sync_folder(folder)
            _remove(folder, {name: earlier[name] for name in earlier.keys() - written.keys()})
        save_whole(own_list, json.dumps((earlier | written) if troubles else written).encode())
        for old_list in lists.keys() - {own_list}:
            old_list.unlink()
        for changed in (folder, *(new.parent for new in new_folders)):
            sync_folder(changed)
    return sum(name.endswith(".txt") for name in written), troubles


def has_nothing_to_import(path: Path) -> bool:
    """Whether a file is an export's spreadsheet, or its list of what it wrote."""
    return is_sheet(path) or bool(_LIST.fullmatch(path.name))


def _save(path: Path, data: bytes, last_hash: str | None, of_others: _Files) -> None:
    """Write a file. If someone has edited it since the last export, theirs is kept beside it."""
    if path.is_file():
        # Syncing a file is slow on a stick, and most records are as the last export left them.
        if (there := path.read_bytes()) == data:
            return
        found = lineage.hash_of(there)
        if last_hash not in (None, found) and (path.name, found) not in of_others:
            save_whole(path.with_name(f"edited-{found[:6]}-{path.name}"), there)
    save_whole(path, data)


def _earlier_lists(store: Store, folder: Path) -> tuple[dict[Path, _Listing], _Files]:
    """Our own lists, and the files that other devices have exported to the same folder."""
    ours, of_others = {}, _Files()
    for path in folder.glob(".export-*"):
        if named := _LIST.fullmatch(path.name):
            with suppress(RecursionError, *BAD_DATA):
                listing = dict(json.loads(path.read_bytes()).items())
                if lineage.has_passed(store.db.connection, int(named[1]), named[2]):
                    ours[path] = listing
                else:
                    of_others.update(listing.items())
    return ours, of_others


def _unless_taken(path: Path, data: bytes, ours: _Listing, of_others: _Files) -> str:
    """The name to write under. Another device's record of the same game is left beside ours."""
    if of_others and path.is_file():
        hashes = lineage.hash_of(data), ours.get(path.name)
        found = lineage.hash_of(path.read_bytes())
        if found not in hashes and (path.name, found) in of_others:
            return f"{path.stem}-{lineage.hash_of(data)[:6]}{path.suffix}"
    return path.name


def _of_an_older_export(store: Store, folder: Path) -> Iterator[str]:
    """Earlier releases left no list. Theirs is ours if its sheet numbers the games as we do."""
    if any(folder.glob(".export-*")) or not (folder / SHEET).is_file():
        return
    with suppress(csv.Error, *BAD_DATA):
        text = decode((folder / SHEET).read_bytes()).text
        listed = {row["file"] for row in csv.DictReader(io.StringIO(text))}
        ids = lineage.ids_in(store.db.connection)
        theirs = {int(name.partition("-")[0]): name for name in listed}
        agree = [theirs[n].endswith(f"-{short_hash(ids[n])}.txt") for n in theirs.keys() & ids]
        if agree and all(agree):
            # A higher number was never here, as when these games are from an earlier backup.
            highest = store.games.highest_number()
            yield from (name for number, name in theirs.items() if number <= highest)
            # A game may also be there under a number or a date that it had before that.
            known = {short_hash(id) for id in ids.values()}
            records = (_RECORD.fullmatch(path.name) for path in folder.iterdir())
            yield from (found[0] for found in records if found and found[1] in known)


def _remove(folder: Path, stale: _Listing) -> None:
    """A file that someone has changed since it was written is theirs, and stays."""
    for name, hash in stale.items():
        path = folder / name
        is_there = _OUR_NAMES.fullmatch(name) and path.is_file()
        if is_there and hash in (None, lineage.hash_of(path.read_bytes())):
            path.unlink()
