"""A table reports its result: both scores or, where the winner's is the target, the loser's."""

from functools import partial

from companion.base.errors import Refused
from companion.evening.nights import results
from companion.evening.nights.progress import Sitting
from companion.evening.summary import score_line
from companion.present.view import Effect, Key, Question
from companion.present.words import SKUNKS
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.night.table_keys import score_here
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import ask_for_a_number, draw_key, draw_keypad, draw_keys
from ui.widgets.lists import Pager

_FEW, _MANY, _PAGED = (5, 3), (7, 5), (6, 5)  # A side's numbers lie in these columns and rows.
_SIDE_HEIGHT = 44
_CHOSEN_WIDTH = 52
_KEYPAD_WIDTH = 300
_SCORE_WIDTH = 130
_WINNER_HEIGHT = 96


class ResultScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, host: Host, sitting: Sitting) -> None:
        super().__init__(nav)
        self._host, self._sitting = host, sitting
        progress = host.night_of(sitting)
        self.format, self.setup = progress.night.format, progress.full_length(sitting)

    def result_bar(self, pen: Pen, box: Box, prompt: str) -> Box:
        sitting, keys = self._sitting, []
        if (game := sitting.game) and sitting.is_finished:
            before = f"It was {'–'.join(map(str, game.scores))}" if game.scores else game.outcome
            prompt = f"{before}. {prompt}"
        elif not sitting.is_live:
            score = partial(score_here, self.nav, self._host, sitting)
            keys.append(Key("Score it here", score, rare=True))
        return self.bar(pen, box, f"Round {sitting.round}, table {sitting.table}", prompt, keys)

    def saving(self, scores: tuple[int, ...]) -> Effect:
        return partial(self._report, scores)

    def _report(self, scores: tuple[int, ...]) -> None:
        """A phone may have given the table a score since this screen opened."""
        seen, self._sitting = self._sitting, self._host.fresh(self._sitting)
        game = self._sitting.game
        if game and game.entries and game != seen.game and game.scores != scores:
            keys = (
                Key("Keep the phone's", partial(self.nav.leave, self), game.score_line),
                Key("Use mine", self.saving(scores), score_line(self.setup, scores)),
            )
            self.nav.ask(Question(f"A phone has just scored at table {seen.table}", keys))
        else:
            self._host.report(self._sitting, scores)
            self.nav.leave(self)


class BothScoresScreen(ResultScreen):
    """Each side has a key for every score that it could have made."""

    def __init__(self, nav: Navigator, host: Host, sitting: Sitting) -> None:
        super().__init__(nav, host, sitting)
        self._pagers = Pager(), Pager()
        self._form = results.BothScores(self.format, self.setup)

    def paint(self, pen: Pen, box: Box) -> None:
        with pen.naming(self.setup.seating.names):
            body = self.result_bar(pen, box, "Tap each side's points")
            sides, save = body.split_rows(FILL, theme.KEY_HEIGHT, gap=theme.TIGHT + theme.HAIR)
            for side, panel in enumerate(sides.columns(2)):
                self._side(pen, panel, side)
            draw_key(pen, save, self._form.save_key(self.saving), self.nav.perform, name="Save")
        scores = [
            Key(str(score), partial(self._choose_next, score)) for score in self._form.possible
        ]
        ask_for_a_number(pen, scores, self.nav.perform)

    def _side(self, pen: Pen, box: Box, side: int) -> None:
        pen.fill(box, theme.DEEP)
        head, body = box.inset(theme.TIGHT + theme.HAIR, theme.TIGHT).split_rows(
            _SIDE_HEIGHT, FILL, gap=0
        )
        name, chosen = head.inset(theme.TIGHT, 0).split_columns(FILL, _CHOSEN_WIDTH)
        pen.text(name, self.setup.seating.team(side), theme.NAME, theme.SIDES[side])
        pen.text(chosen, str(self._form.chosen.get(side, "")), theme.TITLE, align="right")
        roomy = (grid for grid in (_FEW, _MANY) if len(self._form.possible) <= grid[0] * grid[1])
        columns, rows = next(roomy, _PAGED)
        scores, body = self._pagers[side].beside(pen, body, self._form.possible, columns * rows)
        for cell, score in zip(body.grid(columns, rows, theme.TIGHT - 1), scores, strict=False):
            is_chosen = self._form.chosen.get(side) == score
            key = Key(str(score), partial(self._form.choose, side, score), on=is_chosen)
            # A dim key still answers a tap, with the reason.
            tone = theme.IDLE if self._form.clash(side, score) else None
            label = f"{self.setup.seating.team(side)}: {score}"
            draw_key(pen, cell, key, self.nav.perform, theme.NEWS, name=label, tone=tone)

    def _choose_next(self, score: int) -> None:
        """Typed scores go to the sides from left to right, and a third begins again."""
        form = self._form
        if len(form.chosen) == 2:
            form.chosen = {}
        form.choose(1 if 0 in form.chosen else 0, score)


class LosersScoreScreen(ResultScreen):
    takes_typing = True

    def __init__(self, nav: Navigator, host: Host, sitting: Sitting) -> None:
        super().__init__(nav, host, sitting)
        self._winner: int | None = None
        self._text = ""

    @property
    def _who_lost(self) -> str:
        return "The loser" if self._winner is None else self.setup.seating.team(1 - self._winner)

    def paint(self, pen: Pen, box: Box) -> None:
        seating, perform = self.setup.seating, self.nav.perform
        with pen.naming(seating.names):
            body = self.result_bar(pen, box, "Who won, and where did the loser finish?")
            left, pad = body.split_columns(FILL, _KEYPAD_WIDTH)
            winners, loser, save = left.split_rows(_WINNER_HEIGHT, FILL, theme.TALL_KEY)
            keys = [self._winner_key(side) for side in range(2)]
            draw_keys(pen, winners.columns(2), keys, perform)
            self._loser(pen, loser)
        missing = self._missing()
        key = Key("Save", None if missing else self._save, suggested=True, why_not=missing)
        draw_key(pen, save, key, perform)
        draw_keypad(pen, pad, self.typed, perform)

    def _winner_key(self, side: int) -> Key:
        is_chosen = side == self._winner
        label = f"{self.setup.seating.team(side)} won"
        note = f"with {self.setup.target}" if is_chosen else ""
        return Key(label, partial(setattr, self, "_winner", side), note, on=is_chosen)

    def _loser(self, pen: Pen, box: Box) -> None:
        pen.fill(box, theme.PANEL)
        top, verdict = box.inset(theme.PAD).split_rows(FILL, theme.TALL_KEY)
        words, score = top.split_columns(FILL, _SCORE_WIDTH)
        pen.text(words, f"{self._who_lost} finished on", theme.NAME, lines=2)
        score = score.middle(h=min(score.h, _WINNER_HEIGHT))
        pen.fill(score, theme.IVORY)
        style = theme.SCORE.smallest if len(self._text) < results.MOST_DIGITS else theme.BANNER
        pen.centred(score, self._text or "?", style, theme.INK)
        if fault := self._fault():
            pen.centred(verdict, fault, theme.BODY, theme.ALERT, lines=2)
        elif self._text:
            skunk = max(self.setup.skunks((self.setup.target, int(self._text))).values(), default=0)
            margin = f"A spread of {self.setup.target - int(self._text)}"
            said = f"{SKUNKS[skunk]}! {margin}" if skunk else margin
            pen.centred(verdict, said, theme.NEWS, theme.IVORY if skunk else theme.SOFT)

    def _fault(self) -> str:
        return results.why_not_the_losers(self.setup, int(self._text)) if self._text else ""

    def _missing(self) -> str:
        if self._winner is None:
            return "Say who won first"
        return self._fault() if self._text else "Type the loser's score first"

    def typed(self, text: str) -> None:
        if text == "\n":
            self._save()
        elif text == "\b":
            self._text = self._text[:-1]
        elif not text.isdecimal():
            raise Refused("A score is a whole number")
        else:
            self._text = str(int(self._text + text))[: results.MOST_DIGITS]

    def _save(self) -> None:
        if missing := self._missing():
            raise Refused(missing)
        winner, losers = self._winner or 0, int(self._text)
        self.nav.perform(results.saving_the_losers(self.setup, winner, losers, self.saving))
