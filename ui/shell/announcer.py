"""Turning what happens at the table into calls. An input is only noted, and is spoken of later."""

import logging
from collections.abc import Callable, Iterator
from typing import NamedTuple

from companion.base.errors import StoreError
from companion.present.aloud import jk_is_the_joker
from companion.present.calls import Call
from companion.present.view import Question
from companion.table.caller import Caller, of_a_match, of_a_question
from companion.table.interpreter import Accepted, Happening, Interpreter
from ui.devices.sound import Sound
from ui.shell.stack import ScreenStack

log = logging.getLogger(__name__)


class _Shown(NamedTuple):
    """What is on the screen. Each is announced when it changes."""

    game: object = None
    question: Question | None = None
    key: str = ""  # This is the label of the highlighted key.

    @property
    def is_choosing(self) -> bool:
        """Whether the buttons now choose among keys, and so score nothing."""
        return bool(self.question or self.key)


class Announcer:
    def __init__(
        self,
        interpreter: Interpreter,
        stack: ScreenStack,
        sound: Sound,
        highlighted: Callable[[], str],
    ) -> None:
        self._interpreter, self._table, self._stack = interpreter, interpreter.table, stack
        self._sound, self._highlighted = sound, highlighted
        self._caller = Caller()
        self._heard: list[Happening] = []
        self._shown = _Shown()

    def hear(self, happening: Happening) -> None:
        self._heard.append(happening)

    def poll(self) -> None:
        """Call this between frames. A fault in it is logged, and never reaches the game."""
        stack, was = self._stack, self._shown
        self._shown = now = _Shown(
            self._table.what_is_open if stack.in_game else None,
            self._interpreter.question if stack.game_is_on_top else None,
            self._highlighted(),
        )
        heard, self._heard = self._heard, []
        if not (self._sound.is_calling and (heard or now != was)):
            return
        is_new_game = now.game != was.game
        try:
            calls = [] if now.game is None else [*self._of_the_game(heard, is_new_game)]
            if now.question and now.question is not was.question:
                calls += of_a_question(now.question)
            if now.key and now.key != was.key:
                # A key's label alone could be taken for a score.
                calls.append(Call(now.key if was.is_choosing else f"Choosing: {now.key}"))
            if was.is_choosing and stack.game_is_on_top and not (now.is_choosing or calls):
                calls.append(Call("Back to the game"))
            stands = not (is_new_game or any(map(_moved_the_score, heard)))
            joker = stack.in_game and jk_is_the_joker(self._table.game.setup)
            self._sound.call(calls, score_still_stands=stands, joker=joker)
        except Exception:
            log.exception("A call could not be made")

    def _of_the_game(self, heard: list[Happening], is_new_game: bool) -> Iterator[Call]:
        interpreter = self._interpreter
        if is_new_game:
            yield from self._caller.opening(self._table.game)
        for happening in heard:
            if isinstance(happening, Accepted):
                # Between two frames, the table can leave a game and come back to it.
                if happening.is_one_game and not is_new_game:
                    yield from self._of_steps(happening)
            elif error := happening.error:
                yield Call(error.reason, is_urgent=isinstance(error, StoreError))
        yield from self._caller.waiting(interpreter.game, interpreter.draft)

    def _of_steps(self, accepted: Accepted) -> Iterator[Call]:
        game = accepted.before
        for count, step in enumerate(accepted.steps, 1):
            # The last step's game is at hand, and a correction would be slow to make again.
            after = accepted.after if count == len(accepted.steps) else game.after(step)
            yield from self._caller.step(game, step, after)
            game = after
        if accepted.is_win:
            yield from of_a_match(self._table.match)


def _moved_the_score(happening: Happening) -> bool:
    if not isinstance(happening, Accepted):
        return False
    old, new = happening.before.state, happening.after.state
    return old.scores != new.scores or old.dealer != new.dealer or old.over != new.over
