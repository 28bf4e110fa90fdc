"""A night's account. Rankings are made up here, so that any tie can be asked for."""

import json
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import chain

import pytest

from companion.base.errors import Unreadable
from companion.base.money import Money
from companion.evening.nights.kitty import Kitty, PlayOff, SidePrize
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.play_offs import with_play_off
from companion.evening.nights.prizes import account, kitty_after, owing, paying, winnings
from companion.evening.nights.purse import sharing
from companion.evening.nights.ranking import Ranked
from companion.games import KINDS
from companion.present.night_format import Teaming, Totals
from companion.store.tables.night_plans import read_plan_file, write_plan
from tests.commands import run
from tests.nights import FRIDAY, end, hosting, play_round

JACKPOT, LONERS, BEST, LOWEST = SidePrize
ROUNDS = 6


def ended(points, game="euchre", size=1, entry=500, **plan):
    """Sides A, B, C… have these points, best first. A team's players are A1, A2…"""
    labels = [chr(ord("A") + n % 26) * (1 + n // 26) for n in range(len(points))]
    sides = [(n,) if size == 1 else tuple(f"{n}{k + 1}" for k in range(size)) for n in labels]
    teams = {"teaming": Teaming(size, 2), "teams": tuple(sides)} if size > 1 else {}
    plan = {"entrants": (*chain(*sides),), "ended": True, **teams, **plan}
    night = CardNight(name="", kind=KINDS[game], options={}, entry=Money(entry, "£"), **plan)
    return night, [
        Ranked(
            label,
            points.index(own) + 1,
            Totals(own, ROUNDS, own),
            (),
            (),
            side[: size * (size > 1)],
        )
        for label, side, own in zip(labels, sides, points, strict=True)
    ]


def lines(night, ranking):
    return [" ".join(filter(None, map(str, line[:3]))) for line in account(night, ranking).lines]


def test_the_house_and_the_side_prizes_come_off_before_the_places():
    kitty = Kitty(house_share=20, side_prizes={LONERS: 300, BEST: 200, LOWEST: 100})
    night, ranking = ended(
        [9, 8, 7, 6, 5, 4], kitty=kitty, prizes=(70, 30), loners={"C": 2, "D": 1}
    )
    ranking = [r._replace(best_round=9 if r.player in "AB" else 5) for r in ranking]
    assert lines(night, ranking) == [
        *("1st A £12.60", "2nd B £5.40", "Most loners C £3", "Best round A £1", "Best round B £1"),
        *("Lowest score F £1", "The house keeps £6"),
    ]
    assert account(night, ranking).won == {"A": 1360, "B": 640, "C": 300, "F": 100}


@pytest.mark.parametrize(
    ("players", "entry", "house", "amounts"),
    [
        (9, 200, 0, ["£9", "£5.40", "£3.60"]),
        (14, 200, 0, ["£14", "£8", "£6"]),
        (15, 150, 0, ["£11.50", "£7", "£4"]),
        (43, 500, 10, ["£99", "£55", "£40", "£21"]),
    ],
)
def test_a_new_night_pays_round_amounts_from_twenty_pounds(players, entry, house, amounts):
    kitty = Kitty(house_share=house).for_next_time()
    night = ended([*range(players, 0, -1)], entry=entry, kitty=kitty, prizes=(50, 30, 20))
    assert [str(line.amount) for line in account(*night).lines] == amounts


def test_the_top_quarter_of_120_all_win_whole_pounds_and_more_than_the_entry():
    night = ended([*range(120, 0, -1)], entry=200, kitty=Kitty(one_in=4, is_rounded=True))
    won = [*account(*night).won.values()]
    assert (len(won), sum(won)) == (30, 24000) and won == sorted(won, reverse=True)
    assert min(won) > 200 and not any(amount % 100 for amount in won)


def test_any_number_of_places_has_a_sharing_that_a_plan_can_hold():
    for places in range(1, 101):
        shares = sharing(places)
        assert (len(shares), sum(shares)) == (places, 100) and min(shares) > 0
        assert [*shares] == sorted(shares, reverse=True)


def test_set_amounts_stand_and_are_cut_openly_if_the_entries_fall_short():
    night, ranking = ended([4, 3, 2, 1], prizes=(50, 30, 20), kitty=Kitty(amounts=(1500,)))
    assert lines(night, ranking) == ["1st A £15", "2nd B £3", "3rd C £2"]
    night = replace(night, kitty=Kitty(amounts=(1000, 500, 200)))
    assert lines(night, ranking)[-1] == "Left in the kitty £3"
    night = replace(night, kitty=Kitty(house_sum=500, amounts=(2000, 1000)))
    assert lines(night, ranking) == ["1st A £10", "2nd B £5", "The house keeps £5"]
    assert account(night, ranking).warnings == [
        "The entries are £15 short of the set prizes, so each is cut"
    ]


def test_a_jackpot_is_shared_by_all_who_reach_it_or_else_carried_over():
    kitty = Kitty(side_prizes={JACKPOT: 1000}, jackpot_wins=5, brought_forward=4000)
    night, ranking = ended([6, 5, 1], "25", 2, kitty=kitty)
    assert lines(night, ranking) == ["1st A £20", "Jackpot A £25", "Jackpot B £25"]
    assert kitty_after(night, ranking).brought_forward == 0
    night, ranking = ended([4, 3, 1], "25", 2, kitty=kitty)
    assert lines(night, ranking) == ["1st A £20", "Jackpot carried over £50"]
    assert kitty_after(night, ranking) == replace(kitty, brought_forward=5000, is_rounded=True)


def test_in_settle_up_nothing_is_kept_and_a_team_splits_its_prize():
    kitty = Kitty(50, side_prizes={JACKPOT: 1000}, jackpot_wins=5, brought_forward=4000)
    night, ranking = ended([4, 3], "25", 2, kitty=kitty, paid_at_door=False)
    assert lines(night, ranking) == ["1st A £20"]
    assert winnings(night, ranking) == {"A1": 500, "A2": 500, "B1": -500, "B2": -500}
    assert winnings(night.passing_over("A2"), ranking)["A1"] == 1500


def test_the_lowest_score_is_not_for_a_leaver():
    night, ranking = ended([9, 8, 7, 1], kitty=Kitty(side_prizes={LOWEST: 100}))
    ranking[2] = ranking[2]._replace(totals=Totals(5, ROUNDS - 1, sat_out=1))
    ranking[3] = ranking[3]._replace(totals=Totals(1, 2))
    assert lines(night, ranking)[-1] == "Lowest score C £1"


def test_the_prize_for_loners_is_held_until_it_is_decided():
    night, ranking = ended([4, 3, 2, 1], kitty=Kitty(side_prizes={LONERS: 400}))
    assert lines(night, ranking) == ["1st A £16", "Most loners, to be decided £4"]
    assert winnings(replace(night, paid_at_door=False), ranking)["B"] == -400
    assert lines(replace(night, loners={"A": 0}), ranking) == ["1st A £20"]


def test_the_losers_of_a_play_off_are_still_level_and_can_play_again():
    night, ranking = ended([5, 5, 5, 1], prizes=(50, 30, 20))
    night = with_play_off(night, ranking[:3], "C", None)
    assert lines(night, ranking) == ["1st C £10", "2nd A £5", "2nd B £5"]
    night = with_play_off(night, account(night, ranking).ties[1].level, "B", None)
    assert lines(night, ranking) == ["1st C £10", "2nd B £6", "3rd A £4"]
    assert with_play_off(night, ranking[:3], None, None).kitty.play_offs == ()


def test_a_play_off_lapses_when_a_correction_changes_who_is_level():
    night, ranking = ended([5, 5, 4, 1])
    night = with_play_off(night, ranking[:2], "B", None)
    assert account(night, ended([5, 5, 5, 1])[1]).won == {"A": 667, "B": 667, "C": 666}


def test_a_play_off_outlasts_a_new_name_and_a_change_of_entrants(store):
    host = hosting(store, "cribbage", 4, 1, entry=Money(5))
    play_round(host, (121, 100), (121, 100))
    end(host)
    progress = host.progress(FRIDAY)
    first, second = progress.ranking[:2]
    night = with_play_off(progress.night, [first, second], second.player, None)
    host.change(night.with_entry(first.player, is_entered=True))
    store.players.rename(store.players.find(second.player), "Aaron")
    assert host.progress(FRIDAY).prizes == {"Aaron": 20}


def test_ticks_change_no_prize_and_an_untouched_list_owes_nothing():
    night, ranking = ended([4, 3, 2, 1])
    ticked = replace(night, paid=("A", "B"))
    assert account(night, ranking).warnings == []
    assert account(ticked, ranking).warnings == ["C and D still owe £10"]
    assert account(ticked, ranking).won == {"A": 2000}
    assert owing(replace(ticked, paid_at_door=False), "ABCD") == []


def test_someone_who_leaves_before_playing_has_no_entry_to_pay(store):
    host = hosting(store, "cribbage", 5, entry=Money(5))
    host.leave(FRIDAY, "Ann", 1)
    progress = host.progress(FRIDAY)
    assert sorted(paying(progress.night, progress.ranking)) == ["Bo", "Cy", "Di", "Eve"]


def test_stats_shows_a_teams_players_and_the_whole_account(store):
    kitty = Kitty(25, side_prizes={JACKPOT: 300}, jackpot_wins=2)
    plan = {"teaming": Teaming(2, 2), "movement": Movement.UP, "paid_at_door": True}
    host = hosting(store, "25", 4, 1, entry=Money(500, "€"), kitty=kitty, **plan)
    play_round(host, (1, 0))
    end(host)
    (found,) = run("stats", "--event", FRIDAY, "--json").objects
    rows = [(row["players"], row["prize"]) for row in found["ranking"]]
    assert rows == [(["Ann", "Bo"], 12), (["Cy", "Di"], 0)]
    printed = [" ".join(line.split()) for line in run("stats", "--event", FRIDAY).out.splitlines()]
    assert printed[-3:] == ["1st · Ann & Bo €12", "Jackpot carried over €3", "The house keeps €5"]


def test_every_term_is_read_back_from_a_file(store):
    play_offs = (PlayOff((0, 2), 2), PlayOff((1, 3), 1, LOWEST))
    kitty = Kitty(10, 0, 4, True, (0, 300), {LOWEST: 50}, 3, 700, play_offs)
    night = hosting(store, entry=Money(5), kitty=kitty).progress(FRIDAY).night
    assert read_plan_file(write_plan(night, str), str).kitty == kitty


@pytest.mark.parametrize(
    "terms",
    [
        *({"house_share": 101}, {"house_sum": -1}, {"one_in": -4}, {"amounts": [5, -5]}),
        *({"side_prizes": {"jackpot": -1}}, {"side_prizes": {"raffle": 1}}),
        *({"brought_forward": 10**30}, {"play_offs": [{"level": [0, 1], "winner": 2}]}),
    ],
)
def test_a_file_with_senseless_terms_is_refused(store, terms):
    plan = json.loads(write_plan(hosting(store).progress(FRIDAY).night, str))
    with pytest.raises(Unreadable):
        read_plan_file(json.dumps(plan | {"kitty": terms}), str)


def any_night(chance):
    game, size = chance.choice(
        [("euchre", 1), ("euchre", 2), ("cribbage", 1), ("25", 2), ("25", 3)]
    )
    sides = chance.choice([2, 3, 5, 9, 14, 120 // size])
    points = sorted((chance.randint(0, chance.choice([3, 40])) for _ in range(sides)), reverse=True)
    entry = chance.choice([1, 7, 50, 250, 500])

    def a_sum():
        return chance.choice([0, 0, chance.randint(1, entry * sides), 3 * entry])

    house = chance.choice([{}, {"house_share": chance.randint(0, 100)}, {"house_sum": a_sum()}])
    kitty = Kitty(
        **house,
        one_in=chance.choice([0, 0, 4]),
        is_rounded=chance.choice([None, True]),
        amounts=tuple(a_sum() for _ in range(chance.choice([0, 0, 2, 5]))),
        side_prizes={prize: a_sum() for prize in SidePrize},
        jackpot_wins=chance.choice([0, 2, 39]),
        brought_forward=a_sum(),
    )
    plan = {"prizes": sharing(chance.randint(1, 12)), "paid_at_door": chance.random() < 0.6}
    night, ranking = ended(points, game, size, entry, kitty=kitty, **plan)
    names = night.entrants
    night = replace(
        night,
        entrants=(*(name for name in names if chance.random() < 0.9), "Never played"),
        passed_over=tuple(name for name in names if chance.random() < 0.15),
        loners={name: chance.randint(0, 2) for name in chance.sample(names, chance.randint(0, 2))},
    )
    return night, [
        each._replace(
            totals=each.totals._replace(rounds=ROUNDS - (chance.random() < 0.2)),
            best_round=chance.choice([None, 3, 4, 5]),
        )
        for each in ranking
    ]


def plainly(night, ranking):
    """What came in, the house's share and each side's winnings, with nothing rounded."""
    kitty, at_door, is_a_drive = night.kitty, night.paid_at_door, night.kind.name == "25"
    taken = night.entry.amount * sum(n in night.entrants for r in ranking for n in r.names)
    house = min(taken, kitty.house_sum + taken * kitty.house_share // 100) if at_door else 0
    if kitty.is_rounded and kitty.house_share and taken >= 2000:
        house = house // 100 * 100
    able = [r for r in ranking if set(r.names) & set(night.entrants) - set(night.passed_over)]
    has_jackpot = is_a_drive and kitty.jackpot_wins
    earlier = kitty.brought_forward if has_jackpot and at_door else 0

    def best(figures):
        return [name for name in figures if figures[name] == max(figures.values())]

    loners = {r.player: sum(night.loners.get(n, 0) for n in r.names) for r in able}
    most_rounds = max(r.totals.rounds for r in ranking)
    stayed = [r for r in able if r.totals.rounds == most_rounds]
    winners = {LOWEST: best({r.player: -r.totals.scored for r in stayed})}
    if has_jackpot:
        winners[JACKPOT] = [r.player for r in able if r.totals.wins >= kitty.jackpot_wins]
    if not is_a_drive:
        winners[BEST] = best({r.player: r.best_round for r in able if r.best_round})
    if night.kind.name == "euchre":
        winners[LONERS] = best({name: count for name, count in loners.items() if count})
    is_held = {JACKPOT: at_door, LONERS: not {n for r in able for n in r.names} & {*night.loners}}
    sides = {p: kitty.side_prizes[p] for p in winners if winners[p] or is_held.get(p)}

    shares = sharing(max(1, (len(able) + 3) // 4)) if kitty.one_in else night.prizes
    shares = shares[: len(able)]
    fixed = {at: sum_ for at, sum_ in enumerate(kitty.amounts[: len(shares)]) if sum_}
    promised = sum(sides.values()) + sum(fixed.values())
    scale = min(1, Fraction(taken - house, promised or 1))
    rest, free = (
        taken - house - promised * scale,
        [at for at in range(len(shares)) if at not in fixed],
    )
    places = {at: Fraction(rest * shares[at], sum(shares[n] for n in free)) for at in free}
    places |= {at: sum_ * scale for at, sum_ in fixed.items()}

    won = Counter()
    for ranked in able:
        level = [at for at, other in enumerate(able) if other.rank == ranked.rank]
        won[ranked.player] = Fraction(sum(places.get(at, 0) for at in level), len(level))
    for prize, sum_ in sides.items():
        for name in winners[prize]:
            won[name] += Fraction(sum_ * scale + earlier * (prize is JACKPOT), len(winners[prize]))
    return taken + earlier, house, won


@pytest.mark.parametrize("seed", range(8))
def test_the_account_adds_up_and_agrees_with_a_plain_calculation(seed):
    chance = random.Random(seed)
    for _ in range(100):
        night, ranking = any_night(chance)
        whole, (came_in, house, exact) = account(night, ranking), plainly(night, ranking)
        amounts = [line.amount.amount for line in whole.lines]
        assert came_in == whole.came_in == whole.paid_out + whole.kept == sum(amounts)
        assert whole.house == house and all(amount > 0 for amount in amounts)
        won = whole.won
        assert won.keys() <= exact.keys()
        for name, amount in exact.items():
            # Each prize can be a penny out for a split, and another for a cut.
            pennies = 2 * max(1, sum(name in prize.winners for prize in whole.prizes))
            two_steps = 1000 if night.kitty.is_rounded and came_in >= 2000 else 0
            assert abs(won.get(name, 0) - amount) <= pennies + two_steps
        balances = winnings(night, ranking)
        assert sum(balances.values()) == 0 and "Never played" not in balances
        assert bool(balances) == bool(won and not night.paid_at_door)
