"""Amounts as people type them, and as they are shown."""

import pytest

from companion.base.errors import Unreadable
from companion.base.money import CURRENCIES, NOTHING, Money
from tests.tables import says

TYPED = {
    Money(5): ("5", "5 chips", "5 points", "5.00", " 5  Chips  each ", "5 a head", "5 a game"),
    Money(50, "£"): ("50p", "50 pence", "£0.50", "£.5", "£0.50p", "0,50£"),
    Money(200, "£"): ("£2", "£ 2", "2 pounds", "2 quid", "£2 pounds", "200p"),
    Money(105, "€"): ("€1.05", "1,05 €", "1.05 euros"),
    Money(25, "$"): ("25¢", "$0.25", "0.25 dollars"),
    Money(999_999): ("999999",),
    NOTHING: ("0",),
}


@pytest.mark.parametrize("money", TYPED, ids=str)
def test_an_amount_can_be_typed_in_many_ways(money):
    assert {text: Money.parse(text) for text in TYPED[money]} == dict.fromkeys(TYPED[money], money)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *(
            (text, "is not an amount. Write it as 5, 50p or €1.50")
            for text in ("", "£", "lots", "-5", "£1.234", "£2 euros", "£2 chips", "£50p")
        ),
        ("1000000", "is too large a number"),
        ("50c", "needs its currency, as in $0.50 or €0.50"),
        ("50 cents", "needs its currency, as in $0.50 or €0.50"),
        ("1.50", "needs its currency, because chips are whole"),
    ],
)
def test_what_is_no_amount_is_refused_with_the_reason(text, why):
    with says(f"'{text}' {why}", Unreadable):
        Money.parse(text)


@pytest.mark.parametrize(
    ("money", "shown"),
    [
        (Money(), ("0", "0 chips", "0", "0", "0")),
        (Money(1), ("1", "1 chip", "1", "+1", "1")),
        (Money(250), ("250", "250 chips", "250", "+250", "250")),
        (Money(0, "£"), ("£0", "£0", "£0.00", "0", "0")),
        (Money(5, "£"), ("5p", "5p", "£0.05", "+5p", "0.05")),
        (Money(50, "$"), ("50¢", "50¢", "$0.50", "+50¢", "0.5")),
        (Money(50, "€"), ("€0.50", "€0.50", "€0.50", "+€0.50", "0.5")),
        (Money(200, "£"), ("£2", "£2", "£2.00", "+£2", "2")),
        (Money(101, "£"), ("£1.01", "£1.01", "£1.01", "+£1.01", "1.01")),
    ],
)
def test_an_amount_is_shown_in_short_alone_on_a_till_as_a_gain_and_in_a_sheet(money, shown):
    assert (str(money), money.in_words, money.in_full, money.signed, str(money.figure)) == shown


def test_each_currency_has_a_name_for_its_key():
    assert CURRENCIES == {"": "Chips", "£": "Pounds", "€": "Euros", "$": "Dollars"}


def test_a_loss_has_a_true_minus_sign():
    losses = Money(-3), Money(-50, "£"), Money(-150, "€")
    assert [money.signed for money in losses] == ["−3", "−50p", "−€1.50"]
