"""Count a hand, on any phone. No game is changed.

Tapped cards are in the address. Those of a photo are remembered while they are being checked.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from companion.base.cards import DECK, Card, Suit
from companion.base.errors import CompanionError, Unreadable
from companion.base.wording import dotted, plural, spoken
from companion.games.cribbage.rules.count import cards_kept, count, total
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.shown.count_words import counted_hand
from companion.present.view import CountedHand, Effect, Key, News
from hw.camera.hand import SeenHand
from hw.camera.sight import SeenCard
from ui.web.art import Art
from ui.web.page import render
from ui.web.phones.checking import Checking
from ui.web.phones.pages import Page, Screen, draw, setting
from ui.web.scene import Scene
from ui.web.uploads import Photos, check_origin, json_of, refusal, with_the_picture

MOST_CHECKED = 128  # The cards of this many photos are remembered. The least lately used go first.
_GAP = "-"  # This stands for a place with no card yet.
_TITLE = "Count a hand"


class _Rules(NamedTuple):
    flushes: bool
    five_card: bool
    crib: bool

    @property
    def size(self) -> int:
        return cards_kept(five_card=self.five_card, crib=self.crib)

    @property
    def words(self) -> str:
        return dotted("Five-card" if self.five_card else "", "" if self.flushes else "No flushes")

    def counted(self, cards: Sequence[Card]) -> tuple[News, CountedHand]:
        found = count(cards, crib=self.crib, flushes=self.flushes, five_card=self.five_card)
        hand = counted_hand(found)
        return News(plural(hand.total, "point"), " ".join(hand.fame or ())), hand

    def hand_of(self, cards: tuple[SeenCard, ...]) -> SeenHand:
        worth = partial(total, crib=self.crib, flushes=self.flushes)
        return SeenHand(cards, (None,) * (self.size + 1), worth)


class _Tap(Struct):
    name: str
    key: str


class _FromAPhoto(Screen):
    def __init__(
        self, cards: tuple[SeenCard, ...], starter: Card | None, rules: _Rules, four_colours: bool
    ) -> None:
        super().__init__()
        seen = rules.hand_of(cards)
        # The last hand's starter is kept, unless the photo has a whole deal without it.
        if starter and (len(seen.cards) <= rules.size or starter in seen.may_start):
            seen = seen.adding(starter).starting_with(starter)
        self.checking, self._rules, self._four_colours = Checking(seen), rules, four_colours
        self._keys: dict[str, Key] = {}
        self.leads_to = ""  # Once the photo is done with, this is the address of the next page.

    def drawn(self) -> dict[str, object]:
        html, self._keys = draw(self, (), four_colours=self._four_colours)
        return {"html": html, "is_a_crib": self._rules.crib}

    def tap(self, name: str) -> None:
        key = self._keys.get(name)
        self.say(key.why_not if key and not key.effect else "", is_amiss=True)
        if key and key.effect:
            self.perform(key.effect)

    def page(self) -> Page:
        crib = self._rules.crib
        bar = [
            Key("Back", self._going_on(None), rare=True),
            Key("Hand", partial(self._count_as, crib=False), on=not crib),
            Key("Crib", partial(self._count_as, crib=True), on=crib),
        ]
        page = Page(_TITLE, self._rules.words, bar=bar, camera="count")
        return self.checking.page(page, self._counted)

    def _count_as(self, *, crib: bool) -> None:
        self._rules, old = self._rules._replace(crib=crib), self.checking.seen
        self.checking.seen = replace(self._rules.hand_of(old.seen), chosen=old.chosen)

    def _counted(self, cards: Sequence[Card]) -> tuple[News, CountedHand, list[Key]]:
        news, hand = self._rules.counted(cards)
        keys = [Key("New deal", self._going_on(None), "new starter")]
        if starter := self.checking.seen.starter:
            keys.append(Key("Next hand", self._going_on(starter), "same starter", suggested=True))
            return news, hand, keys
        # Most near misses are about the starter.
        return news._replace(why="Whichever is the starter"), hand._replace(near_misses=()), keys

    def _going_on(self, starter: Card | None) -> Effect:
        return setting(self, "leads_to", f"count?cards={starter or _GAP}")


class Counting:
    def __init__(self, scene: Callable[[], Scene], photos: Photos) -> None:
        self._scene, self._photos = scene, photos
        self._checked: dict[str, _FromAPhoto] = {}
        self.routes = [
            Route("/count", self._page, methods=["GET"]),
            Route("/count-photo", self._photo, methods=["POST"]),
            Route("/count-tap", self._tap, methods=["POST"]),
        ]

    async def _page(self, request: Request) -> Response:
        scene = self._scene()
        try:
            content = _content(_slots(request), _rules(scene, request), scene)
        except CompanionError as error:
            return PlainTextResponse(error.reason, 400)
        return HTMLResponse(render("phone/page.html", {"script": "count.js", "content": content}))

    async def _photo(self, request: Request) -> Response:
        try:
            starter = _slots(request)[-1]
            photo = await self._photos.read(request)
        except Unreadable as error:
            return refusal(HTTPException(400, error.reason))
        except HTTPException as error:
            return refusal(error)
        scene = self._scene()
        screen = _FromAPhoto(photo.cards, starter, _rules(scene, request), scene.four_colours)
        self._checked[screen.checking.name] = screen
        for old in [*self._checked][:-MOST_CHECKED]:
            del self._checked[old]
        return with_the_picture(photo, screen.checking.name, **screen.drawn())

    async def _tap(self, request: Request) -> Response:
        try:
            check_origin(request)
            tap = await json_of(request, _Tap)
        except HTTPException as error:
            return refusal(error)
        if not (screen := self._checked.pop(tap.name, None)):
            return refusal(HTTPException(409, "That photo has been forgotten. Take it again"))
        screen.tap(tap.key)
        if screen.leads_to:
            return JSONResponse({"address": screen.leads_to})
        self._checked[tap.name] = screen
        return JSONResponse(screen.drawn())


def _rules(scene: Scene, request: Request) -> _Rules:
    """Those of the game or the night that is on the board, if that is Cribbage."""
    playing = scene.current and scene.current.game.setup, scene.night and scene.night.night.rules
    setup = next((setup for setup in playing if setup and FLUSHES in setup.kind.options), None)
    flushes, five_card = (setup[FLUSHES], setup[FIVE_CARD]) if setup else (True, False)
    return _Rules(flushes, five_card, "crib" in request.query_params)


def _slots(request: Request) -> list[Card | None]:
    words = request.query_params.get("cards", "").split() or [_GAP]
    return [None if word == _GAP else Card.parse(word) for word in words]


def _content(given: list[Card | None], rules: _Rules, scene: Scene) -> str:
    (*held, starter), size = given, rules.size
    slots = [*[*held, *[None] * size][:size], starter]
    cards = [card for card in slots if card]
    if len(set(cards)) < len(cards):
        raise Unreadable("A card is there twice")
    hand = None
    if None in slots:
        wanted = "Now the starter" if slots.index(None) == size else f"Tap the {spoken(size)} cards"
        news = News(wanted, "Tap a card again to take it out." if cards else "")
    else:
        news, hand = rules.counted(cards)
    shown = {
        "slots": slots,
        "news": news,
        "hand": hand,
        "is_a_crib": rules.crib,
        "rules": rules.words,
        "suits": [[card for card in DECK if card.suit is suit] for suit in Suit],
        "art": Art(scene.four_colours),
        "four_colours": scene.four_colours,
    }
    return render("phone/count.html", shown)
