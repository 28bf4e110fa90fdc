"""Giving a table's final scores: which can be, and what is asked before an odd one is saved."""

from collections.abc import Callable, Sequence

from companion.base.errors import Refused
from companion.engine.state import Setup
from companion.evening.nights.progress import Sitting
from companion.evening.summary import score_line
from companion.present.night_format import Format
from companion.present.view import Effect, Key, Question

_MOST_POINTS = 64  # No side can end a game on more than this.
# To learn whether a score is possible, it is enough to try it against the other side's up to this.
_MOST_NEEDED_AGAINST = 24

Saving = Callable[[tuple[int, ...]], Effect]  # It gives the effect that saves these scores.


def why_impossible(setup: Setup, scores: Sequence[int]) -> str:
    try:
        setup.kind.reported_winner(setup, scores)
    except Refused as refusal:
        return refusal.reason
    return ""


def why_not(format: Format, setup: Setup, scores: Sequence[int]) -> str:
    """The same, but a table may have run out of time."""
    reason = why_impossible(setup, scores)
    return "" if reason and format.cut_short(setup, scores) else reason


def possible_scores(format: Format, setup: Setup) -> list[int]:
    against = range(_MOST_NEEDED_AGAINST + 1)
    every = range(_MOST_POINTS + 1)
    return [n for n in every if not all(why_not(format, setup, (n, other)) for other in against)]


def save_both_key(format: Format, setup: Setup, scores: tuple[int, ...], saving: Saving) -> Key:
    short = format.cut_short(setup, scores) if why_impossible(setup, scores) else None
    winner = setup.kind.reported_winner(short or setup, scores)
    who = "a draw at" if winner is None else f"{setup.seating.team(winner)} won"
    result, save = f"{max(scores)}–{min(scores)}", saving(scores)
    keys = (Key("No, change it", lambda: None), Key(f"Yes, save {result}", save, suggested=True))
    note = f"{result} is too few points for a whole round."
    effect = Question("Did this table stop early?", keys, note) if short else save
    return Key(f"Save: {who} {result}", effect, suggested=True)


def with_the_loser_on(setup: Setup, winner: int, losers: int) -> tuple[int, ...]:
    return tuple(setup.target if side == winner else losers for side in range(2))


def why_not_the_losers(setup: Setup, losers: int) -> str:
    if losers >= setup.target:
        return f"The loser's score must be less than {setup.target}"
    return why_impossible(setup, (setup.target, losers))


def saving_the_losers(setup: Setup, winner: int, typed: int, saving: Saving) -> Effect:
    """A loser who is not halfway round is far rarer than a spread of that size."""
    other = setup.target - typed
    as_score = saving(with_the_loser_on(setup, winner, typed))
    if typed >= other:
        return as_score
    keys = [Key(f"Finished on {typed}", as_score, f"a spread of {other}")]
    if typed:
        as_spread = saving(with_the_loser_on(setup, winner, other))
        keys.append(Key(f"Lost by {typed}", as_spread, f"on {other}", suggested=True))
    title = f"Did {setup.seating.team(1 - winner)} really finish on {typed}?"
    return Question(title, tuple(keys), "So low a score is very rare.")


def which_result(
    sitting: Sitting, sent: Sequence[tuple[int, ...]], keep: Effect, saving: Saving
) -> Question:
    """What the host is asked when a table that had a score has sent another."""
    stands = sitting.game.score_line if sitting.game else "no result"
    others = (Key("Use the new one", saving(s), score_line(sitting.setup, s)) for s in sent)
    title = f"Round {sitting.round}, table {sitting.table} has sent a different result"
    return Question(title, (Key("Keep the first", keep, stands), *others))
