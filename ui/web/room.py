"""All that the phones are shown, as it stood at one moment."""

from dataclasses import dataclass, field
from functools import cached_property

from companion.base.seating import folded
from companion.engine.game import Game
from companion.evening.match import Match
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.summary import Summary
from companion.inbox.messages import Place
from companion.store import Store
from companion.store.phone_keys import Holder
from companion.store.read_only import Follower
from companion.table.host import Host
from companion.table.table import Table
from ui.web.live_game import LiveGame, live_game
from ui.web.scene import Current, Scene


@dataclass(frozen=True, eq=False)
class Followed:
    """A game, with the number of its latest step. All of its phones share one."""

    current: Current
    step: int
    is_a_rematch: bool = False

    @classmethod
    def not_begun(cls, sitting: Sitting) -> "Followed":
        setup = sitting.blank_setup
        return cls(Current(Game.start(setup), None, Match.of(setup, [])), 0)

    @property
    def game(self) -> Game:
        return self.current.game

    @property
    def seen(self) -> tuple[str | None, int]:
        return self.game.setup.info.id, self.step

    @cached_property
    def live(self) -> LiveGame:
        return live_game(self.current)


@dataclass(frozen=True, eq=False)
class Room:
    open_game: Followed | None = None
    night: Progress | None = None  # This is the night that has keys.
    is_under_way: bool = False
    tables: dict[int, Followed] = field(default_factory=dict)  # These are of the present round.
    steps: dict[int, int] = field(default_factory=dict)  # Each of the night's games has its latest.
    queries: list[tuple[Sitting, list[tuple[int, ...]]]] = field(default_factory=list)
    at_the_door: dict[str, bool] = field(default_factory=dict)
    four_colours: bool = False

    def admits(self, holder: Holder) -> bool:
        """A night's keys end with the night."""
        is_its_night = self.night and folded(self.night.night.name) == folded(holder.night)
        return not holder.night or bool(is_its_night and self.is_under_way)

    def place_of(self, sitting: Sitting) -> Place:
        game = sitting.game_in_play
        seen = (game.setup.info.id, self.steps[game.number]) if game else (None, 0)
        return Place(sitting.round, sitting.table, sitting.setup.seating.names, *seen)


class RoomReader:
    """With many tables scoring at once, it reads again only the games that have changed."""

    def __init__(self) -> None:
        self._last = Room()
        self._followers: dict[int, tuple[Follower, Sitting, Followed]] = {}
        self._steps: dict[int, tuple[Summary, int]] = {}

    def read(self, store: Store, scene: Scene, night: str) -> Room:
        host, settings = Host(store, Table(store)), store.settings.now
        is_the_boards = scene.night and scene.night.night.name == night
        progress = scene.night if is_the_boards else host.find(night) if night else None
        under_way = host.under_way if progress else None
        is_under_way = bool(progress and under_way and under_way.name == progress.night.name)
        live = progress if is_under_way else None
        steps = self._steps_of(store, live)
        sittings = live.sittings(live.night.round) if live else []
        self._last = Room(
            self._open_game(scene),
            progress,
            is_under_way,
            {sitting.table: self._table(store, sitting, steps) for sitting in sittings},
            steps,
            [(each, host.queries.of(each)) for each in host.queries.queried(live)] if live else [],
            settings.at_the_door,
            settings.four_colours,
        )
        return self._last

    def _open_game(self, scene: Scene) -> Followed | None:
        """At a card night, the latest game may be any table's, and is not the device's to score."""
        if not scene.current or (scene.night and not scene.is_open):
            return None
        old = self._last.open_game
        is_the_same = (
            old and old.game is scene.current.game and old.current.match == scene.current.match
        )
        return old if is_the_same else Followed(scene.current, scene.step, scene.is_a_rematch)

    def _steps_of(self, store: Store, progress: Progress | None) -> dict[int, int]:
        old, self._steps = self._steps, {}
        for game in progress.games if progress else ():
            was, step = old.get(game.number, (None, 0))
            if was is not game:
                step = store.games.step_of(game.number)
            self._steps[game.number] = game, step
        return {number: step for number, (_, step) in self._steps.items()}

    def _table(self, store: Store, sitting: Sitting, steps: dict[int, int]) -> Followed:
        follower, old, followed = self._followers.get(sitting.table, (Follower(), None, None))
        if not (followed and old and old.game is sitting.game and old.setup == sitting.setup):
            if game := sitting.game_in_play:
                current = Current(*follower.follow(store.games, game), Match.of(game.setup, [game]))
                followed = Followed(current, steps[game.number])
            else:
                followed = Followed.not_begun(sitting)
            self._followers[sitting.table] = follower, sitting, followed
        return followed
