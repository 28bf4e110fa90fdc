from random import Random

import pytest

from companion import Card, Unreadable, new_game, replay
from companion.engine.entries import Play
from companion.engine.log import swap
from companion.games import find_kind, plugin_of
from companion.present.house_rules import with_rules
from companion.present.review.tallies import tally
from companion.record.replay import write_record
from tests.tables import NAMES, SEEDS, auction, refused, sides

# Bo has bid in clubs. Cy, Bo, Bo, Cy and Cy take the tricks, and Bo plays the five of trumps.
BY_CARDS = ("KD 2D 3D", "4H 3H 2C", "5C 3C 4C", "9S 2S TS", "KH 6H 7H")


def tricks(takers):
    return [f"trick {name}" for name in takers.split()]


def played(*lines):
    return [f"play {cards}" for cards in lines]


@pytest.mark.parametrize(
    ("bid", "took", "sixty", "scores"),
    [
        (20, 20, True, [10, 20]),
        (15, 25, True, [5, 25]),
        (25, 30, True, [0, 30]),
        (20, 15, True, [15, -20]),
        (15, 0, True, [30, -15]),
        (30, 30, True, [0, 60]),
        (30, 25, True, [5, -30]),
        (30, 30, False, [0, 30]),
    ],
)
def test_what_a_hand_scores(bid, took, sixty, scores):
    game = auction(teams=2, sixty=sixty).enter(f"bid Di {bid}", f"took {took}")
    assert (sides(game), game.dealer) == (scores, "Bo")


def test_scores_move_only_when_the_hand_ends():
    game = auction(3).enter("bid Bo 15", *tricks("Bo Ann Bo Cy Ann"))
    assert (sides(game), game.turn) == ([0, 0, 0], None)
    assert sides(game.enter("best Bo")) == [10, 15, 5]
    assert sides(game.enter("best Cy")) == [10, -15, 10]
    assert sides(game.enter("best none")) == [10, -15, 5]


def test_the_bidders_left_leads_and_a_pass_moves_the_deal():
    game = auction().enter("pass")
    assert (game.dealer, game.turn, game.enter("bid Di 20").turn) == ("Bo", None, "Ann")


def test_the_cards_show_the_best_trump_and_a_best_may_only_repeat_it():
    game = auction(3).enter("bid Bo 15 clubs", *played(*BY_CARDS))
    assert (sides(game), game.dealer) == ([0, 15, 15], "Bo")
    assert (sides(game.enter("best Bo")), game.enter("best Bo").dealer) == ([0, 15, 15], "Bo")
    with refused("Bo played the best trump, the five of clubs"):
        game.enter("best Cy")


def test_with_no_trump_played_nobody_has_that_five():
    game = auction(2).enter(
        "bid Ann 30 clubs", *played("2D KD", "QD 3D", "JD 4D", "TD 5D", "9D 6D")
    )
    assert sides(game) == [-30, 0]
    with refused("No trump was played"):
        game.enter("best Ann")


def test_a_missed_card_that_is_filled_in_later_leaves_the_hand_scored_once():
    missed = "play KD ? 3D", "trick Cy", *played(*BY_CARDS[1:])
    game = auction(3).enter("bid Bo 15 clubs", *missed, "best Bo", "pass")
    card = Play(Card.parse("2D"))
    mended = game.after(plugin_of(game.setup.kind).presenter.completed(game, swap(2, card)))
    assert (sides(mended), mended.dealer) == (sides(game), "Cy")


@pytest.mark.parametrize(
    ("scores", "takers", "best", "winner"),
    [
        ({"ann": 115, "bo": 105}, "Ann Ann Bo Bo Ann", "Bo", "Bo"),
        ({"ann": 110, "cy": 115}, "Ann Cy Ann Ann Ann", "Ann", "Cy"),
        ({"ann": 110, "cy": 115}, "Ann Ann Cy Cy Cy", "Cy", "Ann"),
        ({"ann": 110, "cy": 115}, "Ann Bo Bo Bo Cy", "Ann", "Cy"),
        ({"ann": 115, "bo": 115}, "Bo Bo Cy Cy Ann", "Cy", "Ann"),
    ],
)
def test_the_bidder_goes_out_first_and_then_the_order_of_the_tricks(scores, takers, best, winner):
    game = auction(3, **scores).enter("bid Bo 15", *tricks(takers))
    assert (game.winners, game.enter(f"best {best}").winners) == ((), (winner,))


@pytest.mark.parametrize(
    ("rule", "best", "winner"),
    [
        ("trick", "Ann 1", "Ann"),
        ("trick", "Ann 3", "Cy"),
        ("trick", "Ann", "Cy"),
        ("last", "Ann 1", "Cy"),
    ],
)
def test_the_best_trump_counts_with_its_trick_if_that_is_known(rule, best, winner):
    game = auction(3, ann=110, cy=115, best_trump=rule).enter("bid Bo 15")
    assert game.enter(*tricks("Ann Cy Ann Bo Bo"), f"best {best}").winners == (winner,)


@pytest.mark.parametrize(("rules", "winner"), [({}, "Bo"), ({"best_trump": "last"}, "Cy")])
def test_the_cards_show_the_best_trumps_trick(rules, winner):
    # Bo's third 5 is the best trump, in trick 3. Cy's second is trick 4.
    hand = played("3D KD 2D", *BY_CARDS[1:])
    game = auction(3, bo=105, cy=110, **rules).enter("bid Ann 15 clubs", *hand)
    assert sides(game) == [-15, 120, 125]
    assert game.winners == game.enter("best Bo").winners == (winner,)


def test_only_a_side_that_makes_its_bid_goes_out_if_that_is_the_rule():
    game = auction(2, bid_to_go_out=True, ann=140, bo=90).enter("bid Bo 20", "took 20")
    assert (sides(game), game.winners) == ([150, 110], ())
    set_back = game.enter("bid Ann 15", "took 10")
    assert (sides(set_back), set_back.winners) == ([135, 130], ())
    assert game.enter("bid Ann 15", "took 15").winners == ("Ann",)
    assert game.enter("bid Bo 15", "took 15").winners == ("Bo",)
    assert auction(2, bid_to_go_out=True).enter("result 40 260").winners == ("Bo",)


@pytest.mark.parametrize(
    ("bid", "took", "sixty", "scores"),
    [
        (60, 30, True, [0, 60]),
        (60, 30, False, [0, 60]),
        (60, 25, True, [5, -60]),
        (30, 30, False, [0, 30]),
        (30, 25, True, [5, -30]),
    ],
)
def test_a_bid_of_sixty_needs_all_thirty(bid, took, sixty, scores):
    game = auction(2, sixty_bid=True, sixty=sixty).enter(f"bid Bo {bid}", f"took {took}")
    assert sides(game) == scores


def test_an_adjustment_wins_between_hands_and_waits_during_one():
    assert auction().enter("adjust Cy +125").winners == ("Cy",)
    game = auction(2, bo=100).enter("bid Bo 20", "adjust Ann +120")
    assert [game.enter(*end).winners for end in ([], ["took 20"], ["took 15"])] == [
        *((), ("Bo",), ("Ann",))
    ]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["bid Bo 10"], "15, 20, 25 or 30, not 10"),
        (["bid Bo 60"], "15, 20, 25 or 30, not 60"),
        (["bid Bo 20", *tricks("Bo Bo Bo Bo Cy"), "best Bo 5"], "Cy took trick 5"),
        (["bid Bo 20", *tricks("Bo Bo Bo Bo Cy"), "best Bo 0"], "trick 1 to 5, not 0"),
        (["bid Bo 20", *tricks("Bo Bo Bo Bo Cy"), "best none 1"], "it has no trick"),
        (
            ["bid Bo 20 clubs", "play 5C 2C 3C 4C", *tricks("Bo Bo Bo Cy"), "best Cy 5"],
            "was not in trick 5",
        ),
        (["trick Bo"], "Nobody has bid"),
        (["turn 5C"], "No card is turned"),
        (["bid Bo 20", "bid Cy 25"], "Bo has already bid 20"),
        (["bid Bo 20", "pass"], "Bo has already bid 20"),
        (["bid Bo 20", "play 5C"], "Trumps are not known"),
        (["bid Bo 20 clubs", "play 5C", "trump hearts"], "played with clubs as trumps"),
        (["bid Bo 20", "took 12"], "in fives"),
        (["bid Bo 20", "took 35"], "0 to 30"),
        (["bid Bo 20", "trick Ann", "took 30"], "Bo & Di took 0, 5, 10, 15, 20 or 25"),
        (["bid Bo 20", *tricks("Bo Bo Di Di Bo"), "took 25"], "took 30"),
        (["bid Bo 20 clubs", "play 5C 2C 3C 4C", "took 25"], "took 0, 5, 10, 15 or 20"),
        (["bid Bo 20", "trick Bo", "best Bo"], "after the fifth trick"),
        (["bid Bo 20", *tricks("Bo Bo Bo Bo Bo Bo")], "All five tricks are in"),
        (["bid Bo 20", *tricks("Bo Bo Bo Bo Bo"), "best Cy"], "Ann & Cy took no trick"),
        (["bid Bo 20", *tricks("Bo Bo Bo Bo Cy"), "best Di", "best Cy"], "has been scored"),
        (["bid Bo 20", "took 20", "best Bo"], "has been scored"),
        (["bid Bo 20 clubs", "play 2C", *tricks("Bo Bo Bo Bo Bo"), "best none"], "two of clubs"),
    ],
)
def test_what_is_refused(lines, reason):
    game = auction(teams=2).enter(*lines[:-1])
    with refused(reason):
        game.enter(lines[-1])


def test_a_total_needs_two_sides():
    with refused("more than two sides"):
        auction(3).enter("bid Bo 20", "took 20")


@pytest.mark.parametrize(("scores", "winner"), [("120 -45 0", "Ann"), ("115 175 30", "Bo")])
def test_a_result_may_be_below_zero_and_past_the_target(scores, winner):
    assert auction(3).enter(f"result {scores}").winners == (winner,)


@pytest.mark.parametrize(
    ("scores", "reason"),
    [("115 90", "120 to 175"), ("180 0", "120 to 175"), ("121 0", "of 5"), ("125 120", "who won")],
)
def test_a_result_that_could_not_end_the_game_or_names_no_winner(scores, reason):
    with refused(reason):
        auction(2).enter(f"result {scores}")


def test_a_player_called_none_is_told_from_nobody():
    game = new_game("auction", ["None", "Bo"]).enter("bid None 15", *tricks("None None Bo Bo Bo"))
    for line, scores in (('best "None"', [15, 15]), ("best none", [-15, 15])):
        ended = game.enter(line)
        assert sides(replay(write_record(ended.setup, ended.entries))) == scores


@pytest.mark.parametrize("name", ["Auction", "Auction 45s", "45s", "45's", "Forty-Fives", "120s"])
def test_what_people_call_it(name):
    assert find_kind(name).name == "auction"


@pytest.mark.parametrize("name", ["45", "forty-five"])
def test_the_game_with_no_bidding_is_not_taken_for_it(name):
    with pytest.raises(Unreadable, match="not a game here"):
        find_kind(name)


def test_110_is_played_to_110_unless_the_header_says_otherwise():
    setups = (
        new_game("110", NAMES[:2]).setup,
        replay("game: 110\nplayers: Ann, Bo").setup,
        replay("45s\ngame: 110\nplayers: Ann, Bo\njoker: no").setup,
    )
    assert [(s.target, len(s.deck)) for s in setups] == [(110, 53), (110, 53), (110, 52)]


def test_the_named_sets():
    setup = auction().setup
    found = {n.name: with_rules(setup, n.options) for n in plugin_of(setup.kind).named_rules}
    assert {name: (s.target, len(s.deck)) for name, s in found.items()} == {
        "120s": (120, 52),
        "Irish 110": (110, 53),
    }


def test_the_standings_count_each_players_own_bids():
    state = replay((SEEDS / "auction/by-taps.txt").read_text("utf-8")).state
    tallies = plugin_of(state.setup.kind).tallies
    rows = [[c.figure(tally(state, seat, tallies)) for c in tallies.columns] for seat in (0, 2)]
    # The columns are bids, made, set, 30s made and the average bid.
    assert rows == [[2, 2, 0, 1, 25], [3, 2, 1, 0, 20]]


@pytest.mark.parametrize("seed", range(40))
def test_whole_games_agree_with_a_pencil(seed):
    chance = Random(seed)
    players, teams = chance.choice([(n, "none") for n in range(2, 7)] + [(4, 2), (6, 2), (6, 3)])
    sixty, target = chance.random() < 0.5, chance.choice((15, 45, 110))
    must_bid, when = chance.random() < 0.3, chance.choice(("trick", "last"))
    rules = {"sixty_bid": True, "bid_to_go_out": must_bid, "best_trump": when}
    game = auction(players, teams=teams, sixty=sixty, target=target, **rules)
    pencil, out = sides(game), []
    while not out:
        bidder, bid = chance.randrange(players), chance.choice((*[15] * 9, 20, 25, 30, 60))
        takers = [chance.choice((bidder, chance.randrange(players))) for _ in range(5)]
        at = chance.randrange(5)
        lines = (f"trick {NAMES[seat]}" for seat in takers)
        best = f"best {NAMES[takers[at]]} {at + 1}"
        game = game.enter(f"bid {NAMES[bidder]} {bid}", *lines, best)
        fives = [*takers, takers[at]] if when == "last" else takers[: at + 1] + takers[at:]
        bidders, took = bidder % len(pencil), 0
        for side in (seat % len(pencil) for seat in fives):
            if side == bidders:
                took += 5
            else:
                pencil[side] += 5
                if pencil[side] >= target and not must_bid:
                    out.append(side)
        made = took >= min(bid, 30)
        pencil[bidders] += -bid if not made else 60 if bid == 60 or (bid == 30 and sixty) else took
        if made and pencil[bidders] >= target:
            out.insert(0, bidders)
        assert (sides(game), game.state.winner) == (pencil, next(iter(out), None))
