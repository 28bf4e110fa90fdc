"""What was won, lost and paid on each evening."""

from collections import Counter
from collections.abc import Iterable, Iterator

from companion.base.money import CHIPS
from companion.evening.nights.prizes import winnings
from companion.evening.nights.purse import LONERS
from companion.evening.pot import Payment, Pot
from companion.games import kind_of
from companion.present.review.tallies import currency_of
from companion.store.db.database import Database
from companion.store.db.seals import PAYMENTS, PLAYERS, TALLIES
from companion.store.tables.card_nights import CardNights
from companion.store.tables.players import Players
from companion.store.tables.rows import TITLE

_EVENINGS_REMEMBERED = 20
_EVENINGS_FOR_MONEY = """
    SELECT night FROM games WHERE stake > 0 UNION SELECT night FROM card_nights
    UNION SELECT night FROM payments ORDER BY night DESC LIMIT ?
"""


class Payments:
    def __init__(self, db: Database, players: Players, card_nights: CardNights) -> None:
        self._db, self._players, self._card_nights = db, players, card_nights

    def pots(self, evening: str) -> list[Pot]:
        """One pot for each currency that was played for. They are never added together."""
        self._db.check(PLAYERS)
        self._db.check_evening(evening)
        sql = "SELECT number FROM games WHERE night = ? AND stake > 0"
        for (number,) in self._db.rows(sql, evening):
            self._db.check(TALLIES, key=number)
        return self._pots(evening)

    def _pots(self, evening: str) -> list[Pot]:
        pots: dict[str, Pot] = {}

        def pot(currency: str) -> Pot:
            return pots.setdefault(currency, Pot(currency))

        for name, kind, title, tally, amount in self._won_at_games(evening):
            if (currency := currency_of(tally)) is not None:
                pot(currency).shares[name][kind_of(kind, title).title] += amount
        for plan in self._card_nights.plans(evening):
            if (
                plan.entry.amount
                and plan.ended
                and (found := self._card_nights.progress(plan.name))
            ):
                for name, amount in winnings(plan, found.ranking).items():
                    pot(plan.entry.currency).shares[name][plan.format.title] += amount
        for currency, payment in self.paid(evening):
            pot(currency).paid.append(payment)
        return sorted(pots.values(), key=lambda pot: (pot.currency == CHIPS, pot.currency))

    def _won_at_games(self, evening: str) -> list[tuple[str, str, str | None, str, int]]:
        return self._db.rows(
            f"SELECT players.name, games.kind, max({TITLE}), tallies.name, sum(value) FROM games "
            "CROSS JOIN tallies ON game = number JOIN players ON players.id = player "
            "WHERE night = ? AND stake > 0 GROUP BY 1, 2, 4",
            evening,
        )

    def won_at(self, game: int) -> dict[str, int]:
        """What each player won or lost in one game."""
        rows = self._tallies_of(game)
        return {name: won for name, tally, won in rows if currency_of(tally) is not None}

    def loners_in(self, games: Iterable[int]) -> Counter[str]:
        """How often each player went alone, for the side prize. Only scored hands can tell."""
        loners = Counter[str]()
        for game in games:
            loners.update({name: n for name, tally, n in self._tallies_of(game) if tally == LONERS})
        return +loners

    def _tallies_of(self, game: int) -> list[tuple[str, str, int]]:
        self._db.check(TALLIES, key=game)
        sql = "SELECT p.name, t.name, value FROM tallies t JOIN players p ON id = player"
        return self._db.rows(f"{sql} WHERE game = ?", game)

    def paid(self, evening: str) -> list[tuple[str, Payment]]:
        """Each payment with its currency, in the order that they were marked."""
        self._db.check(PLAYERS)
        self._db.check(PAYMENTS, key=evening)
        rows = self._db.rows(
            "SELECT currency, one.name, other.name, amount FROM payments "
            "JOIN players one ON one.id = payer JOIN players other ON other.id = payee "
            "WHERE night = ? ORDER BY sequence",
            evening,
        )
        return [(currency, Payment(*payment)) for currency, *payment in rows]

    def evenings_with_payments(self) -> list[str]:
        self._db.check(PAYMENTS)
        return [evening for (evening,) in self._db.rows("SELECT DISTINCT night FROM payments")]

    def mark_paid(self, evening: str, currency: str, payment: Payment) -> None:
        self._db.write(
            "INSERT INTO payments SELECT ?1, coalesce(max(sequence), 0) + 1, ?2, ?3, ?4, ?5 "
            "FROM payments WHERE night = ?1",
            *self._row(evening, currency, payment),
        )

    def unmark(self, evening: str, currency: str, payment: Payment) -> None:
        self._db.write(
            "DELETE FROM payments WHERE night = ?1 AND sequence = (SELECT max(sequence) "
            "FROM payments WHERE (night, currency, payer, payee, amount) = (?1, ?2, ?3, ?4, ?5))",
            *self._row(evening, currency, payment),
        )

    def last_number(self, evening: str) -> int:
        sql = "SELECT coalesce(max(sequence), 0) FROM payments WHERE night = ?"
        return int(self._db.value(sql, evening))

    def move(self, evening: str, after: int, to: str) -> None:
        """Give another evening the payments that were marked after this number."""
        sql = "UPDATE payments SET night = ?, sequence = sequence + ? "
        where = "WHERE night = ? AND sequence > ?"
        self._db.write(sql + where, to, self.last_number(to) - after, evening, after)

    def rename(self, evening: str, old: str, new: str) -> None:
        """One evening's payments were someone else's."""
        ids = self._players.ensure(new), self._players.find(old), evening
        for party in ("payer", "payee"):
            self._db.write(f"UPDATE payments SET {party} = ? WHERE {party} = ? AND night = ?", *ids)
        self._db.write("DELETE FROM payments WHERE night = ? AND payer = payee", evening)

    def is_square(self, evening: str) -> bool:
        return not any(pot.owing for pot in self.pots(evening))

    def unsettled(self) -> Iterator[str]:
        """Those of the last evenings for money that still have some to pay, the latest first.

        It only says where to look, so it leaves the games' seals for `pots` to check.
        """
        found = self._db.rows(_EVENINGS_FOR_MONEY, _EVENINGS_REMEMBERED)
        return (evening for (evening,) in found if any(pot.owing for pot in self._pots(evening)))

    def square(self, evening: str) -> None:
        for pot in self.pots(evening):
            for payment in pot.owing:
                self.mark_paid(evening, pot.currency, payment)

    def _row(self, evening: str, currency: str, payment: Payment) -> tuple[object, ...]:
        find = self._players.find
        return evening, currency, find(payment.payer), find(payment.payee), payment.amount
