"""A line that is typed on a keyboard in place of taps. Nothing is entered before Enter."""

from collections.abc import Callable, Sequence

from companion.base.cards import Card
from companion.base.errors import CompanionError, Refused
from companion.base.wording import listed
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Asked, KeyAsked
from ui.shell.reading import Step, may_be_unfinished, read, with_faces
from ui.shell.stack import ScreenStack

_LONGEST = 60  # Thirteen cards fit, with room to spare.
_FOOT_HEIGHT = 86


class Typed:
    """`asked` gives what the screen asks for now. `meaning` changes when it asks something else."""

    def __init__(
        self,
        stack: ScreenStack,
        interpreter: Interpreter,
        asked: Callable[[], Asked],
        meaning: Callable[[], object],
    ) -> None:
        self.text = ""
        self._stack, self._asked, self._meaning = stack, asked, meaning
        self._interpreter = interpreter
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
        try:
            steps = read(text, asked)
            match steps:
                case [list(cards)] if asked.cards and asked.cards.pick_all:
                    asked.cards.pick_all(cards)
                    return
                case [list(cards)] if self._stack.game_is_on_top:
                    self._interpreter.expect(cards)
        except CompanionError:
            # A slip is kept for mending. A number is as quick to type again, and a pad has no Esc.
            if " " in text.strip() or any(map(str.isalpha, text)):
                self.text = text
            raise
        self._take(steps)

    def _take(self, steps: Sequence[Step]) -> None:
        """Each key and each card goes to the screen as the last one left it."""
        left = [card for step in steps if isinstance(step, list) for card in step]
        for step in steps:
            if isinstance(step, KeyAsked):
                # A go among the cards is read before there is a card for it to follow.
                (key,) = read(step.label, self._asked()) if steps[1:] else (step,)
                assert isinstance(key, KeyAsked) and key.action
                key.action()
                continue
            for card in step:
                self._enter_card(card, left)
                left = left[1:]

    def _enter_card(self, card: Card, left: Sequence[Card]) -> None:
        """`left` is this card and those that follow it."""
        asked = self._asked().cards
        if asked is None:
            raise Refused(_not_entered(left))
        try:
            asked.pick(card)
        except CompanionError as error:
            self._stack.say(error.reason)
        if reason := self._stack.notice:
            raise Refused(f"{_not_entered(left)}. {reason}" if left[1:] else reason)

    def draw(self, pen: Pen, screen: Box) -> None:
        """It lies over the foot of the screen, and says what Enter would make of it."""
        if not self.text:
            return
        shown, (note, is_wrong) = with_faces(self.text), _verdict(self.text, pen.asked)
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
    if asked.how:
        return asked.how
    number = "a number" if asked.numbers else ""
    example = "7 8 10 j" if asked.cards and asked.cards.read_ranks else "5h 10s jd"
    cards = f"cards, such as {example}" if asked.cards else ""
    return f"Type {' or '.join(filter(None, (number, cards))) or 'the word'}, and then Enter"


def _verdict(text: str, asked: Asked) -> tuple[str, bool]:
    """The words under the line, and whether they tell of a mistake."""
    try:
        steps = read(text, asked)
    except CompanionError as error:
        if may_be_unfinished(text, asked):
            return how_to_type(asked), False
        return error.reason, True
    match steps:
        case [KeyAsked(meaning=meaning)] if meaning:
            return f"Enter: {meaning} · Esc clears it", False
    return "Press Enter. Backspace mends it, and Esc clears it", False


def _not_entered(cards: Sequence[Card]) -> str:
    were = "were" if len(cards) > 1 else "was"
    return f"{listed(card.face for card in cards)} {were} not entered"
