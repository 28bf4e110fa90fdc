"""Tagged decks, and enrolling one: the screen names each card, and you show it to the reader."""

from functools import partial
from itertools import count

from companion.base.cards import DECK, Card
from companion.base.errors import Refused
from companion.engine.setup import usual
from companion.games import KINDS
from companion.present.view import Key, Question
from companion.store.tags import Tags
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, card_back, draw_card
from ui.widgets.empty import empty_state
from ui.widgets.keys import key_row
from ui.widgets.pager import Pager
from ui.widgets.picker import PICKER_HEIGHT, picker
from ui.widgets.plates import draw_bar

_DECKS_A_PAGE = 5

# These are the full deck, and any shorter one that a game uses.
_SIZES = {"All 52": DECK} | {
    f"{setup.kind.title}'s {len(setup.deck)}": setup.deck
    for setup in map(usual, KINDS.values())
    if setup.deck != DECK
}


class DecksScreen(Screen):
    def __init__(self, nav: Navigator, tags: Tags) -> None:
        super().__init__(nav)
        self._tags = tags
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        decks = self._tags.decks()
        name = next(f"Deck {n}" for n in count(1) if f"Deck {n}" not in decks)
        sizes = tuple(Key(size, routes.Enrol(name, cards)) for size, cards in _SIZES.items())
        new = Key("Enrol a deck", Question("Which cards?", sizes), suggested=True)
        body = self.bar(pen, box, "Decks", "Every enrolled deck works at any time", [new])
        if not decks:
            empty_state(
                pen,
                body,
                "No decks yet",
                "Stick a tag on each card, and then enrol the deck.",
            )
        shown, body = self._pager.beside(pen, body, list(decks), _DECKS_A_PAGE)
        for cell, deck in zip(body.rows(_DECKS_A_PAGE), shown, strict=False):
            cards = min((size for size in _SIZES.values() if decks[deck] <= set(size)), key=len)
            pen.fill(cell, theme.PANEL)
            pen.target(cell, deck, partial(self.nav.open, routes.Enrol(deck, cards)))
            inside = cell.inset(theme.PAD, theme.GAP)
            back, title, bar, done = inside.split_columns(
                inside.h * SHAPE, FILL, Share(2), FILL, gap=theme.WIDE
            )
            card_back(pen, back)
            pen.text(title, deck, theme.NAME)
            draw_bar(pen, bar.middle(h=theme.PAD), len(decks[deck]) / len(cards), theme.GOOD)
            pen.text(done, f"{len(decks[deck])} of {len(cards)} cards", theme.BODY, align="right")


class EnrolScreen(Screen):
    """Each card is saved as it is shown, so this can be left and picked up again."""

    def __init__(self, nav: Navigator, route: routes.Enrol, tags: Tags) -> None:
        super().__init__(nav)
        self._deck, self._cards, self._tags = route.deck, route.cards, tags
        self._picked: Card | None = None
        self._shown: list[Card] = []

    @property
    def _enrolled(self) -> set[Card]:
        return self._tags.decks().get(self._deck, set())

    def _wanted(self, enrolled: set[Card]) -> Card | None:
        return self._picked or next((card for card in self._cards if card not in enrolled), None)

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
        help = (
            "Enrolled cards have a gold edge. To replace a card's tag, tap it and show the new one."
        )
        pen.text(words, help, theme.BODY, lines=3)
        keys = [Key("Delete the deck", self._ask if enrolled else None, rare=True)]
        if len(self._cards) < len(DECK):
            keys.append(Key("All 52", partial(setattr, self, "_cards", DECK), rare=True))
        key_row(
            pen, row, [*keys, Key("Done", self.nav.back, suggested=not wanted)], self.nav.perform
        )
        picker(pen, deck, self._cards, partial(setattr, self, "_picked"), chosen=enrolled)

    def tagged(self, tag: str) -> bool:
        if card := self._wanted(self._enrolled):
            self._tags.enrol(self._deck, card, tag)
            self._shown.append(card)
            self._picked = None
        return True

    def scanned(self, card: Card) -> bool:
        raise Refused("This reader names the cards itself, so they need no enrolling")

    def pressed(self, press: Press) -> bool:
        if press.button is Control.UNDO and self._shown:
            self._undo()
        return True

    def _undo(self) -> None:
        self._tags.forget_card(self._deck, self._shown[-1])
        self._picked = self._shown.pop()

    def _ask(self) -> None:
        keys = (Key("Keep it", lambda: None), Key("Delete for good", self._delete))
        self.nav.ask(Question(f"Delete {self._deck}?", keys, "Its tags will be unknown again."))

    def _delete(self) -> None:
        self._tags.forget_deck(self._deck)
        self.nav.back()
