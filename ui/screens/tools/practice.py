"""Practice at counting Cribbage hands against the clock, ten to a round."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import mean

from companion.base.wording import capital, dotted, listed, plural
from companion.engine.state import Setup
from companion.games.cribbage.rules.count import HIGHEST_COUNT
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.shown.count_words import counted_hand
from companion.games.cribbage.shown.practice import HANDS_A_ROUND, Answer, Catch, Practice
from companion.present.view import Key
from hw.events import Clock, Control, Press
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.bar import BACK, bar_keys, bar_with_corner, headline
from ui.widgets.hand import CallStepper, draw_count, draw_hand
from ui.widgets.keys import draw_key, draw_keys

_PAD_SHAPE = (10, 3)
_PAD_HEIGHT = 200
_CLOCK_WIDTH = 170
_PIP = 16
_STRIP, _ONWARD_WIDTH = theme.TALL_KEY - theme.TIGHT, 260
_MOST_NAMED = 3
_MINUTE = 60

_GUESSES = {
    Catch.FIFTEENS: "miss a fifteen",
    Catch.LONG_FIFTEENS: "miss a fifteen",
    Catch.RUNS: "miss the run",
    Catch.DOUBLE_RUNS: "miss a run",
    Catch.PAIRS: "miss a pair",
    Catch.FLUSHES: "miscount the flush",
    Catch.NOBS: "miss his nob",
    Catch.FALSE_RUNS: "count the ace with the king",
    Catch.FALSE_FLUSHES: "count a flush",
    Catch.FALSE_NOBS: "count the jack",
}
# Each of these scores two, so a larger error means that several were missed.
_OF_SEVERAL = {
    Catch.FIFTEENS: "miss some fifteens",
    Catch.LONG_FIFTEENS: "miss some fifteens",
    Catch.PAIRS: "miss some pairs",
}


def _verdict(answer: Answer) -> tuple[str, str]:
    if not answer.error:
        took = "" if answer.seconds is None else f"That took {_in_seconds(answer.seconds)}"
        return f"{answer.said} is right", took
    way = "missed" if answer.error < 0 else "too many"
    words = _GUESSES | _OF_SEVERAL if answer.error < -2 else _GUESSES
    guesses = dict.fromkeys(words[catch] for catch in answer.suspects)
    guess = f"Did you {listed(guesses, 'or')}?" if guesses else "The true count is below"
    return f"You said {answer.said}: {plural(abs(answer.error), 'point')} {way}", guess


def _draw_verdict(pen: Pen, box: Box, answer: Answer) -> None:
    if answer.error:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        pen.outline(box, theme.ALERT, theme.KEY_RADIUS)
        sign, words, ink = "✕", f"No, it is worth {answer.hand.total}", theme.ALERT
    else:
        pen.fill(box, theme.GOOD, theme.KEY_RADIUS)
        sign, words, ink = "✔", "Right", theme.INK
    mark, rest = box.inset(theme.WIDE, 0).split_columns(theme.NEWS_TEXT, FILL, gap=theme.PAD)
    pen.sign(mark.middle(h=mark.w), sign, ink)
    pen.text(rest, words, theme.NEWS, ink)


def _in_seconds(seconds: float) -> str:
    return plural(max(1, round(seconds)), "second")


class PracticeScreen(Screen):
    is_menu = True  # An answer that is typed too soon must not peg points in a game.

    def __init__(self, nav: Navigator, setup: Setup, chance: Random, clock: Clock) -> None:
        super().__init__(nav)
        self._clock, self._stepper = clock, CallStepper()
        self._practice = Practice(
            chance, clock(), flushes=setup[FLUSHES], five_card=setup[FIVE_CARD]
        )
        self._answer: Answer | None = None
        self._at_the_end = False

    def paint(self, pen: Pen, box: Box) -> None:
        if self._at_the_end:
            is_over = self._practice.round_is_over
            onward = Key("Ten more hands" if is_over else "Carry on", self._go_on, suggested=True)
            detail = "The round is over" if is_over else "How you have done so far"
            keys = Key("Done", self.nav.back), onward
            self._paint_round(pen, self._bar(pen, box, "Practice", detail, keys))
        elif answer := self._answer:
            self._paint_answer(pen, self._bar(pen, box, *_verdict(answer)), answer)
        else:
            what = "crib" if self._practice.hand.crib else "hand"
            title = f"What is this {what} worth?"
            how = "Tap the number, or type it" if pen.is_on_a_pc else "Count it, and tap the number"
            self._paint_question(pen, self._bar(pen, box, title, how))

    def corner(self) -> None:
        if self._practice.answers and not self._at_the_end:
            self._at_the_end = True
        else:
            self.nav.back()

    def pressed(self, press: Press) -> bool:
        goes_on = press.button is Control.NEXT and not self._is_asking
        if goes_on:
            self._go_on()
        return goes_on

    def live(self) -> object:
        return self._whole_seconds() if self._is_asking else None

    @property
    def _is_asking(self) -> bool:
        return self._answer is None and not self._at_the_end

    def key_meaning(self) -> object:
        return self._answer is None, self._at_the_end

    def _whole_seconds(self) -> int | None:
        seconds = self._practice.seconds(self._clock())
        return None if seconds is None else int(seconds)

    def _bar(self, pen: Pen, box: Box, title: str, detail: str, keys: Sequence[Key] = ()) -> Box:
        """At the right is a pip for each hand of the round: right, wrong or still to come."""
        bar, body = bar_with_corner(pen, box, BACK, self.corner)
        bar = bar_keys(pen, bar, keys, self.nav.perform)
        words, progress = bar.split_columns(FILL, HANDS_A_ROUND * (_PIP + theme.TIGHT))
        headline(pen, words, title, detail, self.nav.notice, notice_colour=self.nav.notice_colour)
        answers = self._practice.answers
        number = len(answers) + 1 if self._is_asking else len(answers)
        label, pips = progress.inset(0, theme.GAP).rows(2, 0)
        pen.centred(label, f"Hand {number} of {HANDS_A_ROUND}", theme.LABEL, theme.SOFT)
        for place, cell in enumerate(pips.columns(HANDS_A_ROUND, 0)):
            pip = cell.middle(_PIP, _PIP)
            if place >= len(answers):
                pen.outline(pip, theme.LINE, _PIP / 2)
            elif answers[place].error:
                pen.sign(pip.inset(theme.HAIR), "✕", theme.ALERT)
            else:
                pen.disc(pip, theme.GOOD)
        return body

    def _paint_question(self, pen: Pen, box: Box) -> None:
        top, pad = box.split_rows(FILL, _PAD_HEIGHT)
        cards, clock = top.split_columns(FILL, _CLOCK_WIDTH)
        hand = self._practice.hand
        draw_hand(pen, cards, hand.cards)
        clock, crib = clock.split_rows(FILL, theme.KEY_HEIGHT if hand.crib else 0)
        if hand.crib:
            pen.disc(crib.inset(theme.WIDE, theme.TIGHT), theme.IVORY)
            pen.centred(crib, "A crib", theme.NEWS, theme.INK)
        if (seconds := self._whole_seconds()) is None:
            pen.centred(clock, "The clock has stopped", theme.BODY, theme.SOFT, lines=2)
        else:
            style = theme.SCORE.smallest
            both = clock.middle(h=style.line + theme.LABEL.line)
            figure, unit = both.split_rows(style.line, FILL, gap=0)
            minutes, seconds = divmod(seconds, _MINUTE)
            pen.centred(figure, f"{minutes}:{seconds:02}", style, theme.SOFT)
            pen.centred(unit, "Your time", theme.LABEL, theme.SOFT)
        keys = [Key(str(n), partial(self._say, n)) for n in range(HIGHEST_COUNT + 1)]
        draw_keys(pen, pad.grid(*_PAD_SHAPE, theme.TIGHT), keys, self.nav.perform)

    def _paint_answer(self, pen: Pen, box: Box, answer: Answer) -> None:
        """The way on is far from the numbers, so that a second tap on it answers nothing."""
        strip, count = box.split_rows(_STRIP, FILL)
        verdict, onward = strip.split_columns(FILL, _ONWARD_WIDTH)
        _draw_verdict(pen, verdict, answer)
        draw_count(pen, count, counted_hand(answer.hand), self._stepper)
        label = "See how you did" if self._practice.round_is_over else "Next hand"
        draw_key(
            pen, onward, Key(label, self._go_on, suggested=True, moves_on=True), self.nav.perform
        )

    def _paint_round(self, pen: Pen, box: Box) -> None:
        answers = self._practice.answers
        figures, advice = box.split_rows(FILL, 2 * theme.TALL_KEY)
        right = sum(not answer.error for answer in answers)
        times = [answer.seconds for answer in answers if answer.seconds is not None]
        pace = str(max(1, round(mean(times)))) if times else "–"
        unit = "second" if pace == "1" else "seconds"
        tiles = ((str(right), f"right, out of {len(answers)}"), (pace, f"{unit} a hand"))
        for tile, (figure, words) in zip(figures.columns(2), tiles, strict=True):
            pen.fill(tile, theme.PANEL)
            above, under = tile.inset(theme.WIDE).split_rows(FILL, theme.NEWS.line, gap=0)
            pen.centred(above, figure, theme.SCORE)
            pen.centred(under, words, theme.BODY.at(theme.NEWS_TEXT), theme.SOFT)
        pen.fill(advice, theme.PANEL)
        title, under = advice.inset(theme.WIDE, theme.PAD).split_rows(theme.NEWS.line, FILL, gap=0)
        heading, detail = self._advice(all_right=right == len(answers))
        pen.text(title, heading, theme.NEWS)
        pen.text(under, detail, theme.BODY, theme.SOFT, lines=2)

    def _advice(self, *, all_right: bool) -> tuple[str, str]:
        if all_right:
            return "Every hand was right", "Now see if you can be quicker."
        if kinds := self._practice.to_work_on[:_MOST_NAMED]:
            these = dotted(*(capital(kind.value) for kind in kinds))
            return "To work on", f"{these}. You will be dealt more of these."
        return "Nothing to work on", "No one kind of hand keeps catching you out."

    def _say(self, number: int) -> None:
        self._answer = self._practice.answer(number, self._clock())

    def _go_on(self) -> None:
        self._at_the_end = self._practice.round_is_over and not self._at_the_end
        if not self._at_the_end:
            self._practice.deal(self._clock())
            self._answer = None
