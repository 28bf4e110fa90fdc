"""What is written on a tally card that has been handed in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TallyCard:
    total: int = 0

    @property
    def is_sound(self) -> bool:
        return self.total >= 0
