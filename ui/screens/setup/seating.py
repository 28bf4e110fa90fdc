"""The table at which seats are named, for a game that is to come or one that is past."""

from contextlib import suppress
from functools import partial

from companion.base.errors import Unreadable
from companion.engine.options import CALLED, Option, Value
from companion.engine.setup import resized
from companion.engine.state import Setup
from companion.present.house_rules import carried_over, house_choices, with_rules
from companion.present.view import Key, Question, Role
from companion.store.tables.games import Games
from companion.store.tables.players import Players
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.common.terms_in_words import rules_in_words
from ui.screens.setup.choosing import naming_the_game
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import Tag
from ui.widgets.keys import even_row
from ui.widgets.plates import Plate, draw_plate
from ui.widgets.table import draw_rail, places, seats_round

KEY_HEIGHT, HINT_WIDTH = 56, 260
_LARGEST_PLATE = (210, 76)


class SeatingScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, setup: Setup, games: Games, players: Players) -> None:
        super().__init__(nav)
        self.setup = self.at_first = setup
        self._games, self._players = games, players

    def change(self, setup: Setup) -> None:
        raise NotImplementedError

    def reseat(self, names: tuple[str, ...]) -> None:
        self.change(carried_over(self.setup, names))

    def seated(self, seat: int, name: str, before: Setup) -> None:
        """A name has just been given to a seat."""

    def draw_seats(self, pen: Pen, box: Box, dealer: int | None = None) -> None:
        seating = self.setup.seating
        at = places(box, seats_round(len(seating)), _LARGEST_PLATE)
        draw_rail(pen, box, at)
        for seat, place in enumerate(at):
            side = seating.side(seat)
            tags: list[Tag] = [f"Team {side + 1}"] if seating.in_teams else []
            tags += [Role.DEALER] if seat == dealer else []
            draw_plate(pen, place.box, Plate(seating[seat], side, tags=tuple(tags)))
            pen.target(place.box, seating[seat], partial(self._name, seat))

    def seating_keys(self) -> list[Key]:
        setup, names = self.setup, self.setup.seating.names
        keys = []
        if CALLED in setup.options:
            naming = naming_the_game(setup.kind, self._games, self._call_it)
            keys.append(Key("Name", naming, "change it" if setup.kind.unnamed else "the game"))
        if len(setup.kind.players) > 1:
            sizes = [
                Key(str(n), partial(self.reseat, resized(names, n)), on=n == len(names))
                for n in setup.kind.players
            ]
            keys.append(
                Key("Players", Question("How many players?", tuple(sizes)), str(len(names)))
            )
        return keys + [self._option_key(o) for o in setup.kind.options if o.seats_players]

    def rules_key(self) -> Key:
        route = routes.HouseRules(self.setup, self.change)
        return Key("House rules", route, rules_in_words(self.setup))

    def _call_it(self, name: str) -> None:
        """A name that has been played under brings its rules back.

        A new name is a new game, which takes only the rules that were chosen for it just now.
        """
        setup = carried_over(self.setup, self.setup.seating.names, {CALLED: name})
        if setup.kind.unnamed and (last := self._games.latest(setup.kind.key)):
            setup = with_rules(setup, house_choices(last.setup))
        elif house_choices(setup) == house_choices(self.at_first):
            setup = with_rules(setup, {})
        self.change(setup)

    def _option_key(self, option: Option[Value]) -> Key:
        keys = []
        for value in option.values:
            with suppress(Unreadable):
                setup = carried_over(self.setup, self.setup.seating.names, {option.name: value})
                on = value == self.setup[option]
                keys.append(Key(option.word(value), partial(self.change, setup), on=on))
        choice = Question(option.label, tuple(keys), option.help) if len(keys) > 1 else None
        why_not = f"With {len(self.setup.seating)} players there is no other choice"
        return Key(option.label, choice, option.word(self.setup[option]), why_not=why_not)

    def _name(self, seat: int) -> None:
        before, seating = self.setup, self.setup.seating

        def named(name: str) -> None:
            names = list(seating.names)
            self._players.ensure(name)
            if (other := seating.find(name)) is not None:
                names[other] = names[seat]
            names[seat] = name
            self.reseat(tuple(names))
            self.seated(seat, name, before)

        def leave() -> None:
            self.reseat(seating.names[:seat] + seating.names[seat + 1 :])
            self.nav.back()

        keys = (
            [Key("Remove this seat", leave, rare=True)]
            if len(seating) - 1 in self.setup.kind.players
            else []
        )
        self.nav.open(
            routes.Naming(f"Who sits in seat {seat + 1}?", named, tuple(keys), seating.names)
        )


class WhoPlayedScreen(SeatingScreen):
    def __init__(
        self, nav: Navigator, route: routes.WhoPlayed, games: Games, players: Players
    ) -> None:
        super().__init__(nav, route.setup, games, players)
        self._changed = route.changed

    def change(self, setup: Setup) -> None:
        self.setup = setup
        self._changed(setup)

    def paint(self, pen: Pen, box: Box) -> None:
        setup = self.setup
        with pen.naming(setup.seating.names):
            body = self.bar(pen, box, "Who played?", setup.kind.title, [done_key(self.nav)])
            table, keys = body.split_rows(FILL, KEY_HEIGHT)
            self.draw_seats(pen, table)
            pen.centred(table.middle(w=HINT_WIDTH), "Tap a seat to name it.", colour=theme.SOFT)
            even_row(pen, keys, [*self.seating_keys(), self.rules_key()], self.nav.perform)
