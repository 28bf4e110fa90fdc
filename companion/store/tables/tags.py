"""The RFID tags that have been enrolled. Each identifies a card of a deck, or a player."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.store.db.database import Database
from companion.store.db.seals import PLAYERS, TAGS


class DeckCard(NamedTuple):
    """One card of one deck. It prints as `the five of hearts of Deck 1`."""

    deck: str
    card: Card

    def __str__(self) -> str:
        return f"{self.card.name} of {self.deck}"


TagsBefore = Mapping[DeckCard, str | None]
"""The tag, if any, that each card had before a change."""


def _card(name: str) -> Card:
    return Card.parse(name, joker=True)


class Tags:
    def __init__(self, db: Database) -> None:
        self._db = db

    def card(self, tag: str) -> Card | None:
        self._db.check(TAGS, key=tag)
        name = self._db.value("SELECT card FROM tags WHERE tag = ?", tag)
        return _card(name) if name else None

    def deck_card(self, tag: str) -> DeckCard | None:
        self._db.check(TAGS, key=tag)
        sql = "SELECT deck, card FROM tags WHERE tag = ? AND deck IS NOT NULL"
        found = (DeckCard(deck, _card(card)) for deck, card in self._db.rows(sql, tag))
        return next(found, None)

    def tag_of(self, deck: str, card: Card) -> str | None:
        self._db.check(TAGS)
        sql = "SELECT tag FROM tags WHERE deck = ? AND card = ?"
        tag: str | None = self._db.value(sql, deck, str(card))
        return tag

    def owner(self, tag: str) -> str | None:
        self._db.check(TAGS, key=tag)
        self._db.check(PLAYERS)
        sql = "SELECT name FROM tags JOIN players ON id = player WHERE tag = ?"
        name: str | None = self._db.value(sql, tag)
        return name

    def decks(self) -> dict[str, set[Card]]:
        self._db.check(TAGS)
        found: dict[str, set[Card]] = {}
        for deck, card in self._db.rows("SELECT deck, card FROM tags WHERE deck IS NOT NULL"):
            found.setdefault(deck, set()).add(_card(card))
        return dict(sorted(found.items()))

    def enrol(self, deck: str, card: Card, tag: str) -> None:
        """Assign a tag to a card, replacing any tag that the card had."""
        self._check_free(tag, (deck, str(card), None))
        sql = "INSERT OR REPLACE INTO tags (tag, deck, card) VALUES (?, ?, ?)"
        self._db.write(sql, tag, deck, str(card))

    def move(self, deck: str, card: Card, tag: str) -> TagsBefore:
        """Enrol a tag even if it is another card's, which is then left with none.

        Return what `put_back` needs to undo this.
        """
        before = {DeckCard(deck, card): self.tag_of(deck, card)}
        with self._db.transaction():
            if loser := self.deck_card(tag):
                before[loser] = tag
                self.forget_card(*loser)
            self.enrol(deck, card, tag)
        return before

    def put_back(self, before: TagsBefore) -> None:
        with self._db.transaction():
            for deck, card in before:
                self.forget_card(deck, card)
            for (deck, card), tag in before.items():
                if tag:
                    self.enrol(deck, card, tag)

    def give(self, player: int, tag: str) -> None:
        """Assign a tag to a player, replacing any tag that the player had."""
        self._check_free(tag, (None, None, player))
        with self._db.transaction():
            self._db.write("DELETE FROM tags WHERE player = ?", player)
            self._db.write("INSERT INTO tags (tag, player) VALUES (?, ?)", tag, player)

    def forget_card(self, deck: str, card: Card) -> None:
        self._db.write("DELETE FROM tags WHERE deck = ? AND card = ?", deck, str(card))

    def forget_deck(self, deck: str) -> None:
        self._db.write("DELETE FROM tags WHERE deck = ?", deck)

    def _check_free(self, tag: str, use: tuple[str | None, str | None, int | None]) -> None:
        self._db.check(TAGS, key=tag)
        for other in self._db.rows("SELECT deck, card, player FROM tags WHERE tag = ?", tag):
            deck, card, _ = other
            if other != use:
                what = DeckCard(deck, _card(card)) if card else f"{self.owner(tag)}'s own"
                raise Refused(f"That tag is already {what}")
