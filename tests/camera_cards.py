"""Cards under a camera, as the events that the watch would send."""

import cmath
import math

from companion.base.cards import parse_cards
from companion.base.sightings import Settled, Sighting


class Overhead:
    """It lays cards for an `App`. A player is known by their arm or, `in_front`, by their place."""

    def __init__(self, app, *, in_front=False):
        self.app, self.in_front, self.on_table, self.turned_by = app, in_front, set(), 0.0

    def send(self, laid=(), then=2, moved=()):
        self.on_table |= {each.card for each in laid if each.sure}
        self.app.devices.rig._events.append(Settled(tuple(laid), moved, frozenset(self.on_table)))
        self.app.wait(0.1)
        self.app.clock.now += then
        return self

    def sighting(self, word, along=0):
        """`Bo:5H` is Bo's, a card with no name is anybody's, and `5H?` is unsure."""
        name, _, face = word.rpartition(":")
        (card,), sure = parse_cards(face.rstrip("?")), not face.endswith("?")
        if not name:
            return Sighting(card, sure, along * 0.6 + 0j)
        names = self.app.table.game.setup.seating.names
        way = math.tau * names.index(name) / len(names) + self.turned_by
        if self.in_front:
            return Sighting(card, sure, cmath.rect(1.5, way))
        return Sighting(card, sure, along * 0.6 + 0j, way)

    def lay(self, words, then=2):
        for word in words.split():
            self.send([self.sighting(word)], then)
        return self

    def lay_together(self, words):
        return self.send([self.sighting(word, n) for n, word in enumerate(words.split())])

    def move(self, word):
        return self.send(moved=(self.sighting(word),))

    def sweep(self, then=2):
        self.on_table = set()
        return self.send(then=then)
