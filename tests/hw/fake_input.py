"""Linux's input devices and displays, imitated by named pipes and files under one folder."""

import os
import struct
from typing import NamedTuple

import pytest

from hw.touch import survey as c

MOST = 1000  # Every axis runs from 0 to this.
SLOTS = 5


class Model(NamedTuple):
    name: str
    bitmaps: str  # These are as a 64-bit /proc/bus/input/devices prints them.


PANEL = Model("Goodix", "PROP=2;KEY=400 0 0 0 0 0;ABS=265800000000003")
RESISTIVE = Model("ADS7846", "PROP=0;KEY=400 0 0 0 0 0;ABS=1000003")
TYPE_A = Model("Old panel", "PROP=2;KEY=400 0 0 0 0 0;ABS=61000000000000")
TABLET = Model("Tablet", "PROP=0;KEY=30400 1f0000 0 0 0 0;REL=100;ABS=3")
MOUSE = Model("Mouse", "PROP=0;KEY=1f0000 0 0 0 0;REL=903")
TOUCHPAD = Model("Touchpad", "PROP=5;KEY=e520 10000 0 0 0 0;ABS=660800011000003")
GAMEPAD = Model("Gamepad", "PROP=0;KEY=7cdb000000000000 0 0 0 0;ABS=3003f")
TV_REMOTE = Model("vc4-hdmi-0", "PROP=20;KEY=0 210300 49d2c040ec00 1e378000000000 0;REL=3")
KEYBOARD = Model("Keyboard", "PROP=0;KEY=1000000000007 ff9f207ac14057ff fffffffffffffffe")


def listing(*models):
    """A model of None leaves its number unused."""
    return "\n".join(
        f'N: Name="{model.name}"\nH: Handlers=kbd event{number} \n'
        + "".join(f"B: {line}\n" for line in model.bitmaps.split(";"))
        for number, model in enumerate(models)
        if model
    )


def connect_display(root, socket, mode, connector_id=None):
    folder = root / "sys/class/drm" / socket
    folder.mkdir(parents=True)
    (folder / "status").write_text("connected\n")
    (folder / "modes").write_text(f"{mode}\n640x480\n")
    if connector_id:
        (folder / "connector_id").write_text(f"{connector_id}\n")


class FakeDevice:
    """Like Linux, it remembers each axis, sends only what changes, and answers questions."""

    def __init__(self, model, path):
        self.model, self.path = model, path
        self.now = 0.0
        self._slot, self._ids, self._values = 0, 0, {}
        os.mkfifo(path)
        self.pipe = os.open(path, os.O_RDWR | os.O_NONBLOCK)

    def send(self, *events):
        """Send one packet."""
        time = int(self.now), round(self.now % 1 * 1e6)
        packet = (*events, (c.EV_SYN, c.SYN_REPORT, 0))
        os.write(self.pipe, b"".join(c.EVENT.pack(*time, *event) for event in packet))

    def down(self, x, y, slot=0):
        self._ids += 1
        self.send(*self._select(slot), *self._press(self._ids), *self._place(x, y))

    def move(self, x, y, slot=0):
        self.send(*self._select(slot), *self._place(x, y))

    def up(self, slot=0):
        self.send(*self._select(slot), *self._press(-1))

    def tap(self, x, y):
        self.down(x, y)
        self.up()

    def roll(self, x, y):
        self.send((c.EV_REL, c.REL_X, x), (c.EV_REL, c.REL_Y, y))

    def click(self):
        self.send(*self._press(1))
        self.up()

    def unheard(self):
        """Throw away what has been sent, as Linux does while nobody is reading."""
        os.read(self.pipe, 1 << 16)

    def _select(self, slot):
        changed, self._slot = slot != self._slot, slot
        return [(c.EV_ABS, c.ABS_MT_SLOT, slot)] if changed else []

    def _press(self, tracking_id):
        button = c.BTN_LEFT if self.model in (MOUSE, TABLET) else c.BTN_TOUCH
        tracked = [(c.EV_ABS, c.ABS_MT_TRACKING_ID, tracking_id)] if self.model is PANEL else []
        pressed = [(c.EV_KEY, button, int(tracking_id >= 0))] if self._slot == 0 else []
        return tracked + pressed

    def _place(self, x, y):
        wanted = {}
        if self.model in (PANEL, TYPE_A):
            wanted |= {c.ABS_MT_POSITION_X: x, c.ABS_MT_POSITION_Y: y}
        if self.model is not TYPE_A and self._slot == 0:
            wanted |= {c.ABS_X: x, c.ABS_Y: y}
        for axis, fraction in wanted.items():
            value = round(fraction * MOST)
            # With no slots, Linux keeps nothing of a multi-touch axis, and so repeats it.
            if self._values.get((self._slot, axis), 0) != value or self.model is TYPE_A:
                self._values[self._slot, axis] = value
                yield c.EV_ABS, axis, value

    def answer(self, request, buffer):
        if request == 0x8000450A | len(buffer) << 16:
            (axis,) = struct.unpack_from("i", buffer)
            numbers = [axis, *(self._values.get((slot, axis), 0) for slot in range(SLOTS))]
        elif (axis := request - 0x80184540) == c.ABS_MT_SLOT:
            numbers = [self._slot, 0, SLOTS - 1, 0, 0, 0]
        else:
            assert 0 <= axis < 64, f"no such request: {request:x}"
            value = self._values.get((0, axis), 0) if axis < c.ABS_MT_SLOT else 0
            numbers = [value, 0, MOST, 0, 0, 0]
        buffer[:] = struct.pack(f"{len(numbers)}i", *numbers)


class FakeInput:
    def __init__(self, root, monkeypatch):
        fcntl = pytest.importorskip("fcntl", reason="this system has no /dev/input")
        self.root, self._devices = root, []
        for folder in ("dev/input", "proc/bus/input"):
            (root / folder).mkdir(parents=True)
        monkeypatch.setattr(fcntl, "ioctl", self._ioctl)

    def plug(self, model):
        self._devices.append(None)
        number = self._devices.index(None)
        self._devices[number] = FakeDevice(model, self.root / f"dev/input/event{number}")
        self._list()
        return self._devices[number]

    def unplug(self, device):
        self._devices[self._devices.index(device)] = None
        self._list()
        device.path.unlink()
        os.close(device.pipe)

    def close(self):
        for device in filter(None, self._devices):
            self.unplug(device)

    def _list(self):
        models = (device and device.model for device in self._devices)
        (self.root / "proc/bus/input/devices").write_text(listing(*models))

    def _ioctl(self, file, request, buffer):
        (device,) = (d for d in self._devices if d and os.path.sameopenfile(d.pipe, file))
        device.answer(request, buffer)
