"""The keys of a deal of Cribbage."""

from collections.abc import Iterator
from dataclasses import replace

from companion.cards import JACK, Card
from companion.cribbage.check import Check, last_challenge
from companion.cribbage.count import HAND_SIZE, POSSIBLE_COUNTS
from companion.cribbage.entries import Crib, Go, Heels, Muggins, Peg, Show
from companion.cribbage.hand import Now
from companion.cribbage.options import MUGGINS
from companion.cribbage.rules import MOST_PEGGED, play_is_over, player
from companion.cribbage.show import played_in, showing
from companion.entries import Entry, Play, Turn
from companion.game import Game
from companion.log import add, insert, swap
from companion.presenter import cards_key, if_allowed
from companion.view import Choice, Draft, Key

COMMON_PEGS = 4


def pegging(state: Now, side: int) -> tuple[Key, ...]:
    keys = [Key(f"+{n}", add(Peg(side, n))) for n in range(1, MOST_PEGGED + 1)]
    more = Choice(f"{state.seating.team(side)} pegged", tuple(keys[COMMON_PEGS:]))
    return (*keys[:COMMON_PEGS], Key("More", more))


def heels(game: Game, *, late: bool) -> Key:
    """Heels come before the play, however late they are remembered."""
    state: Now = game.state
    label = f"Heels: {state.seating[state.dealer]} +2"
    if state.deal.heels or (state.deal.starter and state.deal.starter.rank != JACK):
        return Key(label, None)
    return Key(label, insert(game.deal_began(), Heels()) if late else add(Heels()))


def muggins(state: Now) -> Iterator[Key]:
    if not state.setup[MUGGINS]:
        return
    sides = []
    for side in range(state.seating.sides):
        team, points = state.seating.team(side), range(1, max(POSSIBLE_COUNTS) + 1)
        keys = tuple(Key(f"+{n}", add(Muggins(side, n))) for n in points)
        sides.append(Key(team, Choice(f"Muggins to {team}", keys)))
    yield Key("Muggins", Choice("Who spotted the points?", tuple(sides)))


def forgotten(game: Game) -> Key:
    """Points of the play, remembered during the show, go in ahead of it."""
    state: Now = game.state
    if state.over and state.just_ended:
        game = game.before(len(game.entries) - 1)
    counts = range(game.deal_began(), len(game.entries))
    at = next((n for n in counts if isinstance(game.entries[n], Show)), len(game.entries))
    last_cards = (
        Key(f"Last card: {state.seating.team(side)} +1", insert(at, Peg(side, 1)))
        for side in range(state.seating.sides)
        if at < len(game.entries) or not game.state.over
    )
    late_heels = heels(game, late=True)
    note = "It goes in where it belonged, ahead of the show."
    return Key("Forgot a point", Choice("What was forgotten?", (late_heels, *last_cards), note))


def challenging(game: Game) -> Iterator[Key]:
    if check := last_challenge(game):
        yield Key(f"Challenge {check.claim}", check)


def self_counting(state: Now) -> bool:
    """Whether all five cards of the next count are known."""
    return len(played_in(state)) == HAND_SIZE and state.deal.starter is not None


def claiming(state: Now, points: int) -> Show | Crib:
    return showing(state, claims=points) if self_counting(state) else showing(state, points)


def counts(state: Now) -> tuple[Key, ...]:
    numbers = (Key(str(n), add(claiming(state, n))) for n in POSSIBLE_COUNTS)
    if self_counting(state):
        return (*numbers, Key("Count it", add(showing(state)), gold=True))
    return (*numbers, Key("By cards", Check(state, state.deal.starter), gold=True))


def during_show(game: Game, draft: Draft) -> Iterator[Key]:
    if not play_is_over(game.state):
        yield Key("Back to the play", replace(draft.settled, showing=False))
    yield from challenging(game)
    yield forgotten(game)
    yield from muggins(game.state)


def during_play(game: Game, draft: Draft, *, picking: bool) -> Iterator[Key]:
    state: Now = game.state
    if not picking:
        yield heels(game, late=bool(draft.pending) or not state.untouched)
        yield from muggins(state)
    elif state.deal.starter and isinstance(game.entries[-1], Turn):
        yield Key("That was the lead", swap(len(game.entries) - 1, Play(state.deal.starter)))
    elif state.deal.begun:
        go = if_allowed(game, add(Go()))
        yield Key("Go", go, gold=go is not None)
    yield from challenging(game)
    yield Key("Cards", None) if state.deal.tapped else cards_key(draft)
    yield Key("Count the hands", replace(draft.settled, showing=True), gold=not picking)


def fresh_count(state: Now, card: Card) -> Key:
    """Everyone still in this count says go, and the card leads the next one."""
    entries: list[Entry] = []
    while state.deal.pegging.count and not state.over:
        entries.append(Go())
        state = state.after(Go())
    leader = player(state)
    if state.over or leader is None:
        return Key("Go", add(*entries), gold=True)
    note = f"{state.seating[leader]} leads {card.face}"
    return Key("Go, and a fresh count", add(*entries, Play(card)), note, gold=True)
