"""Renaming, merging and removing players, and what goes with them."""

import pytest

from companion import new_game
from companion.evening.pot import Payment
from companion.exchange.importing import Importer
from companion.store import Store
from companion.store.tables.players import is_anonymous
from companion.table.table import Table
from tests.companion.helpers import NIGHT, enter, figures, start
from tests.nights import hosting
from tests.tables import cribbage, says


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def test_two_players_who_are_merged_keep_both_their_tags(store):
    bo, robert = map(store.players.ensure, ("Bo", "Robert"))
    store.tags.give(bo, "0A")
    store.tags.give(robert, "0B")
    store.players.merge(bo, into=robert)
    assert [store.tags.owner(tag) for tag in ("0A", "0B")] == ["Robert", "Robert"]


def played(store, *names):
    start(table := Table(store, lambda: NIGHT), new_game("cribbage", names))
    enter(table, "result 121 100")
    return table


def test_a_merge_brings_wins_substitutions_payments_and_identities_to_the_one_player(store):
    played(store, "Bo", "Ann")
    played(store, "Robert", "Ann")
    start(table := Table(store), new_game("cribbage", ("Bo", "Cy")))
    enter(table, "peg Bo 2")
    table.substitute(0, "Di")
    for payer, payee in (("Bo", "Ann"), ("Ann", "Bo"), ("Bo", "Robert")):
        store.payments.mark_paid("2026-03-06", "", Payment(payer, payee, 1))
    before = store.players.identities()
    store.players.merge(store.players.find("Bo"), into=store.players.find("Robert"))
    robert, ann = store.standings.of(cribbage().setup.kind)
    assert (robert.player, robert.tally["wins"], ann.lost_to) == ("Robert", 2, {"Robert": 2})
    assert store.games.summary(table.number).setup.info.substitutes == {0: "Robert"}
    paid = [payment[:2] for _, payment in store.payments.paid("2026-03-06")]
    assert paid == [("Robert", "Ann"), ("Ann", "Robert")]
    assert store.players.identities()["Robert"] == sorted(before["Bo"] + before["Robert"])
    assert store.players.find("Bo") is None


def test_two_who_have_met_cannot_be_given_one_name(store):
    players = store.players
    played(store, "Gus", "Hal")
    hosting(store, "cribbage", 4)
    gus, hal, ann, bo = map(players.find, ("Gus", "Hal", "Ann", "Bo"))
    with says("There is already a hal. If they are one person, merge them"):
        players.rename(gus, "hal")
    for one, other in ((gus, hal), (ann, ann)):
        with says("They have sat in the same game, so they cannot be one person"):
            players.merge(one, other)
    with says("Both were at Friday, so they cannot be one person"):
        players.merge(ann, bo)
    players.rename(gus, " GUS ")
    assert (gus, "GUS", False) in players.all()


def test_only_someone_whom_no_game_night_or_payment_names_can_be_deleted(store):
    players = store.players
    played(store, "Gus", "Hal")
    hosting(store, "cribbage", 4)
    payer, payee, idle = map(players.ensure, ("Payer", "Payee", "Idle"))
    store.payments.mark_paid("2026-03-06", "", Payment("Payer", "Payee", 1))
    for player in (players.find("Gus"), players.find("Ann"), payer, payee):
        with says("They have played, so they can only be made anonymous"):
            players.delete(player)
    store.tags.give(idle, "0A")
    players.delete(idle)
    assert (players.find("Idle"), store.tags.owner("0A")) == (None, None)


def test_someone_who_is_made_anonymous_keeps_their_games_and_loses_their_name_and_tag(store):
    played(store, "Ann", "Bo")
    ann, bo = map(store.players.find, ("Ann", "Bo"))
    store.tags.give(ann, "0A")
    store.players.make_anonymous(ann)
    assert store.players.all() == [(bo, "Bo", False), (ann, "Anonymous 1", True)]
    assert (figures(store, "cribbage")["Anonymous 1"]["wins"], store.tags.owner("0A")) == (1, None)
    assert store.players.unused_anonymous_name({"anonymous 2"}) == "Anonymous 3"
    assert [is_anonymous(name) for name in ("Anonymous 12", "Anonymous", "Ann")] == [1, 0, 0]


def test_those_who_played_here_last_are_offered_first_and_the_retired_not_at_all(store):
    store.players.ensure("Abe")
    played(store, "Cy", "Di")
    played(store, "Gus", "Di")
    Importer(store).take("game: cribbage\nplayers: Ann, Cy\nresult 121 100")
    store.players.retire(gus := store.players.find("Gus"))
    assert store.players.most_recent_first() == ["Di", "Cy", "Ann", "Abe"]
    store.players.retire(gus, retired=False)
    assert store.players.most_recent_first()[:2] == ["Di", "Gus"]
