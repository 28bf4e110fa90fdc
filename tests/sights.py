"""Cards as the nets might report them, for the tests of what is then done with them."""

import io
import math
from functools import cache

from PIL import Image

from companion.base.cards import Card
from companion.base.errors import Unreadable
from hw.camera.photos.link import Photo
from hw.camera.sight import Corner, SeenCard

SIZE, WIDTH, HEIGHT = 22, 140, 200
FELT = 200, 0, 200
ROW = [(170 + 165 * n, 480) for n in range(7)]
APART = [*ROW[:4], (1100, 440)]


def lying(word, x, y, turn=0.0, *, whole=True):
    """A card with its middle there. `5H?` is unsure. Of one that is not whole, one corner shows."""
    card = Card.parse(word.rstrip("?"), joker=True)
    reach = complex(16 - WIDTH / 2, 28 - HEIGHT / 2) * complex(math.cos(turn), math.sin(turn))
    corners = [
        Corner(
            card, 0.99, x + way * reach.real, y + way * reach.imag, SIZE, turn + way * math.pi / 2
        )
        for way in ((1, -1) if whole else (1,))
    ]
    return SeenCard(card, not word.endswith("?"), tuple(corners))


def laid_out(words, places=ROW):
    return tuple(lying(word, *place) for word, place in zip(words.split(), places, strict=False))


def fan_places(count, x=400, y=620, reach=110, step=0.3):
    turns = [step * (n - (count - 1) / 2) for n in range(count)]
    return [(x + reach * math.sin(turn), y - reach * math.cos(turn), turn) for turn in turns]


def fanned(words):
    words = words.split()
    places = zip(words, fan_places(len(words)), strict=True)
    return tuple(lying(word, *place, whole=word == words[-1]) for word, place in places)


class NamedCards:
    """In place of `PhotoReader`: a photo is the names of its cards, with / before one apart."""

    def read(self, data):
        words, _, apart = data.decode().partition("/")
        if words == "junk":
            raise Unreadable("That is not a photo")
        cards = (*laid_out(words), *laid_out(apart, APART[-1:]))
        return Photo(cards, 1280, 720, _felt())

    def close(self):
        pass


@cache
def _felt():
    Image.new("RGB", (1280, 720), FELT).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()
