"""Reading a picture as a person would: which words, cards and marks lie in which part of it."""

from math import dist
from typing import NamedTuple

from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Dots, Fill, Sign, Words


def ink(words, unit=1):
    """The box that each line of some text really fills."""
    from ui.render.lettering import set_lines

    for _, box in set_lines(words, unit):
        upright = Box(*(n / unit for n in box))
        yield upright.turned_into(Box(*words.box.centre, 0, 0), words.quarters)


def visible(app, kind, box=None):
    """The shapes of a kind that no question covers, and whose middles lie in the box."""
    pen = app.pen
    shapes = (shape for shape in pen.shapes[pen.covered :] if isinstance(shape, kind))
    return [shape for shape in shapes if box is None or box.holds(*shape.box.centre)]


def key(app, label):
    return app.target(label).box


def texts_in(app, box):
    return [words.text for words in visible(app, Words, box)]


def signs_in(app, box):
    return [sign.text for sign in visible(app, Sign, box)]


def top_bar(app):
    """What just happened, and the line under it."""
    in_bar = visible(app, Words, Box(0, 0, 800, theme.BAR))
    return [words.text for words in in_bar if words.align == "left"]


def words_of(app, text, within=None):
    (found,) = (words for words in visible(app, Words, within) if words.text == text)
    return found


def plate(app, name):
    """The smallest filled box that a name is written on."""
    spot = words_of(app, name).box.centre
    under = (f.box for f in visible(app, Fill) if not f.stroke and f.box.holds(*spot))
    return min(under, key=lambda box: box.w * box.h)


def row_of(app, text, within=None):
    """A text, and whatever is written level with it to its right."""
    box = words_of(app, text, within).box
    return texts_in(app, box._replace(w=800))


def ringed(app):
    """The names on the plates that have an ivory ring."""
    rings = [f.box for f in visible(app, Fill) if (f.stroke, f.colour) == (theme.RING, theme.IVORY)]
    inside = (words for ring in rings for words in visible(app, Words, ring))
    return [words.text for words in inside if words.style in (theme.NAME, theme.FAR_NAME)]


def pips_in(app, box):
    """How many small, filled discs there are in a box."""
    discs = (f for f in visible(app, Fill, box) if not f.stroke and f.box.w == f.box.h)
    return sum(disc.box.w <= 20 for disc in discs)


class DrawnCard(NamedTuple):
    face: str
    box: Box
    gold: bool
    starred: bool


def cards_in(app, box=None):
    """The cards that lie face up, read from their rank and their suit sign."""
    found = []
    for face in (
        f.box for f in visible(app, Fill, box) if f.colour == theme.IVORY and not f.stroke
    ):
        ranks, signs = texts_in(app, face), signs_in(app, face)
        if ranks and signs and signs[0] in "♠♥♦♣":
            edges = (f.box for f in visible(app, Fill, face) if f.colour == theme.GOLD)
            gold = face.inset(-theme.RING) in edges
            found.append(DrawnCard(ranks[0] + signs[0], face, gold, "★" in signs))
    return found


def faces(cards):
    return " ".join(card.face for card in cards)


def hand_of(app):
    """The large cards of a counted hand, without the small ones of its call."""
    return faces(card for card in cards_in(app) if card.box.h > theme.TARGET)


def call_of(app):
    """The words and figures of a counted hand's call, without the ranks of its small cards."""
    box = key(app, "The call")
    cards = [card.box for card in cards_in(app, box)]
    words = visible(app, Words, box)
    return [w.text for w in words if not any(card.holds(*w.box.centre) for card in cards)]


def holes_of(app, side, sides=2):
    """The holes of one side's lane, from the first to the last."""
    (holes,) = (s.centres for s in visible(app, Dots) if s.colour == theme.WOOD_DARK)
    each = len(holes) // sides
    return holes[side * each : (side + 1) * each]


def pegs_of(app, side):
    """Where the middles of a side's back peg and its larger front peg are."""
    discs = (f for f in visible(app, Fill) if f.colour == theme.SIDES[side] and not f.stroke)
    pegs = sorted((f.box for f in discs if f.box.w == f.box.h), key=lambda box: box.w)
    return [peg.centre for peg in pegs]


def pegged(app, side, sides=2):
    """The numbers of the holes that a side's back and front pegs stand in, or None for no hole."""
    holes = list(enumerate(holes_of(app, side, sides), 1))
    return [
        next((n for n, hole in holes if dist(hole, peg) < 1), None) for peg in pegs_of(app, side)
    ]


def gold_keys(app):
    gold = {fill.box for fill in visible(app, Fill) if fill.colour == theme.GOLD}
    return [target.label for target in app.pen.reachable() if target.box in gold]


def trick_on_table(app, names):
    """The card that lies nearest to each seat, with "?" for one that was missed."""
    marks = [(sign.text, sign.box) for sign in visible(app, Sign) if sign.text == "?"]
    found = {}
    for face, box in (*(card[:2] for card in cards_in(app)), *marks):
        found[min(names, key=lambda name: dist(key(app, name).centre, box.centre))] = face
    return found
