"""What the rules make of a missed card, a spoken go, and the word for nothing."""

import pytest

from companion import Refused, replay
from companion.engine.grammar import write_entry

TWENTY_FIVE = "game: 25\nplayers: Ann, Bo, Cy\n"
EUCHRE = "game: euchre\nplayers: Ann, Bo, Cy, Di\nmake Cy diamonds\n"
CRIBBAGE = "game: cribbage\nplayers: Ann, Bo\n"


def flags(game):
    return [(flag.kind, game.setup.seating[flag.seat]) for flag in game.state.flags]


def test_a_trick_with_a_missed_card_waits_for_its_winner():
    game = replay(TWENTY_FIVE + "turn 8S\nplay QD ? 2D")
    assert (game.turn, game.state.scores) == (None, (0, 0, 0))
    with pytest.raises(Refused, match="trick 1 was missed: say who took it"):
        game.enter("play 7C")
    game = game.enter("trick Cy", "play 7C")
    assert (game.turn, game.state.scores) == ("Ann", (0, 0, 5))


def test_a_trick_with_a_missed_card_proves_no_renege_but_a_whole_one_still_does():
    assert flags(replay(EUCHRE + "play AH 9C KH QH\nplay AS 9H")) == [("renege", "Cy")]
    assert flags(replay(EUCHRE + "play AH 9C ? QH\ntrick Bo\nplay AS 9H")) == []
    assert flags(replay(EUCHRE + "play AH 9C KH QH\nplay ? 9H")) == []


@pytest.mark.parametrize("line", ["play ?", "play ? by Cy"])
def test_a_missed_card_is_written_as_it_was_read(line):
    game = replay(TWENTY_FIVE + f"turn 8S\n{line}")
    assert write_entry(game.entries[-1], game.setup.seating) == line


@pytest.mark.parametrize(
    ("lines", "flagged"),
    [
        ("rob Ann\nplay AS", "Ann"),
        ("play AS 8S", "Cy"),
        ("play 8S AS 2S", "Bo"),
        ("rob Bo\nplay AS 3S", None),
    ],
)
def test_a_robber_who_did_not_hold_the_ace_is_flagged_once(lines, flagged):
    game = replay(TWENTY_FIVE + f"turn 8S\n{lines}")
    assert flags(game) == ([("false-rob", flagged)] if flagged else [])


def test_after_a_missed_card_cribbage_is_pegged_on_trust():
    game = replay(CRIBBAGE + "play 6D ?\npeg Bo 3")
    with pytest.raises(Refused, match="A card was missed in this deal"):
        game.enter("play 4C")
    assert game.state.scores == (0, 3)


@pytest.mark.parametrize(
    ("players", "lines", "scores", "turn"),
    [
        ("Ann, Bo", "play JS TD 7H\nplay 4C by Bo", (0, 2), "Ann"),
        ("Ann, Bo", "play JS TD 7H\nplay 8C by Ann", (0, 1), "Bo"),
        ("Ann, Bo, Cy", "play JS TD 7H\nplay 2C by Ann", (0, 0, 0), "Ann"),
        ("Ann, Bo, Cy", "play JS TD 7H\nplay 9C by Bo", (1, 0, 0), "Cy"),
    ],
)
def test_naming_the_player_says_go_for_those_passed_over(players, lines, scores, turn):
    game = replay(f"game: cribbage\nplayers: {players}\n{lines}")
    assert (game.state.scores, game.turn) == (scores, turn)


@pytest.mark.parametrize("lines", ["play JS\nplay 4C by Bo", "play JS TD 7H\nplay 8C by Bo"])
def test_nobody_is_passed_over_at_a_count_that_any_card_fits(lines):
    with pytest.raises(Refused, match="It is Ann's turn"):
        replay(CRIBBAGE + lines)


def test_a_spoken_go_that_wins_the_game_leaves_the_card_unplayed():
    game = replay(CRIBBAGE + "adjust Bo +120\nplay JS TD 7H\nplay 8C by Ann")
    assert (game.winners, len(game.state.deal.pegging.played)) == (("Bo",), 3)


def test_a_go_after_the_last_card_changes_nothing():
    game = replay(CRIBBAGE + "play AS 2S AH 2H 6S 7S 6H AD")
    after = game.enter("go").state
    assert (after.scores, after.deal) == (game.state.scores, game.state.deal)


@pytest.mark.parametrize(
    ("count", "scores"),
    [
        ("2D 4S 8H TC claims 19", (0, 0)),
        ("2D 4S 8H TC claims nineteen", (0, 0)),
        ("nineteen", (0, 0)),
        ("2D 2S 8H TC claims 19", (17, 2)),
    ],
)
def test_nineteen_is_the_word_for_nothing(count, scores):
    game = replay(CRIBBAGE + f"overclaim-penalty: yes\nturn QH\nshow Bo {count}")
    assert game.state.scores == scores


def test_a_count_of_19_on_trust_suggests_0():
    with pytest.raises(Refused, match=r"No hand counts 19\. If that means nothing, enter 0"):
        replay(CRIBBAGE + "show Bo 19")


@pytest.mark.parametrize(("muggins", "left"), [("muggins Bo 2", 0), ("muggins Bo 2 crib", 2)])
def test_only_muggins_on_the_crib_outlasts_a_misdeal_of_the_next_deal(muggins, left):
    game = replay(CRIBBAGE + f"show Bo 0\nshow Ann 0\ncrib 4\n{muggins}\nredeal")
    assert (game.state.scores, game.dealer, game.state.deal_number) == ((4, left), "Bo", 2)


def test_muggins_on_the_crib_is_refused_anywhere_else():
    with pytest.raises(Refused, match="straight after the crib"):
        replay(CRIBBAGE + "show Bo 0\nmuggins Ann 2 crib")
