"""The long run, on every core: `python -m tests.faults.careless [GAMES]`."""

import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool

from tests.faults.careless.games import TABLES, careless_game, slips

if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    with Pool() as pool:
        for game in TABLES:
            tally = sum(pool.imap_unordered(partial(careless_game, game), range(games)), Counter())
            rates = (f"{tally[n] / slips(tally):.2f} {n}" for n in ("touches", "shown again"))
            print(f"{game}: for each slip, {' and '.join(rates)}")
            print("  ", dict(sorted(tally.items())), flush=True)
