"""Finding the names, and who partners whom, in the rows of a list."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.files import decode
from companion.base.seating import folded, side_key, visible
from companion.base.wording import some_of
from companion.evening.nights.teams import Names
from companion.exchange.name_lists.cells import Heading, heading_of, name_in, partners_in
from companion.exchange.spreadsheets.columns import ROWS_ABOVE_A_HEADER
from companion.exchange.spreadsheets.files import TEXT, WORKBOOKS, open_file
from companion.record.files import check_spelling, read_bytes

ENDINGS = (".txt", *TEXT, *WORKBOOKS)
LARGEST_TEAM = 3
_MOST_CELLS = 20_000  # A full night fits, on a sheet with as many columns as any can have.
_MOST_TITLE_ROWS = 4  # These may stand above the heading of a single column.
_BESIDE_NAMES = re.compile(r"(?i)guest|partner|\w+ \d+")  # Any row may have one, as "Team 1".
_SIGNING_OFF = re.compile(r"(?i)(many |kind |best )?(thanks|thank you|cheers|regards|wishes)\b")

Rows = Sequence[Sequence[str]]


class Across(Enum):
    """What several names in a row may be, when no heading says."""

    PLAYERS = auto()
    PARTNERS = auto()
    ONE_NAME = auto()
    SURNAME_FIRST = auto()
    FIRST_ONLY = auto()


# These ways read only so many of a row's cells.
_READ = {Across.FIRST_ONLY: 1, Across.ONE_NAME: 2, Across.SURNAME_FIRST: 2}


class Found(NamedTuple):
    sides: list[Names]  # Each is one player, or fixed partners.
    notes: list[str]  # These say what was not read.
    unclear: Names = ()  # This row is like most others, and could be read in any `Across` way.


class NameList(NamedTuple):
    rows: Rows
    notes: tuple[str, ...] = ()
    is_unicode: bool = True

    def found(self, across: Across = Across.PLAYERS) -> Found:
        at = _heading_row(self.rows)
        notes = [_not_read(row) for row in self.rows[: 0 if at is None else at]]
        below = self.rows[0 if at is None else at + 1 :]
        if at is not None and sum(map(bool, self.rows[at])) > 1:
            found = _under_headings(self.rows[at], below)
        else:
            found = _without_headings(below, across)
        if not self.is_unicode:
            names = chain(*found.sides)
            spelt = (name for name in names if check_spelling(name, has_signs=True))
            notes += (
                f"Check the accents of {quoted(name)}: the file is not Unicode" for name in spelt
            )
        return found._replace(notes=[*self.notes, *notes, *found.notes])

    def checked(self) -> "NameList":
        """Refuse what is plainly not a night's list, before anything is asked about it."""
        most = f"A card night is for at most {limits.NIGHT_PLAYERS[-1]} players"
        cells = [cell for row in self.rows for cell in row if cell]
        if len(cells) > _MOST_CELLS:
            raise Unreadable(f"It is far too long. {most}")
        if any(len(cell) > limits.LINE_CHARACTERS for cell in cells):
            raise Unreadable("It has a line that is far too long. Put each name on its own line")
        found = self.found()
        if found.unclear:
            found = self.found(Across.FIRST_ONLY)
        if (count := sum(map(len, found.sides))) > limits.NIGHT_NAMES:
            raise Unreadable(f"It has {count:,} names. {most}")
        if not count:
            raise Unreadable("There are no names in it")
        return self


def is_a_list(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS


def list_in_file(path: Path) -> NameList:
    if path.suffix.lower() == ".txt":
        text, is_unicode = decode(read_bytes(path, limits.FILE_BYTES, ", as no list of names is"))
        return list_in_text(text, is_unicode=is_unicode)
    opened = open_file(path)
    tabs = [(tab[0].where.tab, [row.cells for row in tab]) for tab in opened.tabs if tab]
    tabs.sort(key=lambda tab: _heading_row(tab[1]) is None)
    notes = tuple(f"The tab {quoted(name)} was not read" for name, _ in tabs[1:])
    return NameList(tabs[0][1] if tabs else (), notes, opened.is_unicode).checked()


def list_in_text(text: str, *, is_unicode: bool = True) -> NameList:
    """Typed text is read a line at a time, so that a stray quote cannot swallow those below."""
    if len(text) > limits.FILE_BYTES or text.count("\n") > limits.SHEET_ROWS:
        raise Unreadable("It is far too long for a list of names")
    separator = next((each for each in "\t;|" if each in text), ",")
    try:
        lines = (visible(line) for line in text.splitlines() if line.strip())
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
        ]
    except csv.Error:
        raise Unreadable("This is not a list of names") from None
    tidy = [[" ".join(cell.split()) for cell in row] for row in rows]
    return NameList([*filter(any, tidy)], (), is_unicode).checked()


def _not_read(cells: Sequence[str]) -> str:
    return f"{quoted(' '.join(filter(None, cells)))} was not read as a name"


def _heading_row(rows: Rows) -> int | None:
    """A title such as "Players" may stand above the real headings."""

    def headings(at: int) -> int:
        return sum(heading_of(cell) is not None for cell in rows[at] if cell)

    headed = [*filter(headings, range(min(len(rows), ROWS_ABOVE_A_HEADER)))]
    for at in headed:
        cells = [*filter(None, rows[at])]
        kinds = {heading_of(cell) for cell in cells if not _BESIDE_NAMES.fullmatch(cell)}
        if cells[1:] and (kinds - {None} or headings(at) > 1):
            return at
    alone = (at for at in headed if sum(map(bool, rows[at])) == 1)
    is_plain = re.compile(r"(?i)(full )?names?").fullmatch
    near_the_top = (at for at in alone if at <= _MOST_TITLE_ROWS)
    return next((at for at in near_the_top if not at or is_plain("".join(rows[at]))), None)


# A sheet with headings.


def _under_headings(heads: Sequence[str], rows: Rows) -> Found:
    rows = [(*row, *[""] * (len(heads) - len(row))) for row in rows if row != heads]
    columns = defaultdict(list)
    for at, head in enumerate(heads):
        kind = heading_of(head)
        if kind is Heading.TEAM or any(name_in(row[at]) for row in rows):
            columns[kind].append(at)
    people = _people(columns)
    team = next(iter(columns[Heading.TEAM]), None)
    if not people and team is not None:
        people, team = [(team, None)], None
    # Two columns that are both headed "Name" are one list that was folded to fit a page.
    are_partners = len({folded(heads[first]) for first, _ in people}) > 1 or team is not None
    used = {*chain(*people), team}
    unused = [head for at, head in enumerate(heads) if head and at not in used]
    notes = [f"The column {quoted(head)} was not read" for head in unused]
    teams: dict[object, list[Names]] = defaultdict(list)
    for number, row in enumerate(rows):
        each = [_names_at(row[at], "" if last is None else row[last]) for at, last in people]
        if not any(each) and any(map(name_in, row)):
            notes.append(_not_read(row))
        key = folded(row[team]) if team is not None and row[team] else number
        teams[key] += [tuple(chain(*each))] if are_partners else each
    sides = [*chain(*(_joined(each, isinstance(key, str)) for key, each in teams.items()))]
    return Found(_once_each(sides), notes)


def _people(columns: dict[Heading | None, list[int]]) -> list[tuple[int, int | None]]:
    """Each player's column in a row, with that of their surname if it stands apart."""
    wholes, firsts, lasts = (
        columns[kind] for kind in (Heading.NAME, Heading.FIRST_NAME, Heading.SURNAME)
    )
    if lasts and not firsts:
        firsts, wholes = wholes[: len(lasts)], wholes[len(lasts) :]
    if not firsts:
        firsts, lasts = lasts, []
    pairs = zip_longest(firsts, lasts[: len(firsts)])
    return sorted([*pairs, *((at, None) for at in wholes)], key=lambda person: person[0])


def _names_at(cell: str, surname: str) -> Names:
    parts = [partners_in(part) for part in cell.split(",")]
    if [*map(len, parts)] == [1, 1] and " " not in parts[1][0] and not surname:
        return (f"{parts[1][0]} {parts[0][0]}",)  # A register has "Daly, Ann".
    names = tuple(chain(*parts))
    if len(surnames := partners_in(surname)) == 1:
        surnames *= max(1, len(names))
    return tuple(" ".join(filter(None, each)) for each in zip_longest(names, surnames))


def _joined(sides: Sequence[Names], is_a_team: bool) -> list[Names]:
    names = tuple(chain(*sides))
    return [names] if is_a_team and 0 < len(names) <= LARGEST_TEAM else [*filter(None, sides)]


def _once_each(sides: Sequence[Names]) -> list[Names]:
    """Partners who both signed up have each named the other."""
    kept: list[Names] = []
    teams: dict[frozenset[str], str] = {}
    for side in sides:
        if teams.setdefault(side_key(side), folded(side[0])) == folded(side[0]):
            kept.append(side)
    return kept


# A plain list.


def _without_headings(rows: Rows, across: Across) -> Found:
    # Whoever signs a message, after its thanks or below them, need not be coming.
    last_two = range(max(1, len(rows) - 2), len(rows))
    end = next((at for at in last_two if _SIGNING_OFF.match(rows[at][0])), len(rows))
    notes, lines = [*map(_not_read, rows[end:])], []
    for row in rows[:end]:
        cells = [part.strip() for cell in row for part in cell.split(",") if part.strip()]
        named = [cell for cell in cells if name_in(cell) and not _is_a_label(cell)]
        if named:
            lines.append(named)
        elif any(map(str.isalpha, "".join(cells))):
            notes.append(_not_read(cells))
    plain = [names for cells in lines if len(names := _lone_names(cells)) > 1]
    widths = Counter(map(len, plain))
    is_unclear = max(widths.values(), default=0) > max(1, len(lines) / 2)
    sides: list[Names] = []
    for cells in lines:
        if is_unclear and len(names := _lone_names(cells)) > 1:
            sides += read_across(names, across)
        else:
            sides += _in_a_line(cells, is_the_only_line=not lines[1:])
    if is_unclear and across is not Across.PLAYERS:
        rest = [name for names in plain for name in names[_READ.get(across, len(names)) :]]
        notes += [f"{some_of([*map(quoted, rest)], 2)}: not read as names"] if rest else []
    return Found(sides, notes, plain[0] if is_unclear else ())


def read_across(names: Names, across: Across) -> list[Names]:
    if across is Across.PARTNERS:
        return [names]
    if across is Across.PLAYERS:
        return [(name,) for name in names]
    words = names[: _READ[across]]
    return [(" ".join(reversed(words) if across is Across.SURNAME_FIRST else words),)]


def _is_a_label(cell: str) -> bool:
    return cell.endswith(":") or bool(re.fullmatch(r"(?i)(team|table|pair) ?#?\d+|sep=", cell))


def _lone_names(cells: Sequence[str]) -> Names:
    """The names in a line, unless it has any partners."""
    names = tuple(chain(*map(partners_in, cells)))
    return names if len(names) == len(cells) else ()


def _in_a_line(cells: Sequence[str], *, is_the_only_line: bool) -> Iterator[Names]:
    *others, last = map(partners_in, cells)
    names = (*chain(*others), *last)
    ends_a_list = others and len(names) == len(cells) + 1 and len(last) == 2
    if ends_a_list and len(names) == LARGEST_TEAM and not is_the_only_line:
        yield names  # "Ann, Bo & Cy" is how a team of three is written.
    elif ends_a_list and " and " in folded(cells[-1]):
        yield from ((name,) for name in names)
    else:
        yield from filter(None, (*others, last))
