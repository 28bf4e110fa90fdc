"""Whether one player at a card night pays the entry, and can win a prize."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.evening.nights.night import CardNight
from companion.present.view import Key


class PlayerTerms(NamedTuple):
    night: CardNight
    player: str

    @property
    def lacks_an_entry(self) -> bool:
        return bool(self.night.entry.amount) and self.player not in self.night.entrants

    @property
    def is_passed_over(self) -> bool:
        return bool(self.night.entry.amount) and self.player in self.night.passed_over

    @property
    def in_words(self) -> str:
        """This is empty for a player on the usual terms."""
        return "no entry" if self.lacks_an_entry else "no prize" * self.is_passed_over

    def keys(self, change: Callable[[CardNight, str], None]) -> list[Key]:
        """Each key gives `change` the new night, and the words that say what has changed."""
        night, player = self

        def key(label: str, note: str, changed: CardNight, news: str) -> Key:
            return Key(label, partial(change, changed, f"{player} {news}"), note)

        if not night.entry.amount:
            return []
        other = night.with_entry(player, is_entered=self.lacks_an_entry)
        if self.lacks_an_entry:
            news = "pays the entry, and can win a prize"
            return [key("Pays the entry", "and can win a prize", other, news)]
        entry = key("Pays no entry", "wins no prize", other, "pays no entry, and wins no prize")
        if self.is_passed_over:
            return [
                entry,
                key("Can win a prize", "", night.not_passing_over(player), "can win a prize"),
            ]
        passed_over = night.passing_over(player)
        return [entry, key("Wins no prize", "the entry stays in", passed_over, "wins no prize")]
