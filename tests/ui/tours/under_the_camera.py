from tests.camera_cards import Overhead
from tests.ui.tours.common import header


def doubts_in_a_trick(app, n):
    table = Overhead(app.load(header("25", ("Ann", "Bo", "Cy")))).lay("9H Bo:KC Cy:3C Ann:4C")
    table.sweep().lay("Bo:KS Cy:5H? Ann:2S")
    yield "watched-unsure"
    app.tap("Another card")
    yield "watched-another-card"
    app.pick("6S")
    table.sweep().lay("Bo:KD Ann:2D")
    yield "watched-missed"
    app.tap("Bo")
    table.sweep().lay_together("QD 7D")
    yield "watched-together"


def before_the_seats_are_known(app, n):
    table = Overhead(app.load(header("25", ("Ann", "Bo", "Cy")))).lay("9H Bo:KC Ann:4C")
    yield "watched-first-round"
    app.tap("Ann", "Bo")
    table.sweep().lay("KS 2S").sweep()
    yield "watched-one-short"


def doubts_at_cribbage(app, n):
    table = Overhead(app.load(header("cribbage", ("Ann", "Bo")))).lay("4C Bo:TS Ann:5H Ann:3D")
    yield "watched-missed-in-the-play"
    app.pick("9S")
    table.lay("Ann:2D Bo:KS Ann:QH Bo:8S").sweep().lay_together("TS 9S KS 8C")
    yield "watched-not-that-hand"
    table.sweep().lay("TS 9S KS 8S 5H 3D 2D QH 7H 7C 8D")
    yield "watched-part-of-the-crib"
    table.lay_together("AH 6C")
    yield "watched-too-many"


def a_spoken_go(app, n):
    table = Overhead(app.load(header("cribbage", ("Ann", "Bo"))))
    table.lay("4C Bo:KS Ann:QH Bo:TS AD Ann:3C")
    yield "watched-go-or-missed"
    app.tap("Neither")
    table.lay("2D 5S 6H").sweep().lay_together("KS TS AD 5S")
    yield "watched-anothers-card"


TOURS = (doubts_in_a_trick, before_the_seats_are_known, doubts_at_cribbage, a_spoken_go)
