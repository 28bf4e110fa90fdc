"""Six more games on offer, to see that the screens have room for those to come."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from companion import games
from companion.base.cards import parse_cards

TITLES = {
    "Hearts": "AH QS 2C",
    "Spades": "AS KS QS",
    "Gin Rummy": "7D 8D 9D",
    "Whist": "KD QD JD",
    "Five Hundred": "JH JD AH",
    "Score sheet": "AC 2D 3S",
}


@contextmanager
def ten_games():
    """Each is Twenty-Five under another name."""
    model, plugins = games.PLUGINS["25"], dict(games.PLUGINS)
    for title, cards in TITLES.items():
        name = title.lower().replace(" ", "")
        kind = replace(model.kind, name=name, title=title)
        plugins[name] = replace(model, kind=kind, emblem=tuple(parse_cards(cards)))
    with (
        patch.dict(games.FOLDERS, dict.fromkeys(plugins)),
        patch.object(games, "_load", plugins.get),
        patch.object(games.PLUGINS, "_find", plugins.get),
    ):
        yield
