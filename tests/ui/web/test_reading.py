"""What the board makes of a data folder, with no server and no browser."""

import asyncio
import json
import os
import re
import time
import zipfile
from dataclasses import replace
from datetime import datetime, timedelta
from html import unescape
from unittest import mock

import pytest

from companion import replay
from companion.engine.log import add
from companion.exchange.export_folder import export
from companion.inbox.scoring import state_of
from companion.store import Store
from companion.store.db.files import FILE_NAME, log_of
from companion.store.read_only import Follower, ReadOnlyStore
from companion.table.table import Table
from tests import long_games, stores
from tests.companion.helpers import NIGHT, enter
from tests.nights import FRIDAY
from tests.tables import SEEDS
from tests.ui.web import evenings
from tests.ui.web.boards import put_in_place
from tests.waiting import PATIENCE
from ui.web.download import LEFT_OUT, write_zip
from ui.web.page import sections_of
from ui.web.scene import read_scene
from ui.web.watcher import Watcher

THREE = "game: 25\nplayers: Ann, Bo, Cy\n"


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def shown(store, follower=None):
    scene = read_scene(store, follower or Follower(), Table(store).tonight)
    return {name: words(html) for name, html in sections_of(scene, "").items()}


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_finished_game_has_its_review_drawn_and_in_words():
    record = "game: cribbage\nplayers: Ann, Bo\nadjust Ann +110\nadjust Bo +100\n"
    table = evenings.play(store := Store.in_memory(), record)
    assert shown(store)["review"] == ""
    enter(table, "show Bo 24")
    html = sections_of(read_scene(store, Follower(), table.tonight), "")["review"]
    assert re.match("Chance of winning .* Bo's hand of 24 Where the points came from", words(html))
    chart, points = map(unescape, re.findall('<svg[^>]* aria-label="([^"]*)"', html))
    assert chart.endswith("The moment it turned: Bo's hand of 24")
    assert "Hands: Ann 0 against a usual 0, Bo 21 against a usual 8" in points


def test_the_chances_are_shown_during_play_only_if_the_table_has_turned_them_on():
    evenings.play(store := Store.in_memory(), THREE + "adjust Ann +20\nadjust Bo +20\nleave Cy")
    assert "%" not in shown(store)["game"]
    store.settings.change(chances_in_play=True)
    assert shown(store)["game"].count("50% to win") == 2


@pytest.mark.parametrize("kind", long_games.GAMES)
def test_a_game_is_shown_from_its_first_entry_to_its_winner(kind):
    game = replay((SEEDS / kind / "by-taps.txt").read_text("utf-8"))
    table, follower = Table(store := Store.in_memory()), Follower()
    table.start(game.setup)
    for entry in game.entries:
        table.take(add(entry))
        page, seating = shown(store, follower), game.setup.seating
        for side, score in enumerate(table.game.state.scores):
            assert f"{seating.team(side)} {score}" in page["game"]
    assert re.match(f"{seating.team(game.state.winner)} wins? the game", page["news"])
    assert page["standings"].startswith(f"Tonight at {game.setup.kind.title}")


def test_a_counted_hand_is_called_in_full():
    evenings.cribbage(store := Store.in_memory())
    page = shown(store)
    assert page["news"] == "Bo's hand is 16. The score is Ann 68, Bo 60"
    assert "fifteen eight, and two runs of three is fourteen, and a pair is sixteen" in page["game"]
    assert page["money"] == "Who pays whom Bo pays Ann 2 chips"


def test_a_trick_of_twenty_five_has_its_number_and_its_lead():
    evenings.twenty_five(store := Store.in_memory())
    page = shown(store)
    assert "Trick 3 of 5" in page["top"]
    assert re.search("Led Bo .* Cy .* Di .* Eve$", page["game"])


def test_the_play_at_cribbage_has_its_count_apart_from_the_starter():
    evenings.three_kinds_of_game(store := Store.in_memory())
    assert re.search("5 ♠ ♠ Starter .* Count 22$", shown(store)["game"])


def test_the_dealers_mark_is_by_the_dealers_name():
    host, _ = evenings.card_night(store := Store.in_memory())
    setup = host.progress(FRIDAY).sittings(2)[1].setup
    assert f"D {setup.seating[setup.dealer]}" in shown(store)["round"]


def test_a_game_from_another_night_says_when_it_was_played():
    game, store = replay(f"{THREE}id: old\ndate: 2026-03-06 20:15\ntrick Bo"), Store.in_memory()
    store.games.add(game, map(add, game.entries))
    assert "From Friday 6 March 2026" in shown(store)["top"]


def test_a_full_game_shows_the_end_of_its_log_and_is_not_replayed(monkeypatch):
    store, follower = Store.in_memory(), Follower()
    header, lines = long_games.many_deals("twentyfive", "by-taps", 4999)
    game = replay(long_games.record(f"id: full\n{header}", lines))
    store.games.add(game, map(add, game.entries))
    (table := Table(store)).resume()
    shown(store, follower)
    enter(table, "adjust Bo +1")
    monkeypatch.delattr("companion.store.tables.games.Games.load")
    log = shown(store, follower)["log"]
    assert "latest 60 of 5,000 entries" in log
    assert "Bo +1, adjusted" in log[:60] and len(log) < 4000


def test_a_card_night_takes_the_place_of_a_finished_game():
    store = Store.in_memory()
    evenings.winner(store)
    evenings.card_night(store)
    page = shown(store)
    assert (page["game"], page["news"]) == ("", "Round 2 of 4. Tables 2 and 3 are still playing")
    assert "Sat out Points Wins 1 Gus Roe 0 21 2 2 Ann Roe 1 18 1" in page["ranking"]
    assert "Now, round 2 Ann Roe sits out Next, round 3 Table" in page["seats"]


def test_a_night_that_has_ended_shows_its_winner_and_the_prizes():
    evenings.night_ended(store := Store.in_memory())
    page = shown(store)
    assert page["round"].startswith("Gus Roe won the night")
    assert "Ann Day pays Gus Roe £2" in page["round"]
    assert page["who"] == ""


def test_everyone_who_shares_a_place_is_on_the_podium():
    evenings.hall_ended(store := Store.in_memory())
    podium = re.findall(r"(\d) \D+ Points: \d+(?: Prize (\S+))?", shown(store)["round"])
    assert podium == [("1", "£32"), ("1", "£32"), ("3", ""), ("3", "")]


def test_tonight_ends_at_six_in_the_morning(data):
    put_in_place(evenings.twenty_five, data)
    with ReadOnlyStore(data).copy() as store:
        morning = datetime.fromisoformat(store.games.latest().evening) + timedelta(days=1, hours=6)
    now = morning - timedelta(seconds=1)
    watcher = Watcher(data, lambda: now)
    assert "Cy pays Bo" in words(watcher.edition.sections["money"])
    now = morning
    assert next_edition(watcher).sections["money"] == watcher.edition.sections["standings"] == ""


@pytest.mark.parametrize("evening", [evenings.winner, evenings.night_ended])
def test_what_ended_on_an_earlier_night_is_not_shown_to_the_next_nights_guests(data, evening):
    put_in_place(evening, data)
    now = datetime.now()
    watcher = Watcher(data, lambda: now)
    assert "Bo" in "".join(watcher.edition.sections.values())
    state = watcher.edition.state
    now += timedelta(days=7)
    for edition in (next_edition(watcher), Watcher(data, lambda: now).edition):
        page = " ".join(map(words, edition.sections.values()))
        assert "No game yet" in page and not re.search("Ann|Bo|Friday|£", page)
        assert edition.state == state


def test_last_weeks_game_stays_on_show_if_it_is_finished_tonight(data):
    with Store.to_write(data) as store:
        table = evenings.play(store, THREE + "adjust Bo +20")
        watcher = Watcher(data, lambda: datetime.now() + timedelta(days=7))
        enter(table, "trick Bo")
        assert words(next_edition(watcher).sections["news"]).startswith("Bo wins the game")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no tzset")
def test_a_change_of_zone_is_followed(data):
    try:
        with mock.patch.dict(os.environ, TZ="EAST-14"):
            Watcher(data)
            assert time.tzname[0] == "EAST"
    finally:
        time.tzset()


def next_edition(watcher):
    async def wait():
        watching = asyncio.create_task(watcher.watch())
        await asyncio.wait_for(watcher.changed.wait(), PATIENCE)
        watching.cancel()

    asyncio.run(wait())
    return watcher.edition


def test_with_no_games_nothing_is_made(data):
    edition = Watcher(data).edition
    assert (json.loads(edition.state), edition.trouble) == (state_of(None, 0), "")
    assert "No game yet" in edition.sections["game"] and not data.exists()


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (lambda path: None, ""),
        (lambda path: stores.edit(path, "PRAGMA user_version = 20"), "a newer Table Companion"),
        (lambda path: stores.edit(path, "UPDATE steps SET step = 'undo'"), "are damaged"),
        (lambda path: stores.overwrite_table(path, "games"), "are damaged"),
        (lambda path: path.write_text("not a database" * 99), "are damaged"),
    ],
)
def test_the_folder_is_left_exactly_as_it_was(data, harm, said):
    with Store.to_write(data) as store:
        evenings.play(store, THREE + "trick Bo")
    harm(data / FILE_NAME)
    before, edition = contents(data), Watcher(data).edition
    assert contents(data) == before
    assert said in edition.sections["trouble"] and bool(edition.trouble) == bool(said)


def test_an_older_format_is_read_and_not_changed(data):
    stores.version_1(data)
    before, edition = contents(data), Watcher(data, lambda: NIGHT).edition
    assert contents(data) == before
    with Store.to_write(data) as store:
        (table := Table(store)).resume()
        assert json.loads(edition.state) == state_of(table.game, store.games.step_of(table.number))


def test_damage_leaves_the_last_score_on_show_until_it_is_mended(data):
    put_in_place(evenings.euchre, data)
    watcher = Watcher(data)
    good = watcher.edition.sections
    stores.overwrite_table(data / FILE_NAME, "steps")
    damaged = next_edition(watcher).sections
    assert damaged["trouble"].startswith("Out of date") and damaged["game"] == good["game"]
    put_in_place(evenings.euchre, data)
    assert next_edition(watcher).sections == good


def test_nothing_is_held_between_looks(data):
    with Store.to_write(data) as store:
        evenings.play(store, THREE + "trick Bo")
        watcher = Watcher(data)
        assert json.loads(watcher.edition.state)["scores"]["Bo"] == 5
        assert store.db.rows("PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
    assert not log_of(data / FILE_NAME).exists()


def test_a_look_is_taken_again_if_the_app_wrote_to_the_file_meanwhile(data):
    put_in_place(evenings.twenty_five, data)
    counts = []

    def read(store):
        counts.append(store.games.count())
        if len(counts) == 1:
            with Store.to_write(data) as app:
                evenings.play(app, THREE + "trick Bo")
        return counts[-1]

    assert (ReadOnlyStore(data).look(read), counts) == (3, [2, 3])


def test_a_game_that_is_restored_under_the_same_number_is_read_afresh():
    follower = Follower()
    for winner in ("Bo", "Cy"):
        store = Store.in_memory()
        game = replay(f"{THREE}id: same\ntrick {winner}")
        number = store.games.add(game, map(add, game.entries))
        followed, _ = follower.follow(store.games, store.games.summary(number))
        assert followed.scores[winner] == 5


def test_the_download_holds_what_export_writes_and_names_what_it_lacks(data, tmp_path):
    path = stores.stock_a_night(data)
    with Store.to_read(data) as store:
        export(store, tmp_path / "export")

    def download():
        with (tmp_path / "games.zip").open("wb") as file:
            write_zip(data, file)
        with zipfile.ZipFile(tmp_path / "games.zip") as zipped:
            return {name: zipped.read(name) for name in zipped.namelist()}

    exported = contents(tmp_path / "export")
    assert download() == {f.name: text for f, text in exported.items() if f.name[0] != "."}
    stores.edit(path, "UPDATE steps SET step = 'undo' WHERE game = 2")
    assert download()[LEFT_OUT].startswith(b"Game 2 was not exported")


def test_an_earlier_card_night_is_not_ranked_again_by_wins():
    evenings.night_ended(store := Store.in_memory())
    evenings.twenty_five(store)
    assert "Tonight at Euchre" not in shown(store)["standings"]
    evenings.euchre(store)
    assert "Tonight at Euchre" in shown(store)["standings"]


def test_the_log_gives_what_was_scored_and_the_score_that_it_made():
    evenings.play(store := Store.in_memory(), THREE + "trick Bo\ntrick Bo")
    assert "Trick to Bo Bo +5 → 10 Trick to Bo Bo +5 → 5" in shown(store)["log"]


def test_whoever_was_passed_over_tops_the_ranking_but_not_the_podium():
    evenings.night_ended(store := Store.in_memory())
    store.card_nights.save(store.card_nights.progress(FRIDAY).night.passing_over("Gus Roe"))
    page = shown(store)
    assert page["round"].startswith("Ann Roe won the night 1 Ann Roe Points: 18 Prize £16.80")
    assert "1 Gus Roe" in page["ranking"]


def test_the_board_gives_the_whole_jackpot_in_play_and_what_was_raised_at_the_end():
    evenings.drive_ended(store := Store.in_memory())
    night = store.card_nights.progress(FRIDAY).night
    store.card_nights.save(replace(night, kitty=replace(night.kitty, house_share=20)))
    assert "The house Raised tonight €12" in shown(store)["round"]
    store.card_nights.save(replace(night, ended=False))
    assert "Jackpot €80 for 4 wins" in " ".join(shown(store).values())


def test_guests_are_not_told_who_has_yet_to_pay():
    evenings.drive_ended(store := Store.in_memory())
    before, night = shown(store), store.card_nights.progress(FRIDAY).night
    store.card_nights.save(replace(night, paid=night.here[1:]))
    assert shown(store) == before and "Jackpot Carried over €80" in before["round"]


def test_a_drive_says_who_won_however_it_was_scored_and_ranks_its_teams():
    host = evenings.nameless_drive(store := Store.in_memory())
    assert "D Team 1 Team 2 Team 3 Table 2 Team 4 Won Team 5 Team 6" in shown(store)["round"]
    (table := Table(store)).start(host.progress(FRIDAY).sitting(1, 1).blank_setup)
    enter(table, "adjust Player 3 +25")
    page = shown(store)
    assert "Team 1 Team 2 Won Team 3" in page["round"] and "Team 2 25" in page["game"]
    assert "Team Wins 1 Team 2 1 1 Team 4 1 1 Team 8 1 4 Team 1 0" in page["ranking"]


def test_where_winners_move_up_a_guest_has_the_rule_and_no_table_until_the_round_is_drawn():
    host = evenings.drive(store := Store.in_memory(), evenings.NAMELESS[:12])
    evenings.report(store, host)
    seats = shown(store)["seats"]
    assert seats.count("Next, round 2 Winners go to the next table") == 6 and "Table" not in seats
    host.move_on(replace(host.under_way, round=2))
    assert shown(store)["seats"].startswith("Now, round 2 Table 2")  # Team 1 won at table 1.


def test_with_no_seats_known_there_is_only_the_rule():
    evenings.no_seats_known(store := Store.in_memory())
    page = shown(store)
    assert page["round"].startswith("Round 2 of 4 Winners move up Winners go to the next table")
    assert page["seats"].count("Now, round 2 Winners go") == 82 and page["hall"] == ""


def test_the_clock_is_read_as_it_is_sent_and_stops_at_nothing(data):
    now = datetime.now().replace(microsecond=0)
    with Store.to_write(data) as store:
        night = evenings.card_night(store)[0].under_way
        store.card_nights.save(replace(night, minutes=20, time_up=int(now.timestamp()) + 700))
    edition = Watcher(data, lambda: now).edition
    for seconds, left in ((0, 700), (100, 600), (601, 0)):
        now += timedelta(seconds=seconds)
        assert edition.events[-1] == b'data: ["clock", %d]\n\n' % left
