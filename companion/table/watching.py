"""What the camera has seen, waiting its turn to be put to the game's presenter."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, Self

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.sightings import Settled, Sighting
from companion.base.wording import listed
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, add
from companion.games import plugin_of
from companion.present.presenter import Lay, Presenter, Taken, player_keys
from companion.present.view import Draft, Effect, Ignored, Key, Question
from companion.table.seats import SeatFinder

_MOST_WAITING = 200  # A question that nobody answers must not fill the memory.


class Move(NamedTuple):
    """What to do next about the camera's cards."""

    effect: Effect
    by_the_picker: bool = False  # A card is wanted that the camera has not read.

    @classmethod
    def picking(cls, presenter: Presenter[Any], draft: Draft) -> Self:
        return cls(presenter.asking_for_a_card(draft), by_the_picker=True)


@dataclass(eq=False)
class _Laid:
    sighting: Sighting
    change: Settled
    quiet: float
    put_to: Game | None = None  # This is the game as it was when the card was last put to it.
    is_first: bool = False  # It is known to come before those that were laid with it.
    is_offered: bool = False
    said_to_be: int | None = None  # The table was asked whose it is.
    picking_in: Game | None = None  # Nothing goes on until a card has been picked in this game.


class _Gone(NamedTuple):
    cards: frozenset[Card]
    on_table: frozenset[Card]


class Watcher:
    """It enters nothing itself. The interpreter asks it for one move after another."""

    def __init__(self) -> None:
        self._seats = SeatFinder()
        self._waiting: deque[_Gone | _Laid | Settled] = deque()
        self._game_id: str | None = None
        self._on_table: frozenset[Card] = frozenset()
        self._gone: frozenset[Card] = frozenset()  # These have left since a card was entered.
        self._laid_out: dict[Card, Sighting] = {}
        self._since_a_miss = _MOST_WAITING
        self._last_was_placed = False  # It is known who laid the last card that was entered.
        self._just_entered: set[Card] = set()  # A card that is played is not laid out.
        # Each card on the table is in the log this often, unless it was undone or dropped.
        self._due: dict[Card, int] = {}
        self._counted_in: Game | None = None
        self._offer: Question | None = None

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    @property
    def held(self) -> list[Card]:
        """The sure cards that wait behind a question, or for a missed card to be picked."""
        cards = (each for each in self._cards if each.picking_in or not each.put_to)
        return [each.sighting.card for each in cards if each.sighting.sure]

    @property
    def wants_a_pick(self) -> bool:
        return any(each.picking_in for each in self._cards)

    @property
    def _cards(self) -> list[_Laid]:
        return [each for each in self._waiting if isinstance(each, _Laid)]

    def note(self, game: Game, change: Settled, quiet: float) -> Question | None:
        """Take in a change. If that settles a card that is on offer, give the needless question."""
        self._follow(game)
        if len(self._waiting) >= _MOST_WAITING:
            return None  # The oldest must stay, because the open question is about them.
        needless = None
        if gone := self._on_table - change.on_table:
            self._waiting.append(_Gone(gone, change.on_table))
        self._on_table = change.on_table
        self._due = {card: times for card, times in self._due.items() if card in change.on_table}
        if again := self._moved_into_play(game, change):
            self._waiting.append(_Laid(again._replace(sure=False), change, quiet))
        for sighting in change.laid:
            if doubt := next((c for c in self._cards if _settles(sighting, c.sighting)), None):
                needless = self._offer if doubt.is_offered else needless
                self._accept(doubt)
            else:
                self._waiting.append(_Laid(sighting, change, quiet))
        self._waiting.append(change)
        return needless

    def _moved_into_play(self, game: Game, change: Settled) -> Sighting | None:
        """A card that was undone or dropped, and is then moved by itself, may be being played."""
        if change.laid or len(change.moved) != 1:
            return None
        (moved,) = change.moved
        is_waiting = any(each.sighting.card == moved.card for each in self._cards)
        is_left_out = _times_entered(game, moved.card) < self._due.get(moved.card, 0)
        return moved if is_left_out and not is_waiting else None

    def look_away(self) -> None:
        """Nothing follows from the cards that leave while the game is not being watched."""
        self._on_table = self._gone = frozenset()
        self._laid_out = {}

    def stop(self) -> None:
        """The camera is off, and no card waits for it to come on again."""
        self.look_away()
        self._waiting.clear()

    def picked(self) -> None:
        """A card has been picked on the screen, in place of any that was offered."""
        for each in self._cards[:1]:
            if each.picking_in and each.is_offered:
                self._waiting.remove(each)

    def next_move(self, game: Game, draft: Draft) -> Move | None:
        self._follow(game)
        presenter = plugin_of(game.setup.kind).presenter
        while self._waiting:
            first = self._waiting[0]
            if isinstance(first, _Laid) and first.picking_in is game:
                return None
            if isinstance(first, _Laid):
                move = self._card(presenter, game, draft, first)
            elif game.state.over:
                move = Move(draft)
                self._waiting.popleft()
            elif isinstance(first, _Gone):
                move = self._taken_away(presenter, game, draft, first)
            else:
                move = self._layout(presenter, game, draft, first)
            if move != Move(draft):
                return move
        return None

    def _follow(self, game: Game) -> None:
        if game.setup.info.id != self._game_id:
            self._game_id, self._laid_out, self._due = game.setup.info.id, {}, {}
            self._waiting.clear()

    def _taken_away(self, presenter: Presenter[Any], game: Game, draft: Draft, gone: _Gone) -> Move:
        self._waiting.popleft()
        self._gone = (self._gone | gone.cards) - gone.on_table
        self._laid_out = {c: each for c, each in self._laid_out.items() if c not in gone.cards}
        taken = Taken(gone.cards, gone.on_table, self._last_was_placed)
        return Move(presenter.taken_away(game, draft, taken))

    # A card that was laid.

    def _card(self, presenter: Presenter[Any], game: Game, draft: Draft, laid: _Laid) -> Move:
        card, lay = laid.sighting.card, self._lay(game, laid)
        if laid.put_to and _times_entered(game, card) > _times_entered(laid.put_to, card):
            self._note_entered(game, laid)
            return self._done(draft)
        if laid.put_to is game:
            return self._leaving_out(game, draft)
        if laid.is_offered and laid.picking_in is None and self._offer is None:
            laid.picking_in = game  # The answer was that it is another card.
            return Move.picking(presenter, draft)
        if game.state.over or laid.is_offered or card not in game.setup.deck:
            return self._done(draft)
        if laid.put_to and presenter.awaits_another_card(game, lay):
            laid.picking_in = game
            return Move.picking(presenter, draft)
        laid.picking_in = None
        if not laid.sighting.sure:
            return self._offering(laid) if presenter.wants(game, draft, lay) else self._done(draft)
        if not laid.is_first and (move := self._ordering(presenter, game, draft, laid)):
            return move
        effect = _effect(presenter, game, draft, lay)
        if isinstance(effect, Draft):
            return self._done(effect)
        laid.put_to, laid.is_first = game, True
        self._last_was_placed = lay.seat is not None
        if lay.seat is None and self._seems_anothers(game, laid, effect):
            whose = player_keys(game.state, lambda seat: partial(self._say_whose, laid, seat))
            note = "The camera is still learning where you sit."
            return Move(Question(f"Whose is {card.face}?", whose, note))
        if isinstance(effect, LogEdit) and lay.seat is not None and _marks_a_miss(effect):
            self._note_a_miss(game)
        return Move(effect)

    def _seems_anothers(self, game: Game, laid: _Laid, effect: Effect) -> bool:
        """Whether a card is about to go to a player, although it came from too far round."""
        if laid.said_to_be is not None:
            return False
        seat, is_in_turn = game.state.turn, effect == add(Play(laid.sighting.card))
        return is_in_turn and seat is not None and self._seats.is_too_far(game, seat, laid.sighting)

    def _say_whose(self, laid: _Laid, seat: int) -> None:
        laid.said_to_be, laid.put_to = seat, None

    def _note_entered(self, game: Game, laid: _Laid) -> None:
        self._seats.note(game, laid.sighting)
        self._due[laid.sighting.card] = _times_entered(game, laid.sighting.card)
        self._since_a_miss += 1
        self._gone, self._laid_out = frozenset(), {}
        self._just_entered.add(laid.sighting.card)
        for other in self._cards:
            if other is not laid:  # It has waited, and its quiet runs from this card.
                other.quiet = max(0, other.quiet - laid.quiet)

    def _leaving_out(self, game: Game, draft: Draft) -> Move:
        """A question was closed. Every card that it was about is dropped, and is named."""
        dropped = [each for each in self._cards if each.put_to is game]
        self._drop(dropped)
        first, *others = cards = [each.sighting.card for each in dropped]
        self._due |= {card: _times_entered(game, card) + 1 for card in cards}
        if not others:
            return Move(replace(draft, ignored=Ignored(first, "was not entered")))
        why = f"and {listed(card.face for card in others)} were not entered"
        return Move(replace(draft, ignored=Ignored(first, why, can_be_entered=False)))

    def _done(self, draft: Draft) -> Move:
        self._waiting.popleft()
        return Move(draft)

    def _lay(self, game: Game, laid: _Laid) -> Lay:
        card, change = laid.sighting.card, laid.change
        # If what came of this card's place has been undone, the table says that it was wrong.
        is_overruled = laid.put_to is not None and bool(game.log.undone)
        seat = None if is_overruled else self._seats.whose(game, laid.sighting)
        others = (each for each in change.laid if each.card != card)
        if seat is not None and any(self._seats.whose(game, each) == seat for each in others):
            seat = None  # One arm has passed over both, so it says nothing of either.
        if laid.said_to_be is not None and not is_overruled:
            seat = laid.said_to_be
        beside = {each.card for each in (*change.laid, *change.moved) if each.sure} - {card}
        on_table, gone = change.on_table - {card}, self._gone - change.on_table
        return Lay(card, seat, frozenset(beside), on_table, gone, laid.quiet)

    def _note_a_miss(self, game: Game) -> None:
        """Misses in two rounds running suggest that the camera or the players have moved."""
        if 0 < self._since_a_miss <= len(game.state.playing) + 1:
            self._seats.forget()
        self._since_a_miss = 0

    def _offering(self, laid: _Laid) -> Move:
        card = laid.sighting.card
        answers = (
            Key(f"Yes, {card.face}", partial(self._accept, laid), suggested=True),
            Key("Another card", self._turn_down),
            Key("No card was laid", partial(self._drop, [laid]), rare=True),
        )
        laid.is_offered = True
        self._offer = Question(f"Is that {card.name}?", answers, "The camera is not sure of it.")
        return Move(self._offer)

    def _accept(self, laid: _Laid) -> None:
        laid.sighting = laid.sighting._replace(sure=True)
        laid.is_offered, laid.picking_in = False, None
        self._laid_out[laid.sighting.card] = laid.sighting

    def _turn_down(self) -> None:
        self._offer = None

    def _drop(self, cards: list[_Laid]) -> None:
        for laid in cards:
            self._waiting.remove(laid)

    def _ordering(
        self, presenter: Presenter[Any], game: Game, draft: Draft, laid: _Laid
    ) -> Move | None:
        """Cards that came to rest together go in the order of their seats, or else it is asked."""
        together = [each for each in self._cards if each.change is laid.change]
        if not together[1:]:
            return None
        lays = {each: self._lay(game, each) for each in together}
        effects = {each: _effect(presenter, game, draft, lay) for each, lay in lays.items()}
        plays = [each for each in together if not isinstance(effects[each], Draft)]
        if laid not in plays or all(effects[each] == effects[laid] for each in plays):
            return None
        seats, turn = [lays[each].seat for each in plays], game.state.turn
        if turn is not None and len(set(seats)) == len(seats):
            # The one card whose seat is not known is the next, unless another is known to be.
            order = turn, None, *game.setup.seating.round_from(turn)
            next_seat = next(seat for seat in order if seat in seats)
            self._bring_forward(plays[seats.index(next_seat)])
            return Move(draft)
        if unsure := [each for each in plays if not each.sighting.sure]:
            # It may have been played first, so it is asked about before the others are entered.
            self._bring_forward(unsure[0], is_first=False)
            return Move(draft)
        for each in plays:
            each.put_to = game  # If the question is closed, none of them is entered.
        cards = {each.sighting.card: partial(self._choose, each, plays) for each in plays}
        keys = (Key(card.face, choose, card=card) for card, choose in cards.items())
        nothing = Key("None was played", partial(self._drop, plays), rare=True)
        return Move(Question("Which was played first?", (*keys, nothing), "They came together."))

    def _choose(self, first: _Laid, among: list[_Laid]) -> None:
        for each in among:
            each.put_to = None
        self._bring_forward(first)

    def _bring_forward(self, laid: _Laid, *, is_first: bool = True) -> None:
        laid.is_first = is_first
        self._waiting.remove(laid)
        self._waiting.appendleft(laid)

    # Cards that are laid out to be counted.

    def _layout(self, presenter: Presenter[Any], game: Game, draft: Draft, change: Settled) -> Move:
        cards = dict(self._laid_out)
        for each in (*change.laid, *change.moved):
            if each.card not in self._just_entered and (each.sure or each.card not in cards):
                cards[each.card] = each
        seats = {each: self._seats.whose(game, each) for each in cards.values()}
        effect = presenter.laid_out(game, draft, seats, change.on_table)
        self._laid_out = {} if effect is None else cards
        if isinstance(effect, LogEdit | Question) and self._counted_in is not game:
            # This change is looked at again, after an answer or in case it has the next hand too.
            self._counted_in = game
            return Move(effect)
        self._counted_in, self._just_entered = None, set()
        self._waiting.popleft()
        if not isinstance(effect, Draft) or effect == draft:
            return Move(draft)
        return Move(effect, by_the_picker=effect.ignored in (None, draft.ignored))


def _effect(presenter: Presenter[Any], game: Game, draft: Draft, lay: Lay) -> Effect:
    try:
        return presenter.laid(game, draft, lay)
    except Refused as refusal:
        return replace(draft, ignored=Ignored(lay.card, f"was not entered. {refusal.reason}"))


def _settles(new: Sighting, old: Sighting) -> bool:
    return new.card == old.card and new.sure and not old.sure


def _times_entered(game: Game, card: Card) -> int:
    return sum(isinstance(entry, Play | TurnUp) and entry.card == card for entry in game.entries)


def _marks_a_miss(edit: LogEdit) -> bool:
    return any(isinstance(entry, Play) and entry.card is None for entry in edit.new_entries)
