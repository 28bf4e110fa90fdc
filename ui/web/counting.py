"""Count a hand, on any phone. The cards are in the address, so nothing is kept or changed."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from companion.base.cards import DECK, Card, Suit
from companion.base.errors import CompanionError, Unreadable
from companion.base.wording import dotted, plural, spoken
from companion.engine.state import Setup
from companion.games.cribbage.rules.count import cards_kept, count
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.shown.count_words import counted_hand
from companion.present.view import News
from ui.web.art import Art
from ui.web.page import render
from ui.web.scene import Scene

_GAP = "-"  # This stands for a place with no card yet.


class Counting:
    def __init__(self, scene: Callable[[], Scene]) -> None:
        self._scene = scene

    async def answer(self, request: Request) -> Response:
        asked, scene = request.query_params, self._scene()
        try:
            content = _content(asked.get("cards", ""), scene, is_a_crib="crib" in asked)
        except CompanionError as error:
            return PlainTextResponse(error.reason, 400)
        return HTMLResponse(render("phone/page.html", {"script": "count.js", "content": content}))


def _rules(scene: Scene) -> Setup | None:
    """Those of the game or the night that is on the board, if that is Cribbage."""
    playing = scene.current and scene.current.game.setup, scene.night and scene.night.night.rules
    return next((setup for setup in playing if setup and FLUSHES in setup.kind.options), None)


def _content(text: str, scene: Scene, *, is_a_crib: bool) -> str:
    rules = _rules(scene)
    flushes, five_card = (rules[FLUSHES], rules[FIVE_CARD]) if rules else (True, False)
    size = cards_kept(five_card=five_card, crib=is_a_crib)
    *held, starter = [None if word == _GAP else Card.parse(word) for word in text.split() or [_GAP]]
    slots = [*[*held, *[None] * size][:size], starter]
    cards = [card for card in slots if card]
    if len(set(cards)) < len(cards):
        raise Unreadable("A card is there twice")
    hand = None
    if None in slots:
        wanted = "Now the starter" if slots.index(None) == size else f"Tap the {spoken(size)} cards"
        news = News(wanted, "Tap a card again to take it out." if cards else "")
    else:
        hand = counted_hand(count(cards, crib=is_a_crib, flushes=flushes, five_card=five_card))
        news = News(plural(hand.total, "point"), " ".join(hand.fame or ()))
    shown = {
        "slots": slots,
        "news": news,
        "hand": hand,
        "is_a_crib": is_a_crib,
        "rules": dotted("Five-card" if five_card else "", "" if flushes else "No flushes"),
        "suits": [[card for card in DECK if card.suit is suit] for suit in Suit],
        "art": Art(scene.four_colours),
        "four_colours": scene.four_colours,
    }
    return render("phone/count.html", shown)
