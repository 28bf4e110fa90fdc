"""A night that is kept on tally cards: how they rank, and which of them disagree."""

import json
import random
from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest

from companion.base.dates import Span
from companion.base.errors import Unreadable
from companion.base.money import Money
from companion.evening.nights.card_figures import why_impossible
from companion.evening.nights.doubts import Checked, cards_owed
from companion.evening.nights.night import NOT_DRAWN, CardNight, Movement
from companion.evening.nights.progress import Progress
from companion.evening.nights.tally_card import Idle, TallyCard
from companion.exchange.export_folder import export
from companion.games import FORMATS, KINDS
from companion.present.night_format import Teaming
from companion.store import Store
from companion.store.tables.finding import PaperNight, Search
from companion.store.tables.night_plans import read_plan_file, write_plan
from companion.table.host import Host
from companion.table.table import Table
from tests.book import add_result
from tests.commands import run
from tests.companion.helpers import NIGHT
from tests.nights import FRIDAY, end, hosting, play_round
from tests.paper import chance_result, hand_in, points_of, total_of

KINDS_OF_NIGHT = {
    "euchre": ("euchre", None, Movement.CHART),
    "euchre moving up": ("euchre", None, Movement.UP),
    "euchre in pairs": ("euchre", Teaming(2, 2), Movement.CHART),
    "cribbage": ("cribbage", None, Movement.ALONG),
    "cribbage doubles": ("cribbage", Teaming(2, 2), Movement.UP),
    "25 in pairs": ("25", Teaming(2, 3), Movement.UP),
    "auction in threes": ("auction", Teaming(3, 2), Movement.CHART),
}
ROUNDS = 5
seeded = pytest.mark.parametrize(
    ("kind", "seed"), [(kind, seed) for kind in KINDS_OF_NIGHT for seed in range(4)]
)


@cache
def table_by_table(kind, seed):
    """A night with every result stored, and what its people wrote down meanwhile.

    With an odd seed, some come late and some leave.
    """
    (game, teaming, movement), chance = KINDS_OF_NIGHT[kind], random.Random(f"{kind}{seed}")
    random.seed(seed)
    size = teaming.size if teaming else 1
    names = tuple(f"Guest {n}" for n in range(size * chance.randint(7, 14)))
    plan = {"teaming": teaming, "movement": movement, "options": FORMATS[game].options}
    written = {}
    with Store.in_memory() as store:
        host = Host(store, Table(store, lambda: NIGHT))
        host.start(CardNight(name=FRIDAY, kind=KINDS[game], here=names[size:], **plan), ROUNDS)
        for round in range(1, ROUNDS + 1):
            progress = host.progress(FRIDAY)
            night = progress.night

            def note(players, figure, night=night, round=round):
                for first in range(0, len(players), size):
                    holder = night.entered_as(players[first : first + size])
                    written.setdefault(holder, [Idle.MISSED] * ROUNDS)[round - 1] = figure

            note(night.rounds[round - 1].out, Idle.SAT_OUT)
            for sitting in progress.sittings(round):
                host.report(sitting, result := chance_result(night, len(sitting.sides), chance))
                for side, players in enumerate(sitting.setup.seating.teams):
                    note(players, points_of(night, result, side))
            if seed % 2 and round == 1:
                host.arrive(FRIDAY, names[:size], 2)
            if seed % 2 and round == 3:
                host.leave(FRIDAY, names[-1], 4)
            host.move_on(replace(host.progress(FRIDAY).night, round=min(round + 1, ROUNDS)))
        return host.progress(FRIDAY), written


def on_paper(stored, written, totals=(), games=(), *, is_unseen=False):
    """The same night as cards, with only these games stored. Tie-breaks are copied too."""
    night, cards = stored.night, {}
    if is_unseen:
        night = replace(night, rounds=(night.rounds[0], *[NOT_DRAWN] * (ROUNDS - 1)))
    true = {ranked.names: ranked.totals for ranked in stored.ranking}
    for holder, rounds in written.items():
        card = TallyCard(ROUNDS, rounds=tuple(rounds))
        if holder in totals:
            idle = [rounds[1:].count(why) if is_unseen else 0 for why in Idle]
            card = TallyCard(ROUNDS, total_of(rounds), (), *idle)
        if night.kind.name == "cribbage" and holder in true:
            card = replace(card, spread=true[holder].spread, margins=true[holder].margins)
        if holder in true and (totals or is_unseen) and not night.format.is_a_drive:
            card = replace(card, wins=true[holder].wins)
        cards[holder[0]] = card
    return Progress(replace(night, cards=cards), games)


def standing(progress):
    figures = ("rounds", "sat_out", "points", "wins")
    return [
        (each.player, each.rank, *(each.in_words(figure) for figure in figures))
        for each in progress.ranking
    ]


@seeded
def test_cards_rank_as_the_same_night_does_table_by_table(kind, seed):
    stored, written = table_by_table(kind, seed)
    chance = random.Random(seed)
    some_games = [game for game in stored.games if chance.random() < 0.5]
    some = [holder for holder in written if chance.random() < 0.5]
    for totals in ((), some, written):
        for games in ([], some_games, stored.games):
            paper = on_paper(stored, written, totals, games)
            assert standing(paper) == standing(stored)
            assert (Checked(paper).out, Checked(paper).doubts) == ([], [])
    best = [each.best_round for each in on_paper(stored, written).ranking]
    assert best == [each.best_round for each in stored.ranking]


@seeded
def test_cards_rank_the_same_when_no_seat_is_known_after_the_first_round(kind, seed):
    stored, written = table_by_table(kind, seed)
    for totals in ((), [*written][::2], written):
        paper = on_paper(stored, written, totals, is_unseen=True)
        assert standing(paper) == standing(stored)
        assert Checked(paper).doubts == []


def with_a_slip(stored, written, chance, first=0):
    """One figure is changed. At Cribbage a win becomes a loss, since 2 for 3 is unseen."""
    played = [(h, n) for h in written for n in range(first, ROUNDS) if type(written[h][n]) is int]
    holder, index = chance.choice(played)
    rounds = [*written[holder]]
    was, format = rounds[index], stored.night.format
    if format.in_game_points:
        rounds[index] = 0 if was else 1 if format.is_a_drive else 2
    else:  # With fixed partners, nothing is known but that no round could end so.
        rounds[index] = 32 if stored.night.teaming and was else was + 1
    return written | {holder: rounds}, holder, index + 1


@seeded
def test_one_wrong_figure_is_pointed_out_with_its_round_and_table(kind, seed):
    stored, written = table_by_table(kind, seed)
    chance = random.Random(seed)
    for games in ([], stored.games) * 5:
        wrong, holder, round = with_a_slip(stored, written, chance)
        (doubt,) = Checked(on_paper(stored, wrong, games=games)).doubts
        assert doubt.where == f"Round {round}, table {stored.sitting_of(round, holder[0]).table}"
        assert holder in doubt.cards
        assert doubt.suspect == holder if games else doubt.suspect in (holder, None)


@seeded
def test_one_wrong_total_is_pointed_out_by_the_others_rounds(kind, seed):
    stored, written = table_by_table(kind, seed)
    wrong, holder, _ = with_a_slip(stored, written, random.Random(seed))
    paper = on_paper(stored, wrong, [holder], stored.games)
    assert [doubt.suspect for doubt in Checked(paper).doubts] == [holder]
    assert standing(paper) == standing(stored)
    if kind == "euchre" or stored.night.format.is_a_drive:
        assert [doubt.cards for doubt in Checked(on_paper(stored, wrong, [holder])).doubts] == [
            (holder,)
        ]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["euchre moving up", "25 in pairs", "auction in threes"])
def test_one_wrong_figure_is_noticed_with_no_seats_known(kind, seed):
    stored, written = table_by_table(kind, seed)
    wrong, _, round = with_a_slip(stored, written, random.Random(seed), first=1)
    doubts = Checked(on_paper(stored, wrong, is_unseen=True)).doubts
    assert [doubt.where for doubt in doubts] == [f"Round {round}"]
    if not seed % 2:
        assert len(Checked(on_paper(stored, wrong, wrong, is_unseen=True)).doubts) == 1


def seated(host, round=1, table=1):
    return host.progress(FRIDAY).sitting(round, table).setup.seating.names


def doubts_of(host):
    doubts = Checked(host.progress(FRIDAY)).doubts
    return [(doubt.where, doubt.words, doubt.suspect and doubt.suspect[0]) for doubt in doubts]


def totals_of(host, player):
    return next(each.totals for each in host.progress(FRIDAY).ranking if player in each.names)


@pytest.mark.parametrize(
    ("game", "figures", "words", "suspect"),
    [
        ("euchre", (7, 4, 9, 4), "{0} has 7, but their partner {2} has 9", None),
        ("euchre", (1, 4, 11, 4), "{0} has 1, but their partner {2} has 11", 0),
        ("euchre", (20, 20, 20, 20), "No round can end 20–20", None),
        ("euchre", (1, 4, 1, 4), "1–4 is too few points, unless the table stopped early", None),
        ("cribbage", (2, 3), "2 cards have a win", None),
        ("cribbage", (0, 0), "No card has a win", None),
        ("cribbage", (7, 0), "{0} has 7. A round earns 0, 2 or 3 game points, and never 7", 0),
    ],
)
def test_a_table_that_disagrees_is_told_in_words(store, game, figures, words, suspect):
    host = hosting(store, game, 4, 1)
    names = seated(host)
    hand_in(host, FRIDAY, {name: [figure] for name, figure in zip(names, figures, strict=True)})
    who = None if suspect is None else names[suspect]
    assert doubts_of(host) == [("Round 1, table 1", words.format(*names), who)]


def test_a_short_round_is_no_surprise_when_there_is_a_clock(store):
    host = hosting(store, "euchre", 4, 1, minutes=15)
    hand_in(host, FRIDAY, dict(zip(seated(host), ([1], [4], [1], [4]), strict=True)))
    assert doubts_of(host) == []


def test_a_stored_result_stands_and_the_card_fills_in_the_rest(store):
    host = hosting(store, "euchre", 4, 2)
    first, second, *_ = seated(host)
    play_round(host, (9, 4))
    hand_in(host, FRIDAY, {first: [6, 5], second: 10})
    assert [totals_of(host, name)[:2] for name in (first, second)] == [(9 + 5, 2), (10, 2)]
    words = f"{first} has 6, but the table's result, which stands, has 9"
    assert doubts_of(host)[0] == ("Round 1, table 1", words, None)
    assert set(host.progress(FRIDAY).climbs.values()) == {0}


def test_results_after_a_cards_last_round_are_added_to_it(store):
    host = hosting(store, "cribbage", 4, 3)
    name = seated(host, 3)[0]
    hand_in(host, FRIDAY, {name: TallyCard(2, 4, spread=30)})
    host.report(host.progress(FRIDAY).sitting(3, 1), (121, 111))
    assert totals_of(host, name)[:4] == (6, 3, 3, 40)


def test_a_card_that_only_repeats_the_results_leaves_the_arrows_alone(store):
    host = hosting(store, "cribbage", 4, 2)
    play_round(host, (121, 120), (121, 100))
    play_round(host, (60, 121), (121, 119))
    before = host.progress(FRIDAY)
    hand_in(host, FRIDAY, {each.player: each.totals.scored for each in before.ranking})
    assert host.progress(FRIDAY).climbs == before.climbs
    assert any(before.climbs.values())


def test_a_total_has_nothing_for_sitting_out_and_the_average_is_added(store):
    host = hosting(store, "euchre", 5, 3)
    (idle,) = host.progress(FRIDAY).night.rounds[1].out
    hand_in(host, FRIDAY, {idle: 15})
    assert totals_of(host, idle).points == Fraction(45, 2)


def test_totals_that_do_not_add_up_to_the_games_are_pointed_out(store):
    host = hosting(store, "25", 8, 3, teaming=Teaming(2, 2))
    hand_in(host, FRIDAY, {"Ann": 3, "Cy": 2, "Eve": 1})
    assert cards_owed(host.progress(FRIDAY)) == "The card of Gus & Hal is still out."
    hand_in(host, FRIDAY, {"Gus": 1})
    words = "They give 7 wins for 6 games, which is 1 too many"
    assert doubts_of(host) == [("All the cards", words, None)]
    assert cards_owed(host.progress(FRIDAY)) == "The cards disagree in 1 place."
    hand_in(host, FRIDAY, {"Gus": 0})
    assert cards_owed(host.progress(FRIDAY)) == ""


def test_level_cards_share_a_place_until_each_has_the_figure_that_parts_them(store):
    host = hosting(store, "cribbage", 4, 3)

    def places():
        return [(each.player, each.rank) for each in host.progress(FRIDAY).ranking[:2]]

    hand_in(host, FRIDAY, {"Ann": 5, "Bo": TallyCard(3, 5, spread=20), "Cy": 4, "Di": 0})
    assert places() == [("Ann", 1), ("Bo", 1)]
    (tie,) = Checked(host.progress(FRIDAY)).ties
    assert tie.words == "Ann and Bo are level. Give the spread from Ann's card"
    assert "the tie for 1st place" in cards_owed(host.progress(FRIDAY)).lower()
    hand_in(host, FRIDAY, {"Ann": TallyCard(3, 5, spread=-3)})
    assert places() == [("Bo", 1), ("Ann", 2)]
    assert cards_owed(host.progress(FRIDAY)) == ""


def test_a_tie_below_the_prizes_and_the_podium_is_not_asked_about(store):
    host = hosting(store, "euchre", 8, 3)
    hand_in(host, FRIDAY, {"Ann": 30, "Bo": 28, "Cy": 26, "Di": 20, "Eve": 20})
    assert Checked(host.progress(FRIDAY)).ties == []
    host.change(replace(host.progress(FRIDAY).night, entry=Money(100), prizes=(40, 30, 20, 10)))
    assert [tie.where for tie in Checked(host.progress(FRIDAY)).ties] == ["4th place"]


@pytest.mark.parametrize(
    ("game", "card", "reason"),
    [
        ("euchre", TallyCard(3, 97), "3 rounds can make 96 points at most, and not 97"),
        ("euchre", TallyCard(3, rounds=(5, 33, 5)), "A round makes 32 points at most, and not 33"),
        ("euchre", TallyCard(3, rounds=(5, 5)), "Round 3 has no figure"),
        ("euchre", TallyCard(3, 20, wins=4), "With 20 points, the wins are 0 to 3, and not 4"),
        ("cribbage", TallyCard(3, 1), "3 rounds cannot make 1 game point"),
        ("cribbage", TallyCard(3, 6, wins=1), "With 6 game points, the wins are 2 or 3, and not 1"),
        ("cribbage", TallyCard(3, 0, spread=5), "This card's spread is from -363 to -3, and not 5"),
        ("cribbage", TallyCard(3, 9), ""),
    ],
)
def test_a_card_that_nobody_could_have_is_given_its_reason(store, game, card, reason):
    checked = Checked(hosting(store, game, 4, 3).progress(FRIDAY))
    assert why_impossible(checked.pile, checked.possible, ("Ann",), card) == reason


def test_someone_who_enters_again_with_a_new_partner_has_a_second_card(store):
    host = hosting(store, "25", 8, 3, teaming=Teaming(2, 2))
    host.leave(FRIDAY, "Ann", 2)
    host.arrive(FRIDAY, ("Ann", "Ivy"), 2)
    for holder, wins in ((("Ann", "Bo"), 1), (("Ann", "Ivy"), 2)):
        host.change(Checked(host.progress(FRIDAY)).pile.with_card(holder, TallyCard(3, wins)))
    ranking = host.progress(FRIDAY).ranking
    assert [(each.player, each.totals.scored) for each in ranking] == [
        ("Ann & Ivy", 2),
        ("Ann & Bo", 1),
    ]


@pytest.mark.parametrize(
    "card",
    [
        {"last_round": 3},
        {"last_round": 0, "total": 1},
        {"last_round": 3, "total": -1},
        {"last_round": 3, "total": 10**9},
        {"last_round": 3, "total": 1, "rounds": [1]},
        {"last_round": 3, "rounds": [1] * 65},
        {"last_round": 3, "rounds": ["asleep"]},
    ],
)
def test_a_plan_with_an_unsound_card_is_refused(store, card):
    plan = json.loads(write_plan(hosting(store).progress(FRIDAY).night, str))
    assert read_plan_file(
        json.dumps(plan | {"cards": [["Ann", {"last_round": 3, "total": 1}]]}), str
    )
    with pytest.raises(Unreadable):
        read_plan_file(json.dumps(plan | {"cards": [["Ann", card]]}), str)


@pytest.fixture
def paper_night(store):
    host = hosting(store, "euchre", 5, 3, season="Winter")
    idle = host.progress(FRIDAY).night.rounds[0].out[0]
    other = "Bo" if idle == "Ann" else "Ann"
    hand_in(host, FRIDAY, {idle: [Idle.SAT_OUT, 12, 9], other: 14})
    end(host)
    return host, idle


def test_a_night_on_paper_counts_in_its_season_until_it_is_deleted(store, paper_night):
    host, idle = paper_night
    store.seasons.forget_deleted_nights()
    assert host.season("Winter").ranking[0][:3] == (idle, 1, Fraction(63, 2))
    assert sum(store.season_tables.meetings("Winter").values()) == 3 * 6
    hand_in(host, FRIDAY, {idle: 40})
    assert host.season("Winter").ranking[0].points == 60
    host.delete(FRIDAY)
    assert (host.find(FRIDAY), host.season("Winter")) == (None, None)
    assert store.finder.page(Search(), 9) == []


def test_a_stand_ins_wins_count_for_the_team_in_a_season_as_on_the_night(store):
    host = hosting(store, "25", 4, 2, teaming=Teaming(2, 2), season="Winter")
    for round in (1, 2):
        sitting = host.progress(FRIDAY).sitting(round, 1)
        side = next(n for n, team in enumerate(sitting.setup.seating.teams) if "Bo" in team)
        play_round(host, sitting.won_by(side))
        if round == 1:
            host.stand_in(FRIDAY, "Ivy", "Ann")
    assert {each.player: each.points for each in host.season("Winter").ranking} == {
        "Ann": 2,
        "Bo": 2,
        "Cy": 0,
        "Di": 0,
    }


def test_a_night_on_paper_is_listed_among_the_games_and_can_be_searched_for(store, paper_night):
    for day in ("2020-01-05", "2099-01-05"):
        add_result(store, "Ann, Zed", "result 121 99", day)
    evening = paper_night[0].progress(FRIDAY).night.evening
    night, finder = PaperNight("friday", evening), store.finder
    assert [row.evening for row in finder.page(Search(), 9)] == [
        "2099-01-05",
        evening,
        "2020-01-05",
    ]
    assert finder.page(Search(), 1, 1) == [night]
    assert [*finder.months(Search()).values()] == [(1, 0), (1, 1), (1, 2)]
    for search in (Search("cy"), Search(kind=KINDS["euchre"]), Search(span=Span(evening, evening))):
        assert finder.page(search, 9) == [night]
    for search in (Search("Zed"), Search(kind=KINDS["cribbage"]), Search(span=Span("2099-01-01"))):
        assert night not in finder.page(search, 9)
    assert store.card_nights.names() == [FRIDAY]


def test_a_night_on_paper_is_exported_and_imported_whole(store, paper_night, tmp_path):
    host, idle = paper_night
    export(store, tmp_path / "out")
    elsewhere = {"COMPANION_DATA": str(tmp_path / "elsewhere")}
    assert run("import", tmp_path / "out", **elsewhere).returncode == 0
    (stats,) = run("stats", "--event", FRIDAY, "--json", **elsewhere).objects
    assert (stats["ranking"][0]["player"], stats["ranking"][0]["total"]) == (idle, 31.5)
    with Store.to_write(tmp_path / "elsewhere") as other:
        assert other.card_nights.plan(FRIDAY).cards == host.progress(FRIDAY).night.cards
        assert other.season_tables.of("Winter").ranking == host.season("Winter").ranking
