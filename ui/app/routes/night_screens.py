"""The screens of a card night. Most evenings have none, so they load only when asked for."""

from companion.store.tables.players import Players
from companion.table.host import Host
from ui.screens.common import routes
from ui.screens.night.all_rounds import AllRoundsScreen
from ui.screens.night.amount import AmountScreen
from ui.screens.night.door import DoorScreen
from ui.screens.night.entry import EntryScreen
from ui.screens.night.new_night import NewNightScreen
from ui.screens.night.no_prize import NoPrizeScreen
from ui.screens.night.players import NightPlayersScreen
from ui.screens.night.podium import PodiumScreen
from ui.screens.night.prize_list import PrizeListScreen, SidePrizesScreen
from ui.screens.night.ranking import RankingScreen
from ui.screens.night.round import RoundScreen
from ui.screens.night.scorecard import ScorecardScreen
from ui.screens.night.season import SeasonCardScreen, SeasonRulesScreen, SeasonScreen
from ui.screens.night.seating import PartnersScreen, SeatingScreen, StayingSeatedScreen
from ui.screens.night.seats import SeatsScreen
from ui.screens.night.swap import SwapScreen
from ui.screens.night.tally_card import TallyCardScreen
from ui.screens.night.tally_cards import CardDoubtsScreen, TallyCardsScreen
from ui.shell.screen import Navigator, Screen


def night_screen(
    route: routes.CardNights, nav: Navigator, host: Host, players: Players, tonight: str
) -> Screen:
    match route:
        case routes.NewNight():
            return NewNightScreen(nav, host, tonight)
        case routes.NightSeating():
            return SeatingScreen(nav, route)
        case routes.Partners():
            return PartnersScreen(nav, route)
        case routes.StayingSeated():
            return StayingSeatedScreen(nav, route)
        case routes.EntryAndPrizes():
            return EntryScreen(nav, route)
        case routes.PrizeList():
            return PrizeListScreen(nav, route)
        case routes.SidePrizes():
            return SidePrizesScreen(nav, route)
        case routes.NoPrize():
            return NoPrizeScreen(nav, route)
        case routes.WhoHasPaid():
            return DoorScreen(nav, route)
        case routes.Amount():
            return AmountScreen(nav, route)
        case routes.Night(name) if host.progress(name).night.ended:
            return PodiumScreen(nav, host, name)
        case routes.Night(name):
            return RoundScreen(nav, host, name)
        case routes.EarlierRound(name, round):
            return RoundScreen(nav, host, name, round)
        case routes.SwapSeats():
            return SwapScreen(nav, host, route)
        case routes.AllRounds(name):
            return AllRoundsScreen(nav, host, name)
        case routes.Seats(name, round):
            return SeatsScreen(nav, host, name, round)
        case routes.NightPlayers(name):
            return NightPlayersScreen(nav, host, name)
        case routes.NightRanking(name):
            return RankingScreen(nav, host, name)
        case routes.TallyCards(name):
            return TallyCardsScreen(nav, host, name)
        case routes.TallyCard():
            return TallyCardScreen(nav, host, route)
        case routes.CardDoubts(name):
            return CardDoubtsScreen(nav, host, name)
        case routes.Scorecard(name, player):
            return ScorecardScreen(nav, host, name, player)
        case routes.Season(name):
            return SeasonScreen(nav, host, name)
        case routes.SeasonCard():
            return SeasonCardScreen(nav, host, route)
        case routes.SeasonRules():
            return SeasonRulesScreen(nav, host, route)
    raise TypeError(f"There is no screen for {route!r}")
