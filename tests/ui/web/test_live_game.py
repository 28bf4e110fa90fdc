"""What the board says of the game on the table: its sides, its cards, its log and its review."""

import pytest

from companion import replay
from companion.base.cards import Card, Suit
from companion.store import Store
from companion.store.read_only import Follower
from companion.table.table import Table
from tests.companion.helpers import enter
from tests.tables import SEEDS
from tests.ui.web import evenings
from ui.web.live_game import ShownCard, Side, latest_log, live_game
from ui.web.review import review_panels
from ui.web.scene import read_scene

THREE = "game: 25\nplayers: Ann, Bo, Cy\n"
CRIBBAGE = "game: cribbage\nplayers: Ann, Bo\n"
EUCHRE = "game: euchre\nplayers: Ann, Bo, Cy, Di\n"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def live(store, record=None, **how):
    if record:
        evenings.play(store, record)
    return live_game(read_scene(store, Follower(), Table(store).tonight).current, **how)


def card(name, *held, **marks):
    return ShownCard(Card.parse(name), *held, **marks)


def test_partners_have_their_score_their_tricks_and_who_dealt(store):
    evenings.euchre(store)
    game = live(store)
    assert (game.title, game.details) == ("Euchre", ["Ann & Cy are ahead 1–0 in games, first to 2"])
    assert game.sides == [
        Side(0, "Ann & Cy", 7, ("Dealer: Cy",), "", (1, 5), False, False, "", 0),
        Side(1, "Bo & Di", 9, ("1 to win",), "", (1, 5), False, False, "", 1),
    ]
    assert (game.trumps, game.trumps_in_words) == (Suit.HEARTS, "Hearts are trumps")
    assert (game.bid, game.entries, game.running_total, game.hand) == ("Maker: Bo", 18, 0, "")
    assert game.news == ("Bo's left bower is winning", "It beats the ace of trumps")
    assert game.cards == [
        card("AH", "Ann", 0, was_led=True),
        card("JD", "Bo", 1, is_winning=True),
        card("9H", "Cy", 0),
    ]


def test_a_trick_stays_on_the_table_until_the_next_is_led(store):
    table = evenings.play(store, THREE + "trump clubs")
    assert (live(store).cards, live(store).bid, live(store).details) == ([], "", ["Trick 1 of 5"])
    enter(table, "play KD 4S 3D", "play QD 2D 5C")
    assert [each[:2] for each in live(store).cards] == [
        *(card("QD", "Bo")[:2], card("2D", "Cy")[:2], card("5C", "Ann")[:2])
    ]
    assert [each.is_winning for each in live(store).cards] == [False, False, True]


def test_the_play_at_cribbage_has_the_starter_the_cards_and_their_total(store):
    game = live(store, CRIBBAGE + "turn 5S\nplay 7H 8D")
    assert game.cards == [card("5S", is_starter=True), card("7H", "Bo", 1), card("8D", "Ann", 0)]
    assert (game.running_total, [side.tags for side in game.sides]) == (15, [("Crib",), ()])
    assert [side.note for side in game.sides] == ["2 ahead", "121 to go"]
    assert game.pegboard_in_words == (
        "The board, of 121 holes: Ann at 2, back peg at 0; Bo at 0, back peg at 0"
    )


def test_a_counted_hand_is_laid_out_after_its_starter_until_something_is_corrected(store):
    table = evenings.cribbage(store)
    game = live(store)
    assert game.cards == [card("KC", is_starter=True), *map(card, ("4H", "5S", "5D", "6C"))]
    assert game.hand.startswith("Fifteen two") and game.running_total == 0
    enter(table, "adjust Ann +1", "undo")
    game = live(store)
    assert game.news.what.startswith("Undone") and game.hand == ""


def test_the_score_is_read_out_only_when_it_is_news(store):
    table = evenings.play(store, EUCHRE + "make Bo hearts")
    assert live(store).running_score == ""
    enter(table, "made")
    assert live(store).running_score == "The score is Ann & Cy 0, Bo & Di 1"
    enter(table, "make Cy clubs")
    assert live(store).running_score == ""
    enter(table, "undo")
    assert live(store).running_score == "The score is Ann & Cy 0, Bo & Di 1"


def test_someone_who_has_left_is_marked_and_has_no_chance_of_winning(store):
    record = THREE + "adjust Ann +20\nadjust Bo +20\nleave Cy"
    sides = live(store, record, with_chances=True).sides
    assert [(side.is_gone, side.chance) for side in sides] == [*[(False, "50%")] * 2, (True, "")]
    assert [side.chance for side in live(store).sides] == ["", "", ""]


def test_a_finished_game_has_its_winner_and_nothing_left_on_the_table(store):
    game = live(store, THREE + "adjust Bo +20\nleave Cy\ntrump clubs\nplay 5C 2D")
    assert [(side.name, side.score, side.has_won, side.is_gone) for side in game.sides] == [
        *(("Ann", 0, False, False), ("Bo", 25, True, False), ("Cy", 0, False, True))
    ]
    assert game.news.what == "Bo wins the game"
    assert game.sides[1] == (1, "Bo", 25, ("★ Won",), "", None, True, False, "", 1, "")
    assert (game.details, game.trumps, game.cards, game.bid) == ([], None, [], "")


def test_the_stage_of_a_game_is_given_only_until_it_is_over(store):
    table = evenings.play(store, EUCHRE + "hands: 2\nmake Bo hearts\nmade")
    assert live(store).details == ["Hand 2 of 2"]
    enter(table, "make Bo hearts", "made")
    assert live(store).details == []


def test_a_result_that_was_only_reported_has_no_pegs(store):
    game = live(store, CRIBBAGE + "result 121 80")
    assert (game.pegboard, game.news.why) == (None, "A skunk · Ann is ahead 1–0 in games")


def test_a_nights_game_says_where_it_is_played_and_not_the_match(store):
    evenings.cribbage_in_a_hall(store)
    assert live(store).details == ["Round 2, table 2"]


def test_very_long_names_are_shortened_everywhere_but_in_the_log(store):
    evenings.euchre(store, evenings.LONGEST)
    evenings.euchre(plain := Store.in_memory())
    assert live(store) == live(plain)


def test_the_log_has_a_line_for_each_trick_under_its_deal_with_the_newest_first():
    game = replay(THREE + "trick Ann\n" * 3 + "trick Cy\ntrick Bo\ntrump clubs\nplay KD 4S 3D QD")
    (title, (led, trick, trumps)), (earlier, lines) = latest_log(game)
    assert (title, earlier, len(lines)) == ("Deal 2 · Bo dealt", "Deal 1 · Ann dealt", 5)
    assert (led, trumps) == (("Cy\xa0Q♦", "", []), ("Clubs are trumps", "", []))
    assert lines[0].scored == [(1, "Bo", "+5\xa0→\xa05")]
    assert trick.words == "Cy\xa0K♦, Ann\xa04♠, Bo\xa03♦"


@pytest.mark.parametrize("ending", ["peg Ann 2", "abandon", "result 121 100"])
def test_only_a_game_that_was_played_to_its_end_is_reviewed(ending):
    assert review_panels(replay(CRIBBAGE + ending)) == []


def test_a_review_is_also_given_in_words():
    chart, points = review_panels(replay((SEEDS / "cribbage" / "by-cards.txt").read_text("utf-8")))
    assert (chart.title, points.title) == ("Chance of winning", "Where the points came from")
    assert chart.in_words == (
        "A chart of the game, deal by deal. At its lowest, the winner's chance was 21%. "
        "The moment it turned: Ann pegged 6"
    )
    assert points.in_words.split(". ")[2:4] == [
        *("Cribs: Ann 8 against a usual 14, Bo 13 against a usual 14", "Best hand: 12, by Ann")
    ]
    assert points.height == 22 * 11


def test_a_review_of_partners_gives_each_players_own_figures():
    record = EUCHRE + "target: 2\nmake Bo hearts\nmarch"
    assert review_panels(replay(record))[1].in_words.split(". ")[-3] == (
        "Bo: made trumps 1, was euchred 0, euchred others 0, went alone 0"
    )


def test_where_the_lowest_wins_the_board_says_so_and_marks_the_leader(store):
    evenings.hearts(store)
    game = live(store)
    assert game.details == ["Hand 5 · Pass left", "Lowest wins"]
    assert [side.tags for side in game.sides] == [("Leads", "Dealer"), (), (), ()]
    assert [(row.hand, row.cells[0][:2]) for row in game.sheet[:2]] == [(4, (2, 6)), (3, (0, 4))]


def test_spades_has_each_sides_contract_and_bags_and_no_chances(store):
    evenings.spades(store)
    sides = live(store, with_chances=True).sides
    assert [side.note for side in sides] == ["Bid 7 · 3 bags", "Bid 5 and nil · 3 bags"]
    assert [side.chance for side in sides] == ["", ""]
