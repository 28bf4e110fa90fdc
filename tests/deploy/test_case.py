import math
import re
import shlex
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deploy.case.__main__ import main
from deploy.case.drawing import drawing
from deploy.case.panels import BLOCK, GLUE, ROOM, Measures, Size, panels

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "builders" / "case.md").read_text("utf-8")
EXAMPLE = shlex.split(re.search(r"-m deploy\.case case\.svg (.*)", GUIDE)[1])


def lengths(least, most):
    return st.integers(least * 10, most * 10).map(lambda tenths: tenths / 10)


any_measures = st.builds(
    Measures,
    sheet=lengths(1, 18),
    height=lengths(41, 200),
    lip=lengths(1, 15),
    slot=st.builds(Size, lengths(1, 50), lengths(1, 25)),
    display=st.builds(Size, lengths(40, 500), lengths(40, 500)),
    reader=st.builds(Size, lengths(1, 200), lengths(1, 200)),
    button=lengths(1, 100),
    light=lengths(1, 20),
    seats=st.integers(0, 9),
)
quick = settings(max_examples=100, derandomize=True, deadline=None)


def box(shape, grown=0.0):
    across, down = shape.size.width / 2 + grown, shape.size.height / 2 + grown
    return shape.x - across, shape.y - down, shape.x + across, shape.y + down


def gap(one, other):
    """The space between two boxes, which is negative if they overlap."""
    apart = max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])
    return round(apart, 2)


def margin(inner, outer):
    """How far one box is inside another, which is negative if it sticks out."""
    edges = inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]
    return round(min(edges), 2)


def cuts(svg):
    """The box round each line that is cut, read from the drawing itself."""
    for shape in ElementTree.fromstring(svg).find("*[@id='cut']"):
        at = {name: float(value) for name, value in shape.items() if name != "fill"}
        if "r" in at:
            yield at["cx"] - at["r"], at["cy"] - at["r"], at["cx"] + at["r"], at["cy"] + at["r"]
        else:
            yield at["x"], at["y"], at["x"] + at["width"], at["y"] + at["height"]


def drawn(tmp_path, *options):
    main([str(tmp_path / "case.svg"), *EXAMPLE, *options])
    return (tmp_path / "case.svg").read_text("utf-8")


def test_the_committed_drawing_is_what_the_guides_command_makes(tmp_path):
    assert (DOCS / "images" / "case.svg").read_text("utf-8") == drawn(tmp_path)


def test_the_drawing_is_at_full_size(tmp_path):
    svg = drawn(tmp_path, "--button", "24", "--display", "190x110", "--seats", "9")
    root = ElementTree.fromstring(svg)
    _, _, width, height = root.get("viewBox").split()
    assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
    assert "h100v" in root.find(".//*[@id='scale']").get("d")
    assert "100 mm at full size" in root.itertext()
    sizes = [(round(x2 - x1, 2), round(y2 - y1, 2)) for x1, y1, x2, y2 in cuts(svg)]
    counted = {size: sizes.count(size) for size in [(191, 111), (24, 24), (5, 5), (50, 25)]}
    assert list(counted.values()) == [1, 11, 9, 1]


@quick
@given(any_measures)
def test_each_cut_is_a_panel_on_the_page_or_a_hole_inside_one_and_none_cross(measures):
    svg = drawing(measures)
    page = [float(number) for number in ElementTree.fromstring(svg).get("viewBox").split()]
    boxes = list(cuts(svg))
    outlines = [one for one in boxes if not any(margin(one, other) > 0 for other in boxes)]
    holes = [one for one in boxes if one not in outlines]
    assert len(outlines) == 8
    assert all(margin(outline, page) > 0 for outline in outlines)
    assert all(any(margin(hole, outline) >= 3 for outline in outlines) for hole in holes)
    for alike in (outlines, holes):
        assert all(gap(*pair) >= 3 for pair in combinations(alike, 2))


@quick
@given(any_measures)
def test_parts_under_the_top_clear_each_other_the_walls_the_blocks_and_the_ledges(measures):
    top = panels(measures)[0]
    (width, depth), wall = top.size, measures.sheet
    display, *round_holes = top.holes
    parts = [*top.holes, *top.marks]
    assert all(gap(box(one), box(other)) >= ROOM for one, other in combinations(parts, 2))
    assert all(margin(box(p), (wall, wall, width - wall, depth - wall)) >= ROOM for p in parts)
    blocks = [
        (x, y, x + BLOCK, y + BLOCK)
        for x in (wall, width - wall - BLOCK)
        for y in (wall, depth - wall - BLOCK)
    ]
    assert all(gap(box(part), block) >= 0 for part in parts for block in blocks)
    x1, y1, x2, y2 = box(display)
    assert all(gap(box(hole, ROOM), (x1, y1 - GLUE, x2, y2 + GLUE)) >= 0 for hole in round_holes)


@quick
@given(any_measures)
def test_the_panels_make_a_box_and_the_ledges_reach_under_the_glass(measures):
    top, base, front, back, left, right, ledge, _ = panels(measures)
    assert base.size == top.size
    assert front.size == back.size == (top.size.width, measures.height)
    assert left.size == right.size == (top.size.height - 2 * measures.sheet, measures.height)
    between_ledges = top.holes[0].size.height - 2 * (ledge.size.height - GLUE)
    assert between_ledges == pytest.approx(measures.display.height - 2 * measures.lip)


@pytest.mark.parametrize("seats", range(1, 10))
def test_seats_are_numbered_clockwise_from_the_front(seats):
    top = panels(Measures(3, 60, 3, Size(50, 25), seats=seats))[0]
    buttons = [hole for hole in top.holes if hole.label.isdigit()]
    # With y running downwards, this angle grows clockwise.
    angles = [math.atan2(b.y - top.size.height / 2, b.x - top.size.width / 2) for b in buttons]
    turned = [(angle - angles[0]) % math.tau for angle in angles]
    assert [button.label for button in buttons] == [str(seat + 1) for seat in range(seats)]
    assert turned == sorted(turned)
    assert buttons[0].y == max(button.y for button in buttons) > top.size.height / 2


def test_figures_are_read_as_people_type_them(tmp_path):
    plain = drawn(tmp_path, "--button", "16.2", "--reader", "43x41")
    assert drawn(tmp_path, "--button", "16,2 mm", "--reader", "43 × 41mm") == plain


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--button", "nan"], "--button: 'nan' is not a length"),
        (["--height", "501"], "from 1 to 500 mm"),
        (["--sheet", "0.12"], "from 1 to 500 mm"),
        (["--display", "190"], "not a width and a height"),
        (["--seats", "10"], "--seats: invalid choice"),
        (["--slot", "50x45"], "the slot does not fit"),
        (["--slot", "400x20"], "the slot does not fit"),
    ],
)
def test_a_wrong_figure_is_named_and_the_last_drawing_is_kept(tmp_path, capsys, options, said):
    before = drawn(tmp_path)
    with pytest.raises(SystemExit):
        drawn(tmp_path, *options)
    assert said in capsys.readouterr().err
    assert (tmp_path / "case.svg").read_text("utf-8") == before


def test_a_figure_that_no_maker_gives_has_to_be_measured(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path / "case.svg")])
    assert "required: --sheet, --height, --lip, --slot" in capsys.readouterr().err
