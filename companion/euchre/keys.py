"""The keys of a Euchre hand."""

from collections.abc import Iterator
from dataclasses import replace

from companion.cards import Suit
from companion.entries import Entry, Play, Trick, Trump
from companion.euchre.entries import Defend, Down, Euchred, Made, Make, March, Pass, Renege
from companion.euchre.options import DEFEND_ALONE
from companion.euchre.rules import Now, certain_result, partner
from companion.game import Game
from companion.log import Change, add, remove, swap
from companion.presenter import if_allowed
from companion.trick_presenter import place_of_turned, suit_keys
from companion.view import Choice, Key, Move


def result(game: Game, entry: Entry) -> Key:
    """A key that says what it would score."""
    label, change = entry.tell(game.setup.seating), add(entry)
    if not game.allows(change):
        return Key(label, None)
    mark = game.state.after(entry).marks[-1]
    return Key(label, change, f"{game.setup.seating.team(mark.seat)} +{mark.points}", gold=True)


def results(game: Game) -> tuple[Key, ...]:
    return tuple(result(game, entry) for entry in (Euchred(), Made(), March()))


def passing(game: Game) -> Key:
    hand = game.state.deal
    if hand.turned and not hand.down:
        return Key("Turn it down", add(Down()))
    change = if_allowed(game, add(Pass()))
    return Key("All pass", change, "" if change else "The dealer is stuck")


def alone(game: Game, at: int | None = None) -> Key:
    """Set or clear "alone" on a make, however much of the hand has been entered since."""
    at = game.last_place(lambda entry: isinstance(entry, Make)) if at is None else at
    make = game.entries[at]
    assert isinstance(make, Make)
    change = swap(at, replace(make, alone=not make.alone))
    for later, entry in enumerate(game.entries[at + 1 :], at + 1):
        if game.states[later].deal.maker is None:
            break
        # A tap on either partner counted for the side, and only one of them is playing.
        if entry == Trick(partner(make.seat)):
            change += swap(later, Trick(make.seat))
    return Key("Alone", None if _moves_cards(game, at, change) else change, on=make.alone)


def _moves_cards(game: Game, at: int, change: Change) -> bool:
    """Whether a change would put cards already entered into other players' hands."""
    plays = [n for n in range(at, len(game.entries)) if isinstance(game.entries[n], Play)]
    if not plays or not game.allows(change):
        return False
    changed = game.after(change)
    return any(changed.states[n].turn != game.states[n].turn for n in plays)


def renege(game: Game) -> Key:
    names = enumerate(game.setup.seating.names)
    keys = tuple(result(game, Renege(s))._replace(label=name, gold=False) for s, name in names)
    note = "This replaces the score of the hand just ended." if game.state.just_ended else ""
    return Key("Renege", Choice("Who reneged?", keys, note) if any(k.move for k in keys) else None)


def defence(game: Game) -> Iterator[Key]:
    state: Now = game.state
    if state.setup[DEFEND_ALONE] and state.deal.alone:
        changes = {seat: add(Defend(seat)) for seat in range(len(state.seating))}
        keys = tuple(Key(state.seating[s], c) for s, c in changes.items() if game.allows(c))
        if keys:
            yield Key("Defend alone", Choice("Who defends alone?", keys))


def naming_trumps(game: Game, *then: Entry) -> tuple[Key, ...]:
    def move(suit: Suit) -> Change | None:
        return add(Trump(suit), *then) if game.allows(add(Trump(suit))) else None

    return suit_keys(move, game.state.deal.trump)


def making(game: Game, seat: int) -> Move:
    """A tap on the maker, when the cards that follow will need a suit."""
    if game.state.deal.turned and not game.state.deal.down:
        return add(Make(seat))
    keys = suit_keys(lambda suit: if_allowed(game, add(Make(seat, suit))))
    return Choice(f"Which suit did {game.setup.seating[seat]} make?", keys)


def with_cards(game: Game) -> Iterator[Key]:
    state: Now = game.state
    yield from _that_was_the_lead(game)
    if state.deal.maker is None:
        yield passing(game)
        return
    if not state.deal.tricks.begun:
        yield alone(game)
    yield from defence(game)
    if certain := certain_result(state):
        yield result(game, certain)


def _that_was_the_lead(game: Game) -> Iterator[Key]:
    at, hand = place_of_turned(game), game.state.deal
    if at is None or hand.down:
        return

    def suits(seat: int) -> Choice:
        def move(suit: Suit) -> Change:
            made = swap(at, Make(seat, suit, hand.alone))
            return made + remove(*range(at + 1, len(game.entries))) + add(Play(hand.turned))

        return Choice("What are trumps?", suit_keys(move))

    makers = tuple(Key(name, suits(seat)) for seat, name in enumerate(game.setup.seating.names))
    move = Choice("Who made trumps?", makers) if hand.maker is None else suits(hand.maker)
    yield Key("That was the lead", move)
