"""One phone's conversation with the board: its page, its taps, and what is sent to the writer."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from secrets import token_hex

from msgspec import Struct

from companion.base.errors import CompanionError, Refused
from companion.base.wording import dotted
from companion.evening.nights.prizes import account
from companion.evening.nights.progress import Progress
from companion.evening.nights.words import outcome_of
from companion.inbox.messages import Answer, Outcome, Request
from companion.present.view import News
from companion.store.phone_keys import Holder, Job
from hw.camera.sight import SeenCard
from ui.web.phones.door import DoorScreen
from ui.web.phones.host import HostScreen, ranking_of
from ui.web.phones.pages import Block, Drawn, Page, Rows, Screen, draw
from ui.web.phones.scorer import PlayersScreen
from ui.web.phones.table import TableScreen
from ui.web.room import Room

# A tap that took longer than this many seconds to arrive is dropped, since its phone has said that
# it was lost. static/play.js waits for an answer for longer than this and the writer together.
TAP_SECONDS = 4.0
_SCREENS: dict[Job, Callable[[], Screen]] = {
    Job.PLAYERS: PlayersScreen,
    Job.DOOR: DoorScreen,
    Job.TABLE: TableScreen,
    Job.HOST: HostScreen,
}


class Touch(Struct):
    phone: str
    epoch: str  # This names the page as anyone else last left it.
    number: int  # This counts the page's taps, so that none is taken twice.
    at: float  # This is the board's own clock, as the page reckoned it at the tap.
    key: str = ""
    text: str | None = None


class Update(Struct):
    html: str
    epoch: str
    serial: int
    now: float
    has_ended: bool = False
    seconds_left: int | None = None  # Only the stream tells of the round's clock.


class _Ended(Screen):
    def __init__(self, *blocks: Block) -> None:
        super().__init__()
        self._blocks = blocks

    def page(self) -> Page:
        return Page("Table Companion", upper=self._blocks)


def last_words(room: Room, holder: Holder | None) -> Update:
    screen = _Ended(News("This code has ended", "To go on, scan the new one on the device."))
    if holder and room.night and room.night.night.ended:
        news = News(outcome_of(room.night), "The night is over, and so is this code.")
        screen = _Ended(news, _prizes_of(room.night), ranking_of(room.night))
    return Update(draw(screen, (), four_colours=False).html, "", 0, 0, has_ended=True)


def _prizes_of(progress: Progress) -> Rows:
    lines = account(progress.night, progress.ranking).lines
    return Rows("Prizes", [(dotted(each.title, each.who), each.amount.in_words) for each in lines])


class Phone:
    def __init__(self, job: Job) -> None:
        self.streams = 0
        self.lock = asyncio.Lock()  # It is held from a tap until its page is drawn.
        self.links: Sequence[tuple[str, str]] = ()
        self._screen, self._drawn = _SCREENS[job](), Drawn("", {})
        self._epoch, self.serial, self._number = token_hex(8), 0, 0
        self._material: object = None

    @property
    def update(self) -> Update:
        return Update(self._drawn.html, self._epoch, self.serial, time.monotonic())

    def connect(self) -> None:
        """Whatever was tapped before a break no longer counts."""
        self._epoch, self._number, self._material = token_hex(8), 0, None

    def follow(self, room: Room, holder: Holder) -> None:
        """Follow what others have done."""
        screen = self._screen
        meaning = screen.meaning
        screen.follow(room, holder)
        if has_changed := screen.meaning != meaning:
            self._epoch = token_hex(8)
            screen.after_anothers_change()
        if has_changed or self._material != (room.four_colours, screen.material):
            self._draw(room)

    def _draw(self, room: Room) -> None:
        self._material = room.four_colours, self._screen.material
        self._drawn = draw(self._screen, self.links, four_colours=room.four_colours)
        self.serial += 1

    async def take(
        self,
        touch: Touch,
        room: Room,
        send: Callable[[Request], Awaitable[tuple[Answer, Room, Holder]]],
    ) -> None:
        """`send` gives the writer's answer, and the room as it was on the disk after that."""
        screen = self._screen
        if touch.number <= self._number:
            return
        self._number = touch.number
        screen.say("", is_amiss=False)
        try:
            if request := self._request_for(touch):
                answer, room, holder = await send(request)
                screen.say(answer.words, is_amiss=answer.outcome is not Outcome.DONE)
                if not room.admits(holder):
                    return
                screen.follow(room, holder)
                screen.answered(request, answer)
                if answer.outcome is not Outcome.DONE:
                    self._epoch = token_hex(8)  # Any taps that follow it were meant to build on it.
        except CompanionError as error:
            screen.say(error.reason, is_amiss=True)
        self._draw(room)

    def take_photo(self, cards: tuple[SeenCard, ...], camera: str, room: Room) -> str:
        name = self._screen.photographed(cards, camera)
        self._screen.say("", is_amiss=False)
        self._epoch = token_hex(8)  # A tap that was meant for the last page must not peg this.
        self._draw(room)
        return name

    def _request_for(self, touch: Touch) -> Request | None:
        screen, key = self._screen, self._drawn.keys.get(touch.key)
        if not time.monotonic() - touch.at < TAP_SECONDS:
            raise Refused("That tap took too long to arrive, so nothing was entered")
        if touch.epoch != self._epoch:
            raise Refused(screen.too_late())
        if touch.text is not None:
            return screen.typed(touch.text)
        if not key:
            raise Refused("That key had just gone, so nothing was done")
        if key.effect is None:
            raise Refused(key.why_not or "That does not apply just now")
        return screen.perform(key.effect)
