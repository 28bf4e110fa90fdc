"""The end of a game, and its chart."""

import pytest

from tests.tables import NAMES
from tests.ui.drawn import gold_keys, key, plate, texts_in, visible
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill, Stroke, Words


def header(app):
    return [w.text for w in visible(app, Words, Box(0, 64, 800, 96)) if w.align == "left"]


def test_a_game_is_told_from_the_match_and_a_skunk_is_shown(app):
    app.load(CRIBBAGE + "first-to: 2\nmatch: cup\nadjust Bo +89\nadjust Ann +121")
    assert header(app) == ["Ann wins the game", "A skunk · Ann is ahead 1–0 in games, first to 2"]
    scores = [(w.text, w.colour) for w in visible(app, Words, Box(400, 64, 400, 60))]
    assert scores == [("121", theme.SIDES[0]), ("–", theme.SOFT), ("89", theme.SIDES[1])]
    app.tap("Next game").load(CRIBBAGE + "first-to: 2\nmatch: cup\nadjust Bo +91\nadjust Ann +121")
    assert (header(app), "New match" in app.keys) == (
        ["Ann wins the match", "Games won: 2–0"],
        True,
    )


def test_three_sides_have_a_plate_each(app):
    app.load("game: cribbage\nplayers: Ann, Bo, Cy\nadjust Bo +89\nadjust Cy +91\nadjust Ann +121")
    assert texts_in(app, plate(app, "Bo")) == ["Bo", "Skunked", "89"]
    assert texts_in(app, plate(app, "Ann")) == ["Ann", "★ Won", "121"]


def test_level_players_at_a_table_of_five_are_named(app):
    for winner in ("Bo", "Eve"):
        app.load(f"game: 25\nplayers: Ann, Bo, Cy, Di, Eve\nmatch: friday\nadjust {winner} +25")
    assert header(app)[1] == "Bo and Eve level on 1 game"


def test_scores_are_listed_best_first_and_standings_open_at_this_game(app):
    app.load(TWENTY_FIVE + "adjust Ann +5\nadjust Bo +15\nadjust Cy +25")
    names = [words for words in visible(app, Words, Box(0, 160, 300, 320)) if words.text in NAMES]
    assert [words.text for words in sorted(names, key=lambda w: w.box.y)] == ["Cy", "Bo", "Ann"]
    assert texts_in(app.tap("Menu", "Standings"), key(app, "Cy"))[:3] == ["1", "Cy", "100%"]


def test_the_chart_has_round_axes_deals_and_the_skunk_line_and_its_lines_end_on_the_scores(app):
    app.load(
        CRIBBAGE + "show Bo 24\nshow Ann 6\ncrib 0\nshow Ann 24\nshow Bo 6\ncrib 0\nadjust Ann +91"
    ).tap("Show the scores")
    chart = plate(app, "Skunk line")
    figures = [words for words in visible(app, Words, chart) if words.text.isdigit()]
    axis = {w.text: w.box.centre[1] for w in figures if w.align == "right"}
    deals = [w.text for w in figures if w.align == "centre"]
    assert (list(axis), deals) == (["0", "30", "60", "90", "120"], ["1", "2", "3"])

    def score_at(y):
        return 120 * (axis["0"] - y) / (axis["0"] - axis["120"])

    lines = {line.colour: line.points for line in visible(app, Stroke)}
    ends = [score_at(lines[theme.SIDES[side]][-1][1]) for side in (0, 1)]
    assert ends == pytest.approx([121, 30])
    dashes = {
        round(score_at(f.box.centre[1]))
        for f in visible(app, Fill, chart)
        if f.colour == theme.SOFT
    }
    assert dashes == {91}


def test_two_level_lines_are_both_in_sight(app):
    app.load(TWENTY_FIVE + "trick Cy\n" * 5).tap("Show the scores")
    ann, bo, *_ = visible(app, Stroke)
    assert all(abs(a[1] - b[1]) >= ann.width for a, b in zip(ann.points, bo.points, strict=True))


def test_a_flag_has_the_room_of_the_review_until_it_is_ruled_on(app):
    app.load(TWENTY_FIVE + "adjust Bo +15\ntrump clubs\nplay KH 2S 3H\nplay 5C 4H 2H")
    (reason,) = (words for words in visible(app, Words) if "while holding" in words.text)
    assert (reason.style.size, reason.box.y > 96, app.says("Chance")) == (24, True, False)
    assert gold_keys(app) == ["A card was missed"]
    assert app.tap("Let it go").says("Chance of winning")


WON = TWENTY_FIVE + "adjust Bo +25"
BY_CARDS = "adjust Bo +20\ntrump clubs\nplay KH 2H 3H"
RENEGED = EUCHRE + "adjust Bo +9\nmake Bo clubs\nplay AH 9D 9H TH AC 9C TC QC KC KH 9S TS"


@pytest.mark.parametrize(
    ("record", "keys"),
    [
        (WON, {"Rematch", "Home"}),
        (CRIBBAGE + "adjust Bo +110\nshow Bo 12", {"Rematch", "Home"}),
        (TWENTY_FIVE + "first-to: 1\nstake: 2\nadjust Bo +25", {"New match", "Home", "Settle up"}),
        (TWENTY_FIVE + BY_CARDS, {"Rematch", "Home", "A card was missed"}),
        (TWENTY_FIVE + "stake: 2\n" + BY_CARDS, {"Rematch", "Settle up", "A card was missed"}),
        (RENEGED + " AS QS KS AD QD KD TD QH", {"Rematch", "Put it right", "Let it go"}),
    ],
    ids=["plain", "a count", "a match for money", "by cards", "cards and money", "a flag"],
)
def test_rematch_has_undo_and_at_most_two_more_keys_beside_it(app, record, keys):
    shown = {label for label in app.load(record).keys if not label.startswith("Show the")}
    assert shown == {"Menu", "Undo", *keys}


def test_a_flag_with_several_mends_has_them_a_tap_away(app):
    app.load(RENEGED + " AS QS KS AD QD KD TD QH")
    assert gold_keys(app) == ["Put it right"]
    app.tap("Put it right", "Call the renege")
    assert (app.says("renege?"), gold_keys(app)) == (False, ["Rematch"])


def test_settle_up_keeps_its_place_when_a_match_is_won_and_when_this_game_had_no_stake(app):
    records = ("stake: 2\n", "stake: 2\nfirst-to: 1\n", "")
    places = {key(app.load(f"{CRIBBAGE}{terms}result 121 99"), "Settle up") for terms in records}
    assert len(places) == 1


def test_who_reached_the_target_first_is_said_once(app):
    header = "game: auction\nplayers: Ann, Bo, Cy\nadjust Ann +115\nadjust Cy +115\nbid Bo 15\n"
    app.load(header + "trick Ann\ntrick Cy\ntrick Cy\ntrick Bo\ntrick Bo\nbest Bo 4")
    assert sum("Ann reached 120 first" in text for text in app.texts) == 1
