"""A table in which each player or pair has a column: of scores, of marks, or of games won."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from statistics import median

from companion.base.errors import Unreadable, quoted
from companion.base.seating import folded
from companion.base.wording import listed, some_of
from companion.exchange.spreadsheets import cells
from companion.exchange.spreadsheets.columns import Holds, Layout, name_in_head
from companion.exchange.spreadsheets.found import (
    FIGURES,
    Ambiguous,
    Answers,
    Found,
    Row,
    Side,
)

_FEWEST_TO_TELL = 3  # Fewer rows than this show no pattern.
_OUT_OF_SCALE = 8  # A column that is never this much of a winning score may be no player's.
_MOST_WINS_IN_A_DAY = 9
_MOST_WINS_IN_A_ROW = 100


class ColumnEach:
    def __init__(self, layout: Layout, answers: Answers, found: Found) -> None:
        self._layout, self._found = layout, found
        self.places = places = _players_columns(layout, answers)
        has_commas = all("," in layout.heads[at] for at in places)
        heads = (name_in_head(layout.heads[at]) for at in places)
        self.teams = [cells.names_in(head, has_commas=has_commas) for head in heads]
        self.rows = self._without_a_tail(layout.rows)
        self._are_marks = all(
            cells.is_a_mark(cell) or cells.is_blank(cell)
            for row in self.rows
            for cell in self._own(row)
        )
        self._figures = "scores" if self._are_marks else answers.figures or self._what_they_are()
        self._so_far: list[int] | None = None

    def _own(self, row: Row) -> list[str]:
        return [row.cells[at] for at in self.places]

    def _without_a_tail(self, rows: Sequence[Row]) -> Sequence[Row]:
        """Under the games may be their sums, or a formula that names a winner for games to come."""
        layout, end = self._layout, len(rows)
        while end and not any(self._own(rows[end - 1])):
            end -= 1
        winners = {layout.cell(row, Holds.WINNER) for row in rows[end:]}
        is_dated = all(layout.cell(row, Holds.DATE) for row in rows[end:])
        if not end or (is_dated and (len(winners) > 1 or len(rows) - end < _FEWEST_TO_TELL)):
            end = len(rows)
        *games, last = [[*map(_number, self._own(row))] for row in rows[:end]] or [[]]
        is_a_sum = games[1:] and last == [
            sum(filter(None, each)) for each in zip(*games, strict=True)
        ]
        if is_a_sum and not layout.cell(rows[end - 1], Holds.DATE):
            end -= 1
        if rows[end:]:
            self._found.notes.append(
                f"Passed over, with no game: {some_of([r.where.in_words for r in rows[end:]])}"
            )
        return rows[:end]

    def _what_they_are(self) -> str:
        """Figures that never fall, or are all small, may count games and not points."""
        layout = self._layout
        columns = [_numbers(self.rows, at) for at in self.places]
        is_whole = all(len(column) == len(self.rows) >= _FEWEST_TO_TELL for column in columns)
        never_fall = is_whole and all(a <= b for column in columns for a, b in pairwise(column))
        if never_fall and any(column[0] < column[-1] for column in columns):
            if layout.places(Holds.WINNER) and self._rise_by_one(columns):
                return "beside the winner"
            is_long = len(self.rows) > _FEWEST_TO_TELL
            could_count = is_long or all(column[0] < column[-1] for column in columns)
        else:
            is_of_a_night = layout.places(Holds.ROUND, Holds.SEASON, Holds.WINNER)
            are_small = all(0 <= n <= _MOST_WINS_IN_A_DAY for column in columns for n in column)
            could_count = are_small and not is_of_a_night
        if could_count:
            question = f"What are the figures under {listed(map(listed, self.teams))}?"
            raise Ambiguous(question, "figures", [(words, key) for key, words in FIGURES.items()])
        return "scores"

    @staticmethod
    def _rise_by_one(columns: Sequence[Sequence[int]]) -> bool:
        totals = map(sum, zip(*columns, strict=True))
        return all(later - earlier == 1 for earlier, later in pairwise(totals))

    def games_in(self, row: Row) -> Iterator[tuple[Side, ...]]:
        own = zip(self.teams, self._own(row), strict=True)
        # Where there are only two, both played.
        played = [each for each in own if not (self.teams[2:] and cells.is_blank(each[1]))]
        if self._are_marks:
            yield tuple(Side(names, won=cells.says_won(cell)) for names, cell in played)
        elif self._figures == "beside the winner":
            yield tuple(map(Side, self.teams))
        elif self._figures == "scores":
            yield tuple(Side(names, cells.score_in(cell)) for names, cell in played)
        else:
            if self._figures == "running":
                teams, wins = self.teams, self._wins_in(row)
            else:
                teams = [names for names, _ in played]
                wins = [cells.score_in(cell) or 0 for _, cell in played]
            if min(wins, default=0) < 0 or sum(wins) > _MOST_WINS_IN_A_ROW:
                raise Unreadable(f"That makes {listed(wins)} games won, which cannot be right")
            # Nobody knows their order, so they are dealt out in turn, which makes no false run.
            for turn in range(max(wins, default=0)):
                for winner in (side for side, won in enumerate(wins) if won > turn):
                    yield tuple(Side(names, won=at == winner) for at, names in enumerate(teams))

    def _wins_in(self, row: Row) -> list[int]:
        """How far a running tally has moved. A blank has not moved."""
        before, figures = self._so_far, [*map(cells.score_in, self._own(row))]
        start = before or [0] * len(figures)
        now = self._so_far = [
            was if n is None else n for was, n in zip(start, figures, strict=True)
        ]
        if before is None and sum(now) > _MOST_WINS_IN_A_DAY:
            first = "–".join(map(str, now))
            self._found.notes.append(
                f"The tally starts from {first}. Give that as an opening balance"
            )
            return []
        return [n - was for was, n in zip(start, now, strict=True)]


def _number(cell: str) -> int | None:
    with suppress(Unreadable):
        return cells.score_in(cell)
    return None


def _numbers(rows: Sequence[Row], at: int) -> list[int]:
    return [number for row in rows if (number := _number(row.cells[at])) is not None]


def _players_columns(layout: Layout, answers: Answers) -> list[int]:
    """A column that only counts, or is far below the others, may be headed by no name."""
    places = layout.places(Holds.OWN_SCORE)
    if answers.players is not None:
        named = set(map(folded, answers.players))
        every = layout.places(Holds.OWN_SCORE, Holds.OTHER)
        return [at for at in every if folded(name_in_head(layout.heads[at])) in named]
    columns = {at: _numbers(layout.rows, at) for at in places}
    usual = median(max(map(abs, column), default=0) for column in columns.values())

    def is_odd(column: Sequence[int]) -> bool:
        counts_up = all(later == earlier + 1 for earlier, later in pairwise(column))
        is_small = _OUT_OF_SCALE * max(map(abs, column), default=0) <= usual
        return len(column) >= _FEWEST_TO_TELL and (counts_up or is_small)

    odd = [at for at in places if is_odd(columns[at])]
    if odd and len(places) - len(odd) > 1:
        names = {at: name_in_head(layout.heads[at]) for at in places}
        others = tuple(name for at, name in names.items() if at not in odd)
        question = f"Did {listed(quoted(names[at]) for at in odd)} play too?"
        raise Ambiguous(question, "players", (("Yes", (*names.values(),)), ("No", others)))
    return places
