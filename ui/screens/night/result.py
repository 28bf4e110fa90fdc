"""A table reports its result: both scores or, where the winner's is the target, the loser's."""

from collections.abc import Sequence
from functools import partial

from companion.base.errors import Refused
from companion.engine.state import Setup
from companion.evening.nights.progress import Sitting
from companion.present.view import Key, Question
from companion.present.words import SKUNKS
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.night.table_keys import score_here
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import ask_for_a_number, draw_key, draw_keypad, draw_keys
from ui.widgets.lists import Pager

_MOST_POINTS = 64  # No side can end a game on more than this.
# To learn whether a score is possible, it is enough to try it against the other side's up to this.
_MOST_NEEDED_AGAINST = 24
_FEW, _MANY, _PAGED = (5, 3), (7, 5), (6, 5)  # A side's numbers lie in these columns and rows.
_SIDE_HEIGHT = 44
_CHOSEN_WIDTH = 52
_KEYPAD_WIDTH = 300
_SCORE_WIDTH = 130
_WINNER_HEIGHT = 96
_MOST_DIGITS = 4  # This is one more than any score has, so a key too many never goes unseen.


def _why_impossible(setup: Setup, scores: Sequence[int]) -> str:
    try:
        setup.kind.reported_winner(setup, scores)
    except Refused as refusal:
        return refusal.reason
    return ""


class ResultScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, host: Host, sitting: Sitting) -> None:
        super().__init__(nav)
        self._host, self._sitting = host, sitting
        progress = host.progress(sitting.setup.info.event or "")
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

    def report(self, scores: Sequence[int], rules: Setup | None = None) -> None:
        self._host.report(self._sitting, scores, rules or self.setup)
        self.nav.leave(self)


class BothScoresScreen(ResultScreen):
    """Each side has a key for every score that it could have made."""

    def __init__(self, nav: Navigator, host: Host, sitting: Sitting) -> None:
        super().__init__(nav, host, sitting)
        self._chosen: dict[int, int] = {}
        self._pagers = Pager(), Pager()
        against = range(_MOST_NEEDED_AGAINST + 1)
        self._possible = [
            score
            for score in range(_MOST_POINTS + 1)
            if not all(self._why_not({0: score, 1: other}) for other in against)
        ]

    def paint(self, pen: Pen, box: Box) -> None:
        with pen.naming(self.setup.seating.names):
            body = self.result_bar(pen, box, "Tap each side's points")
            sides, save = body.split_rows(FILL, theme.KEY_HEIGHT, gap=theme.TIGHT + theme.HAIR)
            for side, panel in enumerate(sides.columns(2)):
                self._side(pen, panel, side)
            draw_key(pen, save, self._save_key(), self.nav.perform, name="Save")
        scores = [Key(str(score), partial(self._choose_next, score)) for score in self._possible]
        ask_for_a_number(pen, scores, self.nav.perform)

    def _side(self, pen: Pen, box: Box, side: int) -> None:
        pen.fill(box, theme.DEEP)
        head, body = box.inset(theme.TIGHT + theme.HAIR, theme.TIGHT).split_rows(
            _SIDE_HEIGHT, FILL, gap=0
        )
        name, chosen = head.inset(theme.TIGHT, 0).split_columns(FILL, _CHOSEN_WIDTH)
        pen.text(name, self.setup.seating.team(side), theme.NAME, theme.SIDES[side])
        pen.text(chosen, str(self._chosen.get(side, "")), theme.TITLE, align="right")
        roomy = (grid for grid in (_FEW, _MANY) if len(self._possible) <= grid[0] * grid[1])
        columns, rows = next(roomy, _PAGED)
        scores, body = self._pagers[side].beside(pen, body, self._possible, columns * rows)
        for cell, score in zip(body.grid(columns, rows, theme.TIGHT - 1), scores, strict=False):
            is_chosen = self._chosen.get(side) == score
            key = Key(str(score), partial(self._choose, side, score), on=is_chosen)
            # A dim key still answers a tap, with the reason.
            tone = theme.IDLE if self._clash(side, score) else None
            label = f"{self.setup.seating.team(side)}: {score}"
            draw_key(pen, cell, key, self.nav.perform, theme.NEWS, name=label, tone=tone)

    def _clash(self, side: int, score: int) -> str:
        """Only the second score is held to the first, so either can always be changed."""
        first = next(iter(self._chosen), side)
        return "" if first == side else self._why_not({**self._chosen, side: score})

    def _why_not(self, scores: dict[int, int]) -> str:
        if len(scores) < 2:
            return ""
        both = scores[0], scores[1]
        reason = _why_impossible(self.setup, both)
        return "" if reason and self.format.cut_short(self.setup, both) else reason

    def _choose(self, side: int, score: int) -> None:
        if reason := self._clash(side, score):
            raise Refused(reason)
        chosen = {**self._chosen, side: score}
        self._chosen = {side: score} if self._why_not(chosen) else chosen

    def _choose_next(self, score: int) -> None:
        """Typed scores go to the sides from left to right, and a third begins again."""
        if len(self._chosen) == 2:
            self._chosen = {}
        self._choose(1 if 0 in self._chosen else 0, score)

    def _save_key(self) -> Key:
        if len(self._chosen) < 2:
            return Key("Save", None, why_not="Tap both sides' points first")
        scores = self._chosen[0], self._chosen[1]
        is_whole = not _why_impossible(self.setup, scores)
        short = None if is_whole else self.format.cut_short(self.setup, scores)
        winner = self.setup.kind.reported_winner(short or self.setup, scores)
        who = "a draw at" if winner is None else f"{self.setup.seating.team(winner)} won"
        result, save = f"{max(scores)}–{min(scores)}", partial(self.report, scores, short)
        keys = (
            Key("No, change it", lambda: None),
            Key(f"Yes, save {result}", save, suggested=True),
        )
        note = f"{result} is too few points for a whole round."
        effect = Question("Did this table stop early?", keys, note) if short else save
        return Key(f"Save: {who} {result}", effect, suggested=True)


class LosersScoreScreen(ResultScreen):
    takes_typing = True

    def __init__(self, nav: Navigator, host: Host, sitting: Sitting) -> None:
        super().__init__(nav, host, sitting)
        self._winner: int | None = None
        self._text = ""

    @property
    def _who_lost(self) -> str:
        return "The loser" if self._winner is None else self.setup.seating.team(1 - self._winner)

    def _scores(self, losers: int) -> list[int]:
        return [self.setup.target if side == (self._winner or 0) else losers for side in range(2)]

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
        style = theme.SCORE.smallest if len(self._text) < _MOST_DIGITS else theme.BANNER
        pen.centred(score, self._text or "?", style, theme.INK)
        if fault := self._fault():
            pen.centred(verdict, fault, theme.BODY, theme.ALERT, lines=2)
        elif self._text:
            skunk = max(self.setup.skunks(self._scores(int(self._text))).values(), default=0)
            margin = f"A spread of {self.setup.target - int(self._text)}"
            said = f"{SKUNKS[skunk]}! {margin}" if skunk else margin
            pen.centred(verdict, said, theme.NEWS, theme.IVORY if skunk else theme.SOFT)

    def _fault(self) -> str:
        if not self._text:
            return ""
        if int(self._text) >= self.setup.target:
            return f"The loser's score must be less than {self.setup.target}"
        return _why_impossible(self.setup, self._scores(int(self._text)))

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
            self._text = str(int(self._text + text))[:_MOST_DIGITS]

    def _save(self) -> None:
        if missing := self._missing():
            raise Refused(missing)
        # A loser who is not halfway round is far rarer than a spread of that size.
        if 2 * (typed := int(self._text)) < self.setup.target:
            self.nav.ask(self._score_or_spread(typed))
        else:
            self.report(self._scores(typed))

    def _score_or_spread(self, typed: int) -> Question:
        other = self.setup.target - typed
        as_score, as_spread = (partial(self.report, self._scores(n)) for n in (typed, other))
        keys = [Key(f"Finished on {typed}", as_score, f"a spread of {other}")]
        if typed:
            keys.append(Key(f"Lost by {typed}", as_spread, f"on {other}", suggested=True))
        title = f"Did {self._who_lost} really finish on {typed}?"
        return Question(title, tuple(keys), "So low a score is very rare.")
