"""The whole app, driven as a person would: real Kivy touches, mock pins and a virtual reader."""

import os
import sys
from collections import defaultdict
from datetime import datetime, timedelta
from functools import cache

from companion.base.cards import parse_cards
from companion.record.replay import replay_text
from companion.store import Store
from companion.table.table import Table
from hw.config import Config, DisplayConfig
from hw.sim.simulator import with_every_seat
from tests.hw.fake_lookout import FakeLookout
from tests.hw.fake_speaker import FakeSpeaker
from ui.app.assembly import Assembly
from ui.app.launch import prepare_kivy
from ui.app.window_content import WindowContent
from ui.cli.demo import SimulatedClock
from ui.devices.hardware import Devices
from ui.paint.box import Box
from ui.paint.shapes import Words
from ui.screens.night.drawing import DrawingScreen
from ui.services.board import STARTING, BoardSwitch

EVENING = datetime(2026, 3, 6, 19, 30)
# Only on Linux can OpenGL do without a real window. A unit of a hidden one must be a pixel.
OUT_OF_SIGHT = (
    {"SDL_VIDEODRIVER": "offscreen"}
    if sys.platform == "linux"
    else {"KCFG_GRAPHICS_WINDOW_STATE": "hidden", "SDL_WINDOWS_DPI_SCALING": "0"}
)
_made_ready = defaultdict(set)  # These are the shapes that have been made ready, at each scale.


@cache
def window():
    """Opened once, at the largest size: growing it corrupts screenshots."""
    os.environ.update(OUT_OF_SIGHT)
    prepare_kivy(DisplayConfig(fullscreen=False), (1280, 720))
    from kivy.base import EventLoop

    EventLoop.ensure_window()
    return EventLoop.window


def ruler():
    """The real measure of text. Kivy has to be configured before it is imported."""
    window()
    from ui.render.lettering import width

    return width


class FakeServer:
    """It stands in for the board's process, so that no tap in a test can open a port."""

    is_started, stands = False, STARTING

    def start(self, delay=0):
        self.is_started = True

    def stop(self):
        self.is_started = False

    def status(self):
        return self.stands


class DrawnOnDemand:
    """A widget's surface, which fills no pixels until somebody asks for a picture of the widget.

    Filling pixels with no GPU would double a test's time. Until then, each shape is only made
    ready to draw, once in a run, to show that it can be.
    """

    def __init__(self, widget):
        self._widget, self._real, self._is_wanted = widget, widget.surface, False
        self._export, widget.export_as_image = widget.export_as_image, self._as_image
        widget._draw = self._make_ready

    @property
    def pixels(self):
        self.begin_to_draw()
        return self._real._fbo.pixels

    def _as_image(self):
        self.begin_to_draw()
        return self._export()

    def _make_ready(self, *_):
        ready = _made_ready[self._widget.frame.unit]
        for shape in set(self._widget.pen.shapes) - ready:
            # Where a box lies makes no difference to whether it can be drawn.
            alike = (*shape.box[2:], *shape[1:]) if hasattr(shape, "box") else shape
            if alike not in ready:
                self._widget._painter._prepared(shape)
            ready.update((shape, alike))

    def begin_to_draw(self):
        if not self._is_wanted:
            self._is_wanted = True
            self._real.resize(*self._room)
            del self._widget._draw
            self._widget._draw()
            self._widget.draw_whole()

    def resize(self, *room):
        self._room = room
        if self._is_wanted:
            self._real.resize(*room)

    def draw(self, groups, patch):
        if self._is_wanted:
            self._real.draw(groups, patch)

    def show(self, patches):
        if self._is_wanted:
            self._real.show(patches)


class App:
    """With `size=None` there is no window, and taps go straight to the screen's targets.

    Given a `FakeSystem` as `pi`, the app takes itself for a Pi, and tells the time by that system.
    With `pc` or `panel`, the window is a PC's, with the simulator hidden or shown.
    """

    def __init__(
        self,
        folder=None,
        size=(800, 480),
        *,
        pc=False,
        panel=False,
        buttons=False,
        config=None,
        pi=None,
        new_speaker=None,
        always_drawn=False,
        lookout=None,
    ):
        self.pi, self.always_drawn = pi, always_drawn
        self.folder, self.size, self.config = folder, size, config or Config()
        if pc or panel:
            self.config = with_every_seat(self.config)
        self.pc, self.buttons = pc or panel, buttons or panel
        self.clock = SimulatedClock()
        self.board_server = FakeServer()
        self.touches = 0
        self.speaker = FakeSpeaker()
        self.new_speaker = new_speaker or self.speaker.open
        self.camera, self.cameras = FakeLookout(), []  # These stand in for any real ones.
        self.lookout = lookout or self.camera.open
        self.widget = None
        self.open()

    def open(self):
        self.store = Store.to_write(self.folder) if self.folder else Store.in_memory()
        self.store.settings.change(simulator_panel=self.buttons)
        if not self.store.games.latest():
            # A picture is then final as soon as it is drawn. The tests of motion turn it on.
            self.store.settings.change(motion=False)
            # Cards at Twenty-Five then raise no question. The tests of that question clear this.
            self.store.settings.choose_rules("25", {"rules": "basic"})
        self.devices = self._devices()
        self.sim = self.devices.simulator
        if self.pi:
            self.pi.clock, self.devices.simulator = self.clock, None
        self.table = Table(self.store, self.now)
        board = self.folder and BoardSwitch(self.folder, self.board_server)
        self.assembly = Assembly(self.store, self.table, self.devices, self.clock, self.now, board)
        self.shell = self.assembly.shell
        self.shell.start(self.store.recovered)
        self.content = (WindowContent if self.pc else DeviceOnly)(self.shell, self.clock)
        self.shell.recover = self.shell.give_up_screen = reraise
        if self.size:
            window()
            from ui.app.window import attach

            self.widget = attach(self.content, self.clock)
            if not self.always_drawn:
                self.widget.surface = DrawnOnDemand(self.widget)
            self.widget.size_hint, self.widget.size = (None, None), self.size
            window().add_widget(self.widget)
        self.wait(0.3)

    def now(self):
        return self.pi.now() if self.pi else EVENING + timedelta(seconds=int(self.clock()))

    def _devices(self):
        settings = self.store.settings.now
        return Devices(
            self.config,
            settings,
            simulated=True,
            clock=self.clock,
            threaded=False,
            new_speaker=self.new_speaker,
            find_cameras=lambda: self.cameras,
            lookout=self.lookout,
        )

    def close(self):
        self.assembly.tasks.wait()
        if self.widget:
            window().remove_widget(self.widget)
            self.widget._draw_later.cancel()  # Otherwise a later test's frame would draw it.
        self.devices.close()
        self.store.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def restart(self):
        self.close()
        self.open()

    def load(self, record):
        """Begin in the middle of a game."""
        game, error = replay_text(record)
        assert error is None, error
        self.table.start(game.setup)
        for made in game.log.done:
            self.table.take(made.edit)
        self.shell.act(self.shell.stack.to_game)
        return self

    # What is on the screen.

    @property
    def pen(self):
        if self.widget:
            return self.widget.pen
        return self.content.picture(Box(0, 0, *self.content.size), ruler())

    def set(self, **settings):
        self.shell.act(lambda: self.store.settings.change(**settings))
        return self

    @property
    def texts(self):
        return [shape.text for shape in self.pen.shapes if isinstance(shape, Words)]

    @property
    def keys(self):
        return [target.label for target in self.pen.reachable()]

    @property
    def scores(self):
        return list(self.table.game.state.scores)

    def says(self, words):
        return any(words in text for text in self.texts)

    def hears(self):
        """What has been said aloud since this was last asked."""
        self.content.poll()
        return self.speaker.take()

    # What people do.

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / 0.1))):
            self.clock.now += min(seconds, 0.1)
            self.content.poll()
            self._await_a_chart()

    def settle(self):
        """Let the work in the background end, and whatever that starts."""
        self.content.poll()
        while self.assembly.tasks.wait():
            self.content.poll()
        return self

    def idle(self, seconds):
        """Wait, a second at a time, with the background keeping up."""
        for _ in range(seconds):
            self.clock.now += 1
            self.settle()
        return self

    def target(self, label):
        """The key with this label. `("+2", 1)` is the second of several."""
        label, which = (label, None) if isinstance(label, str) else label
        found = [target for target in self.pen.reachable() if target.label == label]
        assert found, f"no key {label!r} among {self.keys}"
        assert which is not None or len(found) == 1, f"{len(found)} keys {label!r}"
        return found[which or 0]

    def tap(self, *labels):
        for label in labels:
            self.clock.now += 0.5
            self.touch(*self.target(label).box.centre)
        return self

    def touch(self, x, y):
        self.touches += 1
        if self.widget is None:
            target = self.pen.hit(x, y)
            self.content.act(target and target.action)
        else:
            from kivy.tests.common import UnitTestTouch

            touch = UnitTestTouch(*self.widget.frame.pixels(x, y))
            touch.touch_down()
            touch.touch_up()
        self._await_a_chart()

    def _await_a_chart(self):
        if isinstance(self.shell.stack.top, DrawingScreen):
            self.settle()

    def drag(self, start, end):
        from kivy.tests.common import UnitTestTouch

        touch = UnitTestTouch(*self.widget.frame.pixels(*start))
        touch.touch_down()
        touch.touch_move(*self.widget.frame.pixels(*end))
        touch.touch_up()

    def wheel(self, *buttons, at=(400, 240), then=0.3):
        """Turn the wheel. Kivy calls a turn towards the user "scrollup"."""
        from kivy.tests.common import UnitTestTouch

        for button in buttons:
            touch = UnitTestTouch(*self.widget.frame.pixels(*at))
            touch.button = button
            touch.touch_down()
            touch.touch_up()
            self.wait(then)
        return self

    def pick(self, cards):
        return self.tap(*(card.face for card in parse_cards(cards)))

    def type(self, text):
        """Type as a person does."""
        return self.key(*text, then=0.1)

    def key(self, *keys, held=False, then=0.3):
        """Strike keys, each given by its name or by the character that it types."""
        for key in keys:
            self.key_down(key).wait(0.8 if held else 0.1)
            self.key_up(key).wait(then)
        return self

    def key_down(self, key):
        self.content.key(_key_name(key), down=True)
        if len(key) == 1 and key.isprintable():
            self.content.type(key)
        return self

    def shortcut(self, *keys):
        """Hold down all but the last, and strike that. It types nothing, as on a real keyboard."""
        for down, order in ((True, keys), (False, keys[::-1])):
            for key in order:
                self.content.key(key, down=down)
                self.wait(0.1)
        return self

    def key_up(self, key):
        self.content.key(_key_name(key), down=False)
        return self

    def burst(self, *lines, then=0.5):
        """Type as a USB reader does: each line, and Enter, at one key every 10 ms."""
        for line in lines:
            for key in f"{line}\n":
                self.key_down(key).key_up(key).wait(0.01)
            self.wait(then)
        return self

    def press(self, *buttons, held=False, then=0.3):
        for button in buttons:
            self.sim.push(button)
            self.wait(0.8 if held else 0.1)
            self.sim.release(button)
            self.wait(then)
        return self

    def scan(self, cards):
        return self.show_tags(*map(self.sim.tag_of, parse_cards(cards)))

    def show_tags(self, *tags):
        for tag in tags:
            self.sim.lay_tag(tag)
            self.wait(0.3)
            self.sim.lift()
            self.wait(0.6)
        return self


class DeviceOnly(WindowContent):
    """The screen as a Pi shows it, with simulated hardware behind it."""

    panel, is_a_pc = None, False


def _key_name(key):
    names = {"\n": "Enter", "\t": "Tab", "\b": "Backspace", " ": "Space"}
    return names.get(key, key.upper() if len(key) == 1 else key)


def reraise(*_):
    raise  # a test must see what the app would recover from


TWENTY_FIVE = "game: 25\nplayers: Ann, Bo, Cy\n"
EUCHRE = "game: euchre\nplayers: Ann, Bo, Cy, Di\n"
CRIBBAGE = "game: cribbage\nplayers: Ann, Bo\n"
HEARTS = "game: hearts\nplayers: Ann, Bo, Cy, Di\n"
SPADES = "game: spades\nplayers: Ann, Bo, Cy, Di\n"
GIN = "game: gin\nplayers: Ann, Bo\n"
SHEET = "game: sheet\nplayers: Ann, Bo, Cy\n"
