"""A full set of simulated hardware. Pass its `pins` and `reader` to a `Rig`."""

import random
import time
from dataclasses import replace
from functools import cached_property
from itertools import count, islice
from typing import TYPE_CHECKING, Self

from companion.base.cards import DECK, JOKER, Card
from hw.config import HEADER_PINS, RESERVED_PINS, ButtonsConfig, Config, LightsConfig
from hw.events import MAX_SEATS, ButtonId, Clock
from hw.readers import ReaderConfig
from hw.sim.pins import Trace, WiredParts
from hw.sim.pn532 import VirtualPn532
from hw.sim.protocol_sim import WIRES
from hw.sim.readers import VirtualLines, VirtualRdm6300, VirtualReader
from hw.sim.wire import Wire

if TYPE_CHECKING:
    from hw.sim.camera import DrawnCamera

READERS: dict[str, type[VirtualReader]] = {
    "pn532": VirtualPn532,
    "rdm6300": VirtualRdm6300,
    "lines": VirtualLines,
}

# Each simulated card has two tags, an NTAG213 and an EM4100, so that every kind of reader can read
# it. They are keyed here by the size of their ids.
_TAGS = {
    size: {card: f"{stem}{number:02X}" for number, card in enumerate((*DECK, JOKER), start=1)}
    for size, stem in ((7, "04CA4D5E7A80"), (5, "0CCA4D5E"))
}
_CARDS = {tag: card for deck in _TAGS.values() for card, tag in deck.items()}
_numbers = count(1)

DROPPED = 1 / 5


def with_every_seat(config: Config) -> Config:
    """Add seats on spare pins. Seats that someone has configured are simulated as they are."""
    buttons, lights = config.buttons, config.lights
    if buttons.seats != ButtonsConfig().seats:
        return config
    taken = {*RESERVED_PINS, *buttons.pins.values(), *lights.seats, config.buzzer.pin}
    spare = (pin for pin in HEADER_PINS if pin not in taken)

    def filled(pins: tuple[int, ...]) -> tuple[int, ...]:
        return (*pins, *islice(spare, MAX_SEATS - len(pins)))

    buttons = replace(buttons, seats=filled(buttons.seats))
    if lights == LightsConfig():
        lights = LightsConfig(filled(lights.seats))
    return replace(config, buttons=buttons, lights=lights)


class Simulator:
    def __init__(
        self, config: Config, *, protocol: str = "pn532", clock: Clock = time.monotonic
    ) -> None:
        self._clock = clock
        self._number = next(_numbers)
        self._trace = Trace()
        self._parts = WiredParts(config, clock, self._trace)
        self.pins = self._parts.pins
        # With these faults, the reader misses the next card that is laid, or a share of all cards.
        self.drops_next = self.dropping = False
        self._chance = random.Random(0)
        self._fit(protocol)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Unplug and remove the virtual reader. The `Rig` that claimed the pins releases them."""
        self._wire.plug(False)
        WIRES.pop(self._url, None)

    @property
    def trace(self) -> tuple[str, ...]:
        """The latest lines of traffic on the pins and the port. Repeated polls are left out."""
        return self._trace.lines

    @cached_property
    def camera(self) -> "DrawnCamera":
        from hw.sim.camera import DrawnCamera  # The app starts sooner without this.

        return DrawnCamera()

    # The members below work the buttons, and show the lights and the buzzer.

    def push(self, button: ButtonId) -> None:
        """Hold a button down. One that is down already, or is not wired, does nothing."""
        self._parts.push(button)

    def release(self, button: ButtonId) -> None:
        self._parts.release(button)

    @property
    def lit(self) -> frozenset[int]:
        return self._parts.lit

    @property
    def tone(self) -> float | None:
        """The buzzer's pitch in hertz, while it sounds."""
        return self._parts.tone

    # The members below work the reader and its cards.

    def use_protocol(self, name: str) -> None:
        """Swap the reader for one of another kind, with no card on it but the same faults."""
        if name == self.reader.protocol:
            return
        old_url, old = self._url, self._wire
        self._fit(name)
        self.unplugged, self.noisy, self.flicker = old.unplugged, old.noisy, old.flicker
        WIRES.pop(old_url, None)
        old.plug(False)

    def lay(self, card: Card) -> bool:
        """Put a card on the reader, on top of any that is there. Return False if it is dropped."""
        return self.lay_tag(self.tag_of(card))

    def lay_tag(self, tag: str) -> bool:
        """Put any tag on the reader. An id of a size that it cannot read is padded or cut."""
        if self.drops_next or (self.dropping and self._chance.random() < DROPPED):
            self.drops_next = False
            card = self.card_of(tag)
            self._trace.add(f"The reader missed {card or tag}")
            return False
        wanted, sizes = bytes.fromhex(tag), self._wire.kind.id_sizes
        size = next((size for size in sizes if size >= len(wanted)), sizes[-1])
        fitted = wanted.rjust(size, b"\0")[-size:]
        if fitted not in self._wire.tags:
            self._wire.place((*self._wire.tags, fitted))
        return True

    def lift(self) -> None:
        """Take everything off the reader."""
        self._wire.place(())

    def tag_of(self, card: Card) -> str:
        return next(_TAGS[size][card] for size in self._wire.kind.id_sizes if size in _TAGS)

    def card_of(self, tag: str) -> Card | None:
        return _CARDS.get(tag.upper())

    # The properties below turn simulated faults on and off.

    @property
    def unplugged(self) -> bool:
        return self._wire.unplugged

    @unplugged.setter
    def unplugged(self, on: bool) -> None:
        self._wire.plug(not on)

    @property
    def noisy(self) -> bool:
        """Whether random bytes and a damaged copy are sent ahead of every frame."""
        return self._wire.noisy

    @noisy.setter
    def noisy(self, on: bool) -> None:
        self._wire.noisy = on

    @property
    def flicker(self) -> bool:
        """Whether a resting card keeps dropping out of the reader's range."""
        return self._wire.flicker

    @flicker.setter
    def flicker(self, on: bool) -> None:
        self._wire.flicker = on

    @property
    def bouncy(self) -> bool:
        """Whether every button's contact bounces as it closes and as it opens."""
        return self._parts.bouncy

    @bouncy.setter
    def bouncy(self, on: bool) -> None:
        self._parts.bouncy = on

    def _fit(self, protocol: str) -> None:
        self._wire = Wire(READERS[protocol], self._clock, self._trace)
        self._url = f"sim://{self._number}/{protocol}"
        WIRES[self._url] = self._wire
        self.reader = ReaderConfig(protocol, self._url)
