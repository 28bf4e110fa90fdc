"""A number or some cards, typed on a keyboard in place of taps. Nothing is entered before Enter."""

import re
from collections.abc import Callable, Sequence

from companion.base.cards import Card
from companion.base.errors import CompanionError, Refused, quoted
from companion.base.wording import listed
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Asked, CardsAsked, NumberAsked
from ui.shell.stack import ScreenStack
from ui.widgets.keys import NUMBER

_LONGEST = 60  # Thirteen cards fit, with room to spare.
_MOST_LISTED = 8
# Cards may be run together, as in 5h5s. Anything else is taken a word at a time.
_RUN_OF_CARDS = re.compile(r"(?:(?:10|[2-9atjqk])[shdc])+", re.IGNORECASE)
_ONE_CARD = re.compile(r"(?:10|.).")
_BETWEEN_WORDS = re.compile(r"[\s,;]+")

_FOOT_HEIGHT = 86


class Typed:
    """`asked` gives what the screen asks for now. `meaning` changes when it asks something else."""

    def __init__(
        self, stack: ScreenStack, asked: Callable[[], Asked], meaning: Callable[[], object]
    ) -> None:
        self.text = ""
        self._stack, self._asked, self._meaning = stack, asked, meaning
        self._typed_for: object = None

    def add(self, text: str) -> None:
        """`\\b` is Backspace, and `\\n` is Enter."""
        if text == "\n":
            self._enter()
        elif text == "\b":
            self.text = self.text[:-1]
        else:
            self.text, self._typed_for = (self.text + text)[:_LONGEST], self._meaning()

    def clear(self) -> None:
        self.text = ""

    def drop_if_stale(self) -> None:
        """What was typed for one hand must not be entered for the next."""
        if self.text and self._typed_for != self._meaning():
            self.clear()

    def _enter(self) -> None:
        text, self.text = self.text, ""
        asked = self._asked()
        match _read(text, asked):
            case NumberAsked(action=action) if action:
                action()
            case list(cards) if asked.cards and asked.cards.pick_all:
                asked.cards.pick_all(cards)
            case list(cards):
                self._enter_cards(cards)

    def _enter_cards(self, cards: list[Card]) -> None:
        """Each card goes to the screen as the last one left it."""
        for place, card in enumerate(cards):
            asked = self._asked().cards
            if asked is None:
                raise Refused(_not_entered(cards[place:]))
            try:
                asked.pick(card)
            except CompanionError as error:
                self._stack.say(error.reason)
            if reason := self._stack.notice:
                rest = cards[place + 1 :]
                raise Refused(f"{reason.rstrip('.')}. {_not_entered(rest)}" if rest else reason)

    def draw(self, pen: Pen, screen: Box) -> None:
        """It lies over the foot of the screen, and says what Enter would make of it."""
        if not self.text:
            return
        shown, (note, is_wrong) = _with_faces(self.text), _verdict(self.text, pen.asked)
        _, foot = screen.split_rows(FILL, _FOOT_HEIGHT)
        line = foot.inset(theme.GAP, theme.TIGHT + theme.HAIR)
        while not pen.fits(f"{shown}|", theme.TITLE, line.w - 2 * theme.WIDE):
            shown = "…" + shown[2:]
        pen.cover(foot, theme.DEEP, "", None)
        pen.fill(line, theme.IVORY)
        words, under = line.inset(theme.WIDE, theme.TIGHT).split_rows(FILL, theme.BODY.line, gap=0)
        pen.text(words, f"{shown}|", theme.TITLE, theme.INK)
        pen.text(under, note, theme.LABEL, theme.CARD_BACK if is_wrong else theme.KEY)


def how_to_type(asked: Asked) -> str:
    number = "a number" if asked.numbers else ""
    example = "7 8 10 j" if asked.cards and asked.cards.read_ranks else "5h 10s jd"
    cards = f"cards, such as {example}" if asked.cards else ""
    return f"Type {' or '.join(filter(None, (number, cards)))}, and then Enter"


def _verdict(text: str, asked: Asked) -> tuple[str, bool]:
    """The words under the line, and whether they tell of a mistake."""
    try:
        _read(text, asked)
    except CompanionError as error:
        if _may_be_unfinished(text, asked):
            return how_to_type(asked), False
        return error.reason, True
    return "Press Enter. Backspace mends it, and Esc clears it", False


def _may_be_unfinished(text: str, asked: Asked) -> bool:
    numbers = (_plain(key.label) for key in asked.numbers if key.action)
    if any(number.startswith(_plain(text)) for number in numbers):
        return True
    if not asked.cards or _is_a_longer_number(text, asked):
        return False
    if asked.cards.read_ranks and text.endswith("1"):
        return True
    return any(_are_cards(text + ending) for ending in ("h", "0h"))


def _is_a_longer_number(text: str, asked: Asked) -> bool:
    return bool(asked.numbers) and text.isdecimal() and int(text) > 10


def _read(text: str, asked: Asked) -> NumberAsked | list[Card]:
    """The key or the cards that this names. An error says why it names neither."""
    if asked.numbers and (NUMBER.fullmatch(text.strip()) or not asked.cards):
        return _key_for(text, asked.numbers)
    if asked.cards is None:
        raise Refused(f"{quoted(text)} was not entered, because nothing is being asked for")
    if asked.numbers and all(word.isdecimal() for word in _words(text)):
        raise Refused("Type one number at a time")
    return _new_cards(text, asked.cards)


def _key_for(text: str, keys: Sequence[NumberAsked]) -> NumberAsked:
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


def _new_cards(text: str, asked: CardsAsked) -> list[Card]:
    if asked.read_ranks:
        return list(asked.read_ranks(text))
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


def _with_faces(text: str) -> str:
    """Each whole card is shown as it is printed: th becomes 10♥."""
    words = text.split(" ")
    return " ".join(
        " ".join(card.face for card in _cards(word)) if _are_cards(word) else word for word in words
    )


def _not_entered(cards: Sequence[Card]) -> str:
    were = "were" if len(cards) > 1 else "was"
    return f"{listed(card.face for card in cards)} {were} not entered"
