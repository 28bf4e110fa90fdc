"""Setting a Pi's date and time."""

from datetime import date, datetime, time
from functools import partial

from companion.base.dates import day_and_time
from companion.present.view import Key
from hw.system.clock import ClockState, city_of
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Align
from ui.screens.common import routes
from ui.services.clock import Timekeeper
from ui.shell.screen import Navigator, Screen
from ui.widgets.calendar import MONTH_WIDTH, Calendar
from ui.widgets.keys import draw_key, sign_key
from ui.widgets.lists import empty_state

_COLON_WIDTH = 16
_FIGURES = theme.SCORE.at(72)
_FIRST_YEAR, _YEARS = 2025, 16
_FACE_WIDTH = 520
_HOUR, _DAY = 60, 24 * 60  # Each of these is a number of minutes.
# Each wheel has a name, its step, and where it goes round. Minutes never carry into the hour.
# The two figures of the minutes are aligned towards each other, so that they read as one number.
_WHEELS: tuple[tuple[str, int, int, Align], ...] = (
    ("Hour", _HOUR, _DAY, "centre"),
    ("Ten minutes", 10, _HOUR, "right"),
    ("Minute", 1, _HOUR, "left"),
)


class ClockScreen(Screen):
    def __init__(self, nav: Navigator, timekeeper: Timekeeper) -> None:
        super().__init__(nav)
        self._keeper = timekeeper
        # Whichever of these has not been chosen is shown as the clock has it.
        self._day: date | None = None
        self._time: time | None = None
        self._was_set = False
        timekeeper.has_mentioned = True
        timekeeper.look()

    def live(self) -> datetime:
        return self._shown.replace(second=0, microsecond=0)

    @property
    def _shown(self) -> datetime:
        now = self._keeper.now()
        return datetime.combine(self._day or now.date(), self._time or now.time())

    def key_meaning(self) -> object:
        return self._keeper.state and self._keeper.state.synchronised

    def paint(self, pen: Pen, box: Box) -> None:
        keeper = self._keeper
        if (state := keeper.state) is None:
            body = self.bar(pen, box, "Clock")
            if keeper.trouble:
                empty_state(pen, body, "The clock cannot be set", f"{keeper.trouble}.")
            return
        keys = []
        if state.has_network_time and not (state.network_time_is_on or keeper.is_setting):
            keys.append(Key("Use network time", keeper.use_network_time, rare=True))
        title = "The clock is set" if self._was_set and self._day is None else "Clock"
        body = self.bar(pen, box, title, self._status(state), keys)
        if state.synchronised:
            self._face(pen, body, state)
            return
        month, side = body.split_columns(MONTH_WIDTH, FILL)
        perform = self.nav.perform
        self._calendar().draw(pen, month, perform)
        wheels, zone, done = side.split_rows(FILL, theme.TALL_KEY, theme.TALL_KEY)
        self._wheels(pen, wheels)
        draw_key(pen, zone, self._zone_key(state), perform)
        draw_key(pen, done, self._done_key(), perform)

    def _status(self, state: ClockState) -> str:
        if self._keeper.is_setting:
            return "Wait a moment…"
        if self._keeper.doubt:
            return self._keeper.doubt
        if state.synchronised:
            return "The network keeps it right"
        if state.network_time_is_on:
            return "The network will set it, when there is one"
        return "Network time is off"

    def _face(self, pen: Pen, box: Box, state: ClockState) -> None:
        """With the time coming from the network, only the zone is left to choose."""
        now = self._keeper.now()
        face, zone = box.middle(w=_FACE_WIDTH).inset(0, theme.WIDE).split_rows(FILL, theme.TALL_KEY)
        pen.fill(face, theme.PANEL, theme.WIDE)
        both = face.middle(h=theme.SCORE.line + theme.NEWS.line)
        figures, day = both.split_rows(FILL, theme.NEWS.line, gap=0)
        pen.centred(figures, f"{now:%H:%M}", theme.SCORE)
        pen.centred(day, f"{now:%A} {now.day} {now:%B %Y}", theme.NEWS, theme.SOFT)
        draw_key(pen, zone, self._zone_key(state), self.nav.perform)

    def _wheels(self, pen: Pen, box: Box) -> None:
        pen.fill(box, theme.PANEL)
        hour, colon, tens, units = box.inset(theme.GAP).split_columns(
            2 * _FIGURES.size - theme.WIDE, _COLON_WIDTH, FILL, FILL, gap=theme.TIGHT
        )
        pen.centred(colon, ":", theme.BANNER)
        figures = f"{self.live():%H%M}"
        wheels = zip((hour, tens, units), (figures[:2], *figures[2:]), _WHEELS, strict=True)
        for cell, text, (name, step, whole, align) in wheels:
            up, shown, down = cell.split_rows(theme.TALL_KEY, FILL, theme.TALL_KEY)
            sign_key(pen, up, "▲", partial(self._turn, step, whole), f"{name} on")
            pen.text(shown, text, _FIGURES, align=align)
            sign_key(pen, down, "▼", partial(self._turn, -step, whole), f"{name} back")

    def _turn(self, step: int, whole: int) -> None:
        shown = self._shown
        kept, turning = divmod(shown.hour * _HOUR + shown.minute, whole)
        hour, minute = divmod(kept * whole + (turning + step) % whole, _HOUR)
        self._day, self._time = shown.date(), time(hour, minute)

    def _choose_day(self, day: date) -> None:
        self._day = day

    def _calendar(self) -> Calendar:
        chosen = self.live().date()
        first = max(_FIRST_YEAR, chosen.year - _YEARS // 2)

        def key_for(day: date) -> Key:
            return Key(str(day.day), partial(self._choose_day, day), on=day == chosen)

        return Calendar(chosen, self._choose_day, range(first, first + _YEARS), key_for)

    def _zone_key(self, state: ClockState) -> Key:
        route = None if self._keeper.is_setting else routes.TimeZone()
        return Key("Time zone", route, city_of(state.zone))

    def _done_key(self) -> Key:
        keeper, when = self._keeper, day_and_time(self.live())
        if self._day is None and keeper.doubt:
            return Key("That is right", self._vouch, when, suggested=True)
        can_set = self._day and not keeper.is_setting
        why_not = "Change the date or the time first"
        return Key("Set the clock", self._set if can_set else None, when, True, why_not=why_not)

    def _vouch(self) -> None:
        self._keeper.vouch()
        self.nav.back()

    def _set(self) -> None:
        self._keeper.set_time(self._shown, self._follow_the_clock)

    def _follow_the_clock(self) -> None:
        self._day, self._time, self._was_set = None, None, True
