"""Each way of reading checks the seals of what it reads, and no others."""

from contextlib import closing

import pytest

from companion.base.cards import Card
from companion.games import KINDS
from companion.store import Store
from companion.store.db import seals
from companion.store.db.failures import Damaged
from companion.store.db.files import connect_alone
from companion.store.db.lineage import has_table
from companion.store.tables.careers import Careers
from companion.table.table import Table
from tests.companion.helpers import FIXTURES, NIGHT, enter, start
from tests.nights import FRIDAY, hosting, play_round
from tests.tables import euchre

TONIGHT = "2026-03-06"


def career(store):
    return Careers(store.db, store.players, store.games, store.standings).of("Ann", KINDS["euchre"])


def summary(store):
    return store.games.summary(store.games.number_of("side"))


# Each way of reading, with the parts whose damage it must notice.
READINGS = {
    "a summary": (summary, "players setup summary seats details"),
    "history": (lambda store: store.games.history(), "players setup summary"),
    "a log": (lambda store: store.games.step_texts(3), "steps"),
    "the players": (lambda store: store.players.all(), "players"),
    "the latest players": (lambda store: store.players.most_recent_first(), "players"),
    "identities": (lambda store: store.players.identities(), "players identities"),
    "who has played": (lambda store: store.players.has_played(1), "card_nights"),
    "a merge": (lambda store: store.players.merge(1, 6), "card_nights tallies"),
    "the standings": (lambda store: store.standings.of(KINDS["euchre"]), "players totals"),
    "tonight": (
        lambda store: store.standings.of(KINDS["euchre"], TONIGHT),
        "players setup tallies",
    ),
    "a career": (career, "players totals setup summary tallies"),
    "the pots": (lambda store: store.payments.pots(TONIGHT), "players setup tallies payments"),
    "what was paid": (lambda store: store.payments.paid(TONIGHT), "players payments"),
    "the evenings": (lambda store: store.payments.evenings_with_payments(), "payments"),
    "a plan": (lambda store: store.card_nights.plan(FRIDAY), "card_nights players"),
    "a tag's card": (lambda store: store.tags.card("0A"), "tags"),
    "a tag's deck": (lambda store: store.tags.deck_card("0A"), "tags"),
    "a tag's owner": (lambda store: store.tags.owner("0A"), "tags players"),
    "a tag in use": (lambda store: store.tags.give(5, "0A"), "tags"),
    "a card's tag": (lambda store: store.tags.tag_of("Red", Card.parse("5H")), "tags"),
    "the decks": (lambda store: store.tags.decks(), "tags"),
    "the settings": (lambda store: store.settings.reload(), "settings"),
}


OF_ONE_THING = (
    *("a summary", "a log", "tonight", "the pots", "what was paid", "a plan"),
    *("a tag's card", "a tag's deck", "a tag's owner", "a tag in use"),
)


@pytest.fixture
def store():
    """A card night, a game for money, its payments, a tag and a setting."""
    with Store.in_memory() as store:
        play_round(hosting(store, "cribbage", 4, rounds=1), (121, 80), (100, 121))
        start(table := Table(store, lambda: NIGHT), euchre(), id="side", stake=50, currency="£")
        enter(table, "result 10 7")
        store.payments.square(TONIGHT)
        store.tags.give(store.players.ensure("Eve"), "0A")
        store.players.ensure("Fay")
        yield store


def damage_something_else(store, parts):
    store.db.connection.executemany("INSERT INTO seals VALUES (?, 'other', 1)", zip(parts))


@pytest.mark.parametrize(
    ("reading", "part"),
    [(name, part) for name, (_, parts) in READINGS.items() for part in parts.split()],
)
def test_nothing_is_read_from_rows_that_do_not_match_their_seal(store, reading, part):
    store.db.connection.execute("UPDATE seals SET seal = seal + 1 WHERE part = ?", [part])
    with pytest.raises(Damaged, match=r"^Cannot read the games: the stored games are damaged"):
        READINGS[reading][0](store)


@pytest.mark.parametrize("reading", OF_ONE_THING)
def test_damage_to_one_game_evening_or_tag_does_not_hide_another(store, reading):
    read, parts = READINGS[reading]
    before = read(store)
    damage_something_else(store, set(parts.split()) - {"players"})
    assert read(store) == before


def test_a_career_whose_tallies_add_up_does_not_check_every_other_game(store):
    damage_something_else(store, ["tallies"])
    assert career(store).standing.tally["wins"] == 1


def test_one_whole_game_does_not_vouch_for_the_others_in_a_transaction(store):
    store.db.connection.execute("UPDATE seals SET seal = 1 WHERE (part, key) = ('steps', 2)")
    with store.db.transaction():
        assert len(store.games.step_texts(1)) == 1
        with pytest.raises(Damaged):
            store.games.step_texts(2)


@pytest.mark.parametrize("version", [2, 3, 5])
def test_each_format_seals_just_the_tables_that_it_has(version):
    name = "version-5/games.sqlite3" if version == 5 else f"version-{version}.sqlite3"
    with closing(connect_alone(FIXTURES / name)) as db:
        stored_parts = tuple(part for part in seals.PARTS if has_table(db, part.table))
        assert seals.parts_of(version) == stored_parts
        assert all(seals.is_intact(db, part) for part in stored_parts)
