"""Putting the play right: goes that were only spoken, and cards that were missed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, rewrite, swap
from companion.games.cribbage.rules.deal import CribbageState, hand_size
from companion.games.cribbage.rules.entries import Go, Show
from companion.games.cribbage.rules.options import FIVE_CARD
from companion.games.cribbage.rules.pegging import ALWAYS_PLAYABLE
from companion.games.cribbage.rules.play import closed, is_in, last_goes, play_is_over, player
from companion.present.presenter import CARD_WAS_MISSED, Seats
from companion.present.view import Deferred, Key, Question

_PLACES_OFFERED = 8  # A missed card can be put in among this many of the latest cards.


def laying(state: CribbageState, card: Card) -> Play:
    """The entry for the next card. One that does not fit closes the series, and leads any next."""
    is_followed = not (state.deal.tapped or play_is_over(state))
    if state.deal.pegging.fits(card) or state.setup[FIVE_CARD] or not is_followed:
        return Play(card)
    fresh = closed(state)
    return Play(card, player(state if fresh.over else fresh))


def _replaying(game: Game, at: int, first: Entry, later: Iterable[Entry]) -> LogEdit:
    """Put an entry at this place, and lay the later cards again with the goes that they imply."""
    state, entries = game.states[at].after(first), [first]
    for entry in later:
        is_left_over = isinstance(entry, Play) and _is_left_over(state, entry.card)
        for go in last_goes(state) if is_left_over or isinstance(entry, Show) else ():
            state = state.after(go)
            entries.append(go)
        if state.over:
            break
        if is_left_over:
            continue
        if isinstance(entry, Play) and entry.card:
            entry = entry if _still_stands(state, entry) else laying(state, entry.card)
        if isinstance(entry, Show) and not _still_the_hand(state, entry):
            break  # Its cards have changed hands, so it has to be counted again.
        if not isinstance(entry, Go):
            state = state.after(entry)
            entries.append(entry)
    return rewrite(game.entries, at, entries)


def _is_left_over(state: CribbageState, card: Card | None) -> bool:
    """Whether, at five-card, this card can only have been shown for a hand and not played."""
    fits = card is None or state.deal.pegging.fits(card)
    return state.setup[FIVE_CARD] and (play_is_over(state) or not fits)


def _still_stands(state: CribbageState, play: Play) -> bool:
    """Whether the table has said who laid this card, and that can still be so."""
    pegging = state.deal.pegging
    if play.by is None or play.card is None or not pegging.fits(play.card):
        return False
    return pegging.total > ALWAYS_PLAYABLE and is_in(state, play.by)


def _still_the_hand(state: CribbageState, count: Show) -> bool:
    """Whether a hand that was counted from its cards still agrees with who laid which."""
    pegging = state.deal.pegging
    if count.cards:
        return all((seat == count.seat) == (card in count.cards) for seat, card in pegging.played)
    return count.points is not None or len(pegging.played_by(count.seat)) == hand_size(state.setup)


def _cards(game: Game) -> list[tuple[int, Card]]:
    """Each card of this deal's play, with its place in the log."""
    began = game.deal_began()
    entries = enumerate(game.entries[began:], began)
    return [(at, entry.card) for at, entry in entries if isinstance(entry, Play) and entry.card]


def _last_card(game: Game) -> Card | None:
    """The card of the last entry, if that was a play."""
    last = game.entries[-1] if game.entries else None
    return last.card if isinstance(last, Play) else None


# A go that was only spoken.


def closed_the_series(game: Game) -> Card | None:
    """The last card, if it did not fit and so was taken to lead a new series."""
    card = _last_card(game)
    return card if card and not game.states[-2].deal.pegging.fits(card) else None


def moving(game: Game, side: int) -> tuple[Key, ...]:
    """The keys that give this side a card that it could have laid after a spoken go.

    For the last card there is one for each partner. For an earlier card, one key asks which.
    """
    state: CribbageState = game.state
    if state.deal.shown or state.deal.tapped:
        return ()
    seats = [seat for seat in range(len(state.seating)) if state.seating.side(seat) == side]
    moves = [(at, _move_key(game, at, play)) for at, play in _moves(game) if play.by in seats]
    if of_the_last_card := tuple(key for at, key in moves if at == len(game.entries) - 1):
        return of_the_last_card
    keys = tuple(key for _, key in moves[-_PLACES_OFFERED:])
    which = Question(
        "Which card followed a go?", keys, "The cards after it go to the right players."
    )
    return (Key(f"A card was {state.seating.team(side)}'s", which, rare=True),) if keys else ()


def _moves(game: Game) -> Iterator[tuple[int, Play]]:
    """Each card that a spoken go would make another player's, with its place in the log."""
    for at, card in _cards(game):
        pegging, owner = game.states[at].deal.pegging, game.player_at(at)
        if owner is None or pegging.total <= ALWAYS_PLAYABLE or not pegging.fits(card):
            continue
        # Going round from the present owner, a second tap on a side gives the card to the partner.
        for seat in game.setup.seating.round_from(owner)[1:]:
            if is_in(game.states[at], seat):
                yield at, Play(card, seat)


def _moved(game: Game, at: int, play: Play) -> LogEdit:
    return _replaying(game, at, play, game.entries[at + 1 :])


def _move_key(game: Game, at: int, play: Play) -> Key:
    assert play.card and play.by is not None
    label = f"{play.card.face} was {game.setup.seating[play.by]}'s"
    return Key(label, Deferred(partial(_moved, game, at, play)))


def goes_that_explain(game: Game, is_right: Callable[[CribbageState], bool]) -> Iterator[Key]:
    """The keys for cards whose player was only assumed, and that would put the deal right."""
    for at, play in _moves(game):
        with suppress(Refused):
            is_assumed = game.entries[at].follows_the_turn
            if is_assumed and is_right(game.after(_moved(game, at, play)).state):
                yield _move_key(game, at, play)


def claiming_last_card(game: Game, seats: Seats) -> LogEdit | None:
    """Give the last card to one of these seats, if it can have been theirs."""
    at, card = len(game.entries) - 1, may_be_anothers(game)
    edits = (swap(at, Play(card, seat)) for seat in seats if card and seat != game.player_at(at))
    return next(filter(game.allows, edits), None)


def has_spoken_goes(game: Game) -> bool:
    began = game.latest_deal_began()
    return any(isinstance(entry, Play) and entry.by is not None for entry in game.entries[began:])


def may_be_anothers(game: Game) -> Card | None:
    """The last card, if it fitted a high total and a spoken go would make it someone else's."""
    card = _last_card(game)
    if card is None or not game.entries[-1].follows_the_turn:
        return None
    before: CribbageState = game.states[-2]
    others = (is_in(before, seat) for seat in range(len(before.seating)) if seat != before.turn)
    return card if before.deal.pegging.total > ALWAYS_PLAYABLE and any(others) else None


# A card that was missed.


def missed_key(game: Game, *, flagged: bool = False) -> Key | None:
    """Once the show has begun, only a flag gives a reason to think that a card was missed."""
    deal = game.state.deal
    if deal.tapped or not deal.pegging.played or (deal.shown and not flagged):
        return None
    return Key(CARD_WAS_MISSED, Deferred(partial(whose_was_missed, game, flagged=flagged)))


def _places_for_a_card(game: Game, flagged: bool) -> list[tuple[int, str]]:
    """Each place in the log where a missed card may belong, and how to say where that is."""
    cards, deal = _cards(game), range(game.deal_began(), len(game.entries))
    places = [(at, f"before {card.face}") for at, card in cards]
    end = next((at for at in deal if isinstance(game.entries[at], Show)), len(game.entries))
    if not game.states[end].over and not play_is_over(game.states[end]):
        places.append((end, f"after {cards[-1][1].face}"))
    # A go seems false when a card just before it was missed, so that it fell to the wrong player.
    # At five-card, the goes are also all that follows the last card.
    before_goes = flagged or game.setup[FIVE_CARD]
    goes = (
        (at, f"before the go at {game.states[at].deal.pegging.total}")
        for at in deal
        if before_goes and isinstance(game.entries[at], Go)
        if not (isinstance(game.entries[at - 1], Go) or play_is_over(game.states[at]))
    )
    return sorted([*places[-_PLACES_OFFERED:], *goes])


def whose_was_missed(game: Game, *, flagged: bool) -> Question:
    seating, keys = game.setup.seating, []
    for at, where in _places_for_a_card(game, flagged):
        seat = game.states[at].turn
        assert seat is not None
        edit = rewrite(game.entries, at, [Play(None)])
        keys.append(Key(f"{seating[seat]}, {where}", edit))
    if any(isinstance(entry, TurnUp) for entry in game.entries[game.deal_began() :]):
        keys.append(Key("The starter", Deferred(partial(starter_was_led, game)), rare=True))
    note = "You will be asked for that card next. If nobody remembers it, peg by taps."
    return Question("Whose card was missed, and where?", tuple(keys), note)


def starter_was_led(game: Game) -> LogEdit:
    """The real starter was missed, so the card that was taken for it is the lead."""
    at = game.last_place(lambda entry: isinstance(entry, TurnUp))
    if game.states[at].deal.begun:
        raise Refused("The starter was entered after the play had begun")
    return _replaying(game, at, Play(game.state.deal.starter), game.entries[at + 1 :])


def before_the_last(game: Game, play: Play) -> LogEdit:
    """Put a card in before the last one, which is laid again after it."""
    at = len(game.entries) - 1
    return _replaying(game, at, play, game.entries[at:])


def awaits_missed_card(game: Game) -> bool:
    return game.entries[-1:] == (Play(None),)


def supplying(game: Game, card: Card) -> LogEdit:
    """Put the real card in, and bring back the later cards that marking it took out."""
    at, last = len(game.entries) - 1, game.log.done[-1] if game.log.done else None
    later = game.log.after(last.reverse).entries[at:] if last and last.edit.new_entries else ()
    # The card may have been shown late, and so be among them already.
    others = (entry for entry in later if not (isinstance(entry, Play) and entry.card == card))
    return _replaying(game, at, laying(game.states[at], card), others)
