"""Cribbage in the standings. Partners peg together, and each counts their own hand."""

from companion.games.cribbage.rules.count import GREAT_COUNT
from companion.games.cribbage.rules.deal import CribbageState
from companion.games.cribbage.rules.options import FIVE_CARD
from companion.present.night_format import Format, Teaming
from companion.present.review.records import Feat, Feats, Record, most_worth
from companion.present.review.tallies import (
    Column,
    Tallies,
    Tally,
    counted,
    from_scores,
    mean,
    summed,
)

WIN, SKUNK_WIN = 2, 3
_HAND_OF = "hand of "


def _game_points(*, won: bool, is_a_skunk: bool) -> int:
    if not won:
        return 0
    return SKUNK_WIN if is_a_skunk else WIN


def tally_of(state: CribbageState, seat: int) -> Tally:
    side, skunked = state.seating.side(seat), state.skunks
    won = side == state.winner
    others = max(score for other, score in enumerate(state.scores) if other != side)
    found = Tally(
        points=_game_points(won=won, is_a_skunk=bool(skunked)),
        skunks=int(won and bool(skunked)),
        skunked=int(side in skunked),
        spread=state.scores[side] - others,
    )
    found["lost_to_muggins"] = sum(
        mark.worth for mark in state.marks if (mark.seat, mark.what) == (seat, "missed")
    )
    # A reported game has no deals to average, and five-card's are worth too little to compare.
    if not (state.reported or state.setup[FIVE_CARD]):
        found.update(_for_the_averages(state, seat))
    return found


def _for_the_averages(state: CribbageState, seat: int) -> Tally:
    side, found = state.seating.side(seat), Tally(deals=state.deal_number)
    for mark in state.marks:
        if mark.what == "pegging" and state.seating.side(mark.seat) == side:
            found["pegged"] += mark.worth
        elif mark.seat == seat and mark.what in ("hand", "crib"):
            found[f"{mark.what}s"] += 1
            found[f"{mark.what} points"] += mark.worth
            if mark.what == "hand":
                found[f"{_HAND_OF}{mark.worth}"] += 1
    return found


def _best_hand(tally: Tally) -> int | None:
    hands = (name for name, times in tally.items() if times and name.startswith(_HAND_OF))
    return max((int(name.removeprefix(_HAND_OF)) for name in hands), default=None)


def _hand(state: CribbageState, seat: int) -> int:
    return 0 if state.setup[FIVE_CARD] else most_worth(state, seat, "hand")


def _five_card_hand(state: CribbageState, seat: int) -> int:
    return most_worth(state, seat, "hand") if state.setup[FIVE_CARD] else 0


def great_counts(state: CribbageState) -> list[Feat]:
    counts = (mark for mark in state.marks if mark.what in ("hand", "crib"))
    return [Feat(mark.seat, mark.what, mark.worth) for mark in counts if mark.worth >= GREAT_COUNT]


TALLIES = Tallies(
    tally_of,
    (
        summed("points", "Points"),
        from_scores("spread", "Spread"),
        from_scores("skunks", "Skunks"),
        mean("mean_pegging", "Average pegging", "pegged", "deals"),
        mean("mean_hand", "Average hand", "hand points", "hands"),
        mean("mean_crib", "Average crib", "crib points", "cribs"),
        Column("best_hand", "Best hand", _best_hand),
        counted("lost_to_muggins", "Lost to muggins"),
    ),
    ranked_by=("points", "wins", "spread"),
    records=(
        Record("hand", "Best hand", _hand),
        Record("five-card hand", "Best five-card hand", _five_card_hand, rare=True),
        Record("crib", "Best crib", lambda state, seat: most_worth(state, seat, "crib")),
    ),
    feats=Feats(great_counts, ("hand", "crib"), GREAT_COUNT),
)

CARD_NIGHT = Format(
    "Cribbage club",
    at_table=2,
    teamings=(Teaming(2, 2),),
    title_in_teams="Cribbage doubles",
    usual_rounds=9,
    points=lambda played: _game_points(won=played.won, is_a_skunk=played.is_a_skunk),
    tallied_as="points",
    least_in_a_season=12,  # This is the American Cribbage Congress's Grass Roots rule.
    ranked_by=("points", "wins", "spread", "margins", "head_to_head"),
    once_ranked_by=("points", "wins", "spread", "margins"),
)
