"""Giving a table's final scores: which can be, and what is asked before an odd one is saved."""

from collections.abc import Callable, Sequence

from companion.base.errors import Refused
from companion.engine.state import Setup
from companion.evening.nights.card_figures import MOST_POINTS
from companion.evening.nights.progress import Sitting
from companion.present.night_format import Format
from companion.present.view import Effect, Key, Question

# To learn whether a score is possible, it is enough to try it against the other side's up to this.
_MOST_NEEDED_AGAINST = 24
MOST_DIGITS = 4  # This is one more than any score has, so a key too many never goes unseen.

Saving = Callable[[tuple[int, ...]], Effect]  # It gives the effect that saves these scores.


def why_impossible(setup: Setup, scores: Sequence[int]) -> str:
    try:
        setup.kind.reported_winner(setup, scores)
    except Refused as refusal:
        return refusal.reason
    return ""


class BothScores:
    """Each side's score, as they are chosen. A table may have run out of time on them."""

    def __init__(self, format: Format, setup: Setup) -> None:
        self._format, self._setup = format, setup
        self.chosen: dict[int, int] = {}
        against = range(_MOST_NEEDED_AGAINST + 1)
        self.possible = [
            score
            for score in range(MOST_POINTS + 1)
            if not all(self._why_not({0: score, 1: other}) for other in against)
        ]

    def _why_not(self, scores: dict[int, int]) -> str:
        if len(scores) < 2:
            return ""
        both = scores[0], scores[1]
        reason = why_impossible(self._setup, both)
        return "" if reason and self._format.cut_short(self._setup, both) else reason

    def clash(self, side: int, score: int) -> str:
        """Only the second score is held to the first, so either can always be changed."""
        first = next(iter(self.chosen), side)
        return "" if first == side else self._why_not(self.chosen | {side: score})

    def choose(self, side: int, score: int) -> None:
        if reason := self.clash(side, score):
            raise Refused(reason)
        chosen = self.chosen | {side: score}
        self.chosen = {side: score} if self._why_not(chosen) else chosen

    def save_key(self, sides: Sequence[str], saving: Saving) -> Key:
        if len(self.chosen) < 2:
            return Key("Save", None, why_not="Tap both sides' points first")
        setup, scores = self._setup, (self.chosen[0], self.chosen[1])
        short = self._format.cut_short(setup, scores) if why_impossible(setup, scores) else None
        winner = setup.kind.reported_winner(short or setup, scores)
        who = "a draw at" if winner is None else f"{sides[winner]} won"
        result, save = f"{max(scores)}–{min(scores)}", saving(scores)
        keys = Key("No, change it", lambda: None), Key(f"Yes, save {result}", save, suggested=True)
        note = f"{result} is too few points for a whole round."
        effect = Question("Did this table stop early?", keys, note) if short else save
        return Key(f"Save: {who} {result}", effect, suggested=True)


def with_the_loser_on(setup: Setup, winner: int, losers: int) -> tuple[int, ...]:
    return tuple(setup.target if side == winner else losers for side in range(2))


def why_not_the_losers(setup: Setup, losers: int) -> str:
    if losers >= setup.target:
        return f"The loser's score must be less than {setup.target}"
    return why_impossible(setup, (setup.target, losers))


def saving_the_losers(
    setup: Setup, sides: Sequence[str], winner: int, typed: int, saving: Saving
) -> Effect:
    """A loser who is not halfway round is far rarer than a spread of that size."""
    other = setup.target - typed
    as_score = saving(with_the_loser_on(setup, winner, typed))
    if typed >= other:
        return as_score
    keys = [Key(f"Finished on {typed}", as_score, f"a spread of {other}")]
    if typed:
        as_spread = saving(with_the_loser_on(setup, winner, other))
        keys.append(Key(f"Lost by {typed}", as_spread, f"on {other}", suggested=True))
    title = f"Did {sides[1 - winner]} really finish on {typed}?"
    return Question(title, tuple(keys), "So low a score is very rare.")


def which_result(
    sitting: Sitting, sent: Sequence[tuple[int, ...]], keep: Effect, saving: Saving
) -> Question:
    """What the host is asked when a table that had a score has sent another."""
    stands = sitting.so_far if sitting.game else "no result"
    others = (Key("Use the new one", saving(s), sitting.in_words(s)) for s in sent)
    title = f"Round {sitting.round}, table {sitting.table} has sent a different result"
    first = Key("Keep the first", keep, stands)
    if not sitting.is_finished:
        first = Key("Leave it unfinished", keep, f"So far: {stands}")
    return Question(title, (first, *others))
