"""How a Pi's Wi-Fi stands, and changing it. Joining takes a while, and outlasts any screen."""

from collections.abc import Callable
from functools import partial
from math import inf

from companion.base.errors import CompanionError, Refused
from hw.events import Clock
from hw.system import wifi
from hw.system.wifi import Network, WifiState
from ui.services.tasks import Tasks

_LOOK_AGAIN = 5  # seconds

Ended = Callable[[CompanionError | None], object]


class WifiService:
    def __init__(self, tasks: Tasks, say: Callable[[str], None], clock: Clock) -> None:
        self.state: WifiState | None = None
        self.networks: list[Network] | None = None
        self.trouble = ""  # This says why the Wi-Fi cannot be looked at, if it cannot.
        self.doing = ""  # These are the words for a change that is under way.
        self.hotspot_is_starting = False
        self._tasks, self._say, self._clock = tasks, say, clock
        self._next_look, self._changes = -inf, 0

    def follow(self) -> object:
        """A screen calls this every frame. It gives whatever the screen shows."""
        if not self.doing and self._clock() >= self._next_look:
            self._next_look = inf
            self._tasks.start(wifi.read, partial(self._read, self._changes), self._cannot_look)
        return self.state, self.networks, self.trouble, self.doing

    def _read(self, changes: int, state: WifiState) -> None:
        if changes != self._changes:
            return  # A look that began before a change is out of date.
        self.state, self.trouble = state, ""
        # A search would take the radio away from the hotspot's phones.
        if state.country and not state.hotspot:
            self._tasks.start(wifi.networks, self._found, self._cannot_look)
        else:
            self._next_look = self._clock() + _LOOK_AGAIN

    def _found(self, networks: list[Network]) -> None:
        """Each keeps its place, so that no key moves from under a finger."""
        places = {network.ssid: at for at, network in enumerate(self.networks or ())}
        self.networks = sorted(networks, key=lambda network: places.get(network.ssid, inf))
        self._next_look = self._clock() + _LOOK_AGAIN

    def _cannot_look(self, error: CompanionError) -> None:
        self.trouble, self._next_look = error.reason, self._clock() + _LOOK_AGAIN

    def set_country(self, code: str) -> None:
        self._change("Turning Wi-Fi on…", partial(wifi.set_country, code))

    def join(self, network: Network, password: str, ended: Ended) -> None:
        self._change(f"Joining {network.name}…", partial(wifi.join, network, password), ended)

    def forget(self, name: str) -> None:
        self._change(f"Forgetting {name}…", partial(wifi.forget, name))

    def start_hotspot(self) -> None:
        self._change("Starting…", wifi.start_hotspot)
        self.hotspot_is_starting = True

    def stop_hotspot(self) -> None:
        self._change("Stopping…", wifi.stop_hotspot)

    def renew_hotspot(self) -> None:
        self._change("Starting afresh…", wifi.renew_hotspot)
        self.hotspot_is_starting = True

    def _change(self, doing: str, work: Callable[[], None], ended: Ended | None = None) -> None:
        if self.doing:
            raise Refused(f"Wait a moment. {self.doing}")

        def change() -> tuple[CompanionError | None, WifiState]:
            try:
                work()
            except CompanionError as error:
                return error, wifi.read()
            return None, wifi.read()

        def finish(error: CompanionError | None, state: WifiState | None) -> None:
            self.state, self.doing, self._next_look = state, "", -inf
            self.hotspot_is_starting = False
            if ended:
                ended(error)
            elif error:
                self._say(error.reason)

        self.doing, self._changes = doing, self._changes + 1
        self._tasks.start(change, lambda both: finish(*both), lambda error: finish(error, None))
