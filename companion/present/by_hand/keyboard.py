"""What each character does at the pad, from a keyboard or from the keys that stand for one.

People type a whole row without looking. So no character is dropped, a slip holds up all that
follows it, and only Enter enters the row.
"""

from contextlib import suppress

from companion.base import limits
from companion.base.errors import Refused
from companion.present.by_hand.pad import Pad
from companion.present.view import Effect, Question

RUB_OUT, ENTER, MINUS, SPACE = "\b", "\n", "-", " "


def typed(pad: Pad, key: str) -> Effect:
    text = pad.row.text
    if key == ENTER:
        return pad.go_on()
    if key == RUB_OUT:
        return pad.with_text(text[:-1]).draft if text else _back_to_the_last_number(pad)
    if key == SPACE and (not text or text.endswith(SPACE)):
        return pad.draft
    # A space ends a number, unless it may be in the middle of a choice such as "blind nil".
    ends_a_word = key == SPACE or text.endswith(SPACE)
    if ends_a_word and not pad.named(text + key) and (following := _at_the_next(pad)):
        return typed(following, key)
    if key == SPACE and not pad.named(text + key) and (question := _asked_by(pad)):
        return question
    if key == MINUS and pad.ask.is_signed and SPACE not in text:
        return _with_the_other_sign(pad).draft
    if len(text) >= limits.TYPED_NAME_CHARACTERS:
        raise Refused("That is too long. Backspace or Undo takes it back")
    return pad.with_text(text + key).draft


def _back_to_the_last_number(pad: Pad) -> Effect:
    """Backspace rubs out the space after a number, and leaves its figures to be mended."""
    before = pad.stepped_back()
    if before is None:
        return pad.draft.without_the_correction()
    figures = before.ask.in_words(pad.row.given[before.row.cursor])
    return before.draft if pad.row.by_presses else before.with_text(figures).draft


def _asked_by(pad: Pad) -> Question | None:
    """A shortcut that asks whose it is takes the next key as its answer."""
    choices = [*pad.named(pad.row.text).values()]
    return choices[0] if len(choices) == 1 and isinstance(choices[0], Question) else None


def _at_the_next(pad: Pad) -> Pad | None:
    """The pad with its text taken, if that can be read and the row has another place."""
    with suppress(Refused):
        if isinstance(meant := pad.meant(), int):
            taken, after = pad.holding(meant), pad.row.cursor + 1
            later = taken.blanks if pad.blanks else range(after, len(pad.form.asks))
            return taken.at(later[0]) if later else None
    return None


def _with_the_other_sign(pad: Pad) -> Pad:
    row = pad.row
    if row.by_presses and not row.text and row.cursor in row.given:
        return pad.holding(-row.given[row.cursor], by_presses=True)
    return pad.with_text(row.text[1:] if row.text.startswith(MINUS) else MINUS + row.text)
