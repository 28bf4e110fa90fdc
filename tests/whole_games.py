"""Whole games by simulated players, for checking the chances and for showing a review."""

from random import Random

from companion.engine.entries import Play, Trick, TurnUp
from companion.engine.log import add
from companion.games.auction.rules.entries import Best, Bid
from companion.games.cribbage.odds.rates import Variant
from companion.games.cribbage.odds.tables.make import shown
from companion.games.cribbage.odds.tables.players import play_a_deal
from companion.games.cribbage.rules.entries import Crib, Go, Heels, Peg, Show
from companion.games.cribbage.rules.show import order
from companion.games.euchre.rules.entries import Euchred, MadeIt, MakeTrumps, March
from companion.record.replay import write_record

# These are the published chances that a hand gives the dealer's side, or the other, so many points.
EUCHRE_RATES = {(0, 1): 45, (0, 2): 16, (0, 4): 5, (1, 1): 17, (1, 2): 12, (1, 4): 5}


def played_out(game, a_deal, chance):
    while not game.state.over:
        for entry in a_deal(game.state, chance):
            if not game.state.over:
                game = game.after(add(entry))
    return game


def record_of(game, a_deal, seed):
    game = played_out(game, a_deal, Random(seed))
    return write_record(game.setup, game.entries)


def auction_hand(state, chance):
    seats = range(len(state.seating))
    bidder = chance.choice(seats)
    takers = [chance.choice((bidder, chance.choice(seats))) for _ in range(5)]
    return [Bid(bidder, chance.choice((15, 20, 25))), *map(Trick, takers), Best(takers[0])]


def tricks(state, chance):
    return [Trick(chance.choice(state.playing))]


def euchre_hand(state, chance):
    ((side, points),) = chance.choices(list(EUCHRE_RATES), EUCHRE_RATES.values())
    scorer = (state.dealer + side + chance.choice((0, 2))) % len(state.seating)
    if points == 2 and chance.random() < 0.5:
        return [MakeTrumps(state.seating.left(scorer)), Euchred()]
    return [
        MakeTrumps(scorer, alone=points == 4 and state.seating.in_teams),
        MadeIt() if points == 1 else March(),
    ]


def cribbage_by_cards(state, chance):
    deal, seats = play_a_deal(Variant.of(state.setup), chance), order(state)
    yield TurnUp(deal.starter)
    yield from (Play(card, seats[player]) if card else Go() for player, card in deal.turns)
    yield from (Show(seat, cards=tuple(hand)) for seat, hand in zip(seats, deal.hands, strict=True))
    yield Crib(cards=tuple(deal.crib))


def cribbage_by_taps(state, chance):
    variant = Variant.of(state.setup)
    deal, seats = play_a_deal(variant, chance), order(state)
    *hands, crib = shown(variant, deal)
    if deal.starter.corner == "J":
        yield Heels()
    yield from (Peg(seats[player], points) for player, points in deal.pegged)
    yield from map(Show, seats, hands)
    yield Crib(crib)
