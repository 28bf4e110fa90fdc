"""Where each key of a keyboard goes: to a scan, typing, a shortcut, a button or the highlight."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from math import inf
from typing import NamedTuple

from hw.events import Clock
from hw.key_names import ALTS, ARROWS, CMDS, COMMANDS, CTRLS, SHIFTS
from hw.keyboard.bursts import Bursts
from hw.keyboard.strokes import Stroke, TypedLine
from ui.app import key_commands
from ui.app.laptop import Laptop
from ui.paint.shapes import Action, Asked
from ui.shell.reading import may_be_unfinished
from ui.shell.shell import Shell

# For this many seconds after a stray letter, or after a line is rubbed out, a key is no button.
STILL_TYPING = 1.5

_PAGES = {"Page Up": -1, "Page Down": 1}


class WindowKey(NamedTuple):
    meaning: str
    action: Action


class KeyInput:
    """`shell` gives the shell that is on show, which a demo changes."""

    def __init__(
        self,
        shell: Callable[[], Shell],
        clock: Clock,
        window_keys: Callable[[], Mapping[str, WindowKey]],
        *,
        is_a_pc: bool,
    ) -> None:
        self._is_a_pc, self._laptop = is_a_pc, Laptop(clock)
        self._shell, self._clock, self._window_keys = shell, clock, window_keys
        self._bursts = Bursts(self._stroke, self._line, self._is_typing, clock(), self._is_asking)
        self._down: set[str] = set()
        self._stray_until = self._rubbing_out_until = -inf

    def key(self, name: str, *, down: bool, us_key: str, on_pad: bool) -> None:
        self._bursts.key(name, self._clock(), down=down, us_key=us_key, on_pad=on_pad)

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
        has_a_field = shell.stack.top.takes_typing and shell.interpreter.question is None
        return has_a_field or bool(shell.typed.text)

    def _is_asking(self) -> bool:
        shell = self._shell()
        asked = shell.asked()
        return asked.anything or (shell.devices.is_a_laptop and bool(asked.numbers))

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
        if stroke.key not in keyboard.buttons:
            (self._down.add if stroke.down else self._down.discard)(stroke.key)
        # A number pad's Backspace cannot be told from a keyboard's.
        if stroke.down and not stroke.on_pad and stroke.key != "Backspace":
            shell.devices.pc_keys_in_use = self._is_a_pc
        if stroke.down and (action := self._instead_of_a_press(shell, stroke)):
            _act(shell, stroke, action)
        elif stroke.key in keyboard.buttons:
            if stroke.on_pad:
                shell.devices.pc_keys_in_use = False
            keyboard.stroke(stroke)
            shell.poll()  # The press acts now, and so before any later key of the same frame.
        elif stroke.down and (action := self._command(shell, stroke)):
            _act(shell, stroke, action)

    def _instead_of_a_press(self, shell: Shell, stroke: Stroke) -> Action | None:
        """What this key does as a shortcut, or as part of what is being typed."""
        is_button = stroke.key in shell.devices.rig.keyboard.buttons
        # Buttons that steered their way to a name must be able to steer away from it again.
        if is_button and shell.highlight.by_buttons:
            return None
        text, screen = _typed_by(stroke), shell.stack.top
        asked = shell.asked() if text else Asked()
        in_a_name = screen.takes_typing and not (shell.interpreter.question or asked.keypad)
        if stroke.key in shell.devices.config.keys.set_by_hand and not in_a_name:
            return None
        on_a_laptop = shell.devices.is_a_laptop and not stroke.on_pad
        is_fresh = on_a_laptop and not (stroke.repeat or stroke.key in SHIFTS)
        as_typing = self._laptop.take_up_digit(shell, text) if is_fresh else None
        if self._is_a_shortcut and stroke.key not in COMMANDS:
            return self._shortcut(shell, stroke)
        if not text or (text == "\n" and (shell.highlight.is_shown or stroke.repeat)):
            return None
        if as_typing:
            return as_typing
        if in_a_name:
            return partial(_type, shell, screen.typed, stroke.text or text)
        if text == "?" and self._clock() >= self._stray_until:
            return _nothing if stroke.repeat else self._window_key("?")
        keypad = None if text == "\b" and asked.is_blank else asked.keypad
        if (
            keypad
            or shell.typed.text
            or (asked.anything and _begins(text, asked, is_button=is_button))
            or self._begins_unasked(shell, text, asked, on_a_laptop=on_a_laptop)
        ):
            self._rubbing_out_until = self._clock() + STILL_TYPING if text == "\b" else -inf
            return partial(_type, shell, keypad or shell.typed.add, text)
        if stray := self._stray(shell, text):
            return stray
        if text == " " and stroke.repeat:
            return None
        if text == " " and shell.highlight.is_shown and not screen.takes_every_press:
            return partial(shell.go_on, partial(key_commands.enter, shell))
        if on_a_laptop and not stroke.repeat:
            return self._laptop.instead_of_a_button(shell, text, asked)
        return None

    def _begins_unasked(self, shell: Shell, text: str, asked: Asked, *, on_a_laptop: bool) -> bool:
        """Where the digits are buttons, a letter may still start a suit, a name or a card."""
        if self._clock() < self._stray_until:
            return False
        if text.isdecimal():
            return on_a_laptop and bool(asked.numbers and shell.interpreter.question)
        return text.isalpha() and may_be_unfinished(text, asked)

    def _stray(self, shell: Shell, text: str) -> Action | None:
        """The digits and spaces of a sentence press nothing, and nor does a Backspace too many."""
        now = self._clock()
        if text == "\b" and now < self._rubbing_out_until:
            self._rubbing_out_until = now + STILL_TYPING
            return _nothing
        if text == "\n":
            self._stray_until = -inf
        elif text.isalpha() or now < self._stray_until:
            self._stray_until = now + STILL_TYPING
            return partial(key_commands.say_nothing_is_asked, shell)
        return None

    @property
    def _is_a_shortcut(self) -> bool:
        # Windows sends AltGr as Ctrl with Alt, and that types a letter.
        leaders = (*CTRLS, *CMDS) if sys.platform == "darwin" else CTRLS
        return not self._down.isdisjoint(leaders) and self._down.isdisjoint(ALTS)

    def _shortcut(self, shell: Shell, stroke: Stroke) -> Action | None:
        # A Greek or Russian layout has no Z, so there the key's place counts.
        letter, shifted = stroke.character or stroke.us_key, not self._down.isdisjoint(SHIFTS)
        if letter == "F" and not (stroke.repeat or self._down.isdisjoint(CMDS)):
            return self._window_key("F11")  # A Mac keeps F11 for itself, and has Ctrl+Cmd+F.
        if letter == "V" and not stroke.repeat:
            return partial(key_commands.paste, shell)
        if stroke.repeat or letter not in ("Y", "Z"):
            return _nothing
        return partial(key_commands.redo if letter == "Y" or shifted else key_commands.undo, shell)

    def _command(self, shell: Shell, stroke: Stroke) -> Action | None:
        if direction := self._direction(stroke.key):
            return partial(key_commands.move, shell, direction)
        if step := _PAGES.get(stroke.key):
            return partial(key_commands.turn_the_page, shell, step)
        if stroke.repeat:
            return None
        if action := self._window_key("?" if stroke.key == "F1" else stroke.key):
            return action
        if stroke.key == "Enter":
            return partial(key_commands.enter, shell)
        if stroke.key == "Escape":
            return partial(key_commands.escape, shell)
        if stroke.text and shell.highlight.is_shown and not shell.highlight.by_buttons:
            return shell.highlight.hide  # The Enter after a stray sign must choose nothing.
        return None

    def _window_key(self, name: str) -> Action | None:
        key = self._window_keys().get(name)
        return key.action if key else None

    def _direction(self, key: str) -> str:
        if key == "Tab" and self._down.isdisjoint(ALTS):
            return "Right" if self._down.isdisjoint(SHIFTS) else "Left"
        return key if key in ARROWS else ""


def _act(shell: Shell, stroke: Stroke, action: Action) -> None:
    shell.act(partial(shell.go_on, action) if stroke.key in ("Enter", "Space") else action)


def _typed_by(stroke: Stroke) -> str:
    # A digit's key types nothing with Num Lock off, and a sign on a French keyboard.
    if stroke.character.isdigit() and not stroke.shifted:
        return stroke.character
    return {"Enter": "\n", "Backspace": "\b", "Space": " "}.get(stroke.key, stroke.text)


def _begins(text: str, asked: Asked, *, is_button: bool) -> bool:
    """Whether this starts a line. Until one is started, Next and Undo are still buttons."""
    if text.isalnum() or any(key.label.startswith(text) for key in asked.numbers):
        return True
    return not (is_button or text.isspace() or text == "\b")


def _type(shell: Shell, into: Callable[[str], object], text: str) -> None:
    shell.highlight.hide()
    into(text)


def _nothing() -> None:
    """The key is taken, and does nothing."""
