"""Everything that the board shows, as it stood at one moment."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from companion.base.dates import evening_of
from companion.base.seating import folded
from companion.engine.game import Game
from companion.engine.log import LogStep
from companion.engine.state import Kind
from companion.evening.match import Match
from companion.evening.nights.progress import Progress
from companion.evening.nights.season import SeasonTable
from companion.evening.pot import Pot
from companion.evening.summary import Status, Summary
from companion.store import Store
from companion.store.read_only import Follower
from companion.store.tables.standings import Standing
from companion.table.host import Host
from companion.table.table import Table


class Current(NamedTuple):
    """The game that the app has open, or would open."""

    game: Game
    last_step: LogStep | None
    match: Match


@dataclass(frozen=True)
class Scene:
    current: Current | None = None
    night: Progress | None = None
    night_in_front: bool = False  # The current game is old news, and the card night has its place.
    standings: list[tuple[Kind, list[Standing]]] = field(default_factory=list)
    pots: list[Pot] = field(default_factory=list)
    four_colours: bool = False
    tonight: str = ""
    chances_in_play: bool = False
    season: SeasonTable | None = None  # This is the one that the night is in.
    step: int = 0  # This is the number of the current game's latest step.
    is_a_rematch: bool = False
    is_open: bool = False  # If not, the current game is only the last that was begun.


def read_scene(store: Store, follower: Follower, tonight: str) -> Scene:
    games, settings = store.games, store.settings.now
    opened = games.summary(settings.current_game)
    summary, current = opened or games.latest(), None
    if summary:
        match = Match.of(summary.setup, games.of_match(summary.setup) or [summary])
        current = Current(*follower.follow(games, summary), match)
    night = _card_night(store, opened, tonight)
    in_front = bool(night and not (opened and _is_news(opened, night, settings.old_news)))
    # A card night has a ranking of its own, which standings by wins would seem to contradict.
    ranked = {plan.kind.name for plan in store.card_nights.plans(tonight)}
    ranked |= {night.night.kind.name} if night else set()
    if opened and not (in_front or opened.setup.info.event):
        ranked.discard(opened.setup.kind.name)
    kinds = [kind for kind in games.kinds(tonight) if kind.name not in ranked]
    kinds.sort(key=lambda kind: not summary or kind.key != summary.setup.kind.key)

    def settled() -> tuple[list[tuple[Kind, list[Standing]]], list[Pot], SeasonTable | None]:
        standings = ((kind, store.standings.of(kind, tonight)) for kind in kinds)
        pots = [pot for pot in store.payments.pots(tonight) if pot.owing or pot.paid]
        season = store.season_tables.of(season_name) if season_name else None
        return [each for each in standings if each[1]], pots, season

    # A tap that finishes no game changes none of those.
    season_name = night and night.night.season
    seals = store.seals_of_results(tonight), tonight, kinds, season_name
    standings, pots, season = store.known.get(Scene, seals, settled)
    return Scene(
        current=current,
        night=night,
        night_in_front=in_front,
        standings=standings,
        pots=pots,
        four_colours=settings.four_colours,
        tonight=tonight,
        chances_in_play=settings.chances_in_play,
        season=season,
        step=games.step_of(summary.number) if summary else 0,
        is_a_rematch=bool(summary and summary.rematch_of),
        is_open=bool(opened),
    )


def for_guests(scene: Scene, before: Scene) -> Scene:
    """Leave out what ended on an earlier evening. What they have watched end tonight stays."""
    watched = before if before.tonight == scene.tonight else Scene()
    if current := scene.current:
        info = current.game.setup.info
        same_game = watched.current and watched.current.game.setup.info.id == info.id
        if current.game.state.over and evening_of(info.date) < scene.tonight and not same_game:
            scene = replace(scene, current=None)
    if scene.night:
        plan = scene.night.night
        same_night = watched.night and watched.night.night.name == plan.name
        if plan.ended and plan.evening < scene.tonight and not same_night:
            scene = replace(scene, night=None, night_in_front=False, season=None)
    return scene


def _card_night(store: Store, opened: Summary | None, tonight: str) -> Progress | None:
    """The night of the open game, unless another has been started since, or one just ended."""
    under_way = Host(store, Table(store)).under_way
    if under_way and (not opened or opened.evening <= under_way.evening):
        return store.card_nights.progress(under_way.name)
    plan = next((plan for plan in store.card_nights.plans(tonight) if plan.ended), None)
    name = (opened and opened.setup.info.event) or (plan and plan.name)
    return store.card_nights.progress(name) if name else None


def _is_news(game: Summary, progress: Progress, old_news: int | None) -> bool:
    """A finished game stays on show until the night moves on to another round, or ends."""
    night, info = progress.night, game.setup.info
    if game.status is Status.UNFINISHED:
        return True
    if folded(info.event or "") == folded(night.name):
        return info.round == night.round and not night.ended
    return game.number != old_news and game.evening >= night.evening
