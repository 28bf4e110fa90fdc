"""Matches: who has won how many, and what the next game is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import uuid4

from companion.base.wording import listed, plural
from companion.engine.state import GameInfo, Setup
from companion.evening.summary import Summary


@dataclass(frozen=True)
class Match:
    setup: Setup  # Wins are reported by the seats and sides of this setup.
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
    def leaders(self) -> list[int]:
        """The sides with the most wins. There are none until a game has been won."""
        wins = [self.of_side(side) for side in range(self.setup.seating.sides)]
        return [side for side, won in enumerate(wins) if won == max(wins) > 0]

    @property
    def tally(self) -> tuple[int, int]:
        """The most games that any side has won, and the next most."""
        most, second, *_ = sorted(map(self.of_side, range(self.setup.seating.sides)), reverse=True)
        return most, second

    @property
    def words(self) -> str:
        """How the match stands. It is empty if wins are only being counted, and there are none."""
        seating, needed, leaders = self.setup.seating, self.setup.info.first_to, self.leaders
        most, second = self.tally
        if not leaders:
            return f"First to {plural(needed, 'game')}" if needed else ""
        top = seating.team(leaders[0])
        if self.winner is not None:
            return f"Match to {top}, {most}–{second}"
        if len(leaders) == 1:
            lead = f"{top} {'are' if seating.in_teams else 'is'} ahead {most}–{second} in games"
        else:
            everyone = len(leaders) == seating.sides
            who = "All" if everyone else listed(map(seating.team, leaders))
            lead = f"{who} level on {plural(most, 'game')}"
        return f"{lead}, first to {needed}" if needed else lead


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
