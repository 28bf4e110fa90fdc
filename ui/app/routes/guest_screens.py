"""The screens that say who has come to a card night. They load only when asked for."""

from companion.store import Store
from companion.table.host import Host
from ui.render import clipboard
from ui.screens.common import routes
from ui.screens.night.guest_list import GuestList
from ui.screens.night.guests import GuestsScreen
from ui.screens.night.names_read import NamesReadScreen
from ui.shell.screen import Navigator, Screen


def guest_screen(
    route: routes.Guests | routes.NamesRead,
    nav: Navigator,
    store: Store,
    host: Host,
    *,
    is_a_pc: bool,
) -> Screen:
    if isinstance(route, routes.NamesRead):
        return NamesReadScreen(nav, route, store.players)
    guests = GuestList(route.night, route.changed, host, store.players, store.transaction)
    copied = clipboard.copied_text if is_a_pc else None
    return GuestsScreen(nav, guests, store.card_nights.plans, copied)
