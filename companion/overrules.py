"""What the table can always do: adjust a score, change the dealer, call a misdeal, abandon."""

from collections.abc import Iterator

from companion.entries import Abandon, Adjust, Deal, Redeal
from companion.game import Game
from companion.log import add, remove, swap
from companion.presenter import if_allowed
from companion.view import Choice, Key

_AMOUNTS = (1, 2, 3, 4, 5, 10, 20)


def overrules(game: Game) -> tuple[Key, ...]:
    if game.state.over:
        return (misdeal(game),)
    return (_adjust(game), _dealer(game), misdeal(game), Key("Abandon", add(Abandon())))


def _adjust(game: Game) -> Key:
    seating, sides = game.setup.seating, []
    for side, score in enumerate(game.state.scores):
        changes = (*_AMOUNTS, *(-amount for amount in _AMOUNTS))
        keys = tuple(Key(f"{n:+}", if_allowed(game, add(Adjust(side, n)))) for n in changes)
        amounts = Choice(f"Adjust {seating.team(side)}, on {score}", keys)
        sides.append(Key(seating.team(side), amounts))
    return Key("Adjust a score", Choice("Whose score?", tuple(sides)))


def _dealer(game: Game) -> Key:
    keys = tuple(
        Key(name, add(Deal(seat)), on=seat == game.state.dealer)
        for seat, name in enumerate(game.setup.seating.names)
    )
    return Key("Change the dealer", Choice("Who deals?", keys, "A new deal starts. Points stand."))


def misdeal(game: Game) -> Key:
    keys = tuple(_misdeals(game))
    return Key("Misdeal", Choice("Which deal was wrong?", keys) if keys else None)


def _misdeals(game: Game) -> Iterator[Key]:
    state, states = game.state, game.states
    if not state.over:
        yield Key("This deal", add(Redeal()), _cost(game, len(game.entries)))
    # The entry that ended the last deal becomes the misdeal, and any after it go.
    for at in reversed(range(len(game.entries))):
        before, after = states[at], states[at + 1]
        if game.entries[at].looks_back and before.just_ended:
            continue
        if after.over or after.number > before.number:
            change = swap(at, Redeal()) + remove(*range(at + 1, len(game.entries)))
            yield Key("The deal just ended", change, _cost(game, at))
            return


def _cost(game: Game, at: int) -> str:
    seating, then = game.setup.seating, game.states[at]
    pairs = enumerate(zip(game.state.scores, then.opening.scores, strict=True))
    moves = [f"{seating.team(side)} {now} → {old}" for side, (now, old) in pairs if now != old]
    return f"{'; '.join(moves) or 'No points change'}. {seating[then.dealer]} deals again"
