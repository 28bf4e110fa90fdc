"""The thumb index beside a long list of names."""

import pytest

from companion.engine.setup import placeholder
from tests.ui.gallery import SHORT
from tests.ui.hall import crowd
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.name_grid import NameGrid


class Shown:
    def __init__(self, names):
        self.names, self.grid = names, NameGrid(lambda effect: effect())

    def draw(self):
        self.pen = Pen(lambda text, size, _: len(text) * size / 2)
        self.cells = self.grid.cells(self.pen, Box(0, 0, 780, 404), self.names)
        return [name for _, name in self.cells]

    def tap(self, tab):
        self.draw()
        self.pen.targets[tab].action()
        return self.draw()

    @property
    def tabs(self):
        self.draw()
        return [target.key.label for target in self.pen.targets]


def test_a_few_names_have_no_index_and_accents_make_no_difference_to_the_order():
    shown = Shown(["Zoe", "Áine", "bo", "Player 10", "Player 9", "Ann"])
    assert shown.draw() == ["Áine", "Ann", "bo", "Player 9", "Player 10", "Zoe"]
    assert shown.tabs == []


def test_a_page_ends_where_a_letter_does():
    assert Shown(crowd(SHORT, 120)).tabs == ["A–D", "E–J", "K–M", "N–T", "U–V"]
    assert Shown([*map(placeholder, range(70))]).tabs == ["1–32", "33–64", "65–70"]


@pytest.mark.parametrize(("count", "taps"), [(33, 1), (120, 1), (448, 1), (900, 2)])
def test_every_name_is_on_one_page_and_few_taps_away(count, taps):
    names = [*crowd(SHORT, min(count, 448)), *(f"Zed {n}" for n in range(count - 448))]
    shown, pages = Shown(names), set()
    for tab in reversed(range(len(shown.tabs))):
        pages |= {tuple(shown.tap(tab)) for _ in range(taps)}
        boxes = [box for box, _ in shown.cells] + [target.box for target in shown.pen.targets]
        assert min(min(box.w, box.h) for box in boxes) >= theme.TARGET
    assert sorted(name for page in pages for name in page) == sorted(names)


def test_it_turns_to_a_name_once_and_a_swipe_stops_at_each_end():
    shown = Shown([*crowd(SHORT, 120), "Zoe"])
    shown.grid.turn_to("Zoe")
    assert shown.draw()[-1] == "Zoe" and shown.pen.swipes[0].steps == [-1]
    shown.pen.swipes[0].turn(1)
    assert shown.draw()[-1] == "Zoe"
    assert shown.tap(0)[0].startswith("Áine") and shown.pen.swipes[0].steps == [1]
