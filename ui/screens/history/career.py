"""The first half of a player's page: form, best partner, hardest opponent and records."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from companion.engine.setup import is_placeholder
from companion.evening import career as judging
from companion.evening.career import FEWEST_TO_JUDGE, Pairing
from companion.present.view import Route
from companion.store.careers import Best, Career
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.theme import Colour
from ui.screens.common import routes
from ui.screens.common.dates import short_day
from ui.widgets.form import WON, draw_form, draw_key_to_form, nights_that_fit
from ui.widgets.plates import draw_bar

_RECORDS_WIDTH = 296
_FEWEST_RECORD_ROWS = 5  # Fewer records than this are drawn no taller.
_FIGURE_WIDTH, _ARROW_WIDTH, _ARROW_HEIGHT = 54, 10, 12
_PAIRING_HEIGHT = 122
_BAR_HEIGHT = 10
_HEADING = 28
_PARTNER, _OPPONENT = theme.SIDES[1], theme.SIDES[0]


class _Row(NamedTuple):
    title: str
    best: Best | None
    unit: str
    lead_in: str = ""  # These words come before the date.


def draw_career(
    pen: Pen, box: Box, career: Career, waiting: str, open_route: Callable[[Route], None]
) -> None:
    """While the records and partners are incomplete, `waiting` says why, and they are not shown."""
    left, records = box.split_columns(FILL, _RECORDS_WIDTH)
    chart, people = left.split_rows(FILL, _PAIRING_HEIGHT)
    _form(pen, _panel(pen, chart), career)
    has_partners = bool(career.partners) and not waiting
    *partner, opponent = people.columns(1 + has_partners)
    if partner:
        _partner(pen, _panel(pen, partner[0]), career.partners)
    _opponent(pen, _panel(pen, opponent), career.opponents, career.standing.player)
    heading, rows = _panel(pen, records).split_rows(_HEADING, FILL, gap=theme.TIGHT)
    pen.text(heading, "Records", theme.STRONG)
    if waiting:
        _say(pen, rows, waiting)
    else:
        _records(pen, rows.inset(-theme.TIGHT, 0), career, open_route)


def _panel(pen: Pen, box: Box) -> Box:
    pen.fill(box, theme.PANEL)
    return box.inset(theme.PAD, theme.GAP)


def _say(pen: Pen, box: Box, words: str) -> None:
    pen.centred(box, words, theme.LABEL, theme.SOFT, lines=int(box.h // theme.BODY.line))


def _form(pen: Pen, box: Box, career: Career) -> None:
    heading, summary, chart = box.split_rows(_HEADING, theme.LABEL.line, FILL, gap=theme.HAIR)
    title, key = heading.columns(2)
    pen.text(title, "Form", theme.STRONG)
    if not career.form:
        _say(pen, chart, "None of these games has a date, so there are no nights to chart.")
        return
    nights = nights_that_fit(pen, chart, career.form)
    won, played = sum(night.won for night in nights), sum(night.played for night in nights)
    first = short_day(date.fromisoformat(nights[0].night))
    when = f"in {len(nights)} nights since {first}" if nights[1:] else f"on {first}"
    undated = f" · {career.undated} undated" * bool(career.undated)
    pen.text(summary, f"Won {won} of {played} {when}{undated}", theme.LABEL, theme.SOFT)
    draw_key_to_form(pen, key, nights)
    draw_form(pen, chart, nights)


def _partner(pen: Pen, box: Box, partners: list[Pairing]) -> None:
    room = _titled(pen, box, "Best partner")
    if best := judging.best_partner(partners):
        _pairing(pen, room, best, _PARTNER, "They")
    else:
        _nobody(pen, room, partners, "No win yet with a regular partner", "with one partner")


def _opponent(pen: Pen, box: Box, opponents: list[Pairing], player: str) -> None:
    room = _titled(pen, box, "Hardest opponent")
    if hardest := judging.hardest_opponent(opponents):
        _pairing(pen, room, hardest, _OPPONENT, player)
    else:
        _nobody(pen, room, opponents, "Unbeaten by any regular opponent", "against one player")


def _nobody(pen: Pen, box: Box, pairings: list[Pairing], why: str, with_whom: str) -> None:
    """Say why nobody is named, unless there have been too few games to tell."""
    if not any(map(judging.can_be_judged, pairings)):
        why = f"Too soon to say: it takes {FEWEST_TO_JUDGE} games {with_whom}"
    pen.text(box, why, theme.LABEL, theme.SOFT, lines=3)


def _titled(pen: Pen, box: Box, title: str) -> Box:
    heading, rest = box.split_rows(_HEADING, FILL, gap=0)
    pen.text(heading, title, theme.STRONG)
    return rest


def _pairing(pen: Pen, box: Box, pairing: Pairing, colour: Colour, who: str) -> None:
    name, result, bar, _ = box.split_rows(
        FILL, theme.LABEL.line, _BAR_HEIGHT, theme.HAIR, gap=theme.HAIR
    )
    _, won, lost, drawn = pairing
    pen.text(name, pairing.name, theme.NAME, colour)
    words = f"{who} won {won}, lost {lost}" + f", drew {drawn}" * bool(drawn)
    pen.text(result, words, theme.LABEL, theme.SOFT)
    draw_bar(pen, bar, won / (won + lost + drawn), WON)


def _records(pen: Pen, box: Box, career: Career, open_route: Callable[[Route], None]) -> None:
    rows = [_Row(r.title, best, r.unit) for r, best in career.records.items() if best or not r.rare]
    rows.append(_Row("Longest winning run", career.run, "games", "to "))
    cells = box.rows(max(len(rows), _FEWEST_RECORD_ROWS), theme.TIGHT)
    for cell, row in zip(cells, rows, strict=False):
        figure, words, arrow = cell.inset(theme.GAP, 0).split_columns(
            _FIGURE_WIDTH, FILL, _ARROW_WIDTH
        )
        title, note = words.middle(h=theme.TARGET).rows(2, 0)
        if row.best is None:
            pen.centred(figure, "–", theme.FIGURE, theme.SOFT)
            pen.text(title, row.title, theme.KEY_LABEL, theme.SOFT)
            pen.text(note, "None yet", theme.NOTE, theme.SOFT)
            continue
        pen.fill(cell, theme.mixed(theme.PANEL, theme.KEY, 0.4), theme.KEY_RADIUS)
        route = routes.PastGame(row.best.game)
        pen.target(cell, row.title, partial(open_route, route), theme.KEY_RADIUS)
        pen.centred(figure, str(row.best.figure), theme.FIGURE.at(theme.TITLE.size), WON)
        pen.text(title, row.title, theme.KEY_LABEL)
        pen.sign(arrow.middle(h=_ARROW_HEIGHT), "❯", theme.SOFT)
        when = _when(row.best, row.lead_in, career.standing.player)
        unit = re.sub(r"s\b", "", row.unit) if row.best.figure == 1 else row.unit
        both = f"{unit} · {when}"
        pen.text(note, both if pen.fits(both, theme.NOTE, note.w) else when, theme.NOTE, theme.SOFT)


def _when(best: Best, lead_in: str, player: str) -> str:
    """A game counts for whoever finishes it, so a substitute's record says that it is one."""
    night, setup = best.game.night, best.game.setup
    day = lead_in + short_day(date.fromisoformat(night)) if night else "no date"
    # Giving a name to "Player 2" is stored as a substitution, though nobody else sat there.
    firsts = setup.info.substitutes.items()
    substitutes = [setup.seating[seat] for seat, first in firsts if not is_placeholder(first)]
    return day + " · substitute" * (player in substitutes)
