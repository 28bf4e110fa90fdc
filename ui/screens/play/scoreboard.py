"""The game as it can be read from across the room: names, scores, trumps and the last call."""

from companion.base.cards import Trumps
from companion.base.wording import dotted
from companion.present.view import News, Role, SideView, View
from companion.present.words import ROLE_WORDS
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.play.layouts import Context
from ui.widgets.cards import suit_disc
from ui.widgets.plates import draw_pips, score_style
from ui.widgets.table import Place, clear_middle, places, seats_round

_CALL_HEIGHT = 78
_TWO_LINES = 62
_PIPS = (220, 36)
_TRUMPS = 150
_LARGEST_PLACE = (300, 190)
_CALL = theme.BANNER.at(42)
_WAY_BACK = "Touch anywhere to go back"


def draw_scoreboard(
    context: Context, pen: Pen, box: Box, view: View, news: News, notice: str, aside: str
) -> None:
    pen.glow(box, theme.PANEL, theme.BLACK)
    table, call = box.inset(theme.PAD, theme.GAP).split_rows(FILL, _CALL_HEIGHT, gap=0)
    if len(view.sides) == 2:
        first, middle, second = table.split_columns(
            FILL, _TRUMPS if view.trumps else theme.BAR, FILL
        )
        turned = [(first, context.facing_seat(0)), (second, context.facing_seat(1))]
        if not (view.trumps or context.lying_flat):
            # Without something between them, two scores would read as one number.
            pen.disc(middle.middle(theme.RING, middle.h * 3 / 4), theme.LINE)
    else:
        at = _places(table, len(view.sides))
        turned = [(place.box, context.facing(place.edge)) for place in at]
        middle = clear_middle(table, at, _TRUMPS)
        if view.trumps and middle.h < _CALL_HEIGHT:
            # Two full rows of players leave no middle, so trumps go beside the call.
            middle, call = call.split_columns(_CALL_HEIGHT, FILL)
    digits = "0" * max(len(str(side.score)) for side in view.sides)
    name_lines = 2 if len(view.seats) > 2 * len(view.sides) else 1  # A big team needs two.
    gone = {seat.side for seat in view.seats if Role.GONE in seat.roles}
    for (cell, turn), side in zip(turned, view.sides, strict=True):
        if len(view.sides) > 2 or context.lying_flat:
            # Without a frame, a name could be read as belonging to the score beside or above it.
            pen.outline(cell, theme.mixed(theme.PANEL, pen.side(side.side), 0.45))
        with pen.turned(cell, turn) as inside:
            _side(
                pen,
                inside.inset(theme.GAP, theme.TIGHT),
                side,
                digits,
                name_lines,
                gone=side.side in gone,
                is_gold=side.leads and not context.setup.kind.takes_cards,
            )
    note_has_room = view.trumps and len(view.sides) == 2
    if view.trumps:
        _trumps(pen, middle, view.trumps, view.trumps_note if note_has_room else "")
    if notice:
        pen.centred(call, notice, theme.TITLE, theme.ALERT, lines=2)
    else:
        is_bid = any({Role.BIDDER, Role.MAKER} & {*seat.roles} for seat in view.seats)
        bid = view.trumps_note if is_bid and not note_has_room else ""
        aside = aside or dotted(bid, view.stage, "Lowest wins" if context.setup.lowest_wins else "")
        call, under = call.split_rows(FILL, theme.BODY.line, gap=0)
        lines = dotted(aside, _dealer(view), _WAY_BACK), dotted(aside, _WAY_BACK)
        aside = pen.first_that_fits(lines, theme.BODY, under.w) or aside
        pen.centred(call, news.what, _CALL, theme.GOLD)
        pen.centred(under, aside, theme.BODY, theme.SOFT)


def _dealer(view: View) -> str:
    dealers = (seat for seat in view.seats if {Role.DEALER, Role.CRIB} & {*seat.roles})
    return next((f"Dealer: {seat.name}" for seat in dealers), "")


def _places(table: Box, sides: int) -> tuple[Place, ...]:
    seats = seats_round(sides)
    if sides != 4:
        return places(table, seats, _LARGEST_PLACE, curved=False)
    # Four sides make a cross, in which each has half the height and not a third of it.
    left, middle, right = table.columns(3)
    top, bottom = middle.rows(2)
    cells = bottom, left.middle(h=top.h), top, right.middle(h=top.h)
    return tuple(Place(cell, seats.edge_of(side)) for side, cell in enumerate(cells))


def _side(
    pen: Pen, box: Box, side: SideView, digits: str, lines: int, *, gone: bool, is_gold: bool
) -> None:
    colour, ink = (theme.DIM, theme.DIM) if gone else (pen.side(side.side), theme.IVORY)
    name_height = min(theme.BANNER.line + theme.GAP, box.h * 0.3)
    name_height = max(name_height, _TWO_LINES) if lines > 1 else name_height
    pips_height = _PIPS[1] if side.tricks else 0
    foot_height = theme.STRONG.line if gone else pips_height
    name, score, foot = box.split_rows(name_height, FILL, foot_height, gap=0)
    pen.centred(name, side.name, theme.BANNER, colour, lines=lines)
    style = score_style(pen, digits, score.inset(0, theme.TIGHT), theme.HUGE_SCORE)
    pen.centred(score, str(side.score), style, theme.GOLD if is_gold else ink)
    if gone:
        pen.centred(foot, ROLE_WORDS[Role.GONE], theme.STRONG, ink)
    elif side.tricks:
        draw_pips(pen, foot.middle(w=_PIPS[0]), side.tricks, colour)


def _trumps(pen: Pen, box: Box, suit: Trumps, note: str) -> None:
    disc = box.middle(h=min(box.h, box.w))
    suit_disc(pen, disc, suit)
    under = Box(box.x, disc.bottom + theme.TIGHT, box.w, 2 * theme.NAME.line)
    pen.centred(under, note, theme.NAME, lines=2)
