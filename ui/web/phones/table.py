"""One table of a card night: who sits there, its result or its game, and where they go next."""

from collections.abc import Iterator
from functools import partial

from companion.base.wording import dotted
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.words import who_plays
from companion.inbox.messages import (
    RESULT_IS_IN,
    Answer,
    Outcome,
    Place,
    Report,
    Request,
    Retract,
    TapAtTable,
)
from companion.present.view import Key, Keypad, News
from companion.store.phone_keys import Holder
from ui.web.live_game import LiveGame, with_team_numbers
from ui.web.phones.pages import Block, Page, Rows, sending, setting
from ui.web.phones.result import Form, form_for, reporting
from ui.web.phones.scorer import Scorer
from ui.web.room import Room
from ui.web.seats import how_to_move, looked_up_as, seat_in_words


class TableScreen(Scorer):
    def __init__(self) -> None:
        super().__init__()
        self._table, self._is_scoring = 0, False
        self._progress: Progress | None = None
        self._sitting: Sitting | None = None
        self._last: Sitting | None = None  # This is the same table in the round before.
        self._place: Place | None = None
        self._queries: list[tuple[int, ...]] = []
        self._form: Form | None = None
        self._form_is_for: object = None
        self._form_title, self._was_cut_short = News(""), False
        self._late: tuple[Sitting, Place] | None = None
        self._is_with_the_host = False
        self._own_result: Place | None = None  # This is the table as this phone's result left it.

    def follow(self, room: Room, holder: Holder) -> None:
        self._table, seats = holder.table, self._seats
        progress = room.night if holder.night else None
        sitting = last = None
        if progress:
            round = progress.night.round
            sitting = progress.sitting(round, holder.table)
            last = progress.sitting(round - 1, holder.table) if round > 1 else None
        self._progress, self._sitting, self._last = progress, sitting, last
        self._place = room.place_of(sitting) if sitting else None
        self._late = (last, room.place_of(last)) if last and not last.is_finished else None
        self._queries = next((sent for each, sent in room.queries if each is sitting), [])
        was_with_the_host = self._is_with_the_host
        self._is_with_the_host = any(each.table == holder.table for each, _ in room.queries)
        if was_with_the_host and not self._is_with_the_host:
            self.say("The host has decided", is_amiss=False)
            self._own_result = None
        self._was_cut_short = False
        if self._seats != seats:
            self._is_scoring = False
            # A result that is being typed as the host moves on can still be sent, as a late one.
            if not (self._late and self._form_is_for == _seats_at(self._late[1])):
                self._was_cut_short, self._form = bool(self._form), None
        self.follow_game(room.tables.get(holder.table) if sitting else None)

    def after_anothers_change(self) -> None:
        super().after_anothers_change()
        if self._was_cut_short:
            self.say(
                "The round or the seats have changed, and your result was not sent", is_amiss=True
            )

    @property
    def _seats(self) -> object:
        return self._place and _seats_at(self._place)

    @property
    def meaning(self) -> object:
        """A result that is being typed can be sent after another has come. The host decides."""
        return self._form_is_for if self._form else self._place

    @property
    def live(self) -> LiveGame:
        assert self._progress
        return with_team_numbers(super().live, self.game.setup, self._progress.night)

    @property
    def material(self) -> object:
        night = self._progress and self._progress.night
        return (
            night and (night.revision, night.here),
            self.followed,
            self._queries,
            bool(self._late),
            self._is_with_the_host,
        )

    def too_late(self) -> str:
        if not (self._sitting and self._sitting.game_in_play):
            return "Nothing was entered, because the round or the seats had just changed"
        return super().too_late()

    def request_for(self, edit: str) -> Request:
        assert self._place
        return TapAtTable(self._place, edit)

    def answered(self, request: Request, answer: Answer) -> None:
        if isinstance(request, Report) and answer.outcome is Outcome.DONE:
            self._form, self._is_scoring = None, False
            self._own_result = self._place if answer.words == RESULT_IS_IN else None

    def page(self) -> Page:
        progress, sitting, title = self._progress, self._sitting, f"Table {self._table}"
        if not progress:
            news = News("The night has not started", "Who sits here will show as soon as it does.")
            return Page(title, upper=[news], has_links=True)
        night = progress.night
        page = Page(title, dotted(f"Round {night.round} of {len(night.rounds)}", night.name))
        if self._form:
            back = Key("Back", setting(self, "_form", None), rare=True)
            return page._replace(
                upper=[self._form_title], lower=[*self._form.keypads()], bar=[back]
            )
        late = [*self._late_keys()]
        if not (sitting and self.followed):
            upper: list[Block] = [News("Winners move up", how_to_move(night))]
            if night.is_drawn(night.round):
                upper = [News("Nobody plays here in this round"), *self._last_round(progress)]
            return page._replace(upper=upper, bar=late, has_links=True)
        live = self.live
        if sitting.is_finished and self.is_finished:
            return self._finished(page, progress, sitting)
        if sitting.scored or self._is_scoring:
            instead = Key("Enter the result", self._open_the_form, "in place of the hands")
            page = self.game_page(f"{title} · Round {sitting.round}", (instead, *late))
            return page._replace(detail=dotted(*live.details[1:]))
        dealer = sitting.setup.seating[sitting.setup.dealer]
        theirs = looked_up_as(night, progress.side_in(sitting.round, dealer))
        who = next(label for label, names in theirs.items() if dealer in names)
        upper = [News("Take your seats", f"{who} deals first."), *self._last_round(progress)]
        by_hand = Key("Score it here", setting(self, "_is_scoring", True), "hand by hand")
        if sitting.is_of_a_drive and self._place:
            # Its keys name the teams, so it needs no plates.
            winners = form_for(progress, sitting, partial(reporting, self._place)).keypads()
            lower = [Keypad(late, across=1)] if late else []
            bar = [by_hand._replace(rare=True)]
            return page._replace(upper=upper, lower=[*lower, *winners], bar=bar)
        when = f"when round {sitting.round} is over"
        keys = (
            *late,
            by_hand,
            Key("Enter the result", self._open_the_form, when, suggested=not late),
        )
        return page._replace(upper=[live, *upper], lower=[Keypad(keys, across=1)], has_links=True)

    def _late_keys(self) -> Iterator[Key]:
        if late := self._late:
            label = f"Round {late[0].round} has no result"
            note = (
                "with the host" if self._is_with_the_host else f"send it, for {who_plays(late[0])}"
            )
            yield Key(label, partial(self._open_for, *late), note)

    def _open_the_form(self) -> None:
        assert self._sitting and self._place
        self._open_for(self._sitting, self._place)

    def _open_for(self, sitting: Sitting, place: Place) -> None:
        assert self._progress
        self._form = form_for(self._progress, sitting, partial(reporting, place))
        self._form_is_for = _seats_at(place)
        so_far = f"So far: {sitting.game.score_line}" if sitting.game and sitting.is_live else ""
        why = "This table has one already, so the host decides." if sitting.is_finished else so_far
        self._form_title = News(f"The result of round {sitting.round}", why)

    def _finished(self, page: Page, progress: Progress, sitting: Sitting) -> Page:
        assert sitting.game and self._place
        winner, night, following = sitting.game.winner, progress.night, sitting.round + 1
        outcome = sitting.game.outcome if winner is None else f"{sitting.sides[winner]} won"
        upper: list[Block] = [News(outcome, "" if sitting.is_of_a_drive else sitting.so_far)]
        if self._queries:
            sent = [(sitting.in_words(scores), "") for scores in self._queries]
            upper.append(Rows("Waiting for the host to decide", sent))
        if following > len(night.rounds):
            upper.append(News("", "That was the last round."))
        elif night.is_drawn(following):
            upper.append(_seats(f"Where to go for round {following}", progress, following, sitting))
            upper.append(News("", "Scan the code on your new table."))
        else:
            wait = f"When the host starts round {following}, the seats will be here."
            upper.append(News("", f"{how_to_move(night)}\n\n{wait}"))
        bar = [Key("That is wrong", self._open_the_form, "send another result", rare=True)]
        if not self.game.state.reported:
            bar.append(self.undo_key())
        elif sitting.is_of_a_drive and self._own_result == self._place and not self._queries:
            bar.append(Key("Undo", sending(Retract(self._place)), outcome))
        return page._replace(upper=upper, bar=bar)

    def _last_round(self, progress: Progress) -> list[Block]:
        """The host may move on before those who sat here have seen where to go."""
        if not (last := self._last):
            return []
        title = f"If you sat here in round {last.round}, go to"
        return [_seats(title, progress, progress.night.round, last)]


def _seats_at(place: Place) -> object:
    return place.round, place.names


def _seats(title: str, progress: Progress, round: int, were_at: Sitting) -> Rows:
    night, seating = progress.night, were_at.setup.seating
    sides = seating.teams if night.teaming else [(name,) for name in seating.names]

    def where(side: tuple[str, ...]) -> str:
        """A stand-in may since have taken the place of one of a team."""
        still_here = (*(name for name in side if name in night.here),)
        return seat_in_words(progress, round, still_here or side)

    return Rows(title, [(night.called(side), where(side)) for side in sides])
