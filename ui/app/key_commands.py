"""What a keyboard's commands do: Esc, undo, redo and paste, turning a page, and the highlight."""

from companion.base.errors import Refused
from companion.table.captions import AFTER_A_WIN
from ui.shell import key_order
from ui.shell.shell import Shell
from ui.shell.typed import how_to_type

_PAGE_STEPS = {"Up": -1, "Down": 1}
_MOVES = {
    "Right": key_order.onward,
    "Left": key_order.backward,
    "Up": key_order.upward,
    "Down": key_order.downward,
}


def escape(shell: Shell) -> None:
    if shell.typed.text:
        shell.typed.clear()
    elif shell.interpreter.question:
        shell.stack.close_question()
    elif shell.stack.game_is_on_top and shell.interpreter.revisit:
        shell.interpreter.undo()  # This leaves the correction, and takes nothing back.
    else:
        (shell.asked().cancel or shell.stack.top.corner)()


def turn_the_page(shell: Shell, step: int) -> None:
    pen, _ = shell.picture_now()
    for swipe in pen.swipes:
        swipe.turn(step)


def undo(shell: Shell) -> None:
    """Take back the last thing that was done on the screen that is on show."""
    if shell.typed.text or shell.interpreter.question:
        escape(shell)
    elif _game_is_on_show(shell):
        shell.interpreter.undo()
    elif not shell.stack.top.undo():
        raise Refused("There is nothing to undo on this screen")


def redo(shell: Shell) -> None:
    if shell.interpreter.question or not _game_is_on_show(shell):
        raise Refused("There is nothing to redo on this screen")
    if shell.interpreter.revisit:
        raise Refused("Enter what happened, or cancel the correction first")
    shell.typed.clear()
    shell.interpreter.redo()


def paste(shell: Shell) -> None:
    """A screen that can take what was copied has a `paste`."""
    take = getattr(shell.stack.top, "paste", None)
    if take:
        shell.typed.clear()
        take()


def _game_is_on_show(shell: Shell) -> bool:
    return shell.stack.in_game and shell.stack.top.shows_the_game


def say_nothing_is_asked(shell: Shell) -> None:
    if not shell.highlight.by_buttons:
        shell.highlight.hide()  # The Enter after a stray word must choose nothing.
    shell.stack.say("There is nothing to type here. F1 lists the keys")


# The first key only shows the highlight, so that nobody acts on a place that they have not seen.
# The exception is Enter, where the gold key only moves on.


def move(shell: Shell, direction: str) -> None:
    shell.typed.clear()
    if end_the_number := shell.asked().end_the_number:
        end_the_number()
        if direction == "Right":
            return  # The next box is where it was meant to go.
    highlight = shell.highlight
    if highlight.is_shown and not highlight.turn_the_page(_PAGE_STEPS.get(direction, 0)):
        highlight.move(_MOVES[direction])
    highlight.show()


def enter(shell: Shell) -> None:
    highlight = shell.highlight
    if highlight.is_shown:
        highlight.show()
        screen = shell.stack.top
        highlight.choose()
        is_stranded = _wants_typing(shell) or (shell.stack.top is screen and _gold_key_acts(shell))
        if highlight.has_lost_its_place and is_stranded:
            highlight.hide()
        return
    if shell.stack.game_is_on_top and shell.interpreter.next_would_be_a_repeat:
        raise Refused(f"The game is over. {AFTER_A_WIN}")
    if onward := key_order.moving_on(shell.picture_now()[0].reachable()):
        assert onward.action
        onward.action()
    elif _wants_typing(shell):
        shell.stack.tell(how_to_type(shell.asked()))
    else:
        highlight.show()


def _gold_key_acts(shell: Shell) -> bool:
    """It does more than lead on, as Peg 12 does once a hand's last card has been chosen."""
    pen, room = shell.picture_now()
    if shell.interpreter.question or shell.stack.game_is_on_top:
        return False
    gold = key_order.gold_key(pen, key_order.rows_of(pen, room))
    return gold is not None and key_order.moving_on([gold]) is None


def _wants_typing(shell: Shell) -> bool:
    """The highlight could start only on a key that nobody is likely to want, such as Back."""
    pen, room = shell.picture_now()
    if shell.interpreter.question or not pen.asked.anything:
        return False
    return key_order.gold_key(pen, key_order.rows_of(pen, room)) is None
