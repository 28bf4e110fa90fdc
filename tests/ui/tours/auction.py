from hw.events import Control
from tests.ui.tours.common import header


def scores(names, *points):
    return (f'adjust "{name}" {change:+}' for name, change in zip(names, points, strict=False))


def auction_in_teams(app, n):
    app.load(header("auction", n[:4], "teams: 2", *scores(n, 115, -30)))
    yield "auction-new-deal"
    app.tap(n[1])
    yield "auction-how-much"
    app.tap("30")
    yield "auction-which-suit"
    app.tap("Hearts")
    yield "auction"
    app.set(lying_flat=True)
    yield "auction-flat"
    app.set(lying_flat=False).tap(n[1], "Big scores")
    yield "auction-scoreboard"
    app.tap("Leave the scoreboard", "30")
    yield "auction-scored"
    app.tap("Cards").press(3, 3)
    yield "auction-bid-by-button"
    app.press(Control.NEXT, 3, Control.NEXT).pick("KD 2S 4D")
    yield "auction-trick"
    app.tap("Back to taps", "Undo", "Undo", "Undo", "15")
    yield "auction-won"
    app.tap("Menu", "Log")
    yield "auction-log"


def auction_alone(app, n):
    rules = ("joker: yes", "sixty: no", "target: 110")
    app.load(header("auction", n[:6], *rules, *scores(n, 105, -105, 100, -20)))
    app.tap(n[2], "20", "Clubs", n[2], n[0], n[2], n[2], n[4])
    yield "auction-best-trump"
    app.tap("Big scores")
    yield "auction-scoreboard-of-six"
    app.tap("Leave the scoreboard", "Undo", "Cards").pick("JC")
    yield "auction-picking-for-six"
    app.scan("AH 2D 3D 4D 6D")
    yield "auction-scanned-best-trump"
    app.tap(n[2])
    yield "auction-won-by-six"
    app.load(header("auction", n[:3], *rules, *scores(n, 0, 45))).tap("Ranking")
    yield "auction-ranking"
    app.tap("Scores")
    yield "auction-rules"


def auction_house_rules(app, n):
    app.load(header("auction", n[:3], *scores(n, 110, 0, 115)))
    app.tap(n[1], "15", n[0], n[2], n[0], n[1], n[1], n[0])
    yield "auction-which-trick"
    app.tap("Trick 1")
    yield "auction-won-by-the-best-trump"
    rules = ("teams: 3", "sixty-bid: yes", "bid-to-go-out: yes")
    app.load(header("auction", n[:6], *rules, *scores(n, 115, 0, 115))).tap(n[1])
    yield "auction-sixty"
    app.tap("60", n[0], n[2], n[1], n[1], n[1], n[1])
    yield "auction-must-bid"
    app.tap("Ranking", "Scores")
    yield "auction-rules-with-sixty"


def auction_with_a_missed_card(app, n):
    played = ("play KD ?", f'trick "{n[0]}"', "play 2H 5C KS 9S QS TS")
    app.load(header("auction", n[:2], f'bid "{n[1]}" 15 clubs', *played)).scan("3H 4H")
    yield "auction-best-trump-settled"


TOURS = (auction_in_teams, auction_alone, auction_house_rules, auction_with_a_missed_card)
