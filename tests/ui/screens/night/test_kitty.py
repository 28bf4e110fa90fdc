"""The door list, the terms of the kitty, and the podium that pays them."""

import pytest

from companion.base.money import Money
from companion.engine.game import Game
from companion.engine.log import add
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.evening.nights.night import CardNight, Movement
from companion.games import KINDS
from companion.games.euchre.rules.entries import MakeTrumps, March
from companion.present.night_format import Teaming
from companion.table.host import Host
from tests.ui.drawn import gold_keys, key, row_of, signs_in, texts_in, top_bar, words_of
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import CLUB, DRIVE, EUCHRE_NIGHT, LONGEST, drawn_ranking, hosted, set_up_night
from tests.ui.tours.kitty import change, night_in, open_podium, open_terms
from ui.paint.box import Box
from ui.screens.common import routes

AT_THE_DOOR = {"entry": Money(500, "£"), "paid_at_door": True}
STEPS, PRIZES = Box(0, 64, 400, 350), Box(410, 64, 390, 350)
FOR_LONERS = Kitty(side_prizes={SidePrize.MOST_LONERS: 400})


@pytest.fixture
def app():
    with App() as app:
        yield app


def after_a_round(app, scores=((121, 80), (121, 100)), game="cribbage", **plan):
    hosted(app, game, SHORT[:4], 2, [scores], **AT_THE_DOOR | plan)
    return [ranked.player for ranked in night_in(app).ranking]


def test_each_tap_at_the_door_puts_an_entry_in_the_tin(app):
    open_terms(hosted(app, "cribbage", SHORT[:5], 2, **AT_THE_DOOR)).tap("Who has paid")
    assert app.says("£25 should be in the tin") and app.says("everyone is taken to have paid")
    assert app.tap("Bo", "Di").says("£10 should be in the tin")
    assert [n for n in SHORT[:5] if signs_in(app, key(app, n))] == ["Bo", "Di"]
    assert top_bar(app)[1] == "£5 each · 3 players still owe £15"
    assert top_bar(app.tap("All paid"))[1] == "£5 each · Everyone has paid"
    assert sorted(night_in(app).night.paid) == [*SHORT[:5]]


def test_a_latecomer_owes_and_someone_who_never_played_is_paid_back(app):
    hosted(app, "cribbage", SHORT[:5], 2, paid=SHORT[:5], **AT_THE_DOOR)
    host = Host(app.store, app.table)
    host.leave(LONGEST, "Ann", 1)
    host.arrive(LONGEST, ("Jo",), 1)
    open_terms(app).tap("Who has paid")
    assert "Ann" not in app.keys and app.says("That is after giving £5 back to Ann")
    assert app.says("£20 should be in the tin") and app.says("1 player still owes £5")


def test_a_team_is_ticked_off_at_once_or_player_by_player(app):
    hosted(app, "25", SHORT[:4], 2, teaming=Teaming(2, 2), movement=Movement.UP, **AT_THE_DOOR)
    open_terms(app).tap("Who has paid", "Ann & Bo", "By player", "Di", "By team")
    assert app.says("£15 should be in the tin")
    assert "1 of 2 paid" in texts_in(app, key(app, "Cy & Di"))


def test_the_terms_that_are_tapped_in_are_what_the_podium_pays(app):
    first, second, *_ = after_a_round(app)
    open_terms(app).tap("Top two", "More ways to share", "The house keeps", "25%", "Side prizes")
    app.tap("Best round", "1", ".", "5", "Done", "Done", "1st prize").type("10\n")
    assert texts_in(app, key(app, "2nd prize")) == ["2nd", "£3.50"]
    assert texts_in(open_podium(app), PRIZES) == [
        *("£20 in the kitty", "1st", first, "£10", "2nd", second, "£3.50"),
        *("Best round", first, "£1.50", "The house keeps", "£5"),
    ]


def test_too_large_a_prize_is_warned_of_where_it_is_set_and_on_the_podium(app):
    after_a_round(app)
    open_terms(app).tap("More ways to share", "1st prize", "3", "0", "Done")
    assert app.says("£10 short") and texts_in(app, key(app, "1st prize")) == ["1st · set", "£20"]
    assert open_podium(app).says("£10 short")


def test_an_amount_takes_figures_only_and_two_places_of_pence(app):
    after_a_round(app)
    open_terms(app).tap("More ways to share", "1st prize").type("x")
    assert app.says("Type figures only") and "Done" not in app.keys
    assert "£1.25|" in app.tap("1", ".", "2", "5", "9", ".").texts


def test_settle_up_has_no_house_and_no_door_list(app):
    after_a_round(app, paid_at_door=False)
    assert "Who has paid" not in open_terms(app).keys
    assert "The house keeps" not in app.tap("More ways to share").keys


def test_setting_an_entry_rounds_the_prizes_but_a_stored_night_stays_as_it_was(app):
    after_a_round(app)
    assert night_in(open_terms(app).tap("Entry: +")).night.kitty.is_rounded is None
    open_terms(change(app, entry=Money(0, "£"))).tap("Entry", "£7")
    assert texts_in(app, key(app, "Top two")) == ["Top two", "1st", "£20", "2nd", "£8"]


def test_the_podium_says_who_still_owes_until_they_are_ticked_off(app):
    after_a_round(app, paid=SHORT[:3])
    assert "Di still owes £5" in texts_in(open_podium(app), PRIZES)
    assert not app.tap("Who has paid", "Di", "Done").says("owes") and "Who has paid" not in app.keys


def test_someone_who_is_passed_over_is_not_on_the_podium(app):
    first, second, *_ = after_a_round(app)
    open_podium(change(app, passed_over=(first,)))
    assert first not in texts_in(app, STEPS) and app.says(f"{first} cannot win a prize")
    assert top_bar(app)[0] == f"{second} won the night"


def test_the_winner_of_a_play_off_takes_the_top_step_and_the_prize(app):
    first, second, *_ = after_a_round(app, [(121, 100)], prizes=(70, 30))
    assert texts_in(open_podium(app), PRIZES).count("£10") == 2
    app.tap("Play-off", second)
    assert top_bar(app)[0] == f"{second} won the night"
    assert words_of(app, second, STEPS).box.y < words_of(app, first, STEPS).box.y
    assert row_of(app, "1st", PRIZES) == ["1st", second, "£14"]
    assert texts_in(app.tap("Play-off", "They share it"), PRIZES).count("£10") == 2


def test_the_podium_asks_who_had_most_loners(app):
    after_a_round(app, [(9, 2)], "euchre", kitty=FOR_LONERS)
    assert gold_keys(open_podium(app)) == ["Most loners"] and app.says("to be decided")
    assert texts_in(app.tap("Most loners", "Di"), PRIZES)[-3:] == ["Most loners", "Di", "£4"]
    assert gold_keys(app) == []
    app.tap("Most loners", "It is a tie", "Bo", "Done")
    assert texts_in(app, PRIZES)[-6:] == ["Most loners", "Bo", "£2", "Most loners", "Di", "£2"]
    assert app.tap("Most loners", "Nobody had one").says("not won, so the places have it")


def test_loners_that_were_scored_by_hand_are_offered(app):
    hosted(app, "euchre", SHORT[:4], 1, kitty=FOR_LONERS, **AT_THE_DOOR)
    host = Host(app.store, app.table)
    (sitting,) = night_in(app).sittings(1)
    game = Game.start(sitting.setup)
    for entry in (MakeTrumps(1, alone=True), March(), *(MakeTrumps(0), March()) * 7):
        game = host.enter(host.fresh(sitting), game, add(entry))
    loner = sitting.setup.seating[1]
    assert open_podium(app).tap("Most loners").says(f"{loner} went alone 1 time")
    assert texts_in(app.tap("As scored by hand"), PRIZES)[-3:] == ["Most loners", loner, "£4"]


def test_a_drives_jackpot_is_carried_over_if_no_team_reaches_it(app):
    plan = {"teaming": Teaming(2, 2), "movement": Movement.UP, **AT_THE_DOOR}
    open_terms(hosted(app, "25", SHORT[:4], 2, [[(1, 0)]], **plan))
    app.tap("More ways to share", "Jackpot and others", "Jackpot", "6", "Done")
    assert "Best round" not in app.keys
    assert row_of(open_podium(app), "Jackpot carried over") == ["Jackpot carried over", "£6"]
    assert top_bar(app)[1].endswith("2 teams")
    open_terms(app).tap("More ways to share", "Jackpot and others", "Wins for the jackpot: −")
    assert texts_in(open_podium(app), PRIZES)[-3:] == ["Jackpot", night_in(app).leaders[0], "£6"]


@pytest.mark.parametrize(("players", "tin"), [(0, None), (9, "£45 should be in the tin")])
def test_the_terms_and_the_door_list_can_be_set_before_the_start(app, players, tin):
    plan = {"here": SHORT[:players], "teaming": Teaming(2, 2), **AT_THE_DOOR}
    nights = [CardNight(name="", kind=KINDS["25"], options={}, **plan)]
    app.shell.act(lambda: app.shell.stack.open(routes.EntryAndPrizes(nights[0], nights.append)))
    app.tap("More ways to share", "Places paid", "Other", "7", "Done")
    app.tap("The house keeps", "Another share", "1", "5", "Done")
    app.tap("Jackpot and others", "Jackpot", "5", "Done", "Done", "Done", "Who has paid")
    kitty = nights[-1].kitty
    assert (len(nights[-1].prizes), kitty.house_share, kitty.jackpot_wins) == (7, 15, 14)
    assert app.says(tin or "Nobody is here yet")
    if players:
        assert app.tap("All paid", "Clear ticks", "Clear them").says("Nobody is ticked off")


def test_the_full_ranking_follows_a_play_off(app):
    first, second, *_ = after_a_round(app, [(121, 100)], prizes=(70, 30))
    open_podium(app).tap("Play-off", second, "Full ranking")
    rows = drawn_ranking(app)
    assert [row[:2] for row in rows[:2]] == [["1", second], ["2", first]]


def test_the_organiser_is_passed_over_from_the_podium(app):
    first, second, *_ = after_a_round(app)
    open_podium(app).tap("More", "Wins no prize", first, "Done")
    assert top_bar(app)[0] == f"{second} won the night"


def new_night(app, game=CLUB):
    set_up_night(app, game, SHORT[:8]).tap("Entry and prizes", "Play for: €", "Entry", "Other")
    return app.tap("3", "5", "Done")


def test_any_entry_is_typed_and_someone_is_passed_over_before_the_start(app):
    new_night(app).tap("More ways to share", "Wins no prize", "Cy", "Done", "Done", "Done")
    night = Host(app.tap("Start the night").store, app.table).latest()
    assert (night.entry, night.passed_over) == (Money(3500, "€"), ("Cy",))


def test_five_prizes_and_the_houses_share_are_in_sight_and_pass_to_no_other_game(app):
    new_night(app).tap("More ways to share", "Places paid", "5", "The house keeps", "50%", "Done")
    assert texts_in(app, key(app, "5 prizes"))[:3] == ["5 prizes", "1st", "€50"]
    app.tap("Done", "Start the night", "More", "New night")
    assert app.says("€35 · the house keeps 50%")
    assert app.tap(EUCHRE_NIGHT).says("€35 at the door")
    assert app.tap(CLUB).says("the house keeps 50%")


def test_a_jackpots_wins_follow_the_rounds_and_start_asks_about_one_that_cannot_be_won(app):
    new_night(app, DRIVE).tap("Done", "Rounds", "10", "Entry and prizes", "More ways to share")
    app.tap("Jackpot and others", "Jackpot", "2", "0", "Done", "Done", "Done", "Done")
    assert app.tap("Rounds", "6", "Start the night").says("The jackpot takes 7 wins, in 6 rounds.")
    app.tap("Change them")
    assert app.says("Nobody can reach that in 6 rounds.")
    app.tap("Wins for the jackpot: −", "Jackpot", "3", "0", "0", "Done", "Done")
    assert app.tap("Start the night").says("The entries are €20 short")


def test_a_false_start_keeps_the_jackpot_that_was_brought_forward(app):
    kitty = Kitty(side_prizes={SidePrize.JACKPOT: 500}, jackpot_wins=2, brought_forward=10000)
    hosted(app, "25", SHORT[:4], 3, teaming=Teaming(2, 2), kitty=kitty, **AT_THE_DOOR)
    app.tap("Continue", "More", "New night", "Entry and prizes", "More ways to share")
    assert app.says("1 prize · £105")


def test_a_first_nights_entry_is_in_the_money_of_the_last_game(app):
    app.load("game: 25\nplayers: Ann, Bo, Cy\nstake: €1\ntrick Bo")
    app.shell.act(app.shell.stack.to_home)
    app.tap("Card night", "Entry and prizes")
    assert app.target("Play for: €").key.on
