"""Euchre in the standings. A euchre counts for both defenders; the rest for the maker."""

from companion.games.euchre.rules.deal import EuchreState
from companion.games.euchre.rules.reported import cut_short
from companion.present.night_format import Format, Teaming
from companion.present.review.records import most_in_a_game
from companion.present.review.tallies import Tallies, Tally, counted, from_scores


def tally_of(state: EuchreState, seat: int) -> Tally:
    side = state.seating.members(state.seating.side(seat))
    own = [mark.what for mark in state.marks if mark.seat == seat]
    return Tally(
        points=state.score_of(seat),
        makes=own.count("make"),
        euchred=own.count("euchred"),
        euchres=[mark.what for mark in state.marks if mark.seat in side].count("euchre"),
        marches=own.count("march"),
        loners=own.count("loner"),
    )


TALLIES = Tallies(
    tally_of,
    (
        from_scores("points", "Points"),
        counted("makes", "Made trumps"),
        counted("euchred", "Was euchred"),
        counted("euchres", "Euchred others"),
        counted("marches", "Marches"),
        counted("loners", "Went alone"),
    ),
    records=(
        most_in_a_game("marches", "Most marches", tally_of),
        most_in_a_game("euchres", "Most euchres", tally_of),
    ),
    scored_together=("euchre",),
)

CARD_NIGHT = Format(
    "Progressive Euchre",
    at_table=4,
    teamings=(Teaming(2, 2),),
    title_in_teams="Euchre in pairs",
    options={"hands": 8},
    points=lambda played: played.score,
    tallied_as="points",
    in_game_points=False,
    ranked_by=("points", "wins"),
    once_ranked_by=("average", "wins"),
    cut_short=cut_short,
)
