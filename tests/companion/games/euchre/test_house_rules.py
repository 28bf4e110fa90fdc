import pytest

from companion import Unreadable
from companion.engine.setup import set_up
from companion.games import plugin_of
from companion.games.euchre import EUCHRE, PLUGIN
from companion.present.words import log_rows
from tests.tables import NAMES, euchre, flagged, refused, sides

BENNY, CANADIAN, NO_TRUMP = {"benny": True}, {"canadian_loner": True}, {"no_trump": True}


@pytest.mark.parametrize(
    ("options", "lines", "call"),
    [
        (BENNY, "make Bo hearts/play JH benny 9H AH", "Cy: the Benny beats the right bower"),
        (BENNY, "make Bo hearts/play AS KS joker 9S", "Di: the Benny is the only trump"),
        (BENNY, "turn JK/make Ann/trump clubs/play AC KC QC JK", "Ann: the Benny beats the ace"),
        ({"deck": 32}, "make Bo spades/play 7H 8H 7S 7C", "Di: the seven of spades is the only"),
        (NO_TRUMP, "make Bo notrump/play 9H JH AH JD", "Di: the ace of hearts beats the jack"),
        (NO_TRUMP, "turn 9H/make Bo NT/play 9C AS AH AD", "Bo: the nine of clubs is not followed"),
        (NO_TRUMP, "make Bo no trumps alone/play 9C JS TC", "Ann: the ten of clubs beats"),
        (NO_TRUMP, "make Bo clubs/trump no-trump/play AS JC JS 9S", "Bo: the ace of spades beats"),
    ],
)
def test_who_takes_a_trick_and_why(options, lines, call):
    assert euchre(**options).enter(*lines.split("/")).state.call.startswith(call)


@pytest.mark.parametrize(
    ("options", "lines", "reason"),
    [
        (BENNY, "turn JK/make Bo hearts", "The Benny is turned: Ann must name trumps"),
        (BENNY, "turn JK/down", "Ann must name trumps"),
        (BENNY, "turn JK/pass", "Ann must name trumps"),
        (BENNY, "turn JK/make Ann/play AS", "Trumps are not known"),
        (BENNY, "turn JK/make Ann clubs/play JK", "Only the dealer"),
        ({"deck": 28}, "turn 7H", "not in a Euchre deck of 28"),
        ({}, "make Bo notrump", "No trumps cannot be named"),
        (NO_TRUMP, "turn 9H/make Bo notrump/play AH KH QH 9H", "was turned down"),
        (CANADIAN, "turn 9H/make Cy/trick Ann", "Ann is sitting this hand out"),
        ({"hands": 2}, "make Bo/made/make Cy/made/make Di", "was drawn"),
    ],
)
def test_what_is_refused(options, lines, reason):
    *before, last = lines.split("/")
    game = euchre(**options).enter(*before)
    with refused(reason):
        game.enter(last)


def test_the_benny_must_follow_a_trump_lead():
    game = euchre(**BENNY).enter("make Bo spades", "play AS 9D KS QS", "play AH JK")
    assert flagged(game) == ["Cy"]


def test_the_benny_and_no_trumps_clash():
    with pytest.raises(Unreadable, match="cannot be played with no trumps"):
        euchre(**BENNY, **NO_TRUMP)


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        ("turn 9H/make Cy", [4, 0]),
        ("turn 9H/make Cy hearts", [4, 0]),
        ("turn 9H/make Ann", [2, 0]),
        ("turn 9H/make Bo", [0, 2]),
        ("turn 9H/down/make Cy", [2, 0]),
        ("turn 9H/make Cy clubs", [2, 0]),
        ("turn 9H/make Cy/trump clubs", [2, 0]),
        ("turn 9H/make Cy alone/trump clubs", [4, 0]),
        ("make Cy hearts", [2, 0]),
    ],
)
def test_only_the_dealers_partner_who_orders_up_is_a_canadian_loner(lines, scores):
    assert sides(euchre(**CANADIAN).enter(*lines.split("/"), "march")) == scores


def test_a_lone_defence_goes_with_the_loner_that_it_faced():
    game = euchre(**CANADIAN, defend_alone=True).enter("turn 9H", "make Cy", "defend Bo")
    assert [sides(game.enter(*fix, "euchred")) for fix in ((), ("trump S",))] == [[0, 4], [0, 2]]


def test_a_game_of_so_many_hands_goes_on_past_the_target():
    game = euchre(hands=2, target=1, ann=3).enter("make Bo alone", "march")
    assert not game.state.over
    assert game.enter("make Cy", "march").winners == ("Ann", "Cy")
    assert game.enter("make Cy", "made").state.drawn


def test_a_hand_that_is_passed_out_or_misdealt_does_not_count_and_keeps_its_dealer():
    game = euchre(hands=2).enter("make Bo", "made", "pass", "make Cy", "redeal", "pass")
    assert game.dealer == "Bo"
    game = game.enter("make Cy", "march")
    titles = [row.deal for row in log_rows(game, PLUGIN.presenter, 4)]
    assert (titles[0], titles[-1]) == ("Hand 1 of 2 · Ann dealt", "Hand 2 of 2 · Bo dealt")
    assert game.winners == ("Ann", "Cy")


def test_a_renege_replaces_a_hand_and_can_overturn_a_draw():
    game = euchre(hands=2).enter("make Bo", "made", "renege Ann", "make Cy", "march")
    assert (sides(game), game.state.drawn) == ([2, 2], True)
    assert (sides(game := game.enter("renege Cy")), game.winners) == ([0, 4], ("Bo", "Di"))


@pytest.mark.parametrize("lines", ["make Bo/march/make Cy/march", "result 2 2"])
def test_each_player_keeps_the_points_of_their_side(lines):
    state = euchre(hands=2).enter(*lines.split("/")).state
    assert [PLUGIN.tallies.of_seat(state, seat)["points"] for seat in range(4)] == [2] * 4


@pytest.mark.parametrize("rules", PLUGIN.named_rules, ids=lambda rules: rules.name)
def test_each_named_set_can_be_played_by_four(rules):
    assert set_up(EUCHRE, NAMES[:4], options=rules.options).options.items() >= rules.options.items()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (BENNY, "the dealer names any suit"),
        ({"deck": 32}, "Five cards each from 32"),
        (CANADIAN, "must go alone"),
        (NO_TRUMP, "no bowers"),
        ({"hands": 8}, "Game is 8 hands"),
    ],
)
def test_the_reference_gives_a_house_rule_only_where_it_is_played(options, words):
    def said(game):
        pages = plugin_of(EUCHRE).reference(game.setup)
        return " ".join(line for page in pages for line in page.lines)

    assert (words in said(euchre(**options)), words in said(euchre())) == (True, False)
