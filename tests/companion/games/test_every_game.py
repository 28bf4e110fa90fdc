import doctest
from pathlib import Path

import pytest

import companion
from companion import Card, Unreadable, new_game, replay
from companion.base.cards import parse_cards
from companion.engine.entries import Trick
from companion.engine.game import NoLongerFits
from companion.engine.log import insert, remove, swap
from companion.evening.places import drawn
from companion.present.overrules import misdeal
from tests.tables import SEEDS, cribbage, euchre, flagged, refused, sides, twenty_five


def test_undo_takes_back_even_the_winning_entry_and_redo_puts_it_back():
    won = twenty_five(bo=20).enter("trick Bo")
    assert won.enter("undo").winners == ()
    assert won.enter("undo", "redo").winners == ("Bo",)


def test_a_new_entry_clears_redo():
    with refused("nothing to redo"):
        twenty_five().enter("trick Bo", "undo", "trick Cy", "redo")


def test_there_is_nothing_to_undo_at_the_start():
    with refused("nothing to undo"):
        euchre().enter("undo")


def test_undo_takes_back_one_card_of_a_line():
    assert twenty_five().enter("trump clubs", "play KD 4D", "undo").turn == "Cy"


def test_an_adjustment_can_win_and_stops_at_the_target_except_at_euchre():
    assert sides(twenty_five().enter("adjust Bo +40")) == [0, 25, 0]
    assert sides(cribbage().enter("adjust Bo +140")) == [0, 121]
    assert euchre().enter("adjust Bo +12").scores["Di"] == 12


def test_no_score_goes_below_nothing():
    with refused("below 0"):
        cribbage(ann=3).enter("adjust Ann -4")


def test_a_misdeal_takes_back_the_deals_points_and_flags_and_keeps_its_dealer():
    game = twenty_five().enter(*["trick Ann", "trick Bo"] * 2, "trick Cy")
    game = game.enter("trump clubs", "play KD 4S 3D", "play QD 2D")
    assert flagged(game) == ["Ann"]
    game = game.enter("redeal")
    assert (sides(game), flagged(game), game.dealer) == ([10, 10, 5], [], "Bo")


def test_a_misdeal_says_what_it_removes_and_can_reach_the_deal_just_ended():
    game = euchre().enter("make Bo", "made", "make Ann", "march")
    this, last = misdeal(game).effect.keys
    assert this.note == "No points change. Cy deals again"
    assert last.note == "Ann & Cy: 2 → 0. Bo deals again"
    game = game.after(last.effect)
    assert (sides(game), game.dealer) == ([0, 1], "Bo")


def test_a_misdeal_can_take_back_the_winning_deal():
    game = twenty_five().enter(*["trick Bo"] * 3, "trick Ann", "trick Cy", *["trick Bo"] * 2)
    (key,) = misdeal(game).effect.keys
    game = game.after(key.effect)
    assert (sides(game), game.winners, game.dealer) == ([5, 15, 5], (), "Bo")


def test_a_misdeal_reaches_past_a_renege_that_won_the_game():
    game = euchre(ann=8).enter("make Bo", "made", "renege Bo")
    game = game.after(misdeal(game).effect.keys[0].effect)
    # Ann's 8 points were added during the same deal, so the misdeal takes them back too.
    assert (sides(game), game.dealer) == ([0, 0], "Ann")


def test_a_new_deal_keeps_its_points():
    game = twenty_five().enter("trick Bo", "deal Cy", "redeal")
    assert (sides(game), game.dealer, game.turn) == ([0, 5, 0], "Cy", "Ann")


def test_an_abandoned_game_has_no_winner_and_takes_only_undo():
    game = cribbage(ann=100).enter("abandon")
    assert (game.winners, game.turn) == ((), None)
    with refused("abandoned"):
        game.enter("peg Ann 2")
    assert sides(game.enter("undo", "peg Ann 2")) == [102, 0]


def test_a_correction_replays_the_rest_and_one_undo_takes_it_back():
    game = twenty_five().enter("trick Ann", "trick Bo", "trick Bo")
    assert sides(game.after(swap(0, Trick(2)))) == [0, 10, 5]
    assert sides(game.after(remove(1))) == [5, 5, 0]
    assert sides(game.after(insert(1, Trick(2)))) == [5, 10, 5]
    assert game.after(remove(0)).enter("undo").states == game.states


def test_entries_that_no_longer_fit_are_named_before_they_are_dropped():
    game = twenty_five(bo=15).enter("trick Bo", "trick Ann", "trick Cy", "trick Cy")
    with pytest.raises(NoLongerFits) as trouble:
        game.after(swap(2, Trick(1)))
    assert [misfit.entry for misfit in trouble.value.misfits] == [Trick(2), Trick(2)]
    corrected = game.after(trouble.value.edit)
    assert (sides(corrected), corrected.winners) == ([0, 25, 0], ("Bo",))
    assert corrected.enter("undo").states == game.states


@pytest.mark.parametrize(
    ("game", "cards", "seats", "dealer"),
    [
        (twenty_five(), "KS AC KH", "Ann Bo Cy", "Bo"),
        (twenty_five(), "9D 9C 9H", "Ann Bo Cy", "Cy"),
        (cribbage(), "2S AS", "Ann Bo", "Bo"),
        (cribbage(), "4C 4S", "Ann Bo", "Ann"),
        (euchre(), "AS KD 9C TC", "Ann Di Bo Cy", "Ann"),
        (cribbage(4), "AS KD QC TC", "Bo Di Cy Ann", "Ann"),
        (twenty_five(6, teams=3), "2S 3S 4S 5S 6S 7S", "Fay Di Bo Eve Cy Ann", "Fay"),
    ],
)
def test_the_draw(game, cards, seats, dealer):
    setup = drawn(game.setup, parse_cards(cards))
    assert (" ".join(setup.seating.names), setup.seating[setup.dealer]) == (seats, dealer)


@pytest.mark.parametrize("text", ["TH", "10h", "th", "10♥", "T♥️", " 10H "])
def test_a_card_as_people_type_it(text):
    assert str(Card.parse(text)) == "TH"


@pytest.mark.parametrize(
    ("players", "choices", "reason"),
    [
        (["Ann", "Bo"], {}, "3 to 9 players, not 2"),
        (["Ann", "Bo", "ANN"], {}, "Two players are called ANN"),
        (["Ann", "Bo", "Cy"], {"teams": 3}, "cannot make 3 equal teams"),
        (["Ann", "Bo", "Cy"], {"target": 26}, "target must be 5, 10, … or 120"),
        (["Ann", "Bo", "Cy"], {"muggins": True}, "has no option 'muggins'"),
        (["Ann", "Bo", "Cy"], {"dealer": "Di"}, "is not playing"),
        (["Ann", "Bo", "C\x1b[2Jy"], {}, "control character"),
    ],
)
def test_a_game_that_cannot_be_set_up(players, choices, reason):
    with pytest.raises(Unreadable, match=reason):
        new_game("25", players, **choices)


SEED_RESULTS = {
    "twentyfive/by-taps.txt": [20, 25, 20],
    "twentyfive/by-cards.txt": [25, 5],
    "euchre/by-taps.txt": [4, 10],
    "euchre/by-cards.txt": [2, 5],
    "cribbage/by-taps.txt": [61, 48],
    "cribbage/by-cards.txt": [61, 56],
    "auction/by-taps.txt": [130, 125],
    "auction/by-cards.txt": [45, 30, -10],
    "sheet/by-taps.txt": [52, 59, 119],
    "hearts/by-taps.txt": [32, 21, 50, 53],
    "spades/by-taps.txt": [213, -10],
    "gin/by-taps.txt": [46, 110],
}


@pytest.mark.parametrize(
    "file", sorted(SEEDS.glob("*/*.txt")), ids=lambda file: file.parent.name + file.stem
)
def test_the_example_games(file):
    game = replay(file.read_text("utf-8"))
    assert (sides(game), flagged(game)) == (SEED_RESULTS[file.relative_to(SEEDS).as_posix()], [])
    assert game.winners


def test_what_is_promised_to_other_programs():
    promised = {
        "Card",
        "Game",
        "Refused",
        "Unreadable",
        "count_hand",
        "new_game",
        "rank_discards",
        "replay",
    }
    assert set(companion.__all__) >= promised
    examples = doctest.testfile(
        str(Path(SEEDS.parent, "docs", "reference", "python.md")),
        module_relative=False,
        encoding="utf-8",
    )
    assert examples.attempted
    assert not examples.failed
