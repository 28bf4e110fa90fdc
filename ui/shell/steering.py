"""Moving the highlight with the table's buttons, and giving them back to the game afterwards."""

from math import inf

from companion.table.interpreter import Interpreter
from hw.events import Clock, Control, Press
from ui.paint.shapes import Action
from ui.shell.highlight import Highlight
from ui.shell.key_order import next_row, onward
from ui.shell.stack import ScreenStack

# These are in seconds.
# Next calls up the highlight when it has been down this long. A merely slow press still scores.
LONG_HOLD = 1.5
FORGOTTEN = 15.0  # Over the game, an unused highlight goes after this long, so that presses score.
REMINDER = 4.0

_HOW_TO_COME_BACK = "To choose any key on the screen, hold Next until it is highlighted"


class Steering:
    def __init__(
        self, highlight: Highlight, stack: ScreenStack, interpreter: Interpreter, clock: Clock
    ) -> None:
        self._highlight, self._stack, self._interpreter = highlight, stack, interpreter
        self._clock = clock
        # A button that is stuck down at start-up is never seen to go down, and so is no hold.
        self._next_down_since: float | None = inf
        self._hold_was_taken = False
        self._knows_the_hold = False
        self._last_used = self._remind_until = -inf

    def begin(self) -> None:
        self._highlight.show(by_buttons=True)
        self._last_used = self._clock()

    def poll(self, *, next_is_down: bool) -> Action | None:
        """Call this each frame, after its presses. It gives what a long hold of Next asks for."""
        now = self._clock()
        is_forgotten = self._highlight.by_buttons and now - self._last_used > FORGOTTEN
        if is_forgotten and self._stack.at_the_game:
            self._highlight.hide()
        if not next_is_down:
            self._next_down_since, self._hold_was_taken = None, False
        elif self._next_down_since is None:
            self._next_down_since = now
        elif now - self._next_down_since >= LONG_HOLD and not self._hold_was_taken:
            self._hold_was_taken = self._knows_the_hold = True
            return self.begin
        return None

    def takes(self, press: Press) -> bool:
        """Use this press for the highlight, and say whether it was used."""
        highlight = self._highlight
        self._remind_until = -inf
        if press.button is Control.NEXT and self._hold_was_taken:
            return True
        if highlight.by_buttons:
            self._last_used = self._clock()
            try:
                self._steer(press)
            finally:
                self._give_back_if_done(press)
            return True
        # Arrow keys brought it up. Next would surprise people if it took some other key of a menu.
        if highlight.is_shown and press.button is Control.NEXT and not self._buttons_are_wanted:
            highlight.choose()
            return True
        highlight.hide()
        return False

    def scanned(self) -> None:
        """A card shows that play has gone on, so the next press is meant for the game."""
        if self._highlight.by_buttons and self._stack.at_the_game:
            self._highlight.hide()

    def trouble(self) -> None:
        """The hardware has a fault. If Next is still down, it is stuck and was not being held."""
        if self._hold_was_taken:
            self._highlight.hide()

    @property
    def reminds(self) -> bool:
        """Whether to say how to get the highlight back, to a table that has yet to do it."""
        return self._clock() < self._remind_until and self._stack.at_the_game

    def hint(self, *, on_a_laptop: bool) -> str:
        """What the buttons do, if that is not what the screen itself says."""
        if not self._highlight.by_buttons:
            return _HOW_TO_COME_BACK if self.reminds and not on_a_laptop else ""
        undo = "back to scoring" if self._stack.at_the_game else "back"
        if on_a_laptop:
            return f"Press 1 to move, hold for the next row · Space: choose · Backspace: {undo}"
        return f"Press any seat to move, hold for the next row · Next: choose · Undo: {undo}"

    def _steer(self, press: Press) -> None:
        if press.button is Control.NEXT:
            self._highlight.choose()
        elif press.button is not Control.UNDO:
            self._highlight.move(next_row if press.held else onward)
        elif self._interpreter.question:
            self._stack.close_question()
        elif self._stack.at_the_game or len(self._stack.screens) == 1:
            self._highlight.hide()
        else:
            self._stack.top.corner()

    def _give_back_if_done(self, press: Press) -> None:
        if isinstance(press.button, Control) and self._buttons_are_wanted:
            self._highlight.hide()
            if not self._knows_the_hold:
                self._remind_until = self._clock() + REMINDER

    @property
    def _buttons_are_wanted(self) -> bool:
        unasked = self._interpreter.question is None
        return unasked and (self._stack.game_is_on_top or self._stack.top.takes_every_press)
