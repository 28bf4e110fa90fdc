"""Whole games, drawn as video and scored by the camera: `python -m tests.faults.filmed --help`."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.faults.filmed.games import GAMES, a_stand_in, filmed_table, the_nets

CARDS_A_TOUCH = 50
FAULTS = "wrong scans", "doubts of the innocent"


def tally_of(options, game, seed):
    """A game that goes wrong tells its story, and the run goes on."""
    began = time.process_time()
    table = filmed_table(game, seed, a_stand_in if options.stand_in else the_nets)
    try:
        tally = table.play()
    except Exception as error:
        print(f"{game}, seed {seed}: {type(error).__name__}: {error}", flush=True)
        tally = table.tally + Counter(games=1, wrong=1)
    if faults := [f"{fault}: {tally[fault]}" for fault in FAULTS if tally[fault]]:
        print(f"{game}, seed {seed}: {', '.join(faults)}", flush=True)
    if options.stories:
        print(*table.story, sep="\n", flush=True)
    return tally + Counter(seconds=time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults.filmed")
    parser.add_argument("games", nargs="?", type=int, default=100, help="of each kind")
    parser.add_argument("kinds", nargs="*", help=f"any of {', '.join(GAMES)}")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--cores", type=int, help="all of them, unless this is given")
    parser.add_argument("--stand-in", action="store_true", help="read with no nets, and badly")
    parser.add_argument("--stories", action="store_true", help="tell every game, card by card")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(GAMES):
        parser.error(f"{unknown.pop()} is not one of {', '.join(GAMES)}")
    seeds, has_failed = range(options.first_seed, options.first_seed + options.games), False
    with ProcessPoolExecutor(options.cores) as pool:
        for game in options.kinds or GAMES:
            tally = sum(pool.map(partial(tally_of, options, game), seeds), Counter())
            cards, touches, seconds = tally["cards"], tally["touches"], tally.pop("seconds")
            print(
                f"{game}: {tally['games'] - tally['wrong']} of {tally['games']} games right, "
                f"{touches} touches in {cards} cards ({CARDS_A_TOUCH * touches / cards:.2f} in "
                f"{CARDS_A_TOUCH}), {1000 * seconds / cards:.0f} ms a card"
            )
            print("  ", dict(sorted(tally.items())), flush=True)
            has_failed |= bool(tally["wrong"] or tally["doubts of the innocent"])
            has_failed |= touches * CARDS_A_TOUCH >= cards
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
