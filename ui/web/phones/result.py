"""Giving a table's result on a phone."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.base.errors import Refused
from companion.evening.nights import results
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.results import Saving
from companion.inbox.messages import Place, Report
from companion.present.view import Effect, Key, Keypad, figure_keys
from ui.web.phones.pages import sending, setting

_SCORES_ACROSS = 7


class WhoWon:
    def __init__(self, sitting: Sitting, saving: Saving) -> None:
        self._sitting, self._saving = sitting, saving

    def keypads(self) -> Iterator[Keypad]:
        sitting = self._sitting
        keys = (
            Key(f"{name} won", self._saving(sitting.won_by(side)), seats=(side,))
            for side, name in enumerate(sitting.sides)
        )
        yield Keypad((*keys,), f"Who won round {sitting.round}?", across=1)


class OneThenTheOther:
    def __init__(
        self, progress: Progress, sitting: Sitting, saving: Saving, scores: Sequence[int]
    ) -> None:
        self._form = results.BothScores(progress.night.format, progress.full_length(sitting))
        self._form.chosen = dict(enumerate(scores))
        self._names, self._saving, self._side = sitting.sides, saving, 0
        self._is_untouched = True

    def keypads(self) -> Iterator[Keypad]:
        form, title = self._form, f"Points for {self._names[self._side]}"
        yield Keypad((self._side_key(0), self._side_key(1)), across=2, is_a_form=True)
        yield Keypad((*map(self._score_key, form.possible),), title, _SCORES_ACROSS)
        yield Keypad((form.save_key(self._names, self._saving),), across=1)

    def _side_key(self, side: int) -> Key:
        name, score = self._names[side], str(self._form.chosen.get(side, ""))
        return Key(name, setting(self, "_side", side), score, on=side == self._side, seats=(side,))

    def _score_key(self, score: int) -> Key:
        clash = self._form.clash(self._side, score)
        choose = None if clash else partial(self._choose, score)
        return Key(str(score), choose, on=self._form.chosen.get(self._side) == score, why_not=clash)

    def _choose(self, score: int) -> None:
        self._form.choose(self._side, score)
        if self._is_untouched or len(self._form.chosen) < 2:
            self._side = 1 - self._side
        self._is_untouched = False


class LosersScore:
    """The winner's score is the target, so only the loser's is typed."""

    def __init__(self, progress: Progress, sitting: Sitting, saving: Saving) -> None:
        self._setup, self._saving, self._text = progress.full_length(sitting), saving, ""
        self._names = sitting.sides
        self._winner: int | None = None

    def keypads(self) -> Iterator[Keypad]:
        names, winner = self._names, self._winner
        if winner is None:
            keys = (
                Key(f"{names[s]} won", setting(self, "_winner", s), seats=(s,)) for s in range(2)
            )
            yield Keypad((*keys,), "Who won?", across=2)
            return
        scores = {winner: str(self._setup.target), 1 - winner: self._text}
        sides = (
            Key(names[s], setting(self, "_winner", None), scores[s], on=s != winner, seats=(s,))
            for s in range(2)
        )
        yield Keypad((*sides,), across=2, is_a_form=True)
        figures = figure_keys(lambda key: partial(self._type, key))
        yield Keypad(figures, f"{names[1 - winner]} finished on", across=3)
        yield Keypad((self._save_key(winner),), across=1)

    def _type(self, key: str) -> None:
        if key != "\b" and len(self._text) == results.MOST_DIGITS:
            raise Refused("That is too long for a score")
        self._text = self._text[:-1] if key == "\b" else str(int(self._text + key))

    def _save_key(self, winner: int) -> Key:
        if not self._text:
            return Key("Save", None, why_not="Type the loser's score first")
        setup, losers = self._setup, int(self._text)
        if fault := results.why_not_the_losers(setup, losers):
            return Key("Save", None, fault, why_not=fault)
        label = f"Save: {self._names[winner]} won {setup.target}–{losers}"
        save = results.saving_the_losers(setup, self._names, winner, losers, self._saving)
        return Key(label, save, suggested=True)


Form = WhoWon | OneThenTheOther | LosersScore


def reporting(
    place: Place, scores: tuple[int, ...], decided: Sequence[tuple[int, ...]] = ()
) -> Effect:
    return sending(Report(place, scores, (*decided,)))


def form_for(
    progress: Progress, sitting: Sitting, saving: Saving, scores: Sequence[int] = ()
) -> Form:
    """Where each side's score is chosen, it starts from `scores`, so that one can change alone."""
    if sitting.is_of_a_drive:
        return WhoWon(sitting, saving)
    if sitting.setup.kind.stops_at_target:
        return LosersScore(progress, sitting, saving)
    return OneThenTheOther(progress, sitting, saving, scores)
