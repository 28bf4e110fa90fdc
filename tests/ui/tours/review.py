from companion import new_game
from tests import whole_games
from tests.ui.tours.common import header
from tests.whole_games import record_of


def turning(app, name):
    """Each panel that a tap on the chart turns to."""
    first = turns(app)
    yield name
    while first and turns(app.tap(key := turns(app)[0])) != first:
        yield f"{name}-{key.split()[-1]}"


def turns(app):
    return [key for key in app.keys if key.startswith("Show the ")]


def reviews(app, n):
    missed = f"show {n[1]} 5H 5S KD 2C 9H claims 4"
    games = {
        "cribbage": (new_game("cribbage", n[:2]), whole_games.cribbage_by_taps, 3),
        "euchre": (new_game("euchre", n[:4]), whole_games.euchre_hand, 7),
        "25": (new_game("25", n[:5]), whole_games.tricks, 2),
        "25-nine": (new_game("25", n), whole_games.tricks, 1),
        "25-teams": (new_game("25", n[:8], teams=2, target=45), whole_games.tricks, 1),
        "25-three-teams": (new_game("25", n, teams=3), whole_games.tricks, 1),
        "cribbage-four": (new_game("cribbage", n[:4]), whole_games.cribbage_by_taps, 1),
        "cribbage-three": (
            new_game("cribbage", n[:3]).enter(missed, f"deal {n[1]}"),
            whole_games.cribbage_by_taps,
            1,
        ),
        "euchre-three": (new_game("euchre", n[:3]), whole_games.euchre_hand, 1),
        "auction": (new_game("auction", n[:6], teams=2), whole_games.auction_hand, 1),
        "auction-six": (new_game("auction", n[:6]), whole_games.auction_hand, 1),
    }
    for name, game in games.items():
        app.load(record_of(*game))
        yield from turning(app, f"review-{name}")
    app.tap("Home", "History")
    for name in ("auction-six", "auction"):
        app.tap([key for key in app.keys if key.startswith("Game")][name == "auction"])
        yield f"review-past-{name}"
        app.tap("Back")


def so_far(app, n):
    show = f"show {n[1]} 12", f"show {n[0]} 4", "crib 8"
    for name, record in (
        ("cribbage", header("cribbage", n[:2], "stake: 2", *show)),
        ("25", header("25", n, *(f"trick {n[seat]}" for seat in (2, 2, 8)))),
        ("euchre", header("euchre", n[:4])),
    ):
        app.load(record).set(chances_in_play=False).tap("Menu")
        yield f"so-far-menu-{name}"
        app.tap("The game so far", "Chances during play")
        yield f"so-far-{name}"
        app.tap("Back")
        yield f"chances-in-play-{name}"
    app.tap("Big scores")
    yield "chances-in-big-scores"


TOURS = (reviews, so_far)
