"""What the screens and the board both say of a card night: its news, its seats and its ranking."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from companion.base.wording import listed, plural
from companion.engine.setup import is_placeholder
from companion.evening.nights.moves import unusual_moves
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.prizes import jackpot_of
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.ranking import Ranked
from companion.present.night_format import Format, Totals

TAKE_YOUR_SEATS = "Take your seats"

_MOST_WINNERS_NAMED = 2
_MOST_TABLES_NAMED = 3
_MOST_ROUNDS_NAMED = 2
_HEADINGS = {
    "rounds": "Played",
    "points": "Points",
    "average": "Points a round",
    "wins": "Wins",
    "spread": "Spread",
    "margins": "Winning margins",
    "sat_out": "Sat out",
    "head_to_head": "Head to head",
}
_AFTER_ONE = {"points": "point", "wins": "win", "margins": "winning margin"}


def outcome_of(progress: Progress) -> str:
    night, leaders = progress.night, progress.leaders
    if not night.ended:
        return f"In round {night.round} of {len(night.rounds)}"
    if leaders[1:] and len(leaders) * night.team_size > _MOST_WINNERS_NAMED:
        return f"{len(leaders)} {'teams' if night.teaming else 'players'} shared the night"
    if not leaders:
        return "No game was finished"
    return f"{listed(leaders)} {'shared' if leaders[1:] else 'won'} the night"


def news_of(progress: Progress) -> str:
    round = progress.night.round
    if progress.is_over_on_cards:
        return "Every card is in"
    if not progress.night.is_drawn(round):
        return "Winners move up"
    if not progress.has_begun(round):
        return _where_to_sit(progress)
    if waiting := progress.waiting_for(round):
        return tables_in_words(waiting, "is still playing", "are still playing")
    late = next(filter(progress.waiting_for, range(1, round)), None)
    return f"Round {late} still lacks a result" if late else "Every table is in"


def _where_to_sit(progress: Progress) -> str:
    night, round = progress.night, progress.night.round
    tables = len(night.rounds[round - 1].tables)
    if night.is_drawn(round - 1) and tables != len(night.rounds[round - 2].tables):
        return f"Find your seats, now at {plural(tables, 'table')}"
    return "Find your seats, as some have changed" if unusual_moves(progress) else TAKE_YOUR_SEATS


def jackpot_in_words(night: CardNight) -> str:
    jackpot, wins = jackpot_of(night), plural(night.kitty.jackpot_wins, "win")
    return f"Jackpot {jackpot.in_words} for {wins}" if jackpot.amount else ""


def movement_rule(night: CardNight) -> str:
    if night.movement is Movement.CHART:
        return "The device draws new seats for each round."
    if night.movement is Movement.ALONG:
        return "Everyone moves a seat clockwise. With an even number, one stays."
    split = " Partners then split." if night.sides_at_a_table == 4 else ""
    return f"Winners go to the next table, and losers stay.{split}"


def results_owed(progress: Progress, rounds: range) -> str:
    """Which tables of these rounds have no result. It is empty if all are in."""
    owing = [round for round in rounds if progress.waiting_for(round)]
    if len(owing) > _MOST_ROUNDS_NAMED:
        return f"{len(owing)} rounds lack a result."
    return " ".join(f"{no_result_at(progress.waiting_for(n))} in round {n}." for n in owing)


def no_result_at(sittings: list[Sitting]) -> str:
    return tables_in_words(sittings, "has no result", "have no result")


def owed_at_the_end(progress: Progress) -> str:
    """A round that nobody has begun is not missed."""
    round = progress.night.round
    return results_owed(progress, range(1, round + progress.has_begun(round)))


def tables_in_words(sittings: list[Sitting], one: str, several: str) -> str:
    """A sentence about some tables, which ends in one way for one and in another for several."""
    if len(sittings) > _MOST_TABLES_NAMED:
        return f"{len(sittings)} tables {several}"
    numbers = listed(sitting.table for sitting in sittings)
    return f"Tables {numbers} {several}" if sittings[1:] else f"Table {numbers} {one}"


def doing(night: CardNight, side: tuple[str, ...], verb: str) -> str:
    """A player or a team with a verb that agrees: Ann joins, Ann and Bo join, Team 5 joins."""
    if side[1:] and not all(map(is_placeholder, side)):
        return f"{listed(side)} {verb}"
    return f"{night.called(side)} {'has' if verb == 'have' else f'{verb}s'}"


def known_as(night: CardNight, side: tuple[str, ...]) -> tuple[str, ...]:
    """The players of a team with no names know only the team's number."""
    return (night.called(side),) if night.teaming and all(map(is_placeholder, side)) else side


def who_plays(sitting: Sitting) -> str:
    return sitting.in_words(())


def company_of(name: str, sitting: Sitting | None) -> str:
    if sitting is None:
        return "sits out"
    seating = sitting.setup.seating
    seat = seating.seat_of(name)
    partners = [other for other in seating.names_of(seating.side(seat)) if other != name]
    company = f"with {listed(partners)}" if partners else f"v {seating[seating.left(seat)]}"
    return f"deals, {company}" if seat == sitting.setup.dealer else company


class PlayerTerms(NamedTuple):
    """Whether one player pays the entry, and can win a prize."""

    night: CardNight
    player: str

    @property
    def lacks_an_entry(self) -> bool:
        return bool(self.night.entry.amount) and self.player not in self.night.entrants

    @property
    def is_passed_over(self) -> bool:
        return self.night.is_passed_over((self.player,))

    @property
    def in_words(self) -> str:
        """This is empty for a player on the usual terms."""
        if self.lacks_an_entry:
            return "no entry"
        return "no prize" if self.is_passed_over else ""

    @property
    def sentence(self) -> str:
        if self.lacks_an_entry:
            return f"{self.player} pays no entry, and wins no prize"
        prize = "but wins no prize" if self.is_passed_over else "and can win a prize"
        return f"{self.player} pays the entry, {prize}"


def name_in_ranking(night: CardNight, ranked: Ranked) -> str:
    if not night.is_playing(ranked.names):
        return f"{ranked.player} (left)"
    return f"{ranked.player} (no prize)" if night.is_passed_over(ranked.names) else ranked.player


def heading(format: Format, figure: str) -> str:
    if figure == "points" and format.is_a_drive:
        return _HEADINGS["wins"]
    return "Game points" if figure == "points" and format.in_game_points else _HEADINGS[figure]


def unit_of(format: Format, figure: str, totals: Totals) -> str:
    """The words that follow one of these totals."""
    if figure not in _AFTER_ONE or getattr(totals, figure) != 1:
        return heading(format, figure).lower()
    if format.is_a_drive:
        return _AFTER_ONE["wins"]
    return "game point" if figure == "points" and format.in_game_points else _AFTER_ONE[figure]


def main_figure(progress: Progress) -> str:
    """While all have played as often, points give the same order as points a round."""
    figure = progress.night.format.ranked_by[0]
    is_even = len({ranked.totals.rounds for ranked in progress.ranking}) == 1
    return "points" if figure == "average" and is_even else figure


def tie_breaks(format: Format, ranked: Ranked, rivals: Sequence[Ranked]) -> list[str]:
    """The figures that part a player from the rivals who are level on the first."""

    def deciding_figure(rival: Ranked) -> str:
        own, theirs = ranked.totals, rival.totals
        unknown = (*ranked.unknown, *rival.unknown)
        known = takewhile(lambda figure: figure not in unknown, format.ranked_by)
        return next((f for f in known if getattr(own, f) != getattr(theirs, f)), "")

    def in_words(figure: str) -> str:
        totals = ranked.totals
        if figure == "wins":
            return plural(totals.wins, "win")
        return f"{_spaced(figure)} {totals.in_words(figure)}"

    deciding = set(map(deciding_figure, rivals))
    return [in_words(figure) for figure in format.ranked_by[1:] if figure in deciding]


def ranking_rule(progress: Progress) -> str:
    format, shown = progress.night.format, progress.figures
    first, *rest = (figure for figure in format.ranked_by if figure in shown)
    rule = f"By {heading(format, first).lower()}"
    if any(ranked.rank != ranked.level for ranked in progress.ranking):
        rest.append("play-offs")
    if rest:
        rule += f", then {listed(map(_spaced, rest))}"
    return f"{rule}. Sitting out earns your average" if "sat_out" in shown else rule


def _spaced(figure: str) -> str:
    return figure.replace("_", " ")
