"""Tagged decks, and enrolling one: the screen names each card, and you show it to the reader."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from companion.cards import DECK, Card
from companion.errors import Refused
from companion.games import KINDS
from companion.view import Choice, Key
from hw.events import Control, Press
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.widgets.cards import PICKER_HEIGHT, picker
from ui.widgets.keys import Pager, does, key_row

if TYPE_CHECKING:
    from ui.shell import Shell

# The full deck, and any shorter one that a game uses.
_SIZES = {"All 52": DECK} | {
    f"{k.title}'s {len(k.deck)}": k.deck for k in KINDS.values() if len(k.deck) < len(DECK)
}


class DecksScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        shell, decks = self.shell, self.shell.store.tags.decks()
        name = next(f"Deck {n}" for n in count(1) if f"Deck {n}" not in decks)
        sizes = tuple(
            does(size, partial(shell.visit, EnrolScreen, name, cards))
            for size, cards in _SIZES.items()
        )
        new = Key("Enrol a deck", Choice("Which cards?", sizes), gold=True)
        body = self.bar(pen, box, "Decks", "Every enrolled deck works at any time", [new])
        if not decks:
            pen.text(
                body,
                "Stick a tag on each card, and then enrol the deck.",
                20,
                theme.SOFT,
                align="centre",
            )
        shown, body = self._pager.beside(pen, body, list(decks), 9)
        for cell, deck in zip(body.grid(3, 3), shown, strict=False):
            cards = min((size for size in _SIZES.values() if decks[deck] <= set(size)), key=len)
            note = f"{len(decks[deck])} of {len(cards)} cards"
            pen.key(cell, deck, partial(shell.visit, EnrolScreen, deck, cards), note, size=22)


class EnrolScreen(Screen):
    """Each card is saved as it is shown, so this can be left and picked up again."""

    def __init__(self, shell: Shell, deck: str, cards: Sequence[Card]) -> None:
        super().__init__(shell)
        self._deck, self._cards = deck, cards
        self._picked: Card | None = None
        self._shown: list[Card] = []

    @property
    def _enrolled(self) -> set[Card]:
        return self.shell.store.tags.decks().get(self._deck, set())

    def _wanted(self, enrolled: set[Card]) -> Card | None:
        return self._picked or next((card for card in self._cards if card not in enrolled), None)

    def paint(self, pen: Pen, box: Box) -> None:
        enrolled = self._enrolled
        wanted = self._wanted(enrolled)
        title = f"Show the reader {wanted.name}" if wanted else f"{self._deck} is complete"
        detail = f"{self._deck}: {len(enrolled)} of {len(self._cards)} cards"
        keys = [does("Undo", self._undo if self._shown else None)]
        below, body = self.bar(pen, box, title, detail, keys).cut_bottom(PICKER_HEIGHT)
        face, body = body.cut_left(body.h * 0.72, 16)
        if wanted:
            pen.card(face, wanted)
        row, words = body.cut_bottom(56)
        help = "Enrolled cards are gold. To replace a card's tag, tap it and show the new one."
        pen.text(words, help, 18, theme.SOFT, lines=3)
        grow = (
            [does("All 52", partial(setattr, self, "_cards", DECK))]
            if len(self._cards) < len(DECK)
            else []
        )
        keys = [
            does("Delete the deck", self._ask if enrolled else None),
            *grow,
            does("Done", self.shell.back, gold=not wanted),
        ]
        key_row(pen, row, keys, self.shell.make)
        picker(pen, below, self._cards, partial(setattr, self, "_picked"), chosen=enrolled)

    def tagged(self, tag: str) -> bool:
        if card := self._wanted(self._enrolled):
            self.shell.store.tags.enrol(self._deck, card, tag)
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
        self.shell.store.tags.forget_card(self._deck, self._shown[-1])
        self._picked = self._shown.pop()

    def _ask(self) -> None:
        keys = (does("Keep it", lambda: None), does("Delete for good", self._delete))
        self.shell.choice = Choice(f"Delete {self._deck}?", keys, "Its tags will be unknown again.")

    def _delete(self) -> None:
        self.shell.store.tags.forget_deck(self._deck)
        self.shell.back()
