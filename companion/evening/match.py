"""Matches: who has won how many, and what the next game is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import uuid4

from companion.engine.state import GameInfo, Setup
from companion.evening.summary import Summary


@dataclass(frozen=True)
class Match:
    setup: Setup  # The match is told from the seats and sides of this game.
    wins: Counter[str]

    @classmethod
    def of(cls, setup: Setup, games: Sequence[Summary]) -> "Match":
        wins: Counter[str] = Counter()
        for game in games:
            # A substitute takes over the seat's wins along with its score.
            firsts = game.setup.info.substitutes
            taken = {game.setup.seating[seat]: wins.pop(firsts[seat], 0) for seat in firsts}
            wins.update(taken)
            wins.update(game.winners)
        return cls(setup, +wins)

    def of_side(self, side: int) -> int:
        return max(self.wins[self.setup.seating[s]] for s in self.setup.seating.members(side))

    @property
    def winner(self) -> int | None:
        needed, sides = self.setup.info.first_to, range(self.setup.seating.sides)
        return next((side for side in sides if 0 < needed <= self.of_side(side)), None)

    @property
    def briefly(self) -> str:
        """Each side's wins, in seat order."""
        return "Games " + "–".join(str(self.of_side(s)) for s in range(self.setup.seating.sides))

    @property
    def words(self) -> str:
        """How the match stands, or nothing if an open tally has yet to begin."""
        seating, needed = self.setup.seating, self.setup.info.first_to
        sides = sorted(range(seating.sides), key=self.of_side, reverse=True)
        most, second = map(self.of_side, sides[:2])
        if not most:
            return f"First to {needed}" if needed else ""
        top, tally = seating.team(sides[0]), f"{most}–{second}"
        if self.winner is not None:
            return f"Match to {top}, {tally}"
        leads = "lead" if seating.in_teams else "leads"
        lead = f"Level at {tally}" if most == second else f"{top} {leads} {tally}"
        return f"{lead}, first to {needed}" if needed else f"{lead} in games"


def match_name(first_to: int, night: str) -> str:
    """A name for a new match. Games that are only tallied share the name of their night."""
    return f"match-{uuid4().hex[:12]}" if first_to else f"night-{night}"


def next_game(match: Match, night: str) -> Setup:
    """The same table again, with the first deal moved on."""
    setup, old = match.setup, match.setup.info
    goes_on = old.first_to and match.winner is None and old.match
    info = GameInfo(
        match=goes_on or match_name(old.first_to, night), first_to=old.first_to, stake=old.stake
    )
    return replace(setup, dealer=setup.seating.left(setup.dealer), info=info)
