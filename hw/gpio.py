"""What buttons, lights and buzzer share: pins that may fail without stopping a game."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from hw.events import Emit, Part, StatusChanged

log = logging.getLogger(__name__)


class GpioPart:
    """A part made of gpiozero devices, which keeps track of any pins that have failed."""

    name: str

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._devices = ExitStack()
        self._failed: set[int] = set()

    @property
    def status(self) -> Part:
        faults = self._faults()
        return Part(self.name, not faults, "; ".join(faults) or "Ready")

    def close(self) -> None:
        self._devices.close()

    def _faults(self) -> list[str]:
        pins = ", ".join(map(str, sorted(self._failed)))
        return [f"GPIO {pins} cannot be used"] if pins else []

    def _keep(self, device: Any, pin: int) -> None:  # noqa: ANN401 (gpiozero has no types)
        """Keep a device until `close`, because gpiozero closes one that is garbage collected."""

        def release() -> None:
            with self._guard(pin):
                device.close()

        self._devices.callback(release)

    @contextmanager
    def _guard(self, pin: int) -> Iterator[None]:
        """Catch any error in the block, and report the pin as failed instead of raising."""
        try:
            yield
        except Exception as error:  # Each pin library has errors of its own, with no common base.
            if pin not in self._failed:
                log.warning("%s: GPIO %d cannot be used: %s", self.name, pin, error)
                self._failed.add(pin)
                self._emit(StatusChanged())
