"""A short game of each kind, drawn as video and read by the real nets."""

from collections import Counter

from tests.faults.careless.table import Sitting
from tests.faults.filmed.games import filmed_table
from tests.faults.filmed.table import Auction, Cribbage, Euchre, TwentyFive

SHORT = (
    Sitting("25", TwentyFive, 3, ("target: 15",)),
    Sitting("auction", Auction, 3, ("target: 15",)),
    Sitting("euchre", Euchre, 4, ("benny: yes", "hands: 1")),
    Sitting("cribbage", Cribbage, 2, ("target: 61",)),
)


def test_the_scores_end_true_with_few_touches_and_nobody_is_doubted():
    tally = sum((filmed_table(s.game, 0, sittings=[s]).play() for s in SHORT), Counter())
    assert (tally["games"], tally["doubts of the innocent"]) == (4, 0)
    # So few cards cannot show one touch in 50. The long run does.
    assert tally["touches"] * 25 < tally["cards"]
