"""Every button, light, tone, touch and scan, live. Nothing here scores."""

from collections.abc import Callable, Collection
from functools import partial

from hw.buzzer import Tone
from hw.events import Press, button_name
from ui.hardware.devices import Devices
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.settings.reader import Listening
from ui.shell.screen import Navigator


class HardwareTestScreen(Listening):
    def __init__(self, nav: Navigator, describe: Callable[[str], str], devices: Devices) -> None:
        super().__init__(nav, describe)
        self._rig, self._config = devices.rig, devices.config
        self._lit: set[int] = set()
        self._last_press = ""
        self._touches = dict.fromkeys(("Top left", "Top right", "Bottom left", "Bottom right"), 0)

    def live(self) -> object:
        return self._rig.down

    def lights(self) -> Collection[int]:
        return self._lit | {button for button in self._rig.down if isinstance(button, int)}

    def pressed(self, press: Press) -> bool:
        self._last_press = f"{button_name(press.button)} {'held' if press.held else 'pressed'}"
        return True

    def paint(self, pen: Pen, box: Box) -> None:
        rig, config = self._rig, self._config
        body = self.bar(
            pen, box, "Hardware test", "Each touch should count once, in its own corner"
        )
        left, body = body.cut_left(84)
        right, body = body.cut_right(84)
        (top_left, bottom_left), (top_right, bottom_right) = left.rows(2), right.rows(2)
        for cell, corner in zip(
            (top_left, top_right, bottom_left, bottom_right), self._touches, strict=True
        ):
            count = str(self._touches[corner])
            pen.key(cell, count, partial(self._touch, corner), corner, theme.QUIET, 26, name=corner)

        buttons, lights, tones, *lines = [
            *body.cut_top(196)[0].rows(3),
            *body.cut_top(196)[1].rows(6, 0),
        ]
        wired = config.buttons.pins
        for cell, (button, pin) in zip(buttons.columns(len(wired), 4), wired.items(), strict=True):
            down = button in rig.down
            pen.fill(cell, theme.GOLD if down else theme.PANEL, 10)
            name, under = cell.inset(2, 8).rows(2, 0)
            pen.title(name, button_name(button), 16, theme.INK if down else theme.IVORY)
            pen.text(
                under,
                f"GPIO {pin}" if cell.w > 64 else str(pin),
                14,
                theme.INK if down else theme.SOFT,
                align="centre",
            )
        for light, cell in enumerate(lights.columns(len(config.lights.seats), 4)):
            toggle = partial(self._lit.symmetric_difference_update, {light})
            pen.key(
                cell,
                f"Light {light + 1}",
                toggle,
                tone=theme.CHOSEN if light in self._lit else theme.PLAIN,
                size=16,
            )
        for cell, tone in zip(tones.columns(len(Tone), 4), Tone, strict=True):
            pen.key(cell, f"♪ {tone.name.capitalize()}", partial(rig.sound, tone), size=16)

        said = [(f"{p.name}: {p.detail}", theme.GOOD if p.ok else theme.ALERT) for p in rig.status]
        said += [
            (f"Last press: {self._last_press or 'none'}", theme.IVORY),
            (f"Last scan: {self.last_scan or 'none'}", theme.IVORY),
        ]
        for row, (words, colour) in zip(lines, said, strict=False):
            pen.text(row.inset(6, 0), words, 18, colour)

    def _touch(self, corner: str) -> None:
        self._touches[corner] += 1
