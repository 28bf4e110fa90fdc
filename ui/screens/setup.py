"""Setup: seats, teams, first dealer, house rules, match and stake."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from companion.errors import Unreadable
from companion.kind import Kind
from companion.match import match_name
from companion.options import Option, Value
from companion.setup import Setup, resized, set_up
from companion.view import Choice, Key
from hw.events import Control, Press
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.screens.draw import DrawScreen
from ui.screens.house_rules import HouseRulesScreen, MatchScreen, match_in_words
from ui.screens.match_buttons import MatchButtonsScreen
from ui.screens.naming import NamingScreen
from ui.screens.rules import RulesScreen
from ui.widgets.keys import does, draw_key
from ui.widgets.sides import badges, round_the_table

if TYPE_CHECKING:
    from ui.shell import Shell


class SetupScreen(Screen):
    """Starts from the last game of its kind, or from `rematch` if the players are changing."""

    def __init__(self, shell: Shell, kind: Kind, rematch: Setup | None = None) -> None:
        super().__init__(shell)
        self.setup = rematch or shell.table.suggested(kind)
        self._is_rematch = rematch is not None

    def change(self, setup: Setup) -> None:
        self.setup = setup

    def paint(self, pen: Pen, box: Box) -> None:
        shell, setup = self.shell, self.setup
        rules = does("Rules", partial(shell.visit, RulesScreen, setup))
        match = shell.table.match_so_far(setup)
        title = f"{setup.kind.title}: {match.words}" if match.wins else setup.kind.title
        body = self.bar(pen, box, title, "Seats go clockwise. Tap one to name it", [rules])
        foot, body = body.cut_bottom(64)
        choices, body = body.cut_bottom(64)
        start, foot = foot.cut_right(254)
        pen.key(start, "Start", self._start, tone=theme.NEXT, size=26)
        self._seats(pen, body)
        for row, keys in ((choices, self._table_keys()), (foot, self._game_keys())):
            for cell, key in zip(row.columns(len(keys)), keys, strict=True):
                draw_key(pen, cell, key, shell.make, 16)

    def pressed(self, press: Press) -> bool:
        if press.button is Control.NEXT:
            self._start()
        return True

    def _seats(self, pen: Pen, box: Box) -> None:
        seating = self.setup.seating
        for seat, cell in enumerate(round_the_table(box, len(seating))):
            side = seating.side(seat)
            pen.fill(cell, theme.PANEL, 14)
            pen.target(cell, seating[seat], partial(self._name, seat), 14)
            number, rest = cell.inset(8, 0).middle(h=108).cut_top(18, 0)
            name, under = rest.cut_top(46, 0)
            pen.text(number, f"Seat {seat + 1}", 14, theme.SOFT, align="centre")
            pen.title(name, seating[seat], 30, theme.SIDES[side], lines=2)
            marks = [f"TEAM {side + 1}"] if seating.in_teams else []
            marks += ["DEALER"] if seat == self.setup.dealer else []
            badges(pen, under, marks, centred=True)

    def _table_keys(self) -> list[Key]:
        setup, shell, names = self.setup, self.shell, self.setup.seating.names
        keys = []
        if len(setup.kind.players) > 1:
            sizes = [
                does(str(n), partial(self._resize, n), on=n == len(names))
                for n in setup.kind.players
            ]
            keys.append(Key("Players", Choice("How many players?", tuple(sizes)), str(len(names))))
        keys += [self._option_key(option) for option in setup.kind.options if option.seats_players]
        dealers = (
            does(name, partial(self.change, replace(setup, dealer=seat)), on=seat == setup.dealer)
            for seat, name in enumerate(names)
        )
        keys.append(
            Key("First dealer", Choice("Who deals first?", tuple(dealers)), names[setup.dealer])
        )
        draw = partial(shell.visit, DrawScreen, setup, self.change)
        keys.append(does("Draw", draw, "for deal and seats"))
        if shell.has_buttons:
            keys.append(
                does(
                    "Buttons",
                    partial(shell.visit, MatchButtonsScreen, setup.seating),
                    "whose is which",
                )
            )
        return keys

    def _option_key(self, option: Option[Value]) -> Key:
        keys = []
        for value in option.values:
            with suppress(Unreadable):
                setup = self._with(self.setup.seating.names, {option.name: value})
                on = value == self.setup[option]
                keys.append(does(option.word(value), partial(self.change, setup), on=on))
        choice = Choice(option.label, tuple(keys), option.help) if len(keys) > 1 else None
        return Key(option.label, choice, option.word(self.setup[option]))

    def _game_keys(self) -> list[Key]:
        setup, visit = self.setup, self.shell.visit
        options = (o for o in setup.kind.options if not o.seats_players and o.name != "target")
        changed = sum(setup[option] != option.default for option in options)
        rules = f"To {setup.target}" + (f", {changed} changed" if changed else "")
        if setup.kind.ranking and (
            name := setup.kind.ranking(setup, setup.kind.deck[0].suit).rules
        ):
            rules = f"{name} · {rules}"
        return [
            does("House rules", partial(visit, HouseRulesScreen, setup, self.change), rules),
            does(
                "Match and stake",
                partial(visit, MatchScreen, setup, self.change),
                match_in_words(setup),
            ),
        ]

    def _with(self, names: tuple[str, ...], options: dict[str, Value]) -> Setup:
        old = self.setup
        return set_up(
            old.kind, names, old.dealer % len(names), {**old.options, **options}, old.occasion
        )

    def _reseat(self, names: tuple[str, ...]) -> None:
        try:
            self.setup = self._with(names, {})
        except Unreadable:  # the teams no longer come out even
            options = self.setup.kind.options
            self.setup = self._with(names, {o.name: o.default for o in options if o.seats_players})

    def _resize(self, players: int) -> None:
        self._reseat(resized(self.setup.seating.names, players))

    def _name(self, seat: int) -> None:
        seating = self.setup.seating

        def named(name: str) -> None:
            names = list(seating.names)
            self.shell.store.players.ensure(name)
            if (other := seating.find(name)) is not None and other != seat:
                names[other] = names[seat]
                self.shell.say(f"{name} was in seat {other + 1}, and has changed places")
            names[seat] = name
            self._reseat(tuple(names))

        def leave() -> None:
            self._reseat(seating.names[:seat] + seating.names[seat + 1 :])
            self.shell.back()

        keys = [does("Leaves", leave)] if len(seating) - 1 in self.setup.kind.players else []
        self.shell.visit(NamingScreen, f"Who sits in seat {seat + 1}?", named, keys)

    def _start(self) -> None:
        table, occasion = self.shell.table, self.setup.occasion
        name = occasion.match or match_name(occasion.first_to, table.tonight)
        setup = replace(self.setup, occasion=replace(occasion, match=name))
        table.start(setup, rematch_of=table.number if self._is_rematch else None)
        self.shell.to_game()
