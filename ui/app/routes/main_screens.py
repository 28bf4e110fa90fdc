"""The screen for each route, built with only what that screen needs."""

from random import Random

from companion.engine.setup import usual
from companion.engine.state import Setup
from companion.evening.summary import Summary
from companion.games.cribbage import CRIBBAGE
from companion.games.cribbage.shown.counting import CountByCards
from companion.present.view import Route
from companion.store import Store
from companion.table.host import Host
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from hw.events import Clock
from ui.devices.controls import Controls
from ui.devices.hardware import Devices
from ui.screens.common import routes
from ui.screens.common.help import GuideScreen, RulesScreen
from ui.screens.common.keyboard import KeyboardScreen
from ui.screens.common.naming import NamingScreen
from ui.screens.history.history import HistoryScreen, PastGameScreen
from ui.screens.history.log import LogScreen
from ui.screens.history.part_payment import PartPaymentScreen
from ui.screens.history.settle import SettleScreen
from ui.screens.history.standings import StandingsScreen
from ui.screens.night.loners import LonersScreen
from ui.screens.play.so_far import SoFarScreen
from ui.screens.settings.decks import DecksScreen, EnrolScreen
from ui.screens.settings.hardware_test import HardwareTestScreen
from ui.screens.settings.players import PlayersScreen
from ui.screens.settings.reader import ReaderScreen
from ui.screens.settings.saying import SayingNames
from ui.screens.settings.settings import SettingsScreen
from ui.screens.settings.sound import SoundScreen
from ui.screens.setup.draw import DrawScreen
from ui.screens.setup.house_rules import HouseRulesScreen
from ui.screens.setup.match import MatchScreen
from ui.screens.setup.match_buttons import MatchButtonsScreen
from ui.screens.setup.number import NumberScreen
from ui.screens.setup.seating import WhoPlayedScreen
from ui.screens.setup.setup import SetupScreen
from ui.screens.tools.check_a_count import CheckScreen
from ui.screens.tools.check_the_play import CheckThePlayScreen
from ui.screens.tools.count import CountScreen
from ui.screens.tools.discard import DiscardScreen
from ui.screens.tools.practice import PracticeScreen
from ui.screens.tools.which_wins import WhichWinsScreen
from ui.services.clock import Timekeeper
from ui.shell.motion import Flourish
from ui.shell.screen import Navigator, Screen

_RECENT_GAMES = 10


def screen_for(
    route: Route,
    nav: Navigator,
    store: Store,
    table: Table,
    host: Host,
    interpreter: Interpreter,
    controls: Controls,
    devices: Devices,
    timekeeper: Timekeeper | None,
    clock: Clock,
) -> Screen:
    match route:
        case routes.SetUp():
            return SetupScreen(
                nav, route, table, store.games, store.players, store.rivalries, devices
            )
        case routes.WhoPlayed():
            return WhoPlayedScreen(nav, route, store.games, store.players)
        case routes.HouseRules():
            return HouseRulesScreen(nav, route, store.settings, store.games)
        case routes.AnyNumber():
            return NumberScreen(nav, route)
        case routes.MatchAndStake():
            return MatchScreen(nav, route, table.place_of, table.tonight)
        case routes.DrawForSeats():
            return DrawScreen(nav, route)
        case routes.MatchButtons(seating):
            return MatchButtonsScreen(nav, seating, controls.match_buttons)
        case routes.Naming():
            return NamingScreen(nav, route, store.players)
        case routes.Guests() | routes.NamesRead():
            from ui.app.routes.guest_screens import guest_screen

            return guest_screen(route, nav, store, host, is_a_pc=devices.simulator is not None)
        case routes.Rules():
            return RulesScreen(nav, route)
        case routes.Keyboard():
            return KeyboardScreen(nav, route, devices.config.keys)
        case routes.Guide():
            return GuideScreen(nav, has_hardware=devices.has_buttons or devices.has_reader)
        case routes.CountAHand(setup):
            setup, flourish = setup or _last_cribbage(store), Flourish(store.settings, clock)
            return CountScreen(nav, setup, flourish, has_a_camera=devices.has_any_camera)
        case routes.CheckThePlay(setup):
            return CheckThePlayScreen(nav, setup or _last_cribbage(store))
        case routes.Practice(setup, seed):
            return PracticeScreen(nav, setup or _last_cribbage(store), Random(seed), clock)
        case CountByCards():
            flourish, has_a_camera = Flourish(store.settings, clock), devices.has_any_camera
            return CheckScreen(nav, route, interpreter, flourish, has_a_camera=has_a_camera)
        case routes.ReviewADiscard(setup):
            return DiscardScreen(nav, setup or _last_cribbage(store))
        case routes.WhichCardWins(setup):
            last = table.game.setup if table.has_game else None
            playing = setup and not table.game.state.over
            return WhichWinsScreen(nav, last, interpreter.view.trumps if playing else None)
        case routes.History():
            return HistoryScreen(nav, store.finder, host.progress, table.tonight)
        case routes.PastGame(summary):
            return PastGameScreen(nav, summary, store.games, table)
        case routes.Log(past):
            return LogScreen(nav, interpreter, past)
        case routes.GameSoFar():
            return SoFarScreen(nav, interpreter, store.settings)
        case routes.SettleUp():
            return SettleScreen(nav, route, store.payments)
        case routes.MostLoners(night):
            return LonersScreen(nav, host, night, store.payments)
        case routes.PartPayment():
            return PartPaymentScreen(nav, route)
        case routes.Standings(kind):
            finished, played = _last_finished(store), store.kinds()
            seasons = [season.name for season, _ in store.seasons.all()]
            return StandingsScreen(
                nav, kind, played, store.standings, finished, table.tonight, seasons
            )
        case routes.Player():
            return _player_page(nav, route, store)
        case routes.Settings():
            return SettingsScreen(nav, store.settings, timekeeper, devices)
        case routes.Sound():
            return SoundScreen(nav, store.settings, devices.sound)
        case routes.Players():
            saying = SayingNames(nav, store.settings, devices.sound)
            return PlayersScreen(
                nav,
                route,
                store.players,
                store.tags,
                store.settings,
                store.standings,
                store.games,
                devices,
                saying,
                table.reload,
            )
        case routes.CardReader():
            return ReaderScreen(nav, controls.describe, devices, store.settings)
        case routes.Decks():
            return DecksScreen(nav, store.tags)
        case routes.Enrol():
            return EnrolScreen(nav, route, store.tags)
        case routes.HardwareTest():
            return HardwareTestScreen(nav, controls.describe, devices)
    raise TypeError(f"There is no screen for {route!r}")


def _player_page(nav: Navigator, route: routes.Player, store: Store) -> Screen:
    from companion.store.tables.careers import Careers
    from ui.screens.history.player import PlayerScreen

    return PlayerScreen(nav, route, Careers(store.db, store.players, store.games, store.standings))


def _last_finished(store: Store) -> Summary | None:
    """Standings open at this game, since one that is still going has nobody to rank."""
    latest = store.games.latest()
    if latest is None or latest.is_finished:
        return latest
    return next((game for game in store.games.history(_RECENT_GAMES) if game.is_finished), latest)


def _last_cribbage(store: Store) -> Setup:
    """Away from a game, the Cribbage tools follow the house rules that were last played."""
    last = store.games.latest(CRIBBAGE.name)
    return last.setup if last else usual(CRIBBAGE)
