"""Who can have taken a trick, and what is asked when the table names someone else."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from companion.base.wording import listed
from companion.engine.game import Game
from companion.engine.log import LogEdit
from companion.engine.state import State
from companion.engine.tricks import Played, Tricks, known, winning
from companion.present.overrules import changes_in_words
from companion.present.tricks import edits
from companion.present.view import Deferred, Draft, Effect, Key, Question

_MOST_NAMES = 2  # The top bar has room for this many after its question.


def who_can_take(state: State[Any], plays: Sequence[Played]) -> list[int]:
    """The seats that take this trick for some choice of its missed cards from those not seen."""
    deal = state.latest.deal
    ranking, seen = state.setup.ranking(deal.trump), set(known(deal.tricks.plays))
    unseen = [card for card in state.setup.deck if card not in seen]
    (leader, led), *rest = plays
    owners = {card: seat for seat, card in rest if card}
    able = set()
    for lead in [led] if led else unseen:
        best = ranking.contenders([lead, *owners])[0]
        able.add(owners.get(best, leader))
        if ranking.contenders([lead, best, *unseen])[0] != best:
            able |= {seat for seat, card in rest if card is None}
    return [seat for seat, _ in plays if seat in able]


def hint(state: State[Any]) -> str:
    """While a trick waits to be given, the answers to "who took it?", if there are few."""
    if not edits.is_undecided(state):
        return ""
    table = state.deal.tricks.table
    names = [state.seating[seat] for seat in who_can_take(state, table)]
    if len(names) == len(table) or len(names) > _MOST_NAMES:
        return ""
    return listed(names, "or") if names[1:] else f"It can only be {names[0]}"


def cards_in_words(state: State[Any], plays: Sequence[Played]) -> str:
    return " · ".join(f"{state.seating[s]} {card.face if card else '?'}" for s, card in plays)


def taker_keys(state: State[Any], if_taken_by: Callable[[int], Effect]) -> tuple[Key, ...]:
    """A key for each player in the trick on the table. One who cannot have taken it is queried."""
    table = state.deal.tricks.table
    able, best = who_can_take(state, table), _best_known(state, table)
    return tuple(
        Key(state.seating[seat], if_taken_by(seat), suggested=seat == best, seats=(seat,))
        if seat in able
        else Key(
            state.seating[seat],
            Deferred(partial(_query, state, table, seat, if_taken_by)),
            "has a losing card",
            rare=True,
            seats=(seat,),
        )
        for seat in sorted(dict(table))
    )


def giving(state: State[Any], seat: int) -> Effect:
    """Give the trick on the table to this seat, or ask first if its cards rule that out."""
    table = state.deal.tricks.table
    # Until a trick is full, nobody has said whose card is missing, so any may be misplaced.
    if edits.is_undecided(state) and seat in dict(table) and seat not in who_can_take(state, table):
        return _query(state, table, seat, partial(edits.giving, state))
    return edits.giving(state, seat)


def overruling(game: Game, draft: Draft, taking: Effect | None) -> Effect | None:
    """Ask before a press takes the last trick from its winner, if that would be easy to miss.

    It would be if it changes a score that the cards gave, or the last trick of a deal, after which
    the press may be meant for the next one.
    """
    if not isinstance(taking, LogEdit) or not game.allows(taking):
        return taking
    state, after = edits.when_taken(game), game.after(taking)
    tricks: Tricks = state.latest.deal.tricks
    last, number, seating = tricks.taken[-1], len(tricks.taken), game.setup.seating
    seat = edits.when_taken(after).latest.deal.tricks.taken[-1].seat
    moves_a_score = after.state.scores != game.state.scores
    is_placed = all(game.entries[at] != edits.FILLER for at in edits.places_of(game, number - 1))
    if last.reason:
        is_in_doubt = moves_a_score or tricks.finished
    else:
        is_beaten = bool(last.plays) and is_placed and seat not in who_can_take(state, last.plays)
        is_in_doubt = is_beaten or (moves_a_score and tricks.finished)
    if not is_in_doubt:
        return taking
    changes = changes_in_words(game.state, after.state.scores)
    answers = (
        Key(f"Yes, {seating[seat]} took it", taking, changes),
        Key(f"No, {seating[last.seat]} did", draft, "Nothing changes", suggested=True),
    )
    title = f"Did {seating[seat]} take trick {number}?"
    return Question(title, answers, cards_in_words(state, last.plays))


def _best_known(state: State[Any], table: tuple[Played, ...]) -> int | None:
    return winning(table, state.setup.ranking(state.deal.trump)).seat if known(table) else None


def _query(
    state: State[Any], table: tuple[Played, ...], seat: int, if_taken_by: Callable[[int], Effect]
) -> Question:
    """The table has the last word, because a second card may have been missed or misplaced."""
    name, card, best = state.seating[seat], dict(table)[seat], _best_known(state, table)
    others = (
        Key(f"No, {state.seating[s]} did", if_taken_by(s), suggested=s == best, seats=(s,))
        for s in who_can_take(state, table)
    )
    why = f"{name}'s {card.face} is beaten" if card else "No card that is left could take it"
    return Question(
        f"Did {name} take trick {len(state.deal.tricks.taken) + 1}?",
        (Key(f"Yes, {name} took it", if_taken_by(seat), rare=True), *others),
        f"{why}: {cards_in_words(state, table)}",
    )
