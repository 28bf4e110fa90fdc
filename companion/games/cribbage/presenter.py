"""Cribbage at the table: the board, the play and the show."""

from dataclasses import dataclass, replace

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.tricks import Played
from companion.games.cribbage import keys
from companion.games.cribbage.check import challenge
from companion.games.cribbage.count import HAND_SIZE, POSSIBLE_COUNTS, value
from companion.games.cribbage.deal import CribbageState, check_unseen
from companion.games.cribbage.draft import CribbageDraft
from companion.games.cribbage.entries import Go
from companion.games.cribbage.pegging import LIMIT
from companion.games.cribbage.reference import dealt
from companion.games.cribbage.rules import MOST_PEGGED, play_is_over, player, skunk_lines
from companion.games.cribbage.show import count_entry, crib_is_next, next_to_count, played_in, whose
from companion.present.presenter import Presenter, Seats, opening_words, side_views
from companion.present.view import Effect, Key, Question, Role, SeatView, View

HELD_PRESS = 5
HIGHEST_COUNT = max(POSSIBLE_COUNTS)


@dataclass(frozen=True, kw_only=True)
class CribbageView(View):
    target: int
    skunk_lines: tuple[int, ...]
    back_pegs: tuple[int, ...]  # by side; the front peg is the score
    peg_keys: tuple[tuple[Key, ...], ...]  # by side, during the play
    counts: tuple[Key, ...]  # during the show
    starter: Card | None
    pile: tuple[Played, ...]
    count: int


class CribbagePresenter(Presenter[CribbageDraft]):
    new_draft = CribbageDraft

    def view(self, game: Game, draft: CribbageDraft) -> CribbageView:
        state: CribbageState = game.state
        seating, pegging = state.seating, state.deal.pegging
        in_show, picking = _in_show(state, draft), _picking(state, draft)
        turn = next_to_count(state) if in_show else player(state) if picking else None
        sides = list(side_views(state))
        for side, view in enumerate(sides):
            lead = view.score - max(other.score for other in sides if other.side != side)
            note = view.note + (f" · leads by {lead}" if lead > 0 else "")
            if draft.seat is not None and seating.side(draft.seat) == side:
                note = f"+{draft.points} so far"
            counting = turn is not None and seating.side(turn) == side
            sides[side] = view._replace(note=note, stands_out=counting)
        row = (
            keys.during_show(game, draft)
            if in_show
            else keys.during_play(game, draft, picking=picking)
        )
        return CribbageView(
            prompt=_prompt(state, draft),
            detail=_detail(state, draft),
            buttons=_buttons(state, draft),
            sides=tuple(sides),
            seats=tuple(
                SeatView(s, n, seating.side(s), None, (Role.CRIB,) * (s == state.dealer), s == turn)
                for s, n in enumerate(seating.names)
            ),
            keys=tuple(row),
            picking=picking,
            seen=state.deal.seen,
            flag=self.flag(game, draft),
            target=state.setup.target,
            skunk_lines=skunk_lines(state.setup),
            back_pegs=tuple(_back_peg(state, side.side) for side in sides),
            peg_keys=() if in_show else tuple(keys.pegging(state, side.side) for side in sides),
            counts=keys.counts(state) if in_show else (),
            starter=state.deal.starter,
            pile=pegging.this_count or pegging.last_count,
            count=pegging.count,
        )

    def press(self, game: Game, draft: CribbageDraft, seats: Seats, *, held: bool) -> Effect:
        state: CribbageState = game.state
        points = draft.points + (HELD_PRESS if held else 1)
        if _in_show(state, draft):
            if state.seating.side(next_to_count(state)) not in map(state.seating.side, seats):
                raise Refused(f"{whose(state)} is counted next")
            if points > HIGHEST_COUNT:
                raise Refused(f"No hand counts {points}")
            return replace(draft, showing=True, seat=next_to_count(state), points=points)
        if _picking(state, draft) and (state.deal.pegging.played or state.deal.starter):
            turn = player(state)
            if turn is not None and turn not in seats:
                raise Refused(f"It is {state.seating[turn]}'s turn")
            return add(Go())
        if points > MOST_PEGGED:
            raise Refused(f"One card pegs {MOST_PEGGED} at most")
        return replace(draft, seat=seats[0], points=points)

    def next(self, game: Game, draft: CribbageDraft) -> Effect:
        state: CribbageState = game.state
        if _picking(state, draft) and state.untouched:
            # This may be a late press meaning "ready for the new deal", so it must skip nothing.
            return replace(draft, by_cards=False)
        if not _in_show(state, draft):
            return replace(draft, showing=True)
        if draft.cards:
            raise Refused(f"Some cards of {whose(state)} are missing. Undo clears the rest")
        if keys.self_counting(state) and not draft.points:
            return add(count_entry(state))
        return add(keys.claiming(state, draft.points))

    def card(self, game: Game, draft: CribbageDraft, card: Card) -> Effect:
        state: CribbageState = game.state
        if _in_show(state, draft):
            return _card_of_a_count(state, draft, card)
        if not state.deal.begun and game.allows(add(TurnUp(card))):
            return add(TurnUp(card))
        count = state.deal.pegging.count
        if count + value(card.rank) > LIMIT and not state.deal.tapped:
            check_unseen(state, card)
            title = f"{card.face} would take the count from {count} past {LIMIT}"
            return Question(title, (keys.fresh_count(state, card),))
        return add(Play(card))

    def draft_after(self, before: Game, after: Game, draft: CribbageDraft) -> CribbageDraft:
        old, new = before.state, after.state
        back_in_play = len(after.entries) < len(before.entries) and not old.deal.shown
        misdeal = new.untouched and len(after.entries) > len(before.entries)
        stays = (
            draft.showing and old.deal_number == new.deal_number and not (back_in_play or misdeal)
        )
        # Cards entered only for the show say nothing of how the next play will be scored.
        only_shown = new.just_ended is not None and not new.just_ended.deal.pegging.played
        return replace(
            super().draft_after(before, after, draft),
            showing=stays or new.deal.shown > 0,
            by_cards=draft.by_cards and not only_shown,
        )

    def second_thoughts(self, game: Game) -> tuple[Key, ...]:
        return (*keys.challenging(game), keys.forgotten(game))

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        check = challenge(game, at)
        return (Key("Challenge it", check),) if check else ()


def _in_show(state: CribbageState, draft: CribbageDraft) -> bool:
    return draft.showing or play_is_over(state)


def _picking(state: CribbageState, draft: CribbageDraft) -> bool:
    return draft.by_cards and not state.deal.tapped and not _in_show(state, draft)


def _back_peg(state: CribbageState, side: int) -> int:
    jumps = (m.points for m in reversed(state.marks) if state.seating.side(m.seat) == side)
    return state.scores[side] - max(0, next(filter(None, jumps), 0))


def _card_of_a_count(state: CribbageState, draft: CribbageDraft, card: Card) -> Effect:
    known = played_in(state)
    if keys.self_counting(state):
        raise Refused(f"{whose(state)} was played in, and needs no cards")
    if card in (*known, *draft.cards):
        return draft
    check_unseen(state, card)
    cards = (*known, *draft.cards, card)
    if len(cards) < HAND_SIZE + (state.deal.starter is None):
        return replace(draft, cards=(*draft.cards, card))
    return add(count_entry(state, cards=cards, claims=draft.points or None))


def _prompt(state: CribbageState, draft: CribbageDraft) -> str:
    if _in_show(state, draft):
        if crib_is_next(state):
            return whose(state)
        name = state.seating[next_to_count(state)]
        return f"{name} counts {'next' if state.deal.shown else 'first'}"
    turn = player(state)
    if not _picking(state, draft) or turn is None:
        return "The play"
    if state.untouched:
        return "Which card is the starter?"
    return f"{state.seating[turn]} {'plays' if state.deal.pegging.count else 'leads'}"


def _detail(state: CribbageState, draft: CribbageDraft) -> str:
    if draft.cards:
        return "So far: " + " ".join(card.face for card in (*played_in(state), *draft.cards))
    if state.call:
        return state.call + (f". {state.seating[state.dealer]} deals" if state.untouched else "")
    if _in_show(state, draft):
        to_go = state.setup.target - state.score_of(next_to_count(state))
        return f"{to_go} to count out" if to_go <= HIGHEST_COUNT else "Tap the count"
    if state.untouched:
        return opening_words(state, dealt(len(state.seating)))
    return f"{state.seating[state.dealer]}'s crib"


def _buttons(state: CribbageState, draft: CribbageDraft) -> str:
    if _in_show(state, draft):
        counted = keys.self_counting(state) and not draft.points
        then = "count it for me" if counted else f"peg {draft.points}"
        return f"Press for 1, hold for {HELD_PRESS} · Next: {then}"
    if _picking(state, draft) and (state.deal.pegging.played or state.deal.starter):
        return "Press to say go · Next: count the hands"
    then = (
        "go on without cards" if _picking(state, draft) and state.untouched else "count the hands"
    )
    return f"Press to peg 1, hold for {HELD_PRESS} · Next: {then}"
