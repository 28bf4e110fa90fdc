"""The pages of help: how to use the device, and a game's rules under the options in force."""

from functools import partial

from companion.games import plugin_of
from companion.present.reference import Section
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import card_row
from ui.widgets.keys import even_row

_TIPS = (
    ("♠", "Start in two taps", "Tap a game, and then Start. To name a player, tap their seat."),
    (
        "✔",
        "Score as you play",
        "Tap who took the trick, or the points. Gold is the usual next tap.",
    ),
    ("↶", "Nothing is final", "Undo takes back the last tap. For an earlier one, open ☰ and Log."),
    ("♥", "Settle an argument", "Tap Cards and enter them, to have tricks and hands checked."),
    (
        "★",
        "See it from afar",
        "Tap “Big scores” for huge numbers. Any touch brings the table back.",
    ),
)
_WITH_HARDWARE = (
    "●",
    "Buttons and a reader",
    "In a game, the bottom line says what each button does.",
)
_WITHOUT = ("♣", "Look back", "Every game is kept, under History on the home screen.")
_SIGN = 44

_BULLET = 4
_SUIT_WIDTH = 96
_CARD_HEIGHT = 62


class GuideScreen(Screen):
    def __init__(self, nav: Navigator, *, has_hardware: bool) -> None:
        super().__init__(nav)
        self._tips = (*_TIPS, _WITH_HARDWARE if has_hardware else _WITHOUT)

    def paint(self, pen: Pen, box: Box) -> None:
        done = Key("Got it", self.nav.back, suggested=True, moves_on=True)
        body = self.bar(
            pen, box, "How to use it", "Play with real cards. This page stays in Settings", [done]
        )
        cells = body.grid(2, len(self._tips) // 2)
        for cell, (sign, title, words) in zip(cells, self._tips, strict=True):
            pen.fill(cell, theme.PANEL)
            disc, cell = cell.inset(theme.PAD, theme.GAP).split_columns(_SIGN, FILL, gap=theme.PAD)
            disc = disc.middle(h=_SIGN)
            pen.disc(disc, theme.IVORY)
            pen.sign(disc.inset(theme.PAD), sign, theme.INK)
            heading, under = cell.split_rows(theme.NEWS.line, FILL, gap=0)
            pen.text(heading, title, theme.NEWS)
            pen.text(under, words, theme.BODY, theme.SOFT, lines=3)


class RulesScreen(Screen):
    def __init__(self, nav: Navigator, route: routes.Rules) -> None:
        super().__init__(nav)
        self._title = route.setup.kind.title
        self._sections = plugin_of(route.setup.kind).reference(route.setup)
        wanted = (section for section in self._sections if section.rows or not route.at_ranking)
        self._shown = next(wanted)

    def paint(self, pen: Pen, box: Box) -> None:
        shown = self._shown
        body = self.bar(
            pen, box, f"{shown.tab}{shown.subtitle}", f"{self._title}, under your house rules"
        )
        page, tabs = body.split_rows(FILL, theme.KEY_HEIGHT)
        keys = [Key(s.tab, partial(self._turn_to, s), on=s is shown) for s in self._sections]
        even_row(pen, tabs, keys, self.nav.perform)
        pen.fill(page, theme.PANEL)
        page = page.inset(theme.WIDE, theme.GAP)
        for row, line in zip(page.rows(len(shown.lines), theme.HAIR), shown.lines, strict=True):
            dot, words = row.split_columns(2 * _BULLET, FILL, gap=theme.PAD)
            pen.disc(around(*dot.centre, _BULLET), theme.SOFT)
            pen.text(words, line, theme.BODY.at(theme.BODY.size + theme.HAIR), lines=3)
        for row, (label, cards) in zip(page.rows(len(shown.rows)), shown.rows, strict=True):
            words, strip = row.middle(h=_CARD_HEIGHT).split_columns(_SUIT_WIDTH, FILL)
            pen.text(words, label, theme.BODY, theme.SOFT)
            card_row(pen, strip, cards)

    def _turn_to(self, section: Section) -> None:
        self._shown = section
