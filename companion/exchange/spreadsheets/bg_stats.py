"""The JSON export of the BG Stats app. Its games, players and plays refer to each other by id."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NotRequired, TypedDict

from companion.base import limits
from companion.base.errors import Unreadable
from companion.base.files import reading_json
from companion.base.seating import clean_name, folded, visible
from companion.base.wording import plural, some_of
from companion.engine.setup import placeholder
from companion.exchange.spreadsheets.files import TOO_MANY_ROWS
from companion.exchange.spreadsheets.found import Fault, Found, Reported, Side, Where

# A score may be kept as the sum that was typed, such as 3+9-1.
_SUM = re.compile(rf"[-+]?\d{{1,{limits.NUMBER_DIGITS}}}(?:\.0+)?(?:[-+]\d{{1,6}}){{0,200}}")


class _Game(TypedDict):
    id: int
    name: str
    highestWins: NotRequired[bool | int | None]


class _Player(TypedDict):
    id: int
    name: str
    isAnonymous: NotRequired[bool | int | None]


class _Score(TypedDict):
    playerRefId: int
    score: NotRequired[str | float | None]
    winner: NotRequired[bool | int | None]
    team: NotRequired[str | int | None]
    anonymousName: NotRequired[str | None]


class _Play(TypedDict):
    gameRefId: int
    uuid: NotRequired[str | None]
    playDate: NotRequired[str | None]
    playerScores: NotRequired[list[_Score] | None]
    usesTeams: NotRequired[bool | int | None]
    ignored: NotRequired[bool | int | None]


class _Export(TypedDict):
    games: list[_Game]
    players: list[_Player]
    plays: list[_Play]


def read_export(text: str) -> Found:
    with reading_json(text, _Export, "As an export of BG Stats, this file") as export:
        games = {game["id"]: game for game in export["games"]}
        players = {player["id"]: player for player in export["players"]}
    if len(export["plays"]) > limits.SHEET_ROWS:
        raise Unreadable(TOO_MANY_ROWS.replace("rows", "plays"))
    found, ignored = Found(), 0
    for number, play in enumerate(export["plays"], 1):
        where = Where(row=number, unit="play")
        try:
            if play.get("ignored"):
                ignored += 1
            else:
                found.games.append(_reported(where, play, games[play["gameRefId"]], players))
        except KeyError:
            found.faults.append(Fault(where, "Its game or one of its players is not in the file"))
        except Unreadable as error:
            found.faults.append(Fault.of(where, error))
    if ignored:
        found.notes.append(f"Left out, as BG Stats ignores them too: {plural(ignored, 'play')}")
    names = Counter(folded(player["name"]) for player in players.values())
    if twins := [name.title() for name, times in names.items() if times > 1]:
        found.notes.append(f"Players who share a name are taken for one: {some_of(twins)}")
    found.games.sort(key=lambda game: game.date)
    return found


def _reported(where: Where, play: _Play, game: _Game, players: Mapping[int, _Player]) -> Reported:
    teams = defaultdict[object, list[Side]](list)
    for seat, each in enumerate(play.get("playerScores") or ()):
        player = players[each["playerRefId"]]
        name = player["name"]
        if player.get("isAnonymous"):
            name = each.get("anonymousName") or placeholder(seat)
        side = Side((clean_name(visible(name)),), _sum(each.get("score")), bool(each.get("winner")))
        # A play with no teams may still give each player one.
        has_a_team = play.get("usesTeams") and each.get("team") not in (None, "")
        teams[str(each["team"]) if has_a_team else seat].append(side)
    uuid = play.get("uuid")
    return Reported(
        where,
        tuple(map(_team, teams.values())),
        date=play.get("playDate") or "",
        game=visible(game["name"]),
        id=clean_name(f"bgstats-{uuid.lower()}", "game id") if uuid else "",
        lowest_wins=not game.get("highestWins", True),
    )


def _team(partners: list[Side]) -> Side:
    """If partners were scored apart, only the winner can be kept."""
    is_shared = len({each.score for each in partners} - {None}) < 2
    return Side.of_partners([each if is_shared else each._replace(score=None) for each in partners])


def _sum(score: str | float | None) -> int | None:
    """Anything but whole numbers that are added up is taken for no score."""
    text = str(score).replace(" ", "")
    if not _SUM.fullmatch(text):
        return None
    total = sum(int(part) for part in re.findall(r"(?<![.\d])[-+]?\d+|[-+]\d+", text))
    return total if len(str(abs(total))) <= limits.NUMBER_DIGITS else None
