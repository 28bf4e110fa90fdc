"""Any cards from any side, among random taps: nothing breaks, and no unsure card gets in alone."""

from random import Random

import pytest

from companion.base.cards import DECK, JOKER
from companion.base.sightings import Settled, Sighting
from tests.camera_cards import Overhead
from tests.tables import FULL
from tests.ui.harness import CRIBBAGE, EUCHRE, HEARTS, TWENTY_FIVE, App

HEADERS = {
    "25": TWENTY_FIVE,
    "auction": "game: auction\nplayers: Ann, Bo\n",
    "euchre": EUCHRE + "benny: yes\n",
    "cribbage": CRIBBAGE,
    "five-card": CRIBBAGE + "five-card: yes\n",
    "hearts": HEARTS,
}
LEAVING = ("Menu", "Ranking", "Big scores", "Home", "By cards", "Wrong cards")


@pytest.mark.parametrize("seed", range(30 if FULL else 1))
@pytest.mark.parametrize("game", HEADERS)
def test_nothing_breaks_and_an_unsure_card_scores_nothing(game, seed):
    chance = Random(seed)
    with App(size=None) as app:
        table, interpreter = Overhead(app.load(HEADERS[game])), app.shell.interpreter
        names = app.table.game.setup.seating.names
        for _ in range(400 if FULL else 60):
            before, luck = app.table.game, chance.random()
            if before.state.over or not app.shell.stack.game_is_on_top:
                app.load(HEADERS[game])
            elif interpreter.question or luck < 0.1:
                app.tap((chance.choice([key for key in app.keys if key not in LEAVING]), 0))
            elif luck < 0.2:
                table.sweep(then=chance.choice((0, 2, 20)))
            elif (
                luck < 0.3 and not interpreter.watcher.is_waiting and not interpreter.draft.pending
            ):
                unsure = Sighting(chance.choice((*DECK, JOKER)), sure=False)
                app.shell.act(
                    lambda u=unsure: interpreter.see(Settled((u,), (), frozenset(table.on_table)))
                )
                assert unsure.card not in [getattr(e, "card", 0) for e in new(before, app)]
            else:
                turn = before.state.turn
                name = names[turn] if turn is not None and luck < 0.8 else chance.choice(names)
                cards = chance.sample(before.setup.deck[:52], chance.choice((1, 1, 1, 1, 2, 4)))
                table.lay_together(" ".join(f"{name}:{card}" for card in cards if card != JOKER))


def new(before, app):
    return app.table.game.entries[len(before.entries) :]
