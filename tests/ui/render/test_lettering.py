import pytest

from tests.ui.harness import window
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Words


@pytest.mark.parametrize("whole", ["4.8", "5-J", "10-K", "A-4", "9:30", "1,000"])
def test_a_line_never_breaks_inside_a_figure_or_a_pair_of_cards(whole):
    window()
    from ui.render.lettering import fit

    for width in range(70, 200, 3):
        box, text = Box(0, 0, width, 200), f"It is only {whole} here"
        lines = fit(Words(box, text, theme.BODY, theme.IVORY, "left", 5), 1).lines
        assert any(whole in line for line in lines), lines
