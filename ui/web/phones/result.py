"""Giving a table's final scores on a phone."""

from collections.abc import Iterator
from functools import partial

from companion.base.errors import Refused
from companion.evening.nights import results
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.results import Saving
from companion.inbox.messages import Place, Report
from companion.present.view import Effect, Key, Keypad, figure_keys
from ui.web.phones.pages import sending, setting

_SCORES_ACROSS = 7
_MOST_DIGITS = 4  # This is one more than any score has, so a key too many never goes unseen.


class BothScores:
    """One side's score is chosen, and then the other's."""

    def __init__(self, progress: Progress, sitting: Sitting, saving: Saving) -> None:
        self._format, self._setup = progress.night.format, progress.full_length(sitting)
        self._possible = results.possible_scores(self._format, self._setup)
        self._saving, self._side = saving, 0
        self._chosen: dict[int, int] = {}

    def keypads(self) -> Iterator[Keypad]:
        seating, chosen = self._setup.seating, self._chosen
        sides = (
            Key(
                seating.team(side),
                setting(self, "_side", side),
                str(chosen.get(side, "")),
                on=side == self._side,
                seats=(side,),
            )
            for side in range(2)
        )
        yield Keypad((*sides,), across=2, is_a_form=True)
        title = f"Points for {seating.team(self._side)}"
        yield Keypad((*map(self._score_key, self._possible),), title, _SCORES_ACROSS)
        save = Key("Save", None, why_not="Tap both sides' points first")
        if len(chosen) == 2:
            save = results.save_both_key(
                self._format, self._setup, (chosen[0], chosen[1]), self._saving
            )
        yield Keypad((save,), across=1)

    def _why_not(self, scores: dict[int, int]) -> str:
        both = (scores[0], scores[1]) if len(scores) == 2 else None
        return results.why_not(self._format, self._setup, both) if both else ""

    def _score_key(self, score: int) -> Key:
        """Only the second score is held to the first, so either can always be changed."""
        is_first = next(iter(self._chosen), self._side) == self._side
        clash = "" if is_first else self._why_not(self._chosen | {self._side: score})
        effect = None if clash else partial(self._choose, score)
        return Key(str(score), effect, on=self._chosen.get(self._side) == score, why_not=clash)

    def _choose(self, score: int) -> None:
        chosen = self._chosen | {self._side: score}
        self._chosen = {self._side: score} if self._why_not(chosen) else chosen
        if len(self._chosen) < 2:
            self._side = 1 - self._side


class LosersScore:
    """The winner's score is the target, so only the loser's is typed."""

    def __init__(self, progress: Progress, sitting: Sitting, saving: Saving) -> None:
        self._setup, self._saving, self._text = progress.full_length(sitting), saving, ""
        self._winner: int | None = None

    def keypads(self) -> Iterator[Keypad]:
        seating, winner = self._setup.seating, self._winner
        if winner is None:
            keys = (
                Key(f"{seating.team(s)} won", setting(self, "_winner", s), seats=(s,))
                for s in range(2)
            )
            yield Keypad((*keys,), "Who won?", across=2)
            return
        scores = {winner: str(self._setup.target), 1 - winner: self._text}
        sides = (
            Key(
                seating.team(s),
                setting(self, "_winner", None),
                scores[s],
                on=s != winner,
                seats=(s,),
            )
            for s in range(2)
        )
        yield Keypad((*sides,), across=2, is_a_form=True)
        figures = figure_keys(lambda key: partial(self._type, key))
        yield Keypad(figures, f"{seating.team(1 - winner)} finished on", across=3)
        yield Keypad((self._save_key(winner),), across=1)

    def _type(self, key: str) -> None:
        if key != "\b" and len(self._text) == _MOST_DIGITS:
            raise Refused("That is too long for a score")
        self._text = self._text[:-1] if key == "\b" else str(int(self._text + key))

    def _save_key(self, winner: int) -> Key:
        if not self._text:
            return Key("Save", None, why_not="Type the loser's score first")
        setup, losers = self._setup, int(self._text)
        if fault := results.why_not_the_losers(setup, losers):
            return Key("Save", None, fault, why_not=fault)
        label = f"Save: {setup.seating.team(winner)} won {setup.target}–{losers}"
        return Key(
            label, results.saving_the_losers(setup, winner, losers, self._saving), suggested=True
        )


Form = BothScores | LosersScore


def reporting(place: Place, scores: tuple[int, ...]) -> Effect:
    return sending(Report(place, scores))


def form_for(progress: Progress, sitting: Sitting, saving: Saving) -> Form:
    kind = LosersScore if sitting.setup.kind.stops_at_target else BothScores
    return kind(progress, sitting, saving)
