"""What the board draws, and where: names in any script, the podium, and the use of a screen."""

import pytest

from ui.web.page import render


@pytest.mark.parametrize(
    "marked",
    [
        *("[שרה] 5, [דוד] 10", "[محمد علي] v [فاطمة]", "Maker: [שרה]. [דוד] leads", "Bo [כהן] +5"),
        *("[אבר… כ], [אברה…] 3", "[ש3] takes it", "[מ. כהן] 2", "[דוד (הגדול)] (left)"),
        *("[בן-ציון] 4", "[علی\u200cرضا] 4", "[שָׂרָה] 4", "Ann 5, 王小明 10"),
    ],
)
def test_each_right_to_left_name_is_isolated_whole_and_only_once(marked):
    isolated = marked.replace("[", "\u2068").replace("]", "\u2069")
    for words in (marked.replace("[", "").replace("]", ""), isolated):
        assert render("trouble.html", {"trouble": words}) == f"Out of date. {isolated}."


def test_a_name_is_isolated_where_it_is_shown_and_not_where_it_is_a_value():
    option = '<option value="ג&#39;ורג&#39;">\u2068ג&#39;ורג&#39;\u2069</option>'
    assert option in render("who.html", {"seats": ["ג'ורג'"]})
