"""It stands in for the camera's process. It knows what lies on the simulator's table unseen."""

from functools import cache
from io import BytesIO
from math import cos, pi, sin

from PIL import Image

from hw.camera.live.messages import HEIGHT, WIDTH, Advice, Report, Sight, State
from hw.camera.sight import Corner, SeenCard

FELT = (20, 90, 50)


@cache
def plain_jpeg(colour=FELT):
    Image.new("RGB", (64, 36), colour).save(file := BytesIO(), "JPEG")
    return file.getvalue()


def seen_at(card, x, y, turn=0.0, *, sure=True, size=17):
    """A card with its middle here, and two corners in sight."""
    across, down = 42 * cos(turn) - 55 * sin(turn), 42 * sin(turn) + 55 * cos(turn)
    chance = 0.99 if sure else 0.6
    corners = (
        Corner(card, chance, x - across, y - down, size, turn + pi / 2),
        Corner(card, chance, x + across, y + down, size, turn - pi / 2),
    )
    return SeenCard(card, sure, corners)


class FakeLookout:
    def __init__(self):
        self.is_open, self.wish = False, None
        self.state, self.advice, self.is_steady = State.ON, None, True
        self.unsure, self.events = set(), []
        self.cards = None  # Unless it is given cards, it has those of the simulator's table.
        self._sent = None

    def open(self):
        self.is_open, self._sent = True, None
        return self

    def close(self):
        self.is_open = False

    def answer(self, request):
        self.wish = wish = request.wish
        state = State.UNPLUGGED if getattr(wish.camera, "unplugged", False) else self.state
        if state is not State.ON:
            return Report(state)
        cards = self.cards or tuple(
            seen_at(lying.card, *lying.spot[:3], sure=lying.card not in self.unsure)
            for lying in getattr(wish.camera, "cards", ())
        )
        advice = self.advice or (Advice.READY if cards else Advice.NO_CARDS)
        sight = Sight(plain_jpeg(), WIDTH, HEIGHT, tuple(cards), advice, self.is_steady)
        is_new, self._sent = sight != self._sent or not request.has_a_sight, sight
        events, self.events = tuple(self.events), []
        return Report(state, events, sight if wish.picture and is_new else None)
