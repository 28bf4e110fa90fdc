"""A game's options in plain words, and the match and stake."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.base.cards import Suit
from companion.base.wording import plural
from companion.engine.options import TARGET, Option, Value
from companion.engine.state import Setup
from companion.evening.match import Match
from companion.present.reference import rule_sets
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import card_row
from ui.widgets.keys import draw_key
from ui.widgets.setting import Setting

_STAKES = (0, 1, 2, 3, 4, 5, 10, 20, 25, 50, 100)
_LONGEST_MATCH = 11
_ROW_HEIGHT = 72
_RANKING_NAME_WIDTH = 150
_RANKING_CARD = 56


class _Choosing(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, route: routes.SetupPart) -> None:
        super().__init__(nav)
        self.setup, self._changed = route.setup, route.changed

    def change(self, setup: Setup) -> None:
        self.setup = setup
        self._changed(setup)

    def bar_with_done(self, pen: Pen, box: Box, title: str) -> Box:
        return self.bar(pen, box, title, keys=[Key("Done", self.nav.back, suggested=True)])


def _house_options(setup: Setup) -> list[Option[Value]]:
    return [option for option in setup.kind.options if not option.seats_players]


def rules_in_words(setup: Setup) -> str:
    """The target, the ranking, and the rules that are not the usual ones."""
    changed = [o for o in _house_options(setup) if setup[o] != o.default and o.name != TARGET]
    # Tables disagree most about the ranking, so it is named whether or not it has been changed.
    changed = [option for option in changed if not _sets_the_ranking(setup, option)]
    named = [option.choice_in_words(setup[option]) for option in changed[:1]]
    more = [f"{len(changed) - 1} more"] if changed[1:] else []
    return " · ".join(filter(None, (f"Play to {setup.target}", setup.ranking_name, *named, *more)))


def _sets_the_ranking(setup: Setup, option: Option[Value]) -> bool:
    usual = replace(setup, options={**setup.options, option.name: option.default})
    return usual.ranking_name != setup.ranking_name


class HouseRulesScreen(_Choosing):
    def paint(self, pen: Pen, box: Box) -> None:
        options = _house_options(self.setup)
        body = self.bar_with_done(pen, box, "House rules")
        *rows, rest = body.split_rows(*[_ROW_HEIGHT] * len(options), FILL)
        for row, option in zip(rows, options, strict=True):
            value, choose = self.setup[option], partial(self._choose, option)
            setting = Setting(option.label, option.help, option.values, value, option.word, choose)
            setting.draw(pen, row, self.nav.perform)
        self._rankings(pen, rest)

    def _choose(self, option: Option[Value], value: Value) -> None:
        self.change(replace(self.setup, options={**self.setup.options, option.name: value}))

    def _rankings(self, pen: Pen, box: Box) -> None:
        """If the options offer more than one order of trumps, show them side by side."""
        sets = rule_sets(self.setup)
        if len(sets) < 2:
            return
        for row, (name, setup) in zip(box.rows(len(sets)), sets.items(), strict=True):
            if name == self.setup.ranking_name:
                pen.outline(row, theme.IVORY)
            inside = row.inset(theme.PAD, 0).middle(h=_RANKING_CARD)
            words, cards = inside.split_columns(_RANKING_NAME_WIDTH, FILL)
            title, under = words.rows(2, 0)
            pen.text(title, name, theme.STRONG)
            pen.text(under, "Trumps, high to low", theme.NOTE, theme.SOFT)
            card_row(pen, cards, setup.ranking(Suit.CLUBS).trumps)


def match_in_words(setup: Setup) -> str:
    first_to, stake = setup.info.first_to, setup.info.stake
    return f"{_games(first_to)} · " + (f"stake {stake}" if stake else "no stake")


def _games(first_to: int) -> str:
    return f"First to {first_to}" if first_to else "No match"


class MatchScreen(_Choosing):
    def __init__(
        self, nav: Navigator, route: routes.MatchAndStake, match_so_far: Callable[[Setup], Match]
    ) -> None:
        super().__init__(nav, route)
        self._match_so_far = match_so_far

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar_with_done(pen, box, "Match and stake")
        info, perform = self.setup.info, self.nav.perform
        match, stake, afresh, _ = body.split_rows(_ROW_HEIGHT, _ROW_HEIGHT, _ROW_HEIGHT, FILL)
        if info.first_to:
            about_match = f"The first to win {plural(info.first_to, 'game')} takes the match."
        else:
            about_match = "Play as many games as you like. Tonight's wins are counted."
        lengths = sorted({*range(_LONGEST_MATCH + 1), info.first_to})
        Setting("Match", about_match, lengths, info.first_to, _games, self._new_match).draw(
            pen, match, perform
        )
        about_stake = "Each player puts this in each game, and the winners share it."
        stakes = sorted({*_STAKES, info.stake})
        Setting(
            "Stake", about_stake, stakes, info.stake, lambda n: str(n or "None"), self._stake
        ).draw(pen, stake, perform)
        if info.first_to and (so_far := self._match_so_far(self.setup)).wins:
            anew = Key("Start a new match", partial(self._new_match, info.first_to), so_far.words)
            draw_key(pen, afresh, anew, perform)

    def _new_match(self, first_to: int) -> None:
        self.change(
            replace(self.setup, info=replace(self.setup.info, first_to=first_to, match=None))
        )

    def _stake(self, stake: int) -> None:
        self.change(replace(self.setup, info=replace(self.setup.info, stake=stake)))
