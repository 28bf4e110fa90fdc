"""Every button, light, tone, call, touch and scan, live. Nothing here scores."""

from collections.abc import Callable, Collection
from functools import partial

from companion.present.view import Key
from hw.events import Press, button_name
from hw.gpio.buzzer import Tone
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.settings.reader import Listening
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key, even_row

_CORNER_WIDTH = 92


class HardwareTestScreen(Listening):
    takes_every_press = True

    def __init__(self, nav: Navigator, describe: Callable[[str], str], devices: Devices) -> None:
        super().__init__(nav, describe)
        self._rig, self._config, self._sound = devices.rig, devices.config, devices.sound
        self._lit: set[int] = set()
        self._last_press = ""
        self._touches = dict.fromkeys(("Top left", "Top right", "Bottom left", "Bottom right"), 0)

    def live(self) -> object:
        return self._rig.down, self._sound.status

    def closed(self) -> None:
        self._sound.end_trial()

    def lights(self) -> Collection[int]:
        return self._lit | {button for button in self._rig.down if isinstance(button, int)}

    def pressed(self, press: Press) -> bool:
        self._last_press = f"{button_name(press.button)} {'held' if press.held else 'pressed'}"
        return True

    def paint(self, pen: Pen, box: Box) -> None:
        rig, perform = self._rig, self.nav.perform
        body = self.bar(
            pen, box, "Hardware test", "Each touch should count once, in its own corner"
        )
        left, middle, right = body.split_columns(_CORNER_WIDTH, FILL, _CORNER_WIDTH)
        (top_left, bottom_left), (top_right, bottom_right) = left.rows(2), right.rows(2)
        for cell, corner in zip(
            (top_left, top_right, bottom_left, bottom_right), self._touches, strict=True
        ):
            key = Key(str(self._touches[corner]), partial(self._touch, corner), corner, rare=True)
            draw_key(pen, cell, key, perform, name=corner)

        buttons, lights, tones, report = middle.split_rows(*[theme.TALL_KEY] * 3, FILL)
        self._buttons(pen, buttons)
        keys = [
            Key(
                f"Light {n + 1}",
                partial(self._lit.symmetric_difference_update, {n}),
                on=n in self._lit,
            )
            for n in range(len(self._config.lights.seats))
        ]
        even_row(pen, lights, keys, perform)
        keys = [Key(f"♪ {tone.name.capitalize()}", partial(self._play, tone)) for tone in Tone]
        even_row(pen, tones, [*keys, Key("Speech", self._sound.try_saying)], perform)

        parts = filter(None, (*rig.status, self._sound.status))
        said = [(f"{p.name}: {p.detail}", theme.GOOD if p.ok else theme.ALERT) for p in parts]
        said += [
            (f"Last press: {self._last_press or 'none'}", theme.IVORY),
            (f"Last scan: {self.last_scan or 'none'}", theme.IVORY),
        ]
        pen.fill(report, theme.PANEL)
        rows = report.inset(theme.PAD, theme.GAP).rows(len(said), 0)
        for row, (words, colour) in zip(rows, said, strict=True):
            pen.text(row, words, theme.LABEL, colour)

    def _buttons(self, pen: Pen, box: Box) -> None:
        """A lamp for each button, which is lit while the button is down."""
        wired = self._config.buttons.pins
        for cell, (button, pin) in zip(
            box.columns(len(wired), theme.TIGHT), wired.items(), strict=True
        ):
            down = button in self._rig.down
            pen.fill(cell, theme.IVORY if down else theme.PANEL, theme.KEY_RADIUS)
            name, under = cell.inset(theme.HAIR, theme.GAP).rows(2, 0)
            pen.centred(
                name, button_name(button), theme.KEY_LABEL, theme.INK if down else theme.IVORY
            )
            words = f"GPIO {pin}" if pen.fits(f"GPIO {pin}", theme.NOTE, under.w) else str(pin)
            pen.centred(under, words, theme.NOTE, theme.INK if down else theme.SOFT)

    def _play(self, tone: Tone) -> None:
        if self._sound.has_the_buzzer:
            self._sound.begin_trial()
        self._rig.sound(tone)

    def _touch(self, corner: str) -> None:
        self._touches[corner] += 1
