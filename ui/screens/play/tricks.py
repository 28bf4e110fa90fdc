"""What the tables of trick games share: the seats, trumps, and a trick being gathered."""

from collections.abc import Sequence
from functools import partial

from companion.games import plugin_of
from companion.present.tricks.presenter import TrickView
from companion.present.view import Key, Question, Role, SeatView, View
from companion.present.words import roles_in_order
from ui.paint import theme
from ui.paint.box import FILL, Box, around, between
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.play.layouts import Context
from ui.widgets.cards import card_back, card_shaped, suit_disc
from ui.widgets.keys import performing
from ui.widgets.plates import Plate, draw_plate
from ui.widgets.table import Place
from ui.widgets.trumps import draw_trump_keys

_TRUMPS_DISC = 140
_GATHERED_CARD = 60
_A_CROWD = 6


def seat_plate(view: View, seat: SeatView, *, scored: bool = True) -> Plate:
    """A seat's plate shows its side's score, unless the sides have panels of their own."""
    side = view.sides[seat.side]
    out = Role.SITTING_OUT in seat.roles or Role.GONE in seat.roles
    plate = Plate(
        seat.name, seat.side, tags=roles_in_order(seat), on_turn=seat.on_turn, sitting_out=out
    )
    if not scored:
        return plate
    return plate._replace(
        score=side.score,
        pips=side.tricks or side.progress,
        one_to_win=side.one_to_win,
        in_team=len(view.sides) < len(view.seats),
        crowded=len(view.seats) >= _A_CROWD,
    )


def draw_seats(
    context: Context, pen: Pen, at: Sequence[Place], view: View, *, scored: bool = True
) -> None:
    for place, seat in zip(at, view.seats, strict=True):
        with pen.turned(place.box, context.facing(place.edge)) as inside:
            draw_plate(pen, inside, seat_plate(view, seat, scored=scored))
        pen.target(place.box, seat.name, performing(context.perform, seat.effect))


def draw_trumps(context: Context, pen: Pen, box: Box, view: TrickView, note: str) -> None:
    """Trumps as a large disc that can be tapped to correct them, or the keys that name them."""
    if view.trumps is None:
        draw_suit_keys(context, pen, box, view)
        return
    note_height = theme.LABEL.line if note else 0
    both = box.middle(h=min(box.h, _TRUMPS_DISC + note_height))
    disc, under = both.split_rows(FILL, note_height, gap=0)
    disc = disc.middle(w=min(disc.w, disc.h))
    suit_disc(pen, disc, view.trumps)
    pen.centred(under, note, theme.LABEL)
    correct = Question("What are trumps?", view.suits)
    pen.target(disc, "Trumps", partial(context.perform, correct), disc.h / 2)


def draw_suit_keys(context: Context, pen: Pen, box: Box, view: TrickView) -> None:
    draw_trump_keys(pen, box, view.suits, context.perform)


def draw_gathering(context: Context, pen: Pen, table: Box, at: Sequence[Place]) -> None:
    """While a trick is being gathered, its cards slide together from the middle to its winner."""
    if context.moving is None or not context.moving.change.entries:
        return
    game, done = context.moving.change.after, context.moving.done
    winner = plugin_of(game.setup.kind).presenter.took_trick(game)
    if winner is None:
        return
    for place in at:
        start = between(table.centre, place.box.centre, 1 / 4)
        size = _GATHERED_CARD * (1 - done / 2)
        card_back(pen, card_shaped(around(*between(start, at[winner].box.centre, done), size / 2)))


def ranking_key(context: Context) -> Key:
    return Key(
        "Ranking",
        routes.Rules(context.setup, at_ranking=True),
        context.setup.ranking_name,
        rare=True,
    )


def which_wins_key(context: Context) -> Key:
    return Key("Which card wins?", routes.WhichCardWins(context.setup), rare=True)
