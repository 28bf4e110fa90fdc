"""The menu of a game in progress: everything that is not on the game's own screen."""

from functools import partial

from companion.base.wording import listed
from companion.engine.game import Game
from companion.engine.setup import is_placeholder
from companion.games import plugin_of
from companion.present.overrules import overrules
from companion.present.presenter import player_keys
from companion.present.view import Key, Question
from companion.table.table import Table
from ui.screens.common import routes
from ui.screens.common.keys import BOARD_KEY, to_the_night
from ui.screens.play.layouts import LAYOUTS
from ui.screens.play.terms import term_keys
from ui.shell.screen import Navigator


def game_menu(game: Game, table: Table, nav: Navigator) -> Question:
    setup, event = game.setup, game.setup.info.event
    # At a card night a stand-in changes the chart too, so the night's own screen sees to it.
    can_substitute = not (game.state.over or event)
    night = Key("Card night", partial(to_the_night, nav, event or ""), "tables and players")
    keys = (
        *([night] if event else []),
        Key("Log", routes.Log(), "change any entry"),
        *([] if game.state.over else [Key("The game so far", routes.GameSoFar())]),
        *(() if game.state.reported else overrules(game)),
        *([_substitute_key(game, table)] if can_substitute else []),
        *plugin_of(setup.kind).presenter.menu_keys(game),
        *(Key(label, tool(setup)) for label, tool in LAYOUTS[setup.kind.name].tools.items()),
        *term_keys(table, nav),
        *([BOARD_KEY] if table.is_on_the_board else []),
        Key("Rules", routes.Rules(setup)),
        Key("Settings", routes.Settings()),
        Key("Home", nav.to_home, "the game is kept"),
    )
    return Question(setup.kind.title, keys)


def _substitute_key(game: Game, table: Table) -> Key:
    """A quick start leaves seats with no name, and this is also how they get one."""
    seating = game.setup.seating

    def naming(seat: int) -> routes.Naming:
        name = seating[seat]
        return routes.Naming(
            f"Who is {name}?" if is_placeholder(name) else f"Who takes over from {name}?",
            partial(table.substitute, seat),
            seated=seating.names,
        )

    seats = player_keys(game.state, naming)
    if any(map(is_placeholder, seating.names)):
        return Key("Name a player", Question("Whose seat?", seats), "or substitute")
    taken = ["its score", "its stake"]
    if game.setup.info.first_to:
        taken.append("its games in the match")
    note = f"The substitute takes the seat with {listed(taken)}. To reverse it, substitute again."
    return Key("Substitute", Question("Who is leaving?", seats, note))
