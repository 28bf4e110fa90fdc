"""The device's own shapes, as the SVG that the page shows."""

from xml.etree import ElementTree

import pytest

from companion.base.cards import Card, Suit
from companion.base.seating import Seating
from companion.present.view import Pegboard, Pegs
from ui.paint import theme
from ui.paint.box import Box
from ui.web.art import PEGBOARDS, Art, css_colour
from ui.web.review import ShownPanel

RED, BOX, POINTS = (1, 0, 0, 1), Box(10, 20, 100, 36), ((0, 1), (2.123456, 3))
LINE = {"fill": "none", "stroke": "#ff0000"}


def drawn(draw, art=None):
    """The picture of a panel that is drawn in this way."""
    panel = ShownPanel("Title", 50, draw, "In words")
    return ElementTree.fromstring((art or Art(four_colours=False)).panel(panel))


def only_shape(draw):
    (shape,) = drawn(lambda pen, _: draw(pen))
    return shape.tag, {name: number_or_text(value) for name, value in shape.items()}


def number_or_text(value):
    return float(value) if value.replace(".", "").isdecimal() else value


def fills(svg):
    return {shape.get("fill") for shape in ElementTree.fromstring(svg)}


def test_a_picture_is_an_image_with_words_for_a_screen_reader():
    svg = drawn(lambda pen, box: pen.fill(box, RED))
    assert svg.tag == "svg"
    assert svg.attrib == {"viewBox": "0 0 340 50", "role": "img", "aria-label": "In words"}
    assert [float(svg[0].get(name)) for name in ("x", "y", "width", "height")] == [0, 0, 340, 50]


def test_a_fill_covers_its_box_and_an_outline_stays_inside_it():
    box = {"x": 10, "y": 20, "width": 100, "height": 36, "rx": 5, "fill": "#ff0000"}
    assert only_shape(lambda pen: pen.fill(BOX, RED, 5)) == ("rect", box)
    inside = {"x": 11.5, "y": 21.5, "width": 97, "height": 33, "rx": 5, "stroke-width": 3}
    assert only_shape(lambda pen: pen.outline(BOX, RED, 5, 3)) == ("rect", inside | LINE)


def test_a_line_has_square_ends_and_a_dot_is_round():
    line = {"d": "M0 1 2.123 3", "stroke-width": 3, "stroke-linecap": "butt"}
    assert only_shape(lambda pen: pen.stroke(POINTS, RED, 3)) == ("path", line | LINE)
    dots = {"d": "M0 1h.1M2.123 3h.1", "stroke-width": 6, "stroke-linecap": "round"}
    assert only_shape(lambda pen: pen.dots(POINTS, RED, 3)) == ("path", dots | LINE)


def test_a_band_goes_out_along_its_top_and_back_along_its_bottom():
    band = only_shape(lambda pen: pen.band(((0, 1), (2, 3), (4, 1)), ((0, 9), (2, 8), (4, 7)), RED))
    assert band == ("path", {"d": "M0 1 2 3 4 1 4 7 2 8 0 9z", "fill": "#ff0000"})


@pytest.mark.parametrize(
    ("align", "x", "anchor", "is_bold", "weight"),
    [
        ("left", 10, "start", False, 400),
        ("centre", 60, "middle", True, 700),
        ("right", 110, "end", False, 400),
    ],
)
def test_words_are_aligned_in_their_box_and_centred_on_their_capitals(
    align, x, anchor, is_bold, weight
):
    style = theme.BODY._replace(size=20, bold=is_bold)
    place = {"x": x, "y": 45.2, "text-anchor": anchor}
    look = {"font-size": 20, "font-weight": weight, "fill": "#ff0000"}
    words = only_shape(lambda pen: pen.text(BOX, "Bo", style, RED, align=align))
    assert words == ("text", place | look)


def test_words_that_are_too_long_shrink_to_their_box_and_stay_text():
    (words,) = drawn(lambda pen, _: pen.text(BOX, "<b>Bo & Di", theme.BODY._replace(size=40)))
    assert (words.text, words.get("font-size")) == ("<b>Bo & Di", "18.9")


@pytest.mark.parametrize(
    ("name", "size"),
    [("欧阳小明", 24.5), ("🎉🎉🎉🎉", 19.2), ("MWMW", 27.8), ("e\u0301" * 5, 34.5)],
)
def test_each_character_is_given_the_room_that_it_takes(name, size):
    style = theme.BODY._replace(size=40)
    assert only_shape(lambda pen: pen.text(BOX, name, style))[1]["font-size"] == size


def test_a_sign_is_as_tall_as_its_box():
    sign = {"x": 60, "y": 56, "font-size": 50, "text-anchor": "middle", "class": "sign"}
    assert only_shape(lambda pen: pen.sign(BOX, "♣", RED)) == ("text", sign | {"fill": "#ff0000"})


def test_a_shape_that_the_page_cannot_draw_is_not_left_out_in_silence():
    with pytest.raises(TypeError, match=r"^The page cannot draw a Glow$"):
        drawn(lambda pen, box: pen.glow(box, RED, RED))


def test_a_card_is_named_and_the_winning_one_is_edged_in_gold():
    art, jack = Art(four_colours=False), Card.parse("JC")
    plain, winning, missed = art.card(jack), art.card(jack, ruled_on=True), art.card(None)
    assert [ElementTree.fromstring(svg).get("aria-label") for svg in (plain, winning, missed)] == [
        *("the jack of clubs", "the jack of clubs, winning", "a card that was missed")
    ]
    assert css_colour(theme.GOLD) in fills(winning) - fills(plain)
    assert ">J<" in plain and ">♣<" in plain and ">?<" in missed
    svg = ElementTree.fromstring(winning)
    edge = [float(svg[0].get(name)) for name in ("x", "y", "width", "height")]
    assert edge == [*map(float, svg.get("viewBox").split())]


def test_the_disc_of_trumps_has_its_suit_in_two_colours_or_four():
    two, four = (Art(four_colours).trumps(Suit.CLUBS, "Clubs") for four_colours in (False, True))
    assert ">♣<" in two and 'aria-label="Clubs"' in two and fills(two) != fills(four)


@pytest.mark.parametrize("box", PEGBOARDS.values(), ids=PEGBOARDS)
def test_the_pegs_have_the_colours_of_their_players(box):
    art = Art(four_colours=False, seating=Seating(("Ann", "Bo"), 2, places=(3, 5)))
    svg = art.pegboard(Pegboard(121, 91, (Pegs(8, 4), Pegs(6, 2))), box, "The pegs")
    assert {css_colour(theme.SIDES[3]), css_colour(theme.SIDES[5])} <= fills(svg)
    assert 'aria-label="The pegs"' in svg
    wood = ElementTree.fromstring(svg)[0]
    assert [float(wood.get(name)) for name in ("x", "y", "width", "height")] == [0, 0, box.w, box.h]


def test_a_colour_keeps_how_much_shows_through_it():
    assert css_colour((1, 0.2, 0, 1)) == "#ff3300"
    assert css_colour((1, 0.2, 0, 0.5)) == "rgba(255,51,0,0.5)"
