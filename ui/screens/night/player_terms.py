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
        if self.lacks_an_entry:
            return "no entry"
        return "no prize" if self.is_passed_over else ""

    @property
    def sentence(self) -> str:
        if self.lacks_an_entry:
            return f"{self.player} pays no entry, and wins no prize"
        prize = "but wins no prize" if self.is_passed_over else "and can win a prize"
        return f"{self.player} pays the entry, {prize}"

    def keys(self, change: Callable[[CardNight, str], None]) -> list[Key]:
        """Each key gives `change` the new night, and the player's new terms in a sentence."""
        night, player = self

        def key(label: str, note: str, changed: CardNight) -> Key:
            return Key(label, partial(change, changed, PlayerTerms(changed, player).sentence), note)

        if not night.entry.amount:
            return []
        other = night.with_entry(player, is_entered=self.lacks_an_entry)
        if self.lacks_an_entry:
            return [key("Pays the entry", "and can win a prize", other)]
        if self.is_passed_over:
            prize = key("Can win a prize", "after all", night.not_passing_over(player))
        else:
            prize = key("Wins no prize", "the entry stays in", night.passing_over(player))
        return [key("Pays no entry", "wins no prize", other), prize]
