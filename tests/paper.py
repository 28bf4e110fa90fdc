"""Card nights that are kept on tally cards."""

from dataclasses import replace
from functools import partial

from companion.evening.nights.doubts import Checked
from companion.evening.nights.progress import Progress
from companion.evening.nights.tally_card import TallyCard


def hand_in(host, name, cards):
    """Each card is under any of its players: a total, a list of rounds, or a whole `TallyCard`."""
    for player, card in cards.items():
        pile = Checked(host.progress(name)).pile
        holder = pile.night.entered_as(pile.night.side_of(player))
        written = partial(TallyCard, pile.last_round)
        if isinstance(card, int):
            card = written(card)
        elif isinstance(card, list):
            card = written(rounds=tuple(card))
        host.change(pile.with_card(holder, card))


def chance_result(night, sides, chance):
    """What `Host.report` takes, for a table of this many sides."""
    winner = chance.randrange(sides)
    if night.format.is_a_drive:
        return tuple(int(side == winner) for side in range(sides))
    if night.format.in_game_points:
        return tuple(121 if side == winner else chance.randint(80, 120) for side in range(2))
    hands = [(chance.randrange(2), chance.choice((1, 1, 1, 2, 2, 4))) for _ in range(8)]
    return tuple(sum(points for who, points in hands if who == side) for side in range(2))


def points_of(night, result, side):
    if night.format.is_a_drive or not night.format.in_game_points:
        return result[side]
    return 0 if result[side] < 121 else 3 if min(result) < 91 else 2


def chance_cards(night, chance):
    """Every card of a night with a chart, round by round, under its holder."""
    pile = Checked(Progress(night, [])).pile
    rounds = range(1, len(night.rounds) + 1)
    cards = {h: [pile.idle_in(h, n) for n in rounds] for h in pile.holders(len(rounds))}
    for table in pile.tables:
        result = chance_result(night, len(table.holders), chance)
        for side, holders in enumerate(table.holders):
            for holder in holders:
                cards[holder][table.round - 1] = points_of(night, result, side)
    return cards


def with_cards(night, cards):
    """The plan with these lists of rounds, or totals, all handed in at once."""
    written = partial(TallyCard, len(night.rounds))
    made = {
        holder[0]: written(card) if isinstance(card, int) else written(rounds=tuple(card))
        for holder, card in cards.items()
    }
    return replace(night, cards=made)


def total_of(rounds):
    return sum(figure for figure in rounds if isinstance(figure, int))
