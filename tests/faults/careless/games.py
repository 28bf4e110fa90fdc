"""One seeded game at a careless table of each kind."""

from random import Random

from tests.faults.careless.cribbage import Cribbage
from tests.faults.careless.tricks import Euchre, TwentyFive
from tests.tables import NAMES

# Each game's table, and the numbers of players that take turns to sit at it.
TABLES = {
    "25": (TwentyFive, (3, 4, 5, 6)),
    "euchre": (Euchre, (4,)),
    "cribbage": (Cribbage, (2, 2, 3, 4)),
}


def careless_game(game, seed):
    """Play it, check that its score is the true one, and give a tally of slips and touches."""
    table, sizes = TABLES[game]
    header = (
        f"# seed {seed}\ngame: {game}\nplayers: {', '.join(NAMES[: sizes[seed % len(sizes)]])}\n"
    )
    return table(header, Random(seed)).play()


def slips(tally):
    """Repeats and sweeps are left out, because they seldom need a touch and would flatter it."""
    return tally["missed"] + tally["unseen goes"]
