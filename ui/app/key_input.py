"""Where each key of a keyboard goes: to a scan, a name, a button or the highlight."""

from collections.abc import Callable
from functools import partial

from hw.events import Clock
from hw.key_names import ALTS, ARROWS, SHIFTS
from hw.keyboard.bursts import Bursts
from hw.keyboard.strokes import Stroke, TypedLine
from ui.shell import key_order
from ui.shell.shell import Shell

_MOVES = {
    "Right": key_order.onward,
    "Left": key_order.backward,
    "Up": key_order.upward,
    "Down": key_order.downward,
}


class KeyInput:
    """`shell` gives the shell that is on show, which a demo changes."""

    def __init__(self, shell: Callable[[], Shell], clock: Clock) -> None:
        self._shell, self._clock = shell, clock
        self._bursts = Bursts(self._stroke, self._line, self._is_typing, clock())
        self._down: set[str] = set()

    def key(self, name: str, *, down: bool, us_key: str) -> None:
        self._bursts.key(name, self._clock(), down=down, us_key=us_key)

    def text(self, text: str) -> None:
        self._bursts.text(text, self._clock())

    def poll(self) -> None:
        self._bursts.tick(self._clock())

    def catch_up(self) -> None:
        """Call this before a tap acts, so that a name has its last letters when Done is tapped."""
        if self._is_typing():
            self._bursts.flush()

    def _is_typing(self) -> bool:
        shell = self._shell()
        return shell.stack.top.takes_typing and shell.interpreter.question is None

    def _line(self, line: TypedLine) -> None:
        shell = self._shell()
        if (follows := line.follows_layout) is None:
            follows = shell.settings.now.reader_follows_layout
        else:
            shell.act(partial(shell.settings.change, reader_follows_layout=follows))
        shell.devices.rig.keyboard.line(line, self._clock(), follows_layout=follows)
        shell.poll()

    def _stroke(self, stroke: Stroke) -> None:
        shell = self._shell()
        keyboard = shell.devices.rig.keyboard
        (self._down.add if stroke.down else self._down.discard)(stroke.key)
        typing = self._is_typing()
        # Buttons that steered their way to a name must be able to steer away from it again.
        is_button = stroke.key in keyboard.buttons and (shell.highlight.by_buttons or not typing)
        if is_button or not stroke.down:
            keyboard.stroke(stroke)
            shell.poll()  # The press acts now, and so before any later key of the same frame.
        elif typing and (text := _typed_by(stroke, highlighted=shell.highlight.is_shown)):
            shell.highlight.hide()
            shell.act(partial(shell.stack.top.typed, text))
        elif direction := self._direction(stroke.key):
            shell.act(partial(_move, shell, direction))
        elif stroke.key == "Enter" and not stroke.repeat:
            shell.act(partial(_enter, shell))
        elif stroke.key == "Escape" and not stroke.repeat:
            shell.act(shell.escape)
        elif stroke.text and shell.highlight.is_shown and not shell.highlight.by_buttons:
            shell.act(shell.highlight.hide)  # The Enter after a stray word must choose nothing.

    def _direction(self, key: str) -> str:
        if key == "Tab" and self._down.isdisjoint(ALTS):
            return "Right" if self._down.isdisjoint(SHIFTS) else "Left"
        return key if key in ARROWS else ""


def _typed_by(stroke: Stroke, *, highlighted: bool) -> str:
    if stroke.key == "Enter":
        return "" if highlighted or stroke.repeat else "\n"
    return "\b" if stroke.key == "Backspace" else stroke.text


# The first key only shows the highlight, so that nobody acts on a place that they have not seen.


def _move(shell: Shell, direction: str) -> None:
    if shell.highlight.is_shown:
        shell.highlight.move(_MOVES[direction])
    shell.highlight.show()


def _enter(shell: Shell) -> None:
    was_shown = shell.highlight.is_shown
    shell.highlight.show()
    if was_shown:
        shell.highlight.choose()
