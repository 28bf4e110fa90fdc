"""The presenter that each game of tricks builds on."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from companion.base.cards import Card, Suit, Trumps
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, Trick, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, add
from companion.engine.ranking import Ranking
from companion.engine.state import Flag, Setup, State
from companion.engine.tricks import Played, Tricks, has_missed_card, known, winning
from companion.present.overrules import adjusting
from companion.present.presenter import GATHERED, Lay, Pace, Presenter, Seats, Taken, ignoring
from companion.present.tricks import edits, slips
from companion.present.tricks.laid import gathered_early, out_of_turn
from companion.present.tricks.scans import DraftT, not_a_play, noticing
from companion.present.view import (
    Deferred,
    Draft,
    Effect,
    Key,
    Keypad,
    News,
    OnTable,
    Question,
    Remark,
    Role,
    SeatView,
    View,
)

TrumpsT = TypeVar("TrumpsT", bound=Trumps)


@dataclass(frozen=True, kw_only=True)
class TrickView(View):
    turned: Card | None  # The turned card is here for as long as it lies on the table.
    turning: bool  # The next card to be entered would be the turned one.
    suits: tuple[Key, ...]  # These keys name trumps.
    bid: str = ""  # While cards are in use, these words are under the disc of trumps.
    tricks: Tricks  # These are of the deal that was last played in.

    @property
    def on_table(self) -> tuple[OnTable, ...]:
        if not any(seat.card or seat.missed for seat in self.seats):
            return ()
        plays = self.tricks.table or self.tricks.taken[-1].plays
        return tuple(OnTable(*play, was_led=place == 0) for place, play in enumerate(plays))

    @property
    def keypads(self) -> tuple[Keypad, ...]:
        suits = self.suits if self.trumps is None and not (self.picking and self.turning) else ()
        return Keypad(suits, "Trumps", len(suits)), *super().keypads

    @property
    def corrections(self) -> tuple[Key, ...]:
        wrong = Question("What are trumps?", self.suits) if self.trumps and self.suits else None
        return (Key("Change trumps", wrong),)


class TrickPresenter(Presenter[DraftT]):
    @abstractmethod
    def new_card(self, game: Game, draft: DraftT, card: Card) -> Effect:
        """What a card does when no missed card is in question."""

    def if_turned_was_missed(self, game: Game, at: int, card: Card) -> Question:
        """Ask what is needed to make the card at this place the lead, and not the turned card."""
        raise Refused("No card is turned in this game")

    def as_played(self, game: Game) -> Game:
        """The game without a last entry that only says what the cards had settled."""
        return game

    def flag_keys(self, game: Game, flag: Flag) -> tuple[Key, ...]:
        """Unless a game has a penalty of its own, the table adjusts the score as it sees fit."""
        if game.state.over:
            return ()
        side = game.setup.seating.side(flag.seat)
        return (Key("Adjust the score", Deferred(partial(adjusting, game, side))),)

    def rankings(self, setup: Setup) -> dict[Trumps, Ranking]:
        """The order of the cards under each choice of trumps that these options allow."""
        return {suit: setup.ranking(suit) for suit in Suit}

    def card(self, game: Game, draft: DraftT, card: Card) -> Effect:
        state = game.state
        if draft.supplying is not None:
            return edits.supplying(game, draft.supplying, card)
        is_new = card not in seen_cards(state)
        if is_new and edits.is_undecided(state):
            return slips.card_for_a_full_trick(game, card)
        effect = self.new_card(game, draft, card)
        may_be_misplaced = is_new and card == state.deal.turned and state.deal.tricks.begun
        if may_be_misplaced and isinstance(effect, LogEdit) and (why := game.refusal(effect)):
            # Only one player can hold the turned card, so the cards before it are out of step.
            trick = slips.suspect_trick(game, draft)
            return slips.whose_was_missed(game, trick, then=effect.new_entries, why=why)
        return effect

    def scan(self, game: Game, draft: DraftT, card: Card, pace: Pace) -> tuple[DraftT, Effect]:
        if draft.supplying is None:
            draft = noticing(game, draft, card, pace)
            if outcome := not_a_play(game, draft, card, pace):
                return outcome
        return draft, self.card(game, draft, card)

    def laid(self, game: Game, draft: DraftT, lay: Lay) -> Effect:
        state, card = game.state, lay.card
        if card in seen_cards(state):
            return draft
        if draft.supplying is not None and lay.seat in (None, game.player_at(draft.supplying)):
            return self.card(game, draft, card)
        if state.untouched and lay.is_among(seen_cards(state.latest)):
            return ignoring(draft, card, GATHERED)[1]
        if card == state.deal.turned and not state.deal.tricks.begun:
            is_led = lay.seat in (None, state.turn) and game.allows(add(Play(card)))
            if not is_led:
                return ignoring(draft, card, "is the turned card")[1]
        effect = out_of_turn(game, lay, self._turned_key(game))
        return effect or self.card(game, replace(draft, supplying=None), card)

    def to_lay(self, game: Game, draft: DraftT) -> str:
        state = game.state
        if state.untouched and game.allows(add(TurnUp(game.setup.deck[0]))):
            return "Lay the turned card under the camera"
        is_by_taps = state.deal.tricks.begun and not draft.by_cards
        if state.turn is None or state.deal.trump is None or is_by_taps:
            return ""
        return "Lay each card under the camera" if draft.supplying is None else ""

    def taken_away(self, game: Game, draft: DraftT, taken: Taken) -> Effect:
        return gathered_early(game, taken) or draft

    def part_of_deal(self, state: State[Any], entry: Entry) -> str:
        return (
            f"Trick {len(state.deal.tricks.taken) + 1}" if isinstance(entry, Play | Trick) else ""
        )

    def took_trick(self, game: Game) -> int | None:
        if not game.entries or not isinstance(self.as_played(game).entries[-1], Play | Trick):
            return None
        tricks: Tricks = game.state.latest.deal.tricks
        return None if tricks.table else tricks.taken[-1].seat

    def cards_of_last_trick(self, game: Game) -> int | None:
        if self.took_trick(game) is None and not edits.cards_since_giving(game):
            return None
        return len(edits.when_taken(game).latest.deal.tricks.taken[-1].plays)

    def reassign(self, game: Game, draft: DraftT, seats: Seats) -> Effect | None:
        tricks: Tricks = edits.when_taken(game).latest.deal.tricks
        if tricks.taken[-1].seat in seats:
            return None
        # No lead follows the last trick, and a turned card would have come only after a pause.
        keeps = not tricks.finished or slips.paused_trick(game, draft) == len(tricks.taken) - 1
        playing = [seat for seat in seats if seat in dict(tricks.taken[-1].plays)]
        return edits.taking_over(game, (playing or seats)[0], keeps_last_card=keeps)

    def completed(self, game: Game, edit: LogEdit) -> LogEdit:
        return edits.without_spare_trick(game, edit)

    def step_back(self, game: Game, draft: DraftT) -> Key | None:
        back = replace(draft, supplying=None)
        return None if draft.supplying is None else Key("Leave it unknown", back)

    def second_thoughts(self, game: Game, draft: DraftT) -> tuple[Key, ...]:
        by_a_card = isinstance(self.as_played(game).entries[-1], Play)
        missed = self.missed_key(game, draft) if by_a_card else None
        return (missed,) if missed else ()

    def missed_key(self, game: Game, draft: DraftT, flag: Flag | None = None) -> Key | None:
        state = game.state.latest
        if not state.deal.tricks.plays or self.as_played(game).entries[-1].looks_back:
            return None
        trick = slips.suspect_trick(game, draft)
        if flag and flag.trick is not None:
            paused = slips.paused_trick(game, draft)
            trick = flag.trick if paused is None else paused
        noticed = bool(flag) or slips.remark(game, draft).is_a_doubt
        return slips.missed_key(game, trick, tuple(self._turned_key(game)), suggested=noticed)

    def _turned_key(self, game: Game) -> Iterator[Key]:
        deal = game.state.latest.deal
        if deal.turned and not deal.tricks.taken[1:]:
            yield Key("The turned card", Deferred(partial(self._turned_was_led, game)), rare=True)

    def _turned_was_led(self, game: Game) -> Question:
        at = game.last_place(lambda entry: isinstance(entry, TurnUp))
        return self.if_turned_was_missed(game, at, game.state.latest.deal.turned)

    def is_proved(self, game: Game, draft: DraftT) -> bool:
        """Only a deal with every card picked on the screen leaves no room for a missed one."""
        state = game.state.latest
        tricks: Tricks = state.deal.tricks
        is_whole = tricks.finished and all(trick.reason for trick in tricks.taken)
        return is_whole and draft.scanned_in != state.deal_number

    def remark(self, game: Game, draft: DraftT) -> Remark:
        if (at := draft.supplying) is not None:
            return Remark(f"What was {game.tell(at)}? Show it, or pick it")
        return super().remark(game, draft) if draft.ignored else slips.remark(game, draft)

    def slip_keys(self, game: Game, draft: DraftT) -> tuple[Key, ...]:
        return (*super().slip_keys(game, draft), *slips.kept_card_keys(game))


def press_for_a_trick(state: State[Any], draft: Draft) -> str:
    if edits.is_undecided(state):
        return "Press your button if you took this trick"
    if draft.by_cards:
        return "No need to press, unless a trick's cards are not entered"
    return "Press your button when you take a trick"


def suit_keys(effect: Callable[[Suit], Effect | None], on: Suit | None = None) -> tuple[Key, ...]:
    return trump_keys(Suit, effect, on)


def trump_keys(
    choices: Iterable[TrumpsT], effect: Callable[[TrumpsT], Effect | None], on: Trumps | None = None
) -> tuple[Key, ...]:
    return tuple(
        Key(t.word.capitalize(), effect(t), on=t is on, suit=t if isinstance(t, Suit) else None)
        for t in choices
    )


def trumps_before(card: Card, keys: tuple[Key, ...]) -> Question:
    return Question("What are trumps?", keys, f"{card.face} is played once you have answered.")


class _OnShow(NamedTuple):
    plays: tuple[Played, ...] = ()
    winner: int | None = None  # While a card is missing, nobody is known to be winning.


def _on_show(state: State[Any]) -> _OnShow:
    """The trick on the table. A finished one stays until the next lead."""
    tricks: Tricks = state.latest.deal.tricks
    if has_missed_card(tricks.table):
        return _OnShow(tricks.table)
    if tricks.table:
        ranking = state.setup.ranking(state.latest.deal.trump)
        return _OnShow(tricks.table, winning(tricks.table, ranking).seat)
    if tricks.taken and ((last := tricks.taken[-1]).reason or has_missed_card(last.plays)):
        return _OnShow(last.plays, last.seat)
    return _OnShow()


def trick_news(state: State[Any]) -> News:
    """Who has just taken a trick, or whose card is winning the one on the table, and why."""
    tricks: Tricks = state.latest.deal.tricks
    seating, (plays, winner) = state.seating, _on_show(state)
    if not (tricks.table or tricks.taken[-1].reason):
        return News(f"{seating[tricks.taken[-1].seat]} takes trick {len(tricks.taken)}")
    if winner is None:
        seat, last = plays[-1]
        if last and not edits.is_undecided(state):
            return News(f"{seating[seat]} plays {last.name}")
        missed = [seating[seat] for seat, card in plays if card is None]
        return News(
            f"{len(missed)} cards were missed" if missed[1:] else f"{missed[0]}'s card was missed"
        )
    verdict = state.setup.ranking(state.latest.deal.trump).verdict(known(plays))
    if len(plays) == 1:
        return News(f"{seating[winner]} leads {verdict.title}")
    card = f"{seating[winner]}'s {verdict.noun}"
    return News(f"{card} {'is winning' if tricks.table else 'takes it'}", f"It {verdict.because}")


def whose_card(state: State[Any]) -> str:
    """Say who plays next, and to which trick."""
    tricks, seat = state.deal.tricks, state.turn
    if seat is None:
        return f"Who took trick {len(tricks.taken) + 1}?"
    doing = "plays to" if tricks.table else "leads"
    return f"{state.seating[seat]} {doing} trick {len(tricks.taken) + 1}"


def seen_cards(state: State[Any]) -> frozenset[Card]:
    return frozenset(known(state.deal.tricks.plays))


def seat_view(state: State[Any], seat: int, effect: Effect | None, *roles: Role) -> SeatView:
    plays, winner = _on_show(state)
    if seat == state.turn and not state.deal.tricks.table:
        roles = (*roles, Role.TO_LEAD)
    return SeatView(
        seat,
        state.seating[seat],
        state.seating.side(seat),
        effect,
        (Role.DEALER, *roles) if seat == state.dealer else roles,
        on_turn=seat == state.turn,
        card=dict(plays).get(seat),
        missed=Played(seat, None) in plays,
        winning=seat == winner,
    )


def place_of_turned(game: Game) -> int | None:
    """Where this deal's turned card is in the log, while it might still have been the lead."""
    if game.state.deal.turned is None or game.state.deal.tricks.begun:
        return None
    return game.last_place(lambda entry: isinstance(entry, TurnUp))
