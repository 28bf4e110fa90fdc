"""What people's hands do with cards, played out in front of the camera."""

import cmath
import math

from hw.sim.drawing.table import Pose
from tests.faults.filmed.film import FRAME, Hand, Lying, moved, place_of

# Drawing is dear, so frames are left out once nothing has moved for this many, unless the watch
# is busy. A few are still drawn, at these many seconds after the last movement.
FILMED_FRAMES, LATER_FRAMES = 5, (1.7, 3.0)
THROWN, HOVERS, NUDGED, RESTS = 0.3, 0.03, 0.08, 0.05


class Stage:
    """`show` takes each picture, and says whether the watch is busy."""

    def __init__(self, film, players, clock, show, *, in_front):
        self.film, self.clock, self.show, self.in_front = film, clock, show, in_front
        self.chance = chance = film.chance
        self.middle = complex(*film.size) / 2
        first, step = chance.uniform(0, math.tau), math.tau / players
        self.ways = [first + step * (n + chance.uniform(-0.1, 0.1)) for n in range(players)]
        self.looks = [chance.randrange(10**6) for _ in self.ways]
        self.fanners = [seat for seat in range(players) if chance.random() < 0.5]
        self._moved, self._is_busy, self._shoulder = clock.now, False, 1

    def toward(self, seat, share):
        """A place on the way from the middle to a seat, at which 1 is the edge of the picture."""
        way = cmath.rect(1, self.ways[seat])
        x, y = way.real * self.middle.real, way.imag * self.middle.imag
        return self.middle + complex(x, y) * share

    def pose(self, seat, at, *, scatter, askew):
        chance, height = self.chance, self.film.height
        at += complex(chance.gauss(0, scatter), chance.gauss(0, scatter)) * height
        # Players keep their cards inside the marks, as the manual asks.
        x = min(max(at.real, self.middle.real * 0.4), self.middle.real * 1.6)
        y = min(max(at.imag, self.middle.imag * 0.34), self.middle.imag * 1.66)
        return Pose(x, y, height, self.ways[seat] - math.pi / 2 + chance.gauss(0, askew))

    def where_to_play(self, seat):
        if self.in_front:
            return self.pose(seat, self.toward(seat, 0.5), scatter=0.15, askew=0.25)
        return self.pose(seat, self.toward(seat, 0.05), scatter=0.35, askew=1.5)

    def wait(self, seconds, hands=()):
        end = self.clock.now + seconds
        while self.clock.now < end:
            still_for = self.clock.now - self._moved
            if still_for >= (LATER_FRAMES[-1] + 1 if self._is_busy else FILMED_FRAMES * FRAME):
                due = next((self._moved + t for t in LATER_FRAMES if t > still_for + FRAME), end)
                if due >= end:
                    self.clock.now = end
                    return
                self.clock.now = due - FRAME
            self._shoot(hands)

    def _shoot(self, hands):
        self.clock.now += FRAME
        self._is_busy = self.show(self.film.frame(self.clock.now, hands))

    def _move(self, *hands):
        self._shoot(hands)
        self._moved = self.clock.now

    def hand(self, seat, at, cards=(), *, back=0.0):
        """The seat's hand at a place, or drawn `back` by a share of the way to the shoulder."""
        way = self.middle + (self.toward(seat, 1.9) - self.middle) * self._shoulder - at
        by = way * back
        tip = at + by + way / abs(way) * self.film.height * 0.1
        carried = tuple(lying._replace(pose=moved(lying.pose, by)) for lying in cards)
        return Hand(tip, cmath.phase(way), self.looks[seat], carried)

    def _either_arm(self):
        self._shoulder = cmath.rect(1, self.chance.uniform(-0.12, 0.12))

    def fan(self, seat, cards):
        if seat in self.fanners:
            way = self.toward(seat, 1) - self.middle
            edge = way / max(abs(way.real) / self.middle.real, abs(way.imag) / self.middle.imag)
            at = self.middle + edge * (1 + 0.25 * self.film.height / abs(edge))
            self.film.hold(seat, cards, at, cmath.phase(way), self.looks[seat])

    def bring(self, seat, cards, *, thrown=False):
        """Lay cards down with one reach, or throw them from half way."""
        self._either_arm()
        at = place_of(cards[-1].pose)
        self._move(self.hand(seat, at, cards, back=0.4))
        if thrown:
            flying = self.hand(seat, at, cards, back=0.1).cards
            self._move(self.hand(seat, at, back=0.3)._replace(cards=flying))
        else:
            self._move(self.hand(seat, at, cards))
        self.film.put(*cards)
        if not thrown and self.chance.random() < RESTS:
            self.wait(self.chance.uniform(0.5, 2), [self.hand(seat, at)])
        self._move(self.hand(seat, at, back=0.45))

    def play(self, seat, card, others):
        """`others` are still in the player's hand. One may be held out first, and not played."""
        chance, pose = self.chance, self.where_to_play(seat)
        if others and chance.random() < HOVERS:
            self.hover(seat, chance.choice(others), self.where_to_play(seat))
        self.fan(seat, others)
        self.bring(seat, [Lying(card, pose)], thrown=not self.in_front and chance.random() < THROWN)
        if chance.random() < NUDGED:
            self.wait(chance.uniform(0.3, 1))
            self.nudge(seat, chance.choice(self.film.cards[-3:]).card)

    def hover(self, seat, card, pose, frames=12, tremor=0.5):
        self._either_arm()
        pose = pose._replace(height=pose.height * 1.05)
        self._move(self.hand(seat, place_of(pose), [Lying(card, pose)], back=0.4))
        for _ in range(frames):
            now = moved(pose, complex(*(self.chance.gauss(0, tremor) for _ in "xy")))
            self._move(self.hand(seat, place_of(now), [Lying(card, now)]))
        self._move(self.hand(seat, place_of(pose), [Lying(card, pose)], back=0.4))

    def nudge(self, seat, card):
        self._either_arm()
        at = [lying.card for lying in self.film.cards].index(card)
        lying, by = self.film.cards[at], cmath.rect(self.film.height * 0.15, self.ways[seat])
        self._move(self.hand(seat, place_of(lying.pose)))
        pushed = lying._replace(pose=moved(lying.pose, -by, self.chance.gauss(0, 0.15)))
        self.film.cards[at] = pushed
        self.film.redraw([lying, pushed])
        self._move(self.hand(seat, place_of(pushed.pose), back=0.3))

    def take(self, seat, cards, *, heap=False):
        """Sweep cards off the table. With `heap`, they first lie in one for a moment, face up."""
        self._either_arm()
        if not (there := [lying for lying in self.film.cards if lying.card in cards]):
            return
        at = sum(place_of(lying.pose) for lying in there) / len(there)
        self._move(self.hand(seat, at, back=0.2))
        self.film.lift(cards)
        self.chance.shuffle(there)
        swept = [e._replace(pose=self.pose(seat, at, scatter=0.12, askew=0.6)) for e in there]
        self._move(self.hand(seat, at, swept))
        if heap:
            self.film.put(*swept)
            self._move(self.hand(seat, at, back=0.45))
            self.wait(self.chance.uniform(0.8, 2))
            self._move(self.hand(seat, at))
            self.film.lift(cards)
        self._move(self.hand(seat, at, swept, back=0.4))

    def turn_down(self, seat, cards):
        """They stay where they lie, face down."""
        self._either_arm()
        if there := self.film.lift(cards):
            at = place_of(there[-1].pose)
            self.film.put(*(lying._replace(face_up=False) for lying in there))
            self._move(self.hand(seat, at))
            self._move(self.hand(seat, at, back=0.45))

    def lay_out(self, seat, cards, share):
        """A hand for the show: a row, card by card, or a spread that is put down in one."""
        chance, height = self.chance, self.film.height
        in_one = chance.random() < 0.6
        step = chance.uniform(0.35, 0.6) if in_one else chance.uniform(0.6, 0.8)
        x, y = self.pose(seat, self.toward(seat, share), scatter=0.1, askew=0)[:2]
        x = min(max(x, self.middle.real * 0.64), self.middle.real * 1.36)
        row = [
            Lying(card, Pose(x + (n - 1.5) * step * height, y, height, chance.gauss(0, 0.08)))
            for n, card in enumerate(cards)
        ]
        for some in [row] if in_one else [[lying] for lying in row]:
            self.bring(seat, some)
            self.wait(chance.uniform(0.1, 0.6))
