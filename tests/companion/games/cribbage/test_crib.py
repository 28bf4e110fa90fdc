"""The average crib in each form of the game, against opponents of either kind."""

from functools import cache
from itertools import combinations
from math import comb, prod

import pytest

from companion import Unreadable, rank_discards
from companion.base.cards import DECK, parse_cards
from companion.games.cribbage.odds.crib import Crib, skilled_habits
from companion.games.cribbage.rules.count import total
from companion.games.cribbage.rules.options import FORMS
from tests.commands import run

SIX, FIVE = "5H 5S 6D JC 2C KD", "AH 4H 9H QH 9S"
# A short deck keeps the brute force quick, and has room for flushes, nobs and three of a rank.
UNSEEN = parse_cards("JS JD 5H 5S 5D 7H 8H KH 2S")


def every_laying(unseen, players, laying):
    """Each way for this many players to lay their cards in turn."""
    if not players:
        yield ()
        return
    for cards in combinations(unseen, laying):
        rest = [card for card in unseen if card not in cards]
        yield from ((cards, *more) for more in every_laying(rest, players - 1, laying))


@cache
def chance_of(form, own, player, laid, elsewhere):
    """That a player lays these very cards, and holds no card that is known to be elsewhere."""
    habit, ranks = skilled_habits(form, own=own)[player], sorted(card.rank for card in laid)
    if habit is None:
        return 1
    deals, keeps = habit[tuple(ranks)]
    in_a_deck = comb(4, len(ranks)) if len(set(ranks)) == 1 else 4 ** len(ranks)
    free = (1 - keeps[rank - 1] / 1000 / (4 - ranks.count(rank)) for rank in elsewhere)
    return deals / in_a_deck * prod(free)


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
@pytest.mark.parametrize(("skilled", "own"), [(True, True), (True, False), (False, True)])
def test_the_crib_equals_a_brute_force_count(form, skilled, own):
    habits = [habit if skilled else None for habit in skilled_habits(form, own=own)]
    laid, seen = parse_cards("JH 6H")[: form.laid], [card for card in DECK if card not in UNSEEN]
    cribs = []
    for parts in every_laying(UNSEEN, len(habits), form.laid):
        others = [card for part in parts for card in part]
        for starter in (card for card in UNSEEN if card not in others):
            weight = 1
            for player, part in enumerate(parts if skilled else ()):
                known = sorted(card.rank for card in (*seen, *others, starter) if card not in part)
                weight *= chance_of(form, own, player, part, tuple(known))
            cribs.append((weight, [*laid, *others, starter]))
    for flushes in (True, False):
        points = sum(weight * total(crib, crib=True, flushes=flushes) for weight, crib in cribs)
        mean = points / sum(weight for weight, _ in cribs)
        assert Crib(UNSEEN, habits, form.laid).mean(laid, flushes=flushes) == pytest.approx(
            mean, rel=1e-9
        )


def cribs(cards, **options):
    return {choice.cards: choice.crib for choice in rank_discards(cards, **options)}


@pytest.mark.parametrize("cards", [SIX, "5 5 6 J 2 K"])
def test_a_skilled_opponent_starves_your_crib_and_feeds_their_own(cards):
    at_random = cribs(cards, opponent="random")
    mine, theirs = (cribs(cards, dealer=dealer, opponent="skilled") for dealer in (True, False))
    assert all(mine[laid] < at_random[laid] for laid in at_random)
    assert sum(theirs.values()) > sum(at_random.values())


def test_five_cards_lay_one_and_keep_four():
    choices = rank_discards(FIVE, opponent="random")
    assert sorted(choice.cards for choice in choices) == sorted(zip(parse_cards(FIVE)))
    # The flush and a fifteen are 6. Of 47 starters, 9 are hearts, and the ranks add 102 in all.
    assert (str(choices[0].cards[0]), choices[0].hand) == ("9S", (6 * 47 + 9 + 102) / 47)


def test_three_and_four_players_differ_only_if_they_are_skilled():
    assert cribs(FIVE, players=3, opponent="random") == cribs(FIVE, players=4, opponent="random")
    three, four = (cribs(FIVE, players=players, opponent="skilled") for players in (3, 4))
    assert cribs(FIVE, opponent="skilled") == three != four


@pytest.mark.parametrize(
    ("cards", "options", "reason"),
    [
        (SIX, {"opponent": "wise"}, "An opponent is random or skilled, not .wise"),
        (SIX, {"players": 4}, "Give the five cards that were dealt, not 6"),
        (FIVE, {"players": 2}, "Give the six cards that were dealt, not 5"),
        (FIVE, {"players": 5}, "Cribbage is for 2 to 4 players, not 5"),
        (FIVE, {"players": 3, "five_card": True}, "Five-card Cribbage is for 2 players, not 3"),
        ("5H 5H 6D JC 2C", {}, "is there twice"),
    ],
)
def test_a_discard_that_cannot_be(cards, options, reason):
    with pytest.raises(Unreadable, match=reason):
        rank_discards(cards, **options)


def test_the_command_takes_an_opponent_and_the_number_of_players():
    (found,) = run("discard", FIVE, "--opponent", "skilled", "--players", "4", "--json").objects
    wanted = rank_discards(FIVE, opponent="skilled", players=4)
    assert [choice["crib"] for choice in found["discards"]] == [choice.crib for choice in wanted]
    assert run("discard", SIX).out == run("discard", SIX, "--opponent", "skilled").out
    assert run("discard", SIX).out != run("discard", SIX, "--opponent", "random").out
    assert "'random', 'skilled'" in run("discard", SIX, "--opponent", "wise").err
