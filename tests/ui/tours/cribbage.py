from hw.events import Control
from tests.tables import SEEDS
from tests.ui.tours.common import header


def cribbage(app, n):
    for players in (2, 3, 4):
        record = [f'adjust "{name}" +{68 + 5 * seat}' for seat, name in enumerate(n[:2])]
        app.load(header("cribbage", n[:players], *record, f'peg "{n[0]}" 8')).tap(("+2", 1))
        for flat in ("", "-flat"):
            app.set(lying_flat=bool(flat))
            yield f"cribbage-play-{players}{flat}"
            app.tap("Count the hands")
            yield f"cribbage-show-{players}{flat}"
            app.scan("4H 5S 5D 6C KC")
            yield f"cribbage-ruling-{players}{flat}"
            app.tap("Undo", "Back to the play")
        app.set(lying_flat=False)
    app.tap(("More", 0))
    yield "cribbage-more"
    app.tap("Close", "Count the hands", "14", "Forgot a point")
    yield "cribbage-forgot"
    app.tap("Close", "Challenge 14").pick("4H 5S 5D 6C KC")
    yield "challenge"
    app.tap("Muggins", "Muggins", app.table.game.setup.seating.team(0))
    yield "cribbage-muggins"
    app.load(header("cribbage", n[:3]))
    yield "cribbage-new"
    app.tap("Cards", "Pick a card").pick("KS 7H 8D 9C")
    yield "cribbage-by-cards"
    app.scan("AH")
    yield "cribbage-scanned"
    app.tap("Pick a card")
    app.pick("TH")
    yield "cribbage-past-31"
    app.load(header("cribbage", n[:4], "turn KC", "play AS AH AD AC 2S 2H 2D 2C 3S 3H 3D"))
    yield "cribbage-long-count"
    counts = (f'show "{n[1]}" 2', f'show "{n[0]}" 2', "crib 12")
    app.load(header("cribbage", n[:2], *counts)).tap("Cards")
    yield "cribbage-next-deal-by-cards"
    app.load(header("cribbage", n[:2], "target: 61", f'adjust "{n[0]}" +33')).press(1, 1, held=True)
    yield "cribbage-to-61-pressing"
    app.wait(3)
    yield "cribbage-to-61"
    app.tap("Big scores")
    yield "cribbage-scoreboard"
    app.load(header("cribbage", n[:2], "turn KC", "play 4H 7C 5S 8C 5D 2D 6C 9D"))
    yield "cribbage-played-in"
    app.tap("14")
    yield "cribbage-ruling"
    app.tap("The call", "The call")
    yield "cribbage-ruling-step"
    app.press(Control.NEXT, Control.NEXT).scan("JC 3C")
    yield "cribbage-crib-scanning"
    app.scan("QC AC")
    yield "cribbage-crib-ruling"
    app.tap("Wrong cards").pick("JC")
    yield "cribbage-wrong-cards"
    app.tap("Back", "Menu", "Log")
    yield "log-cribbage"
    match = ("first-to: 1", "match: cup", "stake: 2")
    app.load(
        (SEEDS / "cribbage/by-taps.txt")
        .read_text("utf-8")
        .replace("players:", "\n".join((*match, "players:")))
    )
    yield "cribbage-match-won"
    app.load(header("cribbage", n[:2], f'adjust "{n[0]}" +118', f'adjust "{n[1]}" +85'))
    app.tap("Count the hands", "4", "8")
    yield "cribbage-won"
    app.tap("Home", "Count a hand").pick("5H 5S")
    yield "count-begun"
    app.pick("5D JC 5C")
    yield "count-29"
    app.tap("The call", "The call")
    yield "count-step"
    app.tap("Back", "More tools", "Review a discard").pick("5H 5S 6D")
    yield "discard-begun"
    app.pick("JC 2C KD")
    yield "discard-asked"
    app.tap("Just show the best")
    yield "discard"


def five_card(app, n):
    rules = ("five-card: yes", "muggins: no", "low-claim-stands: yes", "skunk-doubles: yes")
    app.load(header("cribbage", n[:2], *rules, "loser-deals: yes"))
    yield "five-card-new"
    app.tap("Count the hands")
    yield "five-card-show"
    app.tap("Back to the play").scan("5C KH QD 9S").tap("Count the hands")
    yield "five-card-left-over"
    app.press(1, 1).scan("TH")
    yield "five-card-low-claim"
    app.scan("JS")
    yield "five-card-scanning"
    app.scan("2S")
    yield "five-card-false-go"
    app.tap("Menu", "Log")
    yield "five-card-log"
    app.tap("Back", "Menu", "Rules")
    for page in ("The game", "The play", "The show", "The match"):
        app.tap(page)
        yield f"five-card-rules-{page}"
    app.tap("Back", "Menu", "Count a hand").pick("5H JH")
    yield "five-card-count-begun"
    app.pick("4H 6H")
    yield "five-card-count"
    app.tap("Back", "Menu", "More tools", "Review a discard").pick("5H 5S")
    yield "five-card-discard-begun"
    app.pick("6D JC 2C").tap("Lay 6♦", "Lay J♣")
    yield "five-card-discard"
    app.load(header("cribbage", n[:2], *rules)).tap("Count the hands", "4", "Challenge 4")
    app.pick("5H JH 4H 6H")
    yield "five-card-challenge"
    app.load(header("cribbage", n[:2], *rules, "result 61 28"))
    yield "five-card-reported"
    app.load(header("cribbage", n[:2], "five-card: yes")).scan("5S").tap("Pick a card")
    app.pick("TH 5D KH 6C")
    yield "five-card-picking-the-rest"


TOURS = (cribbage, five_card)
