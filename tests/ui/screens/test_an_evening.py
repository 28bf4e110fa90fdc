from companion.games import KINDS
from tests.companion.helpers import chips
from tests.ui.drawn import key, row_of, texts_in
from tests.ui.harness import CRIBBAGE, TWENTY_FIVE


def test_three_games_a_change_of_players_a_stake_and_a_restart(app):
    app.tap("Twenty-Five")
    for seat, name in enumerate(("Ann", "Bo", "Cy"), 1):
        app.tap(f"Player {seat}").type(f"{name}\n")
    app.tap("Match and stake", "Stake: +", "Stake: +", "Done", "Start")

    app.tap("Bo", "Ann", "Bo", "Bo", "Cy", "Bo", "Bo")
    assert app.says("Bo is ahead 1–0 in games · A pot of 6")

    app.tap("Menu", "Change players", "Players", "4", "Player 4").type("Di\n").tap("Start")
    assert (app.table.game.dealer, app.says("Bo is ahead 1–0 in games")) == ("Cy", True)
    app.tap("Di", "Di", "Ann")
    app.restart()
    app.tap("Di", "Di", "Di")

    app.tap(
        "Menu",
        "Change players",
        "Cy",
        "Remove this seat",
        "Start",
        "Ann",
        "Bo",
        "Bo",
        "Bo",
        "Bo",
        "Bo",
    )
    assert app.says("Bo is ahead 2–1 in games")

    # Each pays 2 a game. Bo takes pots of 6 and 6 from three games, and Di 8 from two.
    app.tap("Settle up")
    assert chips(app.store, app.table.tonight) == {"Bo": 6, "Di": 4, "Cy": -4, "Ann": -6}
    assert app.texts[-8:] == [
        "Ann pays Bo",
        "6 chips",
        "Pay part",
        "Mark paid",
        "Cy pays Di",
        "4 chips",
        "Pay part",
        "Mark paid",
    ]

    app.tap("Back", "Home", "History", "Standings")
    # Each row has the rank, the name, the win rate, and then games, wins, tricks and pots.
    assert [" ".join(texts_in(app, key(app, name))) for name in ("Bo", "Di", "Cy", "Ann")] == [
        "1 Bo 67% 3 2 10 2",
        "2 Di 50% 2 1 5 1",
        "3 Cy 0% 2 0 1 0",
        "3 Ann 0% 3 0 3 0",
    ]
    app.tap("Bo", "Figures")
    assert row_of(app, "Against Ann") == ["Against Ann", "won 2, lost 0"]
    assert row_of(app, "Against Di") == ["Against Di", "won 1, lost 1"]


def test_a_match_goes_on_through_home_unless_a_new_one_is_asked_for(app):
    app.tap("Twenty-Five", "Match and stake", "Match: +", "Match: +", "Done", "Start")
    app.tap(*["Player 2"] * 5, "Home", "Twenty-Five")
    assert app.says("Player 2 is ahead 1–0 in games, first to 2")
    assert (app.tap("Start").table.game.dealer, app.table.match.of_side(1)) == ("Player 2", 1)
    app.tap("Menu", "Home", "Twenty-Five", "Start afresh", "Start")
    assert app.table.match.words == "First to 2 games"


def test_the_people_at_the_table_are_offered_for_a_new_kind_of_game(app):
    app.load(TWENTY_FIVE + "trick Bo").tap("Menu", "Home", "Euchre", "Start")
    assert list(app.table.game.scores) == ["Ann", "Bo", "Cy", "Player 4"]


def test_a_placeholder_never_clashes_with_a_name_in_another_case(app):
    app.load("game: 25\nplayers: Ann, Bo, player 4\ntrick Bo").tap(
        "Menu", "Home", "Euchre", "Start"
    )
    assert list(app.table.game.scores) == ["Ann", "Bo", "player 4", "Player 5"]


def test_unfinished_games_are_picked_up_and_deleting_asks_first(app):
    app.load(TWENTY_FIVE + "trick Bo").load(CRIBBAGE + "peg Ann 2")
    app.tap("Menu", "Home", "History", "Game 1", "Continue it", "Bo")
    assert app.scores == [0, 10, 0]
    app.tap("Menu", "Home", "History", "Game 1", "Delete", "Keep it", "Log")
    assert app.says("Trick to Bo")
    app.tap("Back", "Delete", "Delete for good")
    assert [key for key in app.keys if key.startswith("Game")] == ["Game 2"]
    app.restart()
    assert app.scores == [2, 0]


def test_a_substitute_takes_a_seat(app):
    app.load(CRIBBAGE + "peg Bo 4").tap("Menu", "Substitute", "Bo").type("Eve\n")
    assert app.table.game.scores == {"Ann": 0, "Eve": 4}
    assert app.says("Eve pegged 4")


def test_players_are_renamed_merged_and_retired(app):
    app.load(CRIBBAGE.replace("Ann", "Anne") + "adjust Anne +121").load(
        CRIBBAGE + "adjust Ann +121"
    )
    app.tap("Menu", "Settings", "Players", "Anne", "Merge", "Ann", "Merge")
    app.tap("Ann", "Rename").type("ie\n").tap("Bo", "Retire", "Back", "Back")
    assert app.says("Annie wins")
    assert [(r.player, r.tally["wins"]) for r in app.store.standings.of(KINDS["cribbage"])] == [
        ("Annie", 2),
        ("Bo", 0),
    ]
    app.tap("Home", "Euchre", "Player 3")
    assert {"Annie", "Anne", "Bo"} & set(app.keys) == {"Annie"}
