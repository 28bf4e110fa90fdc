"""What each column of a table holds, by its heading and by what is under that."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import islice

from companion.exchange.export import FIRST_COLUMNS, PLAYER_COLUMNS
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
    PARTNER = auto()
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
    HAND = auto()
    STATUS = auto()
    OTHER = auto()


_POINTS = r"(?:scores?|points|pts)"
_WHICH = r"(?: ?(?:\d|one|two|three|four)| [a-d])"
_A_SIDE = rf"(?:(?:player|team|side|pair|name|p){_WHICH}|player|team|pair|name|home|away)"
_AFTER = rf"(?:{_WHICH}| names?| partner)?"
_AGAINST = r"(?:opponents?|opp|versus|vs?)"
_HEADS = {
    Holds.DATE: r"(?:(?:game|play) )?date(?: played| time| \w+ \w+ y+)?|when|played(?: on)?",
    Holds.GAME: r"(?:card |which |what )?game(?: name| type| played)?",
    Holds.WINNER: rf"winners?{_AFTER}|1st|won by|who won|winning (?!{_POINTS})\w+",
    Holds.LOSER: rf"losers?{_AFTER}|2nd|3rd|[4-9]th|who lost|losing (?!{_POINTS})\w+",
    Holds.WINNERS_SCORE: rf"(?:winners?|winning|win|w) ?{_POINTS}|{_POINTS} winners?",
    Holds.LOSERS_SCORE: rf"(?:losers?|losing|lose|l) ?{_POINTS}|{_POINTS} losers?",
    Holds.SIDE: rf"{_A_SIDE}(?: name)?",
    Holds.OPPONENT: _AGAINST,
    Holds.PARTNER: r"partner",
    Holds.PLAYERS: r"players|teams|who(?: played)?",
    Holds.SCORE: rf"(?:(?:final|{_A_SIDE}|{_AGAINST}) )?{_POINTS}{_WHICH}?|result|for|against",
    Holds.SPREAD: r"(?:winning )?margin|spread|diff(?:erence)?|by",
    Holds.WON: r"won|win|w l|win loss|won lost|outcome",
    Holds.NUMBER: r"(?:game |match |play )?(?:id|no|nr|num|number|#)|match",
    Holds.TARGET: r"target|play(?:ed)? to|game to",
    Holds.EVENT: r"event|(?:card )?night|week|wk",
    Holds.ROUND: r"round",
    Holds.TABLE: r"table",
    Holds.SEASON: r"season",
    Holds.HAND: r"(?:hand|deal)(?: no| number| #)?",
    Holds.STATUS: r"status",
    # These often hold numbers, and are nobody's name.
    Holds.OTHER: r".*\b(?:totals?|wins|won|losses|tally|running|cumulative|sum|average|avg|mean"
    r"|skunk(?:s|ed)?|lurch(?:ed)?|leads?|streak|hands?|deals?|dealer|crib|games|rounds|year|month"
    r"|day|time|duration|minutes|mins|stakes?|money|paid|notes?|comments?|rating|rank|place|row"
    r"|moons?|loners?|marches|euchres|bags|nils?|pegs|tricks|kitty|pot"
    r"|index|count|location|venue|where|unnamed|column ?\d*|%)(?!\w).*|",
}
_PATTERNS = {holds: re.compile(pattern) for holds, pattern in _HEADS.items()}
_AFTER_A_NAME = re.compile(rf"(?i)(?:'s)?[ _]\(?{_POINTS}\)?$")
SIDES = Holds.WINNER, Holds.LOSER, Holds.SIDE, Holds.OPPONENT
OF_A_RESULT = (
    *SIDES,
    Holds.PLAYERS,
    Holds.OWN_SCORE,
    Holds.SCORE,
    Holds.WINNERS_SCORE,
    Holds.LOSERS_SCORE,
)
_NAMES_A_GAME = {*SIDES, Holds.PLAYERS}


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

    @cached_property
    def is_our_games(self) -> bool:
        return tuple(map(str.lower, self.heads[: len(FIRST_COLUMNS)])) == FIRST_COLUMNS

    @cached_property
    def is_ours(self) -> bool:
        """Whether it is one of an export's two spreadsheets."""
        return (
            self.is_our_games or tuple(map(str.lower, filter(None, self.heads))) == PLAYER_COLUMNS
        )

    @property
    def has_games(self) -> bool:
        has_names = not _NAMES_A_GAME.isdisjoint(self.holds)
        return has_names or len(self.places(Holds.OWN_SCORE)) > 1

    @property
    def is_plain(self) -> bool:
        """Whether its headings say that it lists games. Bare numbers could be anything."""
        return bool(self.places(Holds.DATE, *_NAMES_A_GAME))


def layout_under(heads: Sequence[str], rows: Sequence[Row]) -> Layout:
    width = max(len(heads), *(len(row.cells) for row in rows), 0)

    def padded(texts: Sequence[str]) -> list[str]:
        return [*texts, *[""] * (width - len(texts))]

    heads, below = padded(heads), [Row(row.where, padded(row.cells)) for row in rows]
    layout = Layout(heads, [_by_its_head(head) or Holds.OTHER for head in heads], below)
    if layout.is_ours:
        return layout
    holds: list[Holds] = []
    for at, head in enumerate(heads):
        filled = (row.cells[at] for row in below if not cells.is_blank(row.cells[at]))
        held = _holds(
            head, [*islice(filled, _ROWS_SAMPLED)], may_be_dates=Holds.DATE not in layout.holds
        )
        if held is Holds.PARTNER:
            held = holds[-1] if holds[-1:] in ([Holds.WINNER], [Holds.LOSER]) else Holds.OTHER
        # Under a second heading of the same name is something else of theirs, such as their wins.
        holds.append(Holds.OTHER if held is Holds.OWN_SCORE and head in heads[:at] else held)
    if not _NAMES_A_GAME.difference([Holds.WINNER]).isdisjoint(holds):
        holds = [Holds.OTHER if held is Holds.OWN_SCORE else held for held in holds]
    return Layout(heads, holds, below)


def _holds(head: str, sample: Sequence[str], *, may_be_dates: bool) -> Holds:
    """A heading that could mean two things is settled by what is under it."""

    def is_mostly(*tests: Callable[[str], bool]) -> bool:
        return 2 * sum(any(test(cell) for test in tests) for cell in sample) > len(sample)

    held = _by_its_head(head)
    if may_be_dates and held in (None, Holds.OTHER, Holds.EVENT) and is_mostly(_is_only_a_date):
        return Holds.DATE
    if held is None:
        return Holds.OWN_SCORE if is_mostly(cells.is_a_number, cells.is_a_mark) else Holds.OTHER
    if held is Holds.GAME and (is_mostly(_counts_games) or (sample and _counts_games(sample[0]))):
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
