"""Finding a table's header, and what each of its columns holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import islice, pairwise

from companion.exchange.spreadsheets import cells
from companion.exchange.spreadsheets.found import Row

ROWS_ABOVE_A_HEADER = 50
_ROWS_SAMPLED = 200


class Holds(Enum):
    DATE = auto()
    GAME = auto()
    WINNER = auto()
    LOSER = auto()
    SIDE = auto()  # One player or one team, who may have won or lost.
    OPPONENT = auto()
    PLAYERS = auto()
    WINNERS_SCORE = auto()
    LOSERS_SCORE = auto()
    SCORE = auto()
    SPREAD = auto()
    WON = auto()  # A mark that says whether the row's first side won.
    OWN_SCORE = auto()  # The heading is a player's name.
    NUMBER = auto()  # This tells one game from another.
    TARGET = auto()
    EVENT = auto()
    ROUND = auto()
    TABLE = auto()
    SEASON = auto()
    STATUS = auto()
    OTHER = auto()


_POINTS = r"(?:scores?|points|pts)"
_WHICH = r"(?: ?(?:\d|one|two|three|four)| [a-d])"
_A_SIDE = rf"(?:(?:player|team|side|pair|name|p){_WHICH}|player|team|pair|name|home|away)"
_AFTER = rf"(?:{_WHICH}| names?| partner)?"
_AGAINST = r"(?:opponents?|opp|versus|vs?)"
_HEADS = {
    Holds.DATE: r"(?:(?:game|play) )?date(?: played| time| \w+ \w+ y+)?|when|played(?: on)?",
    Holds.GAME: r"(?:card )?game(?: name| type| played)?",
    Holds.WINNER: rf"winners?{_AFTER}|won by|who won|winning (?!{_POINTS})\w+",
    Holds.LOSER: rf"losers?{_AFTER}|who lost|losing (?!{_POINTS})\w+",
    Holds.WINNERS_SCORE: rf"(?:winners?|winning|win|w) ?{_POINTS}|{_POINTS} winners?",
    Holds.LOSERS_SCORE: rf"(?:losers?|losing|lose|l) ?{_POINTS}|{_POINTS} losers?",
    Holds.SIDE: rf"{_A_SIDE}(?: name)?",
    Holds.OPPONENT: _AGAINST,
    Holds.PLAYERS: r"players|teams|who(?: played)?",
    Holds.SCORE: rf"(?:(?:final|{_A_SIDE}|{_AGAINST}) )?{_POINTS}{_WHICH}?|result|for|against",
    Holds.SPREAD: r"(?:winning )?margin|spread|diff(?:erence)?|by",
    Holds.WON: r"won|win|w l|win loss|won lost|outcome",
    Holds.NUMBER: r"(?:game |match |play )?(?:id|no|nr|num|number|#)|match",
    Holds.TARGET: r"target|play(?:ed)? to|game to",
    Holds.EVENT: r"event|(?:card )?night|week",
    Holds.ROUND: r"round",
    Holds.TABLE: r"table",
    Holds.SEASON: r"season",
    Holds.STATUS: r"status",
    # These often hold numbers, and are nobody's name.
    Holds.OTHER: r".*\b(?:totals?|wins|won|losses|tally|running|cumulative|sum|average|avg|mean"
    r"|skunk(?:s|ed)?|lurch(?:ed)?|leads?|streak|hands?|deals?|dealer|crib|games|rounds|year|month"
    r"|day|time|duration|minutes|mins|stakes?|money|paid|notes?|comments?|rating|rank|place|row"
    r"|index|count|location|venue|where|unnamed|column ?\d*|%)(?!\w).*|",
}
_PATTERNS = {holds: re.compile(pattern) for holds, pattern in _HEADS.items()}
_AFTER_A_NAME = re.compile(rf"(?i)(?:'s)?[ _]\(?{_POINTS}\)?$")
_NAMES_A_GAME = {Holds.WINNER, Holds.LOSER, Holds.SIDE, Holds.OPPONENT, Holds.PLAYERS}


def _by_its_head(head: str) -> Holds | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", head).lower()
    words = " ".join(re.sub(r"'s\b|\(s\)|[^\w#%]|_", " ", spaced).split())
    if head and not words:
        return None
    return next((holds for holds, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)


def is_a_head(cell: str) -> bool:
    return _by_its_head(cell) not in (None, Holds.OTHER)


def name_in_head(head: str) -> str:
    return _AFTER_A_NAME.sub("", head)


@dataclass(frozen=True)
class Layout:
    heads: Sequence[str]
    holds: Sequence[Holds]
    rows: Sequence[Row]  # These are below the header, and each is as wide as it.

    @cached_property
    def _places(self) -> dict[Holds, list[int]]:
        return {one: [at for at, held in enumerate(self.holds) if held is one] for one in Holds}

    def places(self, *holds: Holds) -> list[int]:
        return sorted(at for one in holds for at in self._places[one])

    def cell(self, row: Row, holds: Holds) -> str:
        places = self._places[holds]
        return row.cells[places[0]] if places else ""

    @property
    def has_games(self) -> bool:
        has_names = not _NAMES_A_GAME.isdisjoint(self.holds)
        return has_names or len(self.places(Holds.OWN_SCORE)) > 1

    @property
    def is_plain(self) -> bool:
        """Whether its headings say that it lists games. Bare numbers could be anything."""
        return bool(self.places(Holds.DATE, *_NAMES_A_GAME))


def layout_of(rows: Sequence[Row]) -> Layout | None:
    """The header is the first row that heads some games. Whatever is above it is a title."""
    found = []
    for at, (row, below) in enumerate(pairwise(rows[:ROWS_ABOVE_A_HEADER])):
        heads = [cell for cell in row.cells if cell]
        has_figures = any(cells.is_a_number(h) or cells.is_like_a_date(h) for h in heads)
        is_a_title = sum(map(is_a_head, below.cells)) > sum(map(is_a_head, heads))
        if heads[1:] and not (has_figures or is_a_title):
            layout = _under(row.cells, rows[at + 1 :])
            if layout.has_games and layout.is_plain:
                return layout
            found += [layout] if layout.has_games else []
    return found[-1] if found else None


def _under(heads: Sequence[str], rows: Sequence[Row]) -> Layout:
    width = max(len(heads), *(len(row.cells) for row in rows))

    def padded(texts: Sequence[str]) -> list[str]:
        return [*texts, *[""] * (width - len(texts))]

    # A long table may repeat its header at the top of each page.
    below = [Row(row.where, padded(row.cells)) for row in rows]
    below = [row for row in below if row.cells != padded(heads)]
    holds = []
    for at, head in enumerate(padded(heads)):
        filled = (row.cells[at] for row in below if not cells.is_blank(row.cells[at]))
        holds.append(_holds(head, [*islice(filled, _ROWS_SAMPLED)]))
    if not _NAMES_A_GAME.difference([Holds.WINNER]).isdisjoint(holds):
        holds = [Holds.OTHER if held is Holds.OWN_SCORE else held for held in holds]
    return Layout(padded(heads), holds, below)


def _holds(head: str, sample: Sequence[str]) -> Holds:
    """A heading that could mean two things is settled by what is under it."""

    def is_mostly(*tests: Callable[[str], bool]) -> bool:
        return 2 * sum(any(test(cell) for test in tests) for cell in sample) > len(sample)

    held = _by_its_head(head)
    if held in (None, Holds.OTHER, Holds.EVENT) and is_mostly(_is_only_a_date):
        return Holds.DATE
    if held is None:
        return Holds.OWN_SCORE if is_mostly(cells.is_a_number, cells.is_a_mark) else Holds.OTHER
    if held is Holds.GAME and is_mostly(_counts_games):
        return Holds.NUMBER
    if held is Holds.WINNER and head.lower() == "won by" and is_mostly(cells.is_a_number):
        return Holds.SPREAD
    if held in (Holds.WINNER, Holds.SCORE) and is_mostly(_is_a_word_for_the_result):
        return Holds.WON
    if held is Holds.WON and sample and not is_mostly(cells.is_a_mark):
        return Holds.WINNER
    if held is Holds.SCORE and head.lower() == "against" and not is_mostly(cells.is_a_number):
        return Holds.OPPONENT
    return held


def _is_only_a_date(cell: str) -> bool:
    return cells.is_like_a_date(cell) and not re.search(r"[^\W\d]{10}|^\D{16}", cell)


def _counts_games(cell: str) -> bool:
    """A few numbers are also the names of games."""
    return bool(re.fullmatch(r"(?i)(?:game |#)\d+|(?!(?:25|110|120)$)\d+", cell))


def _is_a_word_for_the_result(cell: str) -> bool:
    return cells.is_a_mark(cell) and not cells.is_a_number(cell)
