"""A hall's worth of names, and the way to the screen that ticks them."""

from random import Random
from unittest.mock import patch

from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS
from companion.table.night_setup import NightSetup
from tests.ui.harness import window
from ui.render import clipboard
from ui.screens.common import routes

_FIRST_NAMES = (
    "Áine Ann Breda Brian Carmel Ciara Colm Declan Eileen Éamon Frank Gerry Helen Jim Joan John "
    "Kathleen Liam Maeve Martin Mary Michael Noel Nora Pat Peggy Rita Seán Sheila Tom Una Vera"
)
_SURNAMES = "Brady Byrne Daly Doyle Dunne Flynn Kelly Lynch Moran Murphy Nolan O'Neill Ryan Walsh"


def crowd(like, count):
    """If the names that they are to be like are long, each is as long as a name can be."""
    names = [f"{a} {b}" for a in _FIRST_NAMES.split() for b in _SURNAMES.split()]
    ending = "-Featherstonehaugh" if len(like[0]) > 20 else ""
    return [f"{name}{ending}"[:24] for name in Random(1).sample(names, count)]


def opened(app, route):
    app.shell.act(lambda: app.shell.stack.open(route))
    return app


def guests_of(app, game="euchre", **plan):
    """Open "Who is here?" for a new night. `setting_up(app)` is then what it has made."""
    host = app.assembly._host
    night = CardNight(name="", kind=KINDS[game], options=FORMATS[game].options, **plan)
    for name in night.here:
        app.store.players.ensure(name)
    host.keep(NightSetup(night))
    return opened(app, routes.Guests(night, lambda night: host.keep(NightSetup(night))))


def setting_up(app):
    return app.assembly._host.setting_up.night


def copied(text):
    """The screen keeps the function that it was given, so it is Kivy's own that is replaced."""
    window()
    clipboard.copied_text()  # This imports it quietly.
    return patch("kivy.core.clipboard.clipboard_sdl2.ClipboardSDL2.paste", return_value=text)


def pasted(app, text):
    with copied(text):
        app.tap("Add many", "Paste").wait(0.1)
    return app
