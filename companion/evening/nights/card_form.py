"""Copying one tally card in: its total, its rounds, or the figures that break a tie."""

from dataclasses import replace
from enum import Enum, auto
from functools import cached_property

from companion.base.errors import Refused
from companion.evening.nights.card_figures import why_impossible
from companion.evening.nights.doubts import Checked
from companion.evening.nights.tally_card import MOST_DIGITS, Figure, Idle, TallyCard
from companion.evening.nights.teams import Names

Field = str | int  # It is a figure's name in `TallyCard`, or the number of a round.


class Part(Enum):
    TOTAL = auto()
    ROUNDS = auto()
    TIE_BREAKS = auto()


class CardForm:
    """Going from one part to another loses nothing. What is saved is the part on show."""

    def __init__(
        self, checked: Checked, holder: Names, last_round: int, draft: dict[Field, str] | None
    ) -> None:
        self._checked, self._pile, self._holder = checked, checked.pile, holder
        self.saved = saved = checked.pile.cards.get(holder)
        self.rounds = range(1, last_round + 1)
        self.tie_breaks = checked.tie_breaks_for(holder)
        self._texts = {} if saved or draft is None else draft
        if saved:
            named = ("total", "wins", "spread", "margins")
            self._texts |= {f: str(n) for f in named if (n := getattr(saved, f)) is not None}
            self._texts |= {f: str(n) for f in ("sat_out", "missed") if (n := getattr(saved, f))}
            self._texts |= {round: str(figure) for round, figure in enumerate(saved.rounds, 1)}
        # A host takes the whole pile in the same way.
        like = saved or [None, *checked.night.cards.values()][-1]
        by_rounds = any(map(self.text, self.rounds)) if self._texts else like and like.rounds
        self.show(Part.ROUNDS if by_rounds else Part.TOTAL)

    def show(self, part: Part) -> None:
        self.part = part if part is not Part.ROUNDS or self._played else Part.TOTAL
        self.go_to(self._first_blank or self.fields[0])
        if part is Part.TOTAL:
            self.go_to("total")

    def go_to(self, field: Field) -> None:
        """What is typed there next takes the place of what it has."""
        self.at, self._is_fresh = field, True

    def idle_in(self, round: int) -> Idle | None:
        return self._pile.idle_in(self._holder, round)

    def is_unseen(self, round: int) -> bool:
        return self._pile.is_unseen(self._holder, round)

    @cached_property
    def _played(self) -> list[Field]:
        return [n for n in self.rounds if not self.idle_in(n)]

    @property
    def fields(self) -> list[Field]:
        if self.part is Part.TIE_BREAKS:
            return [*self.tie_breaks]
        if self.part is Part.ROUNDS:
            return self._played
        return ["total", *self._counts]

    @cached_property
    def _counts(self) -> list[str]:
        """Where the seats are unknown, only the card tells who sat out, came late or left."""
        night, everyone = self._checked.night, self._pile.holders(len(self.rounds))
        is_uneven = len(everyone) % night.sides_at_a_table or not all(map(self._stayed, everyone))
        has_tables_of_two = night.teaming and night.sides_at_a_table > 2
        wanted = {
            "sat_out": is_uneven and not has_tables_of_two,
            "missed": not self._stayed(self._holder),
        }
        is_unseen = any(map(self.is_unseen, self.rounds))
        return [field for field in wanted if (is_unseen and wanted[field]) or self.text(field)]

    def _stayed(self, names: Names) -> bool:
        was_there_at_first = self._pile.idle_in(names, 1) is not Idle.MISSED
        return was_there_at_first and self._checked.night.is_playing(names)

    def text(self, field: Field) -> str:
        return self._texts.get(field, "")

    def figure(self, field: Field) -> Figure | None:
        text = self.text(field)
        return Idle(text) if text in tuple(Idle) else self._number(field)

    def _number(self, field: Field) -> int | None:
        text = self.text(field)
        return int(text) if text.removeprefix("-").isdecimal() else None

    @property
    def _first_blank(self) -> Field | None:
        return next((field for field in self.fields if self.figure(field) is None), None)

    @property
    def sum_of_rounds(self) -> int:
        return sum(self._number(round) or 0 for round in self._played)

    def choose(self, figure: Figure) -> None:
        """Give this round its figure, and go on to the next that has none."""
        if isinstance(figure, int) and (reason := self._checked.possible.why_not(figure)):
            self._texts.pop(self.at, None)
            raise Refused(reason)
        self._texts[self.at] = str(figure)
        later = self.fields[self.fields.index(self.at) + 1 :]
        blank = next((field for field in later if self.figure(field) is None), self._first_blank)
        # In a card that is being corrected, the next figure typed is for the next round.
        self.go_to(blank or next(iter(later), self.at))

    def typed(self, character: str) -> bool:
        """Take a key of a keypad or a keyboard. It says whether that asks to save the card."""
        text = "" if self._is_fresh else self.text(self.at)
        if character == "\n" and self.part is not Part.ROUNDS:
            return True
        if character in ("\n", " ") and self.part is Part.ROUNDS:
            if not self._is_fresh and (figure := self._number(self.at)) is not None:
                self.choose(figure)
            return character == "\n" and self._first_blank is None
        if character == " ":
            self.go_to([*self.fields, self.fields[0]][self.fields.index(self.at) + 1])
        elif character == "\b":
            self._rub_out()
        elif character == "-" and self.at == "spread":
            text = self.text(self.at)
            self._type(text[1:] if text.startswith("-") else f"-{text}")
        elif not character.isdecimal():
            raise Refused("Type a whole number")
        elif self.part is Part.ROUNDS and self._checked.night.format.in_game_points:
            self.choose(int(character))
        elif len(digits := text.removeprefix("-")) < MOST_DIGITS:
            self._type(f"{text.removesuffix(digits)}{int(digits + character)}")
        return False

    def _type(self, text: str) -> None:
        self._texts[self.at], self._is_fresh = text, False

    def _rub_out(self) -> None:
        text, place = self.text(self.at), self.fields.index(self.at)
        if self.part is Part.ROUNDS and not text and place:
            self.go_to(self.fields[place - 1])
        is_whole = self.part is Part.ROUNDS and self._is_fresh
        self._type("" if is_whole else self.text(self.at)[:-1])

    def card(self) -> TallyCard:
        """Raise `Refused` with the reason, if no such card could be."""
        number, last = self._number, len(self.rounds)
        if self.part is Part.TIE_BREAKS and self.saved:
            card = self.saved
        elif self.part is Part.ROUNDS:
            if blank := self._first_blank:
                raise Refused(f"Round {blank} has no figure yet")
            figures = (self.idle_in(n) or self.figure(n) or 0 for n in self.rounds)
            card = TallyCard(last, rounds=tuple(figures))
        elif (total := number("total")) is None:
            raise Refused("Type the card's total first")
        else:
            card = TallyCard(last, total, (), number("sat_out") or 0, number("missed") or 0)
        whole = replace(
            card, wins=number("wins"), spread=number("spread"), margins=number("margins")
        )
        if not (reason := self._why_not(whole)):
            return whole
        if self.part is Part.TIE_BREAKS or (reason := self._why_not(card)):
            raise Refused(reason)
        return card  # Its tie-breaks went with the points that it had before.

    def _why_not(self, card: TallyCard) -> str:
        return why_impossible(self._pile, self._checked.possible, self._holder, card)
