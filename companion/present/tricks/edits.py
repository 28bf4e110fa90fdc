"""Edits that put a trick right: a card was missed, was someone else's, or has turned up since."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, Trick, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, UndoRedo, add, remove, rewrite, swap
from companion.engine.state import State
from companion.engine.tricks import Played, Tricks

# This fills a trick that was given before all its cards were in. It names no player, because the
# table has not said whose card was missed.
FILLER = Play(None)


class WinnerUnknown(Exception):
    """Later cards cannot be placed until the table says who took the trick in this state."""

    def __init__(self, state: State[Any]) -> None:
        self.state = state


def is_undecided(state: State[Any]) -> bool:
    """Whether the trick on the table is full, and waits to be given because a card was missed."""
    return bool(state.deal.tricks.table) and state.turn is None and not state.over


def trick_at(game: Game, at: int) -> int:
    """The trick that was being played at this place in the log, counted from 0."""
    return len(game.states[at].deal.tricks.taken)


def trick_on_show(state: State[Any]) -> int:
    """The trick on the table, or else the last one taken, counted from 0."""
    tricks: Tricks = state.latest.deal.tricks
    return len(tricks.taken) if tricks.table else max(0, len(tricks.taken) - 1)


def places_of(game: Game, trick: int) -> list[int]:
    """Where the entries of one trick of the latest deal are in the log."""
    places = range(game.latest_deal_began(), len(game.entries))
    return [
        at
        for at in places
        if isinstance(game.entries[at], Play | Trick) and trick_at(game, at) == trick
    ]


def giving(state: State[Any], seat: int) -> LogEdit:
    """Give the trick on the table to this seat.

    Its missing cards are marked, because the others may then be against the wrong names, and must
    never be held against anyone.
    """
    fillers = []
    while state.deal.tricks.table and state.turn is not None:
        state = state.after(FILLER)
        fillers.append(FILLER)
    return add(*fillers, Trick(seat))


class _Replay:
    """Entries that are laid down again from a place in the log, each where it now falls."""

    def __init__(self, game: Game, at: int) -> None:
        self.state, self._game, self._at = game.states[at], game, at
        self._deal_number = self.state.deal_number
        self._entries: list[Entry] = []

    @property
    def edit(self) -> LogEdit:
        return rewrite(self._game.entries, self._at, self._entries)

    @property
    def trick(self) -> int:
        return len(self.state.latest.deal.tricks.taken)

    def lay(self, *entries: Entry) -> None:
        for entry in entries:
            if self.state.over:
                return
            if isinstance(entry, Play) and self.state.deal.tricks.finished:
                continue  # This deal outlasts its tricks, so a card beyond them has no place.
            if isinstance(entry, Play) and entry.card:
                # A card beyond the last trick is the next deal's first.
                is_beyond = self.state.deal_number != self._deal_number and self.state.untouched
                entry = TurnUp(entry.card) if is_beyond else self.as_it_falls(entry)
            self.state = self.state.after(entry)
            self._entries.append(entry)

    def as_it_falls(self, play: Play) -> Play:
        """If the player that a card names has played to this trick, it goes to the next in turn."""
        has_played = any(seat == play.by for seat, _ in self.state.deal.tricks.table)
        return Play(play.card) if has_played else play


def replaying(game: Game, at: int, entries: Iterable[Entry]) -> LogEdit:
    """Put these entries in the place of everything from `at` on."""
    replay = _Replay(game, at)
    replay.lay(*entries)
    return replay.edit


class _Marking(_Replay):
    """A replay that puts each missed card in as its player's turn comes."""

    def __init__(self, game: Game, at: int, winners: Mapping[int, int]) -> None:
        super().__init__(game, at)
        self.missed: list[tuple[int, int]] = []  # Each is a trick and a seat.
        self.winners = dict(winners)

    def lay_card(self, play: Play, was_in: int) -> None:
        while not self.state.over:
            # A card that has moved to another trick is no longer the named player's.
            play = self.as_it_falls(play if was_in == self.trick else Play(play.card))
            seat = self.state.turn if play.by is None else play.by
            if is_undecided(self.state):
                if self.trick not in self.winners:
                    raise WinnerUnknown(self.state)
                self.lay(Trick(self.winners[self.trick]))
            elif seat is not None and (self.trick, seat) in self.missed:
                self.missed.remove((self.trick, seat))
                self.lay(Play(None, seat))
            else:
                self.lay(play)
                return

    def lay_the_rest_of(self, trick: int) -> None:
        """Put in the missed cards of those whose turn no later card has reached."""
        self.lay(*(Play(None, seat) for of, seat in self.missed if of == trick == self.trick))
        self.missed = [each for each in self.missed if each[0] != trick]


def marking_missed(
    game: Game, trick: int, seat: int, winners: Mapping[int, int], then: Sequence[Entry] = ()
) -> LogEdit:
    """Put an unknown card of this seat's into a trick, and move the later cards to their owners.

    `then` is entered after them. If a later card needs the winner of a trick that is not in
    `winners`, this raises `WinnerUnknown`.
    """
    start = min(places_of(game, trick), default=len(game.entries))
    replay, later = _Marking(game, start, winners), []
    for at, entry in enumerate(game.entries[start:], start):
        was_in = trick_at(game, at)
        if isinstance(entry, Trick):
            replay.winners[was_in] = entry.seat
        if entry.looks_back:
            continue  # It was a verdict on the cards as they stood.
        if not (isinstance(entry, Play) and entry.card is None):
            later.append((entry, was_in))
        elif entry.by is not None:
            replay.missed.append((was_in, entry.by))
    if (trick, seat) in replay.missed:
        raise Refused(f"{game.setup.seating[seat]}'s card is already marked as missed")
    replay.missed.append((trick, seat))
    for entry, was_in in (*later, *((entry, trick) for entry in then)):
        if isinstance(entry, Play):
            replay.lay_card(entry, was_in)
        elif not isinstance(entry, Trick):
            replay.lay(entry)
        elif replay.trick == was_in:
            replay.lay_the_rest_of(was_in)
            replay.lay(*giving(replay.state, entry.seat).new_entries)
    replay.lay_the_rest_of(replay.trick)
    if replay.missed and not replay.state.over:
        raise Refused("A later trick has a missed card too. Undo that one first")
    return replay.edit


def taking_over(game: Game, seat: int, *, keeps_last_card: bool) -> LogEdit:
    """Give the trick that was just taken to another seat, as when a scan of it was missed."""
    at = len(game.entries) - 1 - cards_since_giving(game)
    last, *later = game.entries[at:]
    if kept_card(game):
        before = game.after(UndoRedo.UNDO)
        if before.state.latest.deal.tricks.taken[-1].seat == seat:
            return rewrite(game.entries, at - 1, before.entries[at - 1 :])
    if isinstance(last, Trick):
        return replaying(game, at, (Trick(seat), *later))
    assert isinstance(last, Play)
    next_lead = [Play(last.card)] if keeps_last_card else []
    return replaying(game, at, (FILLER, Trick(seat), *next_lead))


def cards_since_giving(game: Game) -> int:
    """If the last input gave a trick and entered cards that wait for the next, how many."""
    new = game.log.done[-1].edit.new_entries if game.log.done else ()
    cards = len(list(takewhile(lambda entry: isinstance(entry, Play | TurnUp), reversed(new))))
    tail = new[-cards - 1 :]
    if not (
        0 < cards < len(new) and isinstance(tail[0], Trick) and game.entries[-cards - 1 :] == tail
    ):
        return 0
    plays = sum(isinstance(entry, Play) for entry in tail)
    return cards if plays == len(game.state.deal.tricks.table) else 0


def kept_card(game: Game) -> Card | None:
    """If a trick has just been taken over, the card that was taken out of it to be the lead."""
    match game.entries[-3:]:
        case (filler, Trick(), Play(card) | TurnUp(card)) if filler == FILLER:
            is_new = cards_since_giving(game) and not game.log.done[-1].edit.only_adds
            return card if is_new else None
    return None


def when_taken(game: Game) -> State[Any]:
    """The state that the last trick left, without cards that the same input entered after it."""
    return game.states[-1 - cards_since_giving(game)]


def moving(game: Game, plays: Sequence[Played], card: Card, seat: int) -> LogEdit:
    """Give one card of the trick on show to this seat, and the others to the rest in turn."""
    places = places_of(game, trick_on_show(game.state))[: len(plays)]
    seats, others = [play.seat for play in plays], [p.card for p in plays if p.card != card]
    if seat in seats and (card != plays[0].card or seat == seats[0]):
        # The card was shown too early or too late, so the others keep their order round it.
        others.insert(seats.index(seat), card)
        new = [Play(each, owner) for each, owner in zip(others, seats, strict=True)]
    else:
        was = next(play.seat for play in plays if play.card == card)
        swapped = {was: seat, seat: was} if seat in seats else {was: seat}
        entered = (game.entries[at] for at in places)
        new = [
            Play(play.card, swapped[play.seat]) if play.seat in swapped else entry
            for play, entry in zip(plays, entered, strict=True)
            if isinstance(entry, Play)
        ]
    # The moved card comes first, because Undo describes an edit by how it begins.
    changes = sorted(zip(places, new, strict=True), key=lambda change: change[1].card != card)
    return LogEdit(tuple(splice for at, play in changes for splice in swap(at, play).splices))


def supplying(game: Game, at: int, card: Card) -> LogEdit:
    """Put the real card in the place of a missed one."""
    missed = game.entries[at]
    assert isinstance(missed, Play)
    return without_spare_trick(game, swap(at, replace(missed, card=card)))


def without_spare_trick(game: Game, edit: LogEdit) -> LogEdit:
    """If an edit lets the cards decide a trick, drop the entry that gave it, or it counts twice."""
    match edit.splices:
        case ((int(at), Play(Card()) as play, True),) if _is_missed(game.entries[at]):
            state = game.states[at].after(play)
            for later, entry in enumerate(game.entries[at + 1 :], at + 1):
                if isinstance(entry, Trick):
                    return edit if state.latest.deal.tricks.table else edit + remove(later)
                state = state.after(entry)
    return edit


def _is_missed(entry: Entry) -> bool:
    return isinstance(entry, Play) and entry.card is None


def missed_places(game: Game, seat: int) -> list[int]:
    """Where this seat's missed cards of the latest deal are in the log."""
    tricks = range(len(game.state.latest.deal.tricks.taken) + 1)
    places = (at for trick in tricks for at in places_of(game, trick))
    return [at for at in places if _is_missed(game.entries[at]) and game.player_at(at) == seat]
