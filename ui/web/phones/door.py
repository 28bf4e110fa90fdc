"""Putting one's own name down for a card night, for the host to accept."""

from companion.evening.nights.progress import Progress
from companion.inbox.messages import Answer, AskToJoin, Outcome, Request
from companion.present.view import News
from companion.store.phone_keys import Holder
from ui.web.phones.pages import NameField, Page, Rows, Screen
from ui.web.room import Room
from ui.web.seats import seat_in_words


class DoorScreen(Screen):
    """It shows only the names that this phone sent."""

    def __init__(self) -> None:
        super().__init__()
        self._sent: list[str] = []
        self._at_the_door: dict[str, bool] = {}
        self._progress: Progress | None = None

    def follow(self, room: Room, holder: Holder) -> None:
        self._at_the_door, self._progress = room.at_the_door, room.night if holder.night else None

    @property
    def meaning(self) -> object:
        return self._progress is None

    @property
    def material(self) -> object:
        return self.meaning, self._names()

    def typed(self, text: str) -> Request:
        return AskToJoin(text)

    def answered(self, request: Request, answer: Answer) -> None:
        if answer.outcome is Outcome.DONE:
            self._sent = [*dict.fromkeys((*self._sent, answer.words))]
            self.say("", is_amiss=False)

    def _names(self) -> list[tuple[str, str]]:
        return [(name, self._standing(name)) for name in self._sent]

    def _standing(self, name: str) -> str:
        progress = self._progress
        if progress and name in progress.night.here:
            return seat_in_words(progress, progress.night.round, (name,))
        if progress or name not in self._at_the_door:
            return "Not on the list. See the host"
        return "You are in" if self._at_the_door[name] else "Waiting for the host"

    def page(self) -> Page:
        sent = [Rows("", self._names())] if self._sent else []
        if progress := self._progress:
            news = News(
                f"Round {progress.night.round}",
                "The night has begun. A latecomer should see the host.",
            )
            return Page("Card night", upper=[news, *sent])
        news = News("Put your name down", "The host accepts each name.")
        field = NameField("Another name" if sent else "Your name", "Add")
        return Page("Card night", upper=[news, field, *sent])
