"""The keys of a Euchre hand, other than those that make trumps."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, Trick
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, swap
from companion.games.euchre.rules.deal import EuchreState, partner
from companion.games.euchre.rules.entries import (
    Defend,
    Down,
    Euchred,
    MadeIt,
    MakeTrumps,
    March,
    Pass,
    Renege,
)
from companion.games.euchre.rules.options import DEFEND_ALONE, is_three_handed
from companion.games.euchre.rules.play import certain_result
from companion.games.euchre.shown.making import bid_if_led
from companion.games.euchre.shown.words import scorers
from companion.present.presenter import if_allowed
from companion.present.tricks.presenter import place_of_turned
from companion.present.view import Key, Question, seat_keys


def result(game: Game, entry: Entry) -> Key:
    """A key that ends the hand, and says what that would score."""
    label, edit = entry.tell(game.setup.seating), add(entry)
    try:
        after = game.after(edit).state
    except Refused as refusal:
        return Key(label, None, why_not=refusal.reason)
    return Key(label, edit, f"{scorers(after)} +{after.marks[-1].points}")


def results(game: Game, *, suggest: bool) -> tuple[Key, ...]:
    """The three results. A certain one is suggested, and until there is one, the commonest."""
    likeliest = certain_result(game.state) or MadeIt()
    return tuple(
        result(game, entry)._replace(suggested=suggest and entry == likeliest)
        for entry in (Euchred(), MadeIt(), March())
    )


def passing(game: Game) -> Iterator[Key]:
    """The key for passing. If the dealer is stuck, or has turned the Benny, all cannot pass."""
    deal = game.state.deal
    if deal.can_be_ordered_up:
        yield Key("Turn it down", add(Down()))
    elif game.allows(add(Pass())):
        yield Key("All pass", add(Pass()))


def alone(game: Game, at: int | None = None) -> Key:
    """Set or clear "alone" on a make, however much of the hand has been entered since."""
    at = game.last_place(lambda entry: isinstance(entry, MakeTrumps)) if at is None else at
    make = game.entries[at]
    assert isinstance(make, MakeTrumps)
    edit = swap(at, replace(make, alone=not make.alone))
    for later, entry in enumerate(game.entries[at + 1 :], at + 1):
        if game.states[later].deal.maker is None:
            break
        # The partner now sits out, so tricks that were tapped for them move to the maker.
        if entry == Trick(partner(make.seat)):
            edit += swap(later, Trick(make.seat))
    key = Key("Alone", edit, on=make.alone, rare=True)
    if _is_forced_alone(game, at):
        why_not = "The dealer's partner who orders up must go alone"
        return key._replace(effect=None, why_not=why_not)
    if _moves_cards(game, at, edit):
        return key._replace(effect=None, why_not="Cards already played would go to other players")
    return key


def _is_forced_alone(game: Game, at: int) -> bool:
    """Whether the make at this place ended up as a Canadian loner."""
    deals = (state.deal for state in game.states[at + 1 :])
    *_, last = takewhile(lambda deal: deal.maker is not None, deals)
    return bool(last.forced_alone)


def _moves_cards(game: Game, at: int, edit: LogEdit) -> bool:
    """Whether a change would put cards already entered into other players' hands."""
    plays = [n for n in range(at, len(game.entries)) if isinstance(game.entries[n], Play)]
    if not plays or not game.allows(edit):
        return False
    changed = game.after(edit)
    return any(changed.states[n].turn != game.states[n].turn for n in plays)


def renege(game: Game) -> Key:
    keys = tuple(
        result(game, Renege(seat))._replace(label=name, seats=(seat,))
        for seat, name in enumerate(game.setup.seating.names)
    )
    note = "This replaces the score of the hand just ended." if game.state.just_ended else ""
    who = Question("Who reneged?", keys, note) if any(key.effect for key in keys) else None
    return Key("Renege", who, rare=True, why_not="Nobody has made trumps yet")


def defence(game: Game) -> Iterator[Key]:
    state: EuchreState = game.state
    if state.setup[DEFEND_ALONE] and state.deal.alone:
        everyone = seat_keys(state.seating, lambda seat: if_allowed(game, add(Defend(seat))))
        if defenders := tuple(key for key in everyone if key.effect):
            yield Key("Defend alone", Question("Who defends alone?", defenders), rare=True)


def with_taps(game: Game) -> Iterator[Key]:
    if not is_three_handed(game.setup):
        too_soon = Key("Alone", None, rare=True, why_not="Tap the maker first")
        yield too_soon if game.state.deal.maker is None else alone(game)


def with_cards(game: Game) -> Iterator[Key]:
    state: EuchreState = game.state
    yield from _that_was_the_lead(game)
    if state.deal.maker is None:
        yield from passing(game)
        return
    if not (state.deal.tricks.begun or is_three_handed(state.setup)):
        yield alone(game)
    yield from defence(game)
    if certain := certain_result(state):
        yield result(game, certain)._replace(suggested=True)


def _that_was_the_lead(game: Game) -> Iterator[Key]:
    at, deal = place_of_turned(game), game.state.deal
    if at is not None and not deal.down:
        yield Key("That was the lead", bid_if_led(game, at, deal.turned), rare=True)
