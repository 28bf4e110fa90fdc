"""A match, or an open tally of wins: who has won how many, and what a game's end means for it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.base.seating import Seating, in_any_order
from companion.base.wording import listed, plural
from companion.engine.game import Game
from companion.engine.stakes import games_won, pot
from companion.engine.state import Setup
from companion.evening.summary import Summary
from companion.games import plugin_of
from companion.present.words import place_in_words, skunk_in_words


@dataclass(frozen=True)
class Match:
    setup: Setup  # Wins are reported by the seats and sides of this setup.
    wins: Counter[str]

    @classmethod
    def of(cls, setup: Setup, games: Sequence[Summary]) -> "Match":
        wins: Counter[str] = Counter()
        is_a_match = setup.info.first_to > 0  # A tally of the evening's wins is each person's own.
        for game in games:
            if is_a_match:
                _hand_over(wins, game.setup)
            if game.winner is not None:
                won = games_won(game.setup, game.scores, game.winner)
                wins.update(dict.fromkeys(game.winners, won))
        if is_a_match and setup.info.id is None:  # It has yet to start, so is not among the games.
            _hand_over(wins, setup)
        return cls(setup, +wins)

    def of_side(self, side: int) -> int:
        return max(self.wins[name] for name in self.setup.seating.names_of(side))

    @property
    def has_a_score(self) -> bool:
        """Whether anyone at this table has won a game of it."""
        return any(name in self.wins for name in self.setup.seating.names)

    @property
    def is_by_person(self) -> bool:
        """Whether this is an open tally in which partners have won different numbers of games."""
        sides = self.setup.seating.teams
        is_uneven = any(len({self.wins[name] for name in side}) > 1 for side in sides)
        return is_uneven and not self.setup.info.first_to

    @property
    def winner(self) -> int | None:
        needed, sides = self.setup.info.first_to, range(self.setup.seating.sides)
        best = max(sides, key=self.of_side)
        return best if 0 < needed <= self.of_side(best) else None

    @property
    def leaders(self) -> list[int]:
        """The sides with the most wins. There are none if it is people who are being counted."""
        wins = [self.of_side(side) for side in range(self.setup.seating.sides)]
        sides = [side for side, won in enumerate(wins) if won == max(wins) > 0]
        return [] if self.is_by_person else sides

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
        if self.is_by_person:
            names = sorted(filter(self.wins.get, seating.names), key=lambda n: -self.wins[n])
            return "Wins: " + ", ".join(_with_wins(name, self.wins[name]) for name in names)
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


def _with_wins(name: str, wins: int) -> str:
    return Seating((name,), 1).each_side([wins])[0]


def _hand_over(wins: Counter[str], setup: Setup) -> None:
    """A substitute takes over the seat's games in a match, along with its score."""
    firsts = setup.info.substitutes
    wins.update({setup.seating[seat]: wins.pop(firsts[seat], 0) for seat in firsts})


def has_same_sides(earlier: Setup, later: Setup) -> bool:
    """Whether a match can go on from one game to the next. Who sits where does not matter."""
    before = in_any_order(earlier.seating.teams)
    began = [
        later.info.substitutes.get(seat, name) for seat, name in enumerate(later.seating.names)
    ]
    after = in_any_order(Seating(tuple(began), later.seating.sides).teams)
    if later.kind.players_come_and_go and not (earlier.seating.in_teams or later.seating.in_teams):
        return bool(before & after)
    return before == after


def title_of(game: Game, match: Match) -> str:
    state = game.state
    if state.winner is None:
        return "The game is drawn" if state.drawn else "Game abandoned"
    wins = "win" if state.seating.in_teams else "wins"
    what = "match" if match.winner == state.winner else "game"
    return f"{state.seating.team(state.winner)} {wins} the {what}"


def story_of(game: Game, match: Match) -> list[str]:
    """What there is to say of a finished game besides who won, the most telling first."""
    state, info = game.state, game.setup.info
    most, second = match.tally
    games = match.words if match.winner is None else f"Games won: {most}–{second}"
    games = place_in_words(info) if info.event else games
    if not info.stake:
        stakes = ""
    elif state.winner is None:
        stakes = "The stakes go back"
    else:
        stakes = f"A pot of {pot(state, state.winner)}"
    feats = plugin_of(game.setup.kind).tallies.feats.of_game(state)
    best = max(feats, key=lambda feat: feat.worth, default=None)
    feat = f"{state.seating[best.seat]} had {best.words}!" if best else ""
    parts = feat, skunk_in_words(state), games, stakes, state.call
    return [part for part in parts if part]
