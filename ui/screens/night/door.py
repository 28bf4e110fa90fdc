"""Ticking off who has paid at the door, and what should be in the tin."""

from dataclasses import replace
from functools import partial

from companion.base.wording import dotted, listed, plural
from companion.evening.nights.night import CardNight
from companion.evening.nights.prizes import owing
from companion.evening.nights.purse import brought_forward
from companion.evening.nights.teams import Names
from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.night.base import NewNightPartScreen
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key, key_face
from ui.widgets.lists import empty_state
from ui.widgets.name_grid import NameGrid

_TICK = 18
_MOST_NAMED = 2
_FOOT_KEY_WIDTH = 130


def payers_of(night: CardNight) -> Names:
    """Whoever opens these screens has left out of the entrants any who have no entry to pay."""
    return night.entrants if night.rounds else night.here


def sides_of(night: CardNight) -> list[Names]:
    """Each player, or each team with any stand-ins, that has an entry to pay."""
    payers = payers_of(night)
    if not night.teaming:
        return [(name,) for name in payers]
    teams = night.teams if night.rounds else night.sides_here
    return [team for team in teams if not set(team).isdisjoint(payers)]


def paid_in_words(night: CardNight) -> str:
    if names := owing(night, payers_of(night)):
        owed = night.money(night.entry.amount * len(names))
        return f"{plural(len(names), 'player')} still {'owe' if names[1:] else 'owes'} {owed}"
    return "Everyone has paid" if night.paid else "Nobody is ticked off"


class DoorScreen(NewNightPartScreen):
    def __init__(self, nav: Navigator, route: routes.NewNightPart) -> None:
        super().__init__(nav, route)
        self._by_team = bool(self.night.teaming)
        self._players, self._teams = NameGrid(nav.perform), NameGrid(nav.perform, columns=2)

    def paint(self, pen: Pen, box: Box) -> None:
        night, payers = self.night, payers_of(self.night)
        label = "By player" if self._by_team else "By team"
        keys = [Key(label, self._turn_over, rare=True)] if night.teaming else []
        detail = dotted(f"{night.entry.in_words} each", paid_in_words(night))
        body = self.bar(pen, box, "Who has paid", detail, [*keys, done_key(self.nav)])
        if not payers:
            empty_state(pen, body, "Nobody is here yet", "Say who is here, and then tick them off.")
            return
        names, foot = body.split_rows(FILL, theme.TALL_KEY)
        if self._by_team:
            called = {night.called(team[: night.team_size]): team for team in sides_of(night)}
        else:
            called = {name: (name,) for name in payers}
        grid = self._teams if self._by_team else self._players
        with pen.naming(night.everyone):
            for cell, name in grid.cells(pen, names, called):
                self._side(pen, cell, name, tuple(n for n in called[name] if n in payers))
            self._tin(pen, foot)

    def _side(self, pen: Pen, box: Box, label: str, names: Names) -> None:
        paid = [name for name in names if name in self.night.paid]
        is_paid = len(paid) == len(names)
        tone = theme.CHOSEN if is_paid else theme.PLAIN
        key_face(pen, box, tone)
        pen.target(box, label, partial(self._tick, names, is_paid=not is_paid), theme.KEY_RADIUS)
        tick, words = box.inset(theme.GAP, theme.HAIR).split_columns(_TICK, FILL, gap=theme.TIGHT)
        if is_paid:
            pen.sign(tick.middle(h=_TICK), "✔", tone.label)
        elif paid:
            some = f"{len(paid)} of {len(names)} paid"
            words, right = words.split_columns(FILL, pen.measure(some, theme.NOTE))
            pen.text(right, some, theme.NOTE, tone.note, align="right")
        pen.text(words, label, theme.KEY_LABEL, tone.label, lines=2)

    def _tin(self, pen: Pen, box: Box) -> None:
        night, payers = self.night, payers_of(self.night)
        unpaid = owing(night, payers)
        amount = night.entry.amount * (len(payers) - len(unpaid)) + brought_forward(night)
        words, right = box.split_columns(FILL, _FOOT_KEY_WIDTH)
        pen.fill(words, theme.PANEL)
        top, under = words.inset(theme.PAD, theme.HAIR).split_rows(FILL, theme.LABEL.line, gap=0)
        tin = night.money(amount).in_words
        pen.text(top, f"{tin} should be in the tin", theme.NEWS)
        pen.text(under, self._about_the_tin(), theme.LABEL, theme.SOFT)
        if night.paid and not unpaid:
            keys = Key("Keep them", lambda: None), Key("Clear them", self._clear)
            key = Key("Clear ticks", Question("Clear every tick?", keys), rare=True)
        else:
            key = Key("All paid", partial(self._tick, payers, is_paid=True))
        draw_key(pen, right, key, self.nav.perform)

    def _about_the_tin(self) -> str:
        night, payers = self.night, payers_of(self.night)
        jackpot = night.money(brought_forward(night))
        if not night.paid and jackpot.amount:
            return f"That is if all have paid, with {jackpot.in_words} brought forward"
        if not night.paid:
            return "Until you tick someone, everyone is taken to have paid"
        if gone := [name for name in night.paid if name not in payers]:
            who = listed(gone) if len(gone) <= _MOST_NAMED else plural(len(gone), "player")
            back = night.money(night.entry.amount * len(gone))
            return f"That is after giving {back.in_words} back to {who}"
        if jackpot.amount:
            return f"That counts a jackpot of {jackpot.in_words}"
        return "The prizes count every entry, ticked or not"

    def _turn_over(self) -> None:
        self._by_team = not self._by_team

    def _tick(self, names: Names, *, is_paid: bool) -> None:
        others = tuple(name for name in self.night.paid if name not in names)
        self.change(replace(self.night, paid=(*others, *names) if is_paid else others))

    def _clear(self) -> None:
        self.change(replace(self.night, paid=()))
