"""The length of the match, and the stake, before a game or during it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.base.money import Money
from companion.base.wording import plural, spoken
from companion.engine.stakes import stake_of, with_stake
from companion.engine.state import Setup
from companion.evening.next_game import Place, afresh
from companion.present.view import Key
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.common.terms_in_words import match_length
from ui.screens.setup.choosing import ROW_HEIGHT, ChoosingScreen, currency_setting, stake_setting
from ui.shell.screen import Navigator
from ui.widgets.keys import even_row
from ui.widgets.setting import Setting

_LONGEST_MATCH = 11
_USUAL_LENGTHS = (2, 3, 4)


class MatchScreen(ChoosingScreen):
    def __init__(
        self,
        nav: Navigator,
        route: routes.MatchAndStake,
        place_of: Callable[[Setup], Place],
        tonight: str,
    ) -> None:
        super().__init__(nav, route)
        self._place_of, self._tonight = place_of, tonight

    def paint(self, pen: Pen, box: Box) -> None:
        setup, first_to, perform = self.setup, self.setup.info.first_to, self.nav.perform
        place = self._place_of(setup)
        with pen.naming(setup.seating.names, setup.seating.colours):
            done = done_key(self.nav)
            words = place.match.words if place.match.has_a_score else ""
            body = self.bar(pen, box, "Match and stake", words, [done])
        match, lengths, stake, currency, _ = body.split_rows(*[ROW_HEIGHT] * 4, FILL)
        if first_to:
            about_match = f"The first to win {plural(first_to, 'game')} takes the match."
        else:
            about_match = "Play as many games as you like. Tonight's wins are counted."
        values = sorted({*range(_LONGEST_MATCH + 1), first_to})
        Setting("Match", about_match, values, first_to, match_length, self._length).draw(
            pen, match, perform
        )
        even_row(pen, lengths, self._keys(place), perform)
        about_stake = "Each player puts this in each game, and the winners share it."
        stake_setting("Stake", about_stake, stake_of(setup), self._stake).draw(pen, stake, perform)
        currency_setting(stake_of(setup), self._stake).draw(pen, currency, perform)

    def _keys(self, place: Place) -> list[Key]:
        # With more than two sides, the first to two wins may take more than three games.
        two_sides = self.setup.seating.sides == 2
        keys = [
            Key(
                f"Best of {spoken(2 * wins - 1)}" if two_sides else match_length(wins),
                partial(self._length, wins),
                on=wins == self.setup.info.first_to,
            )
            for wins in _USUAL_LENGTHS
        ]
        if any(game.winner is not None for game in place.others):
            anew = partial(self.change, afresh(self.setup, self._tonight))
            keys.append(Key("Start afresh", anew, "leave out earlier games", rare=True))
        return keys

    def _length(self, first_to: int) -> None:
        self.change(replace(self.setup, info=replace(self.setup.info, first_to=first_to)))

    def _stake(self, stake: Money) -> None:
        self.change(with_stake(self.setup, stake))
