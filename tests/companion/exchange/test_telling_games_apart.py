"""When an import takes a record for a stored game, and what it says when it cannot."""

import pytest

from companion import new_game
from companion.base.errors import Refused
from companion.base.money import Money
from companion.engine.setup import substituted
from companion.engine.stakes import stake_of
from companion.evening.pot import Payment
from companion.exchange.importing import Imported, Importer, likeness, referee
from companion.exchange.side_files import write_payments, write_players
from companion.store import Store
from tests.tables import says
from tests.ui.web.evenings import play

GAME = "game: 25\nplayers: Ann, Bo, Cy\n"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def take(store, text):
    return Importer(store).take(text)


def test_a_game_for_50p_is_not_the_stored_game_for_50_chips(store):
    play(store, f"{GAME}stake: 50\ntrick Bo")
    assert take(store, f"{GAME}stake: 50\ntrick Bo") is Imported.KNOWN
    assert take(store, f"{GAME}stake: 50p\ntrick Bo") is Imported.ADDED
    assert {stake_of(game.setup) for game in store.games.history()} == {Money(50), Money(50, "£")}


def test_a_stake_in_another_currency_is_refused_under_a_stored_id(store):
    take(store, f"{GAME}id: x\nstake: 50\ntrick Bo")
    with pytest.raises(Refused, match=r"differs in its stake\."):
        take(store, f"{GAME}id: x\nstake: 50p\ntrick Bo")


OURS = "0123456789abcdef" * 2  # This is an id such as a device gives.
NIGHT = "game: cribbage\nevent: Friday\nround: 1\n"


@pytest.mark.parametrize(
    ("other", "differences"),
    [
        ("game: cribbage\nplayers: Ann, Bo, Cy\nid: x\n", "game, house rules and entries"),
        (f"{GAME}id: x\nevent: Friday\ntrick Cy", "card night and entries"),
        (f"{GAME}id: x\nmatch: cup\nfirst-to: 2\ntrick Cy", "match and entries"),
    ],
)
def test_a_refusal_lists_all_that_differs_and_says_what_to_do(store, other, differences):
    take(store, f"{GAME}id: x\nevent: Monday\ntrick Bo")
    with says(
        f"Left out: a stored game has this id, 'x', and differs in its {differences}. If this is "
        "another game, give it another id. If it is a later record of that one, delete the stored "
        "game first"
    ):
        take(store, other)


def test_another_result_for_a_stored_table_points_to_all_rounds(store):
    table = f"{NIGHT}table: 2\nplayers: Ann, Bo\nid: x\n"
    take(store, f"{table}result 121 100")
    with says(
        "Left out: round 1, table 2 of Friday is stored as Ann 121 · Bo 100. "
        "If this record is right, correct it under All rounds"
    ):
        take(store, f"{table}result 121 90")


def test_a_record_gets_the_id_that_the_first_release_gave_it_however_it_is_spelt(store):
    take(store, f"{GAME}target: 25\ntrick Bo")
    assert store.games.summary(1).setup.info.id == "text-a42abf2377fcb710e09181b5671"
    assert take(store, "game: twenty-five\nplayers: ann, bo, cy\ntrick BO") is Imported.KNOWN


def test_records_are_alike_by_their_id_or_else_by_all_that_they_say():
    def of(lines):
        return likeness(referee(GAME + lines))

    assert (of("id: x"), of(f"id: {OURS}"), of(f"id: text-{OURS[:27]}")) == ("x", None, None)
    others = ("", "trick Bo", "date: 2026-03-06", "event: Friday", "dealer: Bo")
    assert len(set(map(of, others))) == len(others) and of("trick Bo") == of("trick bo")


def test_a_devices_game_is_known_under_a_name_that_nobody_has_any_longer(store):
    take(store, record := f"{GAME}id: {OURS}\ntrick Bo")
    store.players.rename(store.players.find("Bo"), "Robert")
    importer = Importer(store)
    assert importer.take(record) is Imported.RENAMED
    assert importer.remark == "Already stored, under other names"
    assert importer.names.differences == {"Bo": "Robert"}
    assert (importer.take(f"{GAME}trick Cy"), importer.remark) == (Imported.ADDED, "")
    assert store.players.find("Bo") is None


def payments(*rows):
    return write_payments("2026-03-06", [(sign, Payment(*row)) for sign, *row in rows])


def test_a_payment_is_new_only_if_the_file_has_more_like_it_than_are_stored(store):
    take(store, f"{GAME}date: 2026-03-06\nstake: 5\nadjust Bo +25")
    importer, one = Importer(store), ("", "Ann", "Bo", 2)
    assert importer.take(payments(one)) is Imported.PAYMENTS
    importer.take(payments(one, one, ("£", "Ann", "Bo", 2), ("", "ann", "bo", 1)))
    importer.take(payments(one, one))
    assert importer.new_payments == len(store.payments.paid("2026-03-06")) == 4


def test_payments_wait_for_their_games_and_their_players(store):
    with says("Left out: no game of that night was for a stake. Import its games too"):
        take(store, payments(("", "Ann", "Bo", 2)))
    take(store, f"{GAME}date: 2026-03-06\nstake: 5\nadjust Bo +25")
    with says("Left out: Di is no player here. Import that night's games too"):
        take(store, payments(("", "Ann", "Bo", 2), ("", "Ann", "Di", 2)))
    assert store.payments.paid("2026-03-06") == []


def known_as(store, **names):
    """A list of players in which each of these names has the identity of a player here."""
    here = store.players.identities()
    return write_players({there: here.get(name, [name]) for there, name in names.items()})


def test_an_export_that_has_given_a_stored_name_to_someone_else_says_how_to_go_on(store):
    take(store, f"{GAME}trick Bo")
    importer = Importer(store)
    assert importer.take(known_as(store, Robert="Bo", Bo="a stranger")) is Imported.PLAYERS
    with says(
        "Left out: the Bo who is stored here is Robert in this export, which has another Bo. "
        "Rename Bo to Robert in Settings > Players, and import again"
    ):
        importer.take(f"{GAME}trick Cy")


def test_a_game_between_two_who_are_one_here_is_left_out(store):
    take(store, f"{GAME}trick Bo")
    (importer := Importer(store)).take(known_as(store, Robert="Bo", Bo="Bo"))
    with says("Left out: two of its players have been merged into one here"):
        importer.take("game: cribbage\nplayers: Bo, Robert\npeg Bo 2")


def test_another_devices_anonymous_players_get_numbers_that_nobody_has_here_or_there(store):
    store.players.ensure("Anonymous 1")
    names = {"Anonymous 1": "one stranger", "Anonymous 2": "another"}
    (importer := Importer(store)).take(known_as(store, **names))
    assert importer.names.differences == {"Anonymous 1": "Anonymous 3"}


def test_someone_who_gave_their_seat_to_a_substitute_is_known_by_their_name_here(store):
    take(store, f"{GAME}trick Bo")
    (importer := Importer(store)).take(known_as(store, Robert="Bo"))
    setup = substituted(new_game("cribbage", ("Ann", "Robert")).setup, 1, "Di")
    assert importer.names.in_setup(setup).info.substitutes == {1: "Bo"}
