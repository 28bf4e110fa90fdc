"""What the page says of a card night: the round, the ranking and the podium."""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from companion.base.money import Money
from companion.base.short_names import with_short_names
from companion.base.wording import dotted
from companion.engine.state import Setup
from companion.evening.nights.kitty import SidePrize
from companion.evening.nights.prizes import Account, account
from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import (
    heading,
    jackpot_in_words,
    main_figure,
    news_of,
    outcome_of,
    tie_breaks,
)

_PLACES = 3
_FEWEST_FIGURES = 2
_MOST_AT_A_SMALL_NIGHT = 9
_MOST_FOUND_BY_TABLE = 32
_LONGEST_BRIEF_NAME = 14


def night_news(progress: Progress) -> tuple[str, str]:
    """A headline, and the line under it."""
    night = progress.night
    if night.ended:
        return outcome_of(progress), night.format.title
    news = dotted(news_of(progress), jackpot_in_words(night))
    return f"Round {night.round} of {len(night.rounds)}", news


def is_small(progress: Progress) -> bool:
    """Whether a TV has room to spare. Someone who has gone home still has a row in the ranking."""
    return max(len(progress.night.here), len(progress.ranking)) <= _MOST_AT_A_SMALL_NIGHT


def is_a_hall(progress: Progress) -> bool:
    """Whether there are too many playing for anyone to find a name by reading every table."""
    return not progress.night.ended and len(progress.night.here) > _MOST_FOUND_BY_TABLE


def is_the_only_table(progress: Progress, setup: Setup) -> bool:
    """Whether this game is the whole of the round, so that the seating would only repeat it."""
    games = [sitting.setup.info.id for sitting in progress.sittings(progress.night.round)]
    return games == [setup.info.id]


def briefly(text: str, progress: Progress) -> str:
    return with_short_names(text, (*progress.night.here,), _LONGEST_BRIEF_NAME)


class Place(NamedTuple):
    rank: int | None  # A side prize has none.
    who: str
    why: str
    prize: Money


def podium(progress: Progress) -> list[Place]:
    """The first three places, any other that has a prize, and then the side prizes."""
    whole = account(progress.night, progress.ranking)
    places = (prize.winners.items() for prize in whole.prizes if not prize.side_prize)
    won = dict(chain(*places))
    placed = [each for each in progress.placed if each.rank <= _PLACES or each.player in won]
    shown = [
        Place(r.rank, r.player, _why(progress, r, placed), whole.money(won.get(r.player, 0)))
        for r in placed
    ]
    return [*shown, *_side_prizes(whole)]


def _why(progress: Progress, ranked: Ranked, rivals: Sequence[Ranked]) -> str:
    """The figure that earned a place, and whatever else decided it."""
    figure, format = main_figure(progress), progress.night.format
    main = f"{heading(format, figure)}: {ranked.in_words(figure)}"
    level = (each for each in rivals if each.level == ranked.level)
    has_won = any(each.rank > ranked.rank for each in level)
    return dotted(main, *tie_breaks(format, ranked, rivals), "won a play-off" if has_won else "")


def _side_prizes(whole: Account) -> Iterator[Place]:
    for prize in whole.prizes:
        for who, amount in prize.winners.items() if prize.side_prize else ():
            yield Place(None, who, prize.title, whole.money(amount))
    if whole.undecided:
        yield Place(
            None, SidePrize.MOST_LONERS.label, "To be decided", whole.money(whole.undecided)
        )
    if whole.carried_over:
        yield Place(None, SidePrize.JACKPOT.label, "Carried over", whole.money(whole.carried_over))
    if whole.house:
        yield Place(None, "The house", "Raised tonight", whole.money(whole.house))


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
