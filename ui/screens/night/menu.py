"""Moving a night on: the next round, the one before, its end, and deleting it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.base.wording import plural
from companion.evening.nights.doubts import cards_owed
from companion.evening.nights.moves import unusual_moves
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.prizes import paying
from companion.evening.nights.progress import Progress
from companion.evening.nights.words import no_result_at, owed_at_the_end, results_owed
from companion.present.view import Effect, Group, Key, Menu, Question
from companion.table.host import Host
from ui.screens.common import routes
from ui.screens.common.keys import BOARD_KEY, before_deleting
from ui.screens.night.base import has_a_chart
from ui.screens.night.entry import entry_key, kitty_key, rules_key
from ui.screens.night.prize_list import no_prize_key
from ui.screens.night.round_clock import length_of
from ui.screens.night.season import season_key
from ui.shell.screen import Navigator

_MOST_MOVES_NAMED = 8


class NightMenu(NamedTuple):
    nav: Navigator
    host: Host
    progress: Progress

    def onward_key(self) -> Key:
        """It is gold once every table is in. Until then it asks first."""
        progress, night = self.progress, self.progress.night
        waiting = progress.waiting_for(night.round)
        if night.round == len(night.rounds) or progress.is_over_on_cards:
            ending = self._ending()
            is_due = (
                not waiting or bool(night.cards) or (not progress.last_begun and night.round > 1)
            )
            return Key("End the night", ending or self._end, suggested=is_due, rare=True)
        go = partial(self._go_to, night.round + 1)
        has_begun = progress.has_begun(night.round)
        if not waiting or (night.round > 1 and not progress.last_begun):
            return Key("Next round", go, suggested=True)
        keys = [Key("Wait", lambda: None, suggested=True), Key("Next round anyway", go)]
        note = "A result can still be entered later, from All rounds."
        if not has_begun:
            note = "Go on if the results are on tally cards. You can enter those at the end."
        elif night.movement is Movement.UP:
            keys, note = keys[:1], "Its result decides who moves up."
        return Key("Next round", Question(no_result_at(waiting), tuple(keys), note), rare=True)

    def going_back(self) -> Effect | None:
        night = self.progress.night
        can_go = night.round > 1 and not self.progress.has_begun(night.round)
        return partial(self._go_to, night.round - 1) if can_go else None

    def more_key(self) -> Key:
        night, host = self.progress.night, self.host
        is_on, is_charted = not night.ended, has_a_chart(night)
        join = partial(host.put_in_season, night)
        minutes = f"{night.minutes} minutes" if night.minutes else "for each round"
        if is_on:
            ending = Key("End the night", self._ending_early())
        else:
            ending = Key("Reopen the night", partial(self._set_ended, False), "to play on")
        rounds = (
            Key(
                "All rounds", routes.AllRounds(night.name), "correct, add or drop" if is_on else ""
            ),
            Key("Ranking", routes.NightRanking(night.name)),
            Key("Clock", length_of(host, night), minutes) if is_on else None,
            ending if is_charted else None,
        )
        due = replace(night, entrants=paying(night, self.progress.ranking))
        money = tuple(key(due, self._set_entry) for key in (entry_key, kitty_key, no_prize_key))
        elsewhere = (
            Key("Print", routes.PrintNight(night.name), "cards, chart or results"),
            Key("Tally cards", routes.TallyCards(night.name), "as they are handed in")
            if is_charted
            else None,
            Key("Phones", routes.NightCodes(night.name), "each table reports") if is_on else None,
            BOARD_KEY._replace(note="seats and ranking"),
        )
        this = (
            rules_key(night, self._set_rules) if is_on else None,
            season_key(host, night.kind, night.season, join, night.evening),
            Key("New night", routes.NewNight(), "this one is kept"),
            Key("Delete it", self._deleting(), rare=True),
        )
        groups = (
            Group("Rounds", rounds),
            Group("Money", money if is_charted else ()),
            Group("Paper and phones", elsewhere),
            Group("This night", this),
        )
        shown = tuple(group for group in groups if any(group.places))
        return Key("More", Menu.of(night.name, shown, ()), rare=True)

    def _ending(self) -> Question | None:
        """What is asked before the night ends, if anything is still owed."""
        progress, night = self.progress, self.progress.night
        anyway = Key("End the night anyway", self._end)
        cards = Key(
            "Tally cards",
            routes.TallyCards(night.name),
            "to check" if night.cards else "enter them now",
        )
        if night.cards or not progress.last_begun:
            owed = cards_owed(progress) if night.cards else "No result has been entered."
            keys = [cards._replace(suggested=True), anyway]
        else:
            owed = results_owed(progress, range(1, night.round + 1))
            owed = owed or ("" if night.is_drawn(night.round) else "The last results are not in.")
            keys = [Key("Wait", lambda: None, suggested=True), cards, anyway]
        return Question("End the night?", tuple(keys), owed) if owed else None

    @property
    def _night_now(self) -> CardNight:
        """The host's phone may have changed it since this menu was drawn."""
        return self.host.progress(self.progress.night.name).night

    def _set_rules(self, chosen: CardNight) -> None:
        self.host.change(replace(self._night_now, options=chosen.options))

    def _set_entry(self, chosen: CardNight) -> None:
        night = replace(self._night_now, entry=chosen.entry, prizes=chosen.prizes)
        night = replace(night, paid_at_door=chosen.paid_at_door, kitty=chosen.kitty)
        self.host.change(replace(night, paid=chosen.paid, passed_over=chosen.passed_over))

    def _ending_early(self) -> Question:
        progress = self.progress
        owed = cards_owed(progress) if progress.night.cards else owed_at_the_end(progress)
        note = f"{owed} The results so far decide it. It can be reopened.".lstrip()
        keys = (Key("Play on", lambda: None), Key("End it", self._end))
        return Question("End the night now?", keys, note)

    def _deleting(self) -> Question:
        games = plural(len(self.progress.games), "game")
        note = f"It will be removed from History, Standings and Settle up, with its {games}."
        return before_deleting("Delete this card night?", note, self._delete)

    def _go_to(self, round: int) -> None:
        self.host.move_on(replace(self._night_now, round=round))
        if moves := unusual_moves(self.host.progress(self.progress.night.name)):
            lines = [
                f"{who}: {f'table {at}' if at else 'sitting out'}" for who, at in moves.items()
            ]
            note = "\n".join(lines) if len(lines) <= _MOST_MOVES_NAMED else "See Seats."
            self.nav.ask(Question("Tell them: their seats are not as on the cards", (), note))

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
