from hw.events import Control
from tests.ui.tours.common import header


def euchre(app, n):
    scores = (f'adjust "{n[0]}" +8', f'adjust "{n[1]}" +7')
    app.load(header("euchre", n[:4], "defend-alone: yes", *scores))
    yield "euchre-new-deal"
    app.tap(n[1])
    yield "euchre-which-suit"
    app.tap("Hearts")
    yield "euchre"
    app.set(lying_flat=True)
    yield "euchre-flat"
    app.set(lying_flat=False)
    app.tap("Alone")
    yield "euchre-alone"
    app.tap(n[0], n[1])
    yield "euchre-tricks"
    app.tap("Big scores")
    yield "euchre-scoreboard"
    app.set(lying_flat=True)
    yield "euchre-scoreboard-flat"
    app.set(lying_flat=False)
    app.tap("Leave the scoreboard", "Renege")
    yield "euchre-renege"
    app.tap("Close", "Made it")
    yield "euchre-scored"
    app.tap("Cards").pick("9H")
    yield "euchre-turned"
    app.tap("Turn it down").press(1, then=1.2).press(1)
    yield "euchre-suit-by-button"
    app.press(Control.NEXT).pick("AD 9S KD")
    yield "euchre-trick"
    app.set(lying_flat=True)
    yield "euchre-trick-flat"
    app.set(lying_flat=False)
    app.scan("TD")
    yield "euchre-scanned"
    app.tap("Pick a card")
    yield "euchre-trick-taken"
    app.pick("QD")
    yield "euchre-flag"
    app.tap("Call the renege")
    yield "euchre-won"
    app.tap("Menu", "Log")
    yield "log"
    while "Deal 1" not in app.keys:
        app.tap("▼")
    app.tap("Deal 1")
    app.tap(next(key for key in app.keys if "alone" in key))
    yield "log-entry"
    app.tap("Remove it")
    yield "log-misfits"
    app.tap("Close").tap(next(key for key in app.keys if "alone" in key), "Change it")
    yield "log-revisit"
    app.load(header("euchre", n[:4], "stick-the-dealer: yes", "first-to: 2", "match: cup"))
    yield "euchre-stuck"
    app.tap(n[0], "Spades").tap(app.table.game.setup.seating.team(1))
    yield "euchre-which-partner"


def euchre_log(app, n):
    a, b, c, d = (f'"{name}"' for name in n[:4])
    hands = (
        *(f"make {b} hearts", "made", f"make {c} spades alone", "march", "pass"),
        *(f"make {d} clubs", "euchred", f"adjust {b} +1", f"make {a} diamonds", f"renege {c}"),
        *(f"make {b} clubs", "march"),
    )
    app.load(header("euchre", n[:4], *hands)).tap("Menu", "Log")
    yield "log-of-hands"
    app.tap("Deal 6")
    yield "log-of-hands-closed"
    app.tap("Deal 2")
    yield "log-of-hands-opened"


TOURS = (euchre, euchre_log)
