"""Typing a row of numbers, for the next hand or over an earlier one."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import Refused, quoted
from companion.base.seating import folded
from companion.engine.by_hand import HandEntry
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.log import add, swap
from companion.present.by_hand.form import Forming, Given
from companion.present.presenter import Seats
from companion.present.view import Draft, Effect, Key, Question, seat_keys

RUB_OUT, ENTER, MINUS = "\b", "\n", "-"
_BETWEEN_NUMBERS = " ,"


@dataclass(frozen=True)
class Row:
    given: Given = field(default_factory=dict)
    cursor: int = 0
    text: str = ""  # This is being typed at the cursor.
    earlier: tuple[tuple[Given, int], ...] = ()  # Undo goes back through these.
    by_presses: bool = False

    @classmethod
    def of(cls, entry: HandEntry) -> "Row":
        return cls(dict(enumerate(entry.numbers)))

    @property
    def is_blank(self) -> bool:
        return not (self.given or self.text)

    def having(self, place: int, value: int, *, by_presses: bool = False) -> "Row":
        earlier = (*self.earlier, (self.given, place))
        return Row({**self.given, place: value}, place, "", earlier, by_presses)


class Mending(NamedTuple):
    """An earlier entry, by its place in the log, and what is being typed over it."""

    at: int
    row: Row


@dataclass(frozen=True)
class HandDraft(Draft):
    row: Row = field(default_factory=Row)
    steps: int = 0  # The log had this many when the row was last typed in.
    mending: Mending | None = None
    scrolled: int = 0  # This many of the latest rows of the sheet are out of sight.
    in_the_past: bool = False  # The log has gone back to an entry, and only that can be changed.

    @property
    def has_typing(self) -> bool:
        return bool(self.mending) or not self.row.is_blank


class Pad:
    """Each input gives its effect, or raises `Refused`."""

    def __init__(self, game: Game, draft: HandDraft, forming: Forming) -> None:
        self.game, self.draft, self._forming = game, draft, forming
        mending = draft.mending
        self.state = game.states[mending.at] if mending else game.state
        self.row = mending.row if mending else draft.row
        self.form = forming(self.state, self.row.given)
        self.ask = self.form.asks[self.row.cursor]

    def _with(self, row: Row) -> "Pad":
        if mending := self.draft.mending:
            draft = replace(self.draft, mending=mending._replace(row=row))
        else:
            draft = replace(self.draft, row=row, steps=len(self.game.log.done), scrolled=0)
        return Pad(self.game, draft, self._forming)

    # How the row stands.

    @cached_property
    def blanks(self) -> list[int]:
        """The places that have no number, starting from the cursor."""
        places = [*range(self.row.cursor, len(self.form.asks)), *range(self.row.cursor)]
        return [place for place in places if place not in self.row.given]

    @cached_property
    def filled_in(self) -> Given:
        """The numbers that the others leave no doubt about."""
        left = self.form.total - sum(self.row.given.values())
        is_known = self.form.total and (left == 0 or (left > 0 and not self.blanks[1:]))
        return dict.fromkeys(self.blanks, left) if is_known else {}

    @cached_property
    def numbers(self) -> tuple[int, ...] | None:
        """The whole row, once it is known."""
        known = {**self.filled_in, **self.row.given}
        is_whole = len(known) == len(self.form.asks)
        return tuple(known[place] for place in sorted(known)) if is_whole else None

    @cached_property
    def trouble(self) -> str:
        """Why the rules would refuse the row, if it is whole."""
        try:
            if self.numbers:
                self.state.after(self.form.entry(self.numbers))
        except Refused as refusal:
            return refusal.reason
        return ""

    @property
    def balance(self) -> int:
        """What the other numbers leave for the cursor's."""
        others = (n for place, n in self.row.given.items() if place != self.row.cursor)
        return self.form.total - sum(others)

    def why_not(self, value: int) -> str:
        """Why this cannot be the number at the cursor, if it cannot."""
        values = self.ask.values
        if value not in values:
            least = values[0] if self.ask.is_signed else max(0, values[0])
            return f"{self.ask.question} can be {least:,} to {values[-1]:,}, and not {value:,}"
        # With no other blank, the mistake may as well be in an earlier number.
        if self.form.total and value > self.balance and set(self.blanks) - {self.row.cursor}:
            return f"Only {max(0, self.balance)} of the {self.form.total} can be left for this one"
        return ""

    # Inputs.

    def put(self, value: int) -> Effect:
        """The number for the cursor. The last one of the row enters it."""
        pad = self._holding(value)
        if pad.blanks:
            return pad.move(pad.blanks[0])
        if not pad.trouble:
            return pad.enter_the_row()
        # If the row has to add up, another of its numbers has to change too.
        is_mended = self.form.total and not self.blanks
        return pad.move((self.row.cursor + 1) % len(self.form.asks)) if is_mended else pad.draft

    def _holding(self, value: int) -> "Pad":
        if reason := self.why_not(value):
            raise Refused(reason)
        return self._with(self.row.having(self.row.cursor, value))

    def settled(self) -> "Pad":
        """The pad with any number that is being typed put in its place."""
        if not self.row.text:
            return self
        meant = self._meant()
        return self._holding(meant) if isinstance(meant, int) else self.rubbed_out()

    def rubbed_out(self) -> "Pad":
        return self._with(replace(self.row, text=""))

    def move(self, place: int) -> HandDraft:
        pad = self.settled()
        return pad._with(replace(pad.row, cursor=place)).draft

    def go_on(self, *, blank_is_nought: bool) -> Effect:
        """Take what is at the cursor, and enter the row if that makes it whole."""
        if self.row.text:
            meant = self._meant()
            return self.put(meant) if isinstance(meant, int) else meant
        if self.numbers:
            return self.enter_the_row()
        if self.row.cursor in self.row.given:
            return self.move(self.blanks[0])
        if blank_is_nought and self.ask.seats:
            return self.put(0)
        raise Refused(self.ask.in_a_prompt)

    @property
    def takes_a_blank(self) -> bool:
        """Whether Enter alone means 0. It never starts a row, because it is easily struck twice."""
        return self.ask.is_signed and not self.row.is_blank

    def enter_the_row(self) -> Effect:
        assert self.numbers
        if self.trouble:
            raise Refused(self.trouble)
        effect = self.entering(self.form.entry(self.numbers))
        if isinstance(effect, Draft) or not (doubt := self.form.doubt(self.numbers)):
            return effect
        keys = Key("Put it right", self.draft, suggested=True), Key("Score it anyway", effect)
        return Question("Is that right?", keys, doubt)

    def entering(self, entry: Entry) -> Effect:
        if not (mending := self.draft.mending):
            return add(entry)
        is_unchanged = entry == self.game.entries[mending.at]
        return replace(self.draft, mending=None) if is_unchanged else swap(mending.at, entry)

    def shortcut(self) -> Key | None:
        # In a row that begins with a player, it is another answer to that question alone.
        if not (shortcut := self.form.shortcut) or (self.ask.seats and not self.form.asks[0].seats):
            return None
        label, entries, question = shortcut
        if isinstance(entries, Entry):
            return Key(label, self.entering(entries), rare=True)
        keys = seat_keys(self.state.seating, lambda seat: self.entering(entries[seat]))
        return Key(label, Question(question, keys), rare=True)

    def press(self, seats: Seats, *, held: bool) -> HandDraft:
        """Each player counts up their own number."""
        pad = self.settled()
        asks, given, cursor = pad.form.asks, pad.row.given, pad.row.cursor
        if not pad.ask.seats:
            chosen = pad._with(pad.row.having(cursor, seats[0], by_presses=True))
            return chosen.move(next(iter(chosen.blanks), cursor))
        theirs = [place for place, ask in enumerate(asks) if set(ask.seats) & set(seats)]
        place = cursor if cursor in theirs or not theirs else theirs[0]
        value = given.get(place, 0) + (asks[place].held_press if held else 1)
        if reason := pad._with(replace(pad.row, cursor=place)).why_not(value):
            raise Refused(reason)
        return pad._with(pad.row.having(place, value, by_presses=True)).draft

    def step_back(self) -> Key | None:
        """What Undo does, a number at a time, before it reaches the log."""
        row = self.row
        if row.text:
            return Key(f"The {row.text}", self.rubbed_out().draft)
        if row.earlier:
            *earlier, (given, place) = row.earlier
            ask = self.form.asks[place]
            words = ask.question if ask.seats else ask.caption
            return Key(words, self._with(Row(given, place, "", tuple(earlier))).draft)
        if self.draft.mending:
            return Key("The correction", replace(self.draft, mending=None))
        return None

    # A keyboard, or the keys on the screen that stand for one.

    def type(self, key: str) -> Effect:
        text = self.row.text
        if key == ENTER:
            return self.go_on(blank_is_nought=self.takes_a_blank)
        if key in _BETWEEN_NUMBERS:
            return self.go_on(blank_is_nought=False) if text else self.draft
        if key == RUB_OUT and not text:
            back = self.step_back()
            return back.effect if back and back.effect else self.draft
        if key == RUB_OUT:
            text = text[:-1]
        elif key == MINUS:
            text = self._with_the_other_sign()
        elif key != "+":
            text = self._longer(key)
        return self._with(replace(self.row, text=text)).draft

    def _with_the_other_sign(self) -> str:
        if not self.ask.is_signed:
            raise Refused("Nothing here can be below 0")
        text = self.row.text
        return text.removeprefix(MINUS) if text.startswith(MINUS) else MINUS + text

    def _longer(self, key: str) -> str:
        text = self.row.text + key
        figures = text.removeprefix(MINUS)
        if figures.isdecimal() and len(figures) > limits.NUMBER_DIGITS:
            raise Refused(f"A number has at most {limits.NUMBER_DIGITS} figures")
        if not (figures.isdecimal() or self._named(text)):
            raise Refused(f"{quoted(text)} is not a choice here. Type a number")
        return text

    def _named(self, text: str) -> dict[str, int | Effect]:
        """The choices that begin with this text. The shortcut answers to any of its words."""
        choices: dict[str, int | Effect] = {word: n for n, word in self.ask.words.items()}
        if (key := self.shortcut()) and key.effect:
            choices = dict.fromkeys(key.label.split(), key.effect) | choices
        typed = folded(text)
        whole = {word: each for word, each in choices.items() if folded(word) == typed}
        return whole or {w: each for w, each in choices.items() if folded(w).startswith(typed)}

    def _meant(self) -> int | Effect:
        text = self.row.text
        if text.removeprefix(MINUS).isdecimal():
            if self.ask.seats:
                return int(text)
            if int(text) - 1 in self.ask.values:
                return int(text) - 1
            raise Refused(f"There is no seat {text}")
        if text == MINUS:
            raise Refused("Type the number that goes with the minus")
        meant, *others = self._named(text).values()
        if others:
            raise Refused(f"{quoted(text)} could be more than one thing. Type more of it")
        return meant
