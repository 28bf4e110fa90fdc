"""The games and their record. The names in `__all__` are promised; the modules are internal."""

from companion.api import count_hand, new_game, rank_discards, replay
from companion.base.cards import Card
from companion.base.errors import Refused, Unreadable
from companion.engine.game import Game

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
