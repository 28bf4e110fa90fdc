"""Checking the cards that were read from a photo, until they make a hand."""

from collections.abc import Callable, Sequence
from functools import partial
from secrets import token_hex

from companion.base.cards import DECK, Card
from companion.present.view import CountedHand, Key, Keypad, News
from hw.camera.hand import Doubt, Need, SeenHand
from hw.camera.sight import SeenCard
from ui.web.phones.pages import Block, Page, Picker, Pictured, Tag, setting

Counted = Callable[[Sequence[Card]], tuple[News, CountedHand, Sequence[Key]]]

_ADVICE = {
    Need.STRAY: "It is from another hand, or was misread.",
    Need.UNSURE: "It is not counted until you say.",
    Need.TOO_MANY: "Tap a card to take it out, or take only the hand.",
    Need.TOO_FEW: "Add it here, or take the photo again.",
    Need.STARTER: "Tap it, here or on the photo.",
}


class Checking:
    """It has only the cards. The picture is on the phone, which knows it by `name`."""

    def __init__(self, seen: SeenHand) -> None:
        self.seen, self.name = seen, token_hex(16)
        self._mending: Card | None = None

    def page(self, page: Page, counted: Counted) -> Page:
        seen, doubt = self.seen, self.seen.doubt
        if card := self._mending:
            news = News(f"Change {card.face}", "Tap the card that it really is.")
            lower: list[Block] = [self._deck(partial(seen.changing, card)), self._other_mends(card)]
            back = Key("Back", setting(self, "_mending", None), rare=True)
            upper: list[Block] = [news, self._pictured(card, has_a_row=False)]
            return page._replace(upper=upper, lower=lower, bar=[back], camera="")
        if doubt:
            return self._asking(page, doubt)
        assert seen.hand
        news, hand, keys = counted(seen.hand)
        return page._replace(
            upper=[news, self._pictured(), hand], lower=[Keypad(keys, across=len(keys))]
        )

    def _asking(self, page: Page, doubt: Doubt) -> Page:
        seen, card = self.seen, doubt.card
        advice = _ADVICE[doubt.need] if seen.seen else "Try again, closer or in more light."
        picture = self._pictured(card, has_a_row=doubt.need not in (Need.TOO_FEW, Need.STARTER))
        page = page._replace(upper=[News(doubt.words, advice), picture])
        if doubt.need is Need.TOO_FEW:
            return page._replace(lower=[self._deck(seen.adding)])
        keys: list[Key] = []
        if doubt.need is Need.STARTER:
            keys = [
                Key(each.face, self._doing(seen.starting_with, each)) for each in seen.may_start
            ]
        elif card:
            keys = [self._taking_out(card), Key("Change it", setting(self, "_mending", card))]
            if doubt.need is Need.UNSURE:
                keys.append(Key(f"Yes, {card.face}", self._doing(seen.confirming, card)))
        return page._replace(lower=[Keypad(keys, across=len(keys))] if keys else [])

    def _other_mends(self, card: Card) -> Keypad:
        seen, keys = self.seen, [self._taking_out(card)]
        if card in seen.may_start and card != seen.starter:
            keys.append(Key("It is the starter", self._doing(seen.starting_with, card)))
        return Keypad(keys, across=len(keys))

    def _taking_out(self, card: Card) -> Key:
        return Key("Take it out", self._doing(self.seen.without, card))

    def _deck(self, answer: Callable[[Card], SeenHand]) -> Picker:
        there = [each.card for each in self.seen.cards if each.sure]
        return Picker(DECK, partial(self._take, answer), self.seen.elsewhere, there)

    def _doing(self, answer: Callable[[Card], SeenHand], card: Card) -> Callable[[], None]:
        return partial(self._take, answer, card)

    def _take(self, answer: Callable[[Card], SeenHand], card: Card) -> None:
        self.seen, self._mending = answer(card), None

    def _pictured(self, asked: Card | None = None, *, has_a_row: bool = True) -> Pictured:
        starter = self.seen.starter
        cards = sorted(self.seen.cards, key=lambda each: each.card == starter)
        if self._mending:  # The deck leaves little room, so the picture closes in on that card.
            cards = [each for each in cards if each.card == self._mending]
        tags = [Tag(c, self._key(c), c.card == starter, c.card == asked) for c in cards]
        return Pictured(self.name, tags, has_a_row)

    def _key(self, each: SeenCard) -> Key:
        seen, card = self.seen, each.card
        if card in seen.slots:
            return Key(card.face, None, why_not=f"{card.face} is already in the game")
        if seen.doubt and seen.doubt.need is Need.STARTER and not self._mending:
            return Key(card.face, self._doing(seen.starting_with, card))
        return Key(card.face, setting(self, "_mending", card))
