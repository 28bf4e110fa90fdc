"""The hands at the simulator's table, which lay each card where its player would, and sweep up."""

from collections import deque
from collections.abc import Collection
from enum import Enum, auto
from math import inf
from typing import Any, NamedTuple

from companion.base.cards import Card
from companion.engine.game import Game
from companion.engine.state import State
from companion.games.cribbage.rules.count import HAND_SIZE
from companion.games.cribbage.rules.deal import CribbageDeal, CribbageState
from companion.games.cribbage.rules.pegging import ALWAYS_PLAYABLE
from companion.games.cribbage.rules.play import player
from companion.games.cribbage.rules.show import next_to_count
from companion.games.cribbage.shown.slips import laying
from hw.camera.live.messages import State as CameraState
from hw.events import Clock
from hw.sim.camera import DrawnCamera
from hw.sim.tabletop import REACH, WITHDRAW, Spot, apart, bearing_of, in_a_row, in_front
from ui.app.simulator.hands import which_deal
from ui.shell.shell import Shell

# These are in seconds.
LINGER = 1.0  # A finished trick lies for this long before it is swept.
BARE = 1.2  # The table is then left bare, for the camera to see that it is.
SHUFFLE = 5.0  # A card of the last deal that came any sooner would seem to be gathered up.
PATIENCE = 4.0  # The next card waits until the last has been seen, but no longer than this.
_MOMENT = 0.2  # The game has heard of a card by this long after the picture shows it.


class _Layout(Enum):
    APART = auto()
    IN_FRONT = auto()
    IN_A_ROW = auto()


class _Stage(NamedTuple):
    """The cards of one stage lie together, and are swept together: a trick, a series or a hand."""

    layout: _Layout
    deal: object = None
    number: int = 0


def _stage_of(game: Game | None) -> _Stage:
    if game is None or game.state.over or not game.setup.kind.takes_cards:
        return _Stage(_Layout.IN_A_ROW)
    state, which = game.state, which_deal(game)
    deal = state.deal
    if state.untouched and {"turned", "starter"} & vars(deal).keys():
        return _Stage(_Layout.APART, which)
    if not isinstance(deal, CribbageDeal):
        return _Stage(_Layout.IN_FRONT, which, len(deal.tricks.taken))
    if deal.shown or player(state) is None:
        return _Stage(_Layout.IN_A_ROW, which, deal.shown)
    return _Stage(_Layout.IN_FRONT, which, deal.pegging.since)


def _who_lays(state: State[Any], layout: _Layout) -> int:
    if layout is _Layout.APART:
        return state.dealer
    if isinstance(state.deal, CribbageDeal):
        seat = player(state) if layout is _Layout.IN_FRONT else next_to_count(state)
    else:
        seat = state.turn
    return state.eldest if seat is None else seat


def _after_any_go(
    state: CribbageState, stage: _Stage, card: Card, holder: int | None
) -> tuple[_Stage, int | None]:
    """The series that a card of the play belongs to, and its seat if a go may have been said."""
    pegging = state.deal.pegging
    if pegging.fits(card):
        return stage, holder if pegging.total > ALWAYS_PLAYABLE else None
    return stage._replace(number=len(pegging.played)), laying(state, card).by


class Laying:
    """Cards wait their turn, because where one belongs depends on what the last one did."""

    def __init__(self, shell: Shell, camera: DrawnCamera, clock: Clock) -> None:
        self._shell, self._camera, self._clock = shell, camera, clock
        self._waiting: deque[Card] = deque()
        self._holders: dict[Card, int | None] = {}
        self._stages: dict[Card, _Stage] = {}  # Each card on the table was laid in this stage.
        self._awaited: Card | None = None
        self._busy_until, self._sweep_at = -inf, inf
        self.sweep()

    @property
    def is_wanted(self) -> bool:
        """Whether the simulated camera is the reader, or has been borrowed for a count."""
        devices = self._shell.devices
        if link := devices.rig.camera:
            return link.wish.camera is self._camera
        return devices.has_camera and devices.reader_is_simulated

    @property
    def is_busy(self) -> bool:
        return (bool(self._waiting) and not self._is_asked) or self._must_wait

    @property
    def _is_asked(self) -> bool:
        """Whose turn it is, and so where a card belongs, may depend on the answer."""
        return self._shell.interpreter.question is not None and self._shell.stack.game_is_on_top

    @property
    def _must_wait(self) -> bool:
        link = self._shell.devices.rig.camera
        is_starting = link is not None and link.state in (CameraState.STARTING, CameraState.STOPPED)
        return is_starting or self._clock() < self._busy_until

    @property
    def lying(self) -> frozenset[Card]:
        return frozenset(lying.card for lying in self._camera.cards)

    def lay(self, card: Card, holder: int | None = None) -> None:
        """A card that is on the table already is picked up instead."""
        self._holders[card] = holder
        self._waiting.append(card)

    def sweep(self) -> None:
        self._take_away(self.lying)

    def poll(self) -> None:
        now, link = self._clock(), self._shell.devices.rig.camera
        if link and link.sight and self._awaited in [seen.card for seen in link.sight.cards]:
            self._awaited, self._busy_until = None, now + _MOMENT
        if self._must_wait:
            return
        finished = self._finished()
        self._sweep_at = min(self._sweep_at, now + LINGER) if finished else inf
        if now >= self._sweep_at:
            deal = self._stages[finished[0]].deal
            is_dealt_again = deal is not None and deal != _stage_of(self._game).deal
            self._take_away(finished, SHUFFLE if is_dealt_again else BARE)
        elif self._waiting and not (finished or self._is_asked):
            self._put_down(self._waiting.popleft(), now)

    @property
    def _game(self) -> Game | None:
        return self._shell.table.game if self._shell.stack.in_game else None

    def _finished(self) -> list[Card]:
        """A starter lies there for the whole deal, and a turned card until play begins."""
        if not self._stages:
            return []
        game = self._game
        now = _stage_of(game)
        stays = not self._waiting or (game and isinstance(game.state.deal, CribbageDeal))
        return [
            card
            for card, stage in self._stages.items()
            if stage != now and not (stays and stage == _Stage(_Layout.APART, now.deal))
        ]

    def _take_away(self, cards: Collection[Card], pause: float = BARE) -> None:
        self._camera.take_away(cards)
        self._stages = {card: stage for card, stage in self._stages.items() if card not in cards}
        self._awaited, self._busy_until = None, self._clock() + (pause if cards else 0)

    def _put_down(self, card: Card, now: float) -> None:
        if card in self.lying:
            self._take_away([card])
            return
        deal = self._game.state.deal if self._game else None
        if isinstance(deal, CribbageDeal) and card in deal.shown_cards:
            return  # Its hand was counted before the last card was down, and has been gathered.
        stage, seat = _stage_of(self._game), None
        if self._game and isinstance(deal, CribbageDeal) and stage.layout is _Layout.IN_FRONT:
            stage, seat = _after_any_go(self._game.state, stage, card, self._holders[card])
        taken = [lying.spot[:2] for lying in self._camera.cards]
        spot = next((spot for spot in self._spots(stage, seat) if spot[:2] not in taken), None)
        if spot is None:
            self.sweep()
            self._waiting.appendleft(card)
            return
        self._camera.lay(card, spot, now)
        self._stages[card], self._awaited = stage, card
        is_watched = self._shell.devices.camera_is_on and not self._camera.unplugged
        self._busy_until = now + (PATIENCE if is_watched else REACH + WITHDRAW)

    def _spots(self, stage: _Stage, seat: int | None) -> list[Spot]:
        """Where the next card may go, best first."""
        game, layout = self._game, stage.layout
        bearing = bearing_of(0, 1)
        if game and stage.deal:
            seat = _who_lays(game.state, layout) if seat is None else seat
            bearing = bearing_of(seat, len(game.state.seating))
        if layout is _Layout.IN_A_ROW or not self._shell.stack.game_is_on_top:
            return [*(in_a_row(bearing, number) for number in range(HAND_SIZE)), apart(bearing)]
        if layout is _Layout.APART:
            return [apart(bearing)]
        return [in_front(bearing, number) for number in range(HAND_SIZE)]
