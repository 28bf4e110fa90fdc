"""Taking the results of a round: which table is on the pad, and what Undo would take back."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.base.wording import listed
from companion.evening.nights.night import Movement
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.results import which_result
from companion.present.view import Effect, Key, Question
from companion.table.host import Host
from ui.screens.common import routes
from ui.screens.night.result import Pad, pad_for
from ui.shell.screen import Navigator


class _Done(NamedTuple):
    words: str
    undo: tuple[Callable[[], object], ...]  # These are done in turn.
    after: Sitting | None = None


class ResultsDesk:
    def __init__(self, nav: Navigator, host: Host, name: str, round: int) -> None:
        self._nav, self._host, self._name, self.round = nav, host, name, round
        self._pad: Pad | None = None
        self._last_table = 0
        self._done: list[_Done] = []

    @property
    def _progress(self) -> Progress:
        return self._host.progress(self._name)

    @property
    def pad(self) -> Pad | None:
        """The table that was tapped, or else the next that is out.

        With phones it is only one that was tapped, or it could change under the host's finger.
        """
        progress = self._progress
        if self._pad:
            now = progress.sitting(self.round, self._pad.sitting.table)
            if not now or now.setup.seating.names != self._pad.sitting.setup.seating.names:
                self._pad = None
        if not (self._pad or self._host.has_phones(self._name)):
            out = [each for each in progress.waiting_for(self.round) if not each.is_live]
            later = [each for each in out if each.table > self._last_table]
            if out:
                self._choose((later or out)[0])
        return self._pad

    def _choose(self, sitting: Sitting) -> None:
        self._pad = self._pad_for(sitting)

    def _pad_for(self, sitting: Sitting) -> Pad:
        sitting = self._host.fresh(sitting)
        saving = partial(self._saving, sitting)
        return pad_for(self._progress, sitting, saving, self._nav.perform)

    def tapped(self, sitting: Sitting) -> Effect:
        """Once every table is in, a second tap on one puts the pad away."""
        if sitting.scored and _was_scored_by_hand(sitting):
            return self.choices(sitting)
        return partial(self._turn_to, sitting)

    def _turn_to(self, sitting: Sitting) -> None:
        is_open = self._pad and self._pad.sitting.table == sitting.table
        self.leave_the_pad()
        if not is_open or self._progress.waiting_for(self.round):
            self._choose(sitting)

    def leave_the_pad(self) -> None:
        """Half a correction is not saved, and the host must not think that it was."""
        pad, self._pad = self._pad, None
        if pad and pad.is_half_entered and pad.sitting.result:
            self._nav.say(f"Table {pad.sitting.table} is still {_in_brief(pad.sitting)}")

    def choices(self, sitting: Sitting) -> Question:
        title, game = f"Round {sitting.round}, table {sitting.table}", sitting.scored
        if not game:
            here = Key("Score it here", partial(self.score_here, sitting), "hand by hand")
            return Question(title, (here,), sitting.so_far)
        keys = []
        if sitting.is_live:
            keys.append(Key("Go on scoring", partial(self.score_here, sitting), suggested=True))
        if _was_scored_by_hand(sitting):
            label = "Enter result" if sitting.is_live else "Correct it"
            keys.append(Key(label, partial(self._choose, sitting), "in place of its log"))
        keys.append(Key("See the game", routes.PastGame(game), "and its log"))
        keys.append(Key("Withdraw it", self._withdrawing(sitting), rare=True))
        return Question(title, tuple(keys), sitting.so_far)

    def score_here(self, sitting: Sitting) -> None:
        self._host.score_here(sitting)
        self._nav.to_game()

    def _withdrawing(self, sitting: Sitting) -> Question:
        def withdraw() -> None:
            self._host.withdraw(sitting)
            self._done.clear()
            self._pad = None

        keys = Key("Keep it", lambda: None), Key("Withdraw", withdraw)
        note = "Its game is deleted, and the table has no result until it gives another."
        return Question(f"Withdraw the score of table {sitting.table}?", keys, note)

    def _saving(self, seen: Sitting, scores: tuple[int, ...]) -> Effect:
        return partial(self._report, seen, scores)

    def _report(self, seen: Sitting, scores: tuple[int, ...]) -> None:
        """A phone may have given the table a score since it was put on the pad."""
        before = self._host.fresh(seen)
        if before.scored and before.game != seen.game and before.result != scores:
            keys = (
                Key("Keep the phone's", partial(setattr, self, "_pad", None), before.so_far),
                Key("Use mine", self._saving(before, scores), before.in_words(scores)),
            )
            self._nav.ask(Question(f"A phone has just scored at table {seen.table}", keys))
            return
        if before.result != scores:
            self._host.report(before, scores)
            after = self._host.fresh(before)
            undo = partial(self._take_back, before, after)
            earlier = self._done.pop().undo if self._is_the_second_half(seen) else ()
            words = f"table {after.table}: {_in_brief(after)}"
            self._done.append(_Done(words, (undo, *earlier), after))
            self._ask_who_moved_up(before, after)
        self._last_table = seen.table
        self._pad = self._pad and self._pad.after_saving(partial(self._pad_for, seen))

    def _is_the_second_half(self, seen: Sitting) -> bool:
        """One Undo takes back both sides of a correction, or it would leave a score never given."""
        last = self._done[-1].after if self._done else None
        return bool(self._pad and self._pad.is_correcting and last and last.game == seen.game)

    def _swap_in_the_next_round(self, one: str, other: str) -> None:
        """It follows from the correction, so one Undo takes back both."""
        swap = partial(self._host.swap, self._name, self.round + 1, one, other)
        swap()
        last = self._done.pop()
        self._done.append(last._replace(undo=(swap, *last.undo)))

    def _ask_who_moved_up(self, before: Sitting, after: Sitting) -> None:
        """The next round has begun, so it still has the wrong winners at the next table."""
        progress, night, round = self._progress, self._progress.night, self.round + 1
        was, now = (each.game.winner if each.game else None for each in (before, after))
        is_too_late = night.movement is Movement.UP and progress.has_begun(round)
        if not is_too_late or was is None or now is None or was == now:
            return
        title = f"Did {after.sides[now]} move up for round {round}?"
        note = f"Its seats have {after.sides[was]} at the next table, as they had the win."
        keys = [Key("No, leave it", lambda: None)]
        if night.sides_at_a_table < 4:  # Partners who split could have either seat.
            names = (after.setup.seating[side] for side in (was, now))
            swap = partial(self._swap_in_the_next_round, *names)
            keys.append(
                Key("Yes, swap them", swap, "any score stays with the seat", suggested=True)
            )
        else:
            note += " If they did, use Swap seats in that round."
        self._nav.ask(Question(title, tuple(keys), note))

    def _take_back(self, before: Sitting, after: Sitting) -> None:
        self._host.take_back(before, after)
        self._pad = None
        if not before.scored:
            self._choose(before)

    def swap(self, one: str, other: str) -> None:
        progress, swap = self._progress, partial(self._host.swap, self._name, self.round)
        both = [progress.night.called(progress.side_in(self.round, name)) for name in (one, other)]
        tables = (progress.sitting_of(self.round, name) for name in (one, other))
        have_scores = any(each and each.scored for each in tables)
        swap(one, other)
        self._done.append(_Done("the swap", (partial(swap, one, other),)))
        self._nav.tell(f"{listed(both)} have changed seats{', and scores' if have_scores else ''}")

    def undo_key(self) -> Key | None:
        def undo() -> None:
            for step in self._done.pop().undo:
                step()

        if (pad := self.pad) and pad.is_half_entered:
            again = partial(self._choose, pad.sitting)
            return Key("Undo", again, f"begin table {pad.sitting.table} again")
        return Key("Undo", undo, self._done[-1].words) if self._done else None

    def query_key(self) -> Key | None:
        """A key for the first table that has sent a second result, if any has."""
        host = self._host
        if not (sitting := next(iter(host.queries.queried(self._progress)), None)):
            return None
        sent = host.queries.of(sitting)

        def use(scores: tuple[int, ...]) -> Effect:
            return lambda: host.report(host.unchanged(sitting), scores, sent)

        def keep() -> None:
            host.queries.drop(host.unchanged(sitting), sent)

        which = which_result(sitting, sent, keep, use)
        return Key(f"Check table {sitting.table}", which, "two results", suggested=True)


def _was_scored_by_hand(sitting: Sitting) -> bool:
    """A finished game with only one entry is a result that was typed."""
    return sitting.is_live or bool(sitting.game and sitting.game.entries > 1)


def _in_brief(sitting: Sitting) -> str:
    if sitting.is_of_a_drive:
        return sitting.sides[sitting.result.index(1)]
    return "–".join(map(str, sitting.result))
