from tests.ui.tours.common import header

HEARTS_HANDS = "score 0 13 5 8", "score 4 1 18 3", "score 26 0 0 0", "score 2 7 1 16"
SHEETS = (
    *("Rummy", "Oh Hell", "Canasta", "Five Crowns", "Whist", "Golf"),
    *("Aunt Wilhelmina's Wobble", "Pinochle", "Skat", "Briscola", "Scopa"),
)


def hearts(app, n):
    app.tap("Hearts")
    yield "hearts-setup"
    app.load(header("hearts", n[:4]))
    yield "hearts-new"
    app.load(header("hearts", n[:4], *HEARTS_HANDS[:3])).tap("3", "14")
    yield "hearts-half-typed"
    app.tap("5")
    yield "hearts-filled-in"
    app.tap("2")
    yield "hearts-does-not-add-up"
    app.tap("4", "Score the hand", "Shot the moon")
    yield "hearts-who-shot"
    app.tap(n[2], f"Hand 2: {n[1]}", "3")
    yield "hearts-correcting"
    app.tap("16", "Put it right", "Big scores")
    yield "hearts-big-scores"
    app.touch(400, 240)
    app.tap("Menu", "Rules")
    yield "hearts-rules"
    app.tap("The end")
    yield "hearts-rules-end"
    app.load(header("hearts", n[:6], *["score 0 13 5 4 3 1"] * 7, f'adjust "{n[1]}" +10'))
    yield "hearts-six"
    app.tap("▲")
    yield "hearts-earlier-hands"
    app.load(header("hearts", n[:4], "target: 60", *HEARTS_HANDS, "score 0 0 13 13"))
    yield "hearts-won"
    app.tap("Show the points")
    yield "hearts-points"
    app.tap("Menu", "Standings")
    yield "hearts-standings"
    app.tap(n[0])
    yield "hearts-player"


def spades(app, n):
    hands = "bids nil 4 2 5", "tricks 1 5 1 6", "bids 4 blind 3 3", "tricks 5 0 4 4"
    app.load(header("spades", n[:4], *hands)).tap("3", "Nil")
    yield "spades-bidding"
    app.tap("4", "Blind nil")
    yield "spades-in-play"
    app.tap("5", "0", "7")
    yield "spades-filled-in"
    app.tap("Score the hand")
    yield "spades-scored"
    app.tap(next(key for key in app.keys if key.startswith("Hand 1")))
    yield "spades-which-was-wrong"
    app.tap("Close", "8", "2", "6", "2")
    yield "spades-overbid"
    app.tap("Menu", "Log")
    yield "spades-log"
    app.load(header("spades", n[:4], "target: 300", *hands))
    yield "spades-won"


def gin(app, n):
    hands = f'knock "{n[0]}" 3 11', f'knock "{n[0]}" 6 6', "pass"
    app.load(header("gin", n[:2], "bonuses: yes", *hands))
    yield "gin-who"
    app.tap(n[1])
    yield "gin-own"
    app.tap("7", "4")
    yield "gin-other"
    app.tap("Score the hand")
    yield "gin-undercut"
    app.tap(n[0], "Gin", "7", "0", "Score the hand")
    yield "gin-won"
    app.tap("Menu", "House rules")
    yield "gin-house-rules"


def score_sheet(app, n):
    app.tap("Score sheet")
    yield "sheet-setup"
    app.tap("Name").type("Rummy")
    yield "sheet-naming"
    app.tap("Done", "House rules")
    yield "sheet-house-rules"
    app.tap("Play to")
    yield "sheet-targets"
    app.tap("Another", "7", "5")
    yield "sheet-any-target"
    hands = "score 40 0 55", "score 0 12 -50", "score 135 20 0"
    app.load(header("sheet", n[:3], "called: Rummy", *hands)).tap("2", "5", "Next", "−", "1", "0")
    yield "sheet-typing"
    app.tap("Menu")
    yield "sheet-menu"
    nine = ["score 120 -45 0 310 75 1005 -200 15 60"] * 6
    app.load(header("sheet", n, "wins: lowest", "hands: 8", *nine)).tap("5", "Next")
    yield "sheet-nine"
    app.tap("Menu", "Log")
    yield "sheet-nine-log"
    app.tap("Back", "Menu", "The game so far")
    yield "sheet-nine-so-far"
    app.tap("Back", "Undo", "Menu", "Finish")
    yield "sheet-nine-won"
    teams = "teams: 2", "called: Canasta", "target: 5000", "score 1450 -320", "score 2210 1875"
    app.load(header("sheet", n[:4], *teams))
    yield "sheet-teams"
    app.tap("Menu", "Home")
    yield "home-with-sheets"
    for name in SHEETS:
        app.load(header("sheet", n[:2], f"called: {name}", "score 3 7", "finish"))
    app.tap("Home")
    yield "home-with-many-sheets"
    app.tap("Standings", "More games")
    yield "standings-which-game"
    app.tap("Close", SHEETS[6])
    yield "standings-of-a-sheet"
    app.tap("Back", "History")
    yield "history-of-sheets"
    app.tap("▼")
    yield "history-of-sheets-earlier"
    app.tap("Back", SHEETS[6])
    yield "sheet-setup-again"


TOURS = (hearts, spades, gin, score_sheet)
