"""A presenter turns a game into a view, and a press or a card into a move."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

from companion.cards import Card
from companion.game import Game
from companion.log import Change
from companion.state import Flag, State
from companion.view import Choice, Draft, Key, Move, SideView, View

Seats = tuple[int, ...]  # everyone who shares the button that was pressed


class Presenter(ABC):
    """Each method may raise `Refused`."""

    @abstractmethod
    def view(self, game: Game, draft: Draft) -> View: ...

    @abstractmethod
    def press(self, game: Game, draft: Draft, seats: Seats, *, held: bool) -> Move: ...

    @abstractmethod
    def next(self, game: Game, draft: Draft) -> Move: ...

    @abstractmethod
    def card(self, game: Game, draft: Draft, card: Card) -> Move: ...

    def took_trick(self, game: Game) -> int | None:
        """Who the last entry gave a trick to, if it did."""
        return None

    def reassign(self, game: Game, seats: Seats) -> Change | None:
        """Give that trick to whoever pressed, unless it is theirs already."""
        return None

    def carry(self, before: Game, after: Game, draft: Draft) -> Draft:
        """What is left of a draft when the game has changed."""
        return replace(draft.settled, let_go=min(draft.let_go, len(after.state.flags)))

    def second_thoughts(self, game: Game) -> tuple[Key, ...]:
        """What may yet overturn a win."""
        return ()

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        """Corrections that suit this entry, beside the ones that suit any."""
        return ()

    def rulings(self, game: Game, flag: Flag) -> tuple[Key, ...]:
        """What the table can do about a flag, other than let it go."""
        return ()

    def flag(self, game: Game, draft: Draft) -> Choice | None:
        """The first flag of this deal that the table has not ruled on."""
        state = game.state
        first = max(draft.let_go, len((state.just_ended or state).opening.flags))
        if first >= len(state.flags) or (game.entries and game.entries[-1].looks_back):
            return None
        flag = state.flags[first]
        let_go = Key("Let it go", replace(draft, let_go=first + 1))
        title = flag.kind.replace("-", " ").capitalize()
        return Choice(title, (let_go, *self.rulings(game, flag)), flag.reason)


def opening_words(state: State[Any], cards: str) -> str:
    dealer, cutter = (state.seating[s] for s in (state.dealer, state.seating.right(state.dealer)))
    return f"{dealer} deals {cards} · {cutter} cuts"


def side_views(state: State[Any], close: int = 0) -> tuple[SideView, ...]:
    """Each side, standing out if it is within `close` points of the game."""
    views = []
    for side, score in enumerate(state.scores):
        to_go = max(0, state.setup.target - score)
        name = state.seating.team(side)
        views.append(SideView(side, name, score, f"{to_go} to go", 0 < to_go <= close))
    return tuple(views)


def cards_key(draft: Draft) -> Key:
    label = "Back to taps" if draft.by_cards else "Cards"
    return Key(label, replace(draft.settled, by_cards=not draft.by_cards))


def if_allowed(game: Game, change: Change) -> Change | None:
    return change if game.allows(change) else None
