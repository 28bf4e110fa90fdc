"""A presenter turns a game into a view, and a press or a card into an effect."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, Generic, TypeVar

from companion.base.cards import Card
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.log import LogEdit
from companion.engine.state import Flag, State
from companion.present.view import (
    Draft,
    Effect,
    Key,
    News,
    Progress,
    Question,
    Ruling,
    SideView,
    View,
)

Seats = tuple[int, ...]  # These are all the seats that share the button that was pressed.
DraftT = TypeVar("DraftT", bound=Draft)


class Presenter(ABC, Generic[DraftT]):
    """Each game has one. It holds no state, and any of its methods may raise `Refused`."""

    new_draft: type[DraftT]

    @abstractmethod
    def view(self, game: Game, draft: DraftT) -> View: ...

    @abstractmethod
    def press(self, game: Game, draft: DraftT, seats: Seats, *, held: bool) -> Effect:
        """What a seat's button does."""

    @abstractmethod
    def next(self, game: Game, draft: DraftT) -> Effect:
        """What the Next button does."""

    @abstractmethod
    def card(self, game: Game, draft: DraftT, card: Card) -> Effect:
        """What a card does, whether it was scanned or picked on the screen."""

    def ruling(self, game: Game, draft: DraftT) -> Ruling | None:
        """A count that the players have yet to see. It is shown even if it won the game."""
        return None

    def deal_title(self, state: State[Any]) -> str:
        """The heading of a deal in the log."""
        return f"Deal {state.deal_number} · {state.seating[state.dealer]} dealt"

    def part_of_deal(self, state: State[Any], entry: Entry) -> str:
        """Where in its deal an entry made in this state falls, such as "Trick 2", for the log."""
        return ""

    def took_trick(self, game: Game) -> int | None:
        """The seat to which the last entry gave a trick, if it gave one."""
        return None

    def reassign(self, game: Game, seats: Seats) -> LogEdit | None:
        """Give the last trick to whoever pressed. There is no edit if it is theirs already."""
        return None

    def draft_after(self, before: Game, after: Game, draft: DraftT) -> DraftT:
        """What is left of a draft once the game has changed."""
        return replace(draft.cleared, flags_let_go=min(draft.flags_let_go, len(after.state.flags)))

    def second_thoughts(self, game: Game) -> tuple[Key, ...]:
        """Keys for the winner's screen that could still overturn the win."""
        return ()

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        """Keys for correcting this entry from the log, beyond changing or removing it."""
        return ()

    def flag_keys(self, game: Game, flag: Flag) -> tuple[Key, ...]:
        """Keys for what the players can do about a flag, other than let it go."""
        return ()

    def flag(self, game: Game, draft: DraftT) -> Question | None:
        """The first flag of this deal that the players have not ruled on."""
        state = game.state
        first = max(draft.flags_let_go, len((state.just_ended or state).opening.flags))
        if first >= len(state.flags) or (game.entries and game.entries[-1].looks_back):
            return None
        flag = state.flags[first]
        let_go = Key("Let it go", replace(draft, flags_let_go=first + 1))
        title = flag.kind.replace("-", " ").capitalize()
        return Question(title, (*self.flag_keys(game, flag), let_go), flag.reason)


def opening_news(state: State[Any], cards: str) -> News:
    dealer, cutter = (state.seating[s] for s in (state.dealer, state.seating.right(state.dealer)))
    return News(f"{dealer} deals {cards}", f"{cutter} cuts")


def who_deals(state: State[Any]) -> str:
    """Say who deals, if a new deal is about to begin."""
    return f"{state.seating[state.dealer]} deals" if state.untouched and not state.over else ""


def plain_news(game: Game) -> News:
    """The last entry in the words of the log, for an entry that needs no more than that."""
    return News(game.tell(len(game.entries) - 1), who_deals(game.state))


def side_views(state: State[Any], unit: int = 1) -> tuple[SideView, ...]:
    """Each side's score. `unit` is the least that can be scored, such as 5 for a trick."""
    target = state.setup.target
    return tuple(
        SideView(
            side,
            state.seating.team(side),
            score,
            Progress(max(0, min(score, target)) // unit, target // unit),
            one_to_win=0 < target - score <= unit,
        )
        for side, score in enumerate(state.scores)
    )


def cards_key(draft: Draft) -> Key:
    label = "Back to taps" if draft.by_cards else "Cards"
    return Key(label, replace(draft.cleared, by_cards=not draft.by_cards), rare=True)


def if_allowed(game: Game, edit: LogEdit) -> LogEdit | None:
    return edit if game.allows(edit) else None
