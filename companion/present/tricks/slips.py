"""The keys and questions with which a table of tricks mends a slip."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

from companion.base.cards import Card
from companion.engine.entries import Entry, Play, Trick
from companion.engine.game import Game
from companion.engine.log import remove
from companion.engine.tricks import has_missed_card
from companion.present.presenter import CARD_WAS_MISSED, player_keys
from companion.present.tricks import edits, takers
from companion.present.view import Deferred, Draft, Effect, Key, Question, Remark


class TrickOfGame(NamedTuple):
    deal_number: int
    trick: int


@dataclass(frozen=True)
class TrickDraft(Draft):
    # The last card of this trick came after a long pause, so it may have been the next lead.
    paused_in: TrickOfGame | None = None
    supplying: int | None = None  # The next card is the missed one at this place in the log.

    @property
    def after_a_step(self) -> Self:
        return replace(super().after_a_step, supplying=None)


def paused_trick(game: Game, draft: TrickDraft) -> int | None:
    """The trick of the latest deal that a long pause points to, until it has been mended."""
    deal = game.state.latest
    if draft.paused_in is None or draft.paused_in.deal_number != deal.deal_number:
        return None
    trick = draft.paused_in.trick
    is_whole = any(taken.reason for taken in deal.deal.tricks.taken[trick : trick + 1])
    return trick if is_whole else None


def suspect_trick(game: Game, draft: TrickDraft) -> int:
    """The trick that a card is likeliest to be missing from."""
    on_show, paused = edits.trick_on_show(game.state), paused_trick(game, draft)
    if edits.kept_card(game):
        return edits.trick_at(game, len(game.entries) - 2)
    return paused if paused is not None and paused >= on_show - 1 else on_show


def remark(game: Game, draft: TrickDraft) -> Remark:
    """What the device has noticed about the last card, if it suggests that one was missed."""
    if card := edits.kept_card(game):
        kept_as = "turned card" if game.state.deal.turned == card else "next lead"
        return Remark(f"Was a card missed? {card.face} is now the {kept_as}", is_a_doubt=True)
    last = game.entries[-1] if game.entries else None
    closed_it = not game.state.deal.tricks.table and isinstance(last, Play)
    if closed_it and paused_trick(game, draft) == edits.trick_on_show(game.state):
        # People often think for a while, so a pause is no cause for doubt.
        return Remark("After that pause, check that no card was missed")
    return Remark()


def missed_key(
    game: Game, trick: int, others: Sequence[Key] = (), *, suggested: bool = False
) -> Key:
    """`others` are further answers, such as that it was the turned card that was missed."""
    question = Deferred(partial(whose_was_missed, game, trick, others))
    return Key(CARD_WAS_MISSED, question, suggested=suggested)


def whose_was_missed(
    game: Game, trick: int, others: Sequence[Key] = (), then: Sequence[Entry] = (), why: str = ""
) -> Question:
    state = game.state.latest
    whose = player_keys(
        state, lambda seat: Deferred(partial(_marking, game, trick, seat, {}, then))
    )
    other_tricks = tuple(
        Key(
            f"In trick {other + 1}",
            Deferred(partial(whose_was_missed, game, other, others, then, why)),
            rare=True,
        )
        for other in range(edits.trick_on_show(game.state) + 1)
        if other != trick
    )
    note = why or "Nobody has to remember it. The cards after it go to the right players."
    title = f"Whose card was missed in trick {trick + 1}?"
    return Question(title, (*whose, *other_tricks, *others), note)


def _marking(
    game: Game, trick: int, seat: int, winners: Mapping[int, int], then: Sequence[Entry]
) -> Effect:
    try:
        return edits.marking_missed(game, trick, seat, winners, then)
    except edits.WinnerUnknown as unknown:
        state = unknown.state
    waiting = edits.trick_on_show(state)

    def if_taken_by(winner: int) -> Deferred:
        return Deferred(partial(_marking, game, trick, seat, {**winners, waiting: winner}, then))

    cards = takers.cards_in_words(state, state.deal.tricks.table)
    return Question(f"Who took trick {waiting + 1}?", takers.taker_keys(state, if_taken_by), cards)


def card_for_a_full_trick(game: Game, card: Card) -> Question:
    """A card is shown while a trick waits to be given. It is the next lead, or the missed card."""
    state, seating = game.state, game.setup.seating

    def if_led_by(seat: int) -> Deferred:
        entries = (Trick(seat), Play(card))
        return Deferred(partial(edits.replaying, game, len(game.entries), entries))

    missed = (
        Key(
            f"It was {seating[seat]}'s missed card",
            Deferred(partial(edits.supplying, game, edits.missed_places(game, seat)[-1], card)),
        )
        for seat, played in state.deal.tricks.table
        if played is None
    )
    title = f"Who took trick {edits.trick_on_show(state) + 1}?"
    keys = (*takers.taker_keys(state, if_led_by), *missed)
    return Question(title, keys, f"{card.face} is entered once you have answered.")


def kept_card_keys(game: Game) -> Iterator[Key]:
    if card := edits.kept_card(game):
        yield Key(f"{card.face} was in that trick", remove(len(game.entries) - 1), rare=True)


def tap_on_seat(game: Game, draft: TrickDraft, seat: int) -> Effect:
    """A tap on a player while cards are in use: the trick is theirs, or a card is."""
    if edits.is_undecided(game.state):
        return takers.giving(game.state, seat)
    name, tricks = game.setup.seating[seat], game.state.latest.deal.tricks
    plays = tricks.table or (tricks.taken[-1].plays if tricks.taken else ())
    which = "the next" if plays and not tricks.table else "this"
    keys = [Key(f"{name} took {which} trick", edits.giving(game.state, seat))]
    if tricks.table or has_missed_card(plays) or (plays and tricks.taken[-1].reason):
        keys += (
            Key(f"{card.face} was {name}'s", edits.moving(game, plays, card, seat))
            for player, card in plays
            if card and player != seat
        )
    for at in edits.missed_places(game, seat):
        label = f"Enter the missed card of trick {edits.trick_at(game, at) + 1}"
        keys.append(Key(label, replace(draft, supplying=at)))
    return Question(name, tuple(keys), "Say what really happened.")
