"""The RFID tags that have been enrolled. Each identifies a card of a deck, or a player."""

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.store.database import Database


class Tags:
    def __init__(self, db: Database) -> None:
        self._db = db

    def card(self, tag: str) -> Card | None:
        name = self._db.value("SELECT card FROM tags WHERE tag = ?", tag)
        return Card.parse(name) if name else None

    def owner(self, tag: str) -> str | None:
        sql = "SELECT name FROM tags JOIN players ON id = player WHERE tag = ?"
        name: str | None = self._db.value(sql, tag)
        return name

    def decks(self) -> dict[str, set[Card]]:
        found: dict[str, set[Card]] = {}
        for deck, card in self._db.rows("SELECT deck, card FROM tags WHERE deck IS NOT NULL"):
            found.setdefault(deck, set()).add(Card.parse(card))
        return dict(sorted(found.items()))

    def enrol(self, deck: str, card: Card, tag: str) -> None:
        """Assign a tag to a card, replacing any tag that the card had."""
        self._check_free(tag, (deck, str(card), None))
        sql = "INSERT OR REPLACE INTO tags (tag, deck, card) VALUES (?, ?, ?)"
        self._db.write(sql, tag, deck, str(card))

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
        for other in self._db.rows("SELECT deck, card, player FROM tags WHERE tag = ?", tag):
            deck, card, _ = other
            if other != use:
                what = f"{Card.parse(card).name} of {deck}" if card else f"{self.owner(tag)}'s own"
                raise Refused(f"That tag is already {what}")
