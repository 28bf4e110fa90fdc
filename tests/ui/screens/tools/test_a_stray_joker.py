import pytest

from companion.base.cards import JOKER
from tests.ui.drawn import top_bar


@pytest.mark.parametrize("tool", [("Count a hand",), ("More tools", "Review a discard")])
def test_a_cribbage_tool_refuses_a_joker_from_the_reader(app, tool):
    app.tap(*tool).show_tags(app.sim.tag_of(JOKER))
    assert top_bar(app) == ["The joker is not used in Cribbage"]
