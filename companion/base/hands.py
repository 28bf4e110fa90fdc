"""A hand of cards as people type it: `7d8c8hKs6s`, `D7 C8 H8 SK (S6)`, `seven of diamonds, …`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from companion.base import limits
from companion.base.cards import (
    DECK,
    JACK,
    SUIT_SPELLINGS,
    Card,
    Suit,
    not_a_card,
    parse_cards,
    with_plain_signs,
)
from companion.base.errors import Unreadable
from companion.base.seating import visible

_MEANINGS: dict[str, int | Suit] = {
    **{name: card.rank for card in DECK for name in (str(card)[0], card.corner, card.rank_word)},
    "deuce": 2,
    "knave": JACK,
    **SUIT_SPELLINGS,
}
_MEANINGS = {name.upper(): meaning for name, meaning in _MEANINGS.items()}
# The longest spellings come first, so that ACE is not read as an ace, a club and an E.
_RANK_OR_SUIT = re.compile("|".join(sorted(_MEANINGS, key=len, reverse=True)))
_WORD = re.compile(r"[^\s,;:.|/+&*'\"()\[\]{}\-–—]+")
_RANK_WORDS = "|".join(n for n, rank in _MEANINGS.items() if isinstance(rank, int) and len(n) > 2)
# The A of "a jack" or "a 5 of hearts" is no ace.
_FILLER = re.compile(
    rf"\b(?:OF|THE|AND|WITH|IS|HAND|CARDS?|AN|A(?= \w+ OF | (?:{_RANK_WORDS})\b))\b"
)
_STARTER_WORD = re.compile(r"\b(?:CUT|START(?:ER)?|TURN(?:ED)?(?:[ -]?UP)?|UP(?:CARD)?|FLIP)\b")
_DIVIDER = re.compile(r"[|/+:*()\[\]{}]| [-–—] ")
_BRACKETED_OR_STARRED = re.compile(
    r"[(\[{][^()\[\]{}]*[)\]}]|(?<!\S)\*[^\s,*]+|[^\s,*]+\*(?![^\s,])"
)


def read_hand(text: str, *, has_starter: bool) -> tuple[Card, ...]:
    """Read a hand, and put the starter last wherever it was marked.

    If no suit is given at all, each card has a rank and no suit.
    """
    if len(text) > limits.LINE_CHARACTERS:
        raise Unreadable(f"The hand is longer than {limits.LINE_CHARACTERS:,} characters")
    # Most hands are spelt as a record spells them, which is several times quicker to read.
    with suppress(Unreadable):
        return parse_cards(text)
    text = with_plain_signs(_FILLER.sub(" ", " ".join(visible(text).upper().split())))
    cards = _cards(text)
    if has_starter and (place := _marked_starter(text, len(cards))) is not None:
        cards.append(cards.pop(place))
    elif not has_starter and _STARTER_WORD.search(text):
        raise Unreadable("The starter is cut after the discard, and is never played: leave it out")
    return tuple(cards)


def _cards(text: str) -> list[Card]:
    found = list(_ranks_and_suits(_STARTER_WORD.sub(" ", text)))
    ranks = [each for each in found if isinstance(each, int)]
    if len(ranks) == len(found):
        return [Card(rank, None) for rank in ranks]
    cards = []
    for place in range(0, len(found), 2):
        match found[place : place + 2]:
            case [int(rank), Suit() as suit] | [Suit() as suit, int(rank)]:
                cards.append(Card(rank, suit))
            case [int(rank), *_]:
                alone = Card(rank, None).name
                raise Unreadable(f"Give {alone} its suit, or leave out every suit")
            case _:
                raise not_a_card(str(found[place]))
    return cards


def _ranks_and_suits(text: str) -> Iterator[int | Suit]:
    for word in _WORD.findall(text):
        pieces = _RANK_OR_SUIT.findall(word)
        if "".join(pieces) != word:
            raise not_a_card(word)
        yield from (_MEANINGS[piece] for piece in pieces)


def _marked_starter(text: str, size: int) -> int | None:
    """The place of the card that is marked as the starter: by a sign, a word or a divider."""
    alone = [found for found in _BRACKETED_OR_STARRED.finditer(text) if len(_cards(found[0])) == 1]
    if len(alone) == 1:
        return len(_cards(text[: alone[0].start()]))
    if size > 1 and (word := _STARTER_WORD.search(text)):
        before = len(_cards(text[: word.start()]))
        if before >= size - 1:
            return size - 1
        # In "6S cut, 7D 8C 8H KS", the comma shows that the word belongs to the card before it.
        if before == 0 or (before == 1 and re.match(r"\)? ?[,;|/]", text[word.end() :])):
            return 0
        raise Unreadable("Which card is the starter? Put it last")
    groups = [part for part in _DIVIDER.split(text) if _WORD.search(part)]
    return 0 if len(groups) == 2 and len(_cards(groups[0])) == 1 else None
