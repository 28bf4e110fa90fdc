"""What the Cribbage screens draw, and where."""

from itertools import pairwise
from math import dist

import pytest

from hw.events import Control
from tests.tables import NAMES
from tests.ui.drawn import (
    call_of,
    cards_in,
    faces,
    hand_of,
    holes_of,
    key,
    pegged,
    plate,
    ringed,
    texts_in,
    top_bar,
    visible,
    words_of,
)
from tests.ui.harness import CRIBBAGE
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill, Stroke, Words

PLAYED_IN = CRIBBAGE + "turn KC\nplay 4H 7C 5S 8C 5D 2D 6C 9D\n"


def on(app, name):
    return texts_in(app, plate(app, name))


def test_each_panel_shows_its_own_score_and_its_keys_peg_for_it(app):
    app.load(CRIBBAGE + "adjust Ann +66\nadjust Bo +44")
    app.touch(
        *next(
            t.box
            for t in app.pen.reachable()
            if t.label == "+2" and plate(app, "Bo").holds(*t.box.centre)
        ).centre
    )
    assert on(app, "Ann")[:4] == ["Ann", "Crib", "20 ahead", "66"]
    assert on(app, "Bo")[:3] == ["Bo", "45 to clear the skunk", "46"]


@pytest.mark.parametrize("picking", [False, True], ids=["full board", "slim board"])
@pytest.mark.parametrize(("players", "target"), [(2, 121), (3, 121), (2, 61)])
def test_the_pegs_leapfrog_along_each_sides_own_lane(app, players, target, picking):
    header = f"game: cribbage\nplayers: {', '.join(NAMES[:players])}\ntarget: {target}\n"
    app.load(header + "adjust Ann +28\nadjust Ann +3\nadjust Bo +57\nadjust Bo +3")
    if picking:
        app.tap("Cards")
    assert [pegged(app, side, players) for side in (0, 1)] == [[28, 31], [57, 60]]
    assert len(holes_of(app, 0, players)) == target - 1


def test_the_streets_are_joined_end_to_end_and_the_skunk_line_lies_after_hole_ninety(app):
    holes = holes_of(app.load(CRIBBAGE), 0)
    streets = [holes[first : first + 30] for first in range(0, 120, 30)]
    assert [street[0][0] < street[-1][0] for street in streets] == [True, False, True, False]
    assert all(
        one[-1][0] == pytest.approx(two[0][0]) and one[0][1] < two[0][1]
        for one, two in pairwise(streets)
    )
    (bar,) = (
        f.box for f in visible(app, Fill) if f.colour == theme.IVORY and f.box.h > 3 * f.box.w
    )
    assert (holes[89][0] < bar.x < holes[89][0] + 20, bar.y < holes[89][1] < bar.bottom) == (
        True,
        True,
    )
    assert dist(words_of(app, "Skunk").box.centre, bar.centre) < 60


def test_a_lane_is_coloured_as_far_as_its_front_peg(app):
    app.load(CRIBBAGE + "adjust Ann +66\nadjust Bo +46")
    ends = {s.colour: s.points[-1] for s in visible(app, Stroke) if s.colour in theme.SIDES}
    assert ends == {theme.SIDES[0]: holes_of(app, 0)[65], theme.SIDES[1]: holes_of(app, 1)[45]}


def test_the_show_rings_whoever_counts_and_each_key_shows_its_number(app):
    app.load(CRIBBAGE).tap("Count the hands")
    assert (ringed(app), texts_in(app, key(app, "12"))) == (["Bo"], ["12"])
    app.tap("12")
    assert (ringed(app), top_bar(app)) == (
        ["Ann"],
        ["What is Ann's hand worth?", "Bo's hand is 12"],
    )


def test_the_play_by_cards_shows_the_starter_the_pile_and_the_count(app):
    app.load(CRIBBAGE).tap("Cards").pick("KS 7H 8D 9C")
    above_the_picker = Box(0, theme.BAR, 800, key(app, "A♠").y - theme.BAR)
    pile = cards_in(app, above_the_picker)
    stripes = [visible(app, Fill, Box(c.box.x, c.box.bottom, c.box.w, 10))[-1].colour for c in pile]
    assert (faces(pile), stripes) == ("7♥ 8♦ 9♣", [theme.SIDES[side] for side in (1, 0, 1)])
    assert "24" in texts_in(app, plate(app, "Count"))
    assert faces(cards_in(app, words_of(app, "Starter").box.moved(y=-60).inset(0, -30))) == "K♠"
    assert top_bar(app) == ["Bo: twenty-four, run of three", "That pegs 3. Ann plays"]


@pytest.mark.parametrize(
    ("more", "bar"),
    [
        ("heels", ["Ann pegs two for his heels", "Peg the play, then count the hands"]),
        ("peg Bo 2\nmuggins Ann 2", ["Muggins: Ann pegs 2", "Peg the play, then count the hands"]),
        ("turn 2C\nplay KH QS 9D\ngo\ngo", ["One to Bo for the go", "Bo: go. Ann leads"]),
        (
            "show Bo 2\nshow Ann 0\ncrib 6",
            ["Ann's crib is 6", "Bo deals. Peg the play, then count the hands"],
        ),
    ],
)
def test_the_top_bar_says_what_was_pegged(app, more, bar):
    assert top_bar(app.load(CRIBBAGE + more)) == bar


def test_a_low_claim_shows_the_cards_the_call_and_who_pegged_muggins(app):
    app.load(PLAYED_IN).tap("14")
    assert top_bar(app) == ["Muggins: Bo pegs 14, Ann 2", "Bo claimed 14, and the hand is 16"]
    assert hand_of(app) == "4♥ 5♠ 5♦ 6♣ K♣"
    call = [
        "+8",
        "Fifteen two, four, six and eight",
        "8",
        "+6",
        "Two runs of three",
        "14",
        "+2",
        "A pair",
        "16",
    ]
    assert call_of(app) == call
    assert (on(app, "Ann"), on(app, "Bo")) == (["Ann", "7"], ["Bo", "14"])
    app.tap("The call")
    assert [card.face for card in cards_in(app) if card.gold] == ["5♠", "K♣"]
    app.tap("No muggins")
    assert (top_bar(app), on(app, "Ann"), on(app, "Bo")) == (
        ["Bo's hand is 16"],
        ["Ann", "5"],
        ["Bo", "16"],
    )


def test_count_it_is_one_touch_a_hand_and_shows_each(app):
    app.load(PLAYED_IN).tap("Count it", "Count Ann's hand")
    assert (top_bar(app), hand_of(app)) == (["Ann's hand is 5"], "7♣ 8♣ 2♦ 9♦ K♣")
    assert top_bar(app.tap("Undo")) == [
        "What is Ann's hand worth?",
        "Undone: Ann's hand, by its cards",
    ]


def test_a_scanned_crib_shows_its_cards_as_they_come_and_can_be_put_right(wired):
    wired.load(PLAYED_IN + "show Bo 0\nshow Ann 0").scan("JC 3C")
    assert hand_of(wired) == "J♣ 3♣ K♣"
    wired.scan("QC AC")
    assert (top_bar(wired)[0], hand_of(wired)) == ("Ann's crib is 9", "J♣ 3♣ Q♣ A♣ K♣")
    wired.tap("Wrong cards").pick("JC 3C QC AD").tap("Peg 4")
    assert (top_bar(wired)[0], "New deal" not in wired.keys) == (
        "Ann's crib is 4",
        True,
    )


def test_the_count_that_wins_is_shown_before_the_winner_and_next_does_not_skip_both(wired):
    wired.load(CRIBBAGE + "adjust Bo +110\n" + PLAYED_IN.removeprefix(CRIBBAGE)).press(Control.NEXT)
    assert (top_bar(wired), hand_of(wired)) == (["Bo's hand is 16"], "4♥ 5♠ 5♦ 6♣ K♣")
    assert wired.press(Control.NEXT).says("Bo wins the game")


def test_presses_that_are_adding_up_are_drawn_large_in_the_sides_colour(wired):
    wired.load(CRIBBAGE).press(1, held=True).press(1, 1)
    pressed = words_of(wired, "+7")
    assert (pressed.colour, pressed.style.size >= 56) == (theme.SIDES[1], True)


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ((), ""),
        (("Count the hands",), ""),
        (("Cards",), ""),
        (("Count the hands",), "4H 5S 5D 6C KC"),
    ],
    ids=["play", "show", "cards", "ruling"],
)
@pytest.mark.parametrize(
    ("players", "facing"),
    [
        (2, {"Ann": 0, "Bo": 2}),
        (3, {"Ann": 0, "Bo": 2, "Cy": 2}),
        (4, {"Ann & Cy": 0, "Bo & Di": 1}),
    ],
)
def test_lying_flat_everything_of_a_side_faces_that_side(wired, players, facing, keys, cards):
    wired.load(f"game: cribbage\nplayers: {', '.join(NAMES[:players])}").set(lying_flat=True)
    assert wired.tap(*keys).scan(cards).says("Two runs of three") == bool(cards)
    turns = {
        name: {w.quarters for w in visible(wired, Words, plate(wired, name))} for name in facing
    }
    assert turns == {name: {quarters} for name, quarters in facing.items()}


def test_lying_flat_the_counts_face_whoever_is_counting(app):
    app.load("game: cribbage\nplayers: Ann, Bo, Cy, Di").set(lying_flat=True).tap("Count the hands")
    turns = []
    for _ in range(4):
        turns += [words.quarters for words in visible(app, Words, key(app, "29"))]
        app.tap("2")
    assert turns == [1, 2, 3, 0]


def test_lying_flat_a_six_or_a_nine_that_is_upside_down_is_underlined(app):
    def underlined(text):
        box = words_of(app, text).box.inset(-theme.TIGHT)
        return any(f.radius == 0 and f.box.h < 5 for f in visible(app, Fill, box))

    app.load(CRIBBAGE + "adjust Bo +34").set(lying_flat=True).tap("Count the hands")
    assert [underlined(text) for text in ("6", "9", "7", "34")] == [True, True, False, False]


def test_beside_the_deck_the_keys_keep_their_places_through_the_play(app):
    places = [key(app.load(CRIBBAGE).tap("Cards"), "Back to taps")]
    places += [key(app.pick(card), "Back to taps") for card in ("KS", "7H", "8D")]
    assert len(set(places)) == 1


def test_removing_a_count_says_whose_crib_a_later_one_would_become(app):
    deal = "show Bo 2\nshow Ann 4\ncrib 6\n"
    app.load(CRIBBAGE + deal + "show Ann 8\nshow Bo 10\ncrib 12\n" + deal.replace("6", "14"))
    app.tap("Menu", "Log", "Deal 2", "5. Bo's hand: 10", "Remove it")
    assert app.says("The crib: 14 — Bo's, and no longer Ann's")
    assert app.says("The score would be Ann 18 · Bo 18")


def test_a_part_of_a_line_of_the_call_is_not_given_the_whole_lines_figures(app):
    app.load(CRIBBAGE + "turn KC\nplay 4H 7C 5S 8C 5D 2D 6C 9D").tap("Count it", "The call")
    assert call_of(app)[:2] == ["Fifteen two", "+6"]
