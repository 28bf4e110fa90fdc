"""The games in a table's rows. There is a function for each way in which people lay them out."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.seating import Seating, clean_name, folded, side_key
from companion.base.wording import listed, some_of
from companion.exchange.spreadsheets import cells
from companion.exchange.spreadsheets.column_each import ColumnEach
from companion.exchange.spreadsheets.columns import SIDES, Holds, Layout
from companion.exchange.spreadsheets.found import (
    Ambiguous,
    Answers,
    Fault,
    Found,
    Reported,
    Row,
    Side,
)

_ONE_SLIP_IN = 20
_OF_A_GAME = Holds.DATE, Holds.GAME, Holds.NUMBER, Holds.EVENT, Holds.ROUND, Holds.TABLE

Sides = tuple[Side, ...]


class Table:
    """It adds what it finds to `found`, which may have the games of other tabs already."""

    def __init__(self, layout: Layout, answers: Answers, found: Found) -> None:
        self._layout, self._answers, self._found = layout, answers, found

    def read(self) -> None:
        layout, used = self._layout, set[int]()
        if layout.is_our_games:
            self._each_row(self._of_our_export)
        elif layout.places(Holds.OPPONENT) and not layout.places(Holds.SIDE):
            raise Unreadable("It names the opponents, but not who played them. Add a Player column")
        elif self._has_a_row_for_each_player():
            self._by_player()
        elif len(layout.places(Holds.OWN_SCORE)) > 1:
            used = self._column_each()
        elif layout.places(Holds.PLAYERS):
            self._each_row(self._all_in_one_cell)
        elif layout.places(*SIDES) == layout.places(Holds.WINNER):
            self._each_row(self._winner_only())
        else:
            self._each_row(self._side_by_side)
        others = layout.places(Holds.OTHER, Holds.OWN_SCORE, Holds.HAND)
        heads = [quoted(layout.heads[at]) for at in others if layout.heads[at] and at not in used]
        if heads and not layout.is_ours:
            self._found.notes.append(f"Columns that were not read: {some_of(heads)}")

    def _each_row(self, sides_of: Callable[[Row], Sides]) -> None:
        games = []
        for row in self._layout.rows:
            with self._reading(row):
                games.append(self._game(row, sides_of(row)))
        self._found.games += self._without_mirrors(games)

    @contextmanager
    def _reading(self, row: Row) -> Iterator[None]:
        try:
            yield
        except Ambiguous:
            raise
        except Unreadable as error:
            self._found.faults.append(Fault.of(row.where, error))

    def _game(self, row: Row, sides: Sides) -> Reported:
        layout, cell = self._layout, partial(self._layout.cell, row)
        is_of_a_night = cell(Holds.ROUND) or cell(Holds.SEASON) or layout.is_ours
        has_only_roles = layout.places(*SIDES, Holds.PLAYERS) == layout.places(
            Holds.WINNER, Holds.LOSER
        )
        return Reported(
            row.where,
            sides,
            date=cell(Holds.DATE),
            game=cell(Holds.GAME),
            target=cell(Holds.TARGET),
            spread=cells.score_in(cell(Holds.SPREAD)),
            scores_may_swap=has_only_roles and len(cells.scores_in(cell(Holds.SCORE))) > 1,
            event=cell(Holds.EVENT) if is_of_a_night else "",
            round=_count(cell(Holds.ROUND)),
            table=_count(cell(Holds.TABLE)),
            season=cell(Holds.SEASON),
            id=row.cells[self._place_of("id")] if layout.is_ours else "",
        )

    def _place_of(self, head: str) -> int:
        return [*map(str.lower, self._layout.heads)].index(head)

    def _names(self, row: Row, at: int) -> tuple[str, ...]:
        """Under a heading such as Winner, "Smith, Ann" could be one player or two."""
        cell, has_commas = row.cells[at], self._answers.commas_in_names
        is_singular = not re.search(r"(?i)s$|team|pair|side|loser", self._layout.heads[at])
        if has_commas is None and is_singular and re.fullmatch("[^,&]+,[^,&]+", cell):
            choices = ("One player", True), ("Two players", False)
            raise Ambiguous(f"Is {quoted(cell)} one player or two?", "commas_in_names", choices)
        return cells.names_in(cell, has_commas=bool(has_commas))

    def _all_names(self, row: Row, holds: Holds) -> tuple[str, ...]:
        places = (at for at in self._layout.places(holds) if not cells.says_drawn(row.cells[at]))
        return tuple(chain.from_iterable(self._names(row, at) for at in places))

    # The layouts.

    def _side_by_side(self, row: Row) -> Sides:
        """Winner and Loser, or Player 1 and Player 2, with any scores."""
        layout, winners = self._layout, self._all_names(row, Holds.WINNER)
        if layout.places(Holds.LOSER):
            losers = self._all_names(row, Holds.LOSER)
            if not (winners and losers):
                raise Unreadable(f"It names no {'loser' if winners else 'winner'}")
            sides = [Side(winners, won=True), *map(Side, _in_teams(losers, len(winners)))]
            return self._with_scores(row, sides)
        named = (self._names(row, at) for at in layout.places(Holds.SIDE, Holds.OPPONENT))
        sides = [Side(names) for names in named]
        sides = [side for side in self._with_scores(row, sides) if side.names]
        mark = layout.cell(row, Holds.WON)
        if sides and (cells.says_won(mark) or (cells.says_lost(mark) and len(sides) == 2)):
            winners = sides[0 if cells.says_won(mark) else 1].names
        return _won_by(sides, winners)

    def _with_scores(self, row: Row, sides: list[Side]) -> Sides:
        layout = self._layout
        places = layout.places(Holds.SCORE)
        if layout.places(Holds.WINNERS_SCORE, Holds.LOSERS_SCORE):
            own, others = (layout.cell(row, h) for h in (Holds.WINNERS_SCORE, Holds.LOSERS_SCORE))
            own = own or layout.cell(row, Holds.SCORE)
            scores = [cells.score_in(own), *(cells.scores_in(others) or [None] * len(sides[1:]))]
            if not sides[0].won:
                sides = [*_winners_first(_won_by(sides, self._all_names(row, Holds.WINNER)))]
        elif places[1:]:
            scores = [cells.score_in(row.cells[at]) for at in places]
            # The scores are in the order of the columns, and Loser may come before Winner.
            if sides[0].won and layout.places(Holds.LOSER) < layout.places(Holds.WINNER):
                scores.reverse()
        else:
            scores = cells.scores_in(layout.cell(row, Holds.SCORE))
        if all(score is None for score in scores):
            return tuple(sides)
        if len(scores) == 1:
            raise Unreadable(
                f"{scores[0]} could be either side's score, or the margin. "
                "Head its column Winner score, Loser score or Spread"
            )
        if len(scores) != len(sides):
            who = " v ".join(listed(side.names or ["nobody"]) for side in sides)
            raise Unreadable(f"It has {len(scores)} scores for {len(sides)} sides: {who}")
        return tuple(side._replace(score=n) for side, n in zip(sides, scores, strict=True))

    def _all_in_one_cell(self, row: Row) -> Sides:
        """Players, with Winner or the scores in the same order."""
        cell, winners = self._layout.cell(row, Holds.PLAYERS), self._all_names(row, Holds.WINNER)
        teams = re.split(r"(?i) vs?\.? ", cell)
        named = map(cells.names_in, teams) if teams[1:] else _in_teams(cells.names_in(cell), 1)
        if not (sides := [*map(Side, named)]):
            raise Unreadable("It names no players")
        return _won_by(self._with_scores(row, sides), winners)

    def _winner_only(self) -> Callable[[Row], Sides]:
        """A couple need write down only who won."""
        wins, spelt = Counter[frozenset[str]](), dict[frozenset[str], tuple[str, ...]]()
        for row in self._layout.rows:
            with suppress(Unreadable):  # It is raised again when the row is read in full.
                if names := self._all_names(row, Holds.WINNER):
                    wins[side_key(names)] += 1
                    spelt.setdefault(side_key(names), names)
        couple = dict(wins.most_common(2))
        # A few other names are slips, and each of their rows is then named.
        if len(couple) < 2 or (wins.total() - sum(couple.values())) * _ONE_SLIP_IN > wins.total():
            raise Unreadable("It says who won, but not who else played. Add a Loser column")
        both = [Side(spelt[key]) for key in couple]

        def sides_of(row: Row) -> Sides:
            winners = self._all_names(row, Holds.WINNER)
            sides = _winners_first(_won_by(both, winners))
            return self._with_scores(row, [*sides])

        return sides_of

    def _column_each(self) -> set[int]:
        """Give the places of the columns that were players'."""
        if self._layout.places(Holds.HAND):
            raise Unreadable(
                "It has a row for each hand. Give it one for each game, with the final scores"
            )
        table = ColumnEach(self._layout, self._answers, self._found)
        for row in table.rows:
            with self._reading(row):
                winners = self._all_names(row, Holds.WINNER)
                self._found.games += [
                    self._game(row, _won_by(sides, winners)) for sides in table.games_in(row)
                ]
            if len(self._found.games) > limits.SHEET_ROWS:
                raise Unreadable(f"It has more than {limits.SHEET_ROWS:,} games")
        return set(table.places)

    def _has_a_row_for_each_player(self) -> bool:
        layout = self._layout
        if layout.places(Holds.LOSER) or not layout.places(Holds.SIDE):
            return False
        heads = {layout.heads[at].lower() for at in layout.places(Holds.SIDE, Holds.OPPONENT)}
        is_alone = len(layout.places(Holds.SIDE, Holds.OPPONENT)) == 1
        return layout.is_ours or is_alone or heads in ({"player", "team"}, {"name", "team"})

    def _by_player(self) -> None:
        layout, games = self._layout, defaultdict(list)
        if not layout.places(Holds.NUMBER, Holds.TABLE):
            raise Unreadable(
                "It has one player in a row, and nothing says who played whom. "
                "Add an Opponent column, or a Game number column"
            )
        heads = {layout.heads[at].lower(): at for at in layout.places(Holds.SIDE)}
        team = heads.pop("team") if len(heads) > 1 else None
        (name, *_) = heads.values()

        def sides_of(rows: list[Row]) -> Sides:
            teams = defaultdict[object, list[Side]](list)
            for row in rows:
                score = cells.score_in(layout.cell(row, Holds.SCORE))
                won = cells.says_won(layout.cell(row, Holds.WON))
                names = (clean_name(row.cells[name]),) if layout.is_ours else self._names(row, name)
                key = row.where if team is None else row.cells[team] or row.where
                teams[key].append(Side(names, score, won))
            sides = [Side.of_partners(partners) for partners in teams.values()]
            return _won_by(sides, self._all_names(rows[0], Holds.WINNER))

        for row in layout.rows:
            games[tuple(row.cells[at] for at in layout.places(*_OF_A_GAME))].append(row)
        for rows in games.values():
            with self._reading(rows[0]):
                self._found.games.append(self._game(rows[0], sides_of(rows)))

    def _of_our_export(self, row: Row) -> Sides:
        """Its players are in their seats, and its scores follow the sides' names."""
        players, winners, scores = (
            row.cells[self._place_of(head)] for head in ("players", "winners", "scores")
        )
        parts = players.split(", ")
        # Partners never sit side by side, so two parts that the scores have together are one name.
        for at in reversed(range(1, len(parts))):
            if (whole := f"{parts[at - 1]}, {parts[at]}") in scores:
                parts[at - 1 : at + 1] = [whole]
        names = tuple(map(clean_name, parts))
        sides = scores.count(" · " if " · " in scores else " v ") + 1
        seating = Seating(names, sides)
        given = dict(re.findall(r"(?:^| · )(.+?):? (-?\d+)(?= · |$)", scores))
        if " · " in scores and set(given) != set(map(seating.team, range(sides))):
            raise Unreadable("Its scores are not those of its players")
        return tuple(
            Side(
                team, cells.score_in(given.get(seating.team(side), "")), winners == ", ".join(team)
            )
            for side, team in enumerate(seating.teams)
        )

    def _without_mirrors(self, games: list[Reported]) -> list[Reported]:
        """A club's cards list each game twice: once for each player, against the other."""

        def as_listed(game: Reported, step: int = 1) -> object:
            sides = tuple((side_key(side.names), side.score, side.won) for side in game.sides)
            return game.date, game.game, game.round, sides[::step]

        if not (games and self._layout.places(Holds.OPPONENT)):
            return games
        if Counter(map(as_listed, games)) != Counter(as_listed(game, -1) for game in games):
            return games
        self._found.notes.append("Each game is listed twice, once for each side, and is added once")
        return [game for game in games if _is_in_order(game.sides)]


def _is_in_order(sides: Sides) -> bool:
    names = [sorted(map(folded, side.names)) for side in sides]
    return names == sorted(names)


def _in_teams(names: Sequence[str], each: int) -> Iterator[tuple[str, ...]]:
    return (tuple(names[at : at + each]) for at in range(0, len(names), each))


def _won_by(sides: Iterable[Side], winners: Sequence[str]) -> Sides:
    """A winner may go by the start of their name, if that is nobody else's."""
    sides, wanted = tuple(sides), set()
    everyone = [folded(name) for side in sides for name in side.names]
    for winner in map(folded, winners):
        found = [winner] if winner in everyone else [n for n in everyone if n.startswith(winner)]
        if len(found) != 1:
            raise Unreadable(f"The winner, {quoted(listed(winners))}, is not one of its players")
        wanted.update(found)
    return tuple(s._replace(won=True) if wanted & side_key(s.names) else s for s in sides)


def _winners_first(sides: Sides) -> Sides:
    if not any(side.won for side in sides):
        raise Unreadable("It names no winner")
    return tuple(sorted(sides, key=lambda side: not side.won))


def _count(cell: str) -> int:
    """A round or a table. One that has a name, such as Final, has no number."""
    found = re.fullmatch(r"\D*(\d{1,3})(?:\.0)?\D*", cell)
    return int(found[1]) if found else 0
