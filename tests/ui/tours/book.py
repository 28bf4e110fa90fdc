from pathlib import Path
from tempfile import TemporaryDirectory

from companion.evening.rivalry import Opening
from companion.games import KINDS
from tests.book import add_result, import_file, play_a_season, tally_text
from tests.ui.tours.common import header


def with_an_old_tally(app, n):
    with TemporaryDirectory() as folder:
        (file := Path(folder, "tally.csv")).write_text(tally_text(400, n, every=6), "utf-8")
        import_file(file, app.store, game="cribbage")
    app.store.openings.save(Opening(KINDS["cribbage"], ((n[0],), (n[1],)), (412, 398)))
    app.shell.act(None)
    return app


def old_tally(app, n):
    with_an_old_tally(app, n).tap("Cribbage")
    yield "setup-with-a-tally"
    app.tap("The tally")
    yield "rivalry"
    app.tap("Opening balance")
    yield "opening-balance"
    app.load(header("cribbage", n[:2], f'adjust "{n[0]}" +9')).tap("Menu", "Home", "Cribbage")
    yield "setup-with-a-tally-and-a-game-waiting"
    app.load(header("cribbage", n[:2], f'adjust "{n[0]}" +88', f'adjust "{n[1]}" +121')).wait(1)
    yield "winner-with-a-tally"
    app.load(header("cribbage", n[:2], f'won "{n[1]}"'))
    yield "winner-with-no-scores"


def finding(app, n):
    with_an_old_tally(app, n).tap("History")
    yield "history-of-years"
    app.tap("Find")
    yield "find"
    app.tap("Year before")
    yield "find-a-year"
    app.tap("Dates", "2", "Month before", "11")
    yield "dates"
    app.tap("Done", "Player", n[1], "Game", "Cribbage")
    yield "find-narrowed"
    app.tap("February")
    yield "history-narrowed"
    app.tap("Show all", "Standings", "Dates", "All of 2026")
    yield "standings-of-a-year"
    app.tap("Rivals")
    yield "rivals"


def adding_a_result(app, n):
    app.tap("History", "Add a result")
    yield "add-result-first"
    add_result(app.store, ", ".join(n[:2]), "result 121 90")
    app.tap("Back", "Add a result", f"{n[0]} won")
    yield "add-result"
    app.tap("The score", "9", "8")
    yield "add-result-score"
    app.tap("Done", "When")
    yield "add-result-day"
    app.tap("Yesterday", "Who played")
    yield "add-result-who"
    app.tap("Done", f"{n[1]} won", "Save")
    yield "history-with-no-scores"
    app.tap("Game 2")
    yield "past-game-with-no-scores"
    app.tap("Change it")
    yield "change-a-result"


def many_rivals(app, n):
    for players in (4, 9):
        for winner in (0, 1, 1, 2):
            add_result(app.store, ", ".join(n[:players]), f'won "{n[winner]}"', game="25")
        app.shell.act(app.shell.stack.to_home)
        app.tap("Twenty-Five")
        yield f"setup-with-a-tally-of-{players}"
        app.tap("The tally")
        yield f"rivalry-of-{players}"
    app.tap("Opening balance")
    yield "opening-balance-of-nine"
    app.tap("Back", "Back", "Back", "History", "Add a result")
    yield "add-result-of-nine"
    add_result(app.store, ", ".join(n[:4]), "result 10 7", game="euchre")
    app.tap("Back", "Back", "Euchre")
    yield "setup-with-a-tally-of-pairs"
    app.tap("The tally")
    yield "rivalry-of-pairs"


def a_season_of_nights(app, n):
    play_a_season(app.store, n, 8)
    app.shell.act(None)
    app.tap("Card night")
    yield "next-week"
    app.tap("Season")
    yield "which-season"
    app.tap("Close", "Back", "History", "Week 8")
    yield "podium-of-a-season"
    app.tap("The season")
    yield "season"
    app.tap("Scoring", "Nights that count: +", "Nights that count: +")
    yield "season-scoring"
    app.tap("Done")
    app.tap(next(key for key in app.keys if key in n))
    yield "season-card"
    app.shell.act(app.shell.stack.to_home)
    app.tap("Standings", "Dates", "Month before", "Month before", "Month before", "20")
    app.tap("Month after", "Month after", "28", "Done")
    yield "standings-with-a-season"


TOURS = (old_tally, finding, adding_a_result, many_rivals, a_season_of_nights)
