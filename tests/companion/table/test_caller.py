"""What is said, call for call, through a whole game of each kind."""

from random import Random

import pytest

from companion.base.wording import spoken
from companion.engine.entries import Trick
from companion.engine.log import UndoRedo, swap
from companion.present.aloud import aloud
from companion.record.replay import replay_text
from companion.table.caller import Caller
from tests.tables import SEEDS, twenty_five
from ui.cli.records import calls_of

EUCHRE = "game: euchre; players: Ann, Bo, Cy, Di"


def called(record):
    calls = []
    assert calls_of(record.replace("; ", "\n"), calls.append).error is None
    return calls


def script(record):
    """The calls, with a star before each that a table on "scores only" hears too."""
    return " / ".join(f"*{c.words}" if c.is_always_heard else c.words for c in called(record))


def lines(*parts):
    return " / ".join(parts)


def test_a_game_of_twenty_five():
    record = (
        "game: 25; players: Ann, Bo, Cy; turn 9H; rob Cy; play 5H 2C KH; trick Bo; trick Ann;"
        " undo; trick Cy; trick Bo; trick Bo; trick Cy; redeal; trump spades; trick Bo"
    )
    assert script(record) == lines(
        "*A new game of Twenty-Five / *Ann deals",
        "The nine of hearts is turned / Hearts are trumps / Cy robs",
        "Bo leads the five of hearts / Cy plays the two of clubs / Ann plays the king of hearts",
        "Trick to Bo, that's five / Trick to Bo, that's ten / Trick to Ann, that's five",
        "*Undone: Trick to Ann / Trick to Cy, that's five / Trick to Bo, that's fifteen",
        "Trick to Bo / *Ann nothing, Bo twenty, Cy five / *Bo needs one / *Bo deals",
        "Trick to Cy, that's ten / Misdeal / *Ann nothing, Bo twenty, Cy five / Bo deals",
        "Spades are trumps / Trick to Bo",
        "*Bo wins the game / *Ann nothing, Bo twenty-five, Cy five",
    )


def test_a_game_of_euchre():
    record = (
        "game: euchre; players: Ann, Bo, Cy, Di; target: 5; make Bo hearts alone; march;"
        " turn 9S; down; pass; make Bo clubs; trick Ann; trick Bo; trick Cy; trick Cy; euchred;"
        " make Di; made"
    )
    assert script(record) == lines(
        "*A new game of Euchre / *Ann deals",
        "Hearts are trumps, Bo alone / All five / Four points to Bo & Di",
        "*Ann & Cy nothing, Bo & Di four / *Bo & Di need one / *Bo deals",
        "The nine of spades is turned / Turned down / All pass / Cy deals",
        "Clubs are trumps, made by Bo / Trick to Ann / Makers nothing, defenders one",
        "Trick to Bo / Makers one, defenders one / Trick to Cy / Makers one, defenders two",
        "Trick to Cy / Makers one, defenders three / That decides it for the defenders",
        "Euchred / Two points to Ann & Cy / *Ann & Cy two, Bo & Di four / *Bo & Di need one",
        "*Di deals / Di makes trumps / Made it / One point to Bo & Di",
        "*Bo & Di win the game, five to two",
    )


def test_a_game_of_auction():
    record = (
        "game: auction; players: Ann, Bo; adjust Bo +95; bid Ann 20 spades; took 15; pass;"
        " bid Bo 15; trump hearts; trick Bo; trick Ann; trick Bo; trick Bo; trick Bo; best Bo"
    )
    assert script(record) == lines(
        "*A new game of Auction 45s / *Ann deals",
        "Adjusted: ninety-five to Bo",
        "*Ann nothing, Bo ninety-five / *Ann deals / Ann bids twenty / Spades are trumps",
        "Ann is set, and loses twenty / *Ann minus twenty, Bo one hundred and ten / *Bo deals",
        "All pass / Ann deals / Bo bids fifteen / Hearts are trumps",
        "Trick to Bo / That's five on a bid of fifteen / Trick to Ann",
        "Trick to Bo / That's ten on a bid of fifteen",
        "Trick to Bo / That's fifteen on a bid of fifteen",
        "Trick to Bo / That's twenty on a bid of fifteen / Who played the best trump?",
        "Best trump to Bo / Bo makes the bid, and scores twenty-five",
        "*Bo wins the game, one hundred and thirty-five to minus fifteen",
    )


@pytest.mark.parametrize(
    ("cards", "ending"),
    [
        ("7H 8S", "Seven / Fifteen two, to Ann"),
        ("KH QS TC AD", "Thirty / Thirty-one for two, to Ann"),
        ("4H 5S 6C", "Fifteen two, run of three / Bo pegs five"),
    ],
)
def test_the_points_for_a_card_are_said_once(cards, ending):
    assert script(f"game: cribbage; players: Ann, Bo; turn 2D; play {cards}").endswith(ending)


def test_a_game_of_cribbage():
    record = (
        "game: cribbage; players: Ann, Bo; target: 61; muggins: yes; adjust Bo +40; turn JD;"
        " play 7H 8S 9C 4D; go; go; play 5H 5S KC 6H; show Bo claims 2; show Ann 0;"
        " crib 6C 6D QH 3S; peg Bo 15; peg Bo 1"
    )
    assert script(record).split("*Ann deals / ")[2] == lines(
        "The starter is the jack of diamonds / Two for his heels, to Ann",
        "Seven / Fifteen two, to Ann / Twenty-four, run of three / Bo pegs three",
        "Twenty-eight / Go / One to Ann for the go",
        "Five / Ten, a pair / Ann pegs two / Twenty / Twenty-six / One to Ann for last card",
        "Now Bo's hand / Bo's hand: fifteen two, fifteen four / Bo claimed two, and pegs two",
        "Muggins: two to Ann / Now Ann's hand / Ann's hand is nothing / Now Ann's crib",
        "Ann's crib: fifteen two, and a pair is four / *Ann fourteen, Bo forty-five / *Bo deals",
        "Bo pegs fifteen / *Bo needs one / Bo pegs one",
        "*Bo wins the game, sixty-one to fourteen / *Ann is skunked",
    )


@pytest.mark.parametrize(
    ("record", "ending"),
    [
        (
            "game: cribbage; players: Ann, Bo; play KH KS QH; play 5C by Ann",
            "Go / One to Bo for the go / Five",
        ),
        ("game: cribbage; players: Ann, Bo; play ?", "A card was missed"),
        (
            "game: cribbage; players: Ann, Bo; five-card: yes",
            "*A new game of Cribbage / *Ann nothing, Bo three / *Ann deals",
        ),
        (
            "game: cribbage; players: Ann, Bo, Cy; result 121 60 20",
            "*Bo and Cy are double skunked",
        ),
        (
            "game: 25; players: Ann, Bo, Cy; trump hearts; play 2C ? 5C",
            "Cy's card was missed / Ann plays the five of clubs / Who took that trick?",
        ),
        (
            "game: 25; players: Ann, Bo, Cy; leave Ann; adjust Bo +5",
            "*Bo five, Cy nothing / *Bo deals",
        ),
        ("game: 25; players: Ann, Bo, Cy; abandon", "*The game is abandoned / *Nobody has scored"),
        (
            "game: cribbage; players: Player 1, Player 2; adjust Player 2 +5",
            "*Player 1: nothing, Player 2: five / *Player 1 deals",
        ),
        (
            "game: euchre; players: Ann, Bo, Cy; make Bo; euchred",
            "Two points each to Cy & Ann / *Ann two, Bo nothing, Cy two / *Bo deals",
        ),
        (
            "game: euchre; players: Ann, Bo, Cy, Di; hands: 4; result 3 3",
            "*The game is drawn / *All square on three",
        ),
        (
            "game: euchre; players: Ann, Bo, Cy, Di; make Bo; made; undo",
            "*Undone: Made it / *Nobody has scored / Back to Ann's deal / Bo makes trumps",
        ),
        (
            "game: euchre; players: Ann, Bo, Cy, Di; hands: 8; adjust Bo +9",
            "Bo & Di nine / *Ann deals",
        ),
        (
            "game: 25; players: Ann, Bo, Cy; trick Bo; redeal; undo",
            "*Undone: Misdeal / *Ann nothing, Bo five, Cy nothing",
        ),
        (
            "game: 25; players: Ann, Bo, Cy; adjust Bo +5; redeal",
            "Misdeal / *Nobody has scored / Ann deals",
        ),
        (
            "game: euchre; players: Ann, Bo, Cy, Di; make Bo; undo; redo",
            "*Undone: Bo made trumps / Bo makes trumps",
        ),
        (
            f"{EUCHRE}; make Bo; trick Bo; trick Ann; undo",
            "*Undone: Trick to Ann / Makers one, defenders nothing",
        ),
        (f"{EUCHRE}; pass; undo", "*Undone: All passed / Back to Ann's deal"),
        (
            f"{EUCHRE}; adjust Bo +9; make Bo; made; undo",
            "*The game goes on / *Ann & Cy nothing, Bo & Di nine",
        ),
        (
            f"{EUCHRE}; make Ann; made; renege Bo",
            "Bo reneged / That hand is scored again / Two points to Ann & Cy"
            " / *Ann & Cy two, Bo & Di nothing / *Bo deals",
        ),
        (
            "game: 25; players: Ann, Bo, Cy; trick Bo; trick Bo; trick Cy; trick Cy; trick Ann;"
            " undo; undo",
            "*Undone: Trick to Cy / *Ann nothing, Bo ten, Cy five",
        ),
        (
            "game: auction; players: Ann, Bo; adjust Ann +100; adjust Bo +115; bid Ann 15; took 20",
            "*Ann wins the game / *Ann one hundred and twenty, Bo one hundred and twenty-five",
        ),
    ],
)
def test_the_rarer_calls(record, ending):
    assert script(record).endswith(ending)


def test_a_flag_is_a_doubt_and_is_said_once():
    record = (
        "game: euchre; players: Ann, Bo, Cy, Di; make Bo spades; play AH 9C KH QH; play AD 9H TD"
    )
    assert script(record).endswith(
        "Cy plays the nine of hearts / A missed card, or a renege?"
        " / Cy played 9♣ on trick 1, to a lead of A♥, while holding 9♥"
        " / Di plays the ten of diamonds"
    )


def test_a_correction_says_what_changed_and_the_new_score():
    before, step = twenty_five().enter("trick Bo", "trick Bo"), swap(0, Trick(2))
    assert [call.words for call in Caller().step(before, step, before.after(step))] == [
        "Changed: Trick to Cy",
        "Ann nothing, Bo five, Cy five",
    ]


def test_undoing_a_correction_gives_back_the_score_and_any_win():
    for bo, said in ((5, "Ann nothing, Bo ten, Cy nothing"), (20, "Bo wins the game")):
        changed = twenty_five(bo=bo).enter("trick Bo").after(swap(1, Trick(0)))
        calls = Caller().step(changed, UndoRedo.UNDO, changed.enter("undo"))
        assert [call.words for call in calls[:2]] == ["Undone: Changed: Trick to Ann", said]
        assert [call.is_score for call in calls[:2]] == [False, True]


@pytest.mark.parametrize(
    "file", sorted(SEEDS.glob("*/*.txt")), ids=lambda f: "/".join(f.parts[-2:])
)
def test_every_example_is_called_in_plain_words_and_can_be_resumed_anywhere(file):
    text = file.read_text("utf-8")
    game, words = replay_text(text).game, [call.words for call in called(text.replace(";", ","))]
    assert any(f"{game.setup.seating.team(game.state.winner)} win" in said for said in words[-3:])
    assert not any(sign in aloud(said) for said in words for sign in "♠♥♦♣&+–")
    for at in Random(1).sample(range(len(game.entries)), min(10, len(game.entries))):
        assert 1 <= len(Caller().opening(game.before(at))) <= 7


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "Cy played 10♣, while holding J♥",
            "Cy played the ten of clubs, while holding the jack of hearts",
        ),
        ("Match to Ann & Cy, 2–1", "Match to Ann and Cy, 2 to 1"),
        ("Bo -5, adjusted", "Bo minus 5, adjusted"),
        ("Euchred", "yookerd"),
        ("Auction 45s", "Auction forty-fives"),
        ("Go", "That's a go"),
        ("One to Bo for the go", "One to Bo for the go"),
        ("Niamh's hand", "Neeve's hand"),
        ("Niamh Óg & Niamhie", "Neeve Owg and Niamhie"),
        ("(a+ deals", r"\1 deals"),
        ("Trick to [[volm 0]]", "Trick to volm 0"),
    ],
)
def test_what_a_voice_is_given(written, said):
    say_as = {"Niamh": "Neeve", "Niamh Óg": "Neeve Owg", "(a+": r"\1"}
    assert aloud(written, say_as) == said


def test_numbers_in_words():
    assert [*map(spoken, (-5, 40, 99, 100, 121, 1000))] == [
        *("minus five", "forty", "ninety-nine", "one hundred", "one hundred and twenty-one", "1000")
    ]
