"""How often sides won, against the chance they were given: `python -m tests.calibration [N]`."""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean
from typing import NamedTuple

from companion.games import reviewer_of
from tests import whole_games
from tests.tables import cribbage, euchre, twenty_five

TABLES = {
    "Twenty-Five, five players": (twenty_five(5), whole_games.tricks),
    "Twenty-Five, two teams to 45 with jinks": (
        twenty_five(4, teams=2, target=45, jink=True),
        whole_games.tricks,
    ),
    "Euchre": (euchre(), whole_games.euchre_hand),
    "Cribbage": (cribbage(), whole_games.cribbage_by_taps),
    "Cribbage, four players": (cribbage(4), whole_games.cribbage_by_taps),
    "Five-card Cribbage": (cribbage(five_card=True), whole_games.cribbage_by_taps),
}


class Found(NamedTuple):
    positions: int
    first_dealer: tuple[float, float]  # This is the chance given, and then the share of wins.
    gaps: list[tuple[float, int]]  # Each tenth has the gap between the two, and its positions.
    worst_sum: float

    @property
    def mean_gap(self):
        return fmean(*zip(*self.gaps, strict=True))


def calibrate(start, a_deal, games):
    chance, reviewer = Random(1), reviewer_of(start.setup.kind)
    tenths, dealer_won, worst_sum = defaultdict(list), 0, 0
    for _ in range(games):
        game = whole_games.played_out(start, a_deal, chance)
        dealer_won += game.state.winner == 0
        for moment in reviewer.review(game).moments[:-1]:
            worst_sum = max(worst_sum, abs(sum(moment.chances) - 1))
            given = moment.chances[0]
            tenths[min(9, int(10 * given))].append(given - (game.state.winner == 0))
    gaps = [(abs(fmean(errors)), len(errors)) for errors in tenths.values()]
    first_dealer = reviewer.chances(start.state)[0], dealer_won / games
    return Found(sum(map(len, tenths.values())), first_dealer, gaps, worst_sum)


if __name__ == "__main__":
    print("| Game | Positions | First dealer: given, won | Gap, mean | Gap, worst tenth |")
    print("|---|---|---|---|---|")
    for name, table in TABLES.items():
        found = calibrate(*table, int(sys.argv[1]) if sys.argv[1:] else 10_000)
        assert found.worst_sum < 1e-9
        given, won = found.first_dealer
        worst = max(gap for gap, positions in found.gaps if positions >= found.positions / 100)
        gaps = f"{100 * found.mean_gap:.1f} | {100 * worst:.1f}"
        print(f"| {name} | {found.positions:,} | {given:.1%}, {won:.1%} | {gaps} |", flush=True)
