"""What the phones of a card night ask for: the door's, each table's and the host's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import Refused
from companion.base.seating import folded
from companion.base.wording import plural
from companion.engine.game import Game
from companion.engine.setup import resized
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.words import no_result_at
from companion.inbox import messages
from companion.inbox.messages import PhoneRequest, Place
from companion.inbox.scoring import Forbidden, Front, Scoring, Stale, moved_on, sent_step
from companion.store import Store
from companion.store.phone_keys import Holder, Job
from companion.store.read_only import Follower
from companion.table.host import Host


class _Sent(NamedTuple):
    """A drive's result is one tap, so the phone that made it may undo it."""

    phone: str
    before: Sitting
    after: Sitting


class NightDesk:
    """Each method gives the words for the phone that asked."""

    def __init__(self, store: Store, host: Host, scoring: Scoring, front: Front) -> None:
        self._store, self._host, self._scoring, self._front = store, host, scoring, front
        self._followers: dict[int, Follower] = {}
        self._sent: dict[int, _Sent] = {}  # Each table has its latest.

    def answer(self, holder: Holder, request: PhoneRequest, phone: str) -> str:
        if not holder.night:
            return self._before_the_start(holder, request)
        night = self._host.under_way
        if not night or folded(night.name) != folded(holder.night):
            raise Forbidden
        is_a_tap = isinstance(request, messages.TapAtTable)
        progress = self._host.this_round(night) if is_a_tap else self._host.progress(night.name)
        match holder.job, request:
            case Job.TABLE, messages.TapAtTable(place, edit) if place.table == holder.table:
                return self._tap(_this_rounds(progress, place), place, edit, phone)
            case Job.TABLE, messages.Report(place, scores) if place.table == holder.table:
                return self._report(progress, place, scores, phone)
            case Job.TABLE, messages.Retract(place) if place.table == holder.table:
                return self._retract(_this_rounds(progress, place), phone)
            case Job.HOST, messages.Report(place, scores, decided):
                return self._correct(self._as_seen(progress, place), scores, decided)
            case Job.HOST, messages.KeepResult(place, decided):
                self._host.queries.drop(self._as_seen(progress, place), decided)
                self._sent.pop(place.table, None)
                return self._said(f"Table {place.table} stays as it was")
            case Job.HOST, messages.SetClock(revision, minutes, is_running):
                _check_revision(progress, revision)
                return self._set_clock(night.name, minutes, is_running=is_running)
            case Job.HOST, messages.MoveOn() | messages.Arrive() | messages.Leave():
                _check_revision(progress, request.revision)
                words = self._change(progress, request)
                self._front.hear(f"From the host's phone: {words}", night_has_changed=True)
                return words
        raise Forbidden

    def _before_the_start(self, holder: Holder, request: PhoneRequest) -> str:
        door = self._host.door
        match holder.job, request:
            case Job.DOOR, messages.AskToJoin(name):
                name = door.ask(name, setup.night.here if (setup := self._host.setting_up) else ())
                self._front.hear(f"{name} asks to join")
                return name
            case Job.HOST, messages.Admit(names, is_accepted):
                return self._admit(names, is_accepted=is_accepted)
        raise Forbidden

    def _admit(self, names: Sequence[str], *, is_accepted: bool) -> str:
        """The device may have seen to some of them meanwhile."""
        host, most = self._host, limits.NIGHT_PLAYERS[-1]
        names = [name for name in host.door.waiting if name in names] or names[:1]
        here = setup.night.here if (setup := host.setting_up) else ()
        if is_accepted and (over := len({*here, *names}) - most) > 0:
            raise Refused(f"A card night is for at most {most} players. Leave {over} out first")
        with self._store.transaction():
            for name in names:
                host.admit(name, is_accepted=is_accepted)
        who = f"{names[0]} is" if len(names) == 1 else f"{len(names)} names are"
        return self._said(f"{who} {'in' if is_accepted else 'left out'}")

    def _said(self, words: str) -> str:
        self._front.hear(f"From a phone: {words}")
        return words

    # A table's phone.

    def _tap(self, sitting: Sitting, place: Place, edit: str, phone: str) -> str:
        stored, step = sitting.game_in_play, sent_step(edit, sitting.setup)
        is_open = stored and self._scoring.is_open(place.id)
        game = self._scoring.open_game(place.id, place.step) if is_open else self._game_at(sitting)
        if self._seen_now(sitting) != (place.id, place.step):
            raise moved_on(game)
        if game.state.reported:
            raise Refused("This table's result is in. Send another, and the host will decide")
        if (after := game.after(step)).state.reported or after.state.abandoned:
            raise Refused("A table ends its game with Enter the result")
        if is_open:
            self._scoring.tap(step, phone)
        else:
            self._front.doubles.check(game, step, phone)
            self._front.doubles.note(self._host.enter(sitting, game, step), step, phone)
        if after.state.over:
            winner = after.state.winner
            result = (sitting.won_by(winner) if winner is not None else ()) or after.state.scores
            self._said(f"Table {sitting.table}: {sitting.in_words(result)}")
        elif game.state.over:
            self._said(f"Table {sitting.table} has undone its last entry, and is playing again")
        elif (after.state.scores, bool(after.entries)) != (game.state.scores, bool(game.entries)):
            self._front.hear("")
        return ""

    def _game_at(self, sitting: Sitting) -> Game:
        if stored := sitting.game_in_play:
            follower = self._followers.setdefault(sitting.table, Follower())
            return follower.follow(self._store.games, stored)[0]
        return Game.start(sitting.blank_setup)

    def _seen_now(self, sitting: Sitting) -> tuple[str | None, int]:
        stored = sitting.game_in_play
        return (
            (stored.setup.info.id, self._store.games.step_of(stored.number))
            if stored
            else (None, 0)
        )

    def _report(self, progress: Progress, place: Place, scores: tuple[int, ...], phone: str) -> str:
        """The last round's result may come late, if the host has moved on without it."""
        is_late = place.round == progress.night.round - 1
        sitting = _sitting(progress, place) if is_late else _this_rounds(progress, place)
        line = sitting._replace(setup=progress.rules_for(sitting, scores)).in_words(scores)
        if sitting.result == scores:
            return "That result was in already"
        if sitting.is_contradicted_by(scores):
            self._host.queries.add(sitting, scores)
            self._front.hear(f"Table {sitting.table} sends a second result: {line}")
            return "This table had a score already, so yours has gone to the host to decide"
        self._correct(sitting, scores, ())
        if is_late:
            return f"Round {place.round} is in: {line}. If that is wrong, tell the host"
        if sitting.is_of_a_drive:
            self._sent[sitting.table] = _Sent(phone, sitting, self._host.fresh(sitting))
        return messages.RESULT_IS_IN

    def _retract(self, sitting: Sitting, phone: str) -> str:
        sent = self._sent.get(sitting.table)
        is_its_own = sent and (sent.phone, sent.after) == (phone, sitting)
        if not (sent and is_its_own) or self._host.queries.of(sitting):
            raise Refused("It is too late to undo that. Tap That is wrong, and the host decides")
        self._make_way(sitting)
        self._host.take_back(sent.before, sitting)
        del self._sent[sitting.table]
        self._said(f"Table {sitting.table} has undone its result")
        return "The result is undone"

    # The host's phone.

    def _as_seen(self, progress: Progress, place: Place) -> Sitting:
        sitting = _sitting(progress, place)
        if self._seen_now(sitting) != (place.id, place.step):
            raise Stale(
                f"Nothing was done, because table {place.table} had just changed. Look again"
            )
        return sitting

    def _correct(
        self, sitting: Sitting, scores: tuple[int, ...], decided: Sequence[tuple[int, ...]]
    ) -> str:
        self._make_way(sitting)
        self._host.report(sitting, scores, decided)
        self._sent.pop(sitting.table, None)
        return self._said(f"Table {sitting.table}: {sitting.in_words(scores)}")

    def _make_way(self, sitting: Sitting) -> None:
        if sitting.game and self._scoring.is_open(sitting.game.setup.info.id):
            self._front.make_way()

    def _set_clock(self, night: str, minutes: int, *, is_running: bool) -> str:
        if minutes not in limits.ROUND_MINUTES:
            raise Refused(f"A round's clock runs for up to {limits.ROUND_MINUTES[-1]} minutes")
        self._host.set_clock(night, minutes, is_running=is_running)
        if minutes and is_running:
            return self._said(f"The clock has started, with {plural(minutes, 'minute')}")
        return self._said("The clock has stopped")

    def _change(
        self, progress: Progress, request: messages.MoveOn | messages.Arrive | messages.Leave
    ) -> str:
        night, host = progress.night, self._host
        if isinstance(request, messages.Arrive):
            size = night.team_size
            unnamed = resized(night.everyone, len(night.everyone) + size)[-size:]
            side = tuple(map(host.door.name_for, request.names)) or unnamed
            return host.arrive(night.name, side, request.start)
        if isinstance(request, messages.Leave):
            return host.leave(night.name, request.name, request.start)
        if request.round == night.round - 1 >= 1:
            host.move_on(replace(night, round=request.round))
            return f"Back to round {request.round}"
        if (waiting := progress.waiting_for(night.round)) and not request.anyway:
            raise Stale(no_result_at(waiting))
        if request.round is None:
            host.move_on(replace(night, ended=True))
            return "The night has ended"
        if not request.round == night.round + 1 <= len(night.rounds):
            raise Refused(f"The night cannot go to round {request.round} from here")
        host.move_on(replace(night, round=request.round))
        return f"Round {request.round}"


def _check_revision(progress: Progress, seen: int) -> None:
    if seen != progress.night.revision:
        raise Stale("Nothing was done, because the night had just changed. Look again")


def _sitting(progress: Progress, place: Place) -> Sitting:
    is_due = 1 <= place.round <= progress.night.round
    sitting = progress.sitting(place.round, place.table) if is_due else None
    if not sitting or sitting.setup.seating.names != place.names:
        raise Stale("Nothing was entered, because the seats had just changed. Look again")
    return sitting


def _this_rounds(progress: Progress, place: Place) -> Sitting:
    if place.round != progress.night.round:
        raise Stale(f"Round {place.round} is closed, so nothing was entered. Tell the host")
    return _sitting(progress, place)
