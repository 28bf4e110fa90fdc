"""The first half of a player's page: form, best partner, hardest opponent and records."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from companion.base.dates import short_day
from companion.base.wording import capital, listed, spoken
from companion.engine.setup import is_placeholder
from companion.evening import career as judging
from companion.evening.career import FEWEST_TO_JUDGE, EveningsForm, Pairing
from companion.evening.summary import Summary
from companion.present.review.records import Unit
from companion.present.view import Route
from companion.store.tables.careers import Best, Career
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.theme import Colour
from ui.screens.common import routes
from ui.widgets.plates import draw_bar

WON, DRAWN, LOST = theme.GOOD, theme.SOFT, theme.mixed(theme.KEY, theme.LINE, 0.35)

_FEWEST_COLUMNS = 6  # Fewer evenings than this are drawn no wider.
_BLOCK_SHARE = 0.72  # A column fills this much of its width.
_LOWEST_TOP = 3  # One game alone does not fill the height.
_THINNEST_BLOCK = 8  # Where a game would be thinner than this, like games are drawn as one.
_SWATCH = 12
_LINE = theme.NOTE.line

_RECORDS_WIDTH = 296
_FEWEST_RECORD_ROWS = 5  # Fewer records than this are drawn no taller.
_FIGURE_WIDTH, _ARROW_WIDTH, _ARROW_HEIGHT = 54, 10, 12
_PAIRING_HEIGHT = 122
_BAR_HEIGHT = 10
_HEADING = 28
_PARTNER, _OPPONENT = theme.SIDES[1], theme.SIDES[0]


def draw_form(pen: Pen, box: Box, evenings: Sequence[EveningsForm]) -> None:
    width = box.w / max(len(evenings), _FEWEST_COLUMNS)
    plot, _ = box.split_rows(FILL, 2 * _LINE, gap=theme.TIGHT)
    pen.fill(Box(plot.x, plot.bottom, plot.w, 1), theme.LINE, 0)
    a_game = (plot.h - _LINE) / max(_LOWEST_TOP, *(evening.played for evening in evenings))
    month = None
    for evening, column in zip(
        evenings, box.middle(w=width * len(evenings)).columns(len(evenings), 0), strict=True
    ):
        bars, day_box, month_box = column.split_rows(FILL, _LINE, _LINE, gap=0)
        top = _stack(pen, bars._replace(h=plot.h).middle(w=width * _BLOCK_SHARE), evening, a_game)
        pen.centred(column._replace(y=top - _LINE, h=_LINE), _figures(evening), theme.NOTE)
        day = date.fromisoformat(evening.evening)
        pen.centred(day_box, str(day.day), theme.NOTE, theme.SOFT)
        if (day.year, day.month) != month:
            month = day.year, day.month
            pen.centred(month_box, f"{day:%b}", theme.NOTE, theme.SOFT)


def evenings_that_fit(
    pen: Pen, box: Box, evenings: Sequence[EveningsForm]
) -> Sequence[EveningsForm]:
    """If the evenings are too many for their figures to be read, the earliest are left out."""

    def fit(shown: Sequence[EveningsForm]) -> bool:
        return all(pen.fits(_figures(evening), theme.NOTE, box.w / len(shown)) for evening in shown)

    return next((evenings[at:] for at in range(len(evenings)) if fit(evenings[at:])), evenings[-1:])


def draw_key_to_form(pen: Pen, box: Box, evenings: Sequence[EveningsForm]) -> None:
    """Say what each colour means, at the right of the box."""
    draws = [("drawn", DRAWN)] if any(evening.drawn for evening in evenings) else []
    meanings = [("won", WON), *draws, ("lost", LOST)]
    widths = [_SWATCH + theme.PAD + pen.measure(word, theme.NOTE) for word, _ in meanings]
    _, *cells = box.split_columns(FILL, *widths, gap=theme.TIGHT)
    for cell, (word, colour) in zip(cells, meanings, strict=True):
        swatch, label = cell.split_columns(_SWATCH, FILL, gap=theme.TIGHT)
        pen.fill(swatch.middle(h=_SWATCH), colour, theme.HAIR)
        pen.text(label, word, theme.NOTE, theme.SOFT)


def _figures(evening: EveningsForm) -> str:
    return f"{evening.won}/{evening.played}"


def _stack(pen: Pen, box: Box, evening: EveningsForm, a_game: float) -> float:
    """Draw an evening's games up from the bottom of the box, and give the top of them."""
    top = box.bottom
    for games, colour in ((evening.won, WON), (evening.drawn, DRAWN), (evening.lost, LOST)):
        if not games:
            continue
        for size in [1] * games if a_game >= _THINNEST_BLOCK else [games]:
            height = size * a_game
            top -= height
            block = box._replace(y=top, h=max(1, height - theme.HAIR))
            pen.fill(block, colour, min(theme.TIGHT, block.h / 2))
    return top


class _Row(NamedTuple):
    title: str
    best: Best | None
    unit: Unit
    lead_in: str = ""  # These words come before the date.


def draw_career(
    pen: Pen, box: Box, career: Career, waiting: str, open_route: Callable[[Route], None]
) -> None:
    """While the records and partners are incomplete, `waiting` says why, and they are not shown."""
    left, records = box.split_columns(FILL, _RECORDS_WIDTH)
    has_feats = bool(career.feats) and not waiting
    feats, chart, people = left.split_rows(theme.TARGET if has_feats else 0, FILL, _PAIRING_HEIGHT)
    if has_feats:
        _feats(pen, feats, career, open_route)
    _form(pen, _panel(pen, chart), career)
    if career.partners and not waiting:
        partner, people = people.columns(2)
        _partner(pen, _panel(pen, partner), career.partners)
    _opponent(pen, _panel(pen, people), career.opponents, career.standing.player)
    heading, rows = _panel(pen, records).split_rows(_HEADING, FILL, gap=theme.TIGHT)
    pen.text(heading, "Records", theme.STRONG)
    if waiting:
        _say(pen, rows, waiting)
    else:
        _records(pen, rows.inset(-theme.TIGHT, 0), career, open_route)


def _feats(pen: Pen, box: Box, career: Career, open_route: Callable[[Route], None]) -> None:
    """One line for them all, which opens the game of the latest."""
    latest, game = career.feats[-1]
    title, lead_in = capital(latest.words), ""
    if career.feats[1:]:
        times = sorted(Counter(feat.worth for feat, _ in career.feats).items(), reverse=True)
        title = capital(listed(f"{spoken(n)} {worth}{'s' if n > 1 else ''}" for worth, n in times))
        lead_in = "latest "
    pen.fill(box, theme.DEEP)
    pen.outline(box, theme.GOLD)
    pen.target(box, title, partial(open_route, routes.PastGame(game)))
    when = _when(game, lead_in, career.standing.player)
    star, words, day, arrow = box.inset(theme.PAD, 0).split_columns(
        theme.WIDE, FILL, pen.measure(when, theme.NOTE), _ARROW_WIDTH
    )
    pen.sign(star.middle(h=theme.WIDE), "★", theme.GOLD)
    pen.text(words, title, theme.KEY_LABEL, theme.GOLD)
    pen.text(day, when, theme.NOTE, theme.SOFT, align="right")
    pen.sign(arrow.middle(h=_ARROW_HEIGHT), "❯", theme.SOFT)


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
    evenings = evenings_that_fit(pen, chart, career.form)
    won = sum(evening.won for evening in evenings)
    played = sum(evening.played for evening in evenings)
    first = short_day(date.fromisoformat(evenings[0].evening))
    when = f"in {len(evenings)} nights since {first}" if evenings[1:] else f"on {first}"
    undated = f" · {career.undated} undated" if career.undated else ""
    pen.text(summary, f"Won {won} of {played} {when}{undated}", theme.LABEL, theme.SOFT)
    draw_key_to_form(pen, key, evenings)
    draw_form(pen, chart, evenings)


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
    words = f"{who} won {won}, lost {lost}"
    if drawn:
        words += f", drew {drawn}"
    pen.text(result, words, theme.LABEL, theme.SOFT)
    draw_bar(pen, bar, won / (won + lost + drawn), WON)


def _records(pen: Pen, box: Box, career: Career, open_route: Callable[[Route], None]) -> None:
    rows = [_Row(r.title, best, r.unit) for r, best in career.records.items() if best or not r.rare]
    rows.append(_Row("Longest winning run", career.run, Unit("game", "games"), "to "))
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
        when = _when(row.best.game, row.lead_in, career.standing.player)
        unit = row.unit.one if row.best.figure == 1 else row.unit.several
        both = f"{unit} · {when}"
        pen.text(note, both if pen.fits(both, theme.NOTE, note.w) else when, theme.NOTE, theme.SOFT)


def _when(game: Summary, lead_in: str, player: str) -> str:
    """A game counts for whoever finishes it, so a substitute's record says that it is one."""
    evening, setup = game.evening, game.setup
    day = lead_in + short_day(date.fromisoformat(evening)) if evening else "no date"
    # Giving a name to "Player 2" is stored as a substitution, though nobody else sat there.
    firsts = setup.info.substitutes.items()
    substitutes = [setup.seating[seat] for seat, first in firsts if not is_placeholder(first)]
    return f"{day} · substitute" if player in substitutes else day
