"""The host's phone: results, the next round, and who comes and goes."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.base.seating import folded
from companion.base.wording import dotted, listed, plural
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.results import which_result
from companion.evening.nights.words import (
    heading,
    main_figure,
    name_in_ranking,
    news_of,
    no_result_at,
    owed_at_the_end,
    results_owed,
    who_plays,
)
from companion.inbox import messages
from companion.inbox.messages import Answer, Outcome, Request
from companion.present.view import Effect, Key, Keypad, News, Question
from companion.store.phone_keys import Holder
from ui.web.phones.pages import MENU, Block, NameField, Page, Rows, Screen, sending, setting
from ui.web.phones.result import form_for, reporting
from ui.web.phones.table import seat_in_words
from ui.web.room import Room


class HostScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._room, self._has_started = Room(), False
        self._showing: Callable[[Progress], Page] = self._round

    def follow(self, room: Room, holder: Holder) -> None:
        self._room, self._has_started = room, bool(holder.night)

    @property
    def meaning(self) -> object:
        return self._has_started and self._room.night and self._room.night.night.revision

    @property
    def material(self) -> object:
        """Most taps at the tables change no score."""
        room = self._room
        queries = [(room.place_of(sitting), sent) for sitting, sent in room.queries]
        return room.night and (room.night.night, room.night.scores), queries, room.at_the_door

    def answered(self, request: Request, answer: Answer) -> None:
        """After a table has changed under it, the form starts again from what is there now."""
        if answer.outcome in (Outcome.DONE, Outcome.STALE):
            self._showing = self._round

    def page(self) -> Page:
        progress = self._room.night
        return self._showing(progress) if progress and self._has_started else self._at_the_door()

    def _show(self, page: Callable[[Progress], Page]) -> Effect:
        return setting(self, "_showing", page)

    def _inner(self, title: str, *upper: Block) -> Page:
        return Page(title, upper=upper, bar=[Key("Back", self._show(self._round), rare=True)])

    def _at_the_door(self) -> Page:
        names = self._room.at_the_door
        waiting = [
            Keypad(
                (
                    Key("Leave out", sending(messages.Admit(name, False)), rare=True),
                    Key(f"Accept {name}", sending(messages.Admit(name, True)), suggested=True),
                ),
                name,
                across=2,
            )
            for name, is_in in names.items()
            if not is_in
        ]
        news = f"{plural(len(waiting), 'name')} waiting" if waiting else "No name is waiting"
        accepted = [(name, "In") for name, is_in in names.items() if is_in]
        upper: list[Block] = [
            News(news, "Start the night on the device."),
            *waiting,
            Rows("", accepted),
        ]
        return Page("The host", "Before the start", upper)

    # The round.

    def _round(self, progress: Progress) -> Page:
        night = progress.night
        tables = Keypad((*map(self._table_key, progress.sittings(night.round)),), across=1)
        out = progress.sitting_out(night.round)
        resting = f"{listed(out)} {'sit' if out[1:] else 'sits'} out." if out else ""
        owed = results_owed(progress, range(1, night.round))
        more = (
            Key("Someone arrives", self._show(self._arriving)),
            Key("Someone leaves", self._show(self._players)),
            Key("The ranking", self._show(self._ranking)),
            *(
                [Key("Earlier rounds", self._show(self._earlier), "to correct a result")]
                if night.round > 1
                else []
            ),
            *self._rare_moves(progress),
        )
        return Page(
            f"Round {night.round} of {len(night.rounds)}",
            dotted("The host", night.name),
            [News(news_of(progress), f"{owed} {resting}".strip()), *self._queries(), tables],
            bar=[
                Key(MENU, Question(MENU, more), "players and ranking", rare=True),
                self._onward(progress),
            ],
        )

    def _table_key(self, sitting: Sitting) -> Key:
        game = sitting.scored
        stands = "in" if sitting.is_finished else "playing" if game else "no result yet"
        words = game.score_line if game else who_plays(sitting)
        note = f"{stands.capitalize()}: {words}"
        return Key(
            f"Table {sitting.table}", partial(self._open, sitting), note, rare=sitting.is_finished
        )

    def _queries(self) -> Iterator[Keypad]:
        for sitting, sent in self._room.queries:
            place = self._room.place_of(sitting)
            keep = sending(messages.KeepResult(place, (*sent,)))
            which = which_result(sitting, sent, keep, partial(reporting, place, decided=sent))
            yield Keypad(which.keys, which.title, across=1, is_a_doubt=True)

    def _onward(self, progress: Progress) -> Key:
        night, waiting = progress.night, progress.waiting_for(progress.night.round)
        if night.round == len(night.rounds):
            return Key("End the night", self._ending(progress), suggested=not waiting)
        go = sending(messages.MoveOn(night.revision, night.round + 1, anyway=bool(waiting)))
        if not waiting:
            return Key("Next round", go, suggested=not self._room.queries)
        keys = Key("Wait", lambda: None, suggested=True), Key("Next round anyway", go)
        note = "A result can still be sent late, or entered under Earlier rounds."
        return Key("Next round", Question(no_result_at(waiting), keys, note))

    def _ending(self, progress: Progress) -> Question:
        """It always asks, because only the device can reopen the night."""
        night, waiting = progress.night, progress.waiting_for(progress.night.round)
        owed = owed_at_the_end(progress)
        end = sending(messages.MoveOn(night.revision, None, anyway=bool(waiting)))
        keys = Key("Play on", lambda: None), Key("End it", end, suggested=not (waiting or owed))
        return Question("End the night?", keys, f"{owed} Every phone's code ends with it.".lstrip())

    def _rare_moves(self, progress: Progress) -> Iterator[Key]:
        night = progress.night
        if night.round > 1 and not progress.has_begun(night.round):
            back = sending(messages.MoveOn(night.revision, night.round - 1))
            yield Key(f"Back to round {night.round - 1}", back, "if it was left too soon")
        if night.round < len(night.rounds):
            yield Key("End the night", self._ending(progress), "before its last round")

    def _earlier(self, progress: Progress) -> Page:
        rounds = (
            Keypad((*map(self._table_key, progress.sittings(round)),), f"Round {round}", across=1)
            for round in reversed(range(1, progress.night.round))
        )
        return self._inner("Earlier rounds", *rounds)

    def _open(self, sitting: Sitting) -> None:
        assert self._room.night
        place = self._room.place_of(sitting)
        form = form_for(self._room.night, sitting, partial(reporting, place))
        game = sitting.scored
        news = News("The result", f"It takes the place of {game.score_line}." if game else "")
        page = self._inner(f"Round {sitting.round}, table {sitting.table}", news)
        self._showing = lambda _: page._replace(lower=[*form.keypads()])

    def _ranking(self, progress: Progress) -> Page:
        return self._inner(
            "The ranking", ranking_of(progress) if progress.ranking else News("No result is in yet")
        )

    # Comings and goings.

    def _players(self, progress: Progress) -> Page:
        night = progress.night

        def key(name: str) -> Key:
            starts = _starts(
                progress, lambda start: sending(messages.Leave(night.revision, name, start))
            )
            keys = (*starts, Key("Not after all", lambda: None, rare=True))
            question = Question(
                f"{name} leaves", keys, "Their results are kept, and the seats change."
            )
            return Key(name, question, seat_in_words(progress, night.round, name))

        return self._inner(
            "Who leaves?", Keypad((*map(key, sorted(night.here, key=folded)),), across=2)
        )

    def _arriving(self, progress: Progress) -> Page:
        return self._inner("Someone arrives", NameField("Their name", "Next"))

    def typed(self, text: str) -> Request | None:
        progress = self._room.night
        if not (progress and self._showing == self._arriving):
            return super().typed(text)
        night = progress.night

        def arriving(start: int | None) -> Effect:
            return sending(messages.Arrive(night.revision, text, start))

        keys = [*_starts(progress, arriving)]
        if idle := progress.one_short:
            keys.append(Key("Now, at one more table", arriving(None), f"with {listed(idle)}"))
        self.question = Question(f"When does {text.strip()} start?", (*keys,))
        return None


def ranking_of(progress: Progress) -> Rows:
    figure, night = main_figure(progress), progress.night
    rows = [
        (f"{each.rank}. {name_in_ranking(night, each)}", each.totals.in_words(figure))
        for each in progress.ranking
    ]
    return Rows(heading(night.format, figure), rows)


def _starts(progress: Progress, effect: Callable[[int], Effect]) -> Iterator[Key]:
    """A change starts with the next round or, if no cards have been dealt, with this."""
    round = progress.night.round
    if progress.last_begun < round:
        yield Key(f"From round {round}", effect(round), "only if no cards have been dealt")
    later = progress.next_to_draw
    is_played = later <= len(progress.night.rounds)
    yield Key(
        f"From round {later}" if is_played else "After this round",
        effect(later),
        "this round stands",
    )
