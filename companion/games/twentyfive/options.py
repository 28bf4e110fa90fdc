"""The house rules of Twenty-Five."""

from collections.abc import Mapping

from companion.base.errors import Unreadable
from companion.engine.options import Option, Value, switch, target

TEAMS: Option[int | str] = Option(
    "teams",
    "none",
    ("none", 2, 3, 4),
    "Teams",
    "Equal teams, seated alternately, share their tricks.",
    {"none": "No teams", 2: "2 teams", 3: "3 teams", 4: "4 teams"},
    seats_players=True,
)
RULES = Option(
    "rules",
    "basic",
    ("basic", "irish"),
    "Ranking",
    "Irish: the ace of hearts is always a trump, and low cards win in black.",
)
JINK = switch("jink", False, "Jink", "All five tricks of one deal win the game outright.")

OPTIONS = (TEAMS, RULES, target(25, range(5, 121, 5)), JINK)


def sides(players: int, options: Mapping[str, Value]) -> int:
    teams = options[TEAMS.name]
    if not isinstance(teams, int):
        return players
    if players % teams or players == teams:
        raise Unreadable(f"{players} players cannot make {teams} equal teams of two or more")
    return teams
