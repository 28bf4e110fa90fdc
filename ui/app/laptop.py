"""A PC's own keys, while they are the only buttons. They press one only where that plays a game.

A number pad may be a table's buttons, so its keys never come here.
"""

from functools import partial
from math import dist
from typing import NamedTuple

from companion.base.errors import Refused
from companion.engine.game import Game
from companion.present.view import Draft, suggested_key
from companion.table.answers import asks_who
from companion.table.interpreter import PEGGING_PAUSE
from hw.events import Clock
from ui.app import key_commands
from ui.paint.shapes import Action, Asked
from ui.shell.reading import names_something
from ui.shell.shell import Shell

_STEPS = {"-": -1, "+": 1}


class _Digit(NamedTuple):
    """A seat's key was struck, and this is how things stood before it."""

    text: str
    at: float
    asked: Asked
    game: Game
    draft: Draft


class Laptop:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._digit: _Digit | None = None

    def take_up_digit(self, shell: Shell, text: str) -> Action | None:
        """Call this for every key. The 4 of 4h, or the 2 of 20, turns out to have been no press."""
        digit, self._digit = self._digit, None
        if digit is None or self._clock() - digit.at >= PEGGING_PAUSE or not text.isalnum():
            return None
        line, interpreter = digit.text + text, shell.interpreter
        if not (names_something(line, digit.asked) or names_something(f"{line}h", digit.asked)):
            return None
        if not shell.stack.at_the_game:
            return None
        # A press enters another seat's presses first, and those stand.
        is_unchanged = interpreter.game is digit.game
        if not (is_unchanged or interpreter.draft.pending):
            return None
        draft = digit.draft if is_unchanged else interpreter.draft.cleared
        return partial(_type_instead, shell, digit.text, draft, line)

    def instead_of_a_button(self, shell: Shell, text: str, asked: Asked) -> Action | None:
        """What a digit, a sign or the space bar does, if that is not to press a button."""
        question, interpreter = shell.interpreter.question, shell.interpreter
        if shell.stack.top.takes_every_press and not question:
            return None
        if text in _STEPS and shell.picture_now()[0].steppers:
            return partial(_step, shell, _STEPS[text])
        plays = shell.stack.in_game and not (shell.stack.top.is_menu or question)
        if text == " ":
            # Where a number is to be typed, Next would enter one that nobody has given.
            wants_a_number = asked.anything and asked.numbers and not interpreter.ruling
            goes_on = plays and not (wants_a_number or interpreter.next_would_be_a_repeat)
            is_next = goes_on or (question and suggested_key(question.keys))
            return None if is_next else partial(shell.go_on, partial(key_commands.enter, shell))
        if text.isdecimal() and question and asks_who(question):
            return None
        if text.isdecimal() and plays:
            self._digit = _Digit(text, self._clock(), asked, interpreter.game, interpreter.draft)
            return None
        if text.isdecimal() or (text in _STEPS and not plays):
            return partial(key_commands.say_nothing_is_asked, shell)
        return None


def _type_instead(shell: Shell, key: str, draft: Draft, line: str) -> None:
    shell.devices.rig.keyboard.cancel(key)  # A quick typist has yet to let go of it.
    shell.interpreter.draft = draft
    shell.highlight.hide()
    shell.typed.add(line)


def _step(shell: Shell, step: int) -> None:
    """Work the minus or the plus that is nearest to the highlight, or else the first."""
    pen, room = shell.picture_now()
    stepper = pen.steppers[0]
    if shell.highlight.is_shown and (key := shell.highlight.key_in(pen, room)):
        stepper = min(pen.steppers, key=lambda each: dist(each.box.centre, key.box.centre))
    action = stepper.more if step > 0 else stepper.less
    if action is None:
        raise Refused(f"{stepper.label} goes no {'higher' if step > 0 else 'lower'}")
    action()
