"""Where everyone sits in one round, by name or by table. It is for the players to look at."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from companion.base.short_names import with_short_names
from companion.base.wording import listed
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Sitting
from companion.evening.nights.words import company_of, known_as, who_plays
from companion.present.view import Key, Question
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.screens.night.base import NightScreen, has_a_chart
from ui.screens.night.table_card import (
    FOOT_HEIGHT,
    can_be_drawn_from_above,
    draw_foot,
    draw_from_above,
    draw_table,
)
from ui.shell.screen import Navigator
from ui.widgets.lists import Pager, empty_state
from ui.widgets.name_grid import NameGrid

_MOST_BY_TABLE = 16  # Among more people than this, a name is found sooner by the alphabet.
_MOST_ROWS = 4
_MOST_FROM_ABOVE = 4  # With more tables than this, there is no room to draw them as they stand.
_FEWEST_NAME_ROWS = 5
_DISC = 46
_FIRST_NAME = 8  # A name that is cut to this many letters is usually just the first.


class _Place(NamedTuple):
    sitting: Sitting | None
    company: tuple[str, ...]  # The first of these that fits is drawn.


class SeatsScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str, round: int) -> None:
        super().__init__(nav, host, name)
        self._round, self._pager = round, Pager()
        teaming = self.night.teaming
        has_many_opponents = teaming and teaming.players - teaming.size > 2
        self._grid = NameGrid(nav.perform, 2 if has_many_opponents else 3, _FEWEST_NAME_ROWS)
        self._by_name = has_a_chart(self.night) and len(self.night.here) > _MOST_BY_TABLE

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress = self.progress
        self._round = round = min(self._round, progress.last_round)
        sittings = progress.sittings(round)
        out = progress.sitting_out(round)
        title = f"Round {round} of {progress.last_round}"
        body = self.bar(pen, box, title, self._hint() if sittings else "", self._keys())
        if not (sittings or has_a_chart(self.night)):
            empty_state(pen, body, "No games", "No record of this round has been imported.")
        elif not sittings:
            why = f"Winners move up, so they follow from round {round - 1}'s results."
            empty_state(pen, body, "These seats are not drawn", why)
        elif self._by_name:
            places = dict(_places(self.night, sittings, out))
            for cell, name in self._grid.cells(pen, body, places):
                self._place(pen, cell, name, places[name])
        else:
            legend = any(sitting.game is None for sitting in sittings)
            body, foot = body.split_rows(FILL, FOOT_HEIGHT if out or legend else 0, gap=theme.HAIR)
            draw_foot(pen, foot, _resting(self.night, out), legend=legend)
            self._tables(pen, body, sittings)

    def _hint(self) -> str:
        if not has_a_chart(self.night):
            return "Tap a table to see its game"
        if self._round > self.night.round:
            return "Still to come"
        return "Find your name, and then your table" if self._by_name else "Find your table"

    def _keys(self) -> list[Key]:
        def turning(sign: str, to: int, why_not: str) -> Key:
            exists = 1 <= to <= self.progress.last_round
            return Key(sign, partial(self._turn, to) if exists else None, why_not=why_not)

        flip = partial(setattr, self, "_by_name", not self._by_name)
        order = Key("By table" if self._by_name else "By name", flip, rare=True)
        return [
            *([order] if has_a_chart(self.night) else []),
            turning("◀", self._round - 1, "This is the first round"),
            turning("▶", self._round + 1, "This is the last round"),
        ]

    def _turn(self, round: int) -> None:
        self._round, self._pager.page = round, 0

    def _tables(self, pen: Pen, box: Box, sittings: Sequence[Sitting]) -> None:
        are_pairs = all(len(sitting.setup.seating) == 2 for sitting in sittings)
        most_columns = 4 if are_pairs else 2
        shown, box = self._pager.beside(pen, box, sittings, most_columns * _MOST_ROWS)
        count = min(len(sittings), most_columns * _MOST_ROWS)
        columns = 1 if count <= 2 and are_pairs else max(min(count, 2), ceil(count / _MOST_ROWS))
        cells = box.grid(columns, ceil(count / columns), theme.TIGHT + theme.HAIR)
        for cell, sitting in zip(cells, shown, strict=False):
            pen.fill(cell, theme.PANEL)
            from_above = count <= _MOST_FROM_ABOVE and can_be_drawn_from_above(sitting)
            (draw_from_above if from_above else draw_table)(pen, cell, sitting)
            tap: Action = partial(self.nav.ask, _in_full(self.night, sitting))
            if sitting.game and not has_a_chart(self.night):
                tap = partial(self.nav.open, routes.PastGame(sitting.game))
            pen.target(cell, f"Table {sitting.table}", tap)

    def _place(self, pen: Pen, box: Box, name: str, place: _Place) -> None:
        sitting, company = place
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        inside = box.inset(theme.TIGHT, 1)
        disc, words = inside.split_columns(_DISC, FILL, gap=theme.TIGHT + theme.HAIR)
        top, under = words.split_rows(Share(4), Share(3), gap=0)
        if sitting:
            pen.disc(disc.middle(h=_DISC), theme.IVORY)
            pen.centred(disc, str(sitting.table), theme.FIGURE, theme.INK)
            pen.target(
                box, name, partial(self.nav.ask, _in_full(self.night, sitting)), theme.KEY_RADIUS
            )
        pen.text(top, name, theme.KEY_LABEL.at(min(top.h // 5 * 4, theme.NAME.size)))
        fitting = (words for words in company if pen.fits(words, theme.LABEL, under.w))
        otherwise = "tap for opponents" if self.night.teaming else company[0]
        pen.text(under, next(fitting, otherwise), theme.LABEL, theme.SOFT)


def _places(
    night: CardNight, sittings: Sequence[Sitting], out: Sequence[str]
) -> Iterator[tuple[str, _Place]]:
    for name in _resting(night, out):
        yield name, _Place(None, (company_of(name, None),))
    for sitting in sittings:
        for number, side in enumerate(sitting.setup.seating.teams):
            against = _opponents(sitting, number) if night.teaming else ()
            for name in known_as(night, side):
                yield name, _Place(sitting, against or (company_of(name, sitting),))


def _resting(night: CardNight, out: Sequence[str]) -> list[str]:
    return [name for side in night.in_sides(out) for name in known_as(night, side)]


def _opponents(sitting: Sitting, own: int) -> tuple[str, ...]:
    """Up to six names do not fit under a player's, so each wording is shorter than the last."""
    seating = sitting.setup.seating
    others = [side for side in range(seating.sides) if side != own]
    whole = "v " + listed(sitting.sides[side] for side in others)
    by_number = [sitting.sides[side] != seating.team(side) for side in others]

    def shorter(named: Callable[[int], str]) -> str:
        sides = zip(others, by_number, strict=True)
        words = ", ".join(sitting.sides[n] if is_number else named(n) for n, is_number in sides)
        return with_short_names(f"v {words}", seating.names, _FIRST_NAME)

    return whole, shorter(seating.team), shorter(lambda side: f"{seating[side]} & co")


def _in_full(night: CardNight, sitting: Sitting) -> Question:
    seating, dealer = sitting.setup.seating, sitting.setup.dealer
    dealers = known_as(night, seating.names_of(seating.side(dealer)))
    who = seating[dealer] if seating[dealer] in dealers else dealers[0]
    news = sitting.so_far if sitting.scored else f"{who} deals first"
    return Question(f"Table {sitting.table}", (), f"{who_plays(sitting)}. {news}.")
