"""The hardware that this run has: real on a Pi, and simulated anywhere else."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_config_path

from companion.store.tables.settings import Settings
from hw.config import Config
from hw.events import Clock, Part
from hw.gpio.pins import pi_pins
from hw.readers import PROTOCOLS, ReaderConfig
from hw.rig import Rig
from ui.devices.sound import Sound, real_speaker

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator
    from hw.sound.speaker import Speaker
    from hw.touch.pointers import Pointers

SIMULATED_PORT = "simulated"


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
    ) -> None:
        super().__init__()
        self.config = config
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
        return self.simulator is not None and self.rig.reader == self.simulator.reader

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

    def _reader(self, settings: Settings) -> ReaderConfig:
        reader = chosen_reader(self.config, settings)
        unchosen = settings.reader is None and reader.protocol is None
        if reader.port != SIMULATED_PORT and not unchosen:
            return reader
        if self.simulator is None:
            return ReaderConfig()
        if reader.protocol in PROTOCOLS:
            self.simulator.use_protocol(reader.protocol)
        return self.simulator.reader
