"""What a keyboard's commands do: Esc, undo and redo, turning a page, and the highlight's keys."""

from companion.base.errors import Refused
from ui.shell import key_order
from ui.shell.shell import Shell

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
        shell.stack.top.corner()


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


def _game_is_on_show(shell: Shell) -> bool:
    return shell.stack.in_game and shell.stack.top.shows_the_game


# The first key only shows the highlight, so that nobody acts on a place that they have not seen.


def move(shell: Shell, direction: str) -> None:
    shell.typed.clear()
    if shell.highlight.is_shown:
        shell.highlight.move(_MOVES[direction])
    shell.highlight.show()


def enter(shell: Shell) -> None:
    was_shown = shell.highlight.is_shown
    if not was_shown and shell.stack.game_is_on_top and shell.interpreter.next_would_be_a_repeat:
        raise Refused("The game is over. To go on, press an arrow key, and then Enter")
    shell.highlight.show()
    if was_shown:
        shell.highlight.choose()
