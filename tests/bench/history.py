"""How long the screens of past games take to open, as the store grows."""

import time

from tests.bench.folders import shared_store
from tests.bench.rows import ratio, row
from tests.bench.timing import medians
from tests.tables import NAMES
from tests.ui.harness import App

GAMES = 1000, 10_000
PLAYER_PAGE_GOAL = 250  # It reads all of a player's games, so it may grow with them.


def rows():
    for what, before, key in (
        ("History", (), "History"),
        ("Standings, tonight", ("Standings", "All time"), "Tonight"),
        ("Standings, all time", (), "Standings"),
    ):
        small, large = medians(*(tap_time(games, before, [key]) for games in GAMES))
        ratio(f"{what}: 10,000 games against 1,000", large, small, "ms", 2)
    small, large = medians(*(tap_time(games, ["Standings"], NAMES) for games in GAMES))
    row(
        "A player's page: 10,000 games against 1,000",
        f"{large:.1f} ms",
        f"{small:.1f} ms",
        f"{large / small:.2f}×",
        f"{PLAYER_PAGE_GOAL} ms",
        large <= PLAYER_PAGE_GOAL,
    )


def tap_time(games, before, labels):
    """Tap the keys `before` from home, and then time the first key that has one of these labels."""

    def measure():
        with App(shared_store(games), always_drawn=True) as app:
            app.tap("Menu", "Home", *before)
            key = next(target.label for target in app.pen.targets if target.label in labels)
            began = time.perf_counter()
            app.tap(key)
            return 1000 * (time.perf_counter() - began)

    return measure
