"""The hardware that this run has: real on a Pi, and simulated anywhere else."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_config_path

from companion.store.tables.settings import Settings
from hw.config import Config
from hw.events import Clock, Part
from hw.gpio.pins import pi_pins
from hw.readers import CAMERA, PROTOCOLS, ReaderConfig
from hw.rig import Rig
from ui.devices.sound import Sound, real_speaker

if TYPE_CHECKING:
    from hw.camera.following.area import Area
    from hw.camera.live.cameras import RealCamera
    from hw.camera.live.link import Answering
    from hw.camera.live.messages import Camera
    from hw.camera.photos.link import PhotoReader
    from hw.sim.simulator import Simulator
    from hw.sound.speaker import Speaker
    from hw.touch.pointers import Pointers

SIMULATED_PORT = "simulated"
SIMULATED_CAMERA = ReaderConfig(CAMERA, SIMULATED_PORT)
# The camera's picture is sent this many pixels wide: for a screen, and for the simulator's panel.
_PICTURE, _THUMBNAIL = 800, 400


def config_file() -> Path:
    chosen = os.environ.get("COMPANION_CONFIG")
    return Path(chosen) if chosen else user_config_path("table-companion", False) / "config.toml"


def chosen_reader(config: Config, settings: Settings) -> ReaderConfig:
    """The reader picked in Settings, or else the configuration file's."""
    if settings.reader is None:
        return config.reader
    if not settings.reader:
        return ReaderConfig()
    protocol, port = settings.reader
    configured = config.reader.baud if protocol == config.reader.protocol else None
    return ReaderConfig(protocol, port, settings.baud or configured)


def real_cameras() -> list[RealCamera]:
    from hw.camera.live.cameras import find_cameras

    return find_cameras()


class Devices(ExitStack):
    """Owns the `Rig`, any simulator behind it, and the sound, and closes them on exit."""

    def __init__(
        self,
        config: Config,
        settings: Settings,
        *,
        simulated: bool,
        clock: Clock = time.monotonic,
        threaded: bool = True,
        new_speaker: Callable[[], Speaker] = real_speaker,
        find_cameras: Callable[[], list[RealCamera]] = real_cameras,
        lookout: Callable[[], Answering] | None = None,
    ) -> None:
        super().__init__()
        self.config, self.find_cameras, self.lookout = config, find_cameras, lookout
        self._settings = settings
        self.pointers: Pointers | None = None  # The window sets this if there is no desktop.
        self.pc_keys_in_use = False  # A number pad's press puts this back.
        self.simulator: Simulator | None = None
        if simulated:
            from hw.sim import simulator  # A Pi starts sooner without importing this.

            self.simulator = self.enter_context(simulator.Simulator(config, clock=clock))
        pins = self.simulator.pins if self.simulator else pi_pins()
        self.rig = self.enter_context(
            Rig(
                replace(config, reader=self._reader(settings)),
                pins=pins,
                clock=clock,
                threaded=threaded,
                no_pins_reason="The pins cannot be reached",
                lookout=lookout,
            )
        )
        self.sound = Sound(new_speaker, simulated=simulated)
        self.callback(self.sound.close)
        self.rig.on_tone = self.sound.beep

    @property
    def _simulator_is_hidden(self) -> bool:
        return self.simulator is not None and not self._settings.simulator_panel

    @property
    def has_buttons(self) -> bool:
        """Whether there are seat buttons to press. Simulated ones count only while on screen."""
        return self._has_wired_buttons or (self.rig.keyboard.has_buttons and not self.is_a_laptop)

    @property
    def is_a_laptop(self) -> bool:
        """Whether someone is using a PC's keyboard, and has no other buttons."""
        return self.pc_keys_in_use and self.digits_can_type

    @property
    def _has_wired_buttons(self) -> bool:
        return self.rig.seat_buttons > 0 and not self._simulator_is_hidden

    @property
    def digits_can_type(self) -> bool:
        """Whether the only seat buttons are a keyboard's digits, which type what is asked for."""
        keys = self.config.keys
        are_set = any(key in keys.set_by_hand for seat in keys.seats for key in seat)
        return not (self._has_wired_buttons or are_set)

    @property
    def reader_is_simulated(self) -> bool:
        simulator = self.simulator
        return simulator is not None and self.rig.reader in (simulator.reader, SIMULATED_CAMERA)

    @property
    def reader_status(self) -> Part | None:
        """The status of the reader, or None if there is none or it is simulated and hidden."""
        hidden = self._simulator_is_hidden and self.reader_is_simulated
        return None if hidden else self.rig.reader_status

    @property
    def has_reader(self) -> bool:
        """Whether there is a reader, even one that is not working just now."""
        return self.reader_status is not None or self.reader_works

    @property
    def reader_works(self) -> bool:
        return any(p and p.ok for p in (self.reader_status, self.rig.keyboard.reader_status))

    @property
    def faults(self) -> list[str]:
        """A message for each part that is not working, leaving out a hidden simulator's parts."""
        parts = [self.reader_status] if self._simulator_is_hidden else self.rig.status
        touch = self.pointers.status if self.pointers else None
        return [f"{part.name}: {part.detail}" for part in (touch, *parts) if part and not part.ok]

    def follow(self, settings: Settings) -> None:
        """Apply changed settings to the buzzer, the sound and the reader."""
        self._settings = settings
        self.rig.muted = settings.muted
        self.sound.follow(settings)
        self.rig.use_reader(self._reader(settings))

    # The camera.

    @property
    def has_camera(self) -> bool:
        """Whether the reader is a camera over the table."""
        return self.rig.reader.protocol == CAMERA and self.reader_status is not None

    @property
    def camera_is_on(self) -> bool:
        return self.rig.camera is not None

    @property
    def camera_area(self) -> Area:
        from hw.camera.following.area import Area

        return Area(*self._settings.camera_area)

    def camera(self) -> Camera | None:
        """The camera that is chosen. With none, a count borrows whichever there is."""
        from hw.camera.live.cameras import RealCamera

        reader = self.rig.reader
        if reader.protocol == CAMERA and reader.port and reader != SIMULATED_CAMERA:
            return RealCamera(reader.port)
        if self.simulator and (reader == SIMULATED_CAMERA or not self._simulator_is_hidden):
            return self.simulator.camera
        if self.rig.camera:
            return self.rig.camera.wish.camera
        return next(iter(self.find_cameras()), None)

    def has_any_camera(self) -> bool:
        return self.camera() is not None

    def use_camera(self, *, playing: bool, shown: bool) -> None:
        """It is on while cards are played under it, or are being shown to it, and only then."""
        playing = playing and self.has_camera
        camera = self.camera() if playing or shown else None
        if camera is None:
            self.rig.use_camera(None)
            return
        from hw.camera.live.messages import Wish

        picture = _PICTURE if shown else _THUMBNAIL if self.reader_is_simulated else 0
        self.rig.use_camera(Wish(camera, self.camera_area if playing else None, picture, shown))

    @cached_property
    def photos(self) -> PhotoReader:
        from hw.camera.photos.link import PhotoReader

        reader = PhotoReader()
        self.callback(reader.close)
        return reader

    def _reader(self, settings: Settings) -> ReaderConfig:
        reader = chosen_reader(self.config, settings)
        unchosen = settings.reader is None and reader.protocol is None
        if reader.port != SIMULATED_PORT and not unchosen:
            return reader
        if self.simulator is None:
            return ReaderConfig()
        if reader.protocol == CAMERA:
            return SIMULATED_CAMERA
        if reader.protocol in PROTOCOLS:
            self.simulator.use_protocol(reader.protocol)
        return self.simulator.reader
