"""A game's options in plain words, under the named sets that pick them all in one tap."""

from functools import partial

from companion.base.cards import Suit
from companion.engine.options import CALLED, Choices, Option, Value
from companion.engine.state import Setup
from companion.games import plugin_of
from companion.present.house_rules import (
    OUR_OWN,
    house_choices,
    options_in_play,
    own_rules,
    set_in_force,
    with_choice,
    with_rules,
)
from companion.present.plugin import NamedRules
from companion.present.reference import rule_sets
from companion.present.view import Key
from companion.store.tables.games import Games
from companion.store.tables.settings import SettingsStore
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.terms_in_words import leaving, named_sets
from ui.screens.setup.choosing import ChoosingScreen, naming_the_game
from ui.shell.screen import Navigator
from ui.widgets.cards import card_row
from ui.widgets.keys import even_row
from ui.widgets.lists import Pager
from ui.widgets.setting import Setting, draw_key_row

_ROWS_A_PAGE = 5
_CONTROL_WIDTH = 232
_RANKING_NAME_WIDTH = 150


class HouseRulesScreen(ChoosingScreen):
    def __init__(
        self, nav: Navigator, route: routes.HouseRules, settings: SettingsStore, games: Games
    ) -> None:
        super().__init__(nav, route)
        self._games = games
        self._settings, self._pager, self._apart = settings, Pager(), route.apart
        # These are the rows down to the one last changed. They keep their places whichever options
        # come to matter, so that no key moves from under the finger.
        self._held: list[Option[Value]] = []

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar_with_done(pen, box, "House rules")
        if self._has_sets:
            sets, body = body.split_rows(theme.KEY_HEIGHT, FILL)
            even_row(pen, sets, self._set_keys(), self.nav.perform)
        rankings = rule_sets(self.setup)
        rows: list[Option[Value] | Setup] = [*self._options()]
        rows += rankings if len(rankings) > 1 else ()
        shown, body = self._pager.beside(pen, body, rows, _ROWS_A_PAGE)
        for cell, row in zip(body.rows(_ROWS_A_PAGE, theme.TIGHT), shown, strict=False):
            if isinstance(row, Setup):
                self._ranking(pen, cell, row)
            else:
                self._option(pen, cell, row)

    # The named sets, and the table's own.

    @property
    def _has_sets(self) -> bool:
        """A game that the table names has no standard rules to go back to."""
        return CALLED not in self.setup.options

    def _set_keys(self) -> list[Key]:
        own = self._own()
        sets = named_sets(self.setup, self._apart)
        if own:
            sets.append(own := leaving(own, self.setup, self._apart))
        in_force = set_in_force(self.setup, sets)
        keys = [
            Key(each.name, partial(self._take, each, is_own=each is own), on=each is in_force)
            for each in sets
        ]
        # A set that changes nothing is the game's own name for the standard rules.
        alias = (
            rules.name for rules in plugin_of(self.setup.kind).named_rules if not rules.options
        )
        keys[0] = keys[0]._replace(note=next(alias, ""))
        if own is None:
            keys.append(Key(OUR_OWN, None, why_not="Change a rule below, and it is kept here"))
        return keys

    def _own(self) -> NamedRules | None:
        """With nothing kept yet, any unnamed rules that the table came with are its own."""
        kept = own_rules(self.setup.kind, self._settings.now.own_rules)
        if kept or set_in_force(self.setup, named_sets(self.setup, self._apart)):
            return kept
        return NamedRules(OUR_OWN, self._choices())

    def _choices(self) -> Choices:
        """What is set apart is no part of the table's own rules, which other games use too."""
        chosen = house_choices(self.setup)
        return {name: value for name, value in chosen.items() if name not in self._apart}

    def _keep(self, choices: Choices) -> None:
        kept = self._settings.now.own_rules
        others = kept if isinstance(kept, dict) else {}
        self._settings.change(own_rules={**others, self.setup.kind.name: dict(choices)})

    def _take(self, rules: NamedRules, *, is_own: bool) -> None:
        setup = with_rules(self.setup, rules.options)
        if own := self._own():
            self._keep(own.options)
        self._held = []
        # A named set speaks for every rule, and the table's own only for those that it changed.
        stated = rules.options if is_own else setup.options
        self._settings.choose_rules(setup.kind.name, stated)
        self.change(setup)

    # One option at a time.

    def _options(self) -> list[Option[Value]]:
        return [*self._held, *(o for o in options_in_play(self.setup) if o not in self._held)]

    def _option(self, pen: Pen, box: Box, option: Option[Value]) -> None:
        if option not in options_in_play(self.setup):
            words = f"“{option.label}” does not apply with these rules."
            pen.text(box.inset(theme.PAD, 0), words, theme.LABEL, theme.SOFT)
            return
        choose, values, other = partial(self._choose, option), option.values, None
        if option.is_a_name:
            naming = naming_the_game(self.setup.kind, self._games, choose)
            key = Key(self.setup.kind.title, naming)
            draw_key_row(pen, box, option.label, option.help, key, _CONTROL_WIDTH, self.nav.perform)
            return
        if option.any_of:
            other = Key("Another", routes.AnyNumber(option, choose), rare=True)
            chosen = dict.fromkeys((*values, self.setup[option]))
            values = (*sorted(chosen, key=lambda value: value if isinstance(value, int) else -1),)
        Setting(
            option.label,
            option.help,
            values,
            self.setup[option],
            option.word,
            choose,
            least_width=_CONTROL_WIDTH,
            can_list=True,
            other=other,
        ).draw(pen, box, self.nav.perform)

    def _choose(self, option: Option[Value], value: Value) -> None:
        setup, options = with_choice(self.setup, option, value), self._options()
        self._held = options[: options.index(option) + 1]
        self._settings.choose_rules(setup.kind.name, {option.name: value})
        self.change(setup)
        if self._has_sets and not set_in_force(setup, named_sets(setup, self._apart)):
            self._keep(self._choices())

    def _ranking(self, pen: Pen, box: Box, setup: Setup) -> None:
        """One of the orders of trumps that the options offer."""
        if setup.rule_set is self.setup.rule_set:
            pen.outline(box, theme.IVORY)
        words, cards = box.inset(theme.PAD, theme.TIGHT + theme.HAIR).split_columns(
            _RANKING_NAME_WIDTH, FILL
        )
        title, under = words.rows(2, 0)
        pen.text(title, setup.ranking_name, theme.STRONG)
        pen.text(under, "Trumps, high to low", theme.NOTE, theme.SOFT)
        card_row(pen, cards, setup.ranking(Suit.CLUBS).trumps)
