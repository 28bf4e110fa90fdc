"""The hardware that this run has: real on a Pi, and simulated anywhere else."""

from __future__ import annotations

import os
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_config_path

from companion.store.settings import Settings
from hw.config import Config, ReaderConfig
from hw.events import Clock
from hw.pi import pi_pins
from hw.readers import PROTOCOLS
from hw.rig import Rig

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator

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
    baud = config.reader.baud if protocol == config.reader.protocol else None
    return ReaderConfig(protocol, port, baud)


class Devices(ExitStack):
    def __init__(
        self,
        config: Config,
        settings: Settings,
        *,
        simulated: bool,
        clock: Clock = time.monotonic,
        threaded: bool = True,
    ) -> None:
        super().__init__()
        self.config = config
        self.simulator: Simulator | None = None
        if simulated:
            from hw.sim import simulator  # a Pi starts sooner without it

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

    def follow(self, settings: Settings) -> None:
        self.rig.muted = settings.muted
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
