"""A night's chart, and the words that its text and its printed pages share."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.base.wording import plural
from companion.evening.charts import Round
from companion.present.night_format import Format


class Chart(NamedTuple):
    night: Format
    names: Sequence[str]
    rounds: Sequence[Round]

    @property
    def size(self) -> str:
        return f"{len(self.names)} players, {plural(len(self.rounds), 'round')}"

    @property
    def has_partners(self) -> bool:
        return self.night.at_table > 2

    @property
    def how_to_sit(self) -> str:
        partners = " Partners are named together, and sit opposite." if self.has_partners else ""
        return f"The first name at each table deals first.{partners}"


def sides(table: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """The first dealer's side, and then the other."""
    return table[::2], table[1::2]
