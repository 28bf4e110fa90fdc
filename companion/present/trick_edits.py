"""Edits that put a trick right: a card was missed, was someone else's, or has turned up since."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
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


def places_of(game: Game, trick: int) -> list[int]:
    """Where the entries of one trick of the latest deal are in the log."""
    began = game.before(len(game.entries) - bool(game.state.just_ended)).deal_began()
    places = range(began, len(game.entries))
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
            if isinstance(entry, Play) and entry.card:
                entry = self._where_it_falls(entry, entry.card)
            self.state = self.state.after(entry)
            self._entries.append(entry)

    def _where_it_falls(self, play: Play, card: Card) -> Entry:
        if self.state.deal_number != self._deal_number and self.state.untouched:
            return TurnUp(card)  # A card beyond the last trick is the next deal's first.
        has_played = any(seat == play.by for seat, _ in self.state.deal.tricks.table)
        return Play(card) if has_played else play


def replaying(game: Game, at: int, entries: Iterable[Entry]) -> LogEdit:
    """Put these entries in the place of everything from `at` on."""
    replay = _Replay(game, at)
    replay.lay(*entries)
    return replay.edit


def marking_missed(
    game: Game, trick: int, seat: int, winner: int | None = None, then: Sequence[Entry] = ()
) -> LogEdit:
    """Put an unknown card of this seat's into a trick, and move the later cards to their owners.

    `then` is entered after them. This raises `WinnerUnknown` if the trick's winner is needed.
    """
    start = min(places_of(game, trick), default=len(game.entries))
    later = [(game.entries[at], trick_at(game, at)) for at in range(start, len(game.entries))]
    winners = {was: entry.seat for entry, was in later if isinstance(entry, Trick)}
    if winner is not None:
        winners[trick] = winner
    replay, missed = _Replay(game, start), [Play(None, seat)]
    for entry, was in (*later, *((entry, trick) for entry in then)):
        if entry == Play(None, seat) and was == trick:
            raise Refused(f"{game.setup.seating[seat]}'s card is already marked as missed")
        is_due = isinstance(entry, Play) and replay.state.turn == seat
        if missed and (is_due or entry == FILLER or isinstance(entry, Trick)):
            replay.lay(missed.pop())
        if isinstance(entry, Trick):
            if replay.trick == was and not replay.state.over:
                replay.lay(*giving(replay.state, entry.seat).new_entries)
        elif entry != FILLER:
            if isinstance(entry, Play) and is_undecided(replay.state):
                if replay.trick not in winners:
                    raise WinnerUnknown(replay.state)
                replay.lay(Trick(winners[replay.trick]))
            replay.lay(entry)
    replay.lay(*missed)
    return replay.edit


def taking_over(game: Game, seat: int, *, keeps_last_card: bool) -> LogEdit:
    """Give the trick that was just taken to another seat, as when a scan of it was missed."""
    at, last = len(game.entries) - 1, game.entries[-1]
    if kept_card(game):
        before = game.after(UndoRedo.UNDO)
        if before.state.latest.deal.tricks.taken[-1].seat == seat:
            return rewrite(game.entries, at - 2, before.entries[at - 2 :])
        return replaying(game, at - 1, (Trick(seat), last))
    if isinstance(last, Trick):
        return swap(at, Trick(seat))
    assert isinstance(last, Play)
    return replaying(game, at, (FILLER, Trick(seat), *[Play(last.card)] * keeps_last_card))


def kept_card(game: Game) -> Card | None:
    """If a trick has just been taken over, the card that was taken out of it to be the lead."""
    match game.entries[-3:]:
        case (filler, Trick(), Play(card) | TurnUp(card)) if filler == FILLER:
            return None if game.log.done and game.log.done[-1].edit.only_adds else card
    return None


def when_taken(game: Game) -> State[Any]:
    """The state that the last trick left, without any card that was kept back from it."""
    return game.states[-2 if kept_card(game) else -1]


def moving(game: Game, plays: Sequence[Played], card: Card, seat: int) -> LogEdit:
    """Give one card of the trick on show to this seat, and the others to the rest in turn."""
    tricks: Tricks = game.state.latest.deal.tricks
    places = places_of(game, len(tricks.taken) - (not tricks.table))[: len(plays)]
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
