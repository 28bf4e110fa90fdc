"""Putting the app together: its parts, and the screen for each route with what that one needs."""

from companion.engine.setup import usual
from companion.engine.state import Setup
from companion.games.cribbage import CRIBBAGE
from companion.games.cribbage.check import CountByCards
from companion.present.view import Route
from companion.store import Store
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from hw.events import Clock
from ui.hardware.controls import Controls
from ui.hardware.devices import Devices
from ui.screens.common import routes
from ui.screens.common.guide import GuideScreen
from ui.screens.common.naming import NamingScreen
from ui.screens.common.rules import RulesScreen
from ui.screens.history.history import HistoryScreen, PastGameScreen
from ui.screens.history.log import LogScreen
from ui.screens.history.settle import SettleScreen
from ui.screens.history.standings import HeadToHeadScreen, StandingsScreen
from ui.screens.home import HomeScreen
from ui.screens.play.game import GameScreen
from ui.screens.play.status import StatusLine
from ui.screens.settings.decks import DecksScreen, EnrolScreen
from ui.screens.settings.hardware_test import HardwareTestScreen
from ui.screens.settings.players import PlayersScreen
from ui.screens.settings.reader import ReaderScreen
from ui.screens.settings.settings import SettingsScreen
from ui.screens.setup.draw import DrawScreen
from ui.screens.setup.house_rules import HouseRulesScreen, MatchScreen
from ui.screens.setup.match_buttons import MatchButtonsScreen
from ui.screens.setup.setup import SetupScreen
from ui.screens.tools.count import CheckScreen, CountScreen
from ui.screens.tools.discard import DiscardScreen
from ui.screens.tools.which_wins import WhichWinsScreen
from ui.shell.motion import Motion
from ui.shell.screen import Navigator, Screen
from ui.shell.shell import Shell
from ui.shell.stack import CurrentGame, Home, ScreenStack


class Assembly:
    def __init__(self, store: Store, table: Table, devices: Devices, clock: Clock) -> None:
        self._store, self._table, self._devices = store, table, devices
        self._interpreter = interpreter = Interpreter(table, clock)
        self._controls = controls = Controls(interpreter, devices, store)
        self.banner = ""  # The game's screen shows these words at its foot, as in a demo.
        self._motion = Motion(store.settings, clock)
        interpreter.listeners.append(self._motion.hear)
        stack = ScreenStack(self._screen, interpreter, clock)
        self.shell = Shell(table, interpreter, controls, devices, store.settings, stack, clock)

    def _screen(self, nav: Navigator, route: Route) -> Screen:
        store, table, devices = self._store, self._table, self._devices
        interpreter, controls = self._interpreter, self._controls
        match route:
            case Home():
                return HomeScreen(nav, table, devices, store.settings)
            case CurrentGame():
                status = StatusLine(interpreter, table, controls, devices, lambda: self.banner)
                return GameScreen(
                    nav, interpreter, table, store.settings, devices, status, self._motion
                )
            case routes.SetUp():
                return SetupScreen(nav, route, table, store.players, devices)
            case routes.HouseRules():
                return HouseRulesScreen(nav, route)
            case routes.MatchAndStake():
                return MatchScreen(nav, route, table.match_so_far)
            case routes.DrawForSeats():
                return DrawScreen(nav, route)
            case routes.MatchButtons(seating):
                return MatchButtonsScreen(nav, seating, controls.match_buttons)
            case routes.Naming():
                return NamingScreen(nav, route, store.players)
            case routes.Rules():
                return RulesScreen(nav, route)
            case routes.Guide():
                return GuideScreen(nav)
            case routes.CountAHand(setup):
                return CountScreen(nav, setup or self._last_cribbage())
            case CountByCards():
                return CheckScreen(nav, route, interpreter)
            case routes.ReviewADiscard(setup):
                return DiscardScreen(nav, setup or self._last_cribbage())
            case routes.WhichCardWins(setup):
                last = table.game.setup if table.has_game else None
                playing = setup and not table.game.state.over
                return WhichWinsScreen(nav, last, interpreter.view.trumps if playing else None)
            case routes.History():
                return HistoryScreen(nav, store.games, table.tonight)
            case routes.PastGame(summary):
                return PastGameScreen(nav, summary, store.games, table)
            case routes.Log(past):
                return LogScreen(nav, interpreter, past)
            case routes.SettleUp(night):
                return SettleScreen(nav, night, store.standings)
            case routes.Standings(kind):
                last_game = store.games.latest()
                return StandingsScreen(nav, kind, store.standings, last_game, table.tonight)
            case routes.HeadToHead():
                return HeadToHeadScreen(nav, route)
            case routes.Settings():
                return SettingsScreen(nav, store.settings, simulated=devices.simulator is not None)
            case routes.Players():
                return PlayersScreen(nav, store.players, store.tags, table.reload)
            case routes.CardReader():
                return ReaderScreen(nav, controls.describe, devices, store.settings)
            case routes.Decks():
                return DecksScreen(nav, store.tags)
            case routes.Enrol():
                return EnrolScreen(nav, route, store.tags)
            case routes.HardwareTest():
                return HardwareTestScreen(nav, controls.describe, devices)
        raise TypeError(f"There is no screen for {route!r}")

    def _last_cribbage(self) -> Setup:
        """Away from a game, the Cribbage tools follow the house rules that were last played."""
        last = self._store.games.latest(CRIBBAGE.name)
        return last.setup if last else usual(CRIBBAGE)
