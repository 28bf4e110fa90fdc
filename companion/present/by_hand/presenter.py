"""The presenter of every game that is scored a hand at a time: a sheet, and a pad beside it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.wording import dotted
from companion.engine.by_hand import HandEntry, HandState, hands_in, without_cards
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, remove
from companion.present.by_hand import keys, words
from companion.present.by_hand.form import Forming
from companion.present.by_hand.keyboard import MINUS, SPACE, typed
from companion.present.by_hand.keys import Cell
from companion.present.by_hand.pad import HandDraft, Mending, Pad, Row
from companion.present.by_hand.sheet import Sheet, entries_of_the_hand
from companion.present.presenter import Presenter, Seats, side_views
from companion.present.view import (
    Deferred,
    Effect,
    Key,
    Keypad,
    News,
    Question,
    Remark,
    Role,
    SeatView,
    SheetRow,
    SideView,
    View,
    figure_keys,
)

_ROWS_ON_A_PHONE = 8


@dataclass(frozen=True, kw_only=True)
class HandView(View):
    hand: int  # This is the number of the hand that is being typed.
    cells: tuple[Cell, ...]
    has_captions: bool  # The cells are not simply the sides' own, and so each needs its heading.
    mended: int | None  # If that is an earlier hand, this is the `at` of its row on the sheet.
    question: str
    choices: tuple[Key, ...]  # With none, the number is typed in figures.
    asks_who: bool
    is_signed: bool
    shortcut: Key | None
    onward: Key
    aside: Key | None  # This lies beside the onward key.
    cancel: Effect | None  # This leaves a correction, or else clears what is being typed.
    is_in_a_number: bool
    is_blank: bool  # There is nothing for Backspace to rub out.
    how_to_type: str
    reminder: str
    goal: str
    scrolled: int
    type: Callable[[str], Effect]
    scroll: Callable[[int], Effect]
    mend: Callable[[SheetRow, int], Effect | None]  # It is given a row and a side.

    @property
    def keypads(self) -> tuple[Keypad, ...]:
        cells = [
            Key(
                c.caption, c.effect, c.text, on=c.is_open, seats=() if c.side is None else (c.side,)
            )
            for c in self.cells
        ]
        if self.choices:
            pad = Keypad(
                self.choices, self.question, 2 if self.asks_who else 7 if self.choices[15:] else 5
            )
        else:
            corner = Key("−", self.type(MINUS), rare=True) if self.is_signed else None
            pad = Keypad(figure_keys(self.type, corner), self.question)
        last = (*filter(None, [self.aside, self.shortcut]), self.onward)
        across = len(cells) if len(cells) <= 4 else 5 if cells[6:] else 3
        return Keypad(cells, across=across, is_a_form=True), pad, Keypad(last, across=len(last))

    @property
    def corrections(self) -> tuple[Key, ...]:
        bids = next((side.effect for side in self.sides if side.effect), None)
        hands = (
            Key(
                f"Hand {row.hand}" if row.hand else "An adjustment",
                self.mend(row, 0),
                _points_of(row),
            )
            for row in reversed(self.sheet[-_ROWS_ON_A_PHONE:] if self.sheet else ())
        )
        which = Question("Which hand was wrong?", (*hands,)) if self.sheet else None
        return Key("Put a hand right", which), Key("Put the bids right", bids)


def _points_of(row: SheetRow) -> str:
    return ", ".join(str(cell.points) for cell in row.cells)


@dataclass(frozen=True)
class HandPresenter(Presenter[HandDraft]):
    forming: Forming
    reminder: Callable[[HandState], str]
    note: Callable[[HandState, int], str]
    ending: Entry | None
    new_draft = HandDraft

    def pad(self, game: Game, draft: HandDraft) -> Pad:
        return Pad(game, draft, self.forming)

    def view(self, game: Game, draft: HandDraft) -> HandView:
        state, pad = game.state, self.pad(game, draft)
        seating, mending = state.seating, draft.mending
        sides = tuple(self._side(pad, side) for side in side_views(state))
        news = words.news(game, pad)
        return HandView(
            # A reason for refusing the row has the second line to itself.
            news=News(news.what) if pad.objection else news,
            prompt=self._prompt(pad),
            buttons=words.buttons(pad),
            # The pad means something new at each box, so a bounce cannot fill two of them.
            phase=(len(game.entries), mending and mending.at, pad.row.cursor),
            stage=self._stage(state),
            sides=sides,
            seats=tuple(
                SeatView(
                    seat,
                    name,
                    seating.side(seat),
                    roles=(Role.DEALER,) if seat == state.dealer else (),
                    on_turn=seat in pad.ask.seats,
                )
                for seat, name in enumerate(seating.names)
            ),
            keys=(),
            sheet=Sheet(game),
            hand=pad.state.deal_number,
            cells=tuple(keys.cell(pad, place) for place in range(len(pad.form.asks))),
            has_captions=[ask.caption for ask in pad.form.asks] != [side.name for side in sides],
            asks_who=not pad.ask.seats,
            reminder=self.reminder(state),
            cancel=keys.cancel(pad),
            is_in_a_number=bool(pad.row.text) and not pad.row.text.endswith(SPACE),
            mended=_row_of(game, mending.at) if mending else None,
            question=pad.ask.question,
            choices=keys.choices(pad),
            is_signed=pad.ask.is_signed,
            shortcut=pad.shortcut(),
            onward=keys.onward(pad),
            aside=self._aside(pad),
            is_blank=not draft.has_typing,
            how_to_type=words.how_to_type(pad),
            goal=words.goal_of(game.setup),
            scrolled=draft.scrolled,
            type=lambda key: Deferred(partial(typed, pad, key)),
            scroll=lambda rows: replace(draft, scrolled=rows),
            mend=lambda row, side: (
                self._mending(pad, row.at, side) if row.hand else _removing(pad, row.at)
            ),
        )

    def _stage(self, state: HandState) -> str:
        hands = hands_in(state.setup)
        hand = f"Hand {state.deal_number}" + (f" of {hands}" if hands else "")
        return dotted(hand, self.reminder(state))

    def _side(self, pad: Pad, side: SideView) -> SideView:
        game, last = pad.game, len(pad.game.entries) - 1
        # The bids of the hand in play are on no row yet, so they are corrected from here.
        effect = None if game.state.untouched else self._mending(pad, last, side.side)
        return side._replace(note=self.note(game.state, side.side), effect=effect)

    def _aside(self, pad: Pad) -> Key | None:
        if pad.draft.mending:
            return Key("Cancel", pad.draft.without_the_correction(), rare=True)
        setup = pad.game.setup
        if self.ending is None or setup.target or hands_in(setup):
            return None
        return self.menu_keys(pad.game, pad.draft)[0]._replace(note="", rare=True)

    def menu_keys(self, game: Game, draft: HandDraft) -> tuple[Key, ...]:
        if self.ending is None:
            return ()
        why_not = "" if game.state.has_begun else "Nothing has been scored yet"
        why_not = "Score this hand first, or undo it" if draft.has_typing else why_not
        effect = None if why_not else add(self.ending)
        return (Key("Finish", effect, "as the scores stand", why_not=why_not),)

    def _mending(self, pad: Pad, last: int, side: int) -> Effect | None:
        """Open the hand whose latest entry is at this place, at the number that is this side's."""
        game = pad.game
        places = entries_of_the_hand(game, last)
        if pad.draft.in_the_past or not places:
            return None
        if pad.draft.mending and (pad.row.earlier or pad.row.text):
            return Deferred(_one_correction_at_a_time)

        def opening(at: int) -> HandDraft:
            entry, members = game.entries[at], game.setup.seating.members(side)
            assert isinstance(entry, HandEntry)
            row = Row.of(entry)
            asks = self.forming(game.states[at], row.given).asks
            theirs = (place for place, ask in enumerate(asks) if set(ask.seats) & set(members))
            row = replace(row, cursor=next(theirs, 0) if row.given else 0)
            return replace(pad.draft, mending=Mending(at, row))

        if not places[1:]:
            return opening(places[0])
        entries = tuple(Key(game.tell(at), opening(at)) for at in places)
        return Question(f"What was wrong in hand {game.states[last].deal_number}?", entries)

    def prompt(self, game: Game, draft: HandDraft) -> str:
        return self._prompt(self.pad(game, draft))

    def _prompt(self, pad: Pad) -> str:
        state = pad.game.state
        if pad.draft.mending or (pad.objection and not state.over):
            return ""
        reminder = self.reminder(state) if state.untouched else ""
        return reminder or ("" if pad.draft.has_typing else pad.form.asks[0].in_a_prompt)

    def remark(self, game: Game, draft: HandDraft) -> Remark:
        objection = "" if game.state.over else self.pad(game, draft).objection
        return Remark(objection, is_a_doubt=True) if objection else super().remark(game, draft)

    def press(self, game: Game, draft: HandDraft, seats: Seats, *, held: bool) -> Effect:
        return self.pad(game, draft).press(seats, held=held)

    def next(self, game: Game, draft: HandDraft) -> Effect:
        """Next is easily pressed once too often, so it never starts a row."""
        pad = self.pad(game, draft)
        if pad.row.is_blank:
            raise Refused("Press a player's button first")
        return pad.go_on(blank_is_nought=True)

    def card(self, game: Game, draft: HandDraft, card: Card) -> Effect:
        raise Refused(without_cards(game.setup))

    def step_back(self, game: Game, draft: HandDraft) -> Key | None:
        """Undo keeps to the order of things, so a correction made since the typing goes first."""
        is_later = len(game.log.done) > draft.steps and not draft.mending
        return None if game.state.over or is_later else self.pad(game, draft).step_back()

    def draft_after(self, before: Game, after: Game, draft: HandDraft) -> HandDraft:
        """A row that is half typed waits through any change that leaves it still to be entered."""
        done, is_a_new_step = after.log.done, len(after.log.done) > len(before.log.done)
        added = after.entries[-1] if is_a_new_step and done[-1].edit.only_adds else None
        if isinstance(added, HandEntry):
            return HandDraft()
        row, put_by = draft.row, draft.put_by
        if _is_bid(before.state) != _is_bid(after.state):
            row, put_by = put_by, row
        scrolled = 0 if added else draft.scrolled
        return HandDraft(row=row, steps=draft.steps, scrolled=scrolled, put_by=put_by)

    def draft_in_the_past(self, draft: HandDraft, old: Entry | None) -> HandDraft:
        row = Row.of(old) if isinstance(old, HandEntry) else Row()
        return HandDraft(row=row, in_the_past=True, inserting=None if old else ())

    def removal(self, game: Game, at: int) -> LogEdit:
        """Half of a hand would otherwise be joined to half of the next."""
        last = _row_of(game, at) if isinstance(game.entries[at], HandEntry) else None
        places = [] if last is None else entries_of_the_hand(game, last)
        return remove(*places) if at in places else remove(at)

    def deal_title(self, state: HandState) -> str:
        return f"Hand {state.deal_number} · {state.seating[state.dealer]} dealt"


def _is_bid(state: HandState) -> bool:
    return bool(state.deal.bids) and not state.just_ended


def _one_correction_at_a_time() -> Effect:
    raise Refused("Put this hand right first, or cancel")


def _removing(pad: Pad, at: int) -> Question | None:
    """A row that is no hand has nothing to type over."""
    question = Question(pad.game.tell(at), (Key("Remove it", remove(at)),))
    return None if pad.draft.in_the_past else question


def _row_of(game: Game, at: int) -> int | None:
    """The place of the entry that ended this entry's hand, if it has ended."""
    for place in range(at, len(game.entries)):
        if game.states[place + 1].just_ended:
            return place
    return None
