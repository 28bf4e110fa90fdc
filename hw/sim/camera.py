"""The simulator's camera, over a table that is drawn. Its frames are read as any camera's are."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from companion.base.cards import Card
from hw.camera.live.messages import Feed, NoPicture, Request, State
from hw.sim.tabletop import Lying, Spot

if TYPE_CHECKING:
    from hw.camera.live.frames import Frame


class DrawnCamera:
    """It only says what lies where. A copy goes with each request, and is drawn by its feed."""

    def __init__(self) -> None:
        self.cards: tuple[Lying, ...] = ()  # Another thread copies this, so it is never changed.
        self.unplugged = self.dim = False

    def lay(self, card: Card, spot: Spot, now: float) -> None:
        self.cards = (*self.cards, Lying(card, spot, now))

    def take_away(self, cards: Collection[Card]) -> None:
        self.cards = tuple(lying for lying in self.cards if lying.card not in cards)

    def open(self) -> Feed:
        if self.unplugged:
            raise NoPicture(State.UNPLUGGED)
        return _DrawnFeed()


class _DrawnFeed:
    def __init__(self) -> None:
        from hw.sim.filming import Film  # Only the camera's process loads OpenCV.

        self._film = Film()

    def newest(self, request: Request) -> "Frame":
        camera = request.wish.camera
        assert isinstance(camera, DrawnCamera)
        if camera.unplugged:
            raise NoPicture(State.UNPLUGGED)
        return self._film.frame(camera.cards, request.now, dim=camera.dim)

    def close(self) -> None:
        """It holds nothing but memory."""
