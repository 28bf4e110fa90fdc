"""Who played the best trump, in a hand that has a card missing.

The table is asked only if the missing cards could change the answer.
"""

from collections.abc import Callable, Iterator

from companion.base.errors import Refused
from companion.engine.entries import Play, Trick
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, remove
from companion.games.auction.rules.deal import (
    AuctionState,
    best_trump,
    better_trump,
    tricks_for_the_best,
)
from companion.games.auction.rules.entries import Best
from companion.present.view import Key, Question


def likeliest_best(state: AuctionState) -> int | None:
    """Who played the best trump, if the known cards or a clean sweep of the tricks suggest it."""
    taken = state.deal.tricks.taken
    best = best_trump(state, taken)
    if best and not better_trump(state, best.seat):
        return best.seat
    sides = {state.seating.side(trick.seat) for trick in taken}
    return taken[0].seat if len(sides) == 1 else None


def best_keys(game: Game) -> Iterator[Key]:
    """After the fifth trick. Any other answer is a tap on the player."""
    if game.allows(add(Best(None))):
        yield Key("No trump played", add(Best(None)), rare=True)
    if (seat := likeliest_best(game.state)) is not None:
        label = Best(seat).tell(game.setup.seating)
        yield Key(label, naming_the_best(game.state, seat), suggested=True)


def naming_the_best(
    state: AuctionState, seat: int, enter: Callable[[Best], LogEdit] = add
) -> LogEdit | Question:
    """Give this seat the best trump. Its trick is asked for only if that decides the game."""
    try:
        if_last = state.after(Best(seat)).winner
    except Refused:
        return enter(Best(seat))  # Taking it will say what is wrong.
    choices = [Best(seat, trick) for trick in tricks_for_the_best(state, seat)]
    if all(state.after(choice).winner == if_last for choice in choices):
        return enter(Best(seat))
    if len(choices) == 1:
        return enter(choices[0])
    return Question(
        f"In which trick did {state.seating[seat]} play the best trump?",
        tuple(Key(f"Trick {choice.trick}", enter(choice)) for choice in choices),
        f"More than one side has reached {state.setup.target}, and the first to get there wins.",
    )


def sure_best(state: AuctionState) -> Best | None:
    """The entry that scores this hand, if the table could say nothing else."""
    tricks, side = state.deal.tricks, state.seating.side
    # A flag must be seen before the hand is scored. After a last trick with no cards, a press for
    # the best trump would be taken for a bid.
    if state.over or not (tricks.finished and tricks.taken[-1].plays):
        return None
    best = best_trump(state, tricks.taken)
    if best is None or len(state.flags) > len(state.opening.flags):
        return None
    claims = (trick.seat for trick in tricks.taken if not better_trump(state, trick.seat))
    if {side(seat) for seat in claims} != {side(best.seat)}:
        return None
    answer = naming_the_best(state, best.seat)
    entry = answer.new_entries[0] if isinstance(answer, LogEdit) else None
    return entry if isinstance(entry, Best) else None


def as_played(game: Game) -> Game:
    """The game without its last entry, if that is a best trump that was never in doubt."""
    last = len(game.entries) - 1
    if last < 0 or not isinstance(game.entries[last], Best):
        return game
    return game.before(last) if game.entries[last] == sure_best(game.states[last]) else game


def with_the_best(game: Game, edit: LogEdit) -> LogEdit:
    """An edit of the tricks, with the best trump if that is then sure, and without it if not."""
    if not any(isinstance(entry, Play | Trick) for entry in edit.new_entries):
        return edit
    if as_played(game) is not game and edit.begins(len(game.entries)) >= game.latest_deal_began():
        entries = game.log.after(edit).entries
        if entries[-1] is game.entries[-1]:
            edit += remove(len(entries) - 1)
    try:
        best = sure_best(game.after(edit).state)
    except Refused:
        return edit  # Taking it will say what is wrong.
    return edit + add(best) if best else edit
