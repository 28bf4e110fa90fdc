"""Setup: seats, teams, first dealer, house rules, match and stake."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from companion.base.errors import Refused, StoreError
from companion.engine.setup import is_placeholder
from companion.engine.state import Setup
from companion.present.house_rules import carried_over
from companion.present.view import Key, Question, seat_keys, with_chosen
from companion.store.tables.games import Games
from companion.store.tables.players import Players
from companion.store.tables.rivalries import Rivalries
from companion.table.suggesting import unfinished
from companion.table.table import Table
from hw.events import Control, Press
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import draw_way_on
from ui.screens.common.terms_in_words import match_in_words
from ui.screens.setup.continuing import Continuing
from ui.screens.setup.seating import HINT_WIDTH, KEY_HEIGHT, SeatingScreen
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key, draw_keys, even_row

_START_WIDTH = 220
_TALLY_WIDTH, _JOIN_WIDTH, _NARROW_JOIN_WIDTH = 340, 190, 90


class SetupScreen(SeatingScreen):
    """Starts from the last game of its kind, or from `rematch` if the players are changing."""

    def __init__(
        self,
        nav: Navigator,
        route: routes.SetUp,
        table: Table,
        games: Games,
        players: Players,
        rivalries: Rivalries,
        devices: Devices,
    ) -> None:
        first = table.seated(route.rematch or table.suggested(route.kind))
        super().__init__(nav, first, games, players)
        self._is_rematch = route.rematch is not None
        self._unfinished = None if self._is_rematch else unfinished(games, route.kind)
        self._continuing = Continuing(table, self.setup, self.change)
        self._table, self._rivalries, self._devices = table, rivalries, devices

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
            table, choices, foot = body.split_rows(FILL, KEY_HEIGHT, KEY_HEIGHT)
            self.draw_seats(pen, table, setup.dealer)
            self._middle(pen, table)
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

    def _middle(self, pen: Pen, box: Box) -> None:
        """What lies on the table: a hint, how these sides stand, or a key for a latecomer."""
        seating, tally = self.setup.seating, self._tally()
        if self._takes_a_latecomer:
            who = routes.Naming("Who is joining?", self._find_a_seat, seated=seating.names)
            key = Key("Someone joins", who, "and chooses a seat", rare=True)
            # Under the offer of an unfinished game, there is room only for the key.
            is_hinted = any(map(is_placeholder, seating.names)) and not self._unfinished
            hint = "Tap a seat to name it." if is_hinted else ""
            hint_height = theme.BODY.line if hint else 0
            both = box.middle(HINT_WIDTH, hint_height + KEY_HEIGHT)
            words, cell = both.split_rows(hint_height, FILL, gap=0)
            pen.centred(words.moved(y=-theme.TIGHT), hint, theme.BODY, theme.SOFT)
            if tally:
                row = box.middle(_TALLY_WIDTH, theme.TARGET)
                standing, cell = row.split_columns(FILL, _NARROW_JOIN_WIDTH, gap=theme.TIGHT)
                self._draw_tally(pen, standing, tally)
                draw_key(pen, cell, key._replace(note=""), self.nav.perform)
            else:
                draw_key(pen, cell.middle(w=_JOIN_WIDTH), key, self.nav.perform)
        elif tally:
            self._draw_tally(pen, box.middle(_TALLY_WIDTH, theme.TARGET), tally)
        else:
            hint = "Tap a seat to name it.\nSeats go clockwise."
            pen.centred(box.middle(w=HINT_WIDTH), hint, theme.BODY, theme.SOFT, lines=2)

    def _tally(self) -> tuple[str, ...]:
        with suppress(StoreError):  # Old games that cannot be read must not bar the next.
            return self._rivalries.in_words(self.setup, self._table.tonight)
        return ()

    def _draw_tally(self, pen: Pen, box: Box, lines: Sequence[str]) -> None:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        page = partial(self.nav.open, routes.Rivalry(self.setup))
        pen.target(box, "The tally", page, theme.KEY_RADIUS)
        (all_time, this_year), (top, under) = lines, box.inset(theme.GAP, theme.HAIR).rows(2, 0)
        pen.centred(top, all_time, theme.KEY_LABEL)
        pen.centred(under, this_year, theme.LABEL, theme.SOFT)

    @property
    def _takes_a_latecomer(self) -> bool:
        kind, seating = self.setup.kind, self.setup.seating
        has_room = len(seating) + 1 in kind.players and not seating.in_teams
        # While the seats of a first game are being named, it would look like the way to do that.
        is_first = not self._is_rematch and all(map(is_placeholder, self.at_first.seating.names))
        is_being_named = is_first and any(map(is_placeholder, seating.names))
        return kind.players_come_and_go and has_room and not is_being_named

    def _find_a_seat(self, name: str) -> None:
        seating = self.setup.seating
        if seating.find(name) is not None:
            raise Refused(f"{name} is already playing")
        keys = tuple(
            Key(
                f"Left of {neighbour}",
                partial(self.reseat, (*seating.names[:seat], name, *seating.names[seat:])),
                f"and right of {seating[seat % len(seating)]}",
                seats=(seat - 1,),
            )
            for seat, neighbour in enumerate(seating.names, 1)
        )
        self.nav.back()
        self.nav.ask(Question(f"Where does {name} sit?", keys, setup=self.setup))

    def _table_keys(self) -> list[Key]:
        setup, names = self.setup, self.setup.seating.names
        keys = self.seating_keys()
        dealers = seat_keys(setup.seating, lambda s: partial(self.change, replace(setup, dealer=s)))
        who = Question("Who deals first?", with_chosen(dealers, setup.dealer), setup=setup)
        keys.append(Key("First dealer", who, names[setup.dealer]))
        draw = routes.DrawForSeats(setup, self.change)
        keys.append(Key("Draw cards", draw, "for deal and seats"))
        if self._devices.has_buttons:
            keys.append(Key("Buttons", routes.MatchButtons(setup.seating), "who has which"))
        return keys

    def _game_keys(self) -> list[Key]:
        setup = self.setup
        return [
            self.rules_key(),
            Key("Match and stake", routes.MatchAndStake(setup, self.change), match_in_words(setup)),
        ]

    def reseat(self, names: tuple[str, ...]) -> None:
        """The first deal stays with its player, and never falls to whoever dealt last."""
        old, at_first = self.setup, self.at_first
        new = carried_over(replace(old, info=replace(old.info, substitutes={})), names)
        dealer = new.seating.find(old.seating[old.dealer])
        if dealer is None:
            dealt_last = at_first.seating[at_first.seating.right(at_first.dealer)]
            is_again = at_first.info.match and new.seating[new.dealer] == dealt_last
            dealer = new.seating.left(new.dealer) if is_again else new.dealer
        self.change(replace(new, dealer=dealer))

    def seated(self, seat: int, name: str, before: Setup) -> None:
        seating = before.seating
        other = seating.find(name)
        if other is None and is_placeholder(seating[seat]):
            self._ask_who_played(seating[seat], name)
        # A notice would hide what the bar says has become of the match.
        elif other is not None and other != seat and not self._continuing.had_a_score:
            self.nav.tell(f"{name} was in seat {other + 1}, and has changed places")

    def _ask_who_played(self, placeholder: str, name: str) -> None:
        """The seat may have been theirs all evening, or someone's who has now gone."""
        table, setup = self._table, self.at_first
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
