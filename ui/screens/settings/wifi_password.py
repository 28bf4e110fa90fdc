"""Typing a network's password, on a keyboard that has every sign and changes nothing."""

from functools import partial

from companion.base.errors import CompanionError, Refused
from companion.present.view import Key
from hw.system.wifi import LONGEST_NAME, LONGEST_PASSWORD, Lock, Network, check_password
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.services.wifi import WifiService
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, draw_keys

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.")
_SIGNS = ("!@#$%^&*()", "_+=/\\|~`?,", "[]{}<>:;'\"", "-.")
_KEYS_ACROSS = 10


class WifiPasswordScreen(Screen):
    """With no network, it asks first for the name of a hidden one."""

    takes_typing = True

    def __init__(self, nav: Navigator, wifi: WifiService, network: Network | None) -> None:
        super().__init__(nav)
        self._wifi, self._network = wifi, network
        self._text = self._failure = ""
        self._is_open = True
        self._shifted = self._has_signs = self._is_shown = False

    def live(self) -> object:
        return self._wifi.doing

    def key_meaning(self) -> object:
        return self._network, self._has_signs

    def closed(self) -> None:
        self._is_open, self._text = False, ""

    def paint(self, pen: Pen, box: Box) -> None:
        if network := self._network:
            show = partial(setattr, self, "_is_shown", not self._is_shown)
            keys = [Key("Hide it" if self._is_shown else "Show it", show, rare=True)]
            body = self.bar(pen, box, "Password", network.name, keys)
        else:
            body = self.bar(pen, box, "A hidden network", "Type its name, exactly")
        entry, status, key_area = body.split_rows(theme.KEY_HEIGHT, theme.BODY.line, FILL)
        pen.fill(entry, theme.IVORY, theme.KEY_RADIUS)
        entry = entry.inset(theme.PAD, 0)
        is_hidden = network is not None and not self._is_shown
        text = ("•" * len(self._text) if is_hidden else self._text) + "|"
        while not pen.fits(text, theme.NEWS, entry.w):
            text = text[1:]
        pen.text(entry, text, theme.NEWS, theme.INK)
        colour = theme.SOFT if self._wifi.doing else theme.ALERT
        pen.text(status.inset(theme.PAD, 0), self._wifi.doing or self._failure, theme.BODY, colour)
        self._keyboard(pen, key_area)

    def _keyboard(self, pen: Pen, box: Box) -> None:
        rows = [row.upper() if self._shifted else row for row in _LETTERS]
        *top, bottom = (
            [Key(sign, partial(self.typed, sign)) for sign in row]
            for row in (_SIGNS if self._has_signs else rows)
        )
        shift = partial(setattr, self, "_shifted", not self._shifted)
        *cells, last_row = box.rows(len(_LETTERS) + 1, theme.TIGHT)
        rub_out = Key("⌫", partial(self.typed, "\b"), rare=True)
        if not self._has_signs:
            bottom.insert(0, Key("⇧", shift, on=self._shifted, rare=True))
        for row, keys in zip(cells, (*top, bottom), strict=True):
            draw_keys(pen, row.columns(_KEYS_ACROSS, theme.TIGHT), keys, self.nav.perform)
        draw_key(pen, cells[-1].columns(_KEYS_ACROSS, theme.TIGHT)[-1], rub_out, self.nav.perform)
        signs = partial(setattr, self, "_has_signs", not self._has_signs)
        can_go_on = not self._wifi.doing and (self._text or self._may_be_open)
        done = partial(self.typed, "\n") if can_go_on else None
        keys = [
            Key("abc" if self._has_signs else "#+=", signs, rare=True),
            Key("space", partial(self.typed, " ")),
            Key("Join" if self._network else "Next", done, suggested=True),
        ]
        last = last_row.split_columns(Share(2), Share(5), Share(3), gap=theme.TIGHT)
        for cell, key in zip(last, keys, strict=True):
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    @property
    def _may_be_open(self) -> bool:
        """A hidden network does not say whether it has a password."""
        return self._network is not None and self._network.signal is None

    def typed(self, text: str) -> None:
        self._failure = ""
        if text == "\n":
            self._go_on()
        elif text == "\b":
            self._text = self._text[:-1]
        elif text.isprintable():
            longest = LONGEST_PASSWORD if self._network else LONGEST_NAME
            if len((self._text + text).encode()) > longest:
                raise Refused(f"It can have {longest} characters at most")
            self._text, self._shifted = self._text + text, False

    def _go_on(self) -> None:
        network = self._network
        if network is None:
            if self._text:
                self._network, self._text = Network(self._text.encode()), ""
            return
        if self._may_be_open and not self._text:
            network = network._replace(lock=Lock.OPEN)
        check_password(network.lock, self._text)
        self._wifi.join(network, self._text, self._ended)

    def _ended(self, error: CompanionError | None) -> None:
        """What was typed stays after a failure, so that one wrong letter is quickly mended."""
        if error is None:
            self.nav.leave(self)
            return
        joined = self._wifi.state and self._wifi.state.joined
        self._failure = error.reason + (f". The table is back on {joined}" if joined else "")
        if not self._is_open:
            self.nav.say(self._failure)
