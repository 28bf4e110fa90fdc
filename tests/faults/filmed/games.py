"""One seeded game of each kind under the camera. A game's seeds take turns at its sittings."""

from functools import cache
from random import Random

import cv2

from tests.faults.careless.table import Sitting
from tests.faults.filmed.stand_in import StandIn
from tests.faults.filmed.table import Auction, Cribbage, Euchre, TwentyFive

SITTINGS = (
    *(Sitting("25", TwentyFive, players) for players in (3, 4, 5, 6)),
    Sitting("auction", Auction, 2, ("target: 60",)),
    Sitting("auction", Auction, 3, ("target: 60", "joker: yes")),
    Sitting("auction", Auction, 4, ("target: 60", "teams: 2")),
    Sitting("auction", Auction, 6, ("target: 45", "teams: 3")),
    Sitting("euchre", Euchre, 4),
    Sitting("euchre", Euchre, 4, ("benny: yes", "canadian-loner: yes", "target: 5")),
    Sitting("euchre", Euchre, 4, ("no-trump: yes", "deck: 32", "hands: 4")),
    Sitting("euchre", Euchre, 3, ("benny: yes", "deck: 28", "target: 5")),
    Sitting("cribbage", Cribbage, 2),
    Sitting("cribbage", Cribbage, 3, ("target: 61",)),
    Sitting("cribbage", Cribbage, 2, ("five-card: yes",)),
    Sitting("cribbage", Cribbage, 4, ("target: 61",)),
)
GAMES = tuple(dict.fromkeys(sitting.game for sitting in SITTINGS))


@cache
def real_reader():
    from hw.camera.reading.reader import CardReader

    return CardReader()


def the_nets(film):
    return real_reader()


def a_stand_in(film):
    return StandIn(film, missed=0.01, unsure=0.01)


def filmed_table(game, seed, new_reader=the_nets, sittings=SITTINGS):
    cv2.setNumThreads(1)
    its_own = [sitting for sitting in sittings if sitting.game == game]
    sitting = its_own[seed % len(its_own)]
    return sitting.table(f"# seed {seed}\n{sitting.header}", Random(f"{game} {seed}"), new_reader)
