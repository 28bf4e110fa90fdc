"""Cribbage in review: the chances with two sides, and each side's points against the usual."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.base.wording import listed
from companion.engine.game import Game
from companion.engine.state import Mark
from companion.games.cribbage.odds.race import CERTAIN, FIRST_COUNT, NEW_DEAL, shipped_race
from companion.games.cribbage.odds.rates import (
    HEELS,
    HEELS_RATE,
    Pegged,
    Rates,
    Variant,
    shipped_rates,
)
from companion.games.cribbage.rules.deal import CribbageDeal, CribbageState
from companion.games.cribbage.rules.entries import Crib, Show
from companion.games.cribbage.rules.options import MUGGINS
from companion.games.cribbage.rules.play import play_is_over
from companion.games.cribbage.rules.show import order
from companion.present.review.reviewer import Breakdown, Reviewer, Source, other_points, source
from companion.present.review.timeline import Chances, scorings_of

_COUNTS = ("hand", "crib")
# No real play has this many scores. The limit keeps a deal that never ends from slowing a review.
_MOST_MARKS_IN_A_PLAY = 40


class CribbageReviewer(Reviewer[CribbageDeal]):
    def has_a_model(self, state: CribbageState) -> bool:
        return Variant.of(state.setup).has_two_sides

    def estimate(self, state: CribbageState) -> Chances:
        race, deal = shipped_race(Variant.of(state.setup)), state.deal
        dealers = state.seating.side(state.dealer)
        dealer, other = (state.setup.target - state.scores[side] for side in (dealers, 1 - dealers))
        if play_is_over(state):
            chance = race.chance(FIRST_COUNT + deal.shown, dealer, other)
        elif deal.begun or deal.starter or deal.heels:
            chance = race.in_the_play(dealer, other, _pegged(state))
        else:
            chance = race.chance(NEW_DEAL, dealer, other)
        # The table is rounded, and the game is not over until somebody is out.
        chance = min(max(chance, 1 / CERTAIN), 1 - 1 / CERTAIN)
        return (1 - chance, chance) if dealers else (chance, 1 - chance)

    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str | None:
        state = game.states[at + 1]
        match marks:
            case [Mark(seat, "hand" | "crib" as what, points, worth), *rest]:
                return f"{state.seating[seat]}'s {what} of {points if rest else worth}"
            case [Mark(seat, "heels")]:
                return f"{state.seating[seat]}'s two for heels"
            case [Mark(seat, "pegging"), *_] if all(mark[:2] == marks[0][:2] for mark in marks):
                return f"{state.seating[seat]} pegged {sum(mark.worth for mark in marks)}"
        return None

    def breakdown(self, game: Game) -> Breakdown | None:
        state, usual = game.state, _usual(game)
        if state.winner is not None and not any(mark.what in _COUNTS for mark in state.last_marks):
            return None  # The hands were pegged with the play, so their share is not known.
        sources = (
            source(state, "Pegging", "pegging", "heels")._replace(usual=(*usual["pegging"],)),
            source(state, "Hands", "hand")._replace(usual=(*usual["hand"],)),
            source(state, "Cribs", "crib")._replace(usual=(*usual["crib"],)),
        )
        notes = (*_best_hand(state), *_missed(game), *_best_of_the_counts(state, sources[1:]))
        return Breakdown(sources, notes=notes + other_points(state, sources, "Other points"))


def _pegged(state: CribbageState) -> Pegged:
    first, side = len(state.opening.marks), state.seating.side
    pegs = [m for m in state.marks[first : first + _MOST_MARKS_IN_A_PLAY] if m.what == "pegging"]
    dealers = sum(mark.points for mark in pegs if side(mark.seat) == side(state.dealer))
    return dealers, sum(mark.points for mark in pegs) - dealers


def _usual(game: Game) -> dict[str, list[float]]:
    """What sensible players would have scored in the plays and the counts that each side had.

    Nobody can peg past the end of the pegboard, so nor does the usual.
    """
    rates, seating = shipped_rates(Variant.of(game.setup)), game.setup.seating
    usual = {what: [0.0] * seating.sides for what in ("pegging", *_COUNTS)}
    last_played = 0
    for before, scoring in pairwise(scorings_of(game)):
        state, marks = scoring.began, scoring.marks_since(before)
        needs = [game.setup.target - score for score in state.scores]
        if scoring.deal != last_played and any(mark.what in (*usual, "heels") for mark in marks):
            last_played = scoring.deal
            for side, points in enumerate(_usual_pegging(state, rates)):
                usual["pegging"][side] += min(points, needs[side])
        for mark in marks:
            if mark.what in _COUNTS:
                side, count = seating.side(mark.seat), enumerate(rates.counts[state.deal.shown])
                usual[mark.what][side] += sum(rate * min(n, needs[side]) for n, rate in count)
    return usual


def _usual_pegging(state: CribbageState, rates: Rates) -> list[float]:
    sides = [0.0] * state.seating.sides
    sides[state.seating.side(state.dealer)] = HEELS * HEELS_RATE
    for seat, points in zip(order(state), rates.pegging, strict=True):
        sides[state.seating.side(seat)] += points
    return sides


def _best_of_the_counts(state: CribbageState, counts: Sequence[Source]) -> Iterator[str]:
    """Who scored most in the hands and the cribs, and by how much more than the next."""
    totals = [sum(each.points[side] for each in counts) for side in range(state.seating.sides)]
    *_, second, best = sorted(totals)
    if best > second:
        leader = state.seating.team(totals.index(best))
        yield f"Most in hands and cribs: {leader}, by {best - second}"


def _best_hand(state: CribbageState) -> Iterator[str]:
    hands = [mark for mark in state.marks if mark.what == "hand"]
    if best := max((hand.worth for hand in hands), default=0):
        seats = dict.fromkeys(hand.seat for hand in hands if hand.worth == best)
        yield f"Best hand: {best}, by {listed(state.seating[seat] for seat in seats)}"


def _missed(game: Game) -> Iterator[str]:
    """Points that went to muggins or, without muggins, that a low claim left unpegged."""
    state = game.state
    missed = [0] * len(state.seating)
    # The count that wins may be worth more than there were holes for.
    for mark in state.marks[: -1 if state.winner is not None else None]:
        if mark.what == "missed":
            missed[mark.seat] += mark.worth
        elif mark.what in _COUNTS and not state.setup[MUGGINS]:
            missed[mark.seat] += mark.worth - mark.points
    each = [f"{points} by {state.seating[seat]}" for seat, points in enumerate(missed) if points]
    if each:
        yield f"Points missed: {', '.join(each)}"
    elif _was_all_checked(game):
        yield "Points missed: none"


def _was_all_checked(game: Game) -> bool:
    """Whether there were counts, and no score was taken on trust, since that may have been low."""
    counts = [entry for entry in game.entries if isinstance(entry, Show | Crib)]
    by_cards = bool(counts) and all(count.points is None for count in counts)
    return by_cards and not any(state.deal.tapped for state in game.states)
