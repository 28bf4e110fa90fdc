"""What a typed line names: a number, some cards, or a name such as a suit's or a player's."""

import re
from collections.abc import Sequence

from companion.base.cards import Card
from companion.base.errors import CompanionError, Refused, quoted
from companion.base.seating import folded
from companion.base.wording import listed
from ui.paint.shapes import Asked, CardsAsked, KeyAsked, NameAsked
from ui.widgets.keys import NUMBER

_MOST_LISTED = 8
_FEWEST_IN_A_HAND = 3
# Cards may be run together, as in 5h5s. Anything else is taken a word at a time.
_RUN_OF_CARDS = re.compile(r"(?:(?:10|[2-9atjqk])[shdc])+", re.IGNORECASE)
_ONE_CARD = re.compile(r"(?:10|.).")
_BETWEEN_WORDS = re.compile(r"[\s,;]+")
_NAME_AND_NUMBER = re.compile(r"\s*([^\W\d].*?)\s*(\+?[0-9]+)?\s*")

Step = KeyAsked | list[Card]


def read(text: str, asked: Asked) -> list[Step]:
    """The keys and the cards that this names, in order. An error says why it names none."""
    if key := _named_key(text, asked):
        return [key]
    if asked.numbers and (NUMBER.fullmatch(text.strip()) or not asked.cards):
        return [_key_for(text, asked.numbers)]
    if asked.cards is None and asked.names:
        raise Refused(f"{quoted(text)} is not a choice here")
    if asked.cards is None:
        raise Refused(f"{quoted(text)} was not entered, because nothing is being asked for")
    if asked.cards.read_ranks:
        return _ranks_and_names(text, asked)
    words = _words(text)
    if len(words) >= _FEWEST_IN_A_HAND and all(_are_cards(f"{word}h") for word in words):
        raise Refused(f"Give each card its suit, as in {words[0]}h {words[1]}s")
    if asked.numbers and all(word.isdecimal() for word in words):
        raise Refused("Type one number at a time")
    return [_new_cards(text, asked.cards)]


def names_something(text: str, asked: Asked) -> bool:
    try:
        return bool(read(text, asked))
    except CompanionError:
        return False


def may_be_unfinished(text: str, asked: Asked) -> bool:
    numbers = (_plain(key.label) for key in asked.numbers if key.action)
    if any(number.startswith(_plain(text)) for number in numbers) or _answering_to(text, asked):
        return True
    if not asked.cards or _is_a_longer_number(text, asked):
        return False
    if asked.cards.read_ranks and text.endswith("1"):
        return True
    return any(_are_cards(text + ending) for ending in ("h", "0h"))


def with_faces(text: str) -> str:
    """Each whole card is shown as it is printed: th becomes 10♥."""
    words = text.split(" ")
    return " ".join(
        " ".join(card.face for card in _cards(word)) if _are_cards(word) else word for word in words
    )


# Names.


def _named_key(text: str, asked: Asked) -> KeyAsked | None:
    """The start of a name is enough. A player's name is followed by a number."""
    found = _NAME_AND_NUMBER.fullmatch(text)
    if found is None:
        return None
    name, number = found.groups()
    # Partners answer with the same keys, so it does not matter which of them is meant.
    meant = {
        each.keys: each
        for each in _answering_to(name, asked)
        if each.takes_a_number == bool(number)
    }
    if len(meant) > 1:
        names = listed((each.name for each in meant.values()), "or")
        raise Refused(f"Is that {names}? Type more of the name")
    for keys in meant:
        key = _key_for(number, keys) if number else keys[0]
        if key.action is None:
            raise Refused(key.excuse or f"{key.label} does not apply just now")
        return key
    return None


def _answering_to(text: str, asked: Asked) -> list[NameAsked]:
    """A whole name comes before the start of a longer one. Initials will do, as p1 for Player 1."""
    typed = "".join(folded(text).split())
    if not typed:
        return []
    spelt = [(each, folded(each.name).split()) for each in asked.names]
    whole = [each for each, words in spelt if typed == "".join(words)]
    return whole or [
        each
        for each, words in spelt
        if "".join(words).startswith(typed) or typed == "".join(word[0] for word in words)
    ]


def _ranks_and_names(text: str, asked: Asked) -> list[Step]:
    """A go may come among the cards of a play, as in 7 8 6 9 go 5."""
    assert asked.cards and asked.cards.read_ranks
    keys = {each.name.lower(): each.keys[0] for each in asked.names}
    parts = re.split(rf"\b({'|'.join(map(re.escape, keys))})\b", text.lower()) if keys else [text]
    return [
        keys.get(part) or list(asked.cards.read_ranks(part))
        for part in parts
        if _words(part) or len(parts) == 1
    ]


# Numbers.


def _is_a_longer_number(text: str, asked: Asked) -> bool:
    return bool(asked.numbers) and text.isdecimal() and int(text) > 10


def _key_for(text: str, keys: Sequence[KeyAsked]) -> KeyAsked:
    if not NUMBER.fullmatch(text := text.strip()):
        raise Refused(f"{quoted(text)} is not a number")
    key = next((key for key in keys if _plain(key.label) == _plain(text)), None)
    if key and key.action:
        return key
    if key:
        raise Refused(key.excuse or f"{text} does not apply just now")
    offered = [key.label for key in keys if key.action]
    if 0 < len(offered) <= _MOST_LISTED:
        raise Refused(f"{text} is not a choice here. Type {listed(offered, 'or')}")
    raise Refused(f"{text} is not one of the numbers here")


def _plain(number: str) -> str:
    """Without whatever a person may leave out: +05 is 5, and £2 is 2."""
    number = number.strip().lower().replace("−", "-").lstrip("+£€$")
    return re.sub(r"^(-?)0+(?=\d)", r"\1", number)


# Cards.


def _new_cards(text: str, asked: CardsAsked) -> list[Card]:
    cards = _cards(text)
    for card in cards:
        if card not in asked.deck:
            raise Refused(f"{card.face} is not in this deck")
        if card in asked.seen:
            raise Refused(f"{card.face} has already been seen")
        if cards.count(card) > 1:
            raise Refused(f"{card.face} was typed twice")
    # A tap on a chosen card would take it out again, which nobody means by typing it.
    new = [card for card in cards if card not in asked.chosen]
    if not new:
        raise Refused(f"{cards[0].face} is there already" if cards else "No card was typed")
    return new


def _words(text: str) -> list[str]:
    words: list[str] = []
    for word in filter(None, _BETWEEN_WORDS.split(text)):
        words += _ONE_CARD.findall(word) if _RUN_OF_CARDS.fullmatch(word) else [word]
    return words


def _cards(text: str) -> list[Card]:
    return [Card.parse(word, joker=True) for word in _words(text)]


def _are_cards(text: str) -> bool:
    try:
        return bool(_cards(text))
    except CompanionError:
        return False
