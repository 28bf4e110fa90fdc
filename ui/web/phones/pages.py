"""What a phone's page is made of, and what every kind of page does."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple
from zlib import crc32

from companion.base import limits
from companion.base.cards import Card, Suit
from companion.base.errors import Refused
from companion.inbox.messages import Answer, Request
from companion.present.view import (
    CountedHand,
    Deferred,
    Effect,
    Key,
    Keypad,
    Menu,
    News,
    Pegboard,
    Question,
)
from companion.store.phone_keys import Holder
from hw.camera.sight import SeenCard
from ui.web.art import Art
from ui.web.live_game import LiveGame
from ui.web.page import render
from ui.web.room import Room

MENU = "Menu"
_LONGEST_IN_A_ROW = 3  # Answers as short as this lie several to a row.
_FEW_ANSWERS = 5


class Rows(NamedTuple):
    title: str
    rows: Sequence[tuple[str, str]]


class Slots(NamedTuple):
    cards: Sequence[Card | None]  # The starter is last.


class Picker(NamedTuple):
    deck: Sequence[Card]
    pick: Callable[[Card], object]
    seen: Collection[Card] = ()
    chosen: Collection[Card | None] = ()

    @property
    def suits(self) -> list[list[tuple[Card, Key]]]:
        """A joker goes with the spades."""
        return [
            [(c, self._key(c)) for c in self.deck if (c.suit or Suit.SPADES) is s] for s in Suit
        ]

    def _key(self, card: Card) -> Key:
        effect = None if card in self.seen else partial(self.pick, card)
        return Key(card.face, effect, on=card in self.chosen, why_not=f"{card.face} has been seen")


class Tag(NamedTuple):
    seen: SeenCard
    key: Key
    is_starter: bool
    is_asked_about: bool

    @property
    def corners(self) -> list[dict[str, float]]:
        return [
            {"x": round(c.x), "y": round(c.y), "size": round(c.size, 1), "angle": round(c.angle, 2)}
            for c in self.seen.corners
        ]


class Pictured(NamedTuple):
    """A photo with each card named on it. static/photo.js has the picture, and draws it."""

    name: str
    tags: Sequence[Tag]
    has_a_row: bool  # The cards are under it too, if there is room.


class NameField(NamedTuple):
    label: str
    button: str
    longest: int = limits.TYPED_NAME_CHARACTERS


# Each kind has a macro of its name in templates/phone/blocks.html.
Block = (
    LiveGame | Pegboard | News | Rows | Slots | CountedHand | Keypad | Picker | Pictured | NameField
)


class Page(NamedTuple):
    """What is read is at the top, and what is tapped is under the thumb."""

    title: str
    detail: str = ""
    upper: Sequence[Block] = ()
    lower: Sequence[Block] = ()
    bar: Sequence[Key] = ()
    colours: Sequence[int] = ()  # Each side has one, if there is a game.
    has_links: bool = False  # They are kept away from keys that are tapped in a hurry.
    camera: str = ""  # If a photo is wanted, this names what for.

    @property
    def offers_saved_photos(self) -> bool:
        """That is seldom wanted, so it is only beside the places for a hand's cards."""
        return bool(self.camera) and any(isinstance(block, Slots) for block in self.upper)


class Drawn(NamedTuple):
    html: str
    keys: dict[str, Key]


class Screen:
    """One phone's page. A key's function may return a request, which is then sent to the writer."""

    def __init__(self) -> None:
        self.question: Question | None = None
        self.notice, self.is_amiss = "", False

    def follow(self, room: Room, holder: Holder) -> None:
        raise NotImplementedError

    def page(self) -> Page:
        raise NotImplementedError

    @property
    def meaning(self) -> object:
        """When someone else changes this, a tap that was meant for the old page is refused."""
        raise NotImplementedError

    @property
    def material(self) -> object:
        """The page is drawn again only when this changes, or at a tap."""
        raise NotImplementedError

    def too_late(self) -> str:
        return "Nothing was done, because this page had just changed. Look again"

    def after_anothers_change(self) -> None:
        """What was asked or said was about the page as it stood."""
        self.question = None
        self.say("", is_amiss=False)

    def typed(self, text: str) -> Request | None:
        raise Refused(self.too_late())

    def photographed(self, cards: tuple[SeenCard, ...], camera: str) -> str:
        """Take the cards of a photo, if it is still wanted, and give the name of its picture."""
        raise Refused("No hand is waiting to be counted")

    def answered(self, request: Request, answer: Answer) -> None:
        """The writer has answered, and the page has followed whatever it did."""

    def perform(self, effect: Effect) -> Request | None:
        self.question = None
        if isinstance(effect, Deferred):
            return self.perform(effect.work_out())
        if isinstance(effect, Question):
            self.question = effect
            return None
        if not callable(effect):
            return self.in_the_game(effect)
        asked = effect()
        return asked if isinstance(asked, Request) else None

    def in_the_game(self, effect: Effect) -> Request | None:
        raise Refused("That is done on the device")

    def say(self, words: str, *, is_amiss: bool) -> None:
        self.notice, self.is_amiss = words, is_amiss


def sending(request: Request) -> Effect:
    return lambda: request


def setting(screen: object, name: str, value: object) -> Effect:
    return partial(setattr, screen, name, value)


def _asking(page: Page, question: Question) -> Page:
    keys = question.keys
    are_short = all(len(key.label) <= _LONGEST_IN_A_ROW and not key.note for key in keys)
    across = 5 if are_short else 1 if len(keys) <= _FEW_ANSWERS else 2
    scores = [block for block in page.upper if isinstance(block, LiveGame)]
    return page._replace(
        upper=(*scores, News(question.title, question.note)),
        lower=[Keypad(keys, across=min(across, len(keys)))] if keys else [],
        bar=[Key("Close", lambda: None, rare=True)],
        has_links=isinstance(question, Menu),
        camera="",
    )


def draw(screen: Screen, links: Sequence[tuple[str, str]], *, four_colours: bool) -> Drawn:
    """A key is known by its label, so a quick second tap finds it on the page that follows."""
    page, keys, labels = screen.page(), dict[str, Key](), Counter[str]()
    page = _asking(page, screen.question) if screen.question else page

    def name_of(key: Key, group: object = None) -> str:
        labels[label := f"{group} {key.label}"] += 1
        keys[name := f"{crc32(label.encode()):x}-{labels[label]}"] = key
        return name

    shown = {"page": page, "screen": screen, "links": links, "name_of": name_of}
    shown |= {"art": Art(four_colours), "four_colours": four_colours}
    return Drawn(render("phone/content.html", shown), keys)
