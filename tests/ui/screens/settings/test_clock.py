"""The clock of a Pi that wakes on 6 March believing that it is still 27 February, at 23:05."""

import subprocess
from datetime import datetime
from string import ascii_uppercase

import pytest

from companion.evening.nights.night import CardNight
from companion.evening.pot import Payment
from companion.games import KINDS
from companion.table.host import Host
from hw.system.clock import countries
from tests.faults.test_a_monkey import monkey
from tests.nights import FRIDAY, play_round
from tests.tables import NAMES
from tests.ui.drawn import gold_keys, key, texts_in, top_bar
from tests.ui.harness import CRIBBAGE, EVENING, TWENTY_FIVE, App
from tests.ui.shell.test_highlight import by_buttons

QUESTION = "Is it Fri 27 Feb 2026, 23:05?"
TO_THE_EVENING = ("Month after", "6", *["Hour back"] * 4, *["Ten minutes on"] * 3)


@pytest.fixture
def app(data, pi):
    with App(data, size=None, pi=pi) as app:
        yield app


def dates(app):
    return [summary.setup.info.date[:16] for summary in app.store.games.history()]


def asks(app):
    return any(text.startswith("Is it") for text in app.texts)


def test_start_up_runs_no_program_and_the_network_is_given_time(app, pi):
    assert pi.calls() == []
    assert not asks(app.idle(25))
    pi.synchronise(EVENING)
    assert not asks(app.idle(70))


def test_with_no_network_home_asks_and_a_game_is_still_two_taps_away(app):
    euchre = key(app, "Euchre")
    assert {QUESTION, "No network has set the clock"} <= set(app.idle(31).texts)
    assert key(app, "Euchre") == euchre
    assert app.tap("Euchre", "Start").says("Who made trumps?")


def test_it_asks_once_each_boot(app, pi):
    assert not asks(app.idle(31).tap("Yes").idle(70))
    app.restart()
    assert not asks(app.idle(31))
    pi.boot = "second"
    app.restart()
    assert asks(app.idle(31))


def test_the_question_goes_when_a_late_network_answers_it(app, pi):
    assert asks(app.idle(31))
    pi.synchronise(EVENING)
    assert not asks(app.idle(5))


def test_a_game_is_told_once_in_passing_and_goes_on(app):
    app.load(TWENTY_FIVE).restart()
    assert "The date may be wrong" in top_bar(app.idle(31))[0]
    assert top_bar(app.tap("Bo"))[0] == "Bo takes trick 1"
    assert not any(app.idle(1).says("date") for _ in range(70))
    assert gold_keys(app.tap("Menu", "Settings")) == ["Clock"]


def test_an_rtc_that_kept_the_time_is_believed_and_one_that_cannot_be_read_is_not(app, pi):
    pi.set(RTCTimeUSec=pi.get("TimeUSec") - 1_000_000)
    assert not asks(app.idle(31))
    pi.before("busctl", 'case "$*" in *RTC*) fail "Failed to read RTC: Invalid argument";; esac')
    app.restart()
    assert asks(app.idle(31))


def test_even_a_synchronised_clock_is_doubted_if_it_is_behind_the_last_game(app, pi):
    pi.set(NTPSynchronized=True)
    app.load(f"date: 2026-03-01 20:00\n{TWENTY_FIVE}abandon").restart()
    assert {QUESTION, "The clock is behind the last game"} <= set(app.idle(4).texts)


def test_a_pc_is_never_asked_and_offers_no_clock(data, pi):
    with App(data, size=None) as app:
        app.load(f"date: 2030-01-01 20:00\n{TWENTY_FIVE}abandon").restart()
        assert not asks(app.idle(40))
        assert "Clock" not in app.tap("Settings").keys
    assert pi.calls() == []


def test_network_time_is_paused_to_set_the_clock_and_then_goes_on(app, pi):
    app.idle(31).tap("Set the clock").settle().tap(*TO_THE_EVENING)
    assert texts_in(app, key(app, "Set the clock"))[1] == "Fri 6 Mar 2026, 19:35"
    assert top_bar(app.tap("Set the clock").settle())[0] == "The clock is set"
    assert [call.split(maxsplit=2)[2] for call in pi.calls("timedatectl")] == [
        "set-ntp false",
        *["set-time 2026-03-06 19:35:00 UTC"] * 2,  # The first finds timedated still busy.
        "set-ntp true",
    ]
    assert not asks(app.tap("Back").idle(70))


def test_after_the_clock_is_put_back_network_time_waits_until_it_could_not_undo_that(app, pi):
    app.tap("Settings", "Clock").settle().tap("Minute back", "Set the clock").settle()
    assert (top_bar(app)[1], pi.get("NTP")) == ("Network time is off", False)
    app.restart()
    assert (app.idle(50) and pi.get("NTP"), app.idle(30) and pi.get("NTP")) == (False, True)


def test_network_time_that_was_off_stays_off_until_it_is_asked_for(app, pi):
    pi.set(NTP=False)
    app.tap("Settings", "Clock").settle().tap("28", "Set the clock").idle(5)
    assert (app.now().day, pi.get("NTP")) == (28, False)
    assert "The network will set it" in top_bar(app.tap("Use network time").settle())[1]


def test_a_refusal_is_shown_and_leaves_network_time_on(app, pi):
    pi.before("timedatectl", '[ $2 != set-time ] || fail "Failed to set time: Access denied"')
    app.tap("Settings", "Clock").settle().tap("28", "Set the clock").settle()
    assert top_bar(app) == ["Table Companion is not allowed to set the clock"]
    assert (app.now().day, pi.get("NTP")) == (27, True)


def test_the_wheels_go_round_and_a_short_month_keeps_its_last_day(app):
    app.tap("Settings", "Clock").settle().tap("Month before", "31", "Month after", "Hour on")
    app.tap("Ten minutes back", "February 2026", "2028")
    assert texts_in(app, key(app, "Set the clock"))[1] == "Mon 28 Feb 2028, 00:55"


def test_tonights_games_move_with_the_clock_and_older_ones_do_not(app):
    app.load(f"date: 2026-02-27 22:50\n{TWENTY_FIVE}trick Bo").restart()
    app.tap("Menu", "Home", "Twenty-Five", "Start").idle(1).tap("Cy")
    app.clock.now += 200
    app.tap("Menu", "Settings", "Clock").settle().tap(*TO_THE_EVENING, "Set the clock").settle()
    assert dates(app) == ["2026-03-06 19:34", "2026-02-27 22:50"]  # Three minutes before 19:38.
    assert app.tap("Back", "Back", "Cy").scores == [0, 0, 10]
    assert app.table.evening == app.table.tonight == "2026-03-06"


FOR_A_CHIP = f"stake: 1\nmatch: night-2026-02-27\n{TWENTY_FIVE}"


def pay_up(app):
    (pot,) = app.store.payments.pots(app.table.tonight)
    for payment in pot.owing:
        app.store.payments.mark_paid(app.table.tonight, pot.currency, payment)


def owed(app):
    nights = ("2026-02-27", "2026-03-06")
    return [
        [each for pot in app.store.payments.pots(night) for each in pot.owing] for night in nights
    ]


@pytest.mark.parametrize("last_week_was_paid", [True, False])
@pytest.mark.parametrize("restarts", [False, True])
def test_what_was_paid_tonight_moves_with_the_games(app, pi, last_week_was_paid, restarts):
    app.load(f"date: 2026-02-27 22:50\n{FOR_A_CHIP}adjust Bo +25")
    if last_week_was_paid:
        pay_up(app)
    pay_up(app.load(f"{FOR_A_CHIP}adjust Ann +25"))
    if restarts:
        app.restart()
    pi.synchronise(EVENING)
    assert (app.idle(5).table.evening, owed(app)) == ("2026-03-06", [[], []])
    assert app.table.match.words == "Ann is ahead 1–0 in games"


def test_what_is_still_owed_tonight_stays_owed(app, pi):
    app.load(f"{FOR_A_CHIP}adjust Ann +25")
    app.store.payments.mark_paid("2026-02-27", "", Payment("Bo", "Ann", 1))
    pi.synchronise(EVENING)
    assert owed(app.idle(5)) == [[], [("Cy", "Ann", 1)]]
    pi.synchronise(datetime(2026, 2, 27, 21))
    assert owed(app.idle(5)) == [[("Cy", "Ann", 1)], []]


def test_last_weeks_rematch_follows_the_clock_once_it_is_played(app, pi):
    app.load(f"date: 2026-02-27 22:50\n{TWENTY_FIVE}adjust Bo +25").table.rematch()
    app.store.settings.change(dated={})  # The Pi has been switched off since.
    app.restart()
    app.tap("Cy")
    pi.synchronise(EVENING)
    assert [date[:10] for date in dates(app.idle(5))] == ["2026-03-06", "2026-02-27"]


def test_a_card_night_moves_with_its_results(app, pi):
    plan = CardNight(name=FRIDAY, kind=KINDS["cribbage"], options={}, here=NAMES[:4])
    (host := Host(app.store, app.table)).start(plan, 3)
    play_round(host, (121, 100), (99, 121))
    pi.synchronise(EVENING)
    progress = app.idle(5).store.card_nights.progress(plan.name)
    assert {progress.night.evening, *(game.evening for game in progress.games)} == {"2026-03-06"}


def test_a_game_started_before_the_network_answers_is_redated_and_loses_no_press(data, pi):
    with App(data, size=None, pi=pi, buttons=True) as app:
        app.load(CRIBBAGE + "peg Ann 1").idle(20).press(1, 1)
        pi.synchronise(EVENING)
        assert (app.idle(5).scores, dates(app)) == ([1, 2], ["2026-03-06 19:29"])


def test_last_weeks_game_stays_put_when_a_trusted_clock_is_corrected(app, pi):
    app.idle(31).tap("Yes").load(TWENTY_FIVE).idle(1)
    app.clock.now += 7 * 24 * 3600
    app.settle()
    pi.synchronise(EVENING)
    assert dates(app.idle(5)) == ["2026-02-27 23:05"]


@pytest.mark.parametrize(
    ("taps", "zone", "time"),
    [
        (["Ireland"], "Europe/Dublin", "23:05"),
        (["United States", "Los Angeles"], "America/Los_Angeles", "15:05"),
        (["U", "Britain (UK)"], "Europe/London", "23:05"),
        (["F", "France"], "Europe/Paris", "00:05"),
    ],
)
def test_a_zone_takes_a_tap_or_two_and_the_running_app_follows_it(app, pi, taps, zone, time):
    pi.set(NTPSynchronized=True)
    app.idle(2).load(TWENTY_FIVE).idle(1).tap("Menu", "Settings", "Clock").settle()
    assert time in app.tap("Time zone", *taps).settle().texts
    assert (pi.get("Timezone"), dates(app)[0][-5:]) == (zone, time)


def test_every_country_is_under_some_letter(app):
    app.tap("Settings", "Clock").settle().tap("Time zone")
    found = set()
    for letter in set(app.keys) & set(ascii_uppercase):
        found |= set(app.tap(letter).keys)
        while "▼" in app.keys:
            found |= set(app.tap("▼").keys)
    assert {country.name for country in countries()} <= found


def test_the_buttons_alone_can_set_it(data, pi):
    with App(data, size=None, pi=pi, buttons=True) as app:
        by_buttons(app.idle(31), "Set the clock").settle()
        by_buttons(app, "Month after", "Set the clock").settle()
        assert app.now().date() == datetime(2026, 3, 27).date()


def test_a_monkey_comes_to_no_harm_on_a_pi(app, pi):
    pi.plug_in()
    for seed, screen in enumerate(("Clock", "Backups")):
        app.shell.act(app.shell.stack.to_home)
        monkey(app.tap("Settings", screen).settle(), seed, 60, App.settle)


def test_a_system_that_is_slow_to_stop_network_time_is_waited_for(app, pi, monkeypatch):
    run = subprocess.run

    def slowly(command, timeout, **options):
        if "set-ntp" in command and timeout < 30:
            raise subprocess.TimeoutExpired(command, timeout)
        return run(command, timeout=timeout, **options)

    monkeypatch.setattr(subprocess, "run", slowly)
    app.tap("Settings", "Clock").settle().tap("28", "Set the clock").settle()
    assert pi.now().day == 28
