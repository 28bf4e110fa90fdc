"""The writer's side of the inbox. Each letter is answered once what it asks for is on the disk."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from companion.base.errors import CompanionError, StoreError
from companion.inbox.doors import Letter
from companion.inbox.messages import Answer, FromAPhone, ImportRequest, Outcome
from companion.inbox.night import NightDesk
from companion.inbox.scoring import Forbidden, Front, Scoring, Stale
from companion.store import Store, phone_keys
from companion.store.phone_keys import Job
from companion.table.host import Host
from companion.table.table import Table

if TYPE_CHECKING:
    from companion.inbox.imports import ImportDesk

_OUTCOMES = (Stale, Outcome.STALE), (Forbidden, Outcome.FORBIDDEN), (StoreError, Outcome.FAILED)


class Desk:
    def __init__(self, store: Store, table: Table, host: Host, front: Front) -> None:
        self._store, self._table, self._front = store, table, front
        self._scoring = Scoring(store, table, front)
        self._night = NightDesk(store, host, self._scoring, front)

    def answer(self, letter: Letter) -> None:
        """A fault of the app's own is raised too, so that it can go back to what is saved."""
        answer = Answer(Outcome.FAILED, "Something went wrong on the device, and has been logged")
        try:
            answer = (
                self._from_the_owner(letter) if letter.caller.is_the_owner else self._phone(letter)
            )
        except msgspec.DecodeError as error:
            answer = Answer(Outcome.REFUSED, f"That makes no sense to this release: {error}")
        except CompanionError as error:
            outcome = next((o for kind, o in _OUTCOMES if isinstance(error, kind)), Outcome.REFUSED)
            answer = Answer(outcome, error.reason)
        finally:
            letter.caller.answers.put(msgspec.json.encode(answer))

    def _phone(self, letter: Letter) -> Answer:
        sent = msgspec.json.decode(letter.message or b"", type=FromAPhone)
        if time.time() > sent.until:
            raise StoreError("The device was busy for too long, so nothing was entered")
        holder = self._store.folder and phone_keys.holder_of(self._store.folder, sent.key)
        if not holder:
            raise Forbidden
        if holder.job is Job.PLAYERS:
            return self._scoring.answer(sent.request, sent.phone)
        return Answer(Outcome.DONE, self._night.answer(holder, sent.request, sent.phone))

    def _from_the_owner(self, letter: Letter) -> Answer:
        if letter.message is None:
            self._imports.forget(letter.caller)
            return Answer(Outcome.DONE)
        request = msgspec.json.decode(letter.message, type=ImportRequest)
        return Answer(Outcome.DONE, found=self._imports.answer(letter.caller, request))

    @cached_property
    def _imports(self) -> "ImportDesk":
        from companion.inbox.imports import ImportDesk

        return ImportDesk(self._store, self._table, self._front)
