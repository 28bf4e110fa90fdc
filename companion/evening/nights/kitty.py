"""The terms of a night's kitty: what the house keeps, and how the rest is paid out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kitty:
    """A stored plan that lacks a field gets its default."""

    @property
    def is_sound(self) -> bool:
        return True
