"""The game's menu: everything that is not on the game's own screen, by what a person wants.

Each key has its own place in its group, which is left empty in a game where it does not apply.
"""

from collections.abc import Sequence
from functools import partial

from companion.base.dates import short_evening
from companion.base.errors import StoreError
from companion.base.wording import listed
from companion.engine.game import Game
from companion.engine.setup import is_placeholder
from companion.present.overrules import ABANDON, misdeal, overrules
from companion.present.presenter import player_keys
from companion.present.view import Group, Key, Menu, Question
from companion.store.tables.payments import Payments
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from ui.screens.common import routes
from ui.screens.common.keys import BOARD_KEY, to_the_night
from ui.screens.play.layouts import layout_of
from ui.screens.play.terms import longer_match_key, term_keys
from ui.shell.screen import Navigator

_SPARE_PLACES = 2  # A group has this many places for the keys that differ from game to game.


def game_menu(interpreter: Interpreter, payments: Payments, nav: Navigator) -> Menu:
    table = interpreter.table
    groups = (
        Group("Put it right", _putting_right(interpreter)),
        Group("Look it up", _looking_up(table.game)),
        Group("Change the table", _changing(interpreter, nav)),
        Group("Leave", _leaving(table, payments, nav)),
    )
    settings = Key("Settings", routes.Settings(), rare=True)
    phones = Key("Score by phone", routes.PlayersCode(), rare=True)
    board = [BOARD_KEY._replace(note="", rare=True)] if table.is_on_the_board else []
    return Menu.of(table.game.setup.kind.title, groups, (*board, phones, settings))


def second_thoughts(interpreter: Interpreter, *, with_claims: bool = True) -> list[Key]:
    """The keys that could still overturn a finished game."""
    game, presenter = interpreter.game, interpreter.presenter
    if game.state.abandoned or game.state.reported:
        return []
    claims = presenter.late_claims(game) if with_claims else ()
    keys = (*claims, *presenter.second_thoughts(game, interpreter.draft))
    return [key for key in keys if key.effect]


def change_of_players(table: Table) -> routes.SetUp:
    following = table.next_setup()
    return routes.SetUp(following.kind, following)


def settling(table: Table, evening: str) -> routes.SettleUp:
    info = table.game.setup.info
    return routes.SettleUp(evening, info.currency if info.stake else None)


def _putting_right(interpreter: Interpreter) -> list[Key | None]:
    game = interpreter.game
    log = Key("Log", routes.Log(), "fix an earlier score")
    if not game.state.over:
        return [log, *overrules(game)]
    wrong_deal = misdeal(game)
    others = [key._replace(rare=False, suggested=False) for key in second_thoughts(interpreter)]
    if game.log.undone:
        others.append(Key("Redo", interpreter.redo, "reverse the Undo"))
    can_be_misdealt = wrong_deal.effect and not game.state.reported
    return [log, wrong_deal if can_be_misdealt else None, *_folded(others, "Something else")]


def _looking_up(game: Game) -> list[Key]:
    setup = game.setup
    if game.state.over:
        how_it_stands = Key("Standings", routes.Standings(setup.kind), "who wins most")
    else:
        how_it_stands = Key("The game so far", routes.GameSoFar(), "as a chart")
    tools = [tool.key(setup) for tool in layout_of(setup.kind).tools]
    rules = Key("Rules", routes.Rules(setup), "how to play")
    return [rules, how_it_stands, *_folded(tools, "More tools")]


def _folded(keys: Sequence[Key], label: str) -> list[Key]:
    """The keys that have no place of their own go a level down, behind the last place."""
    if len(keys) <= _SPARE_PLACES:
        return [*keys]
    kept = _SPARE_PLACES - 1
    return [*keys[:kept], Key(label, Question(label, tuple(keys[kept:])))]


def _changing(interpreter: Interpreter, nav: Navigator) -> list[Key]:
    game, table = interpreter.game, interpreter.table
    own = interpreter.presenter.menu_keys(game, interpreter.draft)
    if event := game.setup.info.event:
        # The night sets the rules of all its tables, and a stand-in changes its chart too.
        return [Key("Card night", partial(to_the_night, nav, event), "tables and players"), *own]
    if not game.state.over:
        return [_substitute_key(game, table), *term_keys(table, nav), *own]
    players = Key("Change players", change_of_players(table), "for the next game")
    can_go_on = table.match.winner is not None and not table.has_later_games
    return [players, *term_keys(table, nav), *([longer_match_key(table)] if can_go_on else [])]


def _leaving(table: Table, payments: Payments, nav: Navigator) -> list[Key | None]:
    """Abandon is at the foot, well away from Home."""
    home = Key("Home", nav.to_home, "the game is kept")
    try:
        settle = _settle_key(table, payments)
    except StoreError:  # Money that cannot be read must not close the way out.
        settle = None
    return [home, settle, None, None if table.game.state.over else ABANDON]


def _settle_key(table: Table, payments: Payments) -> Key | None:
    """It opens at this game's evening if that has money to pay, and otherwise at the latest."""
    own = table.evening
    pots = payments.pots(own)
    evening = own if any(pot.owing for pot in pots) else next(payments.unsettled(), None)
    if evening is None:
        # A payment that was marked by mistake can still be undone.
        is_paid = any(pot.paid for pot in pots)
        return Key("Settle up", settling(table, own), "all paid") if is_paid else None
    note = "who pays whom" if evening in (table.tonight, "") else f"from {short_evening(evening)}"
    return Key("Settle up", settling(table, evening), note)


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
        return Key("Name a player", Question("Whose seat?", seats), "or swap one")
    taken = ["its score"]
    if game.setup.info.stake:
        taken.append("its stake")
    if game.setup.info.first_to:
        taken.append("its games in the match")
    note = f"The new player takes the seat, with {listed(taken)}. You can swap back later."
    return Key("Substitute", Question("Who gives up their seat?", seats, note), "swap a player")
