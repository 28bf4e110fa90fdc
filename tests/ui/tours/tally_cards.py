import random
from dataclasses import replace
from itertools import product

from companion.evening.nights.night import Movement
from companion.present.night_format import Teaming
from companion.table.host import Host
from tests.paper import chance_cards, total_of, with_cards
from tests.ui.nights import LONGEST, hosted
from ui.screens.common import routes


def a_hall(names, count):
    letters = "ABCDEFGHJKLMNPQ"
    return [f"{name[:22].rstrip()} {letter}" for letter, name in product(letters, names[:8])][
        :count
    ]


def go(app, route):
    app.shell.act(lambda: app.shell.stack.open(route))
    return app


def on_paper(app, game, names, rounds, **plan):
    """A night with a chart, and the cards that its players have at the end."""
    random.seed(1)
    host = Host(hosted(app, game, names, rounds, **plan).store, app.table)
    night = host.progress(LONGEST).night
    return host, night, chance_cards(night, random.Random(1))


def cards_of_a_fundraiser(app, n):
    host, night, cards = on_paper(app, "euchre", a_hall(n, 26), 7)
    last = next(h for h in cards if not all(isinstance(each, int) for each in cards[h]))
    go(app, routes.TallyCards(LONGEST))
    yield "cards-none"
    app.tap(last[0], "5", "4")
    yield "cards-total"
    app.tap("By rounds", *[str(each) for each in cards[last] if isinstance(each, int)][:4])
    yield "cards-rounds"
    app.tap("Back")
    wrong = next(iter(cards))
    cards[wrong][2] = 1 if cards[wrong][2] != 1 else 2
    host.change(with_cards(night, dict([*cards.items()][:-5])))
    app.shell.act(None)
    yield "cards-pile"
    app.type(n[1][:2])
    yield "cards-typing"
    cards[last] = total_of(cards[last]) + 10
    host.change(with_cards(night, cards))
    app.tap("Back", "Check 2")
    yield "cards-doubts"
    app.tap(wrong[0])
    yield "cards-correcting"
    go(app, routes.Scorecard(LONGEST, last[0]))
    yield "cards-scorecard"


def cards_of_a_drive(app, n):
    host, night, cards = on_paper(app, "25", a_hall(n, 42), 20, teaming=Teaming(3, 2))
    first = next(iter(cards))
    cards[first][4] = 1 - cards[first][4]
    host.change(with_cards(night, cards))
    go(app, routes.TallyCards(LONGEST))
    yield "cards-drive"
    app.tap("Check 1")
    yield "cards-drive-doubt"
    app.tap(night.called(first))
    yield "cards-drive-rounds"
    go(app, routes.NightRanking(LONGEST))
    yield "cards-drive-ranking"
    go(app, routes.Scorecard(LONGEST, first[1]))
    yield "cards-drive-scorecard"


def cards_of_a_full_hall(app, n):
    host, night, cards = on_paper(app, "cribbage", a_hall(n, 120), 9)
    totals = {holder: total_of(rounds) for holder, rounds in cards.items()}
    best = sorted(totals, key=totals.get)[-2:]
    host.change(with_cards(night, totals | dict.fromkeys(best, 22)))
    go(app, routes.TallyCards(LONGEST))
    yield "cards-hall"
    go(app, routes.CardDoubts(LONGEST))
    yield "cards-ties"
    app.tap(min(best)[0], "8", "Net spread", "+/−", "1", "2")
    yield "cards-tie-break"
    app.tap("By total", "By rounds", "2", "0")
    yield "cards-club-rounds"
    go(app, routes.NightRanking(LONGEST))
    yield "cards-hall-ranking"
    app.tap("Find a name")
    yield "cards-hall-find"
    app.type(f"{n[1]}"[:5] + "\n")
    yield "cards-hall-found"


def cards_of_three_teams_to_a_table(app, n):
    host, night, cards = on_paper(app, "25", a_hall(n, 16), 5, teaming=Teaming(2, 3))
    host.change(replace(with_cards(night, cards), ended=True))
    go(app, routes.Scorecard(LONGEST, night.here[1]))
    yield "cards-three-teams"
    go(app, routes.Night(LONGEST))
    yield "cards-podium"


def cards_with_no_seats_known(app, n):
    hosted(app, "euchre", n, 6, movement=Movement.UP)
    go(app, routes.TallyCards(LONGEST)).tap(n[0], "4", "1", "Rounds sat out", "1")
    yield "cards-unseen"
    app.tap("By rounds", "7")
    yield "cards-unseen-rounds"
    app.tap("By total", "Save", "Back", "History")
    yield "cards-history"


TOURS = (
    cards_of_three_teams_to_a_table,
    cards_of_a_fundraiser,
    cards_of_a_drive,
    cards_of_a_full_hall,
    cards_with_no_seats_known,
)
