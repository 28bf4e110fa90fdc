"""The rules of the four games that are scored a hand at a time."""

from random import Random

import pytest

from companion import Refused, Unreadable, new_game, replay
from companion.games import chances_of
from companion.games.hearts.rules import passing
from companion.games.spades.rules import bags
from companion.record.replay import write_record
from tests.tables import NAMES, refused, says, sides


def game_of(kind, players, *lines, **options):
    return new_game(kind, NAMES[:players], **options).enter(*lines)


def sheet(*lines, players=2, **options):
    return game_of("sheet", players, *lines, **options)


def hearts(*lines, players=4, **options):
    return game_of("hearts", players, *lines, **options)


def spades(*lines, **options):
    return game_of("spades", 4, *lines, **options)


def gin(*lines, **options):
    return game_of("gin", 2, *lines, **options)


@pytest.mark.parametrize(
    ("options", "hands", "winners", "over"),
    [
        ({}, ["score 900 -900"], (), False),
        ({}, ["score 3 7", "finish"], ("Bo",), True),
        ({"wins": "lowest"}, ["score 3 7", "finish"], ("Ann",), True),
        ({}, ["score 3 3", "finish"], (), True),
        ({"target": 75}, ["score 74 0"], (), False),
        ({"target": 75}, ["score 75 80"], ("Bo",), True),
        ({"target": 75, "wins": "lowest"}, ["score 75 -80"], ("Bo",), True),
        ({"target": 50}, ["score 50 50"], (), False),
        ({"target": 50}, ["score 50 50", "score -5 0"], ("Bo",), True),
        ({"target": 50}, ["adjust Ann +60"], (), False),
        ({"target": 50}, ["adjust Ann +60", "score 0 0"], ("Ann",), True),
        ({"hands": 2}, ["score 1 0", "redeal", "deal Ann"], (), False),
        ({"hands": 2}, ["score 1 0", "score 0 1"], (), True),
        ({"hands": 2, "target": 9}, ["score 9 9", "score 0 0"], (), True),
        ({"hands": 5, "target": 9}, ["score 9 0"], ("Ann",), True),
    ],
)
def test_how_a_sheet_ends(options, hands, winners, over):
    game = sheet(*hands, **options)
    assert (game.winners, game.state.over) == (winners, over)


def test_teams_share_a_column_and_the_deal_moves_left_each_hand():
    game = sheet("score 3 -7", "score 1 1", players=4, teams=2)
    assert (game.scores, game.dealer) == ({"Ann": 4, "Bo": -6, "Cy": 4, "Di": -6}, "Cy")
    with says("Give 2 numbers, one for each team, and not 4"):
        game.enter("score 1 2 3 4")


@pytest.mark.parametrize(
    "name",
    ["Oh Hell", "500", "5 points", "yes", 'The "big" one, #2', "St. Geo.", "=1+1", "Ó: a; b"],
)
def test_any_name_comes_back_from_the_record(name):
    game = sheet("score 1 2", called=name)
    again = replay(write_record(game.setup, game.entries))
    assert (again.setup.kind.title, again.setup.options) == (name, game.setup.options)


def test_a_name_is_the_same_game_in_any_case_and_the_usual_one_is_no_name():
    assert sheet(called="RUMMY").setup.kind.key == sheet(called="Rummy").setup.kind.key
    assert sheet(called="score SHEET").setup.kind is sheet().setup.kind


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("target: 0", "target must be none or a number from 1 to 999,999, not '0'"),
        ("hands: lots", "hands must be none or a number from 1 to 1,000, not 'lots'"),
        ("wins: most", "wins must be highest or lowest, not 'most'"),
        ("called:", "A game's name cannot be empty"),
    ],
)
def test_a_rule_that_makes_no_sense(line, reason):
    with says(reason, Unreadable):
        replay(f"game: sheet\nplayers: Ann, Bo\n{line}")


@pytest.mark.parametrize("title", ["Wins: a good night", "Gin: and tonic", "Moon night", "Hearts"])
def test_the_new_games_words_are_still_titles_above_another_game(title):
    assert sides(replay(f"{title}\ngame: cribbage\nplayers: Ann, Bo\npeg Bo 2")) == [0, 2]


def test_a_title_that_could_be_a_sheets_target_is_refused_but_a_year_is_not():
    assert replay("Rummy 2026\ngame: sheet\nplayers: Ann, Bo").setup.target == 0
    with pytest.raises(Unreadable, match="could be a setting"):
        replay("Rummy to 175\ngame: sheet\nplayers: Ann, Bo")


def test_the_moon_either_way():
    assert sides(hearts("score 0 13 5 8", "score 0 26 0 0")) == [26, 13, 31, 34]
    assert sides(hearts("score 0 13 5 8", "score 0 26 0 0", moon="subtract")) == [0, -13, 5, 8]


def test_hearts_goes_on_while_the_lowest_score_is_shared():
    game = hearts("score 0 0 13 13", target=13)
    assert (game.winners, game.enter("score 1 0 13 12").winners) == ((), ("Bo",))


@pytest.mark.parametrize(
    ("players", "ways"),
    [
        (3, "left, right, no, left"),
        (4, "left, right, across, no, left"),
        (5, "left, right, two seats left, two seats right, no, left"),
        (6, "left, right, two seats left, two seats right, across, no, left"),
    ],
)
def test_where_to_pass(players, ways):
    game, said = hearts(players=players, target=999), []
    for _ in range(players + 1):
        said.append(passing(game.state).removeprefix("Pass ").replace("No passing", "no"))
        game = game.enter("score 13 13" + " 0" * (players - 2), "redeal")
    assert ", ".join(said) == ways


@pytest.mark.parametrize(
    ("bids", "tricks", "scores", "carried"),
    [
        ("4 3 3 2", "4 4 3 2", [70, 51], [0, 1]),
        ("4 3 4 2", "4 4 3 2", [-80, 51], [0, 1]),
        ("nil 4 2 5", "1 5 1 6", [-119, 92], [1, 2]),
        ("blind 4 2 nil", "0 5 8 0", [226, 141], [6, 1]),
        ("nil 6 nil 6", "0 6 1 6", [1, 120], [1, 0]),
        ("nil 1 nil 1", "6 0 7 0", [-287, -20], [3, 0]),
    ],
)
def test_a_hand_of_spades(bids, tricks, scores, carried):
    game = spades(f"bids {bids}", f"tricks {tricks}")
    assert (sides(game), [bags(game.state, side) for side in (0, 1)]) == (scores, carried)


def test_twenty_bags_cost_two_hundred_and_a_misdeal_keeps_the_bags():
    game = spades("bids 1 1 1 1", "tricks 6 1 5 1", "bids 2 2 2 2", "redeal")
    assert (sides(game), bags(game.state, 0)) == ([29, 20], 9)
    game = game.enter("bids 1 1 1 1", "tricks 7 0 6 0")
    assert (sides(game), bags(game.state, 0)) == ([29 + 31 - 200, 0], 0)


def spades_on_paper(hands):
    """The same rules, written the way that a person with a pencil goes through them."""
    scores, held = [0, 0], [0, 0]
    for bids, tricks in hands:
        for side in (0, 1):
            wanted = got = extra = 0
            for bid, took in zip(bids[side::2], tricks[side::2], strict=True):
                if bid in ("nil", "blind"):
                    scores[side] += (100 if bid == "nil" else 200) * (-1 if took else 1)
                    extra += took
                else:
                    wanted, got = wanted + bid, got + took
            scores[side] += 10 * wanted if got >= wanted else -10 * wanted
            for _ in range(extra + max(0, got - wanted)):
                scores[side], held[side] = scores[side] + 1, held[side] + 1
                if held[side] == 10:
                    scores[side], held[side] = scores[side] - 100, 0
    return scores


def test_spades_agrees_with_a_pencil():
    chance, game, hands = Random(1), spades(target=999_999), []
    for _ in range(300):
        bids = chance.choices(["nil", "blind", 1, 2, 3, 4, 5, 6], k=4)
        tricks = [*map(chance.choices(range(4), k=13).count, range(4))]
        hands.append((bids, tricks))
        game = game.enter(
            *(f"{w} {' '.join(map(str, n))}" for w, n in (("bids", bids), ("tricks", tricks)))
        )
    assert sides(game) == spades_on_paper(hands)


@pytest.mark.parametrize(
    ("line", "options", "scores", "call"),
    [
        ("knock Ann 3 11", {}, [8, 0], "Ann knocks, and scores 8. Bo's 11 less Ann's 3"),
        (
            "knock Ann 6 6",
            {},
            [0, 25],
            "Bo undercuts, and scores 25. Ann's 6 less 6, and 25 for the undercut",
        ),
        (
            "knock Bo 10 0",
            {"undercut": 10},
            [20, 0],
            "Ann undercuts, and scores 20. Bo's 10 less 0, and 10 for the undercut",
        ),
        ("gin Bo 14", {"gin": 20}, [0, 34], "Bo goes gin, and scores 34. Ann's 14, and 20 for gin"),
        ("pass", {}, [0, 0], "Nobody won that hand"),
    ],
)
def test_gin_says_what_it_scored_and_why(line, options, scores, call):
    game = gin(line, **options)
    assert (sides(game), game.state.call, game.dealer) == (scores, call, "Bo")


def test_the_bonuses_come_however_the_last_hand_ends():
    assert sides(gin("gin Ann 20", "adjust Bo +120", "pass", bonuses=True)) == [70, 220]


def test_a_comma_that_could_be_inside_a_number_is_asked_about():
    assert sides(sheet("score 1,250,300", "score 1, 250, 300", players=3)) == [2, 500, 600]
    with pytest.raises(Unreadable, match="Write 1,250 as 1250"):
        sheet("score 1,250 300", players=3)
    game = replay("Wins: Lowest\ngame: sheet\nplayers: Ann, Bo\nTarget: 10,000")
    assert (game.setup.lowest_wins, game.setup.target) == (True, 10_000)


def test_the_bonuses_never_change_the_winner():
    game = gin(*["knock Bo 1 2"] * 10, "gin Ann 75", bonuses=True)
    assert (game.scores, game.winners) == ({"Ann": 225, "Bo": 260}, ("Ann",))


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        (hearts(), "score 1 2 3 4", "These add up to 10, but a hand has 26 points"),
        (hearts(), "score 27 -1 0 0", "Nobody can take -1 points"),
        (hearts(), "score 13 13", "Give 4 numbers, one for each player, and not 2"),
        (hearts(), "play QS", "Hearts is scored a hand at a time, and takes no cards"),
        (spades(), "tricks 4 3 3 3", "The bids come before the tricks"),
        (spades(), "bids 7 1 7 1", "Ann & Cy bid 14, but a hand has 13 tricks"),
        (spades(), "bids 14 1 nil 1", "A bid is 1 to 13, nil or blind, and not 14"),
        (spades("bids 1 2 3 4"), "bids 1 2 3 4", "This hand has its bids. The tricks come next"),
        (spades("bids 1 2 3 4"), "tricks 4 4 4 4", "These add up to 16, but a hand has 13 tricks"),
        (gin(), "knock Ann 11 20", "A knock needs deadwood of 1 to 10, and not 11"),
        (gin(), "knock Ann 0 20", "A knock needs deadwood of 1 to 10, and not 0"),
        (gin(), "gin Ann 101", "Ten cards hold 0 to 100 of deadwood, and not 101"),
        (gin(), "result 99 0", "A game ends with a score of 100 or more, and one side in front"),
    ],
)
def test_what_cannot_be_true(game, line, reason):
    with says(reason, Refused):
        game.enter(line)


@pytest.mark.parametrize("bid", ["0", "-1", "none"])
def test_a_nil_is_written_as_a_word(bid):
    with says(f"Write a number from 1, nil or blind, and not '{bid}'", Unreadable):
        spades(f"bids {bid} 1 2 3")


def test_a_result_goes_to_the_best_score():
    assert hearts("result 101 40 15 60").winners == ("Cy",)
    assert sheet("result 3 3").state.drawn
    with refused("one side in front"):
        hearts("result 101 15 15 60")


def test_none_has_a_chance_of_winning():
    assert [chances_of(game.state) for game in (sheet(), hearts(), spades(), gin())] == [None] * 4
