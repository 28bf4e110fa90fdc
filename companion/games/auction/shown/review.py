"""Auction 45s in review. It has no chances, because they would depend on how people bid."""

from collections.abc import Sequence

from companion.engine.game import Game
from companion.engine.state import Mark
from companion.games.auction.rules.deal import AuctionDeal
from companion.present.review.reviewer import Breakdown, Reviewer, other_points, source

_SOURCES = {"Made": "made", "Defence": "took", "Set": "set"}


class AuctionReviewer(Reviewer[AuctionDeal]):
    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str | None:
        state, winner = game.state, game.state.winner
        took = [mark for mark in marks if (mark.seat, mark.what) == (winner, "took")]
        if took and state.seating.sides > 2:
            return f"{state.seating.team(took[0].seat)} took {took[0].points}"
        match marks:
            case [Mark(seat, "made", _, bid), *_]:
                return f"{state.seating[seat]} made {bid}"
            case [Mark(seat, "set", _, bid), *_]:
                return f"{state.seating[seat]} was set {bid}"
        return None

    def breakdown(self, game: Game) -> Breakdown:
        state = game.state
        sources = tuple(source(state, title, what) for title, what in _SOURCES.items())
        return Breakdown(sources, notes=other_points(state, sources, "Adjusted"))
