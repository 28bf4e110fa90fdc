"""Who is at the night now. People arrive, leave and stand in here."""

from collections.abc import Callable
from functools import partial
from itertools import count, islice

from companion.base import limits
from companion.base.errors import Refused
from companion.base.wording import listed, plural
from companion.engine.setup import placeholder
from companion.evening.nights.comings_and_goings import (
    check_arrival,
    has_any_to_spare,
    joined_at_once_by,
    joined_by,
    left_by,
)
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Sitting
from companion.evening.nights.teams import Names
from companion.evening.nights.words import PlayerTerms
from companion.present.view import Effect, Key, Question
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.screens.night.drawing import once_drawn
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key
from ui.widgets.name_grid import NameGrid

_NO_ROUND_LEFT = "No round is left. Add one under All rounds"


def _if_a_round_is_left(label: str, effect: Effect | None, note: str) -> Key:
    """A key that cannot be used says why on its face."""
    return Key(label, effect, note if effect else "no later round is left", why_not=_NO_ROUND_LEFT)


class NightPlayersScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._news = ""  # The last change takes the place of the hint.
        self._grid = NameGrid(nav.perform)

    def paint_night(self, pen: Pen, box: Box) -> None:
        night = self.night
        title, hint = plural(len(night.here), "player"), "Tap anyone who has to leave"
        if night.entry.amount:
            hint += ", or to change their entry"
        body = self.bar(pen, box, title, self._news or hint, [self._arrival_key()])
        for cell, player in self._grid.cells(pen, body, {*night.here, *self._gone_home()}):
            notes = self._whereabouts(player), PlayerTerms(night, player).in_words
            note = ", ".join(filter(None, (*notes, "seated" if player in night.seated else "")))
            key = Key(player, partial(self._offer, player), note, rare=player not in night.here)
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    def _gone_home(self) -> list[str]:
        """Those who left with a place in the ranking. Their entry and prize can still change."""
        ranking = self.progress.ranking if self.night.entry.amount else ()
        return [name for ranked in ranking for name in ranked.names]

    def _table_of(self, player: str) -> Sitting | None:
        return self.progress.sitting_of(self.night.round, player)

    def _whereabouts(self, player: str) -> str:
        sitting = self._table_of(player)
        if player not in self.night.here and (not sitting or sitting.is_finished):
            return "left"
        if sitting:
            return f"table {sitting.table}"
        round = self.night.round
        if not self.night.is_drawn(round):
            return ""
        return "sits out" if player in self.night.rounds[round - 1].out else "next round"

    def _when(self, change: Callable[[int], Effect | None]) -> Effect | None:
        """A change starts with the next round or, if no cards have been dealt, with this."""
        round, later = self.night.round, self.progress.next_to_draw
        if self.progress.last_begun >= round:
            return change(later)
        keys = (
            Key("Not yet", change(round), f"new seats for round {round}"),
            _if_a_round_is_left("It has begun", change(later), f"wait for round {later}"),
        )
        return Question(f"Has round {round} begun?", keys)

    def _arrival_key(self) -> Key:
        night = self.night
        if len(night.here) + night.team_size > limits.NIGHT_PLAYERS[-1]:
            return Key("Someone arrives", None, why_not="The night is full")
        can_play = self._joining(()) is not None
        ask = partial(self._ask_for_a_name, ()) if can_play else None
        return Key("Someone arrives", ask, why_not=_NO_ROUND_LEFT)

    def _ask_for_a_name(self, side: Names) -> None:
        """The names come first, a partner's too, and only then the question of when."""

        def named(name: str) -> None:
            check_arrival(self.night, longer := (*side, name))
            self.nav.back()
            if len(longer) < self.night.team_size:
                self._ask_for_a_name(longer)
            elif joining := self._joining(longer):
                self.nav.perform(joining)
            else:
                raise Refused(_NO_ROUND_LEFT)

        title = f"Who partners {listed(side)}?" if side else "Who has arrived?"
        here = (*self.night.here, *side)
        keys = () if side else (Key("A number", self._numbered, "with no name", rare=True),)
        self.nav.open(routes.Naming(title, named, keys, here=lambda: here))

    def _numbered(self) -> None:
        night = self.night
        free = (
            name for name in map(placeholder, count(len(night.here))) if name not in night.everyone
        )
        self.nav.back()
        if joining := self._joining(tuple(islice(free, night.team_size))):
            self.nav.perform(joining)

    def _joining(self, side: Names) -> Effect | None:
        def arriving(start: int) -> Effect | None:
            later = partial(self._arrive, side, start) if start <= len(self.night.rounds) else None
            return self._now_or(side, later) if start == self.night.round + 1 else later

        return self._when(arriving)

    def _now_or(self, side: Names, later: Effect | None) -> Effect | None:
        """A latecomer need not wait, if that makes a table of those who are sitting out."""
        idle, round = self.progress.one_short, self.night.round
        if not idle:
            return later
        keys = (
            Key("Plays now", partial(self._arrive, side, None), "at one more table"),
            _if_a_round_is_left("Waits", later, f"for round {round + 1}"),
        )
        note = f"{listed(idle)} {'are' if idle[1:] else 'is'} sitting out."
        return Question(f"Does the latecomer play round {round}?", keys, note)

    def _arrive(self, side: Names, start: int | None) -> None:
        night = self.night
        self._grid.turn_to(side[0])
        self._redraw(
            lambda: joined_by(night, side, start) if start else joined_at_once_by(night, side),
            lambda: self.host.arrive(self.name, side, start),
        )

    def _redraw(self, draw: Callable[[], object], change: Callable[[], str]) -> None:
        once_drawn(self, draw, lambda: setattr(self, "_news", change()))

    def _offer(self, player: str) -> None:
        leaving = self._when(lambda start: partial(self._leave, player, start))
        if not has_any_to_spare(self.night):
            leaving = None
        too_few = f"It takes {len(self.night.here)} players. Find a stand-in"
        partners = [name for name in self.night.side_of(player) if name != player]
        how = f"with {listed(partners)}" if partners else "seats change"
        stays = player not in self.night.seated
        seating = partial(self._stay_seated, player, stays=stays)
        going = (
            Key(
                "Leaves",
                leaving,
                how if leaving else "too few would be left",
                why_not=too_few,
            ),
            _if_a_round_is_left("Has a stand-in", self._standing_in(player), "who takes the seat"),
            _if_a_round_is_left(
                "Stays seated" if stays else "Moves again",
                seating if self.progress.next_to_draw <= len(self.night.rounds) else None,
                f"from round {self.progress.next_to_draw}",
            ),
        )
        terms = PlayerTerms(self.night, player)
        keys = (
            *(going if player in self.night.here else ()),
            *self._keys_to_change(terms),
            Key("Scorecard", routes.Scorecard(self.name, player), rare=True),
        )
        now = f"{terms.sentence}. " if self.night.entry.amount else ""
        self.nav.ask(Question(player, keys, f"{now}Their results so far are kept."))

    def _keys_to_change(self, terms: PlayerTerms) -> list[Key]:
        night, player = terms

        def key(label: str, note: str, changed: CardNight) -> Key:
            news = PlayerTerms(changed, player).sentence
            return Key(label, partial(self._change, changed, news), note)

        if not night.entry.amount:
            return []
        other = night.with_entry(player, is_entered=terms.lacks_an_entry)
        if terms.lacks_an_entry:
            return [key("Pays the entry", "and can win a prize", other)]
        if terms.is_passed_over:
            prize = key("Can win a prize", "after all", night.not_passing_over(player))
        else:
            prize = key("Wins no prize", "the entry stays in", night.passing_over(player))
        return [key("Pays no entry", "wins no prize", other), prize]

    def _change(self, night: CardNight, news: str) -> None:
        self.host.change(night)
        self._news = news

    def _leave(self, player: str, start: int) -> None:
        draw = partial(left_by, self.night, player, start)
        self._redraw(draw, partial(self.host.leave, self.name, player, start))

    def _stay_seated(self, player: str, *, stays: bool) -> None:
        draw = partial(
            self.night.staying_seated(player, stays=stays).redrawn, self.progress.next_to_draw
        )
        self._redraw(draw, partial(self.host.stay_seated, self.name, player, stays=stays))

    def _standing_in(self, absent: str) -> Effect | None:
        """A stand-in can take over a game that has begun, but not one that is finished."""
        round, sitting = self.night.round, self._table_of(absent)
        if not sitting or sitting.is_finished:
            return self._stand_ins(absent, round + 1)
        whom = "the team" if self.night.teaming else "the stand-in"
        keys = (
            Key("Now", self._stand_ins(absent, round), f"round {round} counts for {whom}"),
            _if_a_round_is_left("After this round", self._stand_ins(absent, round + 1), ""),
        )
        return Question("When does the stand-in take over?", keys)

    def _stand_ins(self, absent: str, start: int) -> Effect | None:
        if start > len(self.night.rounds):
            return None
        title, stand_in = f"Who stands in for {absent}?", partial(self._stand_in, absent, start)
        naming = routes.Naming(title, stand_in, here=lambda: self.night.here)
        out = self.night.rounds[start - 1].out
        if absent in out or self.night.teaming:
            return naming
        free = [name for name in out if name in self.night.here]
        keys = [Key(name, partial(stand_in, name), f"sits out round {start}") for name in free]
        return Question(title, (*keys, Key("Someone else", naming))) if keys else naming

    def _stand_in(self, absent: str, start: int, player: str) -> None:
        self.host.stand_in(self.name, player, absent, at_once=start == self.night.round)
        if PlayerTerms(self.night, player).lacks_an_entry and not self.night.teaming:
            self._news = f"{player} stands in, but pays no entry and wins no prize"
        else:
            self._news = f"{player} stands in for {absent} from round {start}"
