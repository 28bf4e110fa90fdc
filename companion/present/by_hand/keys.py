"""The keys of the pad, and the boxes of the row that it types in."""

from functools import partial
from typing import NamedTuple

from companion.present.by_hand import words
from companion.present.by_hand.pad import HandDraft, Pad
from companion.present.view import Deferred, Effect, Key

_MOST_KEYS = 27  # A longer range of numbers is typed in figures.


class Cell(NamedTuple):
    """One number of the row that is being typed."""

    caption: str
    text: str
    is_open: bool  # The pad types here.
    is_filled_in: bool  # The others gave this one.
    side: int | None
    effect: Effect


def cell(pad: Pad, place: int) -> Cell:
    ask, row = pad.form.asks[place], pad.row
    value = row.given.get(place, pad.filled_in.get(place))
    text = row.text if place == row.cursor else ""
    return Cell(
        ask.caption,
        text or ("" if value is None else ask.in_words(value)),
        is_open=place == row.cursor,
        is_filled_in=place in pad.filled_in and not text,
        side=pad.state.seating.side(ask.seats[0]) if ask.seats else None,
        effect=Deferred(partial(pad.move, place)),
    )


def choices(pad: Pad) -> tuple[Key, ...]:
    """A value below 0 is a rare word, such as a blind nil, and goes last."""
    ask = pad.ask
    if len(ask.values) > _MOST_KEYS:
        return ()
    keys = []
    for value in sorted(ask.values, key=lambda value: value < 0):
        why_not = pad.why_not(value)
        mends = bool(pad.trouble and pad.form.total) and value == pad.balance
        effect = None if why_not else Deferred(partial(pad.put, value))
        keys.append(Key(ask.in_words(value), effect, suggested=mends, why_not=why_not))
    return tuple(keys)


def onward(pad: Pad) -> Key:
    row = pad.row
    is_last = pad.numbers or not set(pad.blanks) - {row.cursor}
    done = "Put it right" if pad.draft.mending else pad.form.done
    only_moves_on = not is_last and len(pad.ask.values) > _MOST_KEYS
    label = "Next" if only_moves_on else done
    can_move_on = only_moves_on and row.cursor in row.given
    if row.text or can_move_on or (pad.numbers and not pad.trouble):
        return Key(label, Deferred(pad.go_on), words.what_it_would_do(pad), suggested=True)
    return Key(label, None, why_not=pad.trouble or pad.ask.in_a_prompt)


def cancel(pad: Pad) -> HandDraft | None:
    if pad.draft.mending:
        return pad.draft.without_the_correction()
    return pad.with_text("").draft if pad.row.text else None
