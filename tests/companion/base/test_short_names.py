import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.base.seating import folded
from companion.base.short_names import short_names


@pytest.mark.parametrize(
    ("names", "letters", "short"),
    [
        (("Ann", "Bartholomew"), 4, ("Ann", "Bar…")),
        (("Seán", "Seamus", "Seanie"), 4, ("Seán", "Se…s", "Se…e")),
        (("Josephine", "Al"), 2, ("JO", "Al")),
        (("Player 1", "Player 2"), 3, ("P1", "P2")),
        (("Christopher", "Mary Margaret", "Player 5"), 7, ("Christ…", "Mary", "P5")),
        (("Mary Ann", "Mary Jo"), 5, ("Ma… A", "Ma… J")),
        (("Mary-Catherine", "Bo"), 8, ("Mary C", "Bo")),
        (("Mary-Catherine", "Mary-Christine"), 8, ("Mary Ca", "Mary Ch")),
        (("Mary-Catherine", "Mary-Christine"), 6, ("Ma… Ca", "Ma… Ch")),
        (("Wilhelmina Mae", "Wilhelmina Rose"), 12, ("Wilhelmina M", "Wilhelmina R")),
        (("Wilhelmina Mae", "Wilhelmina Rose"), 10, ("Wilhelm… M", "Wilhelm… R")),
    ],
)
def test_a_short_name_keeps_what_tells_it_from_the_others(names, letters, short):
    assert short_names(names, letters) == short


@given(
    st.lists(
        st.text("ab1 -", min_size=1, max_size=8).map(str.strip).filter(bool),
        min_size=2,
        max_size=9,
        unique_by=folded,
    ),
    st.integers(2, 6),
)
def test_short_names_fit_and_are_never_alike(names, letters):
    short = short_names(names, letters)
    assert (len(set(map(folded, short))), max(map(len, short)) <= letters) == (len(names), True)
