"""Tests of card rankings and following suit, against a second copy of the rules written here."""

from itertools import permutations
from random import Random

import pytest

from companion.base.cards import Suit, parse_cards
from companion.engine.entries import Play, Trump
from companion.engine.log import add
from companion.games.euchre.rules.entries import MakeTrumps
from tests.tables import FULL, euchre, twenty_five

S, H, D, C = Suit
DEALS = 1000 if FULL else 300


def suited(ranks, suit):
    return " ".join(rank + suit for rank in ranks.split())


TRUMPS = {
    "basic": {suit: suited("5 J A K Q 10 9 8 7 6 4 3 2", suit) for suit in Suit},
    "irish": {
        H: "5H JH AH KH QH 10H 9H 8H 7H 6H 4H 3H 2H",
        D: "5D JD AH AD KD QD 10D 9D 8D 7D 6D 4D 3D 2D",
        S: "5S JS AH AS KS QS 2S 3S 4S 6S 7S 8S 9S 10S",
        C: "5C JC AH AC KC QC 2C 3C 4C 6C 7C 8C 9C 10C",
    },
    "euchre": {
        H: "JH JD AH KH QH 10H 9H",
        D: "JD JH AD KD QD 10D 9D",
        S: "JS JC AS KS QS 10S 9S",
        C: "JC JS AC KC QC 10C 9C",
    },
}
PLAIN = {
    "basic": {suit: suited("A K Q J 10 9 8 7 6 5 4 3 2", suit) for suit in Suit},
    "irish": {
        H: suited("K Q J 10 9 8 7 6 5 4 3 2", H),
        D: suited("K Q J 10 9 8 7 6 5 4 3 2 A", D),
        S: suited("K Q J A 2 3 4 5 6 7 8 9 10", S),
        C: suited("K Q J A 2 3 4 5 6 7 8 9 10", C),
    },
    "euchre": {suit: suited("A K Q J 10 9", suit) for suit in Suit},
}
TRUMPS, PLAIN = (
    {
        rules: {suit: parse_cards(cards) for suit, cards in suits.items()}
        for rules, suits in table.items()
    }
    for table in (TRUMPS, PLAIN)
)


def table_for(rules, players=4):
    return euchre() if rules == "euchre" else twenty_five(players, rules=rules, target=120)


@pytest.mark.parametrize("trump", Suit)
@pytest.mark.parametrize("rules", TRUMPS)
def test_every_pair_of_cards(rules, trump):
    setup, trumps = table_for(rules).setup, TRUMPS[rules][trump]
    ranking = setup.kind.ranking(setup, trump)
    for lead, reply in permutations(setup.deck, 2):
        order = trumps if lead in trumps else (*trumps, *PLAIN[rules][lead.suit])
        beaten = reply in order and order.index(reply) < order.index(lead)
        assert ranking.verdict([lead, reply])[0] == (reply if beaten else lead)


def legal(rules, trump, hand, table):
    trumps = TRUMPS[rules][trump]
    if not table:
        return list(hand)
    own_trumps = [card for card in hand if card in trumps]
    of_suit_led = [card for card in hand if card.suit is table[0].suit and card not in trumps]
    if rules == "euchre":
        return (own_trumps if table[0] in trumps else of_suit_led) or list(hand)
    if table[0] in trumps or (rules == "basic" and any(card in trumps for card in table)):
        kept = trumps[:3]
        if rules == "irish" and table[0] in kept:
            kept = kept[: kept.index(table[0])]
        return own_trumps if any(card not in kept for card in own_trumps) else list(hand)
    return of_suit_led + own_trumps if of_suit_led else list(hand)


@pytest.mark.parametrize("trump", Suit)
@pytest.mark.parametrize("rules", TRUMPS)
def test_every_trump_that_may_be_held_back_from_every_trump_lead(rules, trump):
    """Each of these pairs is too rare to leave to random deals."""
    setup, trumps = table_for(rules).setup, TRUMPS[rules][trump]
    ranking = setup.kind.ranking(setup, trump)
    plain = next(card for card in setup.deck if card not in trumps)
    for lead, held in permutations(trumps, 2):
        hand = [held, plain]
        assert ranking.playable(hand, [lead]) == legal(rules, trump, hand, [lead]), (lead, held)


def deal(rules, chance, cheat_from=None):
    """Play a random deal. With `cheat_from`, one player reneges once that many cards are played.

    Return the seats flagged after each card, the renege, and the index of the card that proves it.
    """
    game, trump = table_for(rules, chance.randint(3, 9)), chance.choice(list(Suit))
    players = len(game.setup.seating)
    bid = (
        MakeTrumps(chance.randrange(4), trump, chance.random() < 0.3)
        if rules == "euchre"
        else Trump(trump)
    )
    state = game.after(add(bid)).state
    cards = chance.sample(game.setup.deck, 5 * players)
    hands = [cards[seat::players] for seat in range(players)]
    flags, renege, proof = [], None, None
    while state.deal_number == 1:
        seat, table = state.turn, [play.card for play in state.deal.tricks.table]
        allowed = legal(rules, trump, hands[seat], table)
        forbidden = [card for card in hands[seat] if card not in allowed]
        card = chance.choice(allowed)
        if renege and proof is None and renege[0] == seat:
            _, played, then = renege
            proof = len(flags) if played not in legal(rules, trump, [played, card], then) else None
        if cheat_from is not None and len(flags) >= cheat_from and forbidden and not renege:
            card = chance.choice(forbidden)
            renege = seat, card, table
        hands[seat].remove(card)
        state = state.after(Play(card))
        flags.append([flag.seat for flag in state.flags])
    return flags, renege, proof


@pytest.mark.parametrize("rules", TRUMPS)
def test_legal_play_is_never_flagged(rules):
    for seed in range(DEALS):
        flags, _, _ = deal(rules, Random(seed))
        assert flags[-1] == [], seed


@pytest.mark.parametrize("rules", TRUMPS)
def test_a_planted_renege_is_flagged_once_at_the_first_card_that_proves_it(rules):
    planted = 0
    for seed in range(DEALS):
        flags, renege, proof = deal(rules, Random(seed), cheat_from=seed % 10)
        if renege:
            planted += 1
            assert flags == [[]] * proof + [[renege[0]]] * (len(flags) - proof), seed
    assert planted > 0.7 * DEALS


@pytest.mark.parametrize(
    ("game", "cards", "call"),
    [
        (
            euchre().enter("make Bo hearts"),
            "AH JD KH 9H",
            "Cy: the left bower beats the ace of trumps",
        ),
        (
            euchre().enter("make Bo hearts"),
            "9S AC KD QC",
            "Bo: the nine of spades is neither followed nor trumped",
        ),
        (twenty_five().enter("trump clubs"), "AH 2C KH", "Cy: the two of clubs is the only trump"),
        (
            twenty_five(rules="irish").enter("trump C"),
            "AH AC KC",
            "Bo: the ace of hearts beats the ace of trumps",
        ),
        (
            twenty_five(rules="irish").enter("trump H"),
            "9S 2S TS",
            "Cy: the two of spades beats the nine of spades",
        ),
    ],
)
def test_a_trick_is_won_with_its_reason(game, cards, call):
    assert game.enter(f"play {cards}").state.call == call


def test_a_flag_says_who_on_which_trick_and_holding_what():
    game = twenty_five().enter("trump clubs", "play KD 4S 3D", "play QD 2D")
    (flag,) = game.state.flags
    assert flag.reason == "Cy played 4♠ on trick 1, to a lead of K♦, while holding 2♦"


def test_a_card_played_out_of_turn_leaves_the_turn_with_whoever_was_skipped():
    game = twenty_five().enter("trump clubs", "play 4D", "play KD by Ann")
    assert game.turn == "Cy"
    assert game.enter("play 2D").scores == {"Ann": 5, "Bo": 0, "Cy": 0}
