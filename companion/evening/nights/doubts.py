"""Checking the tally cards: which are still out, which disagree, and which ties they leave."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import NamedTuple

from companion.base.wording import capital, listed, ordinal, plural, some_of
from companion.evening.nights.card_figures import (
    Possible,
    Result,
    in_points,
    sums_of,
    why_impossible,
)
from companion.evening.nights.pile import Pile, Seated
from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.tally_card import Idle, TallyCard
from companion.evening.nights.teams import Names
from companion.evening.nights.words import heading
from companion.evening.summary import round_of

_PODIUM = 3
_MOST_NAMED = 3

Claims = list[dict[Names, int]]  # For each side of a table, what each of its cards says.


class Doubt(NamedTuple):
    where: str
    words: str
    cards: tuple[Names, ...] = ()
    suspect: Names | None = None  # The others agree without this card.
    table: Seated | None = None
    round: int = 0
    is_a_tie: bool = False  # Its cards are right, but lack a figure that would part them.


class Checked:
    """A night's cards as they stand. Until one is corrected, it counts as it is written."""

    def __init__(self, progress: Progress) -> None:
        self.progress, self.night = progress, progress.night
        rounds = {*map(round_of, progress.games)}
        games = [each.game for n in rounds for each in progress.sittings(n) if each.game]
        self.pile, self.possible = Pile(self.night, games), Possible(self.night)

    @cached_property
    def out(self) -> list[Names]:
        return self.pile.still_out(self.pile.last_round)

    @cached_property
    def doubts(self) -> list[Doubt]:
        """A fault is told once, where it is plainest."""
        tables = [*filter(None, map(self._at_table, self.pile.tables))]
        told = {holder for doubt in tables for holder in doubt.cards}
        cards = (self._of_card(h, card) for h, card in self.pile.cards.items() if h not in told)
        found = [*tables, *filter(None, cards)]
        if found or self.out or not self.pile.cards:
            return found
        return [*self._in_unseen_rounds()] or [*self._in_all()]

    @cached_property
    def ties(self) -> list[Doubt]:
        """Those for a prize or a step of the podium, which a figure on the cards would break."""
        progress, found = self.progress, []
        for rank, group in groupby(progress.placed, lambda ranked: ranked.rank):
            level = [*group]
            matters = rank <= _PODIUM or any(each.player in progress.prizes for each in level)
            if matters and (figure := self._would_part(level)):
                lacking = tuple(each.names for each in level if figure in each.unknown)
                who = some_of([each.player for each in level], _MOST_NAMED)
                what = heading(self.night.format, figure).lower()
                words = f"{who} are level. Give the {what} from {self._cards_of(lacking)}"
                found.append(Doubt(f"{ordinal(rank)} place", words, lacking, is_a_tie=True))
        return found

    def _would_part(self, level: Sequence[Ranked]) -> str:
        figures = self.night.format.ranked_by if level[1:] else ()
        return next((f for f in figures if any(f in each.unknown for each in level)), "")

    def tie_breaks_for(self, holder: Names) -> list[str]:
        """The figures that this card has been given, and any that would break its tie."""
        ranking, card = self.progress.ranking, self.pile.cards.get(holder)
        if not (card and (own := next((r for r in ranking if r.names == holder), None))):
            return []
        is_tied = self._would_part([each for each in ranking if each.rank == own.rank])
        wanted = own.unknown if is_tied else ()
        figures = self.night.format.ranked_by[1:]
        return [f for f in figures if f in wanted or getattr(card, f, None) is not None]

    def _cards_of(self, holders: Sequence[Names]) -> str:
        return "each card" if holders[1:] else f"{self.night.called(holders[0])}'s card"

    # One table.

    def _fitting(self, claims: Claims, without: Names = ()) -> list[Result]:
        """The results that all of these cards allow."""
        said = [{n for holder, n in side.items() if holder != without} for side in claims]
        if any(len(figures) > 1 for figures in said):
            return []
        return self.possible.fitting(*(min(figures, default=None) for figures in said))

    def _at_table(self, table: Seated) -> Doubt | None:
        claims = self.pile.claims(table)
        holders = [holder for side in claims for holder in side]
        if not holders:
            return None
        if table.game:
            words, suspects = self._against_the_result(table, claims)
        elif self._fitting(claims):
            return None
        else:
            words = self._clash(claims)
            suspects = [holder for holder in holders if self._fitting(claims, without=holder)]
        if not words:
            return None
        suspect = suspects[0] if len(suspects) == 1 else None
        holders = suspects if suspects[1:] else sorted(holders, key=lambda each: each != suspect)
        where = f"Round {table.round}, table {table.number}"
        return Doubt(where, words, tuple(holders), suspect, table, table.round)

    def _against_the_result(self, table: Seated, claims: Claims) -> tuple[str, list[Names]]:
        stored = [self.pile.stored(table, side) for side in range(len(claims))]
        sides = zip(claims, stored, strict=True)
        wrong = {h: (n, right) for side, right in sides for h, n in side.items() if n != right}
        if not wrong:
            return "", []
        if len(wrong) > 1:
            agree = "agree with each other, but not" if self._fitting(claims) else "do not agree"
            return f"The cards {agree} with the table's result, which stands", []
        ((holder, (figure, right)),) = wrong.items()
        words = f"{self._has(holder, figure)}, but the table's result, which stands, has "
        is_backed = sum(map(len, claims)) > 1
        return words + self._figure(right or 0), [holder] if is_backed else []

    def _clash(self, claims: Claims) -> str:
        for side in claims:
            if len({*side.values()}) > 1:
                one, other = (self._has(*each) for each in side.items())
                return f"{one}, but their partner {other}"
            for holder, figure in side.items():
                if reason := self.possible.why_not(figure):
                    return f"{self._has(holder, figure)}. {reason}"
        if self.night.format.in_game_points:
            winners = sum(any(side.values()) for side in claims)
            return f"{winners} cards have a win" if winners else "No card has a win"
        result = tuple(min(side.values()) for side in claims if side)
        said = "–".join(map(str, result))
        if len(result) < 2 or self.possible.is_cut_short(result):
            return f"{said} is too few points, unless the table stopped early"
        return f"No round can end {said}"

    def _has(self, holder: Names, figure: int) -> str:
        has = "have" if holder[1:] else "has"
        return f"{self.night.called(holder)} {has} {self._figure(figure)}"

    def _figure(self, figure: int) -> str:
        if self.night.format.is_a_drive and figure <= 1:
            return "a win" if figure else "a loss"
        return str(figure)

    # One card.

    def _of_card(self, holder: Names, card: TallyCard) -> Doubt | None:
        """A card that was possible may no longer be, once the seats or the rounds are changed."""
        pile, where = self.pile, self._cards_of([holder])
        for round in pile.rounds_of(card):
            if isinstance(card.figure(round), int) and pile.idle_in(holder, round):
                words = f"It has a figure for round {round}, in which they had no seat"
                return Doubt(where, words, (holder,), round=round)
        if reason := why_impossible(pile, self.possible, holder, card):
            return Doubt(where, reason, (holder,), holder)
        if card.total is None:
            return None
        seats = [*filter(None, (pile.seat(holder, n) for n in pile.rounds_of(card)))]
        unseen = sum(pile.is_unseen(holder, n) for n in pile.rounds_of(card))
        anything = [self.possible.figures] * (unseen - card.sat_out - card.missed)
        sums = sums_of([*(self._left_open(*seat) for seat in seats), *anything])
        if card.total in sums:
            return None
        if not sums[1:]:
            should = str(sums[0])
        else:
            lower = max((each for each in sums if each < card.total), default=None)
            higher = min((each for each in sums if each > card.total), default=None)
            should = f"{lower} or {higher}, but not that"
            if lower is None or higher is None:
                should = f"at least {higher}" if lower is None else f"at most {lower}"
        tables = [table for table, _ in seats]
        others = "tables' results" if all(table.game for table in tables) else "others' rounds"
        words = f"Its total is {card.total}, but the {others} make it {should}"
        # A round that just one other card tells of could as well be wrong on that card.
        is_backed = all(table.game or sum(map(len, pile.claims(table))) != 1 for table in tables)
        return Doubt(where, words, (holder,), holder if is_backed else None)

    def _left_open(self, table: Seated, side: int) -> Collection[int]:
        if (stored := self.pile.stored(table, side)) is not None:
            return [stored]
        claims = self.pile.claims(table)
        results = self._fitting(claims) if any(claims) else []
        return {result[side] for result in results} or self.possible.figures

    # All the cards together.

    @cached_property
    def _unseen(self) -> list[int]:
        stored = {table.round for table in self.pile.tables}
        return [n for n in range(1, self.pile.last_round + 1) if n not in stored]

    def _tables_for(self, playing: int) -> int | None:
        """Where three teams share a table, tables of two make up the number."""
        each = self.night.sides_at_a_table
        if self.night.teaming and each > 2:
            return ceil(playing / each)
        return None if playing % each else playing // each

    def _in_unseen_rounds(self) -> Iterator[Doubt]:
        """With no seats known, each round must still have whole tables, and a winner at each."""
        night, cards = self.night, self.pile.cards
        for round in self._unseen if all(card.rounds for card in cards.values()) else ():
            by_figure = defaultdict[int, list[Names]](list)
            for holder, card in cards.items():
                if isinstance(figure := card.figure(round), int):
                    by_figure[figure].append(holder)
            where, playing = f"Round {round}", sum(map(len, by_figure.values()))
            winners = playing - len(by_figure.get(0, ()))
            if (tables := self._tables_for(playing)) is None:
                words = f"{playing} cards have a figure, which is not a whole number of tables"
                yield Doubt(where, f"{words}. Check who sat out", round=round)
            elif night.format.in_game_points and winners != tables:
                words = (
                    f"{plural(tables, 'table')} played, but the cards have {plural(winners, 'win')}"
                )
                yield Doubt(where, words, round=round)
            elif not (night.format.in_game_points or night.teaming) and (
                odd := sorted(n for n, holders in by_figure.items() if len(holders) % 2)
            ):
                words = f"Partners have the same points, but a {listed(odd, 'and a')} lack a match"
                fewest_first = sorted((by_figure[n] for n in odd), key=len)
                yield Doubt(
                    where, words, tuple(h for each in fewest_first for h in each), round=round
                )

    def _in_all(self) -> Iterator[Doubt]:
        night, pile, where = self.night, self.pile, "All the cards"
        filled = [pile.filled(holder) for holder in pile.cards]
        open_tables = [t for t in pile.tables if not t.game and t.round <= pile.last_round]
        seats = sum(len(side) for table in open_tables for side in table.holders)
        if not all(self._played_at(t, h) for t in open_tables for side in t.holders for h in side):
            return  # Somebody with no card may have played in that seat.
        games = self._unseen_games(sum(each.played for each in filled) - seats)
        if isinstance(games, str):
            yield Doubt(where, games)
        elif games is not None:
            games += len(open_tables)
            cards_a_side = 1 if night.teaming else night.format.at_table // 2
            results = self.possible.fitting(None, None)
            sums = sums_of([{cards_a_side * sum(result) for result in results}] * games)
            if (total := sum(each.points for each in filled)) not in sums:
                had = plural(games, "other game" if self.progress.games else "game")
                words = f"They give {in_points(night, total)} for {had}, {_instead(total, sums)}"
                yield Doubt(where, words)

    def _played_at(self, table: Seated, holder: Names) -> bool:
        card, seat = self.pile.cards.get(holder), self.pile.seat(holder, table.round)
        is_covered = card and table.round <= card.last_round and seat and seat[0] is table
        return bool(is_covered) and not isinstance(self.pile.figure(holder, table.round), Idle)

    def _unseen_games(self, played: int) -> int | str | None:
        """How many games these unseen rounds make, or why they make no whole number of them."""
        cards, rounds, each = self.pile.cards.values(), self._unseen, self.night.sides_at_a_table
        if not rounds:
            return 0
        if all(card.rounds for card in cards):
            playing = Counter(n for c in cards for n in rounds if isinstance(c.figure(n), int))
            return sum(self._tables_for(count) or 0 for count in playing.values())
        there = [self._was_there(card) for card in cards if card.last_round >= rounds[0]]
        is_steady = all(count in (0, len(rounds)) for count in there)
        present = sum(map(bool, there))
        if self.night.teaming and each > 2:
            return ceil(present / each) * len(rounds) if is_steady else None
        if is_steady and (idle := sum(there) - played) != (due := present % each * len(rounds)):
            had = f"they have {plural(idle, 'round')} sat out, and should have {due}"
            return f"In the rounds whose seats are unknown, {had}"
        if played % each:
            return "Their rounds do not make whole tables. Check who sat out, or missed a round"
        return played // each

    def _was_there(self, card: TallyCard) -> int:
        rounds = [n for n in self._unseen if n <= card.last_round]
        return len(rounds) - card.missed - sum(card.figure(n) is Idle.MISSED for n in rounds)


def _instead(total: int, sums: Sequence[int]) -> str:
    if not sums[1:]:
        return f"which is {abs(total - sums[0])} too {'many' if total > sums[0] else 'few'}"
    if sums[0] < total < sums[-1]:
        return "but partners have the same points, so it must be even"
    return f"but it must be {f'at least {sums[0]}' if total < sums[0] else f'at most {sums[-1]}'}"


def cards_owed(progress: Progress) -> str:
    """What is still out or in doubt. It is empty if nothing is, or if no card has come in."""
    if not progress.night.cards:
        return ""
    checked, owed = Checked(progress), []
    if out := [*map(progress.night.called, checked.out)]:
        whose = f"The card of {out[0]} is" if len(out) == 1 else f"{len(out)} tally cards are"
        owed.append(f"{whose} still out")
    last, night = checked.pile.last_round, progress.night
    if any(progress.waiting_for(n) or not night.is_drawn(n) for n in range(last + 1, night.round)):
        owed.append(f"the cards stop at round {last}")
    if doubts := checked.doubts:
        owed.append(f"the cards disagree in {plural(len(doubts), 'place')}")
    if ties := checked.ties:
        owed.append(f"the tie for {ties[0].where} needs a figure from the cards")
    return f"{capital(', and '.join(owed))}." if owed else ""
