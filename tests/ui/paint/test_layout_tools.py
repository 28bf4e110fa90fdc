"""Splitting boxes, measuring text, and keeping numbers out of the screens."""

import ast

from tests.tables import SEEDS
from tests.ui.harness import ruler
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen


def test_fixed_sizes_are_taken_first_and_the_rest_is_shared_by_weight():
    rows = Box(0, 10, 50, 130).split_rows(20, FILL, 0, Share(2), gap=10)
    assert [(row.y, row.h) for row in rows] == [(10, 20), (40, 30), (80, 0), (80, 60)]


def test_the_pen_measures_real_letters():
    pen = Pen(ruler())
    assert pen.measure("WWWW", theme.BODY) > 3 * pen.measure("iiii", theme.BODY) > 0


def test_names_are_shortened_only_in_text_that_would_not_fit():
    pen = Pen(ruler())
    with pen.naming(["Bartholomew Jr", "Bo"]):
        for width in (400, 185):
            pen.text(Box(0, 0, width, 30), "Bartholomew Jr pays Bo")
    assert [words.text for words in pen.shapes] == ["Bartholomew Jr pays Bo", "Bartholomew pays Bo"]


def test_what_is_drawn_from_memory_follows_the_names_and_the_size_of_text():
    def drawn(names, *, from_memory, **looks):
        pen, things = Pen(ruler(), **looks), (Box(0, 0, 185, 30), "Bartholomew Jr pays Bo")
        with pen.naming(names):
            pen.from_memory(Pen.text, *things) if from_memory else pen.text(*things)
        return pen.shapes

    for names in ([], ["Bartholomew Jr", "Bo"]):
        for large in (False, True):
            remembered = drawn(names, from_memory=True, large_text=large)
            assert remembered == drawn(names, from_memory=False, large_text=large)


def test_a_name_is_never_cut_by_a_letter_or_two_and_a_cut_always_shows():
    pen = Pen(ruler())
    with pen.naming(["Cath", "Dermot"]):
        for width in range(60, 200, 4):
            pen.text(Box(0, 0, width, 30), "Cath & Dermot")
    assert {words.text for words in pen.shapes} == {"Cath & Dermot", "Cath & Der…", "Cath & De…"}


def test_a_screen_names_its_sizes():
    """Inside a function a screen may count up to five things, but any size has a name."""
    inline = [
        f"{file.name}:{node.lineno}: {node.value}"
        for file in (SEEDS.parent / "ui/screens").rglob("*.py")
        for function in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float) and node.value > 5
    ]
    assert inline == []
