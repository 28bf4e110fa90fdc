"""The games on offer. A new one is a folder beside this file, and its plug-in in `_GAMES`."""

from companion.base.errors import Unreadable, quoted
from companion.base.wording import listed
from companion.engine.state import Kind
from companion.games import cribbage, euchre, twentyfive
from companion.present.plugin import Plugin

_GAMES = (twentyfive.PLUGIN, euchre.PLUGIN, cribbage.PLUGIN)

PLUGINS = {plugin.kind.name: plugin for plugin in _GAMES}
KINDS = {name: plugin.kind for name, plugin in PLUGINS.items()}


def plugin_of(kind: Kind) -> Plugin:
    return PLUGINS[kind.name]


def find_kind(name: str) -> Kind:
    """A game by its name in the record, or by its title."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    for kind in KINDS.values():
        if letters(name) in (letters(kind.name), letters(kind.title)):
            return kind
    raise Unreadable(f"{quoted(name)} is not a game here. Choose {listed(KINDS, 'or')}")
