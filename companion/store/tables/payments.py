"""What was won, lost and paid on each night."""

from companion.base.money import CHIPS
from companion.evening.nights.ranking import winnings
from companion.evening.pot import Payment, Pot
from companion.games import KINDS
from companion.present.review.tallies import currency_of
from companion.store.db.database import Database
from companion.store.db.seals import PAYMENTS, PLAYERS, SETUP, TALLIES
from companion.store.tables.card_nights import CardNights
from companion.store.tables.players import Players


class Pots:
    def __init__(self, db: Database, players: Players, card_nights: CardNights) -> None:
        self._db, self._players, self._card_nights = db, players, card_nights

    def of(self, night: str) -> list[Pot]:
        """One pot for each currency that was played for. They are never added together."""
        pots: dict[str, Pot] = {}

        def pot(currency: str) -> Pot:
            return pots.setdefault(currency, Pot(currency))

        for name, kind, tally, amount in self._won_at_games(night):
            if (currency := currency_of(tally)) is not None:
                pot(currency).shares[name][KINDS[kind].title] += amount
        for plan in self._card_nights.plans(night):
            if (
                plan.entry.amount
                and plan.ended
                and (found := self._card_nights.progress(plan.name))
            ):
                for name, amount in winnings(plan, found.ranking).items():
                    pot(plan.entry.currency).shares[name][plan.format.title] += amount
        for currency, payment in self.paid(night):
            pot(currency).paid.append(payment)
        return sorted(pots.values(), key=lambda pot: (pot.currency == CHIPS, pot.currency))

    def _won_at_games(self, night: str) -> list[tuple[str, str, str, int]]:
        self._db.check(PLAYERS)
        for (number,) in self._db.rows("SELECT number FROM games WHERE night = ?", night):
            self._db.check(SETUP, TALLIES, key=number)
        return self._db.rows(
            "SELECT players.name, games.kind, tallies.name, sum(value) FROM games "
            "CROSS JOIN tallies ON game = number JOIN players ON players.id = player "
            "WHERE night = ? GROUP BY 1, 2, 3",
            night,
        )

    def paid(self, night: str) -> list[tuple[str, Payment]]:
        """Each payment with its currency, in the order that they were marked."""
        self._db.check(PLAYERS)
        self._db.check(PAYMENTS, key=night)
        rows = self._db.rows(
            "SELECT currency, one.name, other.name, amount FROM payments "
            "JOIN players one ON one.id = payer JOIN players other ON other.id = payee "
            "WHERE night = ? ORDER BY sequence",
            night,
        )
        return [(currency, Payment(*payment)) for currency, *payment in rows]

    def nights_with_payments(self) -> list[str]:
        self._db.check(PAYMENTS)
        return [night for (night,) in self._db.rows("SELECT DISTINCT night FROM payments")]

    def mark_paid(self, night: str, currency: str, payment: Payment) -> None:
        self._db.write(
            "INSERT INTO payments SELECT ?1, coalesce(max(sequence), 0) + 1, ?2, ?3, ?4, ?5 "
            "FROM payments WHERE night = ?1",
            *self._row(night, currency, payment),
        )

    def unmark(self, night: str, currency: str, payment: Payment) -> None:
        self._db.write(
            "DELETE FROM payments WHERE night = ?1 AND sequence = (SELECT max(sequence) "
            "FROM payments WHERE (night, currency, payer, payee, amount) = (?1, ?2, ?3, ?4, ?5))",
            *self._row(night, currency, payment),
        )

    def last_number(self, night: str) -> int:
        sql = "SELECT coalesce(max(sequence), 0) FROM payments WHERE night = ?"
        return int(self._db.value(sql, night))

    def move(self, night: str, after: int, to: str) -> None:
        """Give another night the payments that were marked after this number."""
        sql = "UPDATE payments SET night = ?, sequence = sequence + ? "
        where = "WHERE night = ? AND sequence > ?"
        self._db.write(sql + where, to, self.last_number(to) - after, night, after)

    def rename(self, night: str, old: str, new: str) -> None:
        """One night's payments were someone else's."""
        ids = self._players.ensure(new), self._players.find(old), night
        for party in ("payer", "payee"):
            self._db.write(f"UPDATE payments SET {party} = ? WHERE {party} = ? AND night = ?", *ids)
        self._db.write("DELETE FROM payments WHERE night = ? AND payer = payee", night)

    def is_square(self, night: str) -> bool:
        return not any(pot.owing for pot in self.of(night))

    def square(self, night: str) -> None:
        for pot in self.of(night):
            for payment in pot.owing:
                self.mark_paid(night, pot.currency, payment)

    def _row(self, night: str, currency: str, payment: Payment) -> tuple[object, ...]:
        find = self._players.find
        return night, currency, find(payment.payer), find(payment.payee), payment.amount
