"""Tagged decks, and enrolling one: the screen names each card, and you show it to the reader."""

from functools import cache, partial
from itertools import count
from typing import NamedTuple

from companion.base.cards import DECK, JOKER, Card
from companion.base.errors import Refused
from companion.games import KINDS
from companion.present.reference import short_decks
from companion.present.view import Key, Question, suggested_key
from companion.store.tables.tags import DeckCard, Tags, TagsBefore
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, card_back, draw_card
from ui.widgets.keys import key_row
from ui.widgets.lists import Pager, empty_state
from ui.widgets.picker import PICKER_HEIGHT, picker
from ui.widgets.plates import draw_bar

_DECKS_A_PAGE = 5
_MOST_NAMED = 4  # A deck that lacks no more than this many tags names the cards in the list.
_HELP = "Enrolled cards have a gold edge. To replace a card's tag, tap it and show the new one."


@cache
def _sizes() -> dict[str, tuple[Card, ...]]:
    """The full deck, and any shorter one that a game uses. A joker can be added to each."""
    return {"All 52": DECK} | {
        f"{kind.title}'s {len(deck)}": deck for kind in KINDS.values() for deck in short_decks(kind)
    }


def _size_holding(cards: set[Card]) -> tuple[Card, ...]:
    size = min((size for size in _sizes().values() if cards <= {*size, JOKER}), key=len)
    return (*size, *cards & {JOKER})


class DecksScreen(Screen):
    def __init__(self, nav: Navigator, tags: Tags) -> None:
        super().__init__(nav)
        self._tags = tags
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        decks = self._tags.decks()
        name = next(f"Deck {n}" for n in count(1) if f"Deck {n}" not in decks)
        sizes = tuple(Key(size, routes.Enrol(name, cards)) for size, cards in _sizes().items())
        new = Key("Enrol a deck", Question("Which cards?", sizes), suggested=True)
        body = self.bar(pen, box, "Decks", "Every enrolled deck works at any time", [new])
        if not decks:
            words = "Stick a tag on each card, and then enrol the deck."
            empty_state(pen, body, "No decks yet", words)
        shown, body = self._pager.beside(pen, body, list(decks), _DECKS_A_PAGE)
        for cell, deck in zip(body.rows(_DECKS_A_PAGE), shown, strict=False):
            cards = _size_holding(decks[deck])
            pen.fill(cell, theme.PANEL)
            pen.target(cell, deck, partial(self.nav.open, routes.Enrol(deck, cards)))
            inside = cell.inset(theme.PAD, theme.GAP)
            back, title, bar, done = inside.split_columns(
                inside.h * SHAPE, FILL, Share(2), FILL, gap=theme.WIDE
            )
            card_back(pen, back)
            pen.text(title, deck, theme.NAME)
            bare = [card.face for card in cards if card not in decks[deck]]
            if 0 < len(bare) <= _MOST_NAMED:
                pen.text(bar, f"No tag: {' '.join(bare)}", theme.STRONG, theme.ALERT)
            else:
                draw_bar(pen, bar.middle(h=theme.PAD), len(decks[deck]) / len(cards), theme.GOOD)
            pen.text(done, f"{len(decks[deck])} of {len(cards)} cards", theme.BODY, align="right")


class _Clash(NamedTuple):
    """A tag that was shown for one card, while it is enrolled as another."""

    tag: str
    wanted: Card
    holder: DeckCard


class EnrolScreen(Screen):
    """Each card is saved as it is shown, so this can be left and picked up again."""

    def __init__(self, nav: Navigator, route: routes.Enrol, tags: Tags) -> None:
        super().__init__(nav)
        self._deck, self._cards, self._tags = route.deck, route.cards, tags
        self._picked: Card | None = None
        self._shown: list[tuple[Card, TagsBefore]] = []
        # A clash is asked about beside the card, and not over the screen. It is usually a card
        # that was shown twice, and then showing the right one must simply carry on.
        self._clash: _Clash | None = None
        self._left_bare: DeckCard | None = None

    @property
    def _enrolled(self) -> set[Card]:
        return self._tags.decks().get(self._deck, set())

    def _wanted(self, enrolled: set[Card]) -> Card | None:
        return self._picked or next((card for card in self._cards if card not in enrolled), None)

    def key_meaning(self) -> object:
        return self._clash, self._left_bare

    def paint(self, pen: Pen, box: Box) -> None:
        enrolled = self._enrolled
        wanted = self._wanted(enrolled)
        title = f"Show the reader {wanted.name}" if wanted else f"{self._deck} is complete"
        detail = f"{self._deck}: {len(enrolled)} of {len(self._cards)} cards"
        keys = [Key("Undo", self._undo if self._shown else None)]
        above, deck = self.bar(pen, box, title, detail, keys).split_rows(FILL, PICKER_HEIGHT)
        face, beside = above.split_columns(above.h * SHAPE, FILL, gap=theme.WIDE)
        if wanted:
            draw_card(pen, face, wanted)
        else:
            card_back(pen, face)
        words, row = beside.split_rows(FILL, theme.TALL_KEY)
        pen.text(words, self._words(enrolled), theme.BODY, lines=4)
        key_row(pen, row, self._keys(enrolled), self.nav.perform)
        picker(pen, deck, self._cards, self._pick, chosen=enrolled)

    def _words(self, enrolled: set[Card]) -> str:
        if clash := self._clash:
            words = f"Move that tag to {clash.wanted.face}? It leaves {clash.holder} with no tag."
            if clash.wanted in enrolled:
                words += f" The tag that {clash.wanted.face} has now is forgotten."
            return words
        if self._left_bare:
            return f"The tag was moved, so {self._left_bare} now has no tag."
        return _HELP

    def _keys(self, enrolled: set[Card]) -> list[Key]:
        if self._clash:
            # Someone who tapped the card means to mend it. Anyone else has probably made a slip.
            meant = self._picked is not None
            return [
                Key("Leave it", partial(setattr, self, "_clash", None), suggested=not meant),
                Key("Move the tag", partial(self._move, self._clash), suggested=meant),
            ]
        keys = [Key("Delete the deck", self._ask if enrolled else None, rare=True)]
        if (bare := self._left_bare) and bare.deck != self._deck:
            keys.append(Key(f"Go to {bare.deck}", partial(self._open_deck_of, bare)))
        elif more := self._more_cards():
            keys.append(Key("More cards", Question("Which cards?", more), rare=True))
        return [*keys, done_key(self.nav, suggested=not self._wanted(enrolled))]

    def _more_cards(self) -> tuple[Key, ...]:
        joker = tuple({*self._cards} & {JOKER})
        longer = (
            Key(size, partial(setattr, self, "_cards", (*cards, *joker)))
            for size, cards in _sizes().items()
            if len(cards) > len(self._cards)
        )
        return tuple(longer) if joker else (*longer, Key("A joker", self._add_joker))

    def _add_joker(self) -> None:
        self._cards = (*self._cards, JOKER)

    def tagged(self, tag: str) -> bool:
        wanted, holder = self._wanted(self._enrolled), self._tags.deck_card(tag)
        self._clash = None
        if wanted is None:
            if holder is None:
                raise Refused("To give that tag to a card, tap the card first")
            self.nav.say(f"That tag is {holder}")
        elif holder and holder != (self._deck, wanted):
            self._clash = _Clash(tag, wanted, holder)
            raise Refused(f"That tag is already {holder}")
        else:
            self._enrol(wanted, tag)
        return True

    def scanned(self, card: Card) -> bool:
        raise Refused("This reader names the cards itself, so they need no enrolling")

    def pressed(self, press: Press) -> bool:
        if press.button is Control.UNDO:
            self._undo()
        elif press.button is Control.NEXT and self._clash:
            gold = suggested_key(self._keys(self._enrolled))
            assert gold and gold.effect
            self.nav.perform(gold.effect)
        return True

    def _pick(self, card: Card) -> None:
        self._picked, self._clash = card, None

    def _enrol(self, card: Card, tag: str) -> None:
        self._shown.append((card, self._tags.move(self._deck, card, tag)))
        self._picked = self._clash = None
        if self._left_bare == (self._deck, card):
            self._left_bare = None

    def _move(self, clash: _Clash) -> None:
        self._enrol(clash.wanted, clash.tag)
        self._left_bare = clash.holder
        if clash.holder.deck == self._deck:
            self._picked = clash.holder.card

    def _open_deck_of(self, bare: DeckCard) -> None:
        cards = _size_holding({bare.card, *self._tags.decks().get(bare.deck, ())})
        self.nav.open(routes.Enrol(bare.deck, cards))
        # Tags may be moved again over there, which would leave this screen's Undo out of date.
        self._shown, self._left_bare = [], None

    def _undo(self) -> None:
        if self._clash:
            self._clash = None
        elif self._shown:
            card, before = self._shown[-1]
            self._tags.put_back(before)
            self._shown.pop()
            self._picked, self._left_bare = card, None

    def _ask(self) -> None:
        keys = (Key("Keep it", lambda: None), Key("Delete for good", self._delete))
        self.nav.ask(Question(f"Delete {self._deck}?", keys, "Its tags will be unknown again."))

    def _delete(self) -> None:
        self._tags.forget_deck(self._deck)
        self.nav.back()
