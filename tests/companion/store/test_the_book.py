"""Results with no scores, opening balances, the running tally, ranges of dates, and finding."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from companion import new_game
from companion.base.dates import Span
from companion.base.errors import Refused
from companion.evening.rivalry import Opening, Run, Year
from companion.exchange import export
from companion.exchange.importing import Importer
from companion.games import KINDS
from companion.store import Store
from companion.store.tables.careers import Careers
from companion.store.tables.finding import Search
from companion.store.tables.standings import columns
from companion.table.caller import Caller
from tests import stores
from tests.book import add_result, play_a_season
from tests.tables import NAMES

CRIBBAGE, EUCHRE = KINDS["cribbage"], KINDS["euchre"]
COUPLE = ("Ann",), ("Bo",)
TONIGHT = "2026-03-06"


def figures(store, kind=CRIBBAGE, when=None):
    shown = columns(kind)
    rows = store.standings.of(kind, when)
    return {row.player: {c.key: c.in_words(row.tally) for c in shown} for row in rows}


def table_of(*names, game="cribbage"):
    return new_game(game, names).setup


@pytest.mark.parametrize("name", KINDS)
def test_a_win_with_no_scores_counts_as_a_game_and_a_win_and_nothing_else(store, name):
    kind, names = KINDS[name], NAMES[: KINDS[name].usual_players]
    add_result(store, ", ".join(names), "won Bo", game=name)
    (summary,) = store.games.history()
    game = store.games.load(summary)
    assert (summary.scores, game.scores, game.state.skunks) == ((), {}, {})
    assert "Bo" in summary.winners == game.winners
    own = figures(store, kind)["Bo"]
    known = {"games": "1", "wins": "1"} | {"cribbage": {"points": "2"}, "25": {"pots": "0"}}.get(
        name, {}
    )
    assert {key: figure for key, figure in own.items() if figure != "–"} == known
    career = Careers(store.db, store.players, store.games, store.standings).of("Bo", kind)
    assert not any(career.records.values())
    said = Caller().step(game.before(0), game.log.done[0].edit, game)
    assert [call.words.endswith(" the game") for call in said] == [True]


def test_a_win_with_no_scores_must_be_the_only_entry():
    with pytest.raises(Refused, match="only entry"):
        new_game("cribbage", ["Ann", "Bo"]).enter("peg Ann 2", "won Ann")
    with pytest.raises(Refused, match="game is over"):
        new_game("cribbage", ["Ann", "Bo"]).enter("won Ann", "peg Ann 2")


def test_a_win_with_no_scores_takes_a_plain_stake_and_moves_no_average(store):
    add_result(store, "Ann, Bo", "result 110 40", game="gin")
    add_result(store, "Ann, Bo", "won Ann", game="gin")
    add_result(store, "Ann, Bo", "won Ann", more="stake: 2")
    store.openings.save(Opening(KINDS["gin"], COUPLE, (5, 5)))
    assert figures(store, KINDS["gin"])["Ann"]["average_score"] == "110.0"
    assert [row.tally["chips"] for row in store.standings.of(CRIBBAGE)] == [2, -2]


def test_an_opening_balance_counts_in_wins_and_can_be_changed_and_removed(store):
    add_result(store, "Bo, Ann", "result 121 80")
    before = figures(store)
    store.openings.save(Opening(CRIBBAGE, COUPLE, (1, 1)))
    store.openings.save(Opening(CRIBBAGE, COUPLE[::-1], (398, 412)))
    now = figures(store)
    assert now["Ann"] == before["Ann"] | {"games": "811", "wins": "412", "points": "824"}
    assert store.standings.of(CRIBBAGE)[0].head_to_head == {"Bo": (412, 399)}
    assert figures(store, when=Span("2000-01-01", "")) == before
    store.games.rebuild_summaries()
    assert (figures(store), store.games.count()) == (now, 1)
    store.openings.save(Opening(CRIBBAGE, COUPLE, (0, 0)))
    assert (figures(store), store.openings.all()) == (before, [])


def test_an_opening_balance_follows_its_players(store):
    players = store.players
    store.openings.save(Opening(CRIBBAGE, COUPLE, (4, 3)))
    store.openings.save(Opening(CRIBBAGE, (("Annie",), ("Bo",)), (1, 1)))
    with pytest.raises(Refused):
        players.merge(players.find("Ann"), players.find("Bo"))
    with pytest.raises(Refused):
        players.delete(players.find("Annie"))
    players.merge(players.find("Annie"), players.find("Ann"))
    players.rename(players.find("Bo"), "Bob")
    assert store.openings.all() == [Opening(CRIBBAGE, (("Ann",), ("Bob",)), (5, 4))]


def test_balances_and_seasons_travel_in_an_export_and_what_is_here_stands(store):
    pairs = Opening(EUCHRE, (("Ann", "Cy"), ("Bo", "Di")), (30, 0))
    golf = Opening(KINDS["sheet"].called("Golf"), COUPLE, (2, 1))
    with Store.in_memory() as there:
        play_a_season(there, NAMES[:5], 2, rounds=2)
        for opening in (Opening(CRIBBAGE, COUPLE, (412, 398)), pairs, golf):
            there.openings.save(opening)
        there.seasons.change("Winter league", there.seasons.all()[0][0]._replace(best=1, least=0))
        files, table = dict(export.files(there, [])), there.season_tables.of("Winter league")
    store.openings.save(ours := Opening(CRIBBAGE, COUPLE, (413, 398)))
    importer, remarks = Importer(store), []
    for name in sorted(files, key=lambda name: (name[0].isdigit(), name[0] == "s")[::-1]):
        if not name.endswith(".csv"):
            importer.take(files[name].decode())
            remarks += filter(None, [importer.remark])
    assert store.openings.all() == [ours, pairs, golf]
    assert remarks == ["The opening balance here differs, and was kept: Ann v Bo"]
    assert store.season_tables.of("Winter league") == table


@pytest.mark.parametrize("table", ["openings", "seasons", "season_nights"])
def test_balances_and_seasons_are_mended_like_everything_else(data, table):
    with Store.to_write(data) as store:
        play_a_season(store, NAMES[:4], 1, rounds=1)
        store.openings.save(Opening(CRIBBAGE, COUPLE, (412, 398)))
        truth = stores.everything(store)
    stores.edit(data / "games.sqlite3", f"DELETE FROM {table}")
    with Store.to_write(data) as store:
        assert ("Nothing was lost" in store.recovered, stores.everything(store)) == (True, truth)


def test_a_rivalry_year_by_year(store):
    store.openings.save(Opening(CRIBBAGE, COUPLE, (10, 20)))
    for day, players, result in (
        ("2026-01-01 02:00", "Ann, Bo", "result 121 90"),  # It is still the evening of 2025.
        ("2025-06-01", "Bo, Ann", "result 100 121"),
        ("2025-05-01", "Bo, Ann", "won Bo"),
        ("2026-02-01", "Bo, Ann", "won Ann"),
        ("2026-02-02", "Ann, Bo", "result 91 121"),
        ("", "Ann, Bo", "won Ann"),
        ("2026-02-03", "Ann, Cy", "won Ann"),
        ("2026-02-03", "Ann, Bo, Cy", "won Ann"),
        ("2026-02-03", "Ann, Bo", "peg Ann 2"),
    ):
        add_result(store, players, result, day)
    add_result(store, "Ann, Bo", "result 30 61", "2026-02-04", more="target: 61")
    rivalry = store.rivalries.of(setup := table_of("Bo", "Ann"))
    assert rivalry.years == [
        Year("2026", (2, 1), (1, 0)),
        Year("2025", (1, 2), (0, 1)),
        Year("", (0, 1), (0, 0)),
    ]
    assert (rivalry.wins, rivalry.skunks) == ((23, 14), (1, 1))
    assert rivalry.longest_runs == {1: Run(3, "2026-02-01"), 0: Run(2, "2026-02-04")}
    said = "All time: Bo leads 23–14", "This year: Bo leads 2–1"
    assert store.rivalries.in_words(setup, TONIGHT) == said
    assert [sum(rivals.wins) for rivals in store.rivalries.all(CRIBBAGE)] == [37, 1, 1]


def test_partners_are_the_same_sides_wherever_they_sit(store):
    add_result(store, "Ann, Bo, Cy, Di", "won Ann", "2025-01-01", "euchre")
    add_result(store, "Di, Cy, Bo, Ann", "won Ann", "2025-01-02", "euchre")
    add_result(store, "Ann, Cy, Bo, Di", "won Ann", "2025-01-03", "euchre")
    said = store.rivalries.in_words(table_of("Bo", "Ann", "Di", "Cy", game="euchre"), TONIGHT)
    assert said == ("All time: Ann & Cy lead 2–0", "None yet this year")


def test_the_tally_is_not_mentioned_for_unnamed_seats_or_a_first_evening(store):
    add_result(store, "Ann, Player 2", "won Ann")
    add_result(store, "Ann, Bo", "won Ann", TONIGHT)
    for other in ("Player 2", "Bo", "Cy"):
        assert store.rivalries.in_words(table_of("Ann", other), TONIGHT) == ()


@pytest.fixture(scope="module")
def years():
    """Three years of games, beside a plain list of them."""
    chance, games = Random(2), []
    with Store.in_memory() as store:
        for _ in range(150):
            day = str(date(2023, 1, 1) + timedelta(chance.randrange(1095)))
            day, (winner, loser) = chance.choice([day] * 9 + [""]), chance.sample(NAMES[:4], 2)
            game, lost = chance.choice(["cribbage", "cribbage", "gin"]), chance.randrange(70, 100)
            add_result(store, f"{winner}, {loser}", f"result 121 {lost}", day, game)
            games.append((day, len(games) + 1, game, winner, loser, lost))
        yield store, sorted(games, reverse=True)


SPANS = (
    *(Span.of_year(2024), Span.of_month(date(2024, 2, 9)), Span("2023-02-01", "")),
    *(Span("", "2025-11-30"), Span("", "2023-03-01"), Span("2030-01-01", "")),
)


@pytest.mark.parametrize("span", SPANS, ids=lambda span: span.in_words)
def test_the_standings_of_any_dates_agree_with_a_plain_tally(years, span):
    store, games = years
    wins, spread = Counter(), Counter()
    for day, _, game, winner, loser, lost in games:
        if game == "cribbage" and day and span.first <= day <= (span.last or "3000"):
            wins.update([(winner, loser)])
            spread.update({winner: 121 - lost, loser: lost - 121})
    whole = store.standings.of(CRIBBAGE, span)
    assert {row.player: row.tally["spread"] for row in whole} == spread
    assert {(row.player, rival): n for row in whole for rival, n in row.beat.items()} == wins
    shown = columns(CRIBBAGE)[:5]

    def as_shown(rows):
        return [(row.player, row.rank, [c.in_words(row.tally) for c in shown]) for row in rows]

    assert as_shown(store.standings.of(CRIBBAGE, span, shown=shown)) == as_shown(whole)


@pytest.mark.parametrize("span", [Span(), *SPANS[:3]], ids=lambda span: span.in_words)
@pytest.mark.parametrize(("player", "game"), [(None, None), ("cy", None), ("Cy", "gin")])
def test_a_search_lists_its_games_and_knows_where_each_month_begins(years, span, player, game):
    store, games = years
    wanted = [
        (day[:7], number)
        for day, number, its_game, *names, _ in games
        if span == Span() or (day and span.first <= day <= (span.last or "3000"))
        if game in (None, its_game) and (not player or "Cy" in names)
    ]
    search = Search(player, game and KINDS[game], span)
    assert [row.number for row in store.finder.rows(search, -1)] == [n for _, n in wanted]
    months = [month for month, _ in wanted]
    assert store.finder.months(search) == {m: (months.count(m), months.index(m)) for m in months}


def test_a_span_is_named_as_people_would():
    assert [span.in_words for span in (*SPANS[:4], Span("2024-02-09", "2024-03-01"))] == [
        *("2024", "February 2024", "Since 1 Feb 2023", "Up to 30 Nov 2025"),
        "9 Feb 2024 to 1 Mar 2024",
    ]
