"""Setup: seats, teams, first dealer, house rules, match and stake."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from companion.base.errors import Refused, Unreadable
from companion.engine.options import CALLED, Option, Value
from companion.engine.setup import is_placeholder, resized
from companion.engine.state import Setup
from companion.present.house_rules import carried_over, house_choices, with_rules
from companion.present.view import Key, Question, Role, seat_keys, with_chosen
from companion.store.tables.games import Games
from companion.store.tables.players import Players
from companion.table.suggesting import unfinished
from companion.table.table import Table
from hw.events import Control, Press
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import draw_way_on
from ui.screens.common.terms_in_words import match_in_words, rules_in_words
from ui.screens.setup.choosing import naming_the_game
from ui.screens.setup.continuing import Continuing
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import Tag
from ui.widgets.keys import draw_key, draw_keys, even_row
from ui.widgets.plates import Plate, draw_plate
from ui.widgets.table import draw_rail, places, seats_round

_KEY_HEIGHT = 56
_START_WIDTH = 220
_LARGEST_PLATE = (210, 76)
_HINT_WIDTH, _JOIN_WIDTH = 260, 190


class SetupScreen(Screen):
    """Starts from the last game of its kind, or from `rematch` if the players are changing."""

    is_menu = True

    def __init__(
        self,
        nav: Navigator,
        route: routes.SetUp,
        table: Table,
        games: Games,
        players: Players,
        devices: Devices,
    ) -> None:
        super().__init__(nav)
        self.setup = table.seated(route.rematch or table.suggested(route.kind))
        self._is_rematch = route.rematch is not None
        self._at_first = self.setup
        self._unfinished = None if self._is_rematch else unfinished(games, route.kind)
        self._continuing = Continuing(table, self.setup, self.change)
        self._table, self._players, self._devices = table, players, devices
        self._games = games

    def change(self, setup: Setup) -> None:
        self.setup = self._table.seated(setup)

    def paint(self, pen: Pen, box: Box) -> None:
        setup, perform = self.setup, self.nav.perform
        with pen.naming(setup.seating.names, setup.seating.colours):
            title, detail, keys = self._continuing.heading(setup)
            rules = Key("Rules", routes.Rules(setup), rare=True)
            body = self.bar(pen, box, title, detail, (*keys, rules))
            if last := self._unfinished:
                strip, body = body.split_rows(theme.KEY_HEIGHT, FILL)
                go_on = Key("Continue the last game", partial(self._resume, last.number), on=True)
                draw_way_on(pen, strip, go_on, perform, last)
            table, choices, foot = body.split_rows(FILL, _KEY_HEIGHT, _KEY_HEIGHT)
            self._seats(pen, table)
            even_row(pen, choices, self._table_keys(), perform)
            *cells, start = foot.split_columns(FILL, FILL, _START_WIDTH)
            draw_keys(pen, cells, self._game_keys(), perform)
            key = Key(
                "Start", self._start, "a new game" if last else "", suggested=True, moves_on=True
            )
            draw_key(pen, start, key, perform, theme.NEWS)

    def pressed(self, press: Press) -> bool:
        if press.button is Control.NEXT:
            self._start()
        return press.button is Control.NEXT

    def _seats(self, pen: Pen, box: Box) -> None:
        seating = self.setup.seating
        at = places(box, seats_round(len(seating)), _LARGEST_PLATE)
        draw_rail(pen, box, at)
        if self._takes_a_latecomer:
            who = routes.Naming("Who is joining?", self._find_a_seat, seated=seating.names)
            key = Key("Someone joins", who, "and chooses a seat", rare=True)
            # Under the offer of an unfinished game, there is room only for the key.
            is_hinted = any(map(is_placeholder, seating.names)) and not self._unfinished
            hint = "Tap a seat to name it." if is_hinted else ""
            hint_height = theme.BODY.line if hint else 0
            both = box.middle(_HINT_WIDTH, hint_height + _KEY_HEIGHT)
            words, cell = both.split_rows(hint_height, FILL, gap=0)
            pen.centred(words.moved(y=-theme.TIGHT), hint, theme.BODY, theme.SOFT)
            draw_key(pen, cell.middle(w=_JOIN_WIDTH), key, self.nav.perform)
        else:
            hint = "Tap a seat to name it.\nSeats go clockwise."
            pen.centred(box.middle(w=_HINT_WIDTH), hint, theme.BODY, theme.SOFT, lines=2)
        for seat, place in enumerate(at):
            side = seating.side(seat)
            tags: list[Tag] = [f"Team {side + 1}"] if seating.in_teams else []
            tags += [Role.DEALER] if seat == self.setup.dealer else []
            draw_plate(pen, place.box, Plate(seating[seat], side, tags=tuple(tags)))
            pen.target(place.box, seating[seat], partial(self._name, seat))

    @property
    def _takes_a_latecomer(self) -> bool:
        kind, seating = self.setup.kind, self.setup.seating
        has_room = len(seating) + 1 in kind.players and not seating.in_teams
        # While the seats of a first game are being named, it would look like the way to do that.
        is_first = not self._is_rematch and all(map(is_placeholder, self._at_first.seating.names))
        is_being_named = is_first and any(map(is_placeholder, seating.names))
        return kind.players_come_and_go and has_room and not is_being_named

    def _find_a_seat(self, name: str) -> None:
        seating = self.setup.seating
        if seating.find(name) is not None:
            raise Refused(f"{name} is already playing")
        keys = tuple(
            Key(
                f"Left of {neighbour}",
                partial(self._reseat, (*seating.names[:seat], name, *seating.names[seat:])),
                f"and right of {seating[seat % len(seating)]}",
                seats=(seat - 1,),
            )
            for seat, neighbour in enumerate(seating.names, 1)
        )
        self.nav.back()
        self.nav.ask(Question(f"Where does {name} sit?", keys, setup=self.setup))

    def _table_keys(self) -> list[Key]:
        setup, names = self.setup, self.setup.seating.names
        keys = []
        if CALLED in setup.options:
            naming = naming_the_game(setup.kind, self._games, self._call_it)
            keys.append(Key("Name", naming, "change it" if setup.kind.unnamed else "the game"))
        if len(setup.kind.players) > 1:
            sizes = [
                Key(str(n), partial(self._resize, n), on=n == len(names))
                for n in setup.kind.players
            ]
            keys.append(
                Key("Players", Question("How many players?", tuple(sizes)), str(len(names)))
            )
        keys += [self._option_key(option) for option in setup.kind.options if option.seats_players]
        dealers = seat_keys(setup.seating, lambda s: partial(self.change, replace(setup, dealer=s)))
        keys.append(
            Key(
                "First dealer",
                Question("Who deals first?", with_chosen(dealers, setup.dealer), setup=setup),
                names[setup.dealer],
            )
        )
        draw = routes.DrawForSeats(setup, self.change)
        keys.append(Key("Draw cards", draw, "for deal and seats"))
        if self._devices.has_buttons:
            keys.append(
                Key(
                    "Buttons",
                    routes.MatchButtons(setup.seating),
                    "who has which",
                )
            )
        return keys

    def _call_it(self, name: str) -> None:
        """A name that has been played under brings its rules back.

        A new name is a new game, which takes only the rules that were chosen for it just now.
        """
        setup = carried_over(self.setup, self.setup.seating.names, {CALLED: name})
        if setup.kind.unnamed and (last := self._games.latest(setup.kind.key)):
            setup = with_rules(setup, house_choices(last.setup))
        elif house_choices(setup) == house_choices(self._at_first):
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

    def _game_keys(self) -> list[Key]:
        setup = self.setup
        return [
            Key("House rules", routes.HouseRules(setup, self.change), rules_in_words(setup)),
            Key("Match and stake", routes.MatchAndStake(setup, self.change), match_in_words(setup)),
        ]

    def _reseat(self, names: tuple[str, ...]) -> None:
        """The first deal stays with its player, and never falls to whoever dealt last."""
        old, at_first = self.setup, self._at_first
        new = carried_over(replace(old, info=replace(old.info, substitutes={})), names)
        dealer = new.seating.find(old.seating[old.dealer])
        if dealer is None:
            dealt_last = at_first.seating[at_first.seating.right(at_first.dealer)]
            is_again = at_first.info.match and new.seating[new.dealer] == dealt_last
            dealer = new.seating.left(new.dealer) if is_again else new.dealer
        self.change(replace(new, dealer=dealer))

    def _resize(self, players: int) -> None:
        self._reseat(resized(self.setup.seating.names, players))

    def _name(self, seat: int) -> None:
        seating = self.setup.seating

        def named(name: str) -> None:
            names = list(seating.names)
            self._players.ensure(name)
            if (other := seating.find(name)) is not None and other != seat:
                names[other] = names[seat]
                # A notice would hide what the bar says has become of the match.
                if not self._continuing.had_a_score:
                    self.nav.tell(f"{name} was in seat {other + 1}, and has changed places")
            names[seat] = name
            self._reseat(tuple(names))
            if is_placeholder(seating[seat]) and other is None:
                self._ask_who_played(seating[seat], name)

        def leave() -> None:
            self._reseat(seating.names[:seat] + seating.names[seat + 1 :])
            self.nav.back()

        keys = (
            [Key("Remove this seat", leave, rare=True)]
            if len(seating) - 1 in self.setup.kind.players
            else []
        )
        self.nav.open(
            routes.Naming(f"Who sits in seat {seat + 1}?", named, tuple(keys), seating.names)
        )

    def _ask_who_played(self, placeholder: str, name: str) -> None:
        """The seat may have been theirs all evening, or someone's who has now gone."""
        table, setup = self._table, self._at_first
        if table.games_played_as(placeholder, name, setup):
            keys = (
                Key("Yes", partial(table.name, placeholder, name, setup), "the same person"),
                Key("No", lambda: None, "someone new"),
            )
            note = f"If so, tonight's earlier games and their stakes become {name}'s."
            self.nav.back()
            self.nav.ask(Question(f"Has {name} been playing as {placeholder}?", keys, note))

    def _resume(self, number: int) -> None:
        self._table.resume(number)
        self.nav.to_game()

    def _start(self) -> None:
        table = self._table
        setup, earlier, _ = table.place_of(self.setup)
        table.start(setup, rematch_of=table.number if self._is_rematch else None, joined_by=earlier)
        self.nav.to_game()
