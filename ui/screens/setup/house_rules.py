"""A game's options in plain words, and the match and stake."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.base.cards import Suit
from companion.engine.options import Option, Value
from companion.engine.state import Setup
from companion.evening.match import Match
from companion.present.reference import rule_sets
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import card_row
from ui.widgets.keys import Setting

_STAKES = (0, 1, 2, 3, 4, 5, 10, 20, 25, 50, 100)


class _Choosing(Screen):
    def __init__(self, nav: Navigator, route: routes.SetupPart) -> None:
        super().__init__(nav)
        self.setup, self._changed = route.setup, route.changed

    def change(self, setup: Setup) -> None:
        self.setup = setup
        self._changed(setup)


class HouseRulesScreen(_Choosing):
    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, "House rules", keys=[Key("Done", self.nav.back, suggested=True)])
        for option in self.setup.kind.options:
            if not option.seats_players:
                row, body = body.cut_top(72)
                value, choose = self.setup[option], partial(self._choose, option)
                Setting(option.label, option.help, option.values, value, option.word, choose).draw(
                    pen, row
                )
        self._rankings(pen, body)

    def _choose(self, option: Option[Value], value: Value) -> None:
        self.change(replace(self.setup, options={**self.setup.options, option.name: value}))

    def _rankings(self, pen: Pen, box: Box) -> None:
        sets, ranking = rule_sets(self.setup), self.setup.kind.ranking
        if ranking is None or len(sets) < 2:
            return
        ruling = ranking(self.setup, Suit.CLUBS).rules
        for row, (name, setup) in zip(box.rows(len(sets)), sets.items(), strict=True):
            if name == ruling:
                pen.outline(row, theme.GOLD, width=2)
            words, cards = row.inset(16, 0).middle(h=54).cut_left(160)
            title, under = words.cut_top(28, 0)
            pen.text(title, name, 18, bold=True)
            pen.text(under, "Trumps, high to low", 14, theme.SOFT)
            card_row(pen, cards, ranking(setup, Suit.CLUBS).trumps, gap=3)


def match_in_words(setup: Setup) -> str:
    first_to, stake = setup.info.first_to, setup.info.stake
    return f"{_games(first_to)} · " + (f"stake {stake}" if stake else "no stake")


def _games(first_to: int) -> str:
    return f"First to {first_to}" if first_to else "Open tally"


class MatchScreen(_Choosing):
    def __init__(
        self, nav: Navigator, route: routes.MatchAndStake, match_so_far: Callable[[Setup], Match]
    ) -> None:
        super().__init__(nav, route)
        self._match_so_far = match_so_far

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(
            pen, box, "Match and stake", keys=[Key("Done", self.nav.back, suggested=True)]
        )
        info = self.setup.info
        match, stake, afresh = body.cut_top(256)[0].rows(3)
        if info.first_to and (so_far := self._match_so_far(self.setup)).wins:
            anew = partial(self.change, replace(self.setup, info=replace(info, match=None)))
            pen.key(afresh, "Start a new match", anew, so_far.words)
        Setting(
            "Match",
            "An open tally counts the games won tonight.",
            sorted({*range(12), info.first_to}),
            info.first_to,
            _games,
            lambda n: self.change(replace(self.setup, info=replace(info, first_to=n, match=None))),
        ).draw(pen, match)
        Setting(
            "Stake",
            "Chips or coins from each player, each game, to the winners.",
            sorted({*_STAKES, info.stake}),
            info.stake,
            lambda n: str(n or "None"),
            lambda n: self.change(replace(self.setup, info=replace(info, stake=n))),
        ).draw(pen, stake)
