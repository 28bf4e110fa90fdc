"""What the screens that change one part of a setup share, such as the rows of a stake."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.base.errors import Refused
from companion.base.money import CHIPS, CURRENCIES, Money
from companion.base.seating import folded
from companion.engine.state import Kind, Setup
from companion.games import CATALOGUE
from companion.present.view import Deferred
from companion.store.tables.games import Games
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.shell.screen import Navigator, Screen
from ui.widgets.setting import Setting

ROW_HEIGHT = 72

_CHIPS = (0, 1, 2, 3, 4, 5, 10, 20, 25, 50, 100)
_HUNDREDTHS = (0, 5, 10, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 5000)
_USUAL_HUNDREDTHS = 50


class ChoosingScreen(Screen):
    is_menu = holds_the_game = True

    def __init__(self, nav: Navigator, route: routes.SetupPart) -> None:
        super().__init__(nav)
        self.setup, self._route = route.setup, route

    def change(self, setup: Setup) -> None:
        self.setup = setup
        self._route.changed(setup)

    def closed(self) -> None:
        self._route.closed(self.setup)

    def bar_with_done(self, pen: Pen, box: Box, title: str) -> Box:
        return self.bar(pen, box, title, keys=[done_key(self.nav)])


def naming_the_game(kind: Kind, games: Games, named: Callable[[str], object]) -> Deferred:
    """The names that such games have had here are offered again."""
    rules = kind.called(None)

    def checked(name: str) -> None:
        others = (each.title for key, each in CATALOGUE.items() if key != kind.name)
        if folded(name) in map(folded, others):
            raise Refused(f"{name} is a game here already. Give this one another name")
        named(name)

    def naming() -> routes.Naming:
        used = [each.title for each in games.kinds() if each.unnamed is rules]
        unnamed = [rules.title] if kind.unnamed else []
        return routes.Naming("What is this game called?", checked, offered=[*used, *unnamed])

    return Deferred(naming)  # Finding those names loads every game that has been played.


def stake_setting(
    label: str,
    help: str,
    stake: Money,
    choose: Callable[[Money], object],
    hundredths: Sequence[int] = _HUNDREDTHS,
) -> Setting[Money]:
    amounts = sorted({*(hundredths if stake.currency else _CHIPS), stake.amount})
    values = [Money(amount, stake.currency) for amount in amounts]
    return Setting(label, help, values, stake, _in_words, choose, can_list=True)


def _in_words(stake: Money) -> str:
    return str(stake) if stake.amount else "None"


def currency_setting(stake: Money, choose: Callable[[Money], object]) -> Setting[str]:
    return Setting(
        "Play for",
        "Chips, or real money.",
        tuple(CURRENCIES),
        stake.currency,
        lambda currency: currency or CURRENCIES[CHIPS],
        partial(_choose_currency, stake, choose),
    )


def _choose_currency(stake: Money, choose: Callable[[Money], object], currency: str) -> None:
    """Chips have no price, so between them and money the stake goes to a usual small one."""
    amount = stake.amount
    if amount and bool(currency) != bool(stake.currency):
        amount = _USUAL_HUNDREDTHS if currency else 1
    choose(Money(amount, currency))
