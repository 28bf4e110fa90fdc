"""Low claims, nineteen, skunks that count double, who deals next, and the standings."""

import pytest

from companion.engine.setup import set_up
from companion.games.cribbage import CRIBBAGE, PLUGIN
from companion.present.review.tallies import tally
from tests.commands import run
from tests.tables import NAMES, cribbage, sides

CLUB = {"muggins": False, "low_claim_stands": True}
NOTHING, SIXTEEN = "2C 4H 6S 8D KD", "4C 5H 5S 6D QH"


@pytest.mark.parametrize(
    ("claim", "options", "scores"),
    [
        (12, CLUB, [0, 12]),
        (18, CLUB, [0, 16]),
        (12, {"low_claim_stands": True}, [4, 12]),
        (12, CLUB | {"bo": 106}, [0, 118]),
        (12, CLUB | {"bo": 110}, [0, 121]),
    ],
)
def test_a_low_claim_stands_only_without_muggins(claim, options, scores):
    assert sides(cribbage(**options).enter(f"show Bo {SIXTEEN} claims {claim}")) == scores


@pytest.mark.parametrize("word", ["19", "nineteen"])
@pytest.mark.parametrize("options", [{}, CLUB])
def test_nineteen_is_right_for_a_hand_of_nothing(word, options):
    game = cribbage(overclaim_penalty=True, **options).enter(f"show Bo {NOTHING} claims {word}")
    assert (sides(game), game.state.call) == ([0, 0], "Bo's hand counts 0")


@pytest.mark.parametrize(("cards", "scores"), [(SIXTEEN, [3, 16]), ("4C 5H 5S 6D 6H", [5, 19])])
def test_nineteen_is_a_wrong_claim_for_any_other_hand(cards, scores):
    assert sides(cribbage(overclaim_penalty=True).enter(f"show Bo {cards} claims 19")) == scores


@pytest.mark.parametrize(
    ("cards", "verdict", "difference"),
    [(NOTHING, "19 is right", 0), (SIXTEEN, "19 is over: 3 points too many", 3)],
)
def test_the_count_command_knows_nineteen(cards, verdict, difference):
    done = run("count", cards, "--claim", "19")
    assert (done.out.splitlines()[-1], done.returncode) == (verdict, int(difference != 0))
    assert run("count", cards, "--claim", "19", "--json").objects[0]["difference"] == difference


def test_skunks_count_double_only_if_the_table_says_so():
    setups = (cribbage().setup, cribbage(skunk_doubles=True).setup)
    assert list(map(CRIBBAGE.skunks_count, setups)) == [False, True]


@pytest.mark.parametrize(
    ("players", "dealer", "ending", "usually", "loser"),
    [
        (2, "Ann", "result 100 121", "Bo", "Ann"),
        (2, "Ann", "result 121 100", "Bo", "Bo"),
        (3, "Ann", "result 121 100 99", "Bo", "Cy"),
        (3, "Ann", "result 80 121 99", "Bo", "Ann"),
        (3, "Ann", "result 99 121 99", "Bo", "Cy"),
        (4, "Ann", "result 100 121", "Bo", "Cy"),
        (4, "Cy", "result 100 121", "Di", "Ann"),
        (4, "Cy", "result 121 100", "Di", "Di"),
        (2, "Ann", "peg Bo 2;abandon", "Bo", "Bo"),
        (2, "Ann", "peg Bo 2", "Bo", "Bo"),
        (2, "Ann", "show Bo 0;show Ann 0;crib 0;adjust Ann +121", "Bo", "Bo"),
    ],
)
def test_who_deals_first_in_the_next_game(players, dealer, ending, usually, loser):
    games = (cribbage(players, dealer=dealer, loser_deals=rule) for rule in (False, True))
    states = (game.enter(*ending.split(";")).state for game in games)
    assert [NAMES[CRIBBAGE.next_first_dealer(state)] for state in states] == [usually, loser]


def anns_figures(*games):
    first, *others = (tally(game.state, 0, PLUGIN.tallies) for game in games)
    for other in others:
        first.update(other)
    return {column.key: column.figure(first) for column in PLUGIN.tallies.columns}


PLAYED = ("peg Ann 4", "show Bo 2", "show Ann 8", "crib 6", "adjust Bo +100", "adjust Ann +103")
AVERAGES = {"mean_pegging": 2, "mean_hand": 8, "mean_crib": 6, "best_hand": 8}


def test_a_reported_game_counts_but_leaves_the_averages_alone():
    found = anns_figures(cribbage().enter(*PLAYED), cribbage().enter("result 121 88"))
    assert found.items() >= (AVERAGES | {"points": 2 + 3, "skunks": 1, "spread": 19 + 33}).items()


def test_a_five_card_game_counts_but_leaves_the_averages_alone():
    lines = ("peg Ann 1", "show Bo 0", "show Ann 12", "muggins Bo 2", "crib 0", "adjust Ann +48")
    found = anns_figures(cribbage().enter(*PLAYED), cribbage(five_card=True).enter(*lines))
    wanted = {"points": 2 + 3, "spread": 19 + 56, "lost_to_muggins": 2}
    assert found.items() >= (AVERAGES | wanted).items()


def test_a_low_claim_that_stands_is_averaged_at_the_hands_worth():
    lines = ("show Bo 0", f"show Ann {SIXTEEN} claims 12", "adjust Ann +109")
    found = anns_figures(cribbage(**CLUB).enter(*lines))
    assert (found["mean_hand"], found["lost_to_muggins"]) == (16, 0)


def reference(setup):
    return " ".join(line for page in PLUGIN.reference(setup) for line in page.lines)


def test_the_reference_follows_each_named_set():
    club, british = (set_up(CRIBBAGE, NAMES[:2], 0, rules.options) for rules in PLUGIN.named_rules)
    for words in ("too low is pegged as claimed", "pegs the excess", "Game is 121"):
        assert words in reference(club)
    for words in ("All keep three", "pegs 3 for last", "one count only", "Game is 61", "are 3,"):
        assert words in reference(british)


@pytest.mark.parametrize(
    ("option", "words"),
    [("five_card", "for last"), ("skunk_doubles", "two games"), ("loser_deals", "deals first")],
)
def test_the_reference_has_a_house_rule_only_if_it_is_played(option, words):
    usual, chosen = (reference(cribbage(**{option: on}).setup) for on in (False, True))
    assert (words in usual, words in chosen, "no aid to counting" in usual) == (False, True, True)
