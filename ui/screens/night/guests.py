"""Ticking who has come to a card night, with the quicker ways for a hall behind one key."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, islice

from companion.base import limits
from companion.base.dates import short_evening
from companion.base.errors import Refused
from companion.base.wording import listed, plural, some_of
from companion.engine.options import Option, Value
from companion.evening.nights.night import CardNight
from companion.evening.nights.teams import Names
from companion.exchange.name_lists.rows import NameList, list_in_text
from companion.present.view import Deferred, Key, Question
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.night.guest_list import FULL, MOST, GuestList
from ui.shell.screen import Navigator, Screen
from ui.widgets.lists import empty_state
from ui.widgets.name_grid import NameGrid, draw_tick

_FEWEST_ROWS = 6
_EARLIER_NIGHTS = 3


class GuestsScreen(Screen):
    """`nights` gives the latest first. Only a PC has a `clipboard`."""

    is_menu = True

    def __init__(
        self,
        nav: Navigator,
        guests: GuestList,
        nights: Callable[[], Iterable[CardNight]],
        clipboard: Callable[[], str] | None,
    ) -> None:
        super().__init__(nav)
        self._guests, self._nights, self._clipboard = guests, nights, clipboard
        self._grid = NameGrid(nav.perform, fewest_rows=_FEWEST_ROWS)
        self._last_ticked = ""
        self.paste = self._paste if clipboard else None

    def paint(self, pen: Pen, box: Box) -> None:
        guests = self._guests
        guests.catch_up()
        night, known = guests.night, guests.known
        with pen.naming(night.side_of(self._last_ticked) + self._short_side):
            body = self.bar(pen, box, *self._headline(), self._keys())
        if guests.numbered and not known:
            empty_state(pen, body, self._numbers_in_words, "Each is known by a number tonight.")
        elif not known:
            empty_state(pen, body, "No names yet", "Type them once, and tick them from then on.")
        sides = {name: side for side in night.sides_here for name in side}
        cells = self._grid.cells(pen, body, known, self._flip)
        shown = chain(*(sides.get(name, (name,)) for _, name in cells))
        with pen.naming([*dict.fromkeys(shown)]):
            for cell, name in cells:
                partners = [other for other in sides.get(name, ()) if other != name]
                note = f"with {listed(partners, '&')}" if partners else ""
                flip = partial(self._flip, name)
                draw_tick(pen, cell, name, flip, note, is_ticked=name in sides)

    def _keys(self) -> list[Key]:
        guests, fewest = self._guests, limits.NIGHT_PLAYERS[0]
        here = guests.night.here
        naming = routes.Naming(
            "Who is here?", self._tick, here=lambda: guests.night.here, many=True, paste=self.paste
        )
        first = Key("Undo", self.undo) if guests.can_undo else Key("Clear", guests.clear, rare=True)
        is_enough = len(here) >= fewest
        return [
            *([first] if here or guests.can_undo else []),
            Key("Add many", Deferred(self._ways_for_many), rare=True),
            Key("Type names", naming, suggested=len(guests.known) < fewest and not is_enough),
            done_key(self.nav, suggested=is_enough and not self._short_side),
        ]

    def key_meaning(self) -> object:
        return self._guests.can_undo

    def _headline(self) -> tuple[str, str]:
        guests, fewest = self._guests, limits.NIGHT_PLAYERS[0]
        night = guests.night
        count = plural(len(night.here), "player")
        if night.teaming and night.here:
            whole = len(night.here) // night.team_size
            return f"{count}, {plural(whole, self._team_word)}", self._partner_news()
        if len(night.here) < fewest:
            return "Who is here?", f"{count}. At least {fewest} are needed"
        return "Who is here?", f"{count}, {guests.numbered} by number" if guests.numbered else count

    @property
    def _team_word(self) -> str:
        return "pair" if self._guests.night.team_size == 2 else "team"

    @property
    def _short_side(self) -> Names:
        night = self._guests.night
        return next((side for side in night.sides_here if len(side) < night.team_size), ())

    def _partner_news(self) -> str:
        guests, night = self._guests, self._guests.night
        if short := self._short_side:
            lacking = "a partner" if len(short) + 1 == night.team_size else "two partners"
            return f"{listed(short, '&')} {'need' if short[1:] else 'needs'} {lacking}"
        if self._last_ticked in night.here:
            return f"{listed(night.side_of(self._last_ticked), '&')} are a {self._team_word}"
        return self._numbers_in_words if guests.numbered else "Tick partners one after another"

    @property
    def _numbers_in_words(self) -> str:
        night, numbered = self._guests.night, self._guests.numbered
        if night.teaming:
            return f"{plural(numbered // night.team_size, self._team_word)} by number"
        return f"{plural(numbered, 'player')} by number"

    def _flip(self, name: str) -> None:
        if name in self._guests.night.here:
            self._guests.untick(name)
        else:
            self._tick(name)

    def _tick(self, name: str) -> None:
        self._guests.tick(name)
        self._last_ticked = self._guests.night.here[-1]

    def undo(self) -> bool:
        could = self._guests.can_undo
        self._guests.undo()
        return could

    # The ways to add many at once.

    def _ways_for_many(self) -> Question:
        nights = [*islice(self._nights(), _EARLIER_NIGHTS)]
        earlier = Question("Tick everyone who came to…", tuple(map(self._night_key, nights)))
        keys = (
            *([Key("Paste", self.paste, "a copied list")] if self.paste else []),
            Key("From a file", routes.ChooseNames(self._show), "text or a spreadsheet"),
            *([Key("The last night", earlier, "or one before it")] if nights else []),
            self._numbers_key(),
        )
        return Question("Add many at once", keys)

    def _paste(self) -> None:
        assert self._clipboard
        if not (text := self._clipboard()).strip():
            raise Refused("Nothing has been copied. Copy the names first")
        self._show(list_in_text(text))

    def _show(self, names: NameList) -> None:
        guests = self._guests
        self.nav.open(routes.NamesRead(names, lambda: guests.night, guests.add))

    def _night_key(self, night: CardNight) -> Key:
        def tick() -> None:
            if left_out := self._guests.as_at(night):
                why = "They have retired, or there is no room for them."
                self.nav.ask(Question("Some are not ticked", (), f"{some_of(left_out)}. {why}"))

        return Key(short_evening(night.evening), tick, night.name)

    def _numbers_key(self) -> Key:
        guests, size = self._guests, self._guests.night.team_size
        named, what = len(guests.named), f"{self._team_word}s" if size > 1 else "players"
        allowed = range(0 if guests.numbered else 1, (MOST - named) // size + 1)
        title = f"How many more {what}?" if named else f"How many {what}?"
        words = f"Besides the {plural(named, 'name')} ticked" if named else "Each gets a number"
        option = Option[Value]("numbers", 0, (), title, words, any_of=allowed)
        ask = routes.AnyNumber(option, guests.number) if allowed else None
        return Key("Numbers", ask, "in place of names", why_not=FULL)
