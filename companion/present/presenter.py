"""A presenter turns a game into a view, and a press or a card into an effect."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from companion.base.cards import JOKER, Card
from companion.base.errors import Refused
from companion.base.sightings import Sighting
from companion.engine.entries import Adjust, Entry, Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, LogStep, entered_by, remove
from companion.engine.options import Choices, Option, Value
from companion.engine.state import Flag, Setup, State
from companion.present.view import (
    Draft,
    Effect,
    Ignored,
    Key,
    News,
    Progress,
    Question,
    Remark,
    Ruling,
    SideView,
    View,
    seat_keys,
)

Seats = tuple[int, ...]  # These are all the seats that share the button that was pressed.
Choosing = Callable[[Option[Value], Value], Effect]  # It gives the effect that sets a house rule.
DraftT = TypeVar("DraftT", bound=Draft)

CARD_WAS_MISSED = "A card was missed"
ALREADY_PLAYED = "has already been played"
GATHERED = "seems to be gathered up, so it was not entered"
# In seconds: no cards are shuffled and dealt sooner, and any that lie longer were overlooked.
_QUICKEST_DEAL, _LONGEST_GATHERING = 6.0, 30.0
AT_ONCE = 1.5  # Two cards that are seen within this many seconds may be in either order.


class Pace(NamedTuple):
    """How a scan came, which tells a card that is played from one that is swept up or repeated."""

    quiet: float  # Nothing had been scanned or entered for this many seconds.
    burst: tuple[Card, ...]  # These came just before it, each quickly after another.
    follows_a_press: bool  # This burst is the first since a trick was given with no cards.


class Lay(NamedTuple):
    """A card that has come to rest under the camera, and what else was to be seen."""

    card: Card
    seat: int | None  # This is whose it is, if where it lies or came from leaves no doubt.
    beside: frozenset[Card]  # These were laid or moved along with it.
    on_table: frozenset[Card]  # These others were there, in sight or covered.
    gone: frozenset[Card]  # These have been taken away since the last card was entered.
    quiet: float  # Nothing had been entered for this many seconds.

    def is_among(self, last_deal: Collection[Card]) -> bool:
        """Whether it seems to be gathered up with others, and so not to begin a deal."""
        is_again = self.quiet < _QUICKEST_DEAL and self.card in last_deal
        is_early = self.quiet < _LONGEST_GATHERING and not self.on_table.isdisjoint(last_deal)
        return bool(self.beside) or is_again or is_early


class Taken(NamedTuple):
    """Cards that have gone from under the camera."""

    cards: frozenset[Card]
    on_table: frozenset[Card]  # These are still there.
    last_was_placed: bool  # It is known who laid the last card, so none before it was missed.


class Presenter(ABC, Generic[DraftT]):
    """Each game has one. It holds no state, and any of its methods may raise `Refused`."""

    new_draft: type[DraftT]

    @abstractmethod
    def view(self, game: Game, draft: DraftT) -> View: ...

    @abstractmethod
    def prompt(self, game: Game, draft: DraftT) -> str:
        """What is wanted next. This is the view's prompt, without the work of making its keys."""

    @abstractmethod
    def press(self, game: Game, draft: DraftT, seats: Seats, *, held: bool) -> Effect:
        """What a seat's button does."""

    @abstractmethod
    def next(self, game: Game, draft: DraftT) -> Effect:
        """What the Next button does."""

    @abstractmethod
    def card(self, game: Game, draft: DraftT, card: Card) -> Effect:
        """What a card does, whether it was scanned or picked on the screen."""

    def scan(self, game: Game, draft: DraftT, card: Card, pace: Pace) -> tuple[DraftT, Effect]:
        """What a card on the reader does, and the draft with anything that was noticed about it."""
        return draft, self.card(game, draft, card)

    def laid(self, game: Game, draft: DraftT, lay: Lay) -> Effect:
        """What a card under the camera does.

        If that changes the game and does not enter the card, it is asked again.
        """
        return draft

    def to_lay(self, game: Game, draft: DraftT) -> str:
        """What to lay under the camera. It is empty if a tap or a press is wanted instead."""
        return ""

    def wants(self, game: Game, draft: DraftT, lay: Lay) -> bool:
        """Whether a card that the camera is not sure of is worth asking about."""
        try:
            return not isinstance(self.laid(game, draft, lay), Draft)
        except Refused:
            return False

    def awaits_another_card(self, game: Game, lay: Lay | None = None) -> bool:
        """Whether this card, or any, has to wait until a missed one has been picked."""
        return False

    def asking_for_a_card(self, draft: DraftT) -> DraftT:
        """The draft in which the picker is on the screen."""
        return replace(draft, by_cards=True)

    def taken_away(self, game: Game, draft: DraftT, taken: Taken) -> Effect:
        """What follows when cards are gone from under the camera."""
        return draft

    def laid_out(
        self,
        game: Game,
        draft: DraftT,
        seats: Mapping[Sighting, int | None],
        on_table: frozenset[Card],
    ) -> Effect | None:
        """What follows from the cards that have been laid or moved to be counted, with their seats.

        It is None while no hands are being counted.
        """
        return None

    def question_of_rules(
        self, game: Game, edit: LogEdit, chosen: Choices, choosing: Choosing
    ) -> Question | None:
        """Ask first, if this edit turns on a house rule that is not among those ever `chosen`."""
        return None

    def ruling(self, game: Game, draft: DraftT) -> Ruling | None:
        """A count that the players have yet to see. It is shown even if it won the game."""
        return None

    def deal_title(self, state: State[Any]) -> str:
        """The heading of a deal in the log."""
        return f"Deal {state.deal_number} · {state.seating[state.dealer]} dealt"

    def deal_in_brief(self, game: Game) -> News | None:
        """What the deal that has just ended was, and what came of it.

        The log folds such a deal into one row. A game of few deals has no need, and gives None.
        """
        return None

    def part_of_deal(self, state: State[Any], entry: Entry) -> str:
        """Where in its deal an entry made in this state falls, such as "Trick 2", for the log."""
        return ""

    def took_trick(self, game: Game) -> int | None:
        """The seat to which the last entry gave a trick, if it gave one."""
        return None

    def cards_of_last_trick(self, game: Game) -> int | None:
        """If a trick has just been taken, how many cards the log has for it."""
        return None

    def expecting(self, game: Game, draft: DraftT, cards: Sequence[Card]) -> DraftT:
        """The draft into which to enter cards that came together. It may refuse them all."""
        return draft

    def echo(self, game: Game) -> LogEdit | None:
        """What a press means if it comes straight after the last card, and only says it again."""
        return None

    def completed(self, game: Game, edit: LogEdit) -> LogEdit:
        """A correction, with whatever else has to change along with it."""
        return edit

    def with_what_follows(self, game: Game, edit: LogEdit) -> LogEdit:
        """Any edit, with the answer to a question that it would raise, if only one is possible."""
        return edit

    def removal(self, game: Game, at: int) -> LogEdit:
        """Take out this entry, with any that makes no sense without it."""
        return remove(at)

    def step_back(self, game: Game, draft: DraftT) -> Key | None:
        """What Undo does in place of taking back an entry, if the last input entered nothing."""
        return None

    def reassign(self, game: Game, draft: DraftT, seats: Seats) -> Effect | None:
        """Give the last trick to whoever pressed. There is no edit if it is theirs already."""
        return None

    def draft_after(self, before: Game, after: Game, draft: DraftT) -> DraftT:
        """What is left of a draft once the game has changed."""
        let_go = min(draft.flags_let_go, len(after.state.flags))
        if len(after.entries) == len(before.entries) + 1 and isinstance(after.entries[-1], Adjust):
            # Adjusting a score while a flag is on show is the table's ruling on that flag.
            first = _first_flag(before, draft)
            let_go = let_go if first is None else first + 1
        return replace(draft.after_a_step, flags_let_go=let_go)

    def draft_for(self, game: Game, since: int) -> DraftT:
        """The draft of a table that comes back to a game, whose deal began at `since`."""
        by_cards = any(isinstance(entry, Play | TurnUp) for entry in game.entries[since:])
        # Nothing is remembered of how the cards so far came, so they may have been scanned.
        scanned_in = game.state.latest.deal_number if by_cards or game.state.just_ended else 0
        return self.draft_after(game, game, self.new_draft(by_cards, scanned_in=scanned_in))

    def draft_in_the_past(self, draft: DraftT, old: Entry | None) -> DraftT:
        """The draft in which to correct this entry from the log or, with none, to put one in."""
        return draft

    def menu_keys(self, game: Game, draft: DraftT) -> tuple[Key, ...]:
        """Keys for the game's menu, beyond those that every game has."""
        return ()

    def second_thoughts(self, game: Game, draft: DraftT) -> tuple[Key, ...]:
        """Keys for the winner's screen, if the win may rest on a slip with the cards."""
        return ()

    def late_claims(self, game: Game) -> tuple[Key, ...]:
        """Keys for a finished game's menu, for what a player may still claim."""
        return ()

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        """Keys for correcting this entry from the log, beyond changing or removing it."""
        return ()

    def missed_key(self, game: Game, draft: DraftT, flag: Flag | None = None) -> Key | None:
        """The key that says a card was missed, if one can have been."""
        return None

    def remark(self, game: Game, draft: DraftT) -> Remark:
        """Words on the last card, if it was ignored or may not be what it was taken for."""
        ignored = draft.ignored
        return Remark(f"{ignored.card.face} {ignored.why}" if ignored else "")

    def slip_keys(self, game: Game, draft: DraftT) -> tuple[Key, ...]:
        """Keys that say otherwise, when the device has had to guess what the last card was."""
        if draft.ignored is None or not draft.ignored.can_be_entered:
            return ()
        card = draft.ignored.card
        try:
            effect = self.card(game, draft, card)
        except Refused:
            return ()
        if isinstance(effect, LogEdit) and game.allows(effect):
            how = "turned" if isinstance(effect.new_entries[-1], TurnUp) else "played"
            return (Key(f"{card.face} was {how}", effect, rare=True),)
        if isinstance(effect, Question):
            return (Key(f"Enter {card.face}", effect, rare=True),)
        return ()

    def is_proved(self, game: Game, draft: DraftT) -> bool:
        """Whether this deal's flags are beyond doubt, because no missed card could explain them."""
        return False

    def flag_keys(self, game: Game, flag: Flag) -> tuple[Key, ...]:
        """Keys for what the players can do about a flag, other than let it go."""
        return ()

    def flag(self, game: Game, draft: DraftT) -> Question | None:
        """The first flag of this deal that the players have not ruled on."""
        first = _first_flag(game, draft)
        if first is None:
            return None
        flag = game.state.flags[first]
        fault, proved = flag.kind.replace("-", " "), self.is_proved(game, draft)
        missed = self.missed_key(game, draft, flag)
        rulings = (
            key._replace(suggested=key.suggested and proved) for key in self.flag_keys(game, flag)
        )
        keys = (
            *([missed._replace(suggested=not proved)] if missed else []),
            *rulings,
            Key("Let it go", replace(draft, flags_let_go=first + 1)),
        )
        title = fault.capitalize() if proved else f"A missed card, or a {fault}"
        return Question(f"{title}?", keys, flag.reason)


def _first_flag(game: Game, draft: Draft) -> int | None:
    first = max(draft.flags_let_go, len(game.state.latest.opening.flags))
    is_ruled_on = game.entries and game.entries[-1].looks_back
    return None if first >= len(game.state.flags) or is_ruled_on else first


def ignoring(draft: DraftT, card: Card, why: str) -> tuple[DraftT, Effect]:
    """The outcome of a scan that enters nothing, and says so."""
    draft = replace(draft, ignored=Ignored(card, why))
    return draft, draft


def has_a_card(step: LogStep | None) -> bool:
    return any(isinstance(entry, Play | TurnUp) for entry in entered_by(step))


def following_cards(draft: DraftT, step: LogStep | None) -> DraftT:
    """If someone else has begun to enter the cards, this draft shows them too."""
    return replace(draft, by_cards=True) if has_a_card(step) else draft


def opening_news(state: State[Any], cards: str) -> News:
    dealer, cutter = (state.seating[s] for s in (state.dealer, state.seating.right(state.dealer)))
    return News(f"{dealer} deals {cards}", f"{cutter} cuts")


def who_deals(state: State[Any]) -> str:
    """Say who deals, if a new deal is about to begin."""
    return f"{state.seating[state.dealer]} deals" if state.untouched and not state.over else ""


def who_dealt(state: State[Any]) -> str:
    """Say who dealt the deal that was last played in."""
    return f"{state.seating[state.latest.dealer]} dealt"


def plain_news(game: Game) -> News:
    """The last entry in the words of the log, for an entry that needs no more than that."""
    return News(game.tell(len(game.entries) - 1), who_deals(game.state))


def side_views(state: State[Any], unit: int = 1) -> tuple[SideView, ...]:
    """Each side's score. `unit` is the least that can be scored, such as 5 for a trick."""
    target, leaders = state.setup.target, state.setup.leaders(state.scores)
    # Where the lowest wins, the target is how the game ends, and nobody is heading for it.
    # Nor does anyone go out by a single point where a whole hand is scored at once.
    is_a_race = state.setup.kind.takes_cards and not state.setup.lowest_wins
    return tuple(
        SideView(
            side,
            state.seating.team(side),
            score,
            Progress(max(0, min(score, target)) // unit, target // unit),
            one_to_win=is_a_race and 0 < target - score <= unit and side not in state.gone,
            leads=leaders == [side],
        )
        for side, score in enumerate(state.scores)
    )


def player_keys(state: State[Any], effect: Callable[[int], Effect | None]) -> tuple[Key, ...]:
    """The answers to a "who" question: a key for each player who is still in the game."""
    keys = seat_keys(state.seating, lambda seat: None if seat in state.gone else effect(seat))
    return tuple(key for seat, key in enumerate(keys) if seat not in state.gone)


def cards_key(draft: Draft) -> Key:
    label = "Back to taps" if draft.by_cards else "Cards"
    return Key(label, replace(draft.cleared, by_cards=not draft.by_cards), rare=True)


def if_allowed(game: Game, edit: LogEdit) -> LogEdit | None:
    return edit if game.allows(edit) else None


def check_joker(setup: Setup, card: Card) -> None:
    """A reader can send a joker to any game, but a record can hold one only if the deck does."""
    if card == JOKER and card not in setup.deck:
        raise Refused("The joker is not used in this game")
