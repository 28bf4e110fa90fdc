"""Cribbage: the pegboard, over the keys of the play, the counts of the show, or the cards."""

from collections.abc import Sequence
from math import ceil

from companion.engine.log import add
from companion.games.cribbage.rules.entries import Go, Peg
from companion.games.cribbage.rules.play import MOST_PEGGED
from companion.games.cribbage.shown.count_words import fame_of
from companion.games.cribbage.shown.presenter import CribbageView, pegboard_of
from companion.present.view import SideView
from companion.present.words import roles_in_order
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.shapes import CardsAsked, KeyAsked, NameAsked
from ui.screens.play.layouts import Context
from ui.widgets.badges import Tag
from ui.widgets.cards import SHAPE, card_shaped, draw_card, empty_slot
from ui.widgets.hand import hand_cells
from ui.widgets.keys import (
    ask_for_a_count,
    ask_for_a_name,
    draw_key,
    draw_keys,
    even_row,
    performing,
)
from ui.widgets.moment import draw_fame
from ui.widgets.pegboard import draw_pegboard
from ui.widgets.picker import PICKER_HEIGHT, picker, picker_width
from ui.widgets.plates import Plate, draw_plate, plate_frame, plate_words, score_style

_GAP = theme.TIGHT + theme.HAIR
_PANEL_HEIGHT = 168
_PLAY_KEY_WIDTH = 132
_SCORES_WIDTH = 230
_PAD_SHAPE = (9, 3)  # The counts of the show lie in this many columns and rows.
_PAD_HEIGHT = _PAD_SHAPE[1] * (theme.TARGET + theme.TIGHT) - theme.TIGHT
_PILE_HEIGHT = 140
_SLIM_PEGBOARD = 62
_PRESSED = (230, 92)
_TALLEST_PILE_CARD = 100
_LONGEST_EXAMPLE = 12


def paint(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    if view.counts:
        # At the show either can be typed, whichever of them is on the screen.
        ask_for_a_count(pen, view.counts, context.perform)
        pen.seat_keys = {}
        pen.ask_for_cards(CardsAsked(context.pick, context.setup.deck, chosen=[view.starter]))
        if view.starter is None:
            how = "Type a number or cards (5h 10s and so on, the starter last), and then Enter"
            pen.asked = pen.asked._replace(how=how)
    for key in view.keys:
        if key.effect == add(Go()):
            ask_for_a_name(pen, "go", key, context.perform)
    if view.wants_cards and context.picker_key is None:
        _while_picking(context, pen, box, view)
        return
    height = _PILE_HEIGHT if view.picking else _PAD_HEIGHT if view.counts else _PANEL_HEIGHT
    pegboard, middle, foot = box.split_rows(FILL, height, theme.KEY_HEIGHT, gap=_GAP)
    _pegboard(context, pen, pegboard, view)
    if view.picking and context.picker_key:
        _scores_and_pile(context, pen, middle, view, with_starter=True)
        missed = filter(None, [view.missed])
        keys = (*missed, *view.keys[:-2], context.picker_key, *view.keys[-2:])
        even_row(pen, foot, context.keys_or_flag(view, keys), context.perform)
    elif view.counts:
        _show(context, pen, middle, view)
        even_row(pen, foot, context.keys_or_flag(view, view.keys), context.perform)
    else:
        _play(context, pen, middle, view)
        _ask_for_pegging(context, pen, view)
        keys = tuple(context.keys_or_flag(view, view.keys))
        cells = foot.split_columns(*[_PLAY_KEY_WIDTH] * (len(keys) - 1), FILL)
        draw_keys(pen, cells, keys, context.perform)


def _pegboard(
    context: Context, pen: Pen, box: Box, view: CribbageView, *, slim: bool = False
) -> None:
    moving = context.moving
    hop = (pegboard_of(moving.change.before.state), moving.done) if moving else None
    counted = view.just_counted or 0
    fame = None if view.pressed else fame_of(counted)
    if not (fame and slim):  # A slim pegboard has no room to be seen round a plaque.
        draw_pegboard(pen, box, view.pegboard, slim=slim, hop=hop)
    if fame:
        draw_fame(pen, box, counted, fame, moving.done if moving else None)
    if view.pressed:
        # Presses that are adding up are shown over the pegboard, large enough to count along with.
        side, points = view.pressed
        shown = box.middle(_PRESSED[0], min(box.h, _PRESSED[1]))
        pen.fill(shown, theme.DEEP)
        pen.outline(shown, pen.side(side), width=theme.RING)
        pen.centred(
            shown, f"+{points}", score_style(pen, "+00", shown.inset(theme.GAP)), pen.side(side)
        )


def _plate(view: CribbageView, side: SideView) -> Plate:
    seats = [seat for seat in view.seats if seat.side == side.side]
    roles = tuple(role for seat in seats for role in roles_in_order(seat))
    tags: tuple[Tag, ...] = (*roles, side.note) if side.note else roles
    on_turn, names = any(seat.on_turn for seat in seats), tuple(each.name for each in view.sides)
    return Plate(side.name, side.side, side.score, tags, on_turn=on_turn, neighbours=names)


def _for_each_side(context: Context, view: CribbageView, cells: Sequence[Box]) -> list[Box]:
    """Lying flat, a side that sits on the left gets the first cell, so that it can reach it."""
    if context.lying_flat and len(view.seats) > 2:
        return [cells[1], cells[0], *cells[2:]]
    return list(cells)


def _play(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    cells = _for_each_side(context, view, box.columns(len(view.sides), theme.TIGHT))
    for cell, side, keys in zip(cells, view.sides, view.peg_keys, strict=True):
        with pen.turned(cell, context.facing_seat(side.side)) as panel:
            plate = _plate(view, side)
            plate_frame(pen, panel, plate)
            # Three panels across leave only just enough width for five keys in each.
            gap = theme.HAIR if len(view.sides) > 2 else _GAP
            rows = 2 if panel.h > panel.w else 1
            words, pad = panel.inset(gap + theme.HAIR, _GAP).split_rows(FILL, rows * theme.TALL_KEY)
            pegs = pad.grid(ceil(len(keys) / rows), rows, min(gap, theme.TIGHT))
            pegs[len(keys) - 1] = pegs[len(keys) - 1].joined(pegs[-1])
            plate_words(pen, words.inset(theme.GAP, 0), plate)
            # These ask for no number, because a keyboard's digits say whose points they are.
            for peg, key in zip(pegs, keys, strict=False):
                draw_key(pen, peg, key, context.perform)


def _ask_for_pegging(context: Context, pen: Pen, view: CribbageView) -> None:
    """A keyboard can type a player's name and the points, or a card."""
    for side in view.sides:
        points = tuple(
            KeyAsked(
                str(n),
                performing(context.perform, add(Peg(side.side, n))),
                meaning=f"peg {n} for {side.name}",
            )
            for n in range(1, MOST_PEGGED + 1)
        )
        names = (seat.name for seat in view.seats if seat.side == side.side)
        pen.ask_for_names(*(NameAsked(name, points, takes_a_number=True) for name in names))
    # An initial alone may be shared, and "a 4" would read as "a four".
    words = view.seats[0].name.lower().split()
    example = "".join(word[0] for word in words) if words[1:] else words[0][:_LONGEST_EXAMPLE]
    how = f"To peg 4, type “{example} 4” and Enter · A player's own number pegs 1"
    cards = CardsAsked(context.pick, context.setup.deck)
    pen.asked = pen.asked._replace(cards=cards, seats_first=True, how=how)


def _show(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    scores, pad = box.split_columns(_SCORES_WIDTH, FILL, gap=_GAP)
    _scores(context, pen, scores, view)
    if view.hand_so_far:
        _hand(pen, pad, view)
        return
    counter = next(seat.seat for seat in view.seats if seat.on_turn)
    with pen.turned(pad, context.facing_seat(counter)) as inside:
        across, down = _PAD_SHAPE if inside.w > inside.h else _PAD_SHAPE[::-1]
        cells = inside.grid(across, down, theme.TIGHT)
        assert len(cells) >= len(view.counts), "there is no room for every count"
        # These ask for no number, because the show has already asked for a count.
        for cell, key in zip(cells, view.counts, strict=False):
            draw_key(pen, cell, key, context.perform)


def _hand(pen: Pen, box: Box, view: CribbageView) -> None:
    """The hand that is being counted, with a slot for each card that is still to come."""
    asking, row = box.inset(theme.GAP, theme.TIGHT).split_rows(
        theme.STRONG.line if view.rest_wanted else 0, FILL, gap=theme.TIGHT
    )
    pen.text(asking, view.rest_wanted, theme.STRONG, theme.GOLD)
    cards = view.slots
    for place, (cell, card) in enumerate(zip(hand_cells(row, len(cards)), cards, strict=True)):
        if card:
            draw_card(pen, cell, card)
        else:
            empty_slot(pen, cell, wanted=place == cards.index(None))


def _scores(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    for (cell, turn), side in zip(context.score_cells(box), view.sides, strict=True):
        if cell.h < theme.BAR:
            side = side._replace(note="")
        _side(context, pen, cell, turn, view, side)


def _side(
    context: Context, pen: Pen, box: Box, turn: int, view: CribbageView, side: SideView
) -> None:
    """A tap on a side gives it a card that it laid after a go that was only spoken."""
    with pen.turned(box, turn) as inside:
        draw_plate(pen, inside, _plate(view, side))
    pen.target(box, side.name, performing(context.perform, side.effect))


def _while_picking(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    pegboard, middle, below = box.split_rows(_SLIM_PEGBOARD, FILL, PICKER_HEIGHT, gap=_GAP)
    _pegboard(context, pen, pegboard, view, slim=True)
    _scores_and_pile(context, pen, middle, view, with_starter=False)
    deck = context.setup.deck
    below = below.inset(-theme.TIGHT, 0)
    starter, spread, keys = below.split_columns(FILL, picker_width(deck, 0), FILL, gap=theme.TIGHT)
    starter, missed = starter.split_rows(FILL, theme.TALL_KEY, gap=theme.TIGHT)
    if not view.rest_wanted:
        _starter(pen, starter, view)
    if view.missed and not view.flag:
        draw_key(pen, missed, view.missed, context.perform)
    picker(pen, spread, deck, context.pick, seen=view.seen)
    shown = context.keys_or_flag(view, view.keys)
    draw_keys(pen, keys.rows(max(len(shown), 3), theme.TIGHT), shown, context.perform)


def _scores_and_pile(
    context: Context, pen: Pen, box: Box, view: CribbageView, *, with_starter: bool
) -> None:
    scores, starter, pile = box.split_columns(
        Share(len(view.sides) * 0.9), theme.BAR if with_starter else 0, Share(3), gap=_GAP
    )
    cells = _for_each_side(context, view, scores.columns(len(view.sides), theme.TIGHT))
    for cell, side in zip(cells, view.sides, strict=True):
        _side(context, pen, cell, context.facing_seat(side.side), view, side)
    if with_starter:
        _starter(pen, starter, view)
    if view.rest_wanted:
        pen.fill(pile, theme.PANEL)
        _hand(pen, pile, view)
    else:
        _pile(pen, pile, view)


def _starter(pen: Pen, box: Box, view: CribbageView) -> None:
    both = box.middle(h=min(box.h, box.w / SHAPE + theme.NOTE.line))
    card, under = both.split_rows(FILL, theme.NOTE.line, gap=0)
    card = card_shaped(card)
    if view.starter:
        draw_card(pen, card, view.starter)
    else:
        empty_slot(pen, card, wanted=not view.pile)
    pen.centred(under, "Starter", theme.NOTE)


def _pile(pen: Pen, box: Box, view: CribbageView) -> None:
    """The cards of this series, each over a stripe of its side's colour, and their total."""
    pen.fill(box, theme.PANEL)
    style = theme.SCORE.smallest
    cards, total = box.inset(theme.GAP).split_columns(
        FILL, pen.measure("00", style), gap=theme.TIGHT
    )
    figure, under = total.middle(h=style.line).split_rows(FILL, theme.NOTE.line, gap=0)
    pen.centred(figure, str(view.total), style)
    pen.centred(under, "Count", theme.NOTE, theme.SOFT)
    h = min(_TALLEST_PILE_CARD, cards.h - theme.GAP)
    w = h * SHAPE
    # When there are many, the cards overlap as they do on the table, leaving each index in sight.
    step = min(w + theme.TIGHT, (cards.w - w) / max(1, len(view.pile) - 1))
    for place, (seat, card) in enumerate(view.pile):
        cell = Box(cards.x + place * step, cards.y, w, cards.h).middle(h=h + theme.GAP)
        face, stripe = cell.split_rows(h, FILL, gap=theme.HAIR + 1)
        if step < w / 2 + theme.HAIR:
            face = face._replace(w=step - 1).middle(h=min(h, theme.TALL_KEY))
        draw_card(pen, face, card, dim=not view.total)
        pen.disc(stripe._replace(w=min(w, step - theme.HAIR)), pen.side(view.seats[seat].side))
