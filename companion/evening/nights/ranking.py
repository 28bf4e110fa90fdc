"""Each player's card for a night, and the ranking that the cards make."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from companion.base.seating import in_name_order
from companion.evening.nights.card_figures import for_a_win, wins_in
from companion.evening.nights.night import CardNight
from companion.evening.nights.pile import Filled, Pile, Written
from companion.evening.nights.tally_card import TallyCard
from companion.evening.nights.teams import Names
from companion.evening.summary import Summary, round_of
from companion.present.night_format import Played, Totals

NOT_KNOWN = "–"


class Ranked(NamedTuple):
    player: str  # A fixed team is ranked as one, under what it is called.
    rank: int  # Players who are level on every tie-break share a rank.
    totals: Totals
    card: tuple[Played, ...]  # These are the rounds whose table has a result.
    sat_out: tuple[int, ...] = ()  # These are the rounds that the chart made them sit out.
    team: tuple[str, ...] = ()  # These are the players who entered as this team, if it is one.
    best_round: int | None = None  # The most points in one round, unless only a total is known.
    written: tuple[Written, ...] = ()  # These are the rounds that their tally card fills in.
    unknown: tuple[str, ...] = ()  # The cards do not tell these of `totals`, which has 0 for them.
    tied_at: int = 0  # This was their rank before any play-offs.

    @property
    def level(self) -> int:
        """Those who were level before any play-off have the same."""
        return self.tied_at or self.rank

    @property
    def names(self) -> tuple[str, ...]:
        return self.team or (self.player,)

    def in_words(self, figure: str) -> str:
        return NOT_KNOWN if figure in self.unknown else self.totals.in_words(figure)


def ranking(night: CardNight, games: Sequence[Summary]) -> list[Ranked]:
    """Everyone who has finished a game or handed in a card, best first."""
    cards = defaultdict(list)
    for game in sorted(games, key=round_of):
        if night.teaming:
            for side in game.setup.seating.teams if game.is_finished else ():
                cards[night.entered_as(side)].append(game.as_played[side[0]])
        else:
            for name, played in game.as_played.items():
                cards[name,].append(played)
    pile = Pile(night, games)
    on_paper = {names: pile.filled(names) for names in pile.cards} if night.cards else {}
    # A round counts for those who sit it out as soon as it counts for anyone.
    rounds = {played.round for card in cards.values() for played in card}
    rounds |= {line.round for filled in on_paper.values() for line in filled.lines}
    players = []
    for names in {*cards, *(names for names in on_paper if on_paper[names].played)}:
        filled = on_paper.get(names, Filled())
        if filled.played:
            card = pile.cards[names]
            player = _added_up(night, names, cards[names], filled, {*rounds, *pile.rounds_of(card)})
            players.append(_with_tie_breaks(night, player, card, filled))
        else:
            players.append(_added_up(night, names, cards[names], filled, rounds))
    players.sort(key=lambda player: (in_name_order(player.player), player.names))
    figures = night.format.ranked_by
    if "head_to_head" in figures:
        players = _with_head_to_head(night, players)
    ranked: list[Ranked] = []
    for level in _levels(players, figures):
        ranked += [player._replace(rank=len(ranked) + 1) for player in level]
    return ranked


def _levels(players: list[Ranked], figures: Sequence[str]) -> Iterator[list[Ranked]]:
    """Groups who are level, best first. A figure parts nobody until it is known for them all."""
    if len(players) < 2 or not figures or any(figures[0] in each.unknown for each in players):
        yield players
        return
    groups = defaultdict(list)
    for player in players:
        groups[_merit(player, figures[:1])].append(player)
    for merit in sorted(groups, reverse=True):
        yield from _levels(groups[merit], figures[1:])


def _merit(player: Ranked, figures: Sequence[str]) -> tuple[Fraction | int, ...]:
    """Whole numbers are compared far sooner than fractions, and most figures are whole."""
    values = (getattr(player.totals, figure) for figure in figures)
    return tuple(value.numerator if value.denominator == 1 else value for value in values)


def _with_head_to_head(night: CardNight, players: Sequence[Ranked]) -> list[Ranked]:
    """Count each player's games against those who are level with them on every other figure."""
    merit = {p.names: _merit(p, night.format.ranked_by) for p in players if not p.unknown}
    counted = []
    for player in players:
        own = merit.get(player.names)
        lines: tuple[Played | Written, ...] = (*player.card, *player.written) if own else ()
        games = (
            line
            for line in lines
            if line.won is not None
            and line.opponents
            and merit.get(night.entered_as(line.opponents[: night.team_size])) == own
        )
        net = sum(1 if line.won else -1 for line in games)
        counted.append(player._replace(totals=player.totals._replace(head_to_head=net)))
    return counted


def _added_up(
    night: CardNight, names: Names, card: Sequence[Played], filled: Filled, rounds: set[int]
) -> Ranked:
    sat_out = night.sat_out(names, sorted(rounds - {played.round for played in card}))
    points = [*map(night.format.points, card)]
    totals = Totals(
        scored=sum(points) + filled.points,
        rounds=len(card) + filled.played,
        wins=sum(played.won for played in card),
        spread=sum(played.spread for played in card),
        margins=sum(played.spread for played in card if played.won),
        sat_out=len(sat_out) + filled.sat_out_unseen if night.by_totals else 0,
    )
    points += [line.points for line in filled.lines if line.points is not None]
    if filled.played == 1:
        points[len(card) :] = [filled.points]
    is_all_known = (len(points), sum(points)) == (totals.rounds, totals.scored)
    return Ranked(
        player=night.called(names),
        rank=0,
        totals=totals,
        card=tuple(card),
        sat_out=tuple(sorted((*sat_out, *filled.sat_out))),
        team=names if night.teaming else (),
        best_round=max(points) if is_all_known else None,
        written=filled.lines,
    )


def _with_tie_breaks(night: CardNight, player: Ranked, card: TallyCard, filled: Filled) -> Ranked:
    """A card's own figures are for all of its rounds, so only later results are added to them."""
    later = [played for played in player.card if played.round > card.last_round]
    given = {
        "wins": (card.wins, sum(played.won for played in later)),
        "spread": (card.spread, sum(played.spread for played in later)),
        "margins": (card.margins, sum(played.spread for played in later if played.won)),
    }
    known = {figure: own + more for figure, (own, more) in given.items() if own is not None}
    if (wins := _wins_on_paper(night, filled)) is not None:
        known["wins"] = player.totals.wins + wins
    if wins == 0:
        known["margins"] = player.totals.margins
    wins, spread, margins = (known.get(figure, 0) for figure in given)
    totals = player.totals._replace(wins=wins, spread=spread, margins=margins)
    return player._replace(totals=totals, unknown=tuple(f for f in given if f not in known))


def _wins_on_paper(night: CardNight, filled: Filled) -> int | None:
    won = [line.won for line in filled.lines]
    told = None if None in won else won.count(True)
    if not night.format.in_game_points:
        return told
    # Game points often tell the wins by themselves: 7 can only be two wins and a skunk.
    could_be = wins_in(filled.points, filled.played, for_a_win(night))
    if len(could_be) == 1:
        return could_be[0]
    return told if told in could_be else None
