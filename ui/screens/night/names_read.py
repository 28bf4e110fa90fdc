"""What was read from a list of names, to be looked over before any of it is added."""

from collections import defaultdict
from functools import partial
from itertools import chain

from companion.base.errors import Refused
from companion.base.wording import dotted, listed, plural, some_of
from companion.evening.nights.teams import Names
from companion.exchange.name_lists.entries import Entry, entries_of
from companion.exchange.name_lists.rows import LARGEST_TEAM, Across, read_across
from companion.present.view import Key, Question
from companion.store.tables.players import Players
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.screens.night.guest_list import FULL, MOST
from ui.shell.screen import Navigator, Screen
from ui.widgets.name_grid import NameGrid, draw_tick

_FEWEST_ROWS = 6
_MOST_NAMED = 3
_ACROSS = {
    Across.ONE_NAME: "One player",
    Across.SURNAME_FIRST: "Surname first",
    Across.PARTNERS: "Partners",
    Across.PLAYERS: "Each is a player",
    Across.FIRST_ONLY: "Only the first",
}


class NamesReadScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, route: routes.NamesRead, players: Players) -> None:
        super().__init__(nav)
        self._route, self._known = route, [player.name for player in players.all()]
        self._grid = NameGrid(nav.perform, fewest_rows=_FEWEST_ROWS)
        self._read(Across.PLAYERS)
        if self._found.unclear:
            self._to_ask: Question | None = self._which_way()

    def _read(self, across: Across) -> None:
        self._found = found = self._route.names.found(across)
        entries = entries_of(found.sides, self._known)
        wanted = [entry for entry in entries if entry.is_wanted]
        # Partners are not parted by the limit.
        first_out = wanted[MOST].side if wanted[MOST:] else len(entries)
        for at, entry in enumerate(entries):
            if entry.is_wanted and entry.side >= first_out:
                doubt = f"There is no room for {entry.name}: {MOST} is the most"
                entries[at] = entry._replace(doubt=doubt, label="no room", is_wanted=False)
        self._entries = {entry.name: entry for entry in entries}
        self._ticked = {entry.name for entry in entries if entry.is_wanted}
        self._doubts = [*dict.fromkeys(entry.doubt for entry in entries if entry.doubt)]
        is_doubtful = self._doubts or (found.notes and not self._route.names.is_unicode)
        self._to_ask = self._notes() if is_doubtful else None

    def chore(self) -> Action | None:
        question, self._to_ask = self._to_ask, None
        return partial(self.nav.ask, question) if question else None

    def _which_way(self) -> Question:
        row = self._found.unclear

        def key(across: Across, label: str) -> Key:
            sides = [listed(side, "&") for side in read_across(row[:LARGEST_TEAM], across)]
            return Key(label, partial(self._read, across), " · ".join(sides))

        ways = dict(_ACROSS)
        if len(row) > LARGEST_TEAM:
            del ways[Across.PARTNERS]
        keys = tuple(key(*way) for way in ways.items())
        return Question("Each line has several names. What are they?", keys)

    def _notes(self) -> Question:
        return Question("Please check these", (), "\n".join((*self._doubts, *self._found.notes)))

    @property
    def _sides(self) -> list[Names]:
        sides = defaultdict(list)
        for entry in self._entries.values():
            if entry.name in self._ticked:
                sides[entry.side].append(entry.name)
        return [*map(tuple, sides.values())]

    def paint(self, pen: Pen, box: Box) -> None:
        sides, ticked = self._sides, self._ticked
        teams = [side for side in sides if side[1:]]
        new = sum(self._entries[name].is_new for name in ticked)
        word = "pair" if all(len(team) == 2 for team in teams) else "team"
        left_out = len(self._entries) - len(ticked)
        detail = dotted(
            f"{new} new" if new else "All are known",
            plural(len(teams), word) if teams else "",
            f"{left_out} left out" if left_out else "",
        )
        body = self.bar(
            pen, box, f"{plural(len(self._entries), 'name')} read", detail, self._keys()
        )
        side_of = {name: side for side in teams for name in side}
        cells = self._grid.cells(pen, body, self._entries, self._flip)
        shown = chain(*(side_of.get(name, (name,)) for _, name in cells))
        with pen.naming([*dict.fromkeys(shown)]):
            for cell, name in cells:
                note = _note(self._entries[name], side_of.get(name, ()))
                flip = partial(self._flip, name)
                draw_tick(pen, cell, name, flip, note, is_ticked=name in ticked)

    def _keys(self) -> list[Key]:
        keys = []
        if self._found.unclear:
            keys.append(Key("Columns", self._which_way(), rare=True))
        if notes := len(self._doubts) + len(self._found.notes):
            keys.append(Key(plural(notes, "note"), self._notes(), rare=True))
        add = self._add if self._ticked else None
        why_not = "No name is ticked"
        return [*keys, Key(f"Add {len(self._ticked)}", add, suggested=True, why_not=why_not)]

    def _flip(self, name: str) -> None:
        if name not in self._ticked and len(self._ticked) == MOST:
            raise Refused(FULL)
        self._ticked ^= {name}

    def _add(self) -> None:
        """A new night starts with the last one's people ticked, who may not have come again."""
        others = [name for name in self._route.night().here if name not in self._ticked]
        if not others:
            self._finish(instead=False)
            return
        total = len(others) + len(self._ticked)
        both = partial(self._finish, instead=False) if total <= MOST else None
        keys = (
            Key(
                "Only the list", partial(self._finish, instead=True), f"{len(self._ticked)} in all"
            ),
            Key("Keep them too", both, f"{total} in all", why_not=FULL),
        )
        are = "is" if len(others) == 1 else "are"
        title = f"{len(others)} who {are} ticked {are} not on the list"
        self.nav.ask(Question(title, keys, some_of(others)))

    def _finish(self, *, instead: bool) -> None:
        self._route.add(self._sides, instead=instead)
        self.nav.leave(self)
        night = self._route.night()
        if misfits := [side for side in self._sides if len(side) not in (1, night.team_size)]:
            why = f"This night is in teams of {night.team_size}"
            if not night.teaming:
                why = "Partners change at this night, unless you choose fixed partners"
            parted = some_of([listed(side, "&") for side in misfits], _MOST_NAMED)
            self.nav.ask(Question("Some partners may be parted", (), f"{parted}. {why}."))


def _note(entry: Entry, side: Names) -> str:
    if partners := [name for name in side if name != entry.name]:
        return f"with {listed(partners, '&')}"
    return entry.label or ("new" if entry.is_new else "")
