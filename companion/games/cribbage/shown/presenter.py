"""Cribbage at the table: the pegboard, the play and the show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.sightings import Sighting
from companion.base.wording import spoken
from companion.engine.entries import Entry, Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, add
from companion.engine.state import Flag
from companion.games.cribbage.rules.count import HIGHEST_COUNT
from companion.games.cribbage.rules.deal import CribbageState, check_unseen
from companion.games.cribbage.rules.entries import Crib, Go, Heels, Peg, Show
from companion.games.cribbage.rules.options import FIVE_CARD
from companion.games.cribbage.rules.pegboard import skunk_lines, three_for_last
from companion.games.cribbage.rules.pegging import Laid
from companion.games.cribbage.rules.play import MOST_PEGGED, last_goes, player
from companion.games.cribbage.rules.show import (
    count_entry,
    has_cards_left_over,
    next_to_count,
    played_in,
    self_counting,
    size_of_count,
    whose,
)
from companion.games.cribbage.shown import keys, laid, prompts, slips
from companion.games.cribbage.shown.counting import challenge, last_challenge
from companion.games.cribbage.shown.keys import CribbageDraft
from companion.games.cribbage.shown.news import deal_in_brief, last_count, last_number, news
from companion.present.presenter import (
    ALREADY_PLAYED,
    Lay,
    Pace,
    Presenter,
    Seats,
    Taken,
    ignoring,
    side_views,
)
from companion.present.view import (
    Effect,
    Key,
    Keypad,
    News,
    OnTable,
    Pegboard,
    Pegs,
    Question,
    Remark,
    Role,
    Ruling,
    SeatView,
    View,
    unsuggested,
)


@dataclass(frozen=True, kw_only=True)
class CribbageView(View):
    pegboard: Pegboard
    peg_keys: tuple[tuple[Key, ...], ...]  # During the play, each side has a set.
    counts: tuple[Key, ...]  # During the show, there is one for each possible count.
    pressed: tuple[int, int] | None  # This is a side, and the points that it has pressed so far.
    # While a count is being scanned, these are its cards, with None for each that is to come.
    hand_so_far: tuple[Card | None, ...]
    rest_wanted: str  # While the cards left over from the play are wanted, this asks for them.
    pile: tuple[Laid, ...]
    just_counted: int | None  # The last entry gave this number for a hand or a crib.

    @property
    def on_table(self) -> tuple[OnTable, ...]:
        return tuple(OnTable(*laid) for laid in self.pile)

    def with_nothing_suggested(self) -> Self:
        return replace(self, keys=unsuggested(self.keys), counts=unsuggested(self.counts))

    @property
    def wants_cards(self) -> bool:
        return self.picking or bool(self.rest_wanted)

    @property
    def slots(self) -> tuple[Card | None, ...]:
        return (*self.hand_so_far, self.starter) if self.hand_so_far else ()

    @property
    def keypads(self) -> tuple[Keypad, ...]:
        if self.wants_cards:
            laid = [
                Key(side.name, side.effect, seats=(side.side,))
                for side in self.sides
                if side.effect
            ]
            return (Keypad(laid, across=len(laid)),)
        each_side = zip(self.sides, self.peg_keys, strict=False)
        pegging = (Keypad(keys, side.name, len(keys), side.side) for side, keys in each_side)
        return *pegging, Keypad(self.counts, across=7)


def pegboard_of(state: CribbageState) -> Pegboard:
    def pegs(side: int, score: int) -> Pegs:
        jumps = (m.points for m in state.last_marks if state.seating.side(m.seat) == side)
        # After a score has been adjusted down, the pegs stand together.
        return Pegs(score, score - max(0, next(filter(None, jumps), 0)))

    each_side = tuple(pegs(side, score) for side, score in enumerate(state.scores))
    return Pegboard(state.setup.target, skunk_lines(state.setup)[0], each_side)


class CribbagePresenter(Presenter[CribbageDraft]):
    new_draft = CribbageDraft

    def view(self, game: Game, draft: CribbageDraft) -> CribbageView:
        state: CribbageState = game.state
        seating, pegging = state.seating, state.deal.pegging
        in_show, picking = draft.in_show(state), draft.picking(state)
        turn = next_to_count(state) if in_show else player(state) if picking else None
        pressed = None if draft.seat is None else (seating.side(draft.seat), draft.points)
        wants_rest = in_show and _wants_the_rest(game, draft)
        if wants_rest:
            row = keys.asking_for_the_rest(game, draft)
        elif in_show:
            row = keys.during_show(game, draft)
        else:
            row = keys.during_play(game, draft, picking=picking)
        slip_keys = self.slip_keys(game, draft) if picking and state.untouched else ()
        roles = {state.dealer: (Role.CRIB,)}
        return CribbageView(
            news=News(f"{seating.team(pressed[0])}: {pressed[1]} so far")
            if pressed
            else news(game),
            prompt=self.prompt(game, draft),
            asking=prompts.asking(state)
            if in_show and not (pressed or draft.cards or wants_rest)
            else None,
            buttons=prompts.buttons(game, draft),
            phase=(state.deal_number, in_show, state.deal.shown, wants_rest),
            sides=tuple(
                side._replace(
                    note=prompts.note(state, side.side),
                    one_to_win=False,
                    effect=next((key.effect for key in slips.moving(game, side.side)), None),
                )
                for side in side_views(state)
            ),
            seats=tuple(
                SeatView(s, n, seating.side(s), None, roles.get(s, ()), s == turn)
                for s, n in enumerate(seating.names)
            ),
            keys=(*slip_keys, *row),
            missed=slips.missed_key(game),
            picking=picking,
            seen=state.deal.seen,
            flag=self.flag(game, draft),
            pegboard=pegboard_of(state),
            peg_keys=() if in_show else tuple(keys.pegging(state, n) for n in range(seating.sides)),
            counts=keys.counts(state) if in_show else (),
            pressed=pressed,
            hand_so_far=_hand_so_far(state, draft) if draft.cards or wants_rest else (),
            rest_wanted=f"Show the rest of {whose(state)}" if wants_rest else "",
            starter=state.deal.starter,
            pile=pegging.this_series or pegging.last_series,
            total=pegging.total,
            just_counted=last_number(game),
        )

    def prompt(self, game: Game, draft: CribbageDraft) -> str:
        return prompts.prompt(game, draft)

    def ruling(self, game: Game, draft: CribbageDraft) -> Ruling | None:
        # A tap can bring back a draft from before the presses that it has just entered.
        if not draft.ruling_due or draft != draft.cleared or not _ends_with_cards_counted(game):
            return None
        seen = replace(draft, ruling_due=False)
        told, row = news(game), tuple(keys.after_a_count(game, seen))
        # At five-card nothing else shows up a missed card, so its flag must not wait behind this.
        if game.setup[FIVE_CARD] and (flag := self.flag(game, draft)):
            missed = filter(None, [slips.missed_key(game, flagged=True)])
            told, row = told._replace(why=flag.title), (*missed, *row)
        goes_on = draft.in_show(game.state) and not game.state.over
        return Ruling(told, last_count(game), row, seen, keys.counts(game.state) if goes_on else ())

    def deal_title(self, state: CribbageState) -> str:
        title = f"Deal {state.deal_number} · {state.seating[state.dealer]}'s crib"
        if state.deal_number == 1 and (last := three_for_last(state)):
            title += f" · {state.seating[last.seat]} {last.points} for last"
        return title

    def deal_in_brief(self, game: Game) -> News:
        return deal_in_brief(game.state)

    def part_of_deal(self, state: CribbageState, entry: Entry) -> str:
        if isinstance(entry, Show | Crib) or state.deal.shown:
            return "The show"
        return "The play" if isinstance(entry, Peg | Play | Go | Heels | TurnUp) else ""

    def press(self, game: Game, draft: CribbageDraft, seats: Seats, *, held: bool) -> Effect:
        state: CribbageState = game.state
        points = draft.points + (prompts.HELD_PRESS if held else 1)
        if draft.in_show(state):
            if state.seating.side(next_to_count(state)) not in map(state.seating.side, seats):
                raise Refused(f"{whose(state)} is counted next")
            if points > HIGHEST_COUNT:
                raise Refused(f"No hand counts {points}")
            return replace(draft, showing=True, seat=next_to_count(state), points=points)
        if draft.picking(state) and (state.deal.pegging.played or state.deal.starter):
            if held and (claim := slips.claiming_last_card(game, seats)):
                return claim
            turn = player(state)
            if turn is not None and turn not in seats:
                raise Refused(f"It is {state.seating[turn]}'s turn")
            return add(Go())
        if points > MOST_PEGGED:
            raise Refused(f"One card pegs {MOST_PEGGED} at most")
        return replace(draft, seat=seats[0], points=points)

    def next(self, game: Game, draft: CribbageDraft) -> Effect:
        state: CribbageState = game.state
        if draft.picking(state) and state.untouched:
            # This may be a late press meaning "ready for the new deal", so it must skip nothing.
            return replace(draft, by_cards=False)
        if not draft.in_show(state):
            return keys.to_the_show(state, draft)
        if draft.cards:
            raise Refused(f"Some cards of {whose(state)} are missing. Undo clears the rest")
        if self_counting(state) and not draft.points:
            return add(count_entry(state))
        return add(keys.claiming(state, draft.points))

    def card(self, game: Game, draft: CribbageDraft, card: Card) -> Effect:
        state: CribbageState = game.state
        if draft.in_show(state):
            return _card_of_a_count(state, draft, card)
        if slips.awaits_missed_card(game):
            return slips.supplying(game, card)
        if not state.deal.begun and game.allows(add(TurnUp(card))):
            return add(TurnUp(card))
        if last_goes(state) and not state.deal.pegging.fits(card):
            return _card_left_over(game, card)
        return add(slips.laying(state, card))

    def scan(
        self, game: Game, draft: CribbageDraft, card: Card, pace: Pace
    ) -> tuple[CribbageDraft, Effect]:
        state: CribbageState = game.state
        if card == state.deal.starter:
            return ignoring(draft, card, "is the starter")
        is_wanted = draft.in_show(state) or slips.awaits_missed_card(game)
        # At five-card a whole hand is often shown, although only the cards left over are needed.
        is_harmless = not is_wanted or self_counting(state) or game.setup[FIVE_CARD]
        if card in state.deal.seen and is_harmless:
            return ignoring(draft, card, ALREADY_PLAYED)
        draft = replace(draft, ignored=None)
        return draft, self.card(game, draft, card)

    def laid(self, game: Game, draft: CribbageDraft, lay: Lay) -> Effect:
        return laid.in_the_play(game, draft, lay)

    def to_lay(self, game: Game, draft: CribbageDraft) -> str:
        return prompts.to_lay(game, draft)

    def wants(self, game: Game, draft: CribbageDraft, lay: Lay) -> bool:
        state: CribbageState = game.state
        if not draft.in_show(state):
            return super().wants(game, draft, lay)
        return lay.card not in (*state.deal.seen, *draft.cards) and not self_counting(state)

    def awaits_another_card(self, game: Game, lay: Lay | None = None) -> bool:
        return slips.awaits_missed_card(game) and not (lay and laid.is_in_a_hand(game.state, lay))

    def asking_for_a_card(self, draft: CribbageDraft) -> CribbageDraft:
        return replace(draft, by_cards=True, supplying=True)

    def taken_away(self, game: Game, draft: CribbageDraft, taken: Taken) -> Effect:
        return replace(draft, cards=tuple(card for card in draft.cards if card not in taken.cards))

    def laid_out(
        self,
        game: Game,
        draft: CribbageDraft,
        seats: Mapping[Sighting, int | None],
        on_table: frozenset[Card],
    ) -> Effect | None:
        return laid.in_the_show(game, draft, seats, on_table)

    def expecting(self, game: Game, draft: CribbageDraft, cards: Sequence[Card]) -> CribbageDraft:
        """A whole hand replaces the part of one, and no card runs on into the next hand."""
        state: CribbageState = game.state
        if not draft.in_show(state) or self_counting(state):
            return draft
        known = played_in(state)
        new = set(cards) - set(known)
        wanted = _cards_in_a_count(state) - len(known)
        if len(new) == wanted:
            return replace(draft, cards=())
        if len(new | set(draft.cards)) > wanted:
            needs = spoken(wanted - len(draft.cards)) + (" more" if draft.cards or known else "")
            raise Refused(f"That is {spoken(len(new))} cards, and {whose(state)} needs {needs}")
        return draft

    def echo(self, game: Game) -> LogEdit | None:
        last_card_is_down = player(game.state) is None and isinstance(game.entries[-1], Play | Go)
        return add(Go()) if last_card_is_down and not game.state.over else None

    def completed(self, game: Game, edit: LogEdit) -> LogEdit:
        if slips.awaits_missed_card(game):
            match edit.splices:
                case ((at, Play(Card() as card), True),) if at == len(game.entries) - 1:
                    return slips.supplying(game, card)
        return edit

    def step_back(self, game: Game, draft: CribbageDraft) -> Key | None:
        back = keys.back_to_the_play(game.state, draft)
        return back if draft.showing and back.effect and not game.state.over else None

    def missed_key(self, game: Game, draft: CribbageDraft, flag: Flag | None = None) -> Key | None:
        return slips.missed_key(game, flagged=flag is not None)

    def is_proved(self, game: Game, draft: CribbageDraft) -> bool:
        """A false go is a fact only if every card was picked, and every go was entered."""
        if game.setup[FIVE_CARD]:
            return False  # A card that was missed looks just like one that was left over.
        state = game.state.latest
        is_whole = player(state) is None and draft.scanned_in != state.deal_number
        return is_whole and not slips.has_spoken_goes(game)

    def flag(self, game: Game, draft: CribbageDraft) -> Question | None:
        """A flag waits while its card may be another's, and lapses once the show goes on."""
        is_old = not game.entries or len(game.states[-2].flags) == len(game.state.flags)
        if slips.may_be_anothers(game) or (is_old and game.state.latest.deal.shown):
            return None
        return super().flag(game, draft)

    def remark(self, game: Game, draft: CribbageDraft) -> Remark:
        state: CribbageState = game.state
        if draft.ignored or not state.deal.pegging.played or state.deal.tapped:
            return super().remark(game, draft)
        return prompts.remark(game, draft)

    def draft_after(self, before: Game, after: Game, draft: CribbageDraft) -> CribbageDraft:
        old, new = before.state, after.state
        taken_back = len(after.entries) < len(before.entries) and not old.deal.shown
        go_is_due = bool(old.deal.pegging.last_series and last_goes(new))
        back_in_play = taken_back or go_is_due or slips.awaits_missed_card(after)
        misdeal = new.untouched and len(after.entries) > len(before.entries)
        stays = (
            draft.showing and old.deal_number == new.deal_number and not (back_in_play or misdeal)
        )
        # If cards were entered only to count hands, the next deal goes back to taps.
        only_shown = new.just_ended is not None and not new.just_ended.deal.pegging.played
        return replace(
            super().draft_after(before, after, draft),
            showing=stays or new.deal.shown > 0,
            by_cards=draft.by_cards and not only_shown,
            ruling_due=_was_counted_by_cards(before, after),
        )

    def second_thoughts(self, game: Game, draft: CribbageDraft) -> tuple[Key, ...]:
        if game.state.reported:
            return ()
        sides = range(game.setup.seating.sides)
        moves = (key for side in sides for key in slips.moving(game, side))
        mends = (*moves, slips.missed_key(game))
        return tuple(filter(None, mends))

    def late_claims(self, game: Game) -> tuple[Key, ...]:
        return keys.forgotten(game), keys.challenging(game)

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        check = challenge(game, at)
        return (Key("Challenge it", check),) if check else ()


def _was_counted_by_cards(before: Game, after: Game) -> bool:
    """Whether the step between two games added, or corrected, a last count that has its cards."""
    is_new = len(after.entries) >= len(before.entries) and before.entries[-1:] != after.entries[-1:]
    return is_new and _ends_with_cards_counted(after)


def _ends_with_cards_counted(game: Game) -> bool:
    return any(isinstance(last, Show | Crib) and last.points is None for last in game.entries[-1:])


def _wants_the_rest(game: Game, draft: CribbageDraft) -> bool:
    """A play by cards goes on by cards, until the players give a count as a number."""
    by_number = draft.by_number or draft.points or last_challenge(game)
    is_left_over = draft.by_cards and has_cards_left_over(game.state) and not by_number
    return is_left_over or (draft.supplying and not draft.by_number)


def _hand_so_far(state: CribbageState, draft: CribbageDraft) -> tuple[Card | None, ...]:
    cards = (*played_in(state), *draft.cards)
    return (*cards, *[None] * (size_of_count(state) - len(cards)))


def _card_left_over(game: Game, card: Card) -> LogEdit:
    """At five-card, a card that does not fit ends the play, and may complete the first hand."""
    check_unseen(game.state, card)
    goes = add(*last_goes(game.state))
    state: CribbageState = game.after(goes).state
    cards = (*played_in(state), card)
    if state.over or state.deal.starter is None or len(cards) != size_of_count(state):
        return goes
    return goes + add(count_entry(state, cards=cards))


def _cards_in_a_count(state: CribbageState) -> int:
    """The starter is one of them, until it is known."""
    return size_of_count(state) + 1 if state.deal.starter is None else size_of_count(state)


def _card_of_a_count(state: CribbageState, draft: CribbageDraft, card: Card) -> Effect:
    known = played_in(state)
    if self_counting(state):
        raise Refused(f"{card.face} was not entered. {whose(state)} is counted first")
    if card in (*known, *draft.cards):
        return draft
    check_unseen(state, card)
    cards = (*known, *draft.cards, card)
    if len(cards) < _cards_in_a_count(state):
        return replace(draft, cards=(*draft.cards, card))
    return add(count_entry(state, cards=cards, claims=draft.points or None))
