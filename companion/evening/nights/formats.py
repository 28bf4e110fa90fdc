"""The games that can be played as a card night."""

from companion.base.on_demand import OnDemand
from companion.engine.state import Kind
from companion.games import PLUGINS
from companion.present.night_format import Format

FORMATS = OnDemand(PLUGINS, lambda name: PLUGINS[name].card_night)


def format_of(kind: Kind) -> Format:
    """Records can gather games of any kind under one event. Those are ranked by wins."""
    return FORMATS.get(kind.name) or Format(kind.title, kind.usual_players)
