"""Records that name a card night, or that take a place in one."""

from companion.store import Store
from tests.commands import run
from tests.nights import FRIDAY, hosting

RESULT = "game: cribbage\nplayers: Ann, Bo\nevent: Friday\nround: 1\ntable: 1\n{}\nresult 121 100"


def imported(folder, text):
    (file := folder / "game.txt").write_text(text, "utf-8")
    done = run("import", file)
    return done.out.strip(), done.err.removeprefix(f"{file}: ").strip()


def test_another_weeks_night_of_the_same_name_is_a_night_of_its_own(data, tmp_path):
    assert imported(tmp_path, RESULT.format("date: 2026-12-04")) == ("Imported 1 game", "")
    later = RESULT.format("date: 2026-12-11\nid: second")
    said = "Friday is stored with another date. This is Friday 2026-12-11"
    assert imported(tmp_path, later) == ("Imported 1 game", said)
    assert imported(tmp_path, later)[0] == "Imported 0 games; 1 already stored"
    with Store.to_read(data) as store:
        assert store.card_nights.names() == ["Friday 2026-12-11", "Friday"]


def test_a_game_that_takes_a_tables_place_says_so(data, tmp_path):
    with Store.to_write(data) as store:
        setup = hosting(store, "cribbage", 4).progress(FRIDAY).sittings(1)[1].setup
    text = (
        f"game: cribbage\nplayers: {', '.join(setup.seating.names)}\ndate: 2026-03-06\nresult 121 9"
    )
    assert imported(tmp_path, text)[1] == f"Taken as round 1, table 2 of {FRIDAY}"
