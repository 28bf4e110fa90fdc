"""Whether a Pi's clock can be trusted, setting it, and keeping tonight's games in step with it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from math import inf

from companion.base.errors import CompanionError, StoreError
from companion.store import Store
from companion.table.redating import Redating
from companion.table.table import Table
from hw.events import Clock
from hw.system import clock as system
from hw.system.clock import ClockState
from ui.paint.shapes import Action
from ui.services.tasks import Tasks

# These are all in seconds.
FIRST_LOOK = 3  # Start-up is over before timedated is asked anything.
TIME_TO_SYNCHRONISE = 30  # Nobody is asked until the network has had this long to set the clock.
LOOK_AGAIN = 60
_JUMP = 30  # A clock that moves by more than this in one frame has been set.

_SUMMER_TIME = timedelta(hours=1)  # The clocks can go back this far with nothing wrong.


class Timekeeper:
    """`now` is the clock that may be wrong. `clock` only counts seconds, and is never set."""

    def __init__(
        self,
        store: Store,
        table: Table,
        tasks: Tasks,
        now: Callable[[], datetime],
        clock: Clock,
    ) -> None:
        self.now = now
        self.state: ClockState | None = None
        self.trouble = ""  # This says why the clock cannot be read, if it cannot.
        self.doubt = ""  # This says why the clock may be wrong, until someone answers.
        self.is_setting = False
        self.mention: Callable[[], bool] = lambda: True  # It says whether the doubt could be shown.
        self.has_mentioned = False
        self._store, self._table, self._tasks, self._clock = store, table, tasks, clock
        self._began, self._next_look = clock(), clock() + FIRST_LOOK
        self._offset = self._offset_now()
        self._last_played: datetime | None = None  # It is the last game before this run.
        self._redating = table.redating = Redating(store, now, clock, system.boot_id())

    def poll(self) -> Action | None:
        """Give whatever needs doing. It is called every frame, and is cheap when idle."""
        if abs(self._offset_now() - self._offset) > _JUMP:
            return self._follow_the_jump
        self._offset = self._offset_now()
        return self.look if self._clock() >= self._next_look and not self.is_setting else None

    def _offset_now(self) -> float:
        return self.now().timestamp() - self._clock()

    # Whether to ask.

    def look(self) -> None:
        self._next_look = inf
        if self._last_played is None:
            self._redate()  # The clock may have been set while the app was not running.
            last = self._store.games.latest()
            date = last and last.setup.info.date
            self._last_played = datetime.fromisoformat(date) if date else datetime.min
        self._tasks.start(system.read, self._judge, self._cannot_read)

    def _cannot_read(self, error: CompanionError) -> None:
        self.trouble = error.reason
        self._look_again(TIME_TO_SYNCHRONISE if self._is_early else 10 * LOOK_AGAIN)

    @property
    def _is_early(self) -> bool:
        return self._clock() < self._began + TIME_TO_SYNCHRONISE

    def _look_again(self, seconds: float) -> None:
        self._next_look = min(self._next_look, self._clock() + seconds)

    def _judge(self, state: ClockState) -> None:
        self.state, self.trouble = state, ""
        system.follow_zone(state.zone)
        doubt = self._reason_to_doubt(state)
        if not doubt:
            self.doubt, self._redating.is_trusted = "", True
        elif state.network_time_is_on and not state.synchronised and self._is_early:
            self._look_again(self._began + TIME_TO_SYNCHRONISE - self._clock())
        elif not self._redating.is_trusted:
            self.doubt = doubt
            self._look_again(LOOK_AGAIN)
            self.has_mentioned = self.has_mentioned or self.mention()
        self._resume_network_time()

    def _reason_to_doubt(self, state: ClockState) -> str:
        if self._store.settings.now.clock_checked == system.boot_id():
            return ""
        if self._last_played and self._last_played > self.now() + _SUMMER_TIME:
            return "The clock is behind the last game"
        return "" if state.synchronised or state.kept_by_rtc else "No network has set the clock"

    def vouch(self) -> None:
        """Someone says that the clock is right. Nobody is asked again until the next boot."""
        self.doubt, self._redating.is_trusted = "", True
        with suppress(StoreError):
            self._store.settings.change(clock_checked=system.boot_id())

    # Setting it.

    def set_time(self, when: datetime, done: Action) -> None:
        assert self.state
        must_pause, asked = self.state.network_time_is_on, self._clock()
        if must_pause:
            # When network time starts, it moves the clock on to the latest time that it has seen.
            # So it stays off until the clock is past that: at once, unless the clock is put back.
            self._store.settings.change(network_time_from=self.now().timestamp())

        def work() -> None:
            if must_pause:
                system.set_network_time(on=False)
            system.set_time(when + timedelta(seconds=self._clock() - asked))

        def was_set() -> None:
            self._redate()
            self.vouch()
            done()

        self._change(work, was_set)

    def set_zone(self, zone: str) -> None:
        def was_set() -> None:
            system.follow_zone(zone)
            self.state = self.state and self.state._replace(zone=zone)
            self._redate()

        self._change(lambda: system.set_zone(zone), was_set)

    def use_network_time(self) -> None:
        def failed(error: CompanionError) -> None:
            self.is_setting = False
            self._look_again(10 * LOOK_AGAIN)
            raise error

        def was_set(_: None) -> None:
            self.is_setting = False
            self._store.settings.change(network_time_from=0)
            self.look()

        self.is_setting = True
        self._tasks.start(lambda: system.set_network_time(on=True), was_set, failed)

    def _resume_network_time(self) -> None:
        if (due := self._store.settings.now.network_time_from) and not self.is_setting:
            if (left := due - self.now().timestamp()) > 0:
                self._look_again(left)
            else:
                self.use_network_time()

    def _change(self, work: Callable[[], None], done: Action) -> None:
        def ended(error: CompanionError | None) -> None:
            self.is_setting = False
            self.look()
            if error:
                raise error
            done()

        self.is_setting = True
        self._tasks.start(work, ended, ended)

    # What was begun under the wrong date.

    def _follow_the_jump(self) -> None:
        self._offset = self._offset_now()
        self._look_again(FIRST_LOOK)
        self._redate()

    def _redate(self) -> None:
        if self._redating.follow():
            self._table.reload()
