"""A night's account: what came in, who wins what, and what is kept."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from companion.base.money import Money
from companion.base.seating import in_name_order
from companion.base.wording import listed, ordinal, plural
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.evening.nights.night import CardNight
from companion.evening.nights.play_offs import after_play_offs, play_off_winner
from companion.evening.nights.purse import (
    brought_forward,
    divided,
    in_proportion,
    side_prizes_of,
    whole_amounts,
)
from companion.evening.nights.ranking import Ranked

_MOST_NAMED = 2


class Prize(NamedTuple):
    title: str  # Such as "1st" or "Most loners".
    winners: dict[str, int]  # This is what each takes, by `Ranked.player`.
    side_prize: SidePrize | None = None


class Line(NamedTuple):
    """One line of the account, in words. Nobody is named for money that is kept."""

    title: str
    who: str
    amount: Money
    is_a_place: bool = False


class Tie(NamedTuple):
    """Those who share a prize, or who would have but for a play-off."""

    title: str
    level: tuple[Ranked, ...]
    winner: Ranked | None
    side_prize: SidePrize | None = None


@dataclass(frozen=True)
class Account:
    """`came_in` is always `paid_out` and `kept` together."""

    night: CardNight
    payers: tuple[str, ...] = ()
    prizes: tuple[Prize, ...] = ()  # The places come first, and then the side prizes.
    ties: tuple[Tie, ...] = ()
    house: int = 0
    carried_over: int = 0  # This is a jackpot that nobody won.
    undecided: int = 0  # This is the prize for most loners, until the host says who had most.
    left_over: int = 0
    short: int = 0  # The prizes that the host set came to this much too much, and have been cut.
    unwon: tuple[SidePrize, ...] = ()  # Their money has gone to the places.

    @property
    def came_in(self) -> int:
        return self.night.entry.amount * len(self.payers) + brought_forward(self.night)

    @property
    def paid_out(self) -> int:
        return sum(self.won.values())

    @property
    def kept(self) -> int:
        return self.house + self.carried_over + self.undecided + self.left_over

    @property
    def won(self) -> dict[str, int]:
        """Everything that each player or team takes home."""
        won = Counter[str]()
        for prize in self.prizes:
            won.update(prize.winners)
        return dict(won)

    def money(self, amount: int) -> Money:
        return self.night.money(amount)

    @property
    def heading(self) -> str:
        where = "in the kitty" if self.night.paid_at_door else "in prizes"
        return f"{self.money(self.came_in).in_words} {where}"

    @property
    def lines(self) -> list[Line]:
        """A line for each winner of each prize, and then what is kept. They add up to `came_in`."""
        lines = [
            Line(prize.title, who, self.money(amount), is_a_place=not prize.side_prize)
            for prize in self.prizes
            for who, amount in prize.winners.items()
        ]
        kept = {
            "Most loners, to be decided": self.undecided,
            "Jackpot carried over": self.carried_over,
            "The house keeps": self.house,
            "Left in the kitty" if self.night.paid_at_door else "Given back": self.left_over,
        }
        return lines + [Line(what, "", self.money(sum_)) for what, sum_ in kept.items() if sum_]

    @property
    def warnings(self) -> list[str]:
        """Sentences on why the money in hand may not be what the host expects."""
        found = [cut_in_words(self.money(self.short))] if self.short else []
        if names := owing(self.night, self.payers):
            who = listed(names) if len(names) <= _MOST_NAMED else plural(len(names), "player")
            owed = self.money(self.night.entry.amount * len(names)).in_words
            found.append(f"{who} still {'owe' if names[1:] else 'owes'} {owed}")
        return found

    @property
    def notes(self) -> list[str]:
        """The warnings, and then whatever else the lines do not explain."""
        return [*self.warnings, *self.remarks]

    @property
    def remarks(self) -> list[str]:
        notes = []
        if earlier := brought_forward(self.night):
            notes.append(f"{self.money(earlier).in_words} of the jackpot was brought forward")
        notes += (f"{t.winner.player} won a play-off ({t.title})" for t in self.ties if t.winner)
        return notes + [f"{p.label}: not won, so the places have it" for p in self.unwon]


def cut_in_words(short: Money) -> str:
    return f"The entries are {short.in_words} short of the set prizes, so each is cut"


def account(night: CardNight, ranking: Sequence[Ranked]) -> Account:
    """Entries count whether or not they were ticked off, so a missed tick changes no prize."""
    if not night.entry.amount:
        return Account(night)
    payers = tuple(dict.fromkeys(name for each in ranking for name in _entrants_in(night, each)))
    able = [ranked for ranked in ranking if night.can_win(ranked.names)]
    claims = {prize: _claimants(night, prize, able, ranking) for prize in side_prizes_of(night)}
    held = {prize for prize in claims if not claims[prize] and _is_held(night, prize, able)}
    unwon = tuple(prize for prize in claims if not claims[prize] and prize not in held)
    purse = divided(night, len(payers), len(able), unwon)
    sums = Counter(purse.side_prizes)
    sums[SidePrize.JACKPOT] += brought_forward(night)
    prizes = [*_for_places(after_play_offs(night, able), purse.places)]
    ties = [*_ties_for_places(night, able, purse.places)]
    for prize, level in claims.items():
        if level and sums[prize]:
            winner = play_off_winner(night, level, prize)
            names = [ranked.player for ranked in ([winner] if winner else level)]
            prizes.append(Prize(prize.label, _split(sums[prize], names), prize))
            if level[1:]:
                ties.append(Tie(prize.label, tuple(level), winner, prize))
    return Account(
        night,
        payers,
        tuple(prizes),
        tuple(ties),
        house=purse.house,
        carried_over=sums[SidePrize.JACKPOT] if SidePrize.JACKPOT in held else 0,
        undecided=sums[SidePrize.MOST_LONERS] if SidePrize.MOST_LONERS in held else 0,
        left_over=purse.left_over,
        short=purse.short,
        unwon=unwon if able else (),
    )


def prizes(night: CardNight, ranking: Sequence[Ranked]) -> dict[str, int]:
    """Everything that each prize-winner takes home."""
    return account(night, ranking).won


def winnings(night: CardNight, ranking: Sequence[Ranked]) -> dict[str, int]:
    """What Settle up takes from the night: each player's prizes less the entry.

    Nothing is owed until the end, or by anyone who never played, or if entries were paid at the
    door. Nobody holds a kitty here, so what is not paid out goes back to everyone.
    """
    if night.paid_at_door or not night.ended:
        return {}
    whole = account(night, ranking)
    if not (won := whole.won):
        return {}
    balances = Counter(dict.fromkeys(whole.payers, -night.entry.amount))
    for ranked in (each for each in ranking if each.player in won):
        sharers = [n for n in _entrants_in(night, ranked) if n not in night.passed_over]
        balances.update(_split(won[ranked.player], sharers))
    balances.update(_split(whole.kept, whole.payers))
    return dict(balances)


def paying(night: CardNight, ranking: Sequence[Ranked]) -> tuple[str, ...]:
    """Whose entries are due. Someone who has finished no game, and now cannot, has none to pay."""
    if not night.rounds:
        return night.here
    due = {name for ranked in ranking for name in _entrants_in(night, ranked)}
    for side in () if night.ended else night.sides_here:
        due.update(side, night.entered_as(side))
    return tuple(name for name in night.entrants if name in due)


def owing(night: CardNight, payers: Iterable[str]) -> list[str]:
    """If the host has ticked off nobody, everyone is taken to have paid."""
    if not (night.paid and night.paid_at_door and night.entry.amount):
        return []
    return sorted(set(payers) - set(night.paid), key=in_name_order)


def kitty_after(night: CardNight, ranking: Sequence[Ranked]) -> Kitty:
    """The next night's terms. One that never ended hands on only the jackpot that it was left."""
    unwon = account(night, ranking).carried_over
    return night.kitty.for_next_time(unwon if night.ended else min(unwon, brought_forward(night)))


def jackpot_of(night: CardNight) -> Money:
    """All that is played for, with what earlier nights left."""
    tonight = side_prizes_of(night).get(SidePrize.JACKPOT, 0) if night.entry.amount else 0
    return night.money(tonight + brought_forward(night))


def _entrants_in(night: CardNight, ranked: Ranked) -> list[str]:
    """A team's stand-in may have paid an entry too."""
    teams = (team for team in night.teams if team[: night.team_size] == ranked.names)
    return [name for name in next(teams, ranked.names) if name in night.entrants]


def _split(amount: int, names: Sequence[str]) -> dict[str, int]:
    shares = zip(names, in_proportion(amount, [1] * len(names)), strict=True)
    return {name: share for name, share in shares if share}


def _for_places(placed: Sequence[Ranked], places: Sequence[Fraction]) -> Iterator[Prize]:
    """Those who are level share the prizes of their places."""
    level = Counter(ranked.rank for ranked in placed)
    each = {rank: Fraction(sum(places[rank - 1 : rank - 1 + n]), n) for rank, n in level.items()}
    won = zip(placed, whole_amounts([each[ranked.rank] for ranked in placed]), strict=True)
    for rank, group in groupby(won, lambda pair: pair[0].rank):
        if winners := {ranked.player: amount for ranked, amount in group if amount}:
            yield Prize(ordinal(rank), winners)


def _ties_for_places(
    night: CardNight, able: Sequence[Ranked], places: Sequence[Fraction]
) -> Iterator[Tie]:
    """Those who lose a play-off may still be level for the next prize."""
    ahead = 0
    for _, group in groupby(able, lambda ranked: ranked.level):
        level = [*group]
        while level[1:] and any(places[ahead : ahead + len(level)]):
            winner = play_off_winner(night, level)
            yield Tie(ordinal(ahead + 1), tuple(level), winner)
            if not winner:
                break
            level.remove(winner)
            ahead += 1
        ahead += len(level)


def _claimants(
    night: CardNight, prize: SidePrize, able: Sequence[Ranked], ranking: Sequence[Ranked]
) -> list[Ranked]:
    """Those who are level for a side prize. A figure of None puts someone out of the running."""
    whole_night = max((each.totals.rounds + each.totals.sat_out for each in ranking), default=0)

    def figure(ranked: Ranked) -> Fraction | int | None:
        totals = ranked.totals
        match prize:
            case SidePrize.JACKPOT:
                return 1 if totals.wins >= night.kitty.jackpot_wins else None
            case SidePrize.MOST_LONERS:
                return sum(night.loners.get(name, 0) for name in ranked.names) or None
            case SidePrize.BEST_ROUND:
                return ranked.best_round
            case SidePrize.LOWEST_SCORE:
                return -totals.points if totals.rounds + totals.sat_out == whole_night else None

    figures = [(ranked, its) for ranked in able if (its := figure(ranked)) is not None]
    best = max((its for _, its in figures), default=None)
    return [ranked for ranked, its in figures if its == best]


def _is_held(night: CardNight, prize: SidePrize, able: Sequence[Ranked]) -> bool:
    """Whether a side prize that has no winner stays in the kitty."""
    if prize is SidePrize.MOST_LONERS:
        return not any(name in night.loners for ranked in able for name in ranked.names)
    return prize is SidePrize.JACKPOT and night.paid_at_door
