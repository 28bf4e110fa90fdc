"""What the table can always do: adjust a score, change the dealer, call a misdeal, abandon."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.engine.entries import Abandon, Adjust, ChangeDealer, Redeal
from companion.engine.game import Game
from companion.engine.log import add, remove, swap
from companion.engine.state import State
from companion.present.presenter import if_allowed, player_keys
from companion.present.view import Key, Question, side_keys

_AMOUNTS = (1, 2, 3, 4, 5, 10, 20)

ABANDON = Key("Abandon", add(Abandon()), "end with no winner")


def overrules(game: Game) -> tuple[Key, ...]:
    if game.state.over:
        return (misdeal(game),)
    return misdeal(game), _adjust(game), _dealer(game)


def _adjust(game: Game) -> Key:
    whose = side_keys(game.setup.seating, partial(adjusting, game))
    return Key("Adjust a score", Question("Whose score?", whose), "points on or off")


def adjusting(game: Game, side: int) -> Question:
    changes = (*_AMOUNTS, *(-amount for amount in _AMOUNTS))
    keys = tuple(Key(f"{n:+}", if_allowed(game, add(Adjust(side, n)))) for n in changes)
    now = f"The score is {game.state.scores[side]} now. Tap the points to add, or to take off."
    return Question(f"Adjust {game.setup.seating.team(side)}'s score", keys, now)


def _dealer(game: Game) -> Key:
    players = player_keys(game.state, lambda seat: add(ChangeDealer(seat)))
    keys = tuple(key._replace(on=game.state.dealer in key.seats) for key in players)
    note = "The cards are dealt again, and everyone keeps their points."
    return Key("Change the dealer", Question("Who deals?", keys, note), "and deal again")


def misdeal(game: Game) -> Key:
    keys = tuple(_misdeals(game))
    return Key(
        "Misdeal", Question("Which deal was wrong?", keys) if keys else None, "cancel a deal"
    )


def _misdeals(game: Game) -> Iterator[Key]:
    state, states = game.state, game.states
    if not state.over:
        yield Key("This deal", add(Redeal()), _cost(game, len(game.entries)))
    # The entry that ended the last deal becomes the misdeal, and any later entries are removed.
    # Whoever has left since then is still gone.
    for at in reversed(range(len(game.entries))):
        before, after = states[at], states[at + 1]
        if game.entries[at].looks_back and before.just_ended:
            continue
        if after.over or after.deal_number > before.deal_number:
            later = range(at + 1, len(game.entries))
            void = (place for place in later if states[place].gone == states[place + 1].gone)
            edit = swap(at, Redeal()) + remove(*void)
            yield Key("The deal just ended", edit, _cost(game, at))
            return


def _cost(game: Game, at: int) -> str:
    """Say which scores a misdeal at this place in the log would take back."""
    seating, then = game.setup.seating, game.states[at]
    if then.dealer in game.state.gone:
        deals = f"{seating[replace(then, gone=game.state.gone).eldest]} deals"
    else:
        deals = f"{seating[then.dealer]} deals again"
    return f"{changes_in_words(game.state, then.opening.scores)}. {deals}"


def changes_in_words(state: State[Any], scores: Sequence[int]) -> str:
    """Say which sides' scores would change, if they were to become these."""
    pairs, team = enumerate(zip(state.scores, scores, strict=True)), state.seating.team
    changes = (f"{team(side)}: {old} → {new}" for side, (old, new) in pairs if old != new)
    return "; ".join(changes) or "No points change"
