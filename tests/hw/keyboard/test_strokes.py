"""What a reader meant, whichever layouts it and the computer have."""

import pytest

from companion.base.cards import DECK, JOKER
from hw.events import Scan
from tests.hw.layouts import BEPO, DVORAK, FRENCH, GERMAN, LAYOUTS, RUSSIAN, US, line_of

CARDS = (*DECK, JOKER)


@pytest.mark.parametrize("prefix", ["", "]Q1"])
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_reader_as_it_comes_is_read_under_any_layout(layout, prefix):
    lines = [line_of(f"{prefix}{card}", US, layout) for card in CARDS]
    assert [line.scan().card for line in lines] == list(CARDS)
    assert layout in (US, GERMAN) or not any(line.follows_layout for line in lines)


@pytest.mark.parametrize("layout", [FRENCH, GERMAN, DVORAK, BEPO])
def test_so_is_one_that_is_set_to_the_layout(layout):
    lines = [line_of(str(card), layout, layout) for card in CARDS]
    assert [line.scan(follows_layout=True).card for line in lines] == list(CARDS)
    assert False not in [line.follows_layout for line in lines]


def test_a_number_card_shows_which_kind_a_reader_is_and_an_ace_does_not():
    shown = [line_of(card, set_to, FRENCH) for set_to in (US, FRENCH) for card in ("5H", "AH")]
    assert [line.follows_layout for line in shown] == [False, None, True, None]


@pytest.mark.parametrize("sent", ["04A1B2C3D4E5F6", "04:a1:b2:c3:d4:e5:f6", "]Q104A1B2C3D4E5F6"])
@pytest.mark.parametrize("layout", [US, FRENCH, GERMAN, DVORAK, RUSSIAN])
def test_an_id_has_one_spelling_under_any_layout(layout, sent):
    assert line_of(sent, US, layout).scan() == Scan("04A1B2C3D4E5F6")


@pytest.mark.parametrize(
    ("sent", "set_to", "layout", "enrolled"),
    [
        ("0012345678", US, FRENCH, "0012345678"),
        ("0012345678", FRENCH, US, "0012345678"),
        ("04-A1-B2-C3", FRENCH, FRENCH, "04A1B2C3"),
        # These two were misread, but always in the same way, and so their decks work.
        ("04A1D2D3", US, DVORAK, "04A1E2E3"),
        ("04A1F2F3", US, BEPO, "04A1E2E3"),
    ],
)
def test_an_id_is_spelt_as_it_was_when_its_deck_was_enrolled(sent, set_to, layout, enrolled):
    line = line_of(sent, set_to, layout)
    assert line.scan() == line.scan(follows_layout=True) == Scan(enrolled)
