"""The device's own pegboard, cards, disc of trumps and charts, as SVG.

The widgets draw with a pen that only collects shapes, so the page needs no geometry of its own.
"""

from collections.abc import Callable, Sequence
from unicodedata import category, east_asian_width

from markupsafe import Markup

from companion.base.cards import Card, Trumps
from companion.base.seating import Seating
from companion.present.view import Pegboard
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Band, Dots, Fill, Picture, Points, Shape, Sign, Stroke, Words
from ui.web.review import ShownPanel
from ui.widgets.cards import draw_card, missed_card, suit_disc
from ui.widgets.pegboard import draw_pegboard

# The pegboard is drawn twice, because on a phone the wide one's labels would be too small to read.
PEGBOARDS = {"wide": Box(0, 0, 900, 176), "narrow": Box(0, 0, 430, 184)}
_PANEL_WIDTH = 340
_DISC = Box(0, 0, 100, 100)
_CARD = Box(theme.RING, theme.RING, 56, 80)  # It is inset to leave room for a gold edge.
_CAPITAL_HEIGHT = 0.72  # This is a share of a font's size, and is also the height of a suit.
# So are these widths. The viewer's own fonts draw other scripts, so theirs are on the safe side.
_NARROW, _USUAL, _CAPITAL, _FOREIGN, _BROAD, _SQUARE, _EMOJI = 0.34, 0.58, 0.68, 0.8, 0.9, 1.02, 1.3
_END_OF_LATIN = "\u036f"
_ANCHORS = {"left": ("start", 0), "centre": ("middle", 0.5), "right": ("end", 1)}


def css_colour(colour: theme.Colour) -> str:
    red, green, blue = (round(255 * part) for part in colour[:3])
    if colour[3] < 1:
        return f"rgba({red},{green},{blue},{colour[3]})"
    return f"#{red:02x}{green:02x}{blue:02x}"


class Art:
    def __init__(self, four_colours: bool, seating: Seating | None = None) -> None:
        self._four_colours, self._seating = four_colours, seating or Seating((), 0)

    def pegboard(self, pegboard: Pegboard, box: Box, label: str) -> Markup:
        return self._picture(box, label, lambda pen: draw_pegboard(pen, box, pegboard))

    def trumps(self, trumps: Trumps, label: str) -> Markup:
        return self._picture(_DISC, label, lambda pen: suit_disc(pen, _DISC, trumps))

    def card(self, card: Card | None, ruled_on: bool = False) -> Markup:
        box = _CARD.inset(-theme.RING)
        if card is None:
            return self._picture(box, "a card that was missed", lambda pen: missed_card(pen, _CARD))
        label = f"{card.name}, winning" if ruled_on else card.name
        return self._picture(box, label, lambda pen: draw_card(pen, _CARD, card, ruled_on=ruled_on))

    def panel(self, panel: ShownPanel) -> Markup:
        box = Box(0, 0, _PANEL_WIDTH, panel.height)
        return self._picture(box, panel.in_words, lambda pen: panel.draw(pen, box))

    def _picture(self, box: Box, label: str, draw: Callable[[Pen], None]) -> Markup:
        pen = Pen(_rough_width, four_colours=self._four_colours)
        with pen.naming(self._seating.names, self._seating.colours):
            draw(pen)
        inside = Markup().join(map(_element, pen.shapes))
        return _tag("svg", inside, viewBox=f"0 0 {box.w} {box.h}", role="img", aria_label=label)


def _rough_width(text: str, size: int, bold: bool) -> float:
    return size * sum(map(_character_width, text))


def _character_width(character: str) -> float:
    kind = category(character)
    if kind in ("Mn", "Me", "Cf"):  # These are accents, joiners and the like.
        return 0
    if kind == "So":
        return _EMOJI
    if east_asian_width(character) in ("W", "F"):
        return _SQUARE
    if character in "MWmw@%":
        return _BROAD
    if character in " .,:'Ifijlrt":
        return _NARROW
    if character > _END_OF_LATIN:
        return _FOREIGN
    return _CAPITAL if character.isupper() else _USUAL


def _element(shape: Shape) -> Markup:
    assert not isinstance(shape, Picture), "No camera's picture is ever served"
    colour = css_colour(shape.colour)
    match shape:
        case Fill(box, _, radius, stroke):
            x, y, w, h = box.inset(stroke / 2)
            paint = {"fill": "none", "stroke": colour, "stroke_width": stroke} if stroke else {}
            return _tag("rect", x=x, y=y, width=w, height=h, rx=radius, **{"fill": colour} | paint)
        case Stroke(points, _, width):
            return _line(f"M{' '.join(_places(points))}", colour, width, "butt")
        case Band(upper, lower):
            return _tag("path", d=f"M{' '.join(_places(upper + lower[::-1]))}z", fill=colour)
        case Dots(centres, _, radius):
            path = "".join(f"M{place}h.1" for place in _places(centres))
            return _line(path, colour, 2 * radius, "round")
        case Words(box, text, style, _, align):
            size = min(style.size, box.w / max(_NARROW, _rough_width(text, 1, style.bold)))
            anchor, across = _ANCHORS[align]
            at = box.x + box.w * across, box.centre[1]
            return _text(text, at, size, colour, anchor, font_weight=700 if style.bold else 400)
        case Sign(box, text):
            return _text(text, box.centre, box.h / _CAPITAL_HEIGHT, colour, "middle", class_="sign")
    raise TypeError(f"The page cannot draw a {type(shape).__name__}")


def _places(points: Points) -> list[str]:
    return [f"{x:.4g} {y:.4g}" for x, y in points]


def _line(path: str, colour: str, width: float, ends: str) -> Markup:
    return _tag("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap=ends)


def _text(
    text: str, middle: Sequence[float], size: float, colour: str, anchor: str, **more: object
) -> Markup:
    x, y = middle[0], middle[1] + size * _CAPITAL_HEIGHT / 2
    return _tag("text", text, x=x, y=y, font_size=size, fill=colour, text_anchor=anchor, **more)


def _tag(name: str, inside: str = "", /, **attributes: object) -> Markup:
    written = Markup().join(
        Markup(' {}="{}"').format(
            key.rstrip("_").replace("_", "-"), round(value, 1) if type(value) is float else value
        )
        for key, value in attributes.items()
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, inside)
