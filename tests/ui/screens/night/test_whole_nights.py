"""Whole card nights, by taps. What is drawn is compared with sums that are done here."""

from collections import defaultdict
from fractions import Fraction

from hw.events import Control
from tests.ui.drawn import gold_keys, key, row_of, signs_in, texts_in, top_bar
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import (
    CLUB,
    EUCHRE_NIGHT,
    drawn_ranking,
    give_scores,
    give_win,
    scores_at,
    set_up_night,
    sides_at,
)
from ui.paint.box import Box


class Sheet:
    """The sheet of sums that the device replaces: who sat at each table, and what they scored."""

    def __init__(self, app):
        self.app, self.games = app, {}

    def note(self, round, table, *scores):
        self.games[round, table] = sides_at(self.app, table), scores

    def report(self, round, *results):
        for table, scores in enumerate(results, 1):
            self.note(round, table, *scores)
            give_scores(self.app.tap(f"Table {table}"), *scores)

    def seated(self, round):
        tables = (sides for (at, _), (sides, _) in self.games.items() if at == round)
        return {name for sides in tables for side in sides for name in side}

    @property
    def cards(self):
        """Each player's own score and the opponents', game by game."""
        cards = defaultdict(list)
        for sides, scores in self.games.values():
            for side, names in enumerate(sides):
                for name in names:
                    cards[name].append((scores[side], scores[1 - side]))
        return cards


def ranked(merits):
    """Each player's rank and name. Those who are level share a rank, in the alphabet's order."""
    ranks = {n: 1 + sum(other > own for other in merits.values()) for n, own in merits.items()}
    return sorted((rank, name) for name, rank in ranks.items())


def euchre_ranking(cards, sat_out):
    averages = {n: Fraction(sum(own for own, _ in card), len(card)) for n, card in cards.items()}
    wins = {name: sum(own > other for own, other in card) for name, card in cards.items()}
    merits = {n: (averages[n] * (len(cards[n]) + sat_out[n]), wins[n]) for n in cards}
    return [
        [
            *map(
                str,
                (
                    rank,
                    n,
                    len(cards[n]),
                    sat_out[n],
                    f"{float(merits[n][0]):.2f}".rstrip("0").rstrip("."),
                    wins[n],
                ),
            )
        ]
        for rank, n in ranked(merits)
    ]


def test_a_night_of_nine_with_comings_and_goings_ranks_as_the_sheet_of_sums_does(data):
    with App(data, size=None, buttons=True) as app:
        sheet = Sheet(app)
        set_up_night(app, EUCHRE_NIGHT, SHORT)
        assert app.says("2 tables. Everyone partners everyone once. One sits out each round.")
        app.tap("Start the night")
        assert top_bar(app)[0] == "Round 1 of 9"
        sheet.report(1, (11, 4), (7, 8))
        (resting,) = set(SHORT) - sheet.seated(1)
        assert app.says(f"{resting} sits out")
        assert gold_keys(app) == ["Next round"]

        # Jo comes while round 2 is being played, so its tables stand.
        app.tap("Next round")
        before = sides_at(app, 1), sides_at(app, 2)
        app.tap("Players", "Someone arrives").type("Jo\n").tap("It has begun")
        assert app.says("Jo joins from round 3")
        app.tap("Back")
        assert (sides_at(app, 1), sides_at(app, 2)) == before
        sheet.report(2, (6, 6), (13, 2))

        # Table 1 of round 3 is scored on the device, and the power goes halfway through.
        app.tap("Next round")
        sheet.note(3, 1, 5, 6)
        makers = [side[0] for side in sides_at(app, 1)]
        app.tap("This table", "Score it here")
        for _ in range(5):
            app.tap(makers[0], "Hearts", "Made it")
        app.tap("Menu", "Card night")
        assert (scores_at(app, 1), "live" in texts_in(app, key(app, "Table 1"))) == ([5, 0], True)
        app.restart()
        for _ in range(3):
            app.tap(makers[1], "Spades", "All five")
        assert gold_keys(app) == ["Back to the night"]
        assert not {"Rematch", "Change players"} & set(app.keys)
        app.press(Control.NEXT)
        assert (scores_at(app, 1), gold_keys(app)) == ([5, 6], [])
        sheet.note(3, 2, 9, 3)
        give_scores(app, 9, 3).tap("Next round")

        # Bo goes before round 4 is dealt, and a result of round 1 turns out to be the wrong way.
        app.tap("Players", "Bo", "Leaves", "Not yet")
        assert app.says("Bo has left")
        app.tap("Back", "More", "All rounds", "Round 1")
        sheet.note(1, 1, 4, 11)
        give_scores(app.tap("Table 1"), 4, 11)
        assert scores_at(app, 1) == [4, 11]
        app.restart()
        app.tap("Continue")
        assert top_bar(app)[0] == "Round 4 of 9"
        sheet.report(4, (10, 5), (0, 16))
        assert "Bo" not in sheet.seated(4)
        assert "Jo" in sheet.seated(3) | sheet.seated(4)

        here = dict.fromkeys(SHORT, (1, 2, 3, 4)) | {"Bo": (1, 2, 3), "Jo": (3, 4)}
        sat_out = {n: sum(n not in sheet.seated(round) for round in here[n]) for n in here}
        expected = euchre_ranking(sheet.cards, sat_out)
        next(row for row in expected if row[1] == "Bo")[1] = "Bo (left)"
        beside = texts_in(app, key(app, "Ranking"))
        assert beside[1] == "Points"
        assert beside[2:5] == [expected[0][1], expected[0][0], expected[0][4]]
        app.tap("Ranking")
        assert top_bar(app)[1] == "By points, then wins. Sitting out earns your average"
        assert drawn_ranking(app) == expected


def test_a_cribbage_club_with_an_entry_ends_on_a_podium_and_in_settle_up(data):
    with App(data, size=None) as app:
        sheet = Sheet(app)
        set_up_night(app, CLUB, SHORT[:5])
        assert app.says("2 tables. Everyone plays everyone once. One sits out each round.")
        app.tap("Entry and prizes", "Play for: £", "Entry", "£2", "Top two", "Paid: In Settle up")
        assert texts_in(app, key(app, "Top two")) == ["Top two", "1st", "£7", "2nd", "£3"]
        app.tap("Done", "Start the night")
        losers_scores = iter((118, 90, 91, 104, 65, 120, 99, 112, 87, 109))
        for round in range(1, 6):
            for table in (1, 2):
                # Whoever is earlier in the alphabet wins, except that Eve beats Ann.
                pair = [name for (name,) in sides_at(app, table)]
                winner = pair.index("Eve" if set(pair) == {"Ann", "Eve"} else min(pair))
                score = next(losers_scores)
                sheet.note(round, table, *(121 if side == winner else score for side in (0, 1)))
                give_win(app.tap(f"Table {table}"), winner, score)
            app.tap(*gold_keys(app))

        def points(own, other):
            return 0 if own < other else 3 if other < 91 else 2

        merits = {
            name: (
                sum(points(*game) for game in card) * 5 / 4,  # Each sat out one of the five.
                sum(own > other for own, other in card),
                sum(own - other for own, other in card),
                sum(max(0, own - other) for own, other in card),
            )
            for name, card in sheet.cards.items()
        }
        order = [name for _, name in ranked(merits)]
        first, second, third, *_ = order
        assert top_bar(app)[0] == f"{first} won the night"
        steps = [texts_in(app, Box(10 + 161 * step, 70, 160, 340)) for step in range(3)]
        assert steps == [
            [place, f"{merits[name][0]:g}", "game points", name]
            for place, name in (("2nd", second), ("1st", first), ("3rd", third))
        ]
        prizes = texts_in(app, Box(500, 70, 290, 340))
        assert prizes == ["£10 in prizes", "1st", first, "£7", "2nd", second, "£3"]

        app.tap("Full ranking")
        assert drawn_ranking(app) == [
            [str(rank), name, "4", "1", f"{game_points:g}", str(wins), f"{spread:+}", str(margins)]
            for rank, name in ranked(merits)
            for game_points, wins, spread, margins in [merits[name]]
        ]
        assert {"▲", "▼"} >= set(signs_in(app, key(app, first)))
        app.tap(first)
        for sides, scores in sheet.games.values():
            if [first] in sides:
                side = sides.index([first])
                own, other, (opponent,) = scores[side], scores[1 - side], sides[1 - side]
                _, result, *figures = row_of(app, opponent)
                assert result.endswith(f" {own}–{other}")
                assert figures == [str(points(own, other)), f"{own - other:+}"]
        game_points, wins, spread, _ = merits[first]
        assert row_of(app, "Total") == ["Total", f"{wins} wins", f"{game_points:g}", f"{spread:+}"]
        assert app.texts.count("Sat out") == 1

        app.tap("Back", "Back", "Settle up")
        balances = [row_of(app, name)[1] for name in order]
        assert balances == ["+£5", "+£1", "−£2", "−£2", "−£2"]
