"""The keys of a deal of Cribbage, and what they can leave half entered."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from companion.base.cards import JACK, Card
from companion.engine.entries import TurnUp
from companion.engine.game import Game
from companion.engine.log import add, insert, remove, swap
from companion.games.cribbage.rules.count import COUNTS_OF, HIGHEST_COUNT, POSSIBLE_COUNTS
from companion.games.cribbage.rules.deal import CribbageState
from companion.games.cribbage.rules.entries import Crib, Go, Heels, Muggins, Peg, Show
from companion.games.cribbage.rules.options import MUGGINS
from companion.games.cribbage.rules.play import MOST_PEGGED, last_goes, play_is_over
from companion.games.cribbage.rules.show import (
    count_entry,
    self_counting,
    size_of_count,
    stands_low,
    whose,
)
from companion.games.cribbage.shown import slips
from companion.games.cribbage.shown.counting import CountByCards, consequence, last_challenge
from companion.present.presenter import cards_key
from companion.present.view import Deferred, Draft, Effect, Key, Pending, Question, side_keys

COMMON_PEGS = 4


@dataclass(frozen=True)
class CribbageDraft(Draft):
    showing: bool = False  # The players have moved on to counting their hands.
    ruling_due: bool = False  # A hand has just been counted from its cards, and is on show.
    supplying: bool = False  # The picker is open for a card that was missed.
    by_number: bool = False  # The players will give this hand's count, and not its last cards.
    # These are the points pressed in so far, and whose they are.
    seat: int | None = None
    points: int = 0
    cards: tuple[Card, ...] = ()  # These are the cards scanned so far for the next count.

    def in_show(self, state: CribbageState) -> bool:
        return self.showing or play_is_over(state)

    def picking(self, state: CribbageState) -> bool:
        """Whether the cards of the play are being asked for."""
        followed = self.by_cards and not state.deal.tapped
        return (followed or self.supplying) and not self.in_show(state)

    @property
    def cleared(self) -> Self:
        return replace(self, seat=None, points=0, cards=())

    @property
    def after_a_step(self) -> Self:
        return replace(super().after_a_step, supplying=False, by_number=False)

    @property
    def clear_words(self) -> str:
        return f"Clear {self.points}" if self.points else "Clear"

    @property
    def pending(self) -> Pending | None:
        # A count in the show waits for Next, however long the player takes to add it up.
        if self.seat is None or self.showing:
            return None
        return Pending(self.seat, add(Peg(self.seat, self.points)))


def pegging(state: CribbageState, side: int) -> tuple[Key, ...]:
    def keys(least: int, most: int) -> tuple[Key, ...]:
        return tuple(Key(f"+{n}", add(Peg(side, n))) for n in range(least, most + 1))

    def more() -> Question:
        return Question(f"{state.seating.team(side)} pegged", keys(COMMON_PEGS + 1, MOST_PEGGED))

    return (*keys(1, COMMON_PEGS), Key("More", Deferred(more)))


def heels(game: Game, *, late: bool) -> Key:
    """The key for his heels. They are entered before the play, however late it is tapped."""
    state: CribbageState = game.state
    key = Key("Heels", None, f"{state.seating[state.dealer]} +2", rare=True)
    if state.deal.heels:
        return key._replace(why_not="His heels have already been pegged")
    if state.deal.starter and state.deal.starter.rank != JACK:
        return key._replace(why_not="The starter is not a jack")
    if late:
        return key._replace(effect=Deferred(lambda: insert(game.deal_began(), Heels())))
    return key._replace(effect=add(Heels()))


def muggins(state: CribbageState, draft: CribbageDraft) -> Iterator[Key]:
    on_the_crib = state.just_ended is not None and not draft.pending

    def how_many(side: int) -> Question:
        points = range(1, HIGHEST_COUNT + 1)
        keys = tuple(Key(f"+{n}", add(Muggins(side, n, on_the_crib))) for n in points)
        return Question(f"Muggins to {state.seating.team(side)}", keys)

    if state.setup[MUGGINS]:
        yield Key(
            "Muggins",
            Question("Who spotted the points?", side_keys(state.seating, how_many)),
            rare=True,
        )


def forgotten(game: Game) -> Key:
    """The key for a point of the play that is remembered during the show."""
    return Key("Forgot a point", Deferred(partial(_what_was_forgotten, game)), rare=True)


def _what_was_forgotten(game: Game) -> Question:
    state: CribbageState = game.state
    if state.over and state.just_ended:
        game = game.before(len(game.entries) - 1)
    counts = range(game.deal_began(), len(game.entries))
    at = next((n for n in counts if isinstance(game.entries[n], Show)), len(game.entries))
    last_cards = (
        Key(f"Last card: {state.seating.team(side)}", insert(at, Peg(side, 1)), "+1")
        for side in range(state.seating.sides)
        if at < len(game.entries) or not game.state.over
    )
    late_heels = heels(game, late=True)._replace(rare=False)
    note = "It is pegged before the hands, as it should have been."
    return Question("What was forgotten?", (late_heels, *last_cards), note)


def challenging(game: Game) -> Key:
    check = last_challenge(game)
    if check is None:
        return Key(
            "Challenge",
            None,
            rare=True,
            why_not="Tap a hand's count first, and then it can be checked",
        )
    return Key(f"Challenge {check.claim}", check, rare=True)


def claiming(state: CribbageState, points: int) -> Show | Crib:
    return count_entry(state, claims=points) if self_counting(state) else count_entry(state, points)


def counts(state: CribbageState) -> tuple[Key, ...]:
    """Each number keeps its place from hand to crib, even if a hand of three cannot make it."""
    possible = COUNTS_OF[size_of_count(state)]
    numbers = (
        Key(str(n), add(claiming(state, n)))
        if n in possible
        else Key(str(n), None, why_not=f"No hand counts {n}")
        for n in POSSIBLE_COUNTS
    )
    if self_counting(state):
        return (*numbers, Key("Count it", add(count_entry(state)), suggested=True))
    return (*numbers, Key("By cards", CountByCards(state, state.deal.starter), rare=True))


def to_the_show(state: CribbageState, draft: CribbageDraft) -> Effect:
    """What going on to count the hands does. At five-card, it pegs the go that ended the play."""
    goes = () if draft.pending else last_goes(state)
    return add(*goes) if goes else replace(draft.cleared, showing=True)


def back_to_the_play(state: CribbageState, draft: CribbageDraft) -> Key:
    back = None if play_is_over(state) else replace(draft.cleared, showing=False)
    return Key("Back to the play", back, rare=True, why_not="The play is over")


def during_show(game: Game, draft: CribbageDraft) -> Iterator[Key]:
    yield back_to_the_play(game.state, draft)
    yield forgotten(game)
    yield from muggins(game.state, draft)
    yield challenging(game)


def asking_for_the_rest(game: Game, draft: CribbageDraft) -> Iterator[Key]:
    """The keys beside a hand whose left-over cards are wanted."""
    yield back_to_the_play(game.state, draft)
    yield from muggins(game.state, draft)
    yield Key("Enter a count", replace(draft.cleared, by_number=True))


def during_play(game: Game, draft: CribbageDraft, *, picking: bool) -> Iterator[Key]:
    state: CribbageState = game.state
    if not picking:
        yield heels(game, late=bool(draft.pending) or not state.untouched)
        yield from muggins(state, draft)
    elif state.deal.starter and isinstance(game.entries[-1], TurnUp):
        yield Key("That was the lead", Deferred(partial(slips.starter_was_led, game)), rare=True)
    elif card := slips.closed_the_series(game):
        yield Key(f"Take {card.face} back", remove(len(game.entries) - 1), rare=True)
    elif not state.deal.begun and (check := last_challenge(game)):
        # Beside the deck a key is too narrow to have the number on the same line.
        yield Key("Challenge", check, str(check.claim), rare=True)
    else:
        refusal = game.refusal(add(Go())) if state.deal.begun else "No card has been played"
        yield Key("Go", None if refusal else add(Go()), suggested=True, why_not=refusal or "")
    if slips.awaits_missed_card(game):
        label = "Peg by taps" if picking else "Enter the missed card"
        yield Key(label, replace(draft, supplying=not picking))
    elif state.deal.tapped:
        why_not = "This play was pegged by taps. Cards can be entered from the next deal"
        yield Key("Cards", None, "from next deal", rare=True, why_not=why_not)
    else:
        yield cards_key(draft)
    if not picking and last_challenge(game):
        yield challenging(game)
    if picking and state.just_ended and state.setup[MUGGINS]:
        yield from muggins(state, draft)
    else:
        yield Key("Count the hands", to_the_show(state, draft), suggested=not picking)


def after_a_count(game: Game, seen: CribbageDraft) -> Iterator[Key]:
    """The keys under a hand that has been counted from its cards."""
    state: CribbageState = game.state
    at, before, entry = len(game.entries) - 1, game.states[-2], game.entries[-1]
    assert isinstance(entry, Show | Crib)
    if entry.cards:
        again = CountByCards(before, before.deal.starter, at, entry.claims)
        yield Key("Wrong cards", again, rare=True)
    unclaimed, last = swap(at, replace(entry, claims=None)), state.marks[-1]
    if label := consequence(last):
        yield Key(f"No {label.lower()}", unclaimed, rare=True)
    elif stands_low(state.setup, entry.claims, last.worth) and not state.over:
        yield Key(f"Peg all {last.worth}", unclaimed, rare=True)
    if state.over:
        yield Key("That wins the game", seen, suggested=True)
    elif isinstance(entry, Crib):
        yield Key("New deal", seen, suggested=True, moves_on=True)
    elif self_counting(state):
        yield Key("Enter a count", seen, rare=True)
        yield Key(f"Count {whose(state)}", add(count_entry(state)), suggested=True)
    else:
        yield Key(f"On to {whose(state)}", seen, suggested=True, moves_on=True)
