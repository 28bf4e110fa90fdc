"""What the page says of a card night: the round, and where each player sits next."""

from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

from companion.base.money import Money
from companion.base.seating import folded
from companion.base.short_names import with_short_names
from companion.base.wording import dotted
from companion.engine.state import Setup
from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import (
    PlayerTerms,
    company_of,
    heading,
    main_figure,
    news_of,
    outcome_of,
    tie_breaks,
)

_PLACES = 3
_FEWEST_FIGURES = 2
_MOST_AT_A_SMALL_NIGHT = 9
_LONGEST_BRIEF_NAME = 14


class Seat(NamedTuple):
    round: int
    table: int | None  # Whoever sits out has none.
    company: str


def night_news(progress: Progress) -> tuple[str, str]:
    """A headline, and the line under it."""
    night = progress.night
    if night.ended:
        return outcome_of(progress), night.format.title
    return f"Round {night.round} of {len(night.rounds)}", news_of(progress)


def is_small(progress: Progress) -> bool:
    """Whether a TV has room to spare. Someone who has gone home still has a row in the ranking."""
    return max(len(progress.night.here), len(progress.ranking)) <= _MOST_AT_A_SMALL_NIGHT


def is_the_only_table(progress: Progress, setup: Setup) -> bool:
    """Whether this game is the whole of the round, so that the seating would only repeat it."""
    games = [sitting.setup.info.id for sitting in progress.sittings(progress.night.round)]
    return games == [setup.info.id]


def briefly(text: str, progress: Progress) -> str:
    return with_short_names(text, (*progress.night.here,), _LONGEST_BRIEF_NAME)


def podium(progress: Progress) -> list[tuple[Ranked, Money]]:
    """Everyone in the first three places, and anyone else who has won a prize."""
    entry, prizes = progress.night.entry, progress.prizes
    each = ((r, entry._replace(amount=prizes.get(r.player, 0))) for r in progress.ranking)
    return [(ranked, prize) for ranked, prize in each if ranked.rank <= _PLACES or prize.amount]


def place_in_full(progress: Progress, ranked: Ranked) -> str:
    """The figure that earned a place, whatever else decided it, and any lack of a prize."""
    figure, rivals = main_figure(progress), [each for each, _ in podium(progress)]
    main = f"{heading(progress.night.format, figure)}: {ranked.totals.in_words(figure)}"
    terms = PlayerTerms(progress.night, ranked.player).in_words
    return dotted(main, *tie_breaks(progress.night.format, ranked, rivals), terms)


def ranking_figures(progress: Progress) -> list[str]:
    """The ranking's columns. A later tie-break takes room from the names only once it decides."""
    figures = progress.night.format.ranked_by

    def ranks_told_apart(count: int) -> int:
        return len({attrgetter(*figures[:count])(ranked.totals) for ranked in progress.ranking})

    count = len(figures)
    while count > _FEWEST_FIGURES and ranks_told_apart(count - 1) == ranks_told_apart(count):
        count -= 1
    main = main_figure(progress)
    how = "rounds" if main == "average" else "sat_out"
    return [*([how] if how in progress.figures else []), main, *figures[1:count]]


def seats_to_come(progress: Progress) -> dict[str, list[Seat]]:
    """Each player's seat in this round, until their game is finished, and in the next round."""
    night = progress.night
    seats = defaultdict[str, list[Seat]](list, {name: [] for name in night.here})
    for round in range(night.round, min(night.round + 1, len(night.rounds)) + 1):
        for sitting in progress.waiting_for(round):
            for name in sitting.setup.seating.names:
                seats[name].append(Seat(round, sitting.table, company_of(name, sitting)))
        for name in progress.sitting_out(round):
            seats[name].append(Seat(round, None, company_of(name, None)))
    return {name: seats[name] for name in sorted(seats, key=folded)}
