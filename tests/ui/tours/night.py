import random
from dataclasses import replace

from companion.base.money import Money
from companion.engine.entries import Adjust
from companion.engine.log import add
from companion.exchange.importing import Importer
from companion.present.night_format import Teaming
from companion.table.host import Host
from tests.ui.nights import (
    DRIVE,
    EUCHRE_NIGHT,
    LONGEST,
    a_hall,
    give_scores,
    give_win,
    hosted,
    tap_the_winners,
    thirty_two,
    with_an_early_leaver,
)
from tests.ui.tours.common import header


def night_of_nine(app, n):
    random.seed(1)  # The draw, and so each picture, is then the same every time.
    app.tap("Card night")
    app.tap(EUCHRE_NIGHT, "Say who is here")
    yield "night-no-guests"
    for name in n:
        app.store.players.ensure(name)
    app.tap("Back", "Who is here", "Type names", n[0], n[1])
    yield "night-typing"
    app.tap("That's everyone", *n[2:8])
    yield "night-guests"
    app.tap(n[8], "Done", "Entry and prizes", "Entry: +", "Play for: £", "Top three")
    yield "night-entry"
    app.tap("Done")
    yield "night-new"
    app.tap("Rounds: +")
    yield "night-unequal-rounds"
    app.tap("Rounds: −", "Start the night")
    yield "night-round-1"
    app.tap("Seats")
    yield "night-seats"
    app.tap("Back", "3")
    yield "night-result"
    app.tap("4")
    yield "night-short-result"
    give_scores(app.tap("No, change it", "Table 1"), 11, 4)
    yield "night-one-to-come"
    app.tap("Swap seats", n[0])
    yield "night-swap"
    app.tap("Back", "Next round")
    app.tap("Wait", "This table", "Score it here", "Menu")
    yield "night-game-menu"
    app.tap("Abandon")
    yield "night-game-over"
    give_scores(app.tap("Back to the night"), 6, 6)
    yield "night-all-in"
    give_scores(app.tap("Next round", "Table 2"), 2, 13).tap("Table 2")
    yield "night-correcting"
    app.tap("This table")
    yield "night-table"
    app.tap("See the game")
    yield "night-reported-game"
    app.tap("Reopen")
    yield "night-reported-winner"
    app.tap("Back to the night", "Players")
    yield "night-players"
    app.tap(n[0])
    yield "night-player"
    app.tap("Has a stand-in")
    for label in ("After this round", "Someone else"):
        if label in app.keys:
            app.tap(label)
    app.type(f"{n[1][::-1].title()}\n")
    yield "night-stand-in"
    app.tap("Back", "Ranking")
    yield "night-ranking"
    app.tap(app.keys[-1])
    yield "night-scorecard"
    app.tap("Back", "Back", "More", "All rounds")
    yield "night-all-rounds"
    app.tap("Back", "More")
    yield "night-more"
    app.tap("End the night", "End it")
    yield "night-podium"


def full_room_at_euchre(app, n):
    results = [[(11, 4), (7, 8), (3, 12), (6, 6), (32, 0)]]
    hosted(app, "euchre", thirty_two(n), 31, results)
    yield "night-32-home"
    app.tap("Continue", "Table 2")
    give_scores(app, 12, 10)
    yield "night-32-round"
    app.tap("Seats")
    yield "night-32-seats"
    app.tap("Back", "Players")
    yield "night-32-players"
    app.tap("Back", "More", "All rounds")
    yield "night-32-all-rounds"
    app.tap("Back", "More", "New night")
    yield "night-32-new"
    app.tap("Back", "More", "End the night", "End it")
    yield "night-32-podium"


def full_room_at_cribbage(app, n):
    results = [[(121, 118), (88, 121), (121, 101)]]
    hosted(app, "cribbage", thirty_two(n), 9, results, entry=Money(500, "£"), prizes=(50, 30, 20))
    give_win(app.tap("Continue", "Table 16"), 0, 12)
    yield "club-score-or-spread"
    app.tap("Close", "8")
    yield "club-result"
    app.tap("7", "This table", "Score it here")
    app.shell.act(lambda: app.table.take(add(Adjust(0, 14))))
    app.tap("Menu", "Card night")
    yield "club-32-round"
    app.tap("More", "Ranking")
    yield "club-32-ranking"
    app.tap(app.keys[-1])
    yield "club-scorecard"
    app.tap("Back", "Back", "More", "End the night", "End it")
    yield "club-32-podium"
    app.tap("Back", "History")
    yield "club-history"


def close_finish(app, n):
    results = [[(12, 2), (12, 12)], [(12, 13), (12, 3)]]
    hosted(app, "euchre", n, 4, results, entry=Money(5)).tap("Continue", "Players")
    app.tap(n[0], "Pays no entry", n[2], "Pays no entry", n[2], "Leaves", "Not yet", "Back")
    app.tap("More", "Ranking")
    yield "night-leaver-ranking"
    app.tap("Back", "More", "End the night", "End it")
    yield "night-tie-break"


def here_for_part_of_it(app, n):
    leaver = with_an_early_leaver(app, n)
    app.tap("Players")
    yield "night-players-with-a-leaver"
    app.tap(leaver)
    yield "night-leaver"
    app.tap("Wins no prize", "Back", "End the night")
    yield "night-prize-passed-down"
    app.tap("More", "Entry and prizes", "Play for: £", "Entry")
    yield "night-entries"


def level_but_for_head_to_head(app, n):
    """The ranking has every column that it can have."""
    hosted(app, "cribbage", n[:5], 5)
    host = Host(app.store, app.table)
    for round in range(1, 6):
        for sitting in host.progress(LONGEST).sittings(round):
            one, other = map(n.index, sitting.setup.seating.names)
            wins = (one < other) != ({one, other} in ({0, 2}, {2, 3}))
            host.report(sitting, (121, 111) if wins else (111, 121))
    app.shell.act(None)
    app.tap("Continue", "More", "Ranking")
    yield "club-head-to-head"
    app.tap("Back", "More", "End the night", "End it")
    yield "club-head-to-head-podium"


def latecomer(app, n):
    hosted(app, "euchre", n[:7], 3).tap("Continue", "Players", "Someone arrives")
    app.type("Jo\n").tap("It has begun")
    yield "night-latecomer"


def small_and_imported_nights(app, n):
    hosted(app, "euchre", n[:7], 7, [[(6, 6)]], entry=Money(5), prizes=(70, 30)).tap("Continue")
    yield "night-one-table"
    app.tap("More", "End the night", "End it")
    yield "night-tied-podium"
    for last in (n[0], n[8]):
        Importer(app.store).take(header("25", n, "event: The drive", f"adjust {last} +25"))
    app.tap("Back", "History", "The drive")
    yield "imported-podium"
    app.tap("All rounds", "Round 1")
    yield "imported-round"
    app.tap("Back", "Back", "Full ranking", n[0])
    yield "imported-scorecard"


def a_drive(app, n):
    random.seed(1)
    for name in a_hall(n, 84):
        app.store.players.ensure(name)
    app.tap("Card night", DRIVE)
    host = app.assembly._host
    setup = host.setting_up
    host.keep(setup._replace(night=replace(setup.night, here=a_hall(n, 84))))
    app.shell.act(None)
    yield "drive-new"
    app.tap("Seating", "Moving: Winners up")
    yield "drive-seating"
    app.tap("Who partners whom", a_hall(n, 84)[2])
    yield "drive-partners"
    app.tap("Back", "Staying seated")
    app.tap(app.keys[-1])
    yield "drive-staying-seated"
    app.tap("Back", "Done", "Start the night", "More", "Clock")
    yield "drive-clock"
    app.tap("15 minutes", "Start")
    for table in range(5):
        tap_the_winners(app, table % 3)
    yield "drive-round"
    app.tap("Swap seats")
    yield "drive-swap"
    app.tap("Back", "Players")
    yield "drive-players"
    app.tap("Back")
    for table in range(9):
        tap_the_winners(app, table % 3)
    yield "drive-all-in"
    app.tap("Next round", "Next round", "Next round anyway")
    yield "drive-on-paper"


def a_small_drive(app, n):
    hosted(app, "25", a_hall(n, 15), 5, teaming=Teaming(3, 3)).tap("Continue")
    tap_the_winners(app, 1)
    yield "drive-of-threes"


def a_hall_of_cribbage(app, n):
    hosted(app, "cribbage", a_hall(n, 120), 9).tap("Continue", "Table 30")
    give_win(give_win(app, 0, 101), 1, 88)
    yield "club-120-round"


TOURS = (
    a_drive,
    a_small_drive,
    a_hall_of_cribbage,
    night_of_nine,
    full_room_at_euchre,
    full_room_at_cribbage,
    close_finish,
    here_for_part_of_it,
    level_but_for_head_to_head,
    latecomer,
    small_and_imported_nights,
)
