"""What a round can put on a tally card, and so which cards cannot be."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import product

from companion.base.errors import Refused
from companion.base.wording import listed, plural
from companion.evening.nights.night import CardNight
from companion.evening.nights.pile import Pile
from companion.evening.nights.tally_card import TallyCard
from companion.evening.nights.teams import Names
from companion.present.night_format import Played

Result = tuple[int, ...]  # It has each side's points.

MOST_POINTS = 64  # No side can end a round on more than this.
_SCORES: dict[object, tuple[set[Result], set[Result]]] = {}  # These are kept for each set of rules.


def for_a_win(night: CardNight) -> list[int]:
    """The game points that a winner can have. A loser has none."""
    skunks = {False, bool(night.kind.skunk_lines(night.rules))}
    return sorted({night.format.points(Played(1, (), (), 0, 0, True, each)) for each in skunks})


def wins_in(points: int, rounds: int, a_win: Sequence[int]) -> list[int]:
    """Each number of wins that can make these game points."""
    return [wins for wins in range(rounds + 1) if wins * a_win[0] <= points <= wins * a_win[-1]]


def sums_of(rounds: Iterable[Collection[int]]) -> list[int]:
    """Every total that takes one figure from each round, in order."""
    sums = 1  # Each bit stands for a total, which is quick for a whole hall's rounds.
    for figures in rounds:
        before, sums = sums, 0
        for figure in figures:
            sums |= before << figure
    return [total for total, bit in enumerate(reversed(f"{sums:b}")) if bit == "1"]


def in_points(night: CardNight, points: int) -> str:
    if night.format.is_a_drive:
        return plural(points, "win")
    return plural(points, "game point" if night.format.in_game_points else "point")


class Possible:
    """The results that a round of this night can have."""

    def __init__(self, night: CardNight) -> None:
        self._night = night
        self._fitting: dict[tuple[int | None, ...], list[Result]] = {}

    @cached_property
    def _scores(self) -> tuple[set[Result], set[Result]]:
        """Those of a whole round, and those of a table that stopped early."""
        rules, format = self._night.rules, self._night.format
        key = rules.kind.name, *sorted(rules.options.items())
        if key not in _SCORES:
            whole, short = set[Result](), set[Result]()
            for scores in product(range(MOST_POINTS + 1), repeat=2):
                try:
                    rules.kind.reported_winner(rules, scores)
                    whole.add(scores)
                except Refused:
                    if format.cut_short(rules, scores):
                        short.add(scores)
            _SCORES[key] = whole, short
        return _SCORES[key]

    def is_cut_short(self, result: Result) -> bool:
        return not self._night.format.in_game_points and result in self._scores[1]

    def _results(self, sides: int) -> Iterable[Result]:
        night = self._night
        if night.format.in_game_points:
            wins = product(range(sides), for_a_win(night))
            return (tuple(n if side == one else 0 for side in range(sides)) for one, n in wins)
        whole, short = self._scores
        # With no clock, so low a score is more likely a slip than a table that stopped early.
        return whole | short if night.minutes else whole

    def fitting(self, *known: int | None) -> list[Result]:
        """The results in which each side has these points. None stands for any."""
        if known not in self._fitting:
            results = list(self._results(len(known)))
            for side, points in enumerate(known):
                results = [each for each in results if points in (None, each[side])]
            self._fitting[known] = results
        return self._fitting[known]

    @cached_property
    def figures(self) -> list[int]:
        """What one card can have for one round."""
        if self._night.format.in_game_points:
            return [0, *for_a_win(self._night)]
        return sorted({own for results in self._scores for own, _ in results})

    def why_not(self, figure: int) -> str:
        figures, format = self.figures, self._night.format
        if figure in figures:
            return ""
        if format.is_a_drive:
            return "A round is 1 for a win, or else 0"
        if format.in_game_points:
            return f"A round earns {listed(figures, 'or')} game points, and never {figure}"
        if figure > figures[-1]:
            return f"A round makes {figures[-1]} points at most, and not {figure}"
        return f"No round makes {figure} points"


def why_impossible(pile: Pile, possible: Possible, holder: Names, card: TallyCard) -> str:
    """Why nobody could have this card, whatever the others say. It is empty if someone could."""
    night = pile.night
    rounds = [n for n in pile.rounds_of(card) if not pile.idle_in(holder, n)]
    if card.total is None:
        if blank := next((n for n in rounds if card.figure(n) is None), None):
            return f"Round {blank} has no figure"
        figures = [figure for n in rounds if isinstance(figure := card.figure(n), int)]
        if reason := next(filter(None, map(possible.why_not, figures)), ""):
            return reason
        played, points = len(figures), sum(figures)
        wins = [sum(map(bool, figures))]
    else:
        unseen = sum(pile.is_unseen(holder, n) for n in rounds)
        if card.sat_out + card.missed > unseen:
            return f"At most {plural(unseen, 'round')} can have been sat out or missed"
        played, points = len(rounds) - card.sat_out - card.missed, card.total
        sums = sums_of([possible.figures] * played)
        if points > sums[-1]:
            most = in_points(night, sums[-1])
            return f"{plural(played, 'round')} can make {most} at most, and not {points}"
        if points not in sums:
            return f"{plural(played, 'round')} cannot make {in_points(night, points)}"
        wins = wins_in(points, played, for_a_win(night)) if night.format.in_game_points else []
    if not night.format.in_game_points:
        wins = [*range(min(played, points) + 1)]
    if card.wins is not None and card.wins not in wins:
        can = listed(wins, "or") if len(wins) < 3 else f"{wins[0]} to {wins[-1]}"
        return f"With {in_points(night, points)}, the wins are {can}, and not {card.wins}"
    return _why_not_the_spread(night, card, played, wins if card.wins is None else [card.wins])


def _why_not_the_spread(night: CardNight, card: TallyCard, played: int, wins: list[int]) -> str:
    """A game is won by 1 at least, and by the whole board at most."""
    fewest, most, board = wins[0], wins[-1], night.rules.target
    low, high = fewest - (played - fewest) * board, most * board - (played - most)
    if card.spread is not None and not low <= card.spread <= high:
        return f"This card's spread is from {low} to {high}, and not {card.spread}"
    low, high = max(fewest, card.spread or 0), most * board
    if card.margins is not None and not low <= card.margins <= high:
        return f"This card's winning margins are from {low} to {high}, and not {card.margins}"
    return ""
