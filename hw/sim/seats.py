"""Giving a simulated table a button and a light for every player that it could seat."""

from dataclasses import replace
from itertools import islice

from hw.config import HEADER_PINS, MAX_SEATS, RESERVED_PINS, ButtonsConfig, Config, LightsConfig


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
