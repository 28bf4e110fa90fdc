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
        (("Mary Margaret O'Sullivan", "Bo"), 15, ("Mary Margaret", "Bo")),
        (("Siobhán Ní Mhaolchatháin", "Bo"), 15, ("Siobhán", "Bo")),
        (("Dr Bartholomew Hale", "Mrs Featherstone"), 10, ("Dr Hale", "Mrs Feath…")),
        (("Mary Ann Collins", "Mary Jo Carey"), 8, ("Mary Co", "Mary Ca")),
        (("Mary Rose McDonnell", "Mary Rose McDonough"), 15, ("Mary McDonnell", "Mary McDonough")),
        (("Mary Rose McDonnell", "Mary Rose McDonough"), 10, ("McDonnell", "McDonough")),
        (("Mary Rose McDonnell", "Mary Rose McDonough"), 8, ("Mary…ell", "Mary…ugh")),
        (("Player 1", "Player 10"), 3, ("P1", "P10")),
    ],
)
def test_a_short_name_keeps_what_tells_it_from_the_others(names, letters, short):
    assert short_names(names, letters) == short


@given(
    st.lists(
        st.text("ab1 -", min_size=1, max_size=12).map(str.strip).filter(bool),
        min_size=2,
        max_size=9,
        unique_by=folded,
    ),
)
def test_short_names_fit_and_are_never_alike_whatever_length_each_is_cut_to(names):
    owners = {}
    for letters in range(2, 13):
        for name, short in zip(names, short_names(tuple(names), letters), strict=True):
            assert len(short) <= max(letters, 3)
            assert owners.setdefault(folded(short), name) == name
