"""Every round of a night at a glance. Rounds are added and dropped here."""

from dataclasses import replace

from companion.base import limits
from companion.base.wording import plural
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.screens.night.drawing import once_drawn
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key
from ui.widgets.lists import Pager

_FEW, _MANY = (4, 3), (8, 4)  # The rounds lie in this many columns and rows.


class AllRoundsScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._pager = Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        rounds = range(1, self.progress.last_round + 1)
        keys = [] if self.night.ended else self._length_keys()
        body = self.bar(pen, box, "All rounds", plural(len(rounds), "round"), keys)
        columns, rows = _FEW if len(rounds) <= _FEW[0] * _FEW[1] else _MANY
        shown, body = self._pager.beside(pen, body, rounds, columns * rows)
        for cell, round in zip(body.grid(columns, rows), shown, strict=False):
            key = self._round_key(round)
            draw_key(pen, cell, key, self.nav.perform, theme.TITLE, name=f"Round {round}")

    def _round_key(self, round: int) -> Key:
        night, missing = self.night, len(self.progress.waiting_for(round))
        key = Key(str(round), routes.Seats(self.name, round))
        if round == night.round and not night.ended:
            return key._replace(effect=self.nav.back, note="now", on=True)
        if round <= night.round and night.is_drawn(round):
            key = key._replace(effect=routes.EarlierRound(self.name, round))
        on_cards = any(card.last_round >= round for card in night.cards.values())
        if on_cards and (missing or not night.is_drawn(round)):
            return key._replace(note="on cards")
        if round > night.round and (missing or not night.is_drawn(round)):
            return key._replace(note="to come", rare=True)
        if not self.progress.sittings(round):
            return key._replace(note="no games", rare=True)
        return key._replace(note=f"{missing} missing" if missing else "✔ played")

    def _length_keys(self) -> list[Key]:
        rounds = len(self.night.rounds)
        can_drop = rounds >= self.progress.next_to_draw
        most = f"A card night has at most {limits.NIGHT_ROUNDS} rounds"
        return [
            Key(
                "Drop a round",
                self._drop if can_drop else None,
                why_not="No round is still to come",
            ),
            Key("Add a round", self._add if rounds < limits.NIGHT_ROUNDS else None, why_not=most),
        ]

    def _add(self) -> None:
        night, round = self.night, len(self.night.rounds) + 1
        once_drawn(
            self,
            lambda: night.redrawn(round, round),
            lambda: self.host.change(self.night.redrawn(round, round)),
        )

    def _drop(self) -> None:
        self.host.change(replace(self.night, rounds=self.night.rounds[:-1]))
