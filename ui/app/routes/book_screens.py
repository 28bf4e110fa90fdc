"""The screens for finding, adding and counting up past games. They load only when asked for."""

from companion.store import Store
from companion.table.past_results import PastResults
from companion.table.table import Table
from ui.screens.common import routes
from ui.screens.history.add_result import AddResultScreen
from ui.screens.history.dates import DayScreen, SpanScreen
from ui.screens.history.find import FindScreen
from ui.screens.history.rivalry import RivalryScreen, RivalsScreen
from ui.screens.history.side_numbers import SideNumbersScreen
from ui.shell.screen import Navigator, Screen


def book_screen(route: routes.Book, nav: Navigator, store: Store, table: Table) -> Screen:
    tonight = table.tonight
    match route:
        case routes.Find():
            return FindScreen(nav, route, store.finder, store.players, store.games.kinds())
        case routes.Dates():
            return SpanScreen(nav, route, tonight)
        case routes.PastDay():
            return DayScreen(nav, route, tonight)
        case routes.AddResult():
            return AddResultScreen(
                nav, route, PastResults(store, table), store.openings, store.kinds(), tonight
            )
        case routes.SideNumbers():
            return SideNumbersScreen(nav, route)
        case routes.Rivalry(setup):
            return RivalryScreen(nav, setup, store.rivalries, store.openings)
        case routes.Rivals(kind):
            return RivalsScreen(nav, kind, store.rivalries)
    raise TypeError(f"There is no screen for {route!r}")
