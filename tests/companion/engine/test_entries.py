"""An entry says how each of its fields is spelt, or its game cannot be registered."""

from dataclasses import dataclass, replace
from typing import Annotated

import pytest

from companion.base.cards import Suit
from companion.engine.entries import Entry, Seat, Trick
from companion.engine.fields import Number, SuitName
from companion.engine.grammar import read_entry, write_entry
from companion.engine.setup import set_up
from companion.games import KINDS


class Told(Entry):
    def tell(self, seating):
        return self.word


def registered(*entries):
    return replace(KINDS["25"], entries=entries)


def test_a_field_with_no_syntax_fails_at_registration():
    @dataclass(frozen=True)
    class Bid(Told):
        word = "bid"
        seat: Seat
        amount: int

    with pytest.raises(TypeError, match=r"Bid\.amount does not say how it is read and written"):
        registered(Bid)


def test_an_entry_cannot_inherit_a_word_or_use_one_that_is_taken():
    @dataclass(frozen=True)
    class LastTrick(Trick): ...

    @dataclass(frozen=True)
    class Concede(Told):
        word = "abandon"

    with pytest.raises(TypeError, match="LastTrick needs a `word` of its own"):
        registered(LastTrick)
    with pytest.raises(TypeError, match="two meanings for the word 'abandon'"):
        registered(Concede)


def test_an_entry_that_cannot_be_told_in_the_log_fails_at_registration():
    @dataclass(frozen=True)
    class Shrug(Entry):
        word = "shrug"

    with pytest.raises(TypeError, match="Shrug needs a `tell` method"):
        registered(Shrug)


def test_an_entry_that_is_not_a_dataclass_fails_at_registration():
    class Bid(Told):
        word = "bid"
        seat: Seat

    with pytest.raises(TypeError, match="Bid must be a dataclass"):
        registered(Bid)


@pytest.mark.parametrize("line", ["bid Bo 20", "bid Bo 0", "bid Cy 25 hearts"])
def test_declared_fields_are_read_and_written_whatever_they_are_called(line):
    @dataclass(frozen=True)
    class Offer(Told):
        word = "bid"
        bidder: Seat
        amount: Annotated[int, Number()]
        trumps: Annotated[Suit | None, SuitName()] = None

    setup = set_up(registered(Offer), ["Ann", "Bo", "Cy"])
    assert write_entry(read_entry(line.split(), setup), setup.seating) == line


@pytest.mark.parametrize("minus", "-−–—")
def test_no_kind_of_minus_sign_counts_as_a_digit(minus):
    setup = set_up(KINDS["25"], ["Ann", "Bo", "Cy"])
    assert read_entry(["adjust", "Bo", f"{minus}999999"], setup).change == -999_999
