from companion.base.cards import DECK
from tests.ui.tours.common import header


def slips(app, n):
    app.load(header("25", n[:3], "turn 9H")).scan("KC 3C").wait(7)
    app.scan("4D")
    yield "slip-long-pause"
    app.tap("A card was missed")
    yield "slip-whose"
    app.tap(n[2])
    yield "slip-who-took-it"
    app.tap(n[2]).scan("KD").tap("A card was missed", n[0])
    yield "slip-undecided"
    app.scan("2S")
    yield "slip-card-for-a-full-trick"
    app.tap("Close", "Pick a card")
    yield "slip-undecided-picking"
    app.tap(n[1], n[2])
    yield "slip-seat"
    app.tap("Enter the missed card of trick 1")
    yield "slip-supplying"
    app.tap("Undo", "Menu", "Log")
    yield "slip-log"
    app.load(header("25", n[:3], "turn 9H")).scan("KC 3C 4D").press(2)
    yield "slip-overruling"
    app.tap(f"Yes, {n[2]} took it")
    yield "slip-taken-over"
    app.tap("Pick a card")
    yield "slip-taken-over-picking"
    app.load(header("25", n[:3])).scan("9H").wait(2)
    app.scan("9H")
    yield "slip-turned-twice"
    cards = " ".join(str(card) for card in DECK[1:41])
    app.load(header("25", n, "target: 45", "trump spades")).scan(cards).tap("A card was missed")
    yield "slip-whose-of-nine"
    app.load(header("25", n, "trump spades", f'adjust "{n[4]}" +20')).scan(
        "2H 3H 4H 5S 6H 7H 8H 9H TH"
    )
    yield "slip-won-of-nine"
    app.load(header("25", n[:3], "trump spades", "play TH TS 8H")).scan("KD QS 2D")
    yield "slip-old-flag"
    app.tap("Menu").scan("3D 4D")
    yield "slip-cards-waiting"
    app.tap("Close")
    app.load(header("25", n[:4], "turn 9H")).scan("KS 2H 3S 4S 5H 7C 3H")
    yield "slip-basic-renege"
    app.tap("Undo", "Pick a card").pick("3H")
    yield "slip-basic-renege-picking"
    app.load(header("euchre", n[:4], f'make "{n[1]}" hearts', "play JH ? TH QH")).scan("9C")
    yield "slip-one-can-take-it"
    app.tap(n[0])
    yield "slip-beaten"
    app.tap("Close")
    bid = ("turn TD", f'make "{n[2]}"')
    app.load(header("euchre", n[:4], *bid)).scan("AS KS QS AC 9C KC TC TS")
    yield "slip-flag"
    tricks = [f'trick "{n[1]}"'] * 3
    app.load(header("euchre", n[:4], *bid, *tricks)).scan("9S")
    yield "slip-thrown-in"
    app.press(3)
    yield "slip-thrown-in-pressed"
    app.load(header("cribbage", n[:2])).scan("JC 7H 8D 8S 5C KD")
    yield "slip-new-count"
    app.load(header("cribbage", n[:2])).scan("2C KH QD 5S 3S")
    yield "slip-whose-card"
    app.tap("A card was missed")
    yield "slip-where"
    app.tap(f"{n[0]}, before 3♠")
    yield "slip-cribbage-missed"
    app.tap("Enter the missed card")
    yield "slip-cribbage-supplying"
    app.load(header("cribbage", n[:2], f'adjust "{n[0]}" +119')).scan("2C KH QD 5S 6C")
    yield "slip-cribbage-won"


TOURS = (slips,)
