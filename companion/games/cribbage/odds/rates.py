"""What sensible players score in one deal, as `tables/make.py` found it."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from companion.engine.state import Setup
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES, FORMS, Form, form_for

FOLDER = Path(__file__).with_name("tables")
HEELS, HEELS_RATE = 2, 1 / 13

Pegged = tuple[int, int]  # This is what the dealer's side and the other have pegged in the play.


class Variant(NamedTuple):
    """All the rules that change what a deal is worth."""

    form: Form
    flushes: bool

    @staticmethod
    def of(setup: Setup) -> "Variant":
        return Variant(form_for(len(setup.seating), five_card=setup[FIVE_CARD]), setup[FLUSHES])

    @property
    def name(self) -> str:
        return self.form.name if self.flushes else f"{self.form.name}-no-flushes"

    @property
    def has_two_sides(self) -> bool:
        return self.form.players % 2 == 0

    @property
    def file(self) -> Path:
        return FOLDER / f"deals-{self.name}.json"


VARIANTS = tuple(Variant(form, flushes) for form in FORMS for flushes in (True, False))


class Rates(NamedTuple):
    """Players are in the order of counting, which starts on the dealer's left."""

    pegging: list[float]  # This is each player's average.
    # For each hand and then the crib, this has the chance of every count from 0 up.
    counts: list[list[float]]
    # With two sides, this has the chance of each score that can come next in the play. A score that
    # is followed by itself is the end of the play.
    play: dict[Pegged, dict[Pegged, float]]


class Observed(NamedTuple):
    """The same as numbers of deals, which is how they are stored."""

    deals: int
    pegging: list[int]
    counts: list[list[int]]
    play: dict[str, dict[str, int]]  # A score is written as the dealer's and the other's: "3-1".

    def rates(self) -> Rates:
        return Rates(
            [points / self.deals for points in self.pegging],
            [[times / self.deals for times in count] for count in self.counts],
            {
                _pegged(now): {
                    _pegged(after): times / sum(afters.values()) for after, times in afters.items()
                }
                for now, afters in self.play.items()
            },
        )


@cache
def shipped_rates(variant: Variant) -> Rates:
    return Observed(**json.loads(variant.file.read_bytes())).rates()


def _pegged(written: str) -> Pegged:
    dealer, other = written.split("-")
    return int(dealer), int(other)
