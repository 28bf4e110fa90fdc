"""The host's phone: results, the next round, and who comes and goes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from companion.base.seating import clean_name, in_name_order, visible
from companion.base.wording import dotted, listed, plural
from companion.engine.setup import is_placeholder
from companion.evening.nights.comings_and_goings import check_arrival
from companion.evening.nights.doubts import cards_owed
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.results import which_result
from companion.evening.nights.teams import Names, in_groups
from companion.evening.nights.words import (
    doing,
    heading,
    main_figure,
    name_in_ranking,
    news_of,
    no_result_at,
    owed_at_the_end,
    results_owed,
)
from companion.inbox import messages
from companion.inbox.messages import Answer, Outcome, Request
from companion.present.view import Effect, Key, Keypad, Menu, News, Question
from companion.store.phone_keys import Holder
from ui.web.phones.pages import MENU, Block, NameField, Page, Rows, Screen, sending, setting
from ui.web.phones.result import form_for, reporting
from ui.web.room import Room
from ui.web.seats import looked_up_as, seat_in_words, sitting_out

_FEW_TABLES = 6  # This many keys are on the screen at once, with who sits at each.
_FEW_NAMES = 16
_MINUTES = 5, 10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60


class HostScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._room, self._has_started = Room(), False
        self._showing: Callable[[Progress], Page] = self._round
        self._arrivals: Names = ()  # These have been typed so far, of a team that has come late.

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
        waiting = tuple(name for name, is_in in names.items() if not is_in)
        choices = [
            Keypad(
                (
                    Key("Leave out", sending(messages.Admit((name,), False)), rare=True),
                    Key(f"Accept {name}", sending(messages.Admit((name,), True))),
                ),
                name,
                across=2,
            )
            for name in waiting
        ]
        news = f"{plural(len(waiting), 'name')} waiting" if waiting else "No name is waiting"
        accepted = [(name, "In") for name, is_in in names.items() if is_in]
        upper: list[Block] = [
            News(news, "Start the night on the device."),
            *choices,
            Rows("", accepted),
        ]
        everyone = sending(messages.Admit(waiting, True))
        bar = [Key("Accept all", everyone, plural(len(waiting), "name"), suggested=True)]
        return Page("The host", "Before the start", upper, bar=bar if waiting else [])

    # The round.

    def _round(self, progress: Progress) -> Page:
        night = progress.night
        tables = self._tables(progress.sittings(night.round))
        out = sitting_out(progress, night.round)
        resting = f"{listed(out)} {'sit' if out[1:] else 'sits'} out." if out else ""
        owed = results_owed(progress, range(1, night.round))
        who = "A team" if night.teaming else "Someone"
        more = [
            Key(f"{who} arrives", self._begin_an_arrival),
            Key(f"{who} leaves", self._show(self._players)),
            Key("The clock", self._show(self._clock)),
            Key("The ranking", self._show(self._ranking)),
        ]
        if night.round > 1:
            more.append(Key("Earlier rounds", self._show(self._earlier), "to correct a result"))
        menu = Menu(MENU, (*more, *self._rare_moves(progress)))
        start = Key("Start the clock", _clock_at(night, night.minutes), f"{night.minutes} min")
        return Page(
            f"Round {night.round} of {len(night.rounds)}",
            dotted("The host", night.name),
            [News(news_of(progress), f"{owed} {resting}".strip()), *self._queries(), *tables],
            bar=[
                Key(MENU, menu, "players and ranking", rare=True),
                *([start] if night.minutes and not night.time_up else []),
                self._onward(progress),
            ],
        )

    def _tables(self, sittings: Sequence[Sitting]) -> Iterator[Keypad]:
        """If there are many, those that are out come first, and a long run is only numbers."""
        if len(sittings) <= _FEW_TABLES:
            yield Keypad((*map(self._table_key, sittings),), across=1)
            return
        groups = {
            "No result yet": [each for each in sittings if not each.scored],
            "Being scored": [each for each in sittings if each.is_live],
            "In": [each for each in sittings if each.is_finished],
        }
        for title, group in groups.items():
            keys = [*map(self._table_key, group)]
            if len(group) > _FEW_TABLES and not group[0].is_live:
                gaps = [None] * (-len(keys) % 4)
                yield Keypad([*(key._replace(note="") for key in keys), *gaps], title, across=4)
            elif group:
                yield Keypad(keys, title, across=1)

    def _table_key(self, sitting: Sitting) -> Key:
        stands = "In" if sitting.is_finished else "Playing" if sitting.scored else "No result yet"
        note = f"{stands}: {sitting.so_far if sitting.scored else sitting.in_words(())}"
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
        wait = Key("Wait", lambda: None, suggested=True)
        if night.movement is Movement.UP and progress.has_begun(night.round):
            why = f"{no_result_at(waiting)}, and that decides who moves up"
            return Key("Next round", None, why_not=why)
        if night.movement is Movement.UP:
            note = "The winners can move up by themselves, but no seats will be known here."
            return Key(
                "Next round",
                Question("No result is in", (wait, Key("Go on with tally cards", go)), note),
            )
        keys = wait, Key("Next round anyway", go)
        note = "A result can still be sent late, or entered under Earlier rounds."
        return Key("Next round", Question(no_result_at(waiting), keys, note))

    def _ending(self, progress: Progress) -> Question:
        """It always asks, because only the device can reopen the night."""
        night, waiting = progress.night, progress.waiting_for(progress.night.round)
        owed = cards_owed(progress) if night.cards else owed_at_the_end(progress)
        if not progress.ranking:
            owed = "No result has been entered."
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
        rounds = range(progress.night.round - 1, 0, -1)
        if len(progress.sittings(1)) > _FEW_TABLES:
            keys = [Key(f"Round {n}", self._show(partial(self._one_round, n))) for n in rounds]
            return self._inner("Earlier rounds", Keypad(keys))
        each = ((n, [*map(self._table_key, progress.sittings(n))]) for n in rounds)
        pads = (Keypad(keys, f"Round {n}", across=1) for n, keys in each if keys)
        return self._inner("Earlier rounds", *pads)

    def _one_round(self, round: int, progress: Progress) -> Page:
        sittings = progress.sittings(round)
        tables = self._tables(sittings) if sittings else [News("No seats are known")]
        return self._inner(f"Round {round}", *tables)

    def _open(self, sitting: Sitting) -> None:
        assert self._room.night
        place = self._room.place_of(sitting)
        form = form_for(self._room.night, sitting, partial(reporting, place), sitting.result)
        news = News("The result", f"It now has: {sitting.so_far}." if sitting.scored else "")
        page = self._inner(f"Round {sitting.round}, table {sitting.table}", news)
        self._showing = lambda _: page._replace(lower=[*form.keypads()])

    def _ranking(self, progress: Progress) -> Page:
        return self._inner(
            "The ranking", ranking_of(progress) if progress.ranking else News("No result is in yet")
        )

    def _clock(self, progress: Progress) -> Page:
        night = progress.night
        keys = [Key(str(n), _clock_at(night, n), on=n == night.minutes) for n in _MINUTES]
        lower = [Keypad(keys, "Start it now, for this many minutes", across=4)]
        if night.minutes:
            stop = sending(messages.SetClock(night.revision, night.minutes, False))
            off = Key("No clock", sending(messages.SetClock(night.revision, 0, False)), rare=True)
            lower.append(Keypad((off, Key("Stop it", stop if night.time_up else None)), across=2))
        news = News("A clock for the round", "It shows on the TV and on every phone.")
        return self._inner("The clock", news)._replace(lower=lower)

    # Comings and goings.

    def _players(self, progress: Progress, among: Sequence[str] = ()) -> Page:
        """A hall's names are in runs, so that nobody scrolls through them all."""
        night = progress.night
        sides = {label: side for side in night.sides_here for label in looked_up_as(night, side)}
        labels = [label for label in among if label in sides] or sorted(sides, key=in_name_order)
        if len(labels) > 2 * _FEW_NAMES:
            keys = [
                Key(f"{run[0]} to {run[-1]}", self._show(partial(self._players, among=run)))
                for run in in_groups(labels, _FEW_NAMES)
            ]
            return self._inner("Who leaves?", Keypad(keys, across=1))
        keys = [_leaving_key(progress, label, sides[label]) for label in labels]
        return self._inner("Who leaves?", Keypad(keys, across=2))

    def _begin_an_arrival(self) -> None:
        self._showing, self._arrivals = self._arriving, ()

    def _arriving(self, progress: Progress) -> Page:
        night, so_far = progress.night, self._arrivals
        if so_far:
            field = NameField(f"Who plays with {listed(so_far)}?", "Next")
        else:
            field = NameField("The first player" if night.teaming else "Their name", "Next")
        page = self._inner("A team arrives" if night.teaming else "Someone arrives", field)
        if so_far or not any(map(is_placeholder, night.here)):
            return page
        unnamed = Key("Just give a number", _when_to_start(progress, ()), rare=True)
        return page._replace(lower=[Keypad((unnamed,), across=1)])

    def typed(self, text: str) -> Request | None:
        progress = self._room.night
        if not (progress and self._showing == self._arriving):
            return super().typed(text)
        side = (*self._arrivals, clean_name(visible(text)))
        check_arrival(progress.night, side)
        if len(side) < progress.night.team_size:
            self._arrivals = side
        else:
            self.question = _when_to_start(progress, side)
        return None


def _clock_at(night: CardNight, minutes: int) -> Effect:
    return sending(messages.SetClock(night.revision, minutes, True))


def _when_to_start(progress: Progress, side: Names) -> Question:
    def arriving(start: int | None) -> Effect:
        return sending(messages.Arrive(progress.night.revision, side, start))

    keys = [*_starts(progress, arriving)]
    if progress.one_short:
        idle = listed(sitting_out(progress, progress.night.round))
        keys.append(Key("Now, at one more table", arriving(None), f"with {idle}"))
    who = f"does {side[0]}" if len(side) == 1 else f"do {listed(side) if side else 'they'}"
    return Question(f"When {who} start?", (*keys,))


def _leaving_key(progress: Progress, label: str, side: Names) -> Key:
    night = progress.night
    starts = _starts(
        progress, lambda start: sending(messages.Leave(night.revision, side[0], start))
    )
    keys = (*starts, Key("Not after all", lambda: None, rare=True))
    who = night.called(side)
    question = Question(
        doing(night, side, "leave"), keys, "Their results are kept, and the seats change."
    )
    return Key(label, question, seat_in_words(progress, night.round, side) if who == label else who)


def ranking_of(progress: Progress) -> Rows:
    figure, night = main_figure(progress), progress.night
    rows = [
        (f"{each.rank}. {name_in_ranking(night, each)}", each.in_words(figure))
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
