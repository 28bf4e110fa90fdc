"""The usual short deck."""

from companion.engine.setup import usual
from companion.games.euchre import EUCHRE

EUCHRE_DECK = usual(EUCHRE).deck
