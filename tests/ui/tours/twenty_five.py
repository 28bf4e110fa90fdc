from tests.ui.tours.common import header


def twenty_five(app, n):
    for players in range(3, 10):
        app.load(header("25", n[:players]))
        yield f"25-new-of-{players}"
        app.tap(n[1], n[2], "Clubs", "Cards").pick("KD 4S")
        yield f"25-picking-of-{players}"
        app.set(lying_flat=True)
        yield f"25-picking-of-{players}-flat"
        app.set(lying_flat=False).scan("2C")
        yield f"25-scanning-of-{players}"
        app.tap("Big scores")
        yield f"25-scoreboard-of-{players}"
        app.set(lying_flat=True)
        yield f"25-scoreboard-of-{players}-flat"
        app.set(lying_flat=False)
        app.tap("Leave the scoreboard", "Pick a card")
    for players, teams in ((3, 0), (4, 0), (5, 0), (8, 0), (9, 0), (4, 2), (8, 2), (8, 4), (9, 3)):
        app.load(header("25", n[:players], f"teams: {teams or 'none'}", "rules: irish"))
        app.tap(n[1], n[1], n[2], n[1], n[0], "Clubs", n[1])
        yield f"25-{players}-players-{teams}-teams"
        app.set(lying_flat=True)
        yield f"25-{players}-players-{teams}-teams-flat"
        app.set(lying_flat=False)
        if teams:
            app.tap("Big scores")
            yield f"25-scoreboard-of-{players}-in-{teams}-teams"
            app.tap("Leave the scoreboard", "Cards")
            yield f"25-picking-of-{players}-in-{teams}-teams"
            app.tap("Back to taps")
    app.tap(n[2], "Undo")
    yield "25-undone"
    app.tap("Menu", "Misdeal")
    yield "misdeal"
    app.tap("Close", "Menu", "Adjust a score")
    yield "adjust-whose"
    app.tap(app.table.game.setup.seating.team(1))
    yield "adjust"
    app.tap("Close", n[1])
    yield "25-won-by-a-team"
    app.load(header("25", n, "target: 120", f'adjust "{n[3]}" +115', f'adjust "{n[2]}" +100'))
    yield "25-to-120"
    app.tap("Cards").pick("9C KD")
    yield "25-to-120-picking"
    app.tap("Back to taps", n[3])
    yield "25-won-of-nine"
    app.load(header("25", n)).tap("Cards").pick("9C")
    yield "25-turned"
    app.pick("KD 4S 3D 2C 7D 8D")
    yield "25-trick-of-nine"
    app.scan("9H")
    yield "25-scanned-of-nine"
    app.tap("Undo", "Pick a card")
    app.pick("TD JD QD AS KS QS JS TS 9S 2D 3S 5S").tap(n[0])
    yield "25-move-a-card"
    app.tap("Close", "Menu", "Log")
    yield "log-of-nine"
    app.load(header("25", n[:3], "trump clubs", "play KD 4S 3D")).pick("QD 2D")
    yield "25-renege"
    app.pick("3C")
    yield "25-past-a-renege"
    app.tap("Menu", "Log", f"3. {n[2]} played 4♠", "Change it").pick("2C")
    yield "log-changing-hands"
    app.tap("Close")
    app.tap("Menu", "Which card wins?").pick("AH 2C KH")
    yield "which-card-wins"


def leaving(app, n):
    for players in (4, 9):
        app.load(header("25", n[:players], f'adjust "{n[1]}" +20')).tap("Menu")
        yield f"25-menu-of-{players}"
        app.tap("A player leaves")
        yield f"25-who-leaves-of-{players}"
        app.tap(n[1])
        yield f"25-left-of-{players}"
        app.set(lying_flat=True)
        yield f"25-left-of-{players}-flat"
        app.set(lying_flat=False).tap("Cards").pick("9C KD")
        yield f"25-left-picking-of-{players}"
        app.scan("4S")
        yield f"25-left-scanning-of-{players}"
        app.tap("Big scores")
        yield f"25-left-scoreboard-of-{players}"
        app.tap("Leave the scoreboard", "Pick a card")
    app.tap("Menu", "Log")
    yield "25-left-log"
    app.tap("Back", "Menu", "Rules", "Leaving")
    yield "rules-25-leaving"


def which_ranking(app, n):
    app.set(chosen_rules={}).load(header("25", n[:3], "turn 9C")).pick("KS 2C AH")
    yield "25-which-ranking"
    app.tap("Irish")
    yield "25-now-irish"
    app.tap("Menu", "House rules")
    yield "25-rules-after-the-answer"


TOURS = (twenty_five, leaving, which_ranking)
