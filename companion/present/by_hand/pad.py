"""Typing a row of numbers, for the next hand or over an earlier one."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from companion.base.errors import Refused, quoted
from companion.engine.by_hand import HandEntry
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.log import add, swap
from companion.present.by_hand.form import Forming, Given
from companion.present.presenter import Seats
from companion.present.view import Draft, Effect, Key, Question, seat_keys

_NUMBER = re.compile(r"[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)")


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

    def having(self, value: int, *, by_presses: bool) -> "Row":
        earlier = (*self.earlier, (self.given, self.cursor))
        return Row({**self.given, self.cursor: value}, self.cursor, "", earlier, by_presses)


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
    # While a hand is being put in there, these are its entries so far. They go in with its last.
    inserting: tuple[Entry, ...] | None = None
    put_by: Row = field(default_factory=Row)  # Its bids were taken away, but Undo may restore them.

    @property
    def has_typing(self) -> bool:
        return bool(self.mending) or not self.row.is_blank

    def without_the_correction(self) -> "HandDraft":
        return replace(self, mending=None)


class Pad:
    """Each input gives its effect, or raises `Refused`."""

    def __init__(self, game: Game, draft: HandDraft, forming: Forming) -> None:
        self.game, self.draft, self._forming = game, draft, forming
        mending = draft.mending
        self.state = game.states[mending.at] if mending else game.state
        for entry in draft.inserting or ():
            self.state = self.state.after(entry)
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

    @cached_property
    def slip(self) -> str:
        """Why the text cannot be taken, once someone has typed on past it."""
        try:
            if " " in self.row.text and not self.named(self.row.text):
                self.settled()
        except Refused as refusal:
            return refusal.reason
        return ""

    @property
    def objection(self) -> str:
        return self.slip or self.trouble

    def named(self, text: str) -> dict[str, int | Effect]:
        """The choices that begin with this text. The shortcut answers to its last word too."""
        choices: dict[str, int | Effect] = {word: n for n, word in self.ask.words.items()}
        if (key := self.shortcut()) and key.effect:
            choices = dict.fromkeys((key.label, key.label.split()[-1]), key.effect) | choices
        start = text.casefold()
        whole = {word: each for word, each in choices.items() if word.casefold() == start}
        return whole or {w: each for w, each in choices.items() if w.casefold().startswith(start)}

    def meant(self) -> int | Effect:
        """The number that the text gives, or else the effect of the shortcut that it names."""
        text = self.row.text.rstrip(" ,")
        if _NUMBER.fullmatch(text):
            return self._number(int(text.replace(",", "")))
        match [*self.named(text).values()] if text else []:
            case [meant]:
                return meant
            case [_, *_]:
                raise Refused(f"{quoted(text)} could be more than one thing. Type more of it")
        if " " in text:
            self.with_text(text.split()[0]).settled()
            raise Refused("That is more numbers than this row has")
        raise Refused(f"{quoted(text or self.row.text)} is not a whole number")

    def _number(self, number: int) -> int:
        if number < 0 and not self.ask.is_signed:
            raise Refused("Nothing here can be below 0")
        if not self.ask.seats and number - 1 not in self.ask.values:
            raise Refused(f"There is no seat {number}")
        return number if self.ask.seats else number - 1

    # Each of these gives another pad.

    def holding(self, value: int, *, by_presses: bool = False) -> "Pad":
        if reason := self.why_not(value):
            raise Refused(reason)
        return self._with(self.row.having(value, by_presses=by_presses))

    def with_text(self, text: str) -> "Pad":
        return self._with(replace(self.row, text=text))

    def settled(self) -> "Pad":
        """Any number that is being typed is put in its place."""
        if not self.row.text:
            return self
        meant = self.meant()
        return self.holding(meant) if isinstance(meant, int) else self.with_text("")

    def stepped_back(self) -> "Pad | None":
        if not self.row.earlier:
            return None
        *earlier, (given, place) = self.row.earlier
        return self._with(Row(given, place, "", tuple(earlier)))

    def at(self, place: int) -> "Pad":
        pad = self.settled()
        return pad._with(replace(pad.row, cursor=place))

    # Inputs.

    def put(self, value: int, *, enters: bool = False) -> Effect:
        """A row's last number enters it. A change to a whole row does so only if it `enters`."""
        pad = self.holding(value)
        if pad.blanks:
            return pad.at(pad.blanks[0]).draft
        if not pad.trouble:
            return pad.enter_the_row() if enters or self.blanks else pad.draft
        # If the row has to add up, another of its numbers has to change too.
        if self.form.total and not self.blanks:
            return pad.at((self.row.cursor + 1) % len(self.form.asks)).draft
        return pad.draft

    def move(self, place: int) -> Effect:
        return self.at(place).draft

    def go_on(self, *, blank_is_nought: bool = False) -> Effect:
        """Take what is at the cursor, and enter the row if that makes it whole."""
        if self.row.text:
            meant = self.meant()
            return self.put(meant, enters=True) if isinstance(meant, int) else meant
        if self.numbers:
            return self.enter_the_row()
        if self.row.cursor in self.row.given:
            return self.move(self.blanks[0])
        if blank_is_nought and self.ask.seats:
            return self.put(0)
        raise Refused(self.ask.in_a_prompt)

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
        if self.draft.inserting is not None:
            entries = (*self.draft.inserting, entry)
            is_whole = self.state.after(entry).just_ended
            return add(*entries) if is_whole else replace(self.draft, row=Row(), inserting=entries)
        if not (mending := self.draft.mending):
            return add(entry)
        is_unchanged = entry == self.game.entries[mending.at]
        return self.draft.without_the_correction() if is_unchanged else swap(mending.at, entry)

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
        is_a_minus = self.row.text == "-"
        pad = self.with_text("") if is_a_minus else self.settled()
        asks, cursor = pad.form.asks, pad.row.cursor
        if not pad.ask.seats:
            chosen = pad.holding(seats[0], by_presses=True)
            return chosen.at(next(iter(chosen.blanks), cursor)).draft
        theirs = [place for place, ask in enumerate(asks) if set(ask.seats) & set(seats)]
        pad = pad.at(cursor if cursor in theirs or not theirs else theirs[0])
        so_far, step = pad.row.given.get(pad.row.cursor, 0), pad.ask.held_press if held else 1
        goes_down = pad.ask.is_signed and (is_a_minus or so_far < 0)
        return pad.holding(so_far - step if goes_down else so_far + step, by_presses=True).draft

    def step_back(self) -> Key | None:
        """What Undo does, a number at a time, before it reaches the log."""
        row = self.row
        if row.text:
            return Key(f"The {row.text.strip()}", self.with_text("").draft)
        if before := self.stepped_back():
            ask = before.ask
            return Key(ask.question if ask.seats else ask.caption, before.draft)
        if self.draft.mending:
            return Key("The correction", self.draft.without_the_correction())
        return None
