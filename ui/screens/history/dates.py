"""Choosing a day that is past, or a range of them."""

from datetime import date, timedelta
from functools import partial

from companion.base.dates import ALL_TIME, Span, evening_in_words, short_evening
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.calendar import MONTH_WIDTH, Calendar
from ui.widgets.keys import draw_key, draw_keys

_YEARS = 24
_FIRST_YEAR = 1900


class _CalendarScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, shown: str, tonight: str) -> None:
        super().__init__(nav)
        self.tonight, self.shown = tonight, date.fromisoformat(shown or tonight)

    def draw_calendar(self, pen: Pen, box: Box) -> Box:
        """Draw it at the left, and give the room that is left."""
        month, side = box.split_columns(MONTH_WIDTH, FILL)
        # The years move back with the one that is shown, so that any can be reached.
        last = min(int(self.tonight[:4]), self.shown.year + _YEARS // 2)
        years = range(max(_FIRST_YEAR, last - _YEARS + 1), last + 1)
        Calendar(self.shown, self._turn, years, self.key_for).draw(pen, month, self.nav.perform)
        return side

    def _turn(self, day: date) -> None:
        if day.year >= _FIRST_YEAR:
            self.shown = day

    def key_for(self, day: date) -> Key:
        raise NotImplementedError


class DayScreen(_CalendarScreen):
    def __init__(self, nav: Navigator, route: routes.PastDay, tonight: str) -> None:
        super().__init__(nav, route.evening, tonight)
        self._route = route

    def paint(self, pen: Pen, box: Box) -> None:
        side = self.draw_calendar(pen, self.bar(pen, box, "When was it played?", "Tap the day"))
        yesterday = date.fromisoformat(self.tonight) - timedelta(days=1)
        days = {"Today": self.tonight, "Yesterday": yesterday.isoformat()}
        keys = [
            Key(label, partial(self._choose, day), evening_in_words(day))
            for label, day in days.items()
        ]
        keys.append(Key("Nobody knows", partial(self._choose, ""), "it has no date", rare=True))
        draw_keys(pen, side.rows(len(keys)), keys, self.nav.perform)

    def key_for(self, day: date) -> Key:
        evening = day.isoformat()
        choose = partial(self._choose, evening) if evening <= self.tonight else None
        is_chosen = evening == self._route.evening
        return Key(str(day.day), choose, on=is_chosen, why_not="That day has not come yet")

    def _choose(self, evening: str) -> None:
        self._route.chosen(evening)
        self.nav.leave(self)


class SpanScreen(_CalendarScreen):
    """A first tap gives the first day, and a second the last."""

    def __init__(self, nav: Navigator, route: routes.Dates, tonight: str) -> None:
        super().__init__(nav, route.span.first or route.span.last, tonight)
        self._span, self._chosen, self._at_the_end = route.span, route.chosen, False

    def paint(self, pen: Pen, box: Box) -> None:
        span, shown, perform = self._span, self.shown, self.nav.perform
        prompt = f"Tap the {'last' if self._at_the_end else 'first'} day, or a whole month or year"
        keys = [Key("All time", partial(self._finish, ALL_TIME), rare=True)]
        side = self.draw_calendar(pen, self.bar(pen, box, "Which dates?", prompt, keys))
        ends, month, year, done = side.rows(4)
        both = self._end_key("From", span.first, False), self._end_key("To", span.last, True)
        draw_keys(pen, ends.columns(2), both, perform)
        for cell, whole in ((month, Span.of_month(shown)), (year, Span.of_year(shown.year))):
            key = Key(f"All of {whole.in_words}", partial(self._finish, whole))
            draw_key(pen, cell, key, perform)
        key = Key("Done", partial(self._finish, span), span.in_words, suggested=True, moves_on=True)
        draw_key(pen, done, key, perform, theme.NEWS)

    def _end_key(self, label: str, evening: str, is_the_end: bool) -> Key:
        note = short_evening(evening) if evening else "now" if is_the_end else "the start"
        choose = partial(setattr, self, "_at_the_end", is_the_end)
        return Key(label, choose, note, on=is_the_end == self._at_the_end)

    def key_for(self, day: date) -> Key:
        evening, (first, last) = day.isoformat(), self._span
        is_in = evening in (first, last) or bool(first and first <= evening <= last)
        return Key(str(day.day), partial(self._tap, evening), on=is_in)

    def _tap(self, evening: str) -> None:
        first, last = self._span
        if not self._at_the_end:
            self._span = Span(evening, last if last >= evening else "")
        else:
            self._span = Span(*sorted((first, evening)))
        self._at_the_end = not self._at_the_end

    def _finish(self, span: Span) -> None:
        self._chosen(span)
        self.nav.leave(self)
