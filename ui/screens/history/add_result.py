"""Adding a game that was played away from the device. It opens on the usual table, and today."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from companion.base.dates import short_evening
from companion.base.wording import plural
from companion.engine.entries import Result, Won
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind, Setup
from companion.evening.summary import score_line
from companion.games import KINDS
from companion.present.view import Key
from companion.store.tables.openings import Openings
from companion.table.past_results import PastResults
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import in_pages
from ui.screens.history.rivalry import opening_balance
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, draw_keys

_ROW_HEIGHT = 72
_MOST_ACROSS = 3
_NAME_THEM = "Say who played first"


class AddResultScreen(Screen):
    is_menu = True

    def __init__(
        self,
        nav: Navigator,
        route: routes.AddResult,
        results: PastResults,
        openings: Openings,
        played: Sequence[Kind],
        tonight: str,
    ) -> None:
        super().__init__(nav)
        self._results, self._openings, self._tonight = results, openings, tonight
        self._kinds = [*KINDS.values(), *(kind for kind in played if kind.unnamed)]
        self._old = old = route.instead_of
        self._evening = old.evening if old else tonight
        self._setup = old.setup if old else results.usual_table(route.kind)
        self._winner = old.winner if old else None
        self._scores = old.scores if old else ()

    def _seat(self, setup: Setup) -> None:
        """The result stays if only a name is put right, and goes if anyone changes seats."""
        old, new = self._setup.seating.names, setup.seating.names
        is_the_same_table = len(old) == len(new) and setup.options == self._setup.options
        has_moved = any(name in old and name not in old[at : at + 1] for at, name in enumerate(new))
        if has_moved or not is_the_same_table or setup.kind.key != self._setup.kind.key:
            self._winner, self._scores = None, ()
        self._setup = setup

    @property
    def _is_named(self) -> bool:
        return not any(map(is_placeholder, self._setup.seating.names))

    def paint(self, pen: Pen, box: Box) -> None:
        setup, perform = self._setup, self.nav.perform
        page = routes.Rivalry(setup)
        balance = opening_balance(self.nav, setup, self._openings, page) if self._is_named else None
        others = (
            Key("Opening balance", balance, "wins before this", rare=True, why_not=_NAME_THEM),
            Key("Import", routes.ChooseFile(), "a spreadsheet", rare=True),
        )
        with pen.naming(setup.seating.names):
            if self._old:
                body = self.bar(pen, box, "Change the result", f"It was {self._old.score_line}")
            else:
                body = self.bar(
                    pen, box, "Add a result", "A game that was played elsewhere", others
                )
            facts, winners, foot = body.split_rows(_ROW_HEIGHT, FILL, _ROW_HEIGHT)
            draw_keys(pen, facts.split_columns(FILL, Share(2), FILL), self._facts(), perform)
            sides = setup.seating.sides
            rows = ceil(sides / _MOST_ACROSS)
            for side, cell in enumerate(winners.grid(ceil(sides / rows), rows)[:sides]):
                draw_key(pen, cell, self._winner_key(side), perform, theme.NAME)
            draw_keys(pen, foot.split_columns(FILL, Share(2)), self._last_keys(), perform)

    def _facts(self) -> list[Key]:
        setup = self._setup
        games = [
            Key(kind.title, partial(self._play, kind), on=kind.key == setup.kind.key)
            for kind in self._kinds
        ]
        sides = setup.seating.sides
        who = score_line(setup, ()) if sides == 2 else plural(len(setup.seating), "player")
        when = "Today" if self._evening == self._tonight else short_evening(self._evening)
        return [
            Key("Game", in_pages("Which game?", games), setup.kind.title),
            Key("Who played", routes.WhoPlayed(setup, self._seat), who),
            Key("When", routes.PastDay(self._evening, partial(setattr, self, "_evening")), when),
        ]

    def _play(self, kind: Kind) -> None:
        if kind.key != self._setup.kind.key:
            self._seat(self._results.usual_table(kind, self._setup.seating.names))

    def _winner_key(self, side: int) -> Key:
        label = f"{self._setup.seating.team(side)} won"
        note = f"with {self._scores[side]}" if self._scores and side == self._winner else ""
        choose = partial(self._won_by, side) if self._is_named else None
        return Key(label, choose, note, on=side == self._winner, why_not=_NAME_THEM)

    def _won_by(self, side: int) -> None:
        """The scores go with the win, since it was the name that was wrong."""
        scores, old = [*self._scores], self._winner
        if scores and old is not None:
            scores[side], scores[old] = scores[old], scores[side]
        self._winner, self._scores = side, () if old is None else (*scores,)

    def _last_keys(self) -> list[Key]:
        if not self._is_named:
            who = routes.WhoPlayed(self._setup, self._seat)
            return [
                Key("The score", None, why_not=_NAME_THEM),
                Key("Say who played", who, suggested=True),
            ]
        scores = ", ".join(map(str, self._scores)) or "if you have it"
        save = self._save if self._scores or self._winner is not None else None
        note = "as a draw" if self._scores and self._winner is None else ""
        return [
            Key("The score", self._asking_the_score(), scores),
            Key("Save", save, note, suggested=True, why_not="Tap who won first"),
        ]

    def _asking_the_score(self) -> routes.SideNumbers:
        setup = self._setup
        target = setup.target if setup.kind.stops_at_target else None
        known = [target if side == self._winner else None for side in range(setup.seating.sides)]
        return routes.SideNumbers(
            "The final score",
            setup.kind.title,
            setup.seating,
            self._scores or known,
            self._scored,
            goes_below_zero=setup.kind.goes_below_zero,
        )

    def _scored(self, scores: tuple[int, ...]) -> None:
        self._winner = self._setup.kind.reported_winner(self._setup, scores)
        self._scores = scores

    def _save(self) -> None:
        result = Result(self._scores) if self._scores else Won(self._winner or 0)
        game = self._results.add(self._setup, self._evening, result, self._old)
        self.nav.leave(self)
        if self._old:
            self.nav.back()  # The page of the old result is under this one.
        when = "" if self._evening == self._tonight else f", {short_evening(self._evening)}"
        self.nav.tell(f"{'Changed' if self._old else 'Added'}: {game.outcome}{when}")
