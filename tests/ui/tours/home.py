from tests.ui.tours.common import header


def home_and_menu(app, n):
    app.tap("More tools")
    yield "home-tools"
    app.tap("Close")
    app.load(header("cribbage", n[:2], "date: 2026-02-27 20:00", "stake: 50p", "result 121 99"))
    app.load(header("25", n, f'trick "{n[1]}"')).tap("Menu", "Home")
    yield "home-played"
    app.tap("Twenty-Five")
    yield "setup-unfinished"
    app.load(header("cribbage", n[:2], f'peg "{n[1]}" 2'))
    app.load(header("25", (*n[:4], "Player 5"), f'trick "{n[1]}"')).tap("Menu", "Home")
    yield "home-unfinished"
    app.tap("Twenty-Five")
    yield "setup-unfinished-five"
    app.load(header("cribbage", n[:4], "first-to: 1", f'adjust "{n[1]}" +110', f'show "{n[1]}" 12'))
    app.tap("Menu")
    yield "menu-match-won"
    app.tap("More tools")
    yield "menu-tools"
    app.tap("Close", "Home", "History", "Settle up")
    yield "settle-up-from-before"
    app.tap("Other nights")
    yield "settle-up-nights"
    plays = "trump clubs", "play KH 2S 3H 4H 5H 6H 7H 8H 9H", "play 5C TH 2H JH QH 2D 3D 4D 6D"
    app.load(header("25", n, f'adjust "{n[1]}" +15', *plays))
    yield "won-with-a-flag"
    app.tap("Let it go")
    yield "won-by-cards"


TOURS = (home_and_menu,)
