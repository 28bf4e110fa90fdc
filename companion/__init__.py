"""The games and their record. The names in `__all__` are promised; the modules are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Card",
    "Game",
    "Refused",
    "Unreadable",
    "count_hand",
    "new_game",
    "rank_discards",
    "replay",
]

if TYPE_CHECKING:
    from companion.api import count_hand, new_game, rank_discards, replay
    from companion.base.cards import Card
    from companion.base.errors import Refused, Unreadable
    from companion.engine.game import Game
else:
    # Importing any module of this package runs this file, so each name loads on its first use.
    _HOMES = {
        "Card": "base.cards",
        "Game": "engine.game",
        "Refused": "base.errors",
        "Unreadable": "base.errors",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
