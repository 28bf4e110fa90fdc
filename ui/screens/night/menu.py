"""Moving a night on: the next round, the one before, its end, and deleting it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.base.wording import plural
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Progress
from companion.evening.nights.words import no_result_at, owed_at_the_end, results_owed
from companion.present.view import Effect, Key, Question
from companion.table.host import Host
from ui.screens.common import routes
from ui.screens.common.keys import BOARD_KEY, before_deleting
from ui.screens.night.base import has_a_chart
from ui.screens.night.entry import entry_key, rules_key
from ui.screens.night.season import season_key
from ui.screens.night.seats import show_if_crowded
from ui.shell.screen import Navigator


class NightMenu(NamedTuple):
    nav: Navigator
    host: Host
    progress: Progress

    def onward_key(self) -> Key:
        """It is gold once every table is in. Until then it asks first."""
        night = self.progress.night
        is_last = night.round == len(night.rounds)
        label = "End the night" if is_last else "Next round"
        go: Effect = self._end if is_last else partial(self._go_to, night.round + 1)
        earlier = results_owed(self.progress, range(1, night.round)) if is_last else ""
        waiting = self.progress.waiting_for(night.round)
        if not (waiting or earlier):
            return Key(label, go, suggested=True)
        keys = (Key("Wait", lambda: None, suggested=True), Key(f"{label} anyway", go))
        title = no_result_at(waiting) if waiting else f"{label}?"
        note = f"{earlier} A result can still be entered later, from All rounds.".lstrip()
        return Key(label, Question(title, keys, note), rare=True)

    def more_key(self) -> Key:
        night = self.progress.night
        keys = []
        if not night.ended:
            if night.round > 1 and not self.progress.has_begun(night.round):
                back = partial(self._go_to, night.round - 1)
                keys.append(
                    Key(f"Back to round {night.round - 1}", back, "if it was left too soon")
                )
            keys.append(Key("Add or drop rounds", routes.AllRounds(night.name)))
            keys.append(rules_key(night, self._set_rules))
            keys.append(Key("Phones", routes.NightCodes(night.name), "each table reports"))
            keys.append(Key("End the night", self._ending_early()))
        elif has_a_chart(night):
            keys.append(Key("Reopen the night", partial(self._set_ended, False), "to play on"))
        if has_a_chart(night):
            keys.append(entry_key(self._with_those_who_pay(), self._set_entry))
        join = partial(self.host.put_in_season, night)
        keys.append(season_key(self.host, night.kind, night.season, join, night.evening))
        if self.host.is_on_the_board:
            keys.append(BOARD_KEY)
        keys.append(Key("New night", routes.NewNight(), "this one is kept"))
        keys.append(Key("Delete it", self._deleting(), rare=True))
        return Key("More", Question(night.format.title, tuple(keys), night.name), rare=True)

    def _with_those_who_pay(self) -> CardNight:
        """Someone who can no longer finish a game, and has finished none, adds nothing."""
        night = self.progress.night
        playing = {ranked.player for ranked in self.progress.ranking}
        playing.update(() if night.ended else night.here)
        return replace(night, entrants=tuple(name for name in night.entrants if name in playing))

    @property
    def _night_now(self) -> CardNight:
        """The host's phone may have changed it since this menu was drawn."""
        return self.host.progress(self.progress.night.name).night

    def _set_rules(self, chosen: CardNight) -> None:
        self.host.change(replace(self._night_now, options=chosen.options))

    def _set_entry(self, chosen: CardNight) -> None:
        night = replace(self._night_now, entry=chosen.entry, prizes=chosen.prizes)
        self.host.change(replace(night, paid_at_door=chosen.paid_at_door))

    def _ending_early(self) -> Question:
        owed = owed_at_the_end(self.progress)
        note = f"{owed} The results so far decide it. It can be reopened.".lstrip()
        keys = (Key("Play on", lambda: None), Key("End it", self._end))
        return Question("End the night now?", keys, note)

    def _deleting(self) -> Question:
        games = plural(len(self.progress.games), "game")
        note = f"It will be removed from History, Standings and Settle up, with its {games}."
        return before_deleting("Delete this card night?", note, self._delete)

    def _go_to(self, round: int) -> None:
        night = replace(self._night_now, round=round)
        self.host.move_on(night)
        if not self.progress.has_begun(round):
            show_if_crowded(self.nav, night)

    def _end(self) -> None:
        self._set_ended(True)

    def _set_ended(self, ended: bool) -> None:
        night = replace(self._night_now, ended=ended)
        self.host.move_on(night)
        self.nav.back()
        self.nav.open(routes.Night(night.name))

    def _delete(self) -> None:
        self.host.delete(self.progress.night.name)
        self.nav.back()
